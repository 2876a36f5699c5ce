/** Keeps what a command leaves behind within the limits of what can be stored. */
import { OrdealError } from "../model/errors";
import { LIMITS } from "../model/schema";
import type { Entry, Prompt } from "../model/state";
import type { Draft } from "./draft";

function sizeOf(data: Entry["data"]): number {
  return data ? JSON.stringify(data).length : 0;
}

export function requireSmallData(data: Entry["data"]): void {
  if (sizeOf(data) <= LIMITS.data) return;
  throw new OrdealError("fieldTooLong", { field: "data", limit: LIMITS.data, unit: "characters" });
}

function isTooLarge(value = 0): boolean {
  return Math.abs(value) > LIMITS.amount;
}

function capped(value: number): number {
  return Math.max(-LIMITS.amount, Math.min(LIMITS.amount, value));
}

/** A rule may add to an amount that is at the limit already, as a TN of ten plus the damage does. */
function cappedPrompt(prompt: Prompt): Prompt {
  const { check, dice } = prompt;
  if (check?.tn !== undefined && isTooLarge(check.tn)) {
    return cappedPrompt({ ...prompt, check: { ...check, tn: capped(check.tn) } });
  }
  if (check?.extra?.some(({ value }) => isTooLarge(value))) {
    const extra = check.extra.map((line) => ({ ...line, value: capped(line.value) }));
    return cappedPrompt({ ...prompt, check: { ...check, extra } });
  }
  if (dice && isTooLarge(dice.count)) return { ...prompt, dice: { ...dice, count: capped(dice.count) } };
  return prompt;
}

function cappedEntry(entry: Entry): Entry {
  return entry.tn !== undefined && isTooLarge(entry.tn) ? { ...entry, tn: capped(entry.tn) } : entry;
}

/** Gives the same list back if no item changes, so that a view of it stays good. */
function mapChanged<T>(items: readonly T[], change: (item: T) => T): readonly T[] {
  const changed = items.map(change);
  return changed.every((item, index) => item === items[index]) ? items : changed;
}

/** Edits merge into an entry's data, so many small ones could pass the limit. Data that was stored larger may stay. */
function refuseGrownData({ before, state }: Draft): void {
  if (before.state.entries === state.entries) return;
  const earlier = new Map(before.state.entries.map(({ id, data }) => [id, data]));
  for (const { id, data } of state.entries) {
    if (data !== earlier.get(id) && sizeOf(data) > sizeOf(earlier.get(id))) requireSmallData(data);
  }
}

export function keepWithinLimits(draft: Draft): void {
  refuseGrownData(draft);
  const { state } = draft;
  const entries = mapChanged(state.entries, cappedEntry);
  const prompts = mapChanged(state.prompts, cappedPrompt);
  if (entries !== state.entries || prompts !== state.prompts) draft.state = { ...state, entries, prompts };
}
