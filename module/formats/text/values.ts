/** The values that text gives. A person may mend them in a form, so they are checked again before they are saved. */
import * as v from "valibot";
import { actionSchema, LIMITS } from "../../engine";
import { count, integer, name } from "../../engine/model/schema";
import { ITEM_TYPES } from "../item-types";

function listOf<T extends v.GenericSchema>(
  entry: T,
): v.OptionalSchema<v.GenericSchema<unknown, v.InferOutput<T>[]>, []> {
  return v.optional(v.pipe(v.array(entry), v.maxLength(2 * LIMITS.list)), []);
}

const optionalName = v.optional(name);
const optionalCount = v.optional(count);
const flag = v.optional(v.boolean());

/** What is added to a stat, such as a hide's Defense. */
const stat = v.object({ id: name, value: integer });

export const itemValues = v.object({
  type: v.picklist(ITEM_TYPES),
  name: optionalName,
  /** The item's own text, as it was typed. */
  text: v.optional(v.string(), ""),
  rank: optionalName,
  isFeat: flag,
  isConsumable: flag,
  power: optionalCount,
  damage: optionalCount,
  /** The Strength that it needs. */
  strength: optionalCount,
  pierce: v.optional(v.object({ speed: optionalCount, armor: optionalCount, magic: optionalCount })),
  magazine: optionalCount,
  stats: listOf(stat),
  actions: listOf(actionSchema),
});

const skill = v.object({ id: name, subSkill: optionalName, value: count, specialties: listOf(name) });

export const creatureValues = v.object({
  name: optionalName,
  rank: optionalName,
  /** The Attributes and Size. */
  traits: v.optional(v.record(name, count), {}),
  /** The Attributes that it does not have. */
  absent: listOf(name),
  skills: listOf(skill),
  /** Health, Will, Initiative and speeds, by the ids of their stats. */
  printed: v.optional(v.record(name, integer), {}),
  stats: listOf(stat),
  features: listOf(name),
  items: listOf(itemValues),
});

/** The `target` of a change to an energy pool. */
export const POOL = "pool";

/** One pair of a `.st` line. */
const change = v.object({
  /** A trait, a printed figure, or `POOL`. A change without one is only kept in the notes. */
  target: optionalName,
  /** The name of a sub-skill or a pool, or one that the game does not have. */
  name: optionalName,
  value: v.optional(integer),
  /** The value is added to the present one. */
  isRelative: flag,
  /** The creature has none of this Attribute. */
  isAbsent: flag,
});

export const sheetValues = v.object({ name: optionalName, changes: listOf(change) });

export type StatValue = v.InferOutput<typeof stat>;
export type ItemValues = v.InferOutput<typeof itemValues>;
export type CreatureValues = v.InferOutput<typeof creatureValues>;
export type SheetChange = v.InferOutput<typeof change>;
export type SheetValues = v.InferOutput<typeof sheetValues>;
