/** What an empty Health track means, and how a rest fills it again. */
import { fire, isAbsent, type Script } from "../../../engine";
import { unsealedBoxCount } from "../health";
import { SPENT_WILLPOWER } from "../stats";
import { NIGHT, SHORT_REST } from "../units";

export const vitality: Script = {
  derive(view) {
    const derived = view.stats.health === 0 ? [{ condition: "unconscious", reason: "noHealth" }] : [];
    // A seal never kills, so death reads Stamina and the track as they are without one.
    const aggravated = view.counter("aggravated");
    const isAllAggravated = aggravated > 0 && aggravated >= unsealedBoxCount(view);
    const isDrained = (view.baseTraits.sta ?? 0) <= 0 && !isAbsent(view.state, "sta");
    if (isDrained) derived.push({ condition: "dead", reason: "noStamina" });
    else if (isAllAggravated) derived.push({ condition: "dead", reason: "allAggravated" });
    return derived;
  },

  rested(draft, { length, mode }) {
    if (length === "short") return draft.bump("bashing", -1);
    // With no Willpower to restore, the other use of a long rest is the only one.
    if (mode === "short-rests" || draft.counter(SPENT_WILLPOWER) === 0) {
      draft.bump("bashing", -NIGHT / SHORT_REST);
      fire(draft, "shortRest", NIGHT / SHORT_REST);
    } else if (draft.view.has("manic")) draft.warn("restless", { condition: "manic" });
    else draft.bump(SPENT_WILLPOWER, -1);
  },
};
