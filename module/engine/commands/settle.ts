/** What follows from any command: consequences of a tier, and the tidying of what has lost its cause. */
import { parentsOf } from "../derive/inspect";
import { View } from "../derive/view";
import { conditionOfCounter, COUNTER, type Entry } from "../model/state";
import type { Draft } from "./draft";
import { forgetEndedCycles } from "./cycles";
import { keepWithinLimits } from "./limits";
import { mergePrompts } from "./merge-prompts";
import { expire } from "./moments";
import { isLive } from "./resolve";
import { climbTiers } from "./tiers";
import { settleGrants } from "./grant";

/** Clears the engine's counters of the conditions that have ended. */
function forgetEnded(draft: Draft): void {
  const ended = Object.keys(draft.state.counters).filter((counter) => {
    const condition = conditionOfCounter(counter);
    const isEnginesOwn = counter === COUNTER.reached(condition) || counter === COUNTER.overflow(condition);
    if (!isEnginesOwn || !draft.context.definitions.has(condition)) return false;
    return !draft.view.has(condition) && draft.entries(condition).length === 0;
  });
  draft.setCounters(ended.map((counter) => [counter, 0]));
}

function tidy(draft: Draft): void {
  const { definitions } = draft.context;
  expire(draft, ({ boundTo }) => boundTo !== undefined && definitions.has(boundTo) && !draft.view.has(boundTo));
  forgetEnded(draft);
}

function isTimed({ remaining, until, boundTo }: Entry): boolean {
  return remaining !== undefined || until !== undefined || boundTo !== undefined;
}

/** Takes the timers off the entries that give a condition its present value. */
export function removeTimers(draft: Draft, condition: string): void {
  const tracker = draft.view.conditions.get(condition);
  if (!tracker) return;
  for (const entry of tracker.entries) {
    const counts = entry.value >= tracker.value || entry.stacking || tracker.definition.counting === "sum";
    if (!isTimed(entry) || !counts) continue;
    draft.patch(entry, {
      remaining: undefined,
      begun: undefined,
      until: undefined,
      untilOf: undefined,
      boundTo: undefined,
    });
  }
}

/** No timer undoes death: a final condition loses its timers, and so does every condition that brought it on. */
function keepFinal(draft: Draft): void {
  const { conditions, isFinal } = draft.view;
  if (!isFinal) return;
  const finals = [...conditions.values()].filter(({ definition }) => definition.final);
  const causes = new Set(finals);
  // A set's loop also visits what is added on the way, so this reaches the parents of parents.
  for (const tracker of causes) {
    removeTimers(draft, tracker.id);
    for (const parent of parentsOf(tracker).flatMap((id) => conditions.get(id) ?? [])) causes.add(parent);
  }

  // A death that follows from the creature's numbers may rest on a timed penalty, and then gets an entry of its own.
  const { state, context } = draft;
  if (!state.entries.some(isTimed)) return;
  const withoutTimed = View.of({ ...state, entries: state.entries.filter((entry) => !isTimed(entry)) }, context);
  if (!withoutTimed.isFinal) for (const { id } of finals) draft.insert({ condition: id, value: 1 });
}

export function settle(draft: Draft): void {
  tidy(draft);
  for (const script of draft.ruleset.scripts) script.settle?.(draft);
  climbTiers(draft);
  keepFinal(draft);
  tidy(draft);
  settleGrants(draft);
  forgetEndedCycles(draft);
  const { view } = draft;
  draft.withdraw((prompt) => !isLive(view, prompt));
  keepWithinLimits(draft);
  mergePrompts(draft);
}
