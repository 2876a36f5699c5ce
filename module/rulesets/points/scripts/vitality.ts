/** What an empty Health track means, and how rest and the clock fill it again. */
import { COUNTER, type Draft, fire, type Script } from "../../../engine";
import { unsealedBoxCount } from "../health";
import { SPENT_WILLPOWER } from "../stats";
import { DAY, NIGHT, SHORT_REST } from "../units";
import { isTravelling } from "./deprivation";

const TRAIT_DAMAGE = COUNTER.traitDamage("");

/** What heals by the clock: the counters that hold it, and the seconds that one point takes. */
const MENDING = [
  { id: "mending:lethal", every: 2 * DAY, holds: (counter: string) => counter === "lethal" },
  { id: "mending:aggravated", every: 7 * DAY, holds: (counter: string) => counter === "aggravated" },
  { id: "mending:traits", every: DAY, holds: (counter: string) => counter.startsWith(TRAIT_DAMAGE), needsRest: true },
];

function worst(draft: Draft, holds: (counter: string) => boolean): string | undefined {
  return Object.keys(draft.state.counters)
    .filter(holds)
    .sort((a, b) => draft.counter(b) - draft.counter(a))[0];
}

export const vitality: Script = {
  derive(view) {
    const derived = view.stats.health === 0 ? [{ condition: "unconscious", reason: "noHealth" }] : [];
    // A seal never kills, so death reads Stamina and the track as they are without one.
    const aggravated = view.counter("aggravated");
    const isAllAggravated = aggravated > 0 && aggravated >= unsealedBoxCount(view);
    if ((view.baseTraits.sta ?? 0) <= 0) derived.push({ condition: "dead", reason: "noStamina" });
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

  clock(draft, seconds, inCombat) {
    for (const { id, every, holds, needsRest } of MENDING) {
      if (!worst(draft, holds) || (needsRest && (inCombat || isTravelling(draft.view)))) continue;
      const elapsed = draft.counter(id) + seconds;
      draft.setCounter(id, elapsed % every);
      for (let points = Math.floor(elapsed / every); points > 0; points -= 1) {
        const counter = worst(draft, holds);
        if (!counter) break;
        draft.bump(counter, -1);
      }
    }
  },

  settle(draft) {
    for (const { id, holds } of MENDING) if (draft.counter(id) > 0 && !worst(draft, holds)) draft.setCounter(id, 0);
  },
};
