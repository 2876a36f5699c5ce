/** A roll that stands by itself on a card: a check, or an attack on one target. */
import * as v from "valibot";
import { reportSchema, type RollReport } from "../../dice/report";
import { subjectOf, subjectSchema } from "../subject";

export const rollPartSchema = v.object({
  type: v.literal("roll"),
  id: v.string(),
  report: reportSchema,
  roller: subjectSchema,
  target: v.optional(subjectSchema),
});
export type RollPart = v.InferOutput<typeof rollPartSchema>;

export function rollPart(report: RollReport, roller: Actor, target?: Actor): RollPart {
  return {
    type: "roll",
    id: foundry.utils.randomID(),
    report,
    roller: subjectOf(roller),
    target: target && subjectOf(target),
  };
}
