/** What the reader gives for pasted text. */
import type { CreatureValues, ItemValues, SheetValues } from "./values";

export const TEXT_LIMITS = {
  characters: 50_000,
  /** The stat blocks, cards and `.st` lines of one paste. */
  things: 100,
} as const;

/** A stretch of the text as it was typed. */
export interface Span {
  start: number;
  end: number;
}

export const MARK_CODES = [
  ...["notRead", "tooLarge", "repeated", "nameMissing", "attributesMissing", "unknownName", "unknownWeakness"],
  ...["noAction", "amountMissing", "rollMissing", "rollAssumed", "premiseIgnored", "poolAssumed", "limbAssumed"],
  ...["areaShape", "damageMissing", "modeAssumed", "weaponNeeded", "optionLeftOut", "actionRefused"],
  ...["saveAssumed", "eitherOr", "lastWeaponOnly"],
] as const;
export type MarkCode = (typeof MARK_CODES)[number];

/** Something that is missing, or that was assumed, and that a person should look at. */
export interface Mark {
  code: MarkCode;
  span: Span;
}

export interface Evidence {
  /** All of the thing's text. */
  span: Span;
  /** The words that gave a value. */
  read: Span[];
  marks: Mark[];
}

/** What was read of one thing, by its kind. */
export type ThingValues =
  | { kind: "creature"; values: CreatureValues }
  | { kind: "item"; values: ItemValues }
  | { kind: "sheet"; values: SheetValues };

/** One stat block, card or `.st` line. */
export type Thing = ThingValues & Evidence;

export interface Reading {
  things: Thing[];
  /** The stretches between the things that are none of the known formats, such as headings. */
  skipped: Span[];
}
