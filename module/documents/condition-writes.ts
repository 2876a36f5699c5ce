/** Decides which writes to a `condition` item are let in. */
import { type ConditionData, conditionOf, homebrewItems } from "../data/condition-item";
import { isCheckedWrite, itemData, problemsAmong, takenIds } from "../data/homebrew-item";
import { OrdealError } from "../engine";
import { freeId, type Homebrew, keyOf, type Problem, renamed } from "../formats/homebrew";
import { notify } from "../text/notify";
import { problemText } from "../text/problems";

/** The definitions that have passed so far in one write of several items. The write is known by its options object. */
const batches = new WeakMap<object, Map<Item, Homebrew>>();

/** The world's other homebrew, as it will be once the items that have passed so far are written. */
function otherHomebrew({ isInWorld, parent }: ConditionData, options: object): Homebrew[] {
  if (!isInWorld) return [];
  const byItem = new Map([...homebrewItems(), ...(batches.get(options) ?? [])]);
  byItem.delete(parent);
  return [...byItem.values()];
}

function isSameProblem(first: Problem, second: Problem): boolean {
  return first.code === second.code && first.data.field === second.data.field && first.data.value === second.data.value;
}

function blocksWrite(problem: Problem, known: readonly Problem[]): boolean {
  // Conditions that name each other arrive one by one, and the engine passes over one that is missing.
  if (problem.code === "homebrewNoCondition") return false;
  return !known.some((old) => isSameProblem(old, problem));
}

/** Tells the user why, if the write is refused. The `known` problems were there before it. */
function admits(
  before: ConditionData,
  after: ConditionData | undefined,
  options: object,
  known: readonly Problem[],
): boolean {
  if (!after || isCheckedWrite(options)) return true;
  if (!before.definition && !after.definition) return true;

  const refusal =
    before.isInWorld && !game.user.isGM
      ? new OrdealError("gmOnly")
      : problemsAmong(after, otherHomebrew(before, options)).find((problem) => blocksWrite(problem, known));
  if (refusal) {
    notify("error", problemText(refusal));
    return false;
  }
  if (after.homebrew) {
    const passed = batches.get(options) ?? new Map<Item, Homebrew>();
    passed.set(before.parent, after.homebrew);
    batches.set(options, passed);
  }
  return true;
}

/** A new item whose id is taken, such as a duplicate, is given an id of its own. */
export function admitsNew(data: ConditionData, options: object): boolean {
  const { parent: item, homebrew } = data;
  const others = otherHomebrew(data, options);
  if (homebrew && others.some((other) => keyOf(other) === keyOf(homebrew))) {
    const id = freeId(homebrew.id, takenIds(homebrew.ruleset, others));
    item.updateSource(itemData(renamed(homebrew, id)));
  }
  return admits(data, conditionOf(item), options, []);
}

/** A fault that is there already must not keep the item from being sorted, shared or mended. */
export function admitsChange(data: ConditionData, changes: object, options: object): boolean {
  const after = data.parent.clone(changes, { keepId: true });
  const known = problemsAmong(data, otherHomebrew(data, options));
  return admits(data, conditionOf(after), options, known);
}
