/** What differs between two states, and how to take that back or make it again on a state that has moved on. */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { name } from "../../model/schema";
import { type Entry, entrySchema, type Numbers, type Prompt, promptSchema, type State } from "../../model/state";

interface ItemDifference<T> {
  /** Where the item stood before, or -1 if it is new. */
  index: number;
  before?: T;
  after?: T;
}

/** A counter with a fraction also notes its old value, which subtraction would not give back exactly. */
type CounterDifference = [id: string, delta: number, before?: number];

/** Plain JSON, with lists in place of records so that Foundry stores it without expanding or merging keys. */
export interface Difference {
  counters: CounterDifference[];
  entries: ItemDifference<Entry>[];
  prompts: ItemDifference<Prompt>[];
}

function itemDifferences<T extends v.GenericSchema>(item: T): v.GenericSchema {
  return v.array(v.object({ index: v.number(), before: v.optional(item), after: v.optional(item) }));
}

const finite = v.pipe(v.number(), v.finite());

export const differenceSchema = v.object({
  counters: v.array(v.tuple([name, finite, v.optional(finite)])),
  entries: itemDifferences(entrySchema),
  prompts: itemDifferences(promptSchema),
});

export function isEmpty({ counters, entries, prompts }: Difference): boolean {
  return counters.length + entries.length + prompts.length === 0;
}

/** The difference alone, without what a change holds beside it. */
export function differenceOf({ counters, entries, prompts }: Difference): Difference {
  return { counters, entries, prompts };
}

export function promptsRaisedBy({ prompts }: Difference): Prompt[] {
  return prompts.flatMap(({ before, after }) => (after && !before ? after : []));
}

function compareLists<T extends { id: string }>(before: readonly T[], after: readonly T[]): ItemDifference<T>[] {
  if (before === after) return [];
  const unmatched = new Map(after.map((item) => [item.id, item]));
  const differences: ItemDifference<T>[] = [];
  for (const [index, item] of before.entries()) {
    const now = unmatched.get(item.id);
    unmatched.delete(item.id);
    if (!now) differences.push({ index, before: item });
    else if (!dequal(item, now)) differences.push({ index, before: item, after: now });
  }
  for (const item of unmatched.values()) differences.push({ index: -1, after: item });
  return differences;
}

function compareCounters(before: Numbers, after: Numbers): CounterDifference[] {
  const differences: CounterDifference[] = [];
  for (const id of Object.keys({ ...before, ...after })) {
    const was = before[id] ?? 0;
    const delta = (after[id] ?? 0) - was;
    if (delta === 0) continue;
    differences.push(Number.isInteger(was) && Number.isInteger(delta) ? [id, delta] : [id, delta, was]);
  }
  return differences;
}

export function differenceBetween(before: State, after: State): Difference {
  return {
    counters: compareCounters(before.counters, after.counters),
    entries: compareLists(before.entries, after.entries),
    prompts: compareLists(before.prompts, after.prompts),
  };
}

/** Numbers that later commands add to or take from, and that are therefore moved back instead of restored. */
const RUNNING = ["value", "remaining", "age"] as const;

function revertField(key: keyof Entry, before: Entry, after: Entry, now: Entry): unknown {
  if (dequal(now[key], after[key])) return before[key];
  const running = RUNNING.find((each) => each === key);
  if (!running || now[running] === undefined) return now[key];
  return now[running] + (before[running] ?? 0) - (after[running] ?? 0);
}

function revertEntry({ before, after }: ItemDifference<Entry>, now: Entry | undefined): Entry | undefined {
  const value = (now?.value ?? 0) + (before?.value ?? 0) - (after?.value ?? 0);
  if (value <= 0) return undefined;
  if (!before || !after || !now) {
    const known = now ?? before;
    return known && { ...known, value };
  }
  const keys = Object.keys({ ...before, ...after, ...now }) as (keyof Entry)[];
  const fields = keys.map((key) => [key, revertField(key, before, after, now)]);
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as Entry;
}

function revertList<T extends { id: string }>(
  items: readonly T[],
  differences: readonly ItemDifference<T>[],
  revertItem: (difference: ItemDifference<T>, now: T | undefined) => T | undefined,
): readonly T[] {
  if (differences.length === 0) return items;
  const list = [...items];
  for (const difference of differences) {
    const id = (difference.before ?? difference.after)?.id;
    const place = list.findIndex((each) => each.id === id);
    const item = revertItem(difference, list[place]);
    if (place >= 0 && item) list[place] = item;
    else if (place >= 0) list.splice(place, 1);
    else if (item) list.splice(difference.index < 0 ? list.length : difference.index, 0, item);
  }
  return list;
}

function revertCounters(counters: Numbers, differences: readonly CounterDifference[]): Numbers {
  const reverted = new Map(Object.entries(counters));
  for (const [id, delta, before] of differences) {
    const now = reverted.get(id) ?? 0;
    const value = before !== undefined && now - before === delta ? before : now - delta;
    if (value > 0) reverted.set(id, value);
    else reverted.delete(id);
  }
  return Object.fromEntries(reverted);
}

/** Takes a difference back. This is exact for the latest change; for an older one it only subtracts. */
export function revert(state: State, difference: Difference): State {
  return {
    ...state,
    counters: revertCounters(state.counters, difference.counters),
    entries: revertList(state.entries, difference.entries, revertEntry),
    prompts: revertList(state.prompts, difference.prompts, ({ before }) => before),
  };
}

function reversed<T>({ index, before, after }: ItemDifference<T>): ItemDifference<T> {
  return { index, before: after, after: before };
}

/** Makes a difference again, on another state than the one that it came from. */
export function redo(state: State, { counters, entries, prompts }: Difference): State {
  return revert(state, {
    counters: counters.map(([id, delta]) => [id, -delta]),
    entries: entries.map(reversed),
    prompts: prompts.map(reversed),
  });
}
