/** What follows a hit: the damage save, then the Trauma save, whose Failures name the rung. */
import { dealHarm, type Draft, type Prompt, type Script } from "../../engine";
import { inflict, revise } from "../shared/steps";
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

/**
 * Wounds are recorded at once, but only those from before a hit count against its Trauma save, however late that is
 * rolled. A prompt of format 1 does not say how many there were, and keeps its lines.
 */
function offsetFreshWounds({ view }: Draft, { check, data }: Prompt): Partial<Prompt> {
  if (typeof data?.earlierWounds !== "number") return {};
  const fresh = view.value(`${String(data.domain)}-wound`) - data.earlierWounds;
  const { extra: _, ...plain } = check ?? {};
  return { check: fresh > 0 ? { ...plain, extra: [{ id: "freshWounds", value: fresh }] } : plain };
}

export const hit: Script = {
  settle(draft) {
    revise(draft, "traumaSave", (prompt) => offsetFreshWounds(draft, prompt));
  },
  routines: {
    damageSave(draft, { prompt, verdict }) {
      const failures = failuresOf(verdict);
      if (failures === 0) return draft.note("unharmed");
      const domain = String(prompt?.data?.domain);
      const wound = `${domain}-wound`;
      const earlierWounds = draft.view.value(wound);
      inflict(draft, wound, failures - 1);
      const check = { name: `${domain}-trauma`, tags: ["save"], tn: BASE_TN };
      draft.ask({ kind: "traumaSave", check, data: { domain, earlierWounds } });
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
