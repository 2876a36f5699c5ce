/** The bookkeeping of a round: attacks received, parrying, and states that are entered on purpose. */
import { type Draft, isImmune, type Procedure, type Script } from "../../../engine";
import { ATTACKS, PARRY_SKILLS, parrying } from "../defense";
import { ROUND } from "../units";

function stopParrying(draft: Draft): void {
  for (const skill of PARRY_SKILLS) draft.setCounter(parrying(skill), 0);
}

function standDown(draft: Draft): void {
  draft.setCounter(ATTACKS, 0);
  stopParrying(draft);
}

function onPurpose(condition: string): Omit<Procedure, "fields"> {
  return {
    inCombat: true,
    effort: "act",
    offered: (view) => !view.has(condition) && !isImmune(view, { condition }),
    run: (draft) => draft.run({ type: "add", condition, data: { voluntary: true } }),
  };
}

export const fighting: Script = {
  before(draft, moment) {
    if (moment === "attacked") draft.bump(ATTACKS, 1);
    else if (moment === "roundEnd") draft.setCounter(ATTACKS, 0);
    else if (moment === "turnStart") stopParrying(draft);
    else if (moment !== "damaged" && moment !== "turnEnd") standDown(draft);
  },

  clock(draft, seconds, inCombat) {
    if (!inCombat && seconds >= ROUND) standDown(draft);
  },

  /** Being caught out by another creature lasts for one attack, or to the end of that creature's turn. */
  admit(_, gain) {
    if (gain.condition !== "flat-footed" || gain.duration || gain.lasting) return gain;
    if (gain.data?.oneAttack) return { ...gain, duration: { until: "attacked" } };
    return gain.against ? { ...gain, duration: { until: "turnEnd", of: gain.against } } : gain;
  },

  procedures: {
    parry: {
      inCombat: true,
      fields: [{ id: "skill", type: "choice", choices: PARRY_SKILLS }],
      effort: "parry",
      offered: (view) => PARRY_SKILLS.some((skill) => view.trait(skill) > 0),
      run(draft, { skill }) {
        const best = PARRY_SKILLS.reduce((a, b) => (draft.view.trait(b) > draft.view.trait(a) ? b : a));
        const trait = String(skill ?? best);
        stopParrying(draft);
        draft.setCounter(parrying(trait), 1);
        draft.note("parries", { trait });
      },
    },
    holdBreath: onPurpose("suffocating"),
    closeEyes: onPurpose("blinded"),
  },
};
