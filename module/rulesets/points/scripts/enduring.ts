/** Enduring leaves points out of the value, until too many others pile on. */
import {
  capOf,
  COUNTER,
  type Definition,
  type Draft,
  pointsIn,
  highestPool,
  requireChoice,
  type Script,
  total,
  type Tracker,
  type View,
} from "../../../engine";
import { legendary } from "../traits";

const ENDURED = COUNTER.endured("");

function higherKey(view: View, { keys = [] }: Definition): number {
  return Math.max(0, ...keys.map((key) => view.baseTraits[key] ?? 0));
}

function limitOf(view: View, definition: Definition): number {
  return 2 * legendary(higherKey(view, definition));
}

/** The endured points come back, and count a second time. */
function giveWay(draft: Draft, { id, definition, entries, endured, threshold }: Tracker): void {
  const pool = highestPool(definition, entries) ?? [];
  const last = pool.at(-1);
  const taken = Math.min(endured, Math.max(0, capOf(definition, threshold) - total(pool)));
  draft.setCounter(COUNTER.endured(id), 0);
  if (last) draft.patch(last, { value: last.value + taken });
  draft.warn("enduranceBreaks", { condition: id, amount: endured });
  definition.overflow?.forEach((trait, index, { length }) => {
    draft.bump(COUNTER.traitDamage(trait), Math.ceil((endured - taken - index) / length));
  });
}

export const enduring: Script = {
  settle(draft) {
    const { view } = draft;
    for (const tracker of view.conditions.values()) {
      if (tracker.endured > 0 && tracker.value > 2 * higherKey(view, tracker.definition)) giveWay(draft, tracker);
    }
  },

  procedures: {
    endure: {
      inCombat: true,
      fields: [
        { id: "condition", type: "condition", required: true },
        { id: "amount", type: "number", initial: 1 },
      ],
      offered: (view) =>
        [...view.conditions.values()].some(({ definition, endured }) => limitOf(view, definition) > endured),
      run(draft, args) {
        const [condition, amount] = [String(args.condition), Number(args.amount)];
        const definition = draft.definition(condition);
        const endurable = [...draft.context.definitions.values()].flatMap(({ id, keys }) => (keys?.length ? id : []));
        requireChoice("condition", condition, endurable);
        const { state } = draft.context.options.veiled ? draft.view.open : draft.view;
        const points = pointsIn(
          definition,
          state.entries.filter((entry) => entry.condition === condition),
        );
        const counter = COUNTER.endured(condition);
        const limit = Math.min(limitOf(draft.view, definition), points);
        const taken = Math.max(0, Math.min(amount, limit - draft.counter(counter)));
        draft.bump(counter, taken);
        if (taken > 0) draft.note("endures", { condition, amount: taken });
        if (taken < amount) draft.warn("endureLimit", { condition, limit });
      },
    },
    stopEnduring: {
      offered: ({ state }) => Object.keys(state.counters).some((counter) => counter.startsWith(ENDURED)),
      run(draft) {
        for (const counter of Object.keys(draft.state.counters)) {
          if (counter.startsWith(ENDURED)) draft.setCounter(counter, 0);
        }
      },
    },
  },
};
