/** What follows a hit: the damage save, then the Trauma save, whose Failures name the rung. */
import { dealHarm, type Draft, type Script } from "../../engine";
import { inflict } from "../shared/steps";
import { BASE_TN, failuresOf } from "./dice";
import { lower, RUNGS } from "./trauma";

/** Nobody is hurt until the save has failed. */
export function damage(draft: Draft, amount: number, domain: string): boolean {
  const check = { name: `${domain}-damage-save`, tags: ["save"], tn: BASE_TN + amount };
  draft.ask({ kind: "damageSave", check, data: { domain } });
  return false;
}

export function heal(draft: Draft, amount: number, domain: string): void {
  lower(draft, `${domain}-wound`, amount);
}

export const hit: Script = {
  routines: {
    damageSave(draft, { prompt, verdict }) {
      const failures = failuresOf(verdict);
      if (failures === 0) return draft.note("unharmed");
      const domain = String(prompt?.data?.domain);
      const wound = `${domain}-wound`;
      const earlier = draft.view.value(wound);
      inflict(draft, wound, failures - 1);
      // The wounds are recorded at once, but do not count against the Trauma save of the hit that dealt them.
      const fresh = draft.view.value(wound) - earlier;
      const extra = fresh > 0 ? [{ id: "freshWounds", value: fresh }] : undefined;
      const check = { name: `${domain}-trauma`, tags: ["save"], tn: BASE_TN, extra };
      draft.ask({ kind: "traumaSave", check, data: { domain } });
      dealHarm(draft, () => true);
    },
    traumaSave(draft, { prompt, verdict }) {
      const ladder = `${String(prompt?.data?.domain)}-trauma`;
      const rung = Math.min(RUNGS.length, failuresOf(verdict));
      if (rung > draft.view.value(ladder)) inflict(draft, ladder, rung);
      else draft.note("noWorse");
    },
  },
};
