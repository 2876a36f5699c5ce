/** What an action's `does` can hold. A step is a command whose numbers may be formulas. */
import * as v from "valibot";
import { formula, type Formula } from "../model/formula";
import { checkRequest } from "../model/request";
import { MOMENTS, name, names, scalar, type Scalar, text } from "../model/schema";
import { BONUS_OPERATIONS } from "../model/command";

const optionalFormula = v.optional(formula);
const optionalName = v.optional(name);
const flag = v.optional(v.boolean());

export const actionDuration = v.strictObject({
  /** Each ends as the user's turn starts. */
  rounds: optionalFormula,
  seconds: optionalFormula,
  /** Until the fight ends, or for an hour. */
  scene: flag,
  until: v.optional(v.picklist(MOMENTS)),
  /** Whose moment `until` is: `user`, or the id of a creature. The bearer's if absent. */
  of: optionalName,
});

/** A target's roll: to resist the whole action, or to save against one step. */
export const opposingRoll = v.strictObject({
  ...checkRequest.entries,
  tn: optionalFormula,
  /** Comes off the dice, or off whatever else the ruleset's checks add up. */
  penalty: optionalFormula,
  /** Comes off the result, after the dice are read. */
  lostSuccesses: optionalFormula,
});

const common = {
  /** The step is left out where this comes to 0. */
  if: optionalFormula,
  to: v.optional(v.picklist(["target", "user"])),
};

function step<const T extends string, const E extends v.ObjectEntries>(
  type: T,
  entries: E,
): v.StrictObjectSchema<{ type: v.LiteralSchema<T, undefined> } & typeof common & E, undefined> {
  return v.strictObject({ type: v.literal(type), ...common, ...entries });
}

const duration = v.optional(actionDuration);

export const STEPS = {
  damage: step("damage", {
    amount: formula,
    kind: optionalName,
    trait: optionalName,
    /** Of the ruleset's damage types. */
    types: v.optional(names),
    /** What else a protection may care about, such as silver. */
    qualities: v.optional(names),
    unavoidable: flag,
    /** This much of the amount is of another kind. */
    portion: v.optional(v.strictObject({ amount: formula, kind: name })),
  }),
  heal: step("heal", { amount: formula, kind: optionalName, trait: optionalName }),
  add: step("add", {
    condition: name,
    amount: optionalFormula,
    stacking: flag,
    /** The condition's own save if absent; `false` allows none. */
    save: v.optional(v.union([opposingRoll, v.literal(false)])),
    /** The save of the `add` before this one covers both, and its successes are shared out. */
    sharesSave: flag,
    tn: optionalFormula,
    duration,
    /** The points fall by this many each round, in place of the condition's own fading. */
    fades: optionalFormula,
    source: optionalName,
    /** `user`, or the id of a creature. A condition that always has an object is against the user if this is absent. */
    against: optionalName,
    categories: v.optional(names),
    route: optionalName,
    secret: flag,
    lasting: flag,
    boundTo: optionalName,
    note: v.optional(text),
    data: v.optional(v.record(name, scalar)),
  }),
  increase: step("increase", { condition: name, amount: optionalFormula }),
  /** With no amount, all of it goes. */
  remove: step("remove", {
    condition: name,
    amount: optionalFormula,
    stacking: flag,
    source: optionalName,
    against: optionalName,
  }),
  /** A `remove` whose condition is picked from those that the target has, narrowed by the lists that are given. */
  cure: step("cure", { amount: optionalFormula, conditions: v.optional(names), categories: v.optional(names) }),
  /** `duration` is for a temporary track, which lasts a scene unless it says otherwise. */
  track: step("track", { track: name, value: optionalFormula, by: optionalFormula, duration }),
  /** Healing as each of the bearer's turns starts. */
  regenerate: step("regenerate", { amount: formula, kind: optionalName, duration }),
  /** A bonus, or with a negative value a penalty, to an effect key such as `system.stats.speed`. */
  bonus: step("bonus", {
    key: name,
    value: formula,
    op: v.optional(v.picklist(BONUS_OPERATIONS)),
    bonusType: optionalName,
    duration,
  }),
  text: step("text", { text }),
};

export type StepType = keyof typeof STEPS;
export type StepOf<T extends StepType> = v.InferOutput<(typeof STEPS)[T]>;
export type EngineStep = StepOf<StepType>;
export type ActionDuration = v.InferOutput<typeof actionDuration>;
export type OpposingRoll = v.InferOutput<typeof opposingRoll>;

/** A ruleset's own command. Those of its fields that are numbers may be formulas. */
export interface ProcedureStep {
  type: string;
  if?: Formula;
  to?: "target" | "user";
  [field: string]: Scalar | undefined;
}

export type ActionStep = EngineStep | ProcedureStep;

function isStepType(type: unknown): type is StepType {
  return typeof type === "string" && Object.hasOwn(STEPS, type);
}

export function isEngineStep(step: ActionStep): step is EngineStep {
  return isStepType(step.type);
}

export function isStep<T extends StepType>(
  step: ActionStep | undefined,
  type: T,
): step is Extract<EngineStep, { type: T }> {
  return step?.type === type;
}

const procedureStep = v.objectWithRest({ type: name, ...common }, v.optional(v.union([formula, v.boolean()])));

export const actionStep: v.GenericSchema<unknown, ActionStep> = v.lazy((input) => {
  const type = typeof input === "object" && input !== null && "type" in input ? input.type : undefined;
  return isStepType(type) ? STEPS[type] : procedureStep;
});
