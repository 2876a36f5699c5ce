/** Enduring leaves points out of a condition's value, until too many others pile on. */
import {
  capOf,
  conditionOfCounter,
  type Definition,
  type Draft,
  highestPool,
  type Numbers,
  pointsIn,
  requireChoice,
  type Script,
  spreadOverflow,
  total,
  type Tracker,
  type View,
} from "../../../engine";
import { legendary } from "../traits";

/** The counter of the points that a creature has chosen to endure. */
function counterOf(condition: string): string {
  return `endured:${condition}`;
}

function countersIn({ state }: Pick<View, "state">): string[] {
  return Object.keys(state.counters).filter((counter) => counter.startsWith(counterOf("")));
}

function higherKey({ keys = [] }: Definition, traits: Numbers): number {
  return Math.max(0, ...keys.map((key) => traits[key] ?? 0));
}

function limitOf(definition: Definition, traits: Numbers): number {
  return 2 * legendary(higherKey(definition, traits));
}

/** The points that are endured. When the limit falls below the number that was chosen, the excess counts again. */
export function enduredPoints(definition: Definition, counters: Numbers, keyTraits: Numbers): number {
  const chosen = counters[counterOf(definition.id)] ?? 0;
  return chosen === 0 ? 0 : Math.min(chosen, limitOf(definition, keyTraits));
}

function isTooMuch(view: View, condition: string): boolean {
  const tracker = view.conditions.get(condition);
  if (!tracker || tracker.suppressed === 0) return false;
  return tracker.value > 2 * higherKey(tracker.definition, view.keyTraits);
}

/** An effect that lowers an Attribute for a while does not break endurance by itself, but the next point does. */
function breaks({ before, view }: Draft, condition: string): boolean {
  if (!isTooMuch(view, condition)) return false;
  return !isTooMuch(before, condition) || view.value(condition) > before.value(condition);
}

/** The endured points come back, and count a second time. */
function giveWay(draft: Draft, { id, definition, entries, suppressed: endured, threshold }: Tracker): void {
  const pool = highestPool(definition, entries) ?? [];
  const newest = pool.at(-1);
  const taken = Math.min(endured, Math.max(0, capOf(definition, threshold) - total(pool)));
  draft.setCounter(counterOf(id), 0);
  if (newest) draft.patch(newest, { value: newest.value + taken });
  draft.warn("enduranceBreaks", { condition: id, amount: endured });
  spreadOverflow(draft, definition, endured - taken);
}

/** Brings each counter down to what is still endured, after points have gone or a limit has fallen. */
function trimCounters(draft: Draft): void {
  for (const counter of countersIn(draft)) {
    const condition = conditionOfCounter(counter);
    if (draft.context.definitions.has(condition)) draft.setCounter(counter, draft.view.suppressed(condition));
  }
}

function endure(draft: Draft, condition: string, amount: number): void {
  const definition = draft.definition(condition);
  const endurable = [...draft.context.definitions.values()].filter(({ keys }) => keys?.length).map(({ id }) => id);
  requireChoice("condition", condition, endurable);

  const { state } = draft.context.options.veiled ? draft.view.open : draft.view;
  const entries = state.entries.filter((entry) => entry.condition === condition);
  const limit = Math.min(limitOf(definition, draft.view.keyTraits), pointsIn(definition, entries));
  const taken = Math.max(0, Math.min(amount, limit - draft.counter(counterOf(condition))));
  draft.bump(counterOf(condition), taken);
  if (taken > 0) draft.note("endures", { condition, amount: taken });
  if (taken < amount) draft.warn("endureLimit", { condition, limit });
}

function canEndureMore({ conditions, keyTraits }: View): boolean {
  return [...conditions.values()].some(({ definition, suppressed }) => limitOf(definition, keyTraits) > suppressed);
}

export const enduring: Script = {
  settle(draft) {
    for (const counter of countersIn(draft)) {
      const tracker = draft.view.conditions.get(conditionOfCounter(counter));
      if (tracker && breaks(draft, tracker.id)) giveWay(draft, tracker);
    }
    trimCounters(draft);
  },

  procedures: {
    endure: {
      effort: "act",
      fights: ({ keys }) => Boolean(keys?.length),
      inCombat: true,
      fields: [
        { id: "condition", type: "condition", required: true },
        { id: "amount", type: "number", initial: 1 },
      ],
      offered: canEndureMore,
      run: (draft, { condition, amount }) => endure(draft, String(condition), Number(amount)),
    },
    stopEnduring: {
      offered: (view) => countersIn(view).length > 0,
      run(draft) {
        for (const counter of countersIn(draft)) draft.setCounter(counter, 0);
      },
    },
  },
};
