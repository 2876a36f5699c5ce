/** A GM's unsaved work on a condition. It outlives the item's window, but not a reload. */
import { conditionOf } from "../../data/condition-item";
import type { Homebrew } from "../../formats/homebrew";

interface Draft {
  /** It has a definition's shape, but any field may be missing or wrong. */
  homebrew: Homebrew;
  /** What the item stored when the GM began, as JSON. */
  base: string;
}

const drafts = new WeakMap<Item, Draft>();

function storedText(item: Item): string {
  return JSON.stringify(conditionOf(item)?.homebrew ?? null);
}

export function draftOf(item: Item): Homebrew | undefined {
  return drafts.get(item)?.homebrew;
}

export function setDraft(item: Item, homebrew: Homebrew): void {
  drafts.set(item, { homebrew, base: drafts.get(item)?.base ?? storedText(item) });
}

export function discardDraft(item: Item): void {
  drafts.delete(item);
}

/** Whether an import, a macro or another GM has changed the item since its draft was begun. */
export function isDraftStale(item: Item): boolean {
  const draft = drafts.get(item);
  return draft !== undefined && draft.base !== storedText(item);
}

/** Lets the draft replace what the item stores now. */
export function rebaseDraft(item: Item): void {
  const draft = drafts.get(item);
  if (draft) draft.base = storedText(item);
}
