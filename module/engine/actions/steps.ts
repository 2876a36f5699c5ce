/** Turns one step of `does` into a plain command for one creature. `add` and `cure` have files of their own. */
import { proceduresOf } from "../commands/apply";
import { findTrack } from "../derive/energy";
import type { View } from "../derive/view";
import type { AttackContext } from "../model/attack";
import { type Command, runtimeCommand } from "../model/command";
import type { Formula } from "../model/formula";
import type { CheckRequest } from "../model/request";
import { type Duration, LIMITS } from "../model/schema";
import { durationOf } from "./duration";
import type { Scope } from "./scope";
import { type ActionDuration, type EngineStep, isStep, type ProcedureStep, type StepOf } from "./step-schema";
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
  /** The id of the creature on the other side: the user, or for a step that is aimed at the user, its target. */
  opponent?: string;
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
  // A gift that comes to nothing must not take away what the creature has. Only a written 0 empties the track.
  if (track?.temporary && key === "value" && step.value !== 0) return { amount: 0 };
  if (key === "by") return amount === 0 ? { amount } : { amount, command: { type: "track", track: id, by: amount } };
  const by = scope.optional(fieldOf(context, "by"), step.by);
  return { amount, command: { type: "track", track: id, value: amount, by } };
}

function planRegenerate(context: StepContext, step: StepOf<"regenerate">): PlannedStep {
  const { duration, hasRunOut } = durationOfStep(context, step.duration);
  const source = sourceOf(context.scope.use);
  const amount = amountOfStep(context, step.amount);
  const command: Command = { type: "regenerate", amount, kind: step.kind, source, duration };
  return hasRunOut || amount === 0 ? { amount } : { amount, command };
}

function planBonus(context: StepContext, step: StepOf<"bonus">): PlannedStep {
  const { scope, answers, place } = context;
  const { key, op = "add", bonusType } = step;
  const { duration, hasRunOut } = durationOfStep(context, step.duration);
  const field = fieldOf(context, "value");
  const typed = answers.typed?.amounts?.[place];
  const amount = typed ?? (op === "multiply" ? scope.factor(field, step.value) : scope.number(field, step.value));
  const earlier = scope.use.action.does?.slice(0, place).filter((each) => isStep(each, "bonus") && each.key === key);
  const part = earlier?.length || undefined;
  const source = sourceOf(scope.use);
  const command: Command = { type: "bonus", key, value: amount, op: step.op, bonusType, part, source, duration };
  return hasRunOut || (amount === 0 && op === "add") ? { amount } : { amount, command };
}

export function planEngineStep(context: StepContext, step: Exclude<EngineStep, { type: "add" | "cure" }>): PlannedStep {
  switch (step.type) {
    case "damage":
      return planDamage(context, step);
    case "track":
      return planTrack(context, step);
    case "bonus":
      return planBonus(context, step);
    case "regenerate":
      return planRegenerate(context, step);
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

/** An item cannot name the creature that a command is about, as a grapple's is. It is the one on the other side. */
function creatureFields({ view, opponent }: StepContext, { type }: ProcedureStep): Record<string, string | undefined> {
  const fields = proceduresOf(view.ruleset).get(type)?.fields ?? [];
  return Object.fromEntries(fields.filter((field) => field.type === "actor").map(({ id }) => [id, opponent]));
}

export function planProcedure(context: StepContext, step: ProcedureStep): PlannedStep {
  const { if: _, to: __, ...command } = step;
  const numbers: Record<string, number> = {};
  for (const [id, formula] of numericFields(context.view, step)) {
    if (id === "amount") numbers[id] = amountOfStep(context, formula);
    else numbers[id] = context.scope.number(fieldOf(context, id), formula, LIMITS.seconds);
  }
  const { amount } = numbers;
  if (amount === 0) return { amount };
  return { amount, command: runtimeCommand({ ...creatureFields(context, step), ...command, ...numbers }) };
}
