/** What stays after a tier is reached: a latched tier, or a lasting consequence. Only gaining points brings either. */
import { match, rankOfTier } from "../derive/facts";
import { immunitiesOf, isImmuneToImplied } from "../derive/immunity";
import { pools, rankOf, total, type Tracker } from "../derive/tracker";
import type { Implication } from "../model/definition";
import { COUNTER } from "../model/state";
import type { Draft } from "./draft";

function remembersTiers({ definition: { tiers = [], implies = [] } }: Tracker): boolean {
  return tiers.some(({ latch }) => latch) || implies.some(({ lasting }) => lasting);
}

/** The highest value that this command brought the condition to by raising it, or 0 if it raised nothing. */
function valueGained({ before }: Draft, tracker: Tracker): number {
  const { id, definition, entries, value, threshold, suppressed } = tracker;
  if (value > before.value(id) && threshold === before.threshold(definition)) return value;

  const earlier = before.conditions.get(id)?.entries ?? before.state.entries;
  const earlierValues = new Map(earlier.map((entry) => [entry.id, entry.value]));
  const grown = pools(definition, entries).filter((pool) =>
    pool.some((entry) => entry.value > (earlierValues.get(entry.id) ?? 0)),
  );
  return Math.max(0, ...grown.map((pool) => total(pool) - suppressed));
}

function addConsequence(draft: Draft, tracker: Tracker, { condition, value = 1 }: Implication): void {
  const isKept = draft.entries(condition).some((entry) => entry.lasting && entry.data?.cause === tracker.id);
  if (isKept || isImmuneToImplied(immunitiesOf(draft.view), draft.definition(condition), tracker.definition)) return;
  const secret = draft.view.isSecret(tracker.id) || undefined;
  draft.insert({ condition, value, lasting: true, secret, data: { cause: tracker.id } });
}

/**
 * Returns how many tiers the condition has now reached. A consequence is added when its tier is reached, and not again,
 * so that it can be cured while the points stay.
 */
function climb(draft: Draft, tracker: Tracker): number {
  const { id, definition, threshold, rank } = tracker;
  const reached = draft.counter(COUNTER.reached(id));
  const stillReached = Math.min(reached, Math.max(1, rank + 1));
  const gained = valueGained(draft, tracker);
  if (gained === 0) return stillReached;

  const gainedRank = rankOf(definition, gained, threshold);
  for (const clause of definition.implies ?? []) {
    if (!clause.lasting || !draft.context.definitions.has(clause.condition)) continue;
    const isNew = reached <= (clause.from === undefined ? 0 : rankOfTier(tracker, clause.from));
    if (isNew && match(draft.view, { ...tracker, rank: gainedRank }, clause)) addConsequence(draft, tracker, clause);
  }
  return Math.max(1, stillReached, gainedRank + 1);
}

export function climbTiers(draft: Draft): void {
  const trackers = [...draft.view.conditions.values()].filter(remembersTiers);
  draft.setCounters(trackers.map((tracker) => [COUNTER.reached(tracker.id), climb(draft, tracker)]));
}
