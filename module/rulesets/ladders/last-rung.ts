/** The last rung of every ladder is a death of its kind, although only the physical one makes a creature Dead. */
import { removeTimers, type Script } from "../../engine";
import { DOMAINS } from "./glossary";
import { RUNGS } from "./trauma";

export const lastRung: Script = {
  settle(draft) {
    for (const domain of DOMAINS) {
      const ladder = `${domain}-trauma`;
      if (draft.view.value(ladder) === RUNGS.length) removeTimers(draft, ladder);
    }
  },
};
