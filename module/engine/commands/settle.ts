/** What follows from any command: consequences of a tier, and the tidying of what has lost its cause. */
import type { Draft } from "./draft";
import { match, rankOfTier } from "../derive/facts";
import { COUNTER } from "../model/state";
import { pointsIn, type Tracker } from "../derive/tracker";
import { expire } from "./moments";
import { isLive } from "./resolve";

function remembersTiers({ definition: { tiers, implies } }: Tracker): boolean {
  return Boolean(tiers?.some(({ latch }) => latch) || implies?.some(({ lasting }) => lasting));
}

/** A lasting consequence is added when its tier is reached, and not again: so it can be cured while the points stay. */
function climb(draft: Draft, tracker: Tracker): void {
  const counter = COUNTER.reached(tracker.id);
  const reached = draft.counter(counter);
  draft.setCounter(counter, Math.max(1, tracker.rank + 1));
  for (const clause of tracker.definition.implies ?? []) {
    const { condition, lasting, from, value = 1 } = clause;
    const isNew = reached <= (from === undefined ? 0 : rankOfTier(tracker, from));
    if (!lasting || !isNew || !draft.context.definitions.has(condition) || !match(draft.view, tracker, clause))
      continue;
    const isKept = draft.entries(condition).some((entry) => entry.lasting && entry.data?.cause === tracker.id);
    const isInnate = draft.view.innateImmunities().includes(condition);
    const secret = draft.view.isSecret(tracker.id) || undefined;
    if (!isKept && !isInnate) draft.insert({ condition, value, lasting, secret, data: { cause: tracker.id } });
  }
}

function forgetEnded(draft: Draft): void {
  for (const key of Object.keys(draft.state.counters)) {
    const condition = key.slice(key.indexOf(":") + 1);
    const definition = draft.context.definitions.get(condition);
    if (!definition) continue;
    const points = pointsIn(definition, draft.entries(condition));
    if (key === COUNTER.endured(condition)) draft.setCounter(key, Math.min(draft.counter(key), points));
    if (key === COUNTER.reached(condition) && points === 0 && !draft.view.has(condition)) draft.setCounter(key, 0);
  }
}

function tidy(draft: Draft): void {
  const { definitions } = draft.context;
  expire(draft, ({ boundTo }) => boundTo !== undefined && definitions.has(boundTo) && !draft.view.has(boundTo));
  forgetEnded(draft);
}

export function settle(draft: Draft): void {
  tidy(draft);
  for (const script of draft.ruleset.scripts) script.settle?.(draft);
  for (const tracker of draft.view.conditions.values()) if (remembersTiers(tracker)) climb(draft, tracker);
  tidy(draft);
  const { view } = draft;
  draft.withdraw((prompt) => !isLive(view, prompt));
}
