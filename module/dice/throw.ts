/** Throws real Foundry dice for what the engine asks, and has the engine read them. */
import type { RollReport } from "./report";
import {
  type Check,
  checkView,
  diceOf,
  OrdealError,
  type Outcome,
  type Prompt,
  sum,
  verdictOf,
  type View,
} from "../engine";
import { actorName } from "../text/terms";

export interface Thrown {
  report: RollReport;
  /** Absent where a result was typed in, or the check fails without dice. */
  roll?: Roll;
}

/** A roll that nobody is asked about. Foundry would stop at each one for a user who types in real dice. */
export const AUTOMATIC = { allowInteractive: false } as const;

interface ThrowOptions {
  allowInteractive?: boolean;
}

interface ThrownDice {
  roll?: Roll;
  faces?: number[];
  hits?: number[];
}

export async function throwDice(formula: string, { allowInteractive = true }: ThrowOptions = {}): Promise<ThrownDice> {
  const roll = await Roll.create(formula).evaluate({ allowInteractive });
  const dice = roll.dice.flatMap(({ results }) => results);
  return {
    roll,
    faces: dice.map(({ result }) => result),
    hits: dice.flatMap(({ success }, index) => (success ? index : [])),
  };
}

function roller(actor: Actor, view: View): Pick<RollReport, "actor" | "name" | "ruleset"> {
  return { actor: actor.uuid, name: actorName(actor), ruleset: view.ruleset.id };
}

/** Refuses a typed result that no dice could give. A margin or a total can be negative, and a count of successes cannot. */
export function requirePossible(view: View, check: Pick<Check, "name">, result: number): void {
  if (result < 0 && diceOf(view, check).unit === "successes") throw new OrdealError("negativeResult", { result });
}

/** Rolls a check, unless `typed` already holds what real dice gave. */
export async function throwCheck(
  actor: Actor,
  view: View,
  check: Check,
  typed?: Outcome,
  options: ThrowOptions = {},
): Promise<Thrown> {
  const formula = diceOf(view, check).formula(check, view.settings);
  const needsDice = !typed && !check.autoFail;
  const { roll, faces, hits }: ThrownDice = needsDice ? await throwDice(formula, options) : { faces: typed?.faces };
  const { name, total, tn, base, modifiers } = check;
  const traits = name === undefined ? base.map(({ source }) => source) : undefined;
  const verdict = verdictOf(view, check, { result: typed?.result, faces });
  const summary = { name, traits, total, tn, lines: [...base, ...modifiers] };
  return { roll, report: { ...roller(actor, view), check: summary, formula: roll && formula, faces, hits, verdict } };
}

/** Rolls the plain dice of a prompt that calls for no check. */
export async function throwPlain(
  actor: Actor,
  view: View,
  { dice }: Pick<Prompt, "dice">,
  typed?: Outcome,
  options: ThrowOptions = {},
): Promise<Thrown> {
  const formula = dice?.count ? `${dice.count}d${dice.sides}` : undefined;
  const { roll, faces = [] }: ThrownDice =
    formula && !typed ? await throwDice(formula, options) : { faces: typed?.faces };
  const result = sum(faces);
  const verdict = { result, success: true, successes: result, label: "total" };
  return { roll, report: { ...roller(actor, view), formula: roll && formula, faces, verdict } };
}

export function withPurpose(
  thrown: Thrown,
  { kind, label, condition, secret }: Pick<Prompt, "kind" | "label" | "condition" | "secret">,
): Thrown {
  return { ...thrown, report: { ...thrown.report, purpose: { kind, label, condition }, secret } };
}

/** Rolls a prompt as it stands, with no dialog. */
export async function throwPrompt(actor: Actor, view: View, prompt: Prompt): Promise<Thrown> {
  const thrown = prompt.check
    ? throwCheck(actor, view, checkView(view, prompt.check), undefined, AUTOMATIC)
    : throwPlain(actor, view, prompt, undefined, AUTOMATIC);
  return withPurpose(await thrown, prompt);
}

export function outcomeOf({ verdict, faces }: RollReport): Outcome {
  return { result: verdict.result, faces };
}
