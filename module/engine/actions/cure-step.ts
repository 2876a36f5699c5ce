/** A `cure` step: which conditions can be picked, and the `remove` that takes the picked one. */
import { curableAmong } from "../commands/lower";
import type { Tracker } from "../derive/tracker";
import type { Entry } from "../model/state";
import type { StepOf } from "./step-schema";
import { amountOfStep, type PlannedStep, type StepContext } from "./steps";

export interface CureChoice {
  condition: string;
  value: number;
  /** Players do not know that the creature has it. */
  isSecret: boolean;
}

/** A cure that counts points works only on what is counted, unless it names the condition. */
function isCovered({ id, definition }: Tracker, { conditions, amount }: StepOf<"cure">): boolean {
  if (conditions?.length) return conditions.includes(id);
  return !definition.final && (amount === undefined || definition.counting !== "state");
}

/** The categories of which an entry needs one. It needs none if its condition is of the cure's kind already. */
function categoriesNeeded({ definition }: Tracker, { categories = [] }: StepOf<"cure">): string[] {
  return categories.some((category) => definition.categories?.includes(category)) ? [] : categories;
}

function curableEntries(tracker: Tracker, step: StepOf<"cure">): Entry[] {
  return isCovered(tracker, step) ? curableAmong(tracker.entries, categoriesNeeded(tracker, step)) : [];
}

/** With one condition to choose from there is nothing to ask, unless it is a secret. */
export function planCure(context: StepContext, step: StepOf<"cure">): PlannedStep {
  const { view, answers, place } = context;
  const amount = step.amount === undefined ? undefined : amountOfStep(context, step.amount);
  const curable = [...view.conditions.values()].filter((tracker) => curableEntries(tracker, step).length > 0);
  const choices = curable.map(({ id, value }) => ({ condition: id, value, isSecret: !view.open.has(id) }));
  const open = choices.filter(({ isSecret }) => !isSecret);
  const picked = answers.picked?.[place] ?? (open.length === 1 ? open[0]?.condition : undefined);
  const tracker = curable.find(({ id }) => id === picked);
  if (!tracker || amount === 0) return { amount, choices };

  // Where some of the condition is beyond this cure, it takes only the worst of the entries that it works on.
  // It cannot name that entry, since one that an earlier step adds gets its id only when the action is applied.
  const isPartial = curableEntries(tracker, step).length < tracker.entries.length;
  const worstOf = isPartial ? categoriesNeeded(tracker, step) : undefined;
  return { amount, choices, command: { type: "remove", condition: tracker.id, amount, worstOf } };
}
