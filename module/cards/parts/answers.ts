/** What people have rolled, picked and typed for one creature on an action's card. Its commands follow from these. */
import * as v from "valibot";
import { reportSchema } from "../../dice/report";
import { actionAnswers } from "../../engine";

/** A card remembers this many of the results that a roll has replaced. */
const MOST_REPLACED = 5;

/** The key of the roll that resists a whole action. A save's key is its step's place in `does`. */
export const RESIST = "resist";

export const enteredRollSchema = v.object({
  report: reportSchema,
  /** The only players who may read it. */
  privateTo: v.optional(v.array(v.string())),
  /** The results that it has replaced, oldest first. */
  replaced: v.optional(v.array(v.number())),
});
export type EnteredRoll = v.InferOutput<typeof enteredRollSchema>;

export const answersSchema = v.object({
  ...v.pick(actionAnswers, ["hit", "shares", "picked", "distance", "declared", "typed"]).entries,
  /** The row holds the steps that are aimed at the action's user. Any other is a target's. */
  isUser: v.optional(v.boolean()),
  rolls: v.optional(v.record(v.string(), enteredRollSchema)),
});
export type Answers = v.InferOutput<typeof answersSchema>;

export function replacing<Roll extends EnteredRoll>(old: EnteredRoll | undefined, roll: Roll): Roll {
  const replaced = old && [...(old.replaced ?? []), old.report.verdict.result].slice(-MOST_REPLACED);
  return { ...roll, replaced };
}
