/** Exchanges, rests, and days without one. */
import { canRecover, type Draft, type Entry, exactSeconds, isImmune, LIMITS, type Script } from "../../engine";
import { secondsUntilRested, type SettingDefinition, type View } from "../../engine";
import { DAY, TIME } from "../shared/parts";
import { inflict, recoverable } from "../shared/steps";
import { blocker } from "./blocks";
import { heal } from "./tracks";

const EXCHANGE = 5 * TIME.round;

/** Counters of seconds. */
export const INTO_EXCHANGE = "intoExchange";
const UNRESTED = "unrested";

/** It is off at first, so that idle monsters are spared. */
export const NEEDS_SETTING: SettingDefinition = { id: "markersNeeds", initial: false };

function endingWithExchange({ state }: Pick<View, "state">): Entry[] {
  return state.entries.filter((entry) => entry.data?.exchange === true && canRecover(entry));
}

export const exchanges: Script = {
  nextDue(view) {
    return endingWithExchange(view).length > 0 ? EXCHANGE - view.counter(INTO_EXCHANGE) : undefined;
  },

  /** The clock runs only outside an encounter, and being out of one ends Shaken. */
  beforeTime(draft) {
    for (const entry of recoverable(draft, "shaken")) draft.drop(entry);
  },

  clock(draft, seconds, inCombat) {
    const ending = endingWithExchange(draft);
    const passed = exactSeconds(draft.counter(INTO_EXCHANGE) + seconds);
    // Outside a fight an exchange is only counted while something waits for its end.
    const isCounted = passed < EXCHANGE && (inCombat || ending.length > 0);
    draft.setCounter(INTO_EXCHANGE, isCounted ? passed : 0);
    if (passed >= EXCHANGE) for (const entry of ending) draft.drop(entry);
  },

  after(draft, moment) {
    if (moment === "combatEnd") draft.setCounter(INTO_EXCHANGE, 0);
  },
};

function hasNeeds(view: View): boolean {
  return view.settings[NEEDS_SETTING.id] === true;
}

/** Whether time brings the creature closer to exhaustion or, with the setting off, to the one reminder of it. */
function isTiring(view: View): boolean {
  if (secondsUntilRested(view) < Infinity) return false;
  if (!hasNeeds(view)) return view.counter(UNRESTED) <= DAY;
  return !view.has("exhausted") && !isImmune(view, { condition: "exhausted" });
}

function passDayWithoutRest(draft: Draft): void {
  if (hasNeeds(draft.view)) {
    draft.setCounter(UNRESTED, 0);
    inflict(draft, "exhausted");
    return;
  }
  // A count above a day records that the reminder has been given.
  draft.setCounter(UNRESTED, DAY + 1);
  if (!draft.view.has("exhausted")) draft.report({ type: "note", key: "dayWithoutRest", warning: true, only: "gm" });
}

export const rests: Script = {
  nextDue(view) {
    return isTiring(view) ? Math.max(0, DAY - view.counter(UNRESTED)) : undefined;
  },

  /** It takes more than a day, so a day that is just full may still end in a rest. */
  beforeTime(draft) {
    if (draft.counter(UNRESTED) >= DAY && isTiring(draft.view)) passDayWithoutRest(draft);
  },

  clock(draft, seconds, inCombat) {
    if (inCombat || !isTiring(draft.before)) return;
    draft.setCounter(UNRESTED, Math.min(DAY, exactSeconds(draft.counter(UNRESTED) + seconds)));
  },

  mayRest(draft) {
    const condition = blocker(draft.view, "rest");
    if (condition) draft.warn("cannotRest", { condition });
    return !condition;
  },

  rested(draft, { length }) {
    draft.setCounter(UNRESTED, 0);
    const tracks = length === "long" ? draft.ruleset.damageKinds : ["grit"];
    for (const track of tracks) heal(draft, LIMITS.amount, track);
  },

  routines: {
    restAndEat: (draft) => draft.run({ type: "rest", length: "short" }),
  },
};
