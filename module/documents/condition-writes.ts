/** Which writes to a `condition` item are let in. */
import { type ConditionData, conditionOf, homebrewItems } from "../data/condition-item";
import { itemData, problemsAmong, takenIds } from "../data/homebrew-item";
import { OrdealError } from "../engine";
import { freeId, type Homebrew, keyOf, type Problem, renamed } from "../formats/homebrew";
import { notify } from "../text/notify";
import { problemText } from "../text/problems";

/** The definitions that have passed so far in one write of several items, by that write's options. */
const batches = new WeakMap<object, Map<Item, Homebrew>>();

function othersThan({ isInWorld, parent }: ConditionData, options: object): Homebrew[] {
  if (!isInWorld) return [];
  const all = new Map([...homebrewItems(), ...(batches.get(options) ?? [])]);
  all.delete(parent);
  return [...all.values()];
}

function admits(
  before: ConditionData,
  after: ConditionData | undefined,
  options: object,
  known: readonly Problem[],
): boolean {
  if (!after || !(before.definition || after.definition) || "ordealChecked" in options) return true;
  // Conditions that name each other arrive one by one, and the engine passes over one that is missing.
  const isNew = ({ code, data }: Problem): boolean =>
    code !== "homebrewNoCondition" &&
    !known.some((old) => old.code === code && old.data.field === data.field && old.data.value === data.value);
  const isForbidden = before.isInWorld && !game.user.isGM;
  const refusal = isForbidden
    ? new OrdealError("gmOnly")
    : problemsAmong(after, othersThan(before, options)).find(isNew);
  if (refusal) notify("error", problemText(refusal));
  else if (after.homebrew) batches.set(options, new Map(batches.get(options)).set(before.parent, after.homebrew));
  return !refusal;
}

/** A copy of an item takes an id of its own. */
export function admitsNew(data: ConditionData, options: object): boolean {
  const [{ parent: item, homebrew }, others] = [data, othersThan(data, options)];
  if (homebrew && others.some((other) => keyOf(other) === keyOf(homebrew))) {
    const id = freeId(homebrew.id, takenIds(homebrew.ruleset, others));
    item.updateSource(itemData(renamed(homebrew, id)));
  }
  return admits(data, conditionOf(item), options, []);
}

/** A fault that is there already must not keep the item from being sorted, shared or mended. */
export function admitsChange(data: ConditionData, changes: object, options: object): boolean {
  const after = data.parent.clone(changes, { keepId: true });
  return admits(data, conditionOf(after), options, problemsAmong(data, othersThan(data, options)));
}
