/** Undo reverses what actually changed, as differences, so that later and unrelated changes stay. */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { name } from "../model/schema";
import { type Entry, entrySchema, type Numbers, type Prompt, promptSchema, type State } from "../model/state";

interface ItemChange<T> {
  /** Where the item stood before. */
  index: number;
  before?: T;
  after?: T;
}

/** Plain JSON, with lists in place of records so that Foundry stores it without expanding or merging keys. */
export interface Change {
  counters: [id: string, delta: number][];
  entries: ItemChange<Entry>[];
  prompts: ItemChange<Prompt>[];
}

function itemChanges<T extends v.GenericSchema>(item: T): v.GenericSchema {
  return v.array(v.object({ index: v.number(), before: v.optional(item), after: v.optional(item) }));
}

const changeSchema = v.object({
  counters: v.array(v.tuple([name, v.pipe(v.number(), v.finite())])),
  entries: itemChanges(entrySchema),
  prompts: itemChanges(promptSchema),
});

export function isChange(value: unknown): value is Change {
  return v.is(changeSchema, value);
}

export function isEmpty({ counters, entries, prompts }: Change): boolean {
  return counters.length + entries.length + prompts.length === 0;
}

function listChanges<T extends { id: string }>(before: readonly T[], after: readonly T[]): ItemChange<T>[] {
  if (before === after) return [];
  const later = new Map(after.map((item) => [item.id, item]));
  const changes = before.flatMap((item, index): ItemChange<T>[] => {
    const now = later.get(item.id);
    later.delete(item.id);
    if (dequal(item, now)) return [];
    return [now ? { index, before: item, after: now } : { index, before: item }];
  });
  return [...changes, ...[...later.values()].map((item) => ({ index: -1, after: item }))];
}

export function changeBetween(before: State, after: State): Change {
  const counters = Object.keys({ ...before.counters, ...after.counters })
    .map((id): [string, number] => [id, (after.counters[id] ?? 0) - (before.counters[id] ?? 0)])
    .filter(([, delta]) => delta !== 0);
  return {
    counters,
    entries: listChanges(before.entries, after.entries),
    prompts: listChanges(before.prompts, after.prompts),
  };
}

/** Numbers that later commands add to or take from, and that are therefore moved back instead of restored. */
const RUNNING = ["value", "remaining", "age"] as const;

function revertEntry({ before, after }: ItemChange<Entry>, now: Entry | undefined): Entry | undefined {
  const value = (now?.value ?? 0) + (before?.value ?? 0) - (after?.value ?? 0);
  if (value <= 0) return undefined;
  if (!before || !after || !now) {
    const known = now ?? before;
    return known && { ...known, value };
  }
  const fields = (Object.keys({ ...before, ...after, ...now }) as (keyof Entry)[]).map((key) => {
    if (dequal(now[key], after[key])) return [key, before[key]];
    const running = RUNNING.find((each) => each === key);
    return [
      key,
      running && now[running] !== undefined ? now[running] + (before[running] ?? 0) - (after[running] ?? 0) : now[key],
    ];
  });
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined)) as Entry;
}

function revertList<T extends { id: string }>(
  items: readonly T[],
  changes: readonly ItemChange<T>[],
  revert: (change: ItemChange<T>, now: T | undefined) => T | undefined,
): readonly T[] {
  return changes.reduce((list, change) => {
    const at = list.findIndex(({ id }) => id === (change.before ?? change.after)?.id);
    const item = revert(change, list[at]);
    if (at >= 0) return item ? list.with(at, item) : list.toSpliced(at, 1);
    return item ? list.toSpliced(change.index, 0, item) : list;
  }, items);
}

function revertCounters(counters: Numbers, deltas: Change["counters"]): Numbers {
  const reverted = {
    ...counters,
    ...Object.fromEntries(deltas.map(([id, delta]) => [id, (counters[id] ?? 0) - delta])),
  };
  return Object.fromEntries(Object.entries(reverted).filter(([, value]) => value > 0));
}

export function undo(state: State, change: Change): State {
  return {
    ...state,
    counters: revertCounters(state.counters, change.counters),
    entries: revertList(state.entries, change.entries, revertEntry),
    prompts: revertList(state.prompts, change.prompts, ({ before }) => before),
  };
}
