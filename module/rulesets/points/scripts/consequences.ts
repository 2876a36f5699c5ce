/** Where one condition changes what another does on arriving. */
import type { Script, View } from "../../../engine";

/** A flyer with severe stall falls, unless it is fixed in space. */
function isFalling(view: View): boolean {
  const isStalled = (view.conditions.get("stall")?.rank ?? 0) > 0;
  return isStalled && view.features.includes("flying") && !view.has("imprisoned") && !view.has("banished");
}

export const consequences: Script = {
  /** A sleeper who was woken keeps the drowsiness, and drops off again with the next point of it. */
  gained(draft, { condition }) {
    if (condition !== "drowsiness") return;
    for (const entry of draft.entries(condition)) if (entry.data?.woken) draft.patch(entry, { data: { woken: false } });
  },

  settle(draft) {
    if (isFalling(draft.before) || !isFalling(draft.view)) return;
    // The empty duration stands in for the default one: a stalled flyer falls until it lands.
    draft.run({ type: "add", condition: "airborne", duration: {} });
  },

  routines: {
    wake(draft) {
      for (const entry of draft.entries("drowsiness")) draft.patch(entry, { data: { woken: true } });
    },
  },
};
