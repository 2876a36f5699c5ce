import { briefView, type View } from "../engine";

/** Whether a turn card would have anything to say of what the creature has lost or may try. */
export function hasBriefing(view: View): boolean {
  if (view.isFinal) return false;
  const { blocks, actions, reminders } = briefView(view);
  return blocks.length + actions.length > 0 || reminders.some(({ on }) => on === "turn");
}
