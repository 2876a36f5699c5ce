/** How the clock heals lethal, aggravated and Attribute damage. */
import { COUNTER, partOfPeriod, periodsIn, type Script, untilNextPeriod, type View } from "../../../engine";
import { DAY } from "../units";
import { isTravelling } from "./deprivation";

interface Mending {
  /** The counter of the seconds that have gone toward the next point. */
  id: string;
  /** The seconds that one point takes. */
  every: number;
  /** Whether a counter holds this kind of damage. */
  heals(counter: string): boolean;
  needsRest?: boolean;
}

const TRAIT_DAMAGE = COUNTER.traitDamage("");

const MENDINGS: Mending[] = [
  { id: "mending:lethal", every: 2 * DAY, heals: (counter) => counter === "lethal" },
  { id: "mending:aggravated", every: 7 * DAY, heals: (counter) => counter === "aggravated" },
  { id: "mending:traits", every: DAY, heals: (counter) => counter.startsWith(TRAIT_DAMAGE), needsRest: true },
];

/** The counter with the most damage of one kind. */
function worstDamage({ state: { counters } }: Pick<View, "state">, { heals }: Mending): string | undefined {
  const damaged = Object.keys(counters).filter(heals);
  return damaged.toSorted((a, b) => (counters[b] ?? 0) - (counters[a] ?? 0))[0];
}

function underWay(view: View, inCombat: boolean): Mending[] {
  const isResting = !inCombat && !isTravelling(view);
  return MENDINGS.filter((each) => worstDamage(view, each) !== undefined && (isResting || !each.needsRest));
}

export const mending: Script = {
  nextDue(view) {
    return Math.min(...underWay(view, false).map(({ id, every }) => untilNextPeriod(view.counter(id), every)));
  },

  clock(draft, seconds, inCombat) {
    for (const each of underWay(draft.before, inCombat)) {
      const elapsed = draft.counter(each.id) + seconds;
      draft.setCounter(each.id, partOfPeriod(elapsed, each.every));
      for (let points = periodsIn(elapsed, each.every); points > 0; points -= 1) {
        const counter = worstDamage(draft, each);
        if (!counter) break;
        draft.bump(counter, -1);
      }
    }
  },

  settle(draft) {
    for (const each of MENDINGS) {
      if (draft.counter(each.id) > 0 && worstDamage(draft, each) === undefined) draft.setCounter(each.id, 0);
    }
  },
};
