/** What follows from any command: consequences of a tier, and the tidying of what has lost its cause. */
import { parentsOf } from "../derive/inspect";
import { conditionOfCounter, COUNTER } from "../model/state";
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
  for (const counter of Object.keys(draft.state.counters)) {
    const condition = conditionOfCounter(counter);
    const isEnginesOwn = counter === COUNTER.reached(condition) || counter === COUNTER.overflow(condition);
    if (!isEnginesOwn || !draft.context.definitions.has(condition)) continue;
    if (!draft.view.has(condition) && draft.entries(condition).length === 0) draft.setCounter(counter, 0);
  }
}

function tidy(draft: Draft): void {
  const { definitions } = draft.context;
  expire(draft, ({ boundTo }) => boundTo !== undefined && definitions.has(boundTo) && !draft.view.has(boundTo));
  forgetEnded(draft);
}

/** Takes the timers off the entries that give a condition its present value. */
export function removeTimers(draft: Draft, condition: string): void {
  const tracker = draft.view.conditions.get(condition);
  if (!tracker) return;
  for (const entry of tracker.entries) {
    const isTimed = entry.remaining !== undefined || entry.until !== undefined || entry.boundTo !== undefined;
    const counts = entry.value >= tracker.value || entry.stacking || tracker.definition.counting === "sum";
    if (!isTimed || !counts) continue;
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
  const causes = new Set([...conditions.values()].filter(({ definition }) => definition.final));
  // A set's loop also visits what is added on the way, so this reaches the parents of parents.
  for (const tracker of causes) {
    removeTimers(draft, tracker.id);
    for (const parent of parentsOf(tracker).flatMap((id) => conditions.get(id) ?? [])) causes.add(parent);
  }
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
