import type { RestCommand } from "../model/command";
import type { Draft } from "./draft";
import { requireChoice } from "../model/fields";
import { COUNTER, type State } from "../model/state";
import { fire } from "./moments";

const LENGTHS = ["short", "long"] as const;

/** Holds the index of the mode of a long rest that is under way. */
const MODE = COUNTER.resting("mode");

/** The rest that a creature has begun, and the seconds that it still takes. */
export function restUnderWay({ counters }: State): { length: RestCommand["length"]; left: number } | undefined {
  return LENGTHS.map((length) => ({ length, left: counters[COUNTER.resting(length)] ?? 0 })).find(
    ({ left }) => left > 0,
  );
}

function allowed(draft: Draft, { length, mode }: RestCommand): RestCommand | undefined {
  const { modes } = draft.ruleset.time;
  if (mode !== undefined) requireChoice("mode", mode, modes);
  const rest = { length, mode: length === "long" ? (mode ?? modes?.[0]) : undefined };
  const mayRest = !draft.view.isFinal && draft.ruleset.scripts.every((script) => script.mayRest?.(draft, rest) ?? true);
  return mayRest ? rest : undefined;
}

export function endRest(draft: Draft): void {
  for (const counter of [...LENGTHS.map(COUNTER.resting), MODE]) draft.setCounter(counter, 0);
}

export function rest(draft: Draft, command: RestCommand): void {
  endRest(draft);
  const taken = allowed(draft, command);
  if (!taken) return;
  draft.note(`${taken.length}Rest`);
  // Saves that an earlier rest offered, and that were not taken, have passed.
  draft.withdraw(({ group }) => group === "shortRest" || group === "longRest");
  fire(draft, `${taken.length}Rest`);
  for (const script of draft.ruleset.scripts) script.rested?.(draft, taken);
}

export function beginRest(draft: Draft, command: RestCommand): void {
  const taken = allowed(draft, command);
  if (!taken) return;
  endRest(draft);
  draft.setCounter(COUNTER.resting(taken.length), draft.ruleset.time[taken.length]);
  draft.setCounter(MODE, draft.ruleset.time.modes?.indexOf(taken.mode ?? "") ?? 0);
  draft.note("restBegun");
}

export function advanceRest(draft: Draft, seconds: number): void {
  const resting = restUnderWay(draft.state);
  if (!resting) return;
  if (resting.left > seconds) draft.bump(COUNTER.resting(resting.length), -seconds);
  else rest(draft, { length: resting.length, mode: draft.ruleset.time.modes?.[draft.counter(MODE)] });
}

/** Any harm, even points that a higher dose hides, starts a rest over. */
export function interruptRest(draft: Draft): void {
  const resting = restUnderWay(draft.state);
  if (!resting || resting.left === draft.ruleset.time[resting.length]) return;
  draft.setCounter(COUNTER.resting(resting.length), draft.ruleset.time[resting.length]);
  draft.note("restInterrupted");
}
