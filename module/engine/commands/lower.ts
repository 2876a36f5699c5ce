/** Every way in which a condition goes down. */
import type { CommandOf, EntryPick } from "../model/command";
import type { Definition } from "../model/definition";
import type { Draft } from "./draft";
import { OrdealError } from "../model/errors";
import type { Entry, State } from "../model/state";
import { highestPool, pointsIn, pools, total } from "../derive/tracker";

/** Points that a condition brought cannot be reduced while it lasts, and nothing but a cure ends what is lasting. */
export function canRecover(entry: Entry): boolean {
  return !entry.lasting && entry.boundTo === undefined;
}

function tellDrained(draft: Draft, entry: Entry): void {
  for (const script of draft.ruleset.scripts) script.drained?.(draft, entry);
}

/** Takes points from a pool, oldest first. */
export function drain(draft: Draft, pool: readonly Entry[], amount: number): void {
  let left = amount;
  for (const { id } of pool) {
    if (left === 0) break;
    // A script may have changed this entry when an earlier one ran out.
    const entry = draft.state.entries.find((each) => each.id === id);
    if (!entry) continue;
    const taken = Math.min(left, entry.value);
    draft.patch(entry, { value: entry.value - taken });
    if (taken === entry.value) tellDrained(draft, entry);
    left -= taken;
  }
}

/** Lowers each pool of the entries by the whole amount, as fading and cancelling do. */
export function lowerEach(draft: Draft, condition: string, entries: readonly Entry[], amount: number): void {
  for (const pool of pools(draft.definition(condition), entries)) drain(draft, pool, amount);
}

/**
 * Spends points one at a time where each does most good: on whichever pool is then the highest. A condition that counts
 * only its highest dose has one level, so there each point takes a level off, however many doses have reached it.
 */
export function lowerHighest(draft: Draft, condition: string, entries: readonly Entry[], amount: number): void {
  const definition = draft.definition(condition);
  if (definition.counting === "highest") {
    const level = Math.max(0, pointsIn(definition, entries) - amount);
    for (const entry of entries) drain(draft, [entry], Math.max(0, entry.value - level));
    return;
  }
  const ids = new Set(entries.map(({ id }) => id));
  for (let left = amount; left > 0; left -= 1) {
    const remaining = draft.entries(condition).filter(({ id }) => ids.has(id));
    const pool = highestPool(definition, remaining);
    if (!pool) return;
    drain(draft, pool, 1);
  }
}

/** Points that another condition brought end with it, and cannot be lowered before then. */
function isUnbound({ boundTo }: Entry): boolean {
  return boundTo === undefined;
}

/** Cuts every pool that is above `value` down to it. */
export function cutTo(draft: Draft, condition: string, value: number): void {
  for (const pool of pools(draft.definition(condition), draft.entries(condition))) {
    drain(draft, pool.filter(isUnbound), Math.max(0, total(pool) - value));
  }
}

/** Spends gained points on the condition that they cancel, and returns those that are left. */
export function cancelOpposite(draft: Draft, { id, cancels }: Definition, amount: number): number {
  const opposite = cancels === undefined ? undefined : draft.context.definitions.get(cancels);
  if (!opposite) return amount;
  const entries = draft.entries(opposite.id).filter(isUnbound);
  const cancelled = Math.min(amount, pointsIn(opposite, entries));
  if (cancelled === 0) return amount;
  lowerEach(draft, opposite.id, entries, cancelled);
  draft.note("cancelled", { condition: opposite.id, parent: id, amount: cancelled });
  return amount - cancelled;
}

/** Says what keeps a condition above the value that was asked for. */
export function explainHold(draft: Draft, condition: string, wanted: number): void {
  const tracker = draft.view.conditions.get(condition);
  if (!tracker || tracker.value <= wanted) return;
  const parent = tracker.holds.find(({ by }) => by)?.by ?? tracker.entries.find(({ boundTo }) => boundTo)?.boundTo;
  const reason = tracker.holds.find((hold) => hold.reason)?.reason;
  if (parent) draft.warn("heldOn", { condition, parent });
  else if (reason) draft.warn("derived", { condition, reason });
}

function isPicked(entry: Entry, { stacking, source, against, entry: id }: EntryPick): boolean {
  if (id !== undefined) return entry.id === id;
  return (
    isUnbound(entry) &&
    (stacking === undefined || stacking === Boolean(entry.stacking)) &&
    (source === undefined || source === entry.source) &&
    (against === undefined || against === entry.against)
  );
}

/** Those that can be cured and have one of the categories, highest first. With no categories, any will do. */
export function curableAmong(entries: readonly Entry[], categories: readonly string[]): Entry[] {
  const isWanted = (entry: Entry): boolean =>
    categories.length === 0 || categories.some((category) => entry.categories?.includes(category));
  return entries.filter((entry) => canRecover(entry) && isWanted(entry)).sort((a, b) => b.value - a.value);
}

/** The entries that a `remove` takes from. */
export function entriesPicked({ entries }: State, command: CommandOf<"remove">): Entry[] {
  const picked = entries.filter((entry) => entry.condition === command.condition && isPicked(entry, command));
  return command.worstOf ? curableAmong(picked, command.worstOf).slice(0, 1) : picked;
}

export function remove(draft: Draft, command: CommandOf<"remove">): void {
  const { type: _type, id: _id, condition, amount, ...pick } = command;
  const picked = entriesPicked(draft.state, command);
  // The entries of a definition that was deleted can still be taken off, whole.
  if (picked.length === 0 || amount !== undefined) draft.definition(condition);
  if (amount === undefined) picked.forEach((entry) => draft.drop(entry));
  else lowerEach(draft, condition, picked, amount);
  const isWhole = amount === undefined && Object.values(pick).every((value) => value === undefined);
  if (isWhole || picked.length === 0) explainHold(draft, condition, 0);
}

export function endSource(draft: Draft, { source, entry: id }: CommandOf<"endSource">): void {
  const ofSource = draft.state.entries.filter((entry) => entry.source === source && !entry.lasting);
  const entries = ofSource.filter((entry) => id === undefined || entry.id === id);
  if (entries.length === 0) throw new OrdealError("unknownSource", { source });
  for (const entry of entries) draft.drop(entry);
}
