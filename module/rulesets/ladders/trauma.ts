/** Each domain's ladder of seven rungs, its levels of wound and fatigue, and the way back down. */
import { type Definition, type Draft, lowerHighest, type Script, type TrackDefinition } from "../../engine";
import { blocks, EACH_POINT, group, implies, join, onRoll, recovers, remind, scale, when } from "../shared/clauses";
import { recoverable } from "../shared/steps";
import { NO_ACTIONS } from "./conditions";
import { BASE_TN } from "./dice";
import { type Domain, DOMAINS } from "./glossary";

export const RUNGS = ["dazed", "staggered", "stunned", "incapacitated", "unconscious", "dying", "dead"];

const rung = (id: string): number => RUNGS.indexOf(id) + 1;

const ICONS = {
  physical: { trauma: "pummeled", wound: "ragged-wound", fatigue: "weight-crush" },
  mental: { trauma: "psychic-waves", wound: "broken-skull", fatigue: "brain-freeze" },
  spiritual: { trauma: "spectre", wound: "shattered-heart", fatigue: "candle-light" },
};

export function conditionsOf(domain: Domain): Definition[] {
  const define = group(domain);
  const icons = ICONS[domain];
  const mend = { check: { name: `${domain}-healing`, tn: BASE_TN }, removes: "successes" } as const;
  const levels = join({ counting: "sum" }, onRoll({ ...EACH_POINT, any: [`${domain}-trauma`, `${domain}-healing`] }));
  return [
    define(
      `${domain}-trauma`,
      icons.trauma,
      { counting: "highest" },
      scale(RUNGS),
      implies("defenseless", { from: "incapacitated" }),
      implies("unaware", { from: "unconscious" }),
      domain === "physical" ? implies("dead", { from: "dead" }) : {},
      blocks("reaction"),
      when({ from: "staggered" }, blocks("freeMove")),
      when({ from: "incapacitated" }, NO_ACTIONS),
      // A longer pause includes the shorter ones.
      recovers({ ...mend, on: ["turnStart", "shortRest", "longRest"], below: "incapacitated" }),
      recovers({ ...mend, on: ["shortRest", "longRest"], from: "incapacitated", below: "unconscious" }),
      recovers({ ...mend, on: ["longRest"], from: "unconscious", below: "dead", routine: "comeRound" }),
      remind("gain", "fallsProne", { from: "incapacitated" }),
      remind("sheet", "noRecovery", { from: "dead" }),
      domain === "mental" ? remind("gain", "bodyLingers", { from: "dead" }) : {},
    ),
    define(`${domain}-wound`, icons.wound, levels, recovers({ ...mend, on: ["longRest"], routine: "mendWounds" })),
    define(
      `${domain}-fatigue`,
      icons.fatigue,
      levels,
      recovers({ ...mend, on: ["shortRest"] }),
      // After a long rest, the check for wounds is the check for fatigue too.
      recovers({ ...mend, on: ["longRest"], none: [`has:${domain}-wound`] }),
    ),
  ];
}

export function lower(draft: Draft, condition: string, amount: number): void {
  lowerHighest(draft, condition, recoverable(draft, condition), amount);
}

/** The rungs of one stage recover at the same moment. */
function stageOf(value: number): number {
  return ["incapacitated", "unconscious", "dead"].filter((id) => value >= rung(id)).length;
}

export const trauma: Script = {
  // A check that one stage allowed says nothing about another.
  settle(draft) {
    for (const domain of DOMAINS) {
      const ladder = `${domain}-trauma`;
      if (stageOf(draft.before.value(ladder)) === stageOf(draft.view.value(ladder))) continue;
      draft.withdraw(({ condition, kind }) => condition === ladder && kind !== "save");
    }
  },
  routines: {
    // Dying recovers exactly as Unconscious does, so its first Success is worth two rungs.
    comeRound(draft, { condition = "", value, verdict }) {
      if (verdict?.success) lower(draft, condition, verdict.successes + Math.max(0, value - rung("unconscious")));
    },
    mendWounds(draft, { condition, verdict }) {
      const domain = DOMAINS.find((each) => condition === `${each}-wound`);
      for (const kind of ["wound", "fatigue"]) lower(draft, `${domain}-${kind}`, verdict?.successes ?? 0);
    },
  },
};

const BARS = { physical: "health", mental: "willpower", spiritual: undefined } as const;

/** The rungs that are left above death. */
export const TRACKS: TrackDefinition[] = DOMAINS.map((domain) => ({
  id: domain,
  value: `${domain}Rungs`,
  max: "rungs",
  bar: BARS[domain],
  set: (draft, left) => draft.run({ type: "set", condition: `${domain}-trauma`, value: RUNGS.length - left }),
}));
