/** The head of an action's card: the action as it was used, its user's rolls, and what it cost. */
import * as v from "valibot";
import { actionAnswers, actionExtras, actionSchema, areaCentre, LIMITS, snapshotSchema } from "../../engine";
import { turnMarkSchema } from "../../data/history";
import { enteredRollSchema } from "./answers";
import { rowEntries } from "./row";

/** The key of the roll that serves every target. An attack's rolls go by the ids of their targets' rows. */
export const SHARED_ROLL = "all";

const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.amount));

/** What the roller chose in the dialog. A later roll on the card starts from it. */
const chosenSchema = v.object({
  tags: v.array(v.string()),
  off: v.array(v.string()),
  specialty: v.optional(v.string()),
  situation: v.optional(v.number()),
  tn: v.optional(v.number()),
});

export const userRollSchema = v.object({
  ...enteredRollSchema.entries,
  /** The facts of its check, by which its dice can be read again. */
  facts: v.array(v.string()),
  /** What the target had declared in its defence when the dice were thrown. */
  declared: actionAnswers.entries.declared,
  chosen: v.optional(chosenSchema),
});
export type UserRoll = v.InferOutput<typeof userRollSchema>;

export const costLineSchema = v.variant("from", [
  v.object({ from: v.literal("track"), id: v.string(), amount: countSchema }),
  /** `id` is that of one of the user's items. */
  v.object({ from: v.picklist(["charges", "quantity"]), id: v.string(), amount: countSchema }),
]);
export type CostLine = v.InferOutput<typeof costLineSchema>;

export const paidSchema = v.object({
  /** The id of the change that took it off the user's tracks. */
  changeId: v.string(),
  lines: v.array(costLineSchema),
  /** The circumstances of a roll that the lines pay for, such as Willpower spent for dice. */
  tags: v.optional(v.array(v.string())),
  isRefunded: v.optional(v.boolean()),
});
export type Paid = v.InferOutput<typeof paidSchema>;

export const usePartSchema = v.object({
  type: v.literal("use"),
  ...rowEntries,
  ...actionExtras.entries,
  action: actionSchema,
  index: countSchema,
  centre: v.optional(areaCentre),
  /** The user once it had paid. An item that nobody owns has a blank creature here, and no actor in `subject`. */
  user: snapshotSchema,
  /** A zone or an aura acts again, so nothing is rolled and nothing reaches the user. */
  isRepeat: v.optional(v.boolean()),
  turn: v.optional(turnMarkSchema),
  rolls: v.record(v.string(), userRollSchema),
  /** Takes the place of a fixed result, or of the roll that a repeat does not make. */
  result: v.optional(countSchema),
  paid: v.optional(paidSchema),
});
export type UsePart = v.InferOutput<typeof usePartSchema>;
