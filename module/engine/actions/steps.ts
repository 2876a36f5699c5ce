/** Turns one step of `does` into a plain command for one creature. `add` and `cure` have files of their own. */
import { findTrack } from "../derive/energy";
import type { View } from "../derive/view";
import type { AttackContext } from "../model/attack";
import { type Command, runtimeCommand } from "../model/command";
import type { Formula } from "../model/formula";
import type { CheckRequest } from "../model/request";
import { type Duration, LIMITS } from "../model/schema";
import { durationOf } from "./duration";
import type { Scope } from "./scope";
import type { ActionDuration, EngineStep, ProcedureStep, StepOf } from "./step-schema";
import { type ActionAnswers, sourceOf } from "./use";
import { numericFields } from "./validate";
import type { CureChoice } from "./cure-step";

/** A step on its way to one creature. */
export interface StepContext {
  scope: Scope;
  place: number;
  /** The creature as the earlier steps left it. */
  view: View;
  answers: ActionAnswers;
  isOnUser: boolean;
  /** Absent for a step that is aimed at the user. */
  attack?: AttackContext;
  /** The user's result, if the action gives one. */
  successes?: number;
}

/** What a step comes to. It has no command if it is left out, waits for a pick, or is only text. */
export interface PlannedStep {
  command?: Command;
  /** Before any save or protection. */
  amount?: number;
  /** After them. */
  final?: number;
  /** What the creature may roll against it, and the place under which `saved` holds the result. */
  save?: { request: CheckRequest; place: number; share?: number };
  choices?: CureChoice[];
  text?: string;
}

export function fieldOf({ place }: StepContext, key: string): string {
  return `does.${place}.${key}`;
}

/** The step's main number, unless one was typed over it. */
function numberOf(context: StepContext, key: string, formula: Formula): number {
  return context.answers.typed?.amounts?.[context.place] ?? context.scope.number(fieldOf(context, key), formula);
}

export function amountOfStep(context: StepContext, formula: Formula, key = "amount"): number {
  return Math.max(0, numberOf(context, key, formula));
}

/** `hasRunOut` if the span comes to nothing, so that the step is left out. */
export function durationOfStep(
  context: StepContext,
  given?: ActionDuration,
): { duration?: Duration; hasRunOut: boolean } {
  const duration = given && durationOf(context.scope, fieldOf(context, "duration"), given, context.isOnUser);
  return { duration, hasRunOut: given !== undefined && duration === undefined };
}

function planDamage(context: StepContext, step: StepOf<"damage">): PlannedStep {
  const { scope, attack, view, answers, place } = context;
  const { kind, trait, types, qualities, unavoidable } = step;
  const amount = amountOfStep(context, step.amount);
  const portion = step.portion && {
    kind: step.portion.kind,
    amount: scope.amount(fieldOf(context, "portion.amount"), step.portion.amount),
  };
  const command = { type: "damage" as const, amount, kind, trait, types, qualities, unavoidable, portion };

  const final = answers.typed?.finals?.[place];
  if (final === 0) return { amount };
  if (final !== undefined) return { amount, command: { ...command, amount: final, unavoidable: true } };
  // A simple item's hit for 0 is kept, since a ruleset may call for a save against it all the same.
  if (amount === 0 && !scope.use.action.simple) return { amount };
  const rules = view.ruleset.attack;
  const isCompleted = attack && rules.completeDamage && trait === undefined;
  return { amount, command: isCompleted ? rules.completeDamage?.(attack, command) : command };
}

function planTrack(context: StepContext, step: StepOf<"track">): PlannedStep {
  const { scope, view } = context;
  const track = findTrack(view, step.track);
  // A pool that the user has and this creature lacks is no fault of the action's.
  if (!track && findTrack(scope.use.user, step.track)) return {};
  const id = track?.id ?? step.track;
  const key = step.value === undefined ? "by" : "value";
  const amount = numberOf(context, key, step[key] ?? 0);
  if (track?.temporary && amount > 0) {
    const { duration, hasRunOut } = durationOfStep(context, step.duration);
    const command: Command = { type: "bolster", track: id, amount, source: sourceOf(scope.use), duration };
    return hasRunOut ? { amount } : { amount, command };
  }
  if (key === "by") return amount === 0 ? { amount } : { amount, command: { type: "track", track: id, by: amount } };
  const by = scope.optional(fieldOf(context, "by"), step.by);
  return { amount, command: { type: "track", track: id, value: amount, by } };
}

function planTimed(context: StepContext, step: StepOf<"bonus"> | StepOf<"regenerate">): PlannedStep {
  const { duration, hasRunOut } = durationOfStep(context, step.duration);
  const shared = { source: sourceOf(context.scope.use), duration };
  if (step.type === "regenerate") {
    const amount = amountOfStep(context, step.amount);
    const command: Command = { type: "regenerate", amount, kind: step.kind, ...shared };
    return hasRunOut || amount === 0 ? { amount } : { amount, command };
  }
  const { key, op = "add", bonusType } = step;
  const amount = numberOf(context, "value", step.value);
  const command: Command = { type: "bonus", key, value: amount, op: step.op, bonusType, ...shared };
  return hasRunOut || (amount === 0 && op === "add") ? { amount } : { amount, command };
}

export function planEngineStep(context: StepContext, step: Exclude<EngineStep, { type: "add" | "cure" }>): PlannedStep {
  switch (step.type) {
    case "damage":
      return planDamage(context, step);
    case "track":
      return planTrack(context, step);
    case "bonus":
    case "regenerate":
      return planTimed(context, step);
    case "text":
      return { text: step.text };
    case "heal":
    case "increase":
    case "remove": {
      const { if: _, to: __, ...command } = step;
      const formula = step.amount ?? (step.type === "increase" ? 1 : undefined);
      const amount = formula === undefined ? undefined : amountOfStep(context, formula);
      return amount === 0 ? { amount } : { amount, command: runtimeCommand({ ...command, amount }) };
    }
  }
}

export function planProcedure(context: StepContext, step: ProcedureStep): PlannedStep {
  const { if: _, to: __, ...command } = step;
  const numbers: Record<string, number> = {};
  for (const [id, formula] of numericFields(context.view, step)) {
    if (id === "amount") numbers[id] = amountOfStep(context, formula);
    else numbers[id] = context.scope.number(fieldOf(context, id), formula, LIMITS.seconds);
  }
  const { amount } = numbers;
  return amount === 0 ? { amount } : { amount, command: runtimeCommand({ ...command, ...numbers }) };
}
