/** An action as data: what it costs, what its user rolls, whom it reaches, and what it does. */
import * as v from "valibot";
import { formula } from "../model/formula";

import { name, roll } from "../model/schema";
import { actionDuration, actionStep, opposingRoll } from "./step-schema";
import { AREA_SIDES, ZONE_TRIGGERS } from "../model/command";

export const ACTION_LIMITS = {
  /** The commands in `does`. */
  steps: 50,
  costs: 5,
  /** The actions of one item. */
  actions: 20,
  targets: 1000,
} as const;

export const AREA_ORIGINS = ["user", "token"] as const;

const optionalFormula = v.optional(formula);
const flag = v.optional(v.boolean());

/** A cost comes from one of the user's tracks or from an item. */
const cost = v.strictObject({
  /** A track of the ruleset, or the id or name of one of the user's pools. */
  track: v.optional(name),
  item: v.optional(v.picklist(["charges", "quantity"])),
  /** Ammunition: the name of another item of the user's, which pays in place of this one. */
  of: v.optional(name),
  /** 1 if absent. */
  amount: optionalFormula,
});

const actionRoll = v.strictObject({
  ...roll.entries,
  /** One of the ruleset's attack modes. `traits` then take the place of the mode's own. */
  mode: v.optional(name),
  tn: optionalFormula,
  bonus: optionalFormula,
  /** The most successes that count, in place of the ruleset's own cap. `false` is no cap. */
  cap: v.optional(v.union([formula, v.literal(false)])),
  pierce: v.optional(v.strictObject({ speed: optionalFormula, armor: optionalFormula, magic: optionalFormula })),
});

const area = v.strictObject({
  /** In the units of the scene's grid. */
  radius: formula,
  /** `user` if absent. */
  from: v.optional(v.picklist(AREA_ORIGINS)),
  /** `all` if absent. */
  affects: v.optional(v.picklist(AREA_SIDES)),
  includesUser: flag,
  /** Each creature inside is attacked by itself, against its own defence, in place of one roll for all. */
  separateAttacks: flag,
});

export const actionSchema = v.strictObject({
  name: v.optional(name),
  cost: v.optional(v.pipe(v.array(cost), v.maxLength(ACTION_LIMITS.costs))),
  /** The user may pay more, which formulas read as `@boost`. */
  boost: v.optional(v.strictObject({ max: optionalFormula })),
  roll: v.optional(actionRoll),
  /** A result that takes the place of a roll. */
  fixed: optionalFormula,
  resist: v.optional(opposingRoll),
  area: v.optional(area),
  /** The area stays where it is, and repeats the action on those inside. With no duration it lasts until removed. */
  zone: v.optional(
    v.strictObject({
      /** `turnStart` alone if absent. */
      on: v.optional(v.pipe(v.array(v.picklist(ZONE_TRIGGERS)), v.minLength(1), v.maxLength(ZONE_TRIGGERS.length))),
      duration: v.optional(actionDuration),
    }),
  ),
  /** The area follows its user, and repeats the action on each creature inside as that creature's turn starts. */
  aura: v.optional(v.strictObject({ duration: v.optional(actionDuration) })),
  does: v.optional(v.pipe(v.array(actionStep), v.maxLength(ACTION_LIMITS.steps))),
  /** Read from an item's simple fields. It has no cap, and its rounds count the bearer's turns. */
  simple: flag,
});

export type Action = v.InferOutput<typeof actionSchema>;
export type ActionCost = v.InferOutput<typeof cost>;
export type ActionRoll = v.InferOutput<typeof actionRoll>;
export type ActionArea = v.InferOutput<typeof area>;
