/** What a creature spends on its Defense until its next turn: a full defense, and declared extra successes. */
import type { Draft, Script } from "../../../engine";
import { DECLARED, FULL_DEFENSE } from "../defense";

const COUNTERS = [DECLARED, FULL_DEFENSE];
const RENEWING_MOMENTS = ["turnStart", "combatEnd", "shortRest", "longRest"];

function renew(draft: Draft): void {
  for (const counter of COUNTERS) draft.setCounter(counter, 0);
}

export const guarding: Script = {
  before(draft, moment) {
    if (RENEWING_MOMENTS.includes(moment)) renew(draft);
  },

  /** The clock runs only outside a fight. */
  beforeTime: renew,

  procedures: {
    fullDefense: {
      effort: "standard",
      offered: (view) => view.counter(FULL_DEFENSE) === 0,
      run(draft) {
        draft.setCounter(FULL_DEFENSE, 1);
        draft.note("fullDefense");
      },
    },
    declareSuccesses: {
      fields: [{ id: "amount", type: "number", min: 1, initial: 1 }],
      // An attack's card asks for these, so the sheet has no button for them.
      offered: () => false,
      run(draft, { amount }) {
        draft.bump(DECLARED, Math.min(Number(amount), draft.view.stats.defenseSuccesses ?? 0));
      },
    },
  },
};
