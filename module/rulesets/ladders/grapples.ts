/** Each grappler has one hold on a creature, with a TN of its own. */
import type { Script } from "../../engine";
import { BASE_TN } from "./dice";

export const grapples: Script = {
  /** A grappler who seizes the same creature again keeps the firmer of the two holds. */
  admit(draft, gain) {
    const grappler = gain.against ?? gain.source;
    if (gain.condition !== "grappled" || grappler === undefined) return gain;
    const hold = draft.entries("grappled").find((entry) => (entry.against ?? entry.source) === grappler);
    if (!hold) return gain;
    if ((gain.tn ?? BASE_TN) < (hold.tn ?? BASE_TN)) return undefined;
    draft.drop(hold);
    return gain;
  },
};
