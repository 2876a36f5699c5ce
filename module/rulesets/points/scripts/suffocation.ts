/** Breath runs down, then each round takes a harder roll, and a failed one starts the count to death. */
import { type Draft, partOfPeriod, periodsIn, type Script, untilNextPeriod, type View } from "../../../engine";
import { ROUND } from "../units";
import { needsArePaused } from "./deprivation";

const condition = "suffocating";
const ROUNDS_PER_STAMINA = 5;
const ROUNDS_PER_ROUND_ABLAZE = 10;

/** Counts the rounds without air. */
const USED = "breathUsed";
/** Counts the rounds since breathing stopped, the present one among them. */
const STOPPED = "breathStopped";
/** Counts the seconds of a round of breathing that is not yet complete. */
const BREATHING = "breathing";

/** The rounds of air that are left. Below 0, its size is the DC. */
export function breathLeft(view: Pick<View, "trait" | "counter">): number {
  return ROUNDS_PER_STAMINA * view.trait("sta") - view.counter(USED);
}

function isCatchingBreath(view: View): boolean {
  return view.counter(USED) > 0 && !view.has(condition) && !needsArePaused(view);
}

function breathe(draft: Draft, rounds: number): void {
  draft.bump(USED, -ROUNDS_PER_STAMINA * rounds);
}

function slipAway(draft: Draft): void {
  draft.bump(STOPPED, 1);
  const fatalRound = draft.view.features.includes("undying") ? 4 : 3;
  if (draft.counter(STOPPED) < fatalRound) return draft.warn("dying", { condition });
  draft.insert({ condition: "dead", value: 1 });
}

export const suffocation: Script = {
  derive: (view) =>
    view.counter(STOPPED) > 0 && view.has(condition) ? [{ condition: "unconscious", reason: "noBreath" }] : [],

  lines({ view, facts }) {
    const value = breathLeft(view);
    if (value >= 0 || !facts.has("physical") || !view.has(condition)) return [];
    return [{ id: `condition:${condition}`, origin: "condition", source: condition, op: "add", value }];
  },

  before(draft, moment) {
    if (moment === "roundEnd" && isCatchingBreath(draft.view)) breathe(draft, 1);
  },

  nextDue(view) {
    return isCatchingBreath(view) ? untilNextPeriod(view.counter(BREATHING), ROUND) : undefined;
  },

  clock(draft, seconds, inCombat) {
    if (inCombat || !isCatchingBreath(draft.before)) return;
    const elapsed = draft.counter(BREATHING) + seconds;
    draft.setCounter(BREATHING, partOfPeriod(elapsed, ROUND));
    breathe(draft, periodsIn(elapsed, ROUND));
  },

  settle(draft) {
    if (draft.counter(USED) === 0 || draft.view.has(condition)) return draft.setCounter(BREATHING, 0);
    // The first breath ends the rising DC and the count to death.
    draft.setCounter(STOPPED, 0);
    draft.bump(USED, Math.min(0, breathLeft(draft.view)));
  },

  routines: {
    suffocate(draft) {
      if (draft.counter(STOPPED) > 0) return slipAway(draft);
      const isAblaze = draft.view.conditions.get(condition)?.holds.some(({ by }) => by === "burn");
      draft.bump(USED, isAblaze ? ROUNDS_PER_ROUND_ABLAZE : 1);
      const left = breathLeft(draft.view);
      if (left < 0) draft.ask({ kind: "gasp", condition, check: { traits: ["sta"], tn: -left } });
      else draft.note("breathLeft", { condition, amount: left });
    },
    gasp(draft, { verdict }) {
      if (verdict?.success) return;
      draft.setCounter(STOPPED, 1);
      draft.withdraw(({ kind }) => kind === "gasp");
      draft.warn("stopsBreathing", { condition });
    },
  },
};
