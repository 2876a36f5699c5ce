/** The Save that ends a condition, and the dice that a Healer adds to the next one. */
import { canRecover, ruleLine, type Script } from "../../engine";
import { tally } from "../shared/steps";
import { isMagical } from "./magic";
import { RECOVERY } from "./terms";

export const care: Script = {
  lines({ view, facts, request }) {
    if (!facts.has(RECOVERY)) return [];
    const treated = view.state.entries.filter(
      ({ condition }) => request.resisting?.[0] === condition || facts.has(condition),
    );
    const dice = Math.max(0, ...treated.map((entry) => tally(entry, "care")));
    return dice > 0 ? [ruleLine("care", dice)] : [];
  },

  routines: {
    /** A second treatment does not add to the first: the better one stands. */
    treat(draft, { condition = "", entry, verdict }) {
      if (!verdict?.success) return draft.note("careFailed", { condition });
      for (const each of entry ? [entry] : draft.entries(condition)) {
        draft.patch(each, { data: { care: Math.max(verdict.result, tally(each, "care")) } });
      }
      draft.note("treated", { condition, dice: verdict.result });
    },

    shakeOff(draft, { condition = "", entry, verdict }) {
      for (const each of entry ? [entry] : draft.entries(condition)) {
        if (verdict?.success && canRecover(each) && !isMagical(draft.view, each)) draft.drop(each);
        else if (each.data?.care) draft.patch(each, { data: { care: 0 } });
      }
      if (!verdict?.success) draft.note("persists", { condition });
    },
  },
};
