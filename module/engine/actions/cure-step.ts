/** A `cure` step: which conditions can be picked, and the `remove` that takes the picked one. */
import { canRecover } from "../commands/lower";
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

/** The entries that the cure works on, highest first. */
function curableEntries(tracker: Tracker, step: StepOf<"cure">): Entry[] {
  if (!isCovered(tracker, step)) return [];
  const wanted = step.categories ?? [];
  const isOfCategory = (entry: Entry): boolean => {
    const own = [...(tracker.definition.categories ?? []), ...(entry.categories ?? [])];
    return wanted.length === 0 || wanted.some((category) => own.includes(category));
  };
  return tracker.entries.filter((entry) => canRecover(entry) && isOfCategory(entry)).sort((a, b) => b.value - a.value);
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
  const entries = curableEntries(tracker, step);
  const entry = entries.length < tracker.entries.length ? entries[0]?.id : undefined;
  return { amount, choices, command: { type: "remove", condition: tracker.id, amount, entry } };
}
