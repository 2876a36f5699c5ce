import * as v from "valibot";
import { OPERATIONS } from "./definition";
import { decimal, list, name, names, roll } from "./schema";

/** A line that the caller brings to a roll: a weapon, the target's Defense, the GM's ruling. */
const extraLine = v.strictObject({
  /** A rule of the ruleset, worded by the language files unless there is a `label`. */
  id: name,
  label: v.optional(name),
  value: decimal,
  op: v.optional(v.picklist(OPERATIONS)),
  type: v.optional(name),
});

export const checkRequest = v.strictObject({
  ...roll.entries,
  /** Who the roll opposes. */
  against: v.optional(name),
  /** The condition, categories and route that a save resists. */
  resisting: v.optional(names),
  extra: v.optional(list(extraLine)),
  /** The ids of lines that are switched off. */
  off: v.optional(names),
});

export type CheckRequest = v.InferOutput<typeof checkRequest>;
export type ExtraLine = v.InferOutput<typeof extraLine>;
