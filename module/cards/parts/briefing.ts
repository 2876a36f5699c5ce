/** What the creature whose turn it is has lost, and what it may try. It is read from the creature while the turn lasts. */
import * as v from "valibot";
import { turnMarkSchema } from "../../data/history";
import { briefView, type View } from "../../engine";
import { subjectSchema } from "../subject";

export const briefingPartSchema = v.object({
  type: v.literal("briefing"),
  id: v.string(),
  subject: subjectSchema,
  turn: turnMarkSchema,
});
export type BriefingPart = v.InferOutput<typeof briefingPartSchema>;

/** Whether a briefing would have anything to say. */
export function hasBriefing(view: View): boolean {
  if (view.isFinal) return false;
  const { blocks, actions, reminders } = briefView(view);
  return blocks.length + actions.length > 0 || reminders.some(({ on }) => on === "turn");
}
