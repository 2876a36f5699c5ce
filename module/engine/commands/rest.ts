/** Rests: one that is finished at once, and one that is begun and left to the clock. */
import type { View } from "../derive/view";
import type { RestCommand } from "../model/command";
import { requireChoice } from "../model/fields";
import { exactSeconds } from "../model/seconds";
import { COUNTER, type Prompt, type State } from "../model/state";
import type { Draft } from "./draft";
import { fire } from "./moments";

const LENGTHS = ["short", "long"] as const;

/** Holds the index of the mode of a long rest that is under way. */
const MODE = COUNTER.resting("mode");

/** The rest that a creature has begun, and the seconds that it still takes. */
export function restUnderWay({ counters }: State): { length: RestCommand["length"]; left: number } | undefined {
  const rests = LENGTHS.map((length) => ({ length, left: counters[COUNTER.resting(length)] ?? 0 }));
  return rests.find(({ left }) => left > 0);
}

/** The condition that forbids rest, if any does. */
function restBlocker(view: View): string | undefined {
  return view.clauses("blocks").find(({ clause }) => clause.action === "rest")?.tracker.id;
}

/** The seconds that a rest under way still takes. Time in a state that forbids rest counts toward none. */
export function secondsUntilRested(view: View): number {
  const resting = restUnderWay(view.state);
  return resting && restBlocker(view) === undefined ? resting.left : Infinity;
}

/** The rest with its mode filled in, or nothing if the creature cannot take it. */
function allowedRest(draft: Draft, { length, mode }: RestCommand): RestCommand | undefined {
  const { modes } = draft.ruleset.time;
  if (mode !== undefined) requireChoice("mode", mode, modes);
  const wanted = { length, mode: length === "long" ? (mode ?? modes?.[0]) : undefined };
  const final = [...draft.view.conditions.values()].find(({ definition }) => definition.final);
  if (!final && draft.ruleset.scripts.some((script) => script.mayRest?.(draft, wanted) === false)) return undefined;
  const condition = final?.id ?? restBlocker(draft.view);
  if (condition === undefined) return wanted;
  draft.warn("restForbidden", { condition });
  return undefined;
}

export function endRest(draft: Draft): void {
  for (const counter of [...LENGTHS.map(COUNTER.resting), MODE]) draft.setCounter(counter, 0);
}

/** Marks the prompts that are not among the earlier ones as a rest's, so that one press can roll them all. */
function markRestPrompts(draft: Draft, earlier: readonly Prompt[]): void {
  const known = new Set(earlier.map(({ id }) => id));
  const marked = (prompt: Prompt): Prompt =>
    known.has(prompt.id) ? prompt : { ...prompt, data: { ...prompt.data, rest: true } };
  draft.state = { ...draft.state, prompts: draft.state.prompts.map(marked) };
}

export function rest(draft: Draft, command: RestCommand): void {
  endRest(draft);
  const taken = allowedRest(draft, command);
  if (!taken) return;
  draft.note(`${taken.length}Rest`);
  // Saves that an earlier rest offered, and that were not taken, have passed.
  draft.withdraw(({ group }) => group === "shortRest" || group === "longRest");
  const earlier = draft.state.prompts;
  fire(draft, `${taken.length}Rest`);
  for (const script of draft.ruleset.scripts) script.rested?.(draft, taken);
  markRestPrompts(draft, earlier);
}

export function beginRest(draft: Draft, command: RestCommand): void {
  const taken = allowedRest(draft, command);
  if (!taken) return;
  endRest(draft);
  draft.setCounter(COUNTER.resting(taken.length), draft.ruleset.time[taken.length]);
  draft.setCounter(MODE, draft.ruleset.time.modes?.indexOf(taken.mode ?? "") ?? 0);
  draft.note("restBegun");
}

/** Counts seconds toward the rest under way. Returns that rest if they complete it, for the caller to take. */
export function countRest(draft: Draft, seconds: number): RestCommand | undefined {
  const resting = restUnderWay(draft.state);
  if (!resting || restBlocker(draft.before) !== undefined) return undefined;
  const left = exactSeconds(resting.left - seconds);
  draft.setCounter(COUNTER.resting(resting.length), left);
  if (left > 0) return undefined;
  return { length: resting.length, mode: draft.ruleset.time.modes?.[draft.counter(MODE)] };
}

/** Any harm, even points that a higher dose hides, starts a rest over. */
export function interruptRest(draft: Draft): void {
  const resting = restUnderWay(draft.state);
  if (!resting || resting.left === draft.ruleset.time[resting.length]) return;
  draft.setCounter(COUNTER.resting(resting.length), draft.ruleset.time[resting.length]);
  draft.note("restInterrupted");
}
