import type { Gain } from "../model/command";
import { definitionOf } from "../model/context";
import type { View } from "./view";

/**
 * Immunity to the condition, to what the condition is by nature or to the route keeps it out. Against a source of
 * several categories, such as a magical poison, only immunity to all of them does.
 */
export function isImmune(view: View, gain: Pick<Gain, "condition" | "categories" | "route">): boolean {
  const { condition, categories = [], route } = gain;
  const immunities = new Set([
    ...view.innateImmunities(),
    ...view.clauses("grants").flatMap(({ clause }) => clause.immunities ?? []),
    ...(view.ruleset.features ?? []).flatMap(({ id, immunities: own = [] }) => (view.features.includes(id) ? own : [])),
  ]);
  const nature = definitionOf(view.context, condition).categories ?? [];
  return (
    [condition, ...nature, route ?? condition].some((id) => immunities.has(id)) ||
    (categories.length > 0 && categories.every((id) => immunities.has(id)))
  );
}
