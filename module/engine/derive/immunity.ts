/** What an immunity keeps out: conditions that are gained, conditions that others imply, and types of modifier. */
import type { Gain } from "../model/command";
import { definitionOf } from "../model/context";
import type { Definition } from "../model/definition";
import type { State } from "../model/state";
import { type Bearer, match } from "./facts";
import type { Line, LinesByKey } from "./lines";

/** A view, or one that is still being worked out. */
export type Creature = Bearer & { readonly state: State };

export type Effect = Pick<Gain, "condition" | "categories" | "route" | "data">;

function immunitiesOfFeatures({ context }: Bearer, features: readonly string[]): string[] {
  if (features.length === 0) return [];
  const own = context.ruleset.features?.filter(({ id }) => features.includes(id)) ?? [];
  return own.flatMap(({ immunities = [] }) => immunities);
}

/** What the creature is immune to by nature. */
export function innateImmunities(creature: Creature): string[] {
  return [...creature.state.immunities, ...immunitiesOfFeatures(creature, creature.state.features)];
}

/** What the creature is immune to for as long as one of its conditions lasts. */
export function grantedImmunities(creature: Bearer): string[] {
  const immunities: string[] = [];
  for (const tracker of creature.conditions.values()) {
    for (const grant of tracker.definition.grants ?? []) {
      if (!match(creature, tracker, grant)) continue;
      immunities.push(...(grant.immunities ?? []), ...immunitiesOfFeatures(creature, grant.features ?? []));
    }
  }
  return immunities;
}

function covers(immunities: readonly string[], { id, categories = [] }: Definition): boolean {
  return immunities.includes(id) || categories.some((category) => immunities.includes(category));
}

/**
 * Immunity to the condition, to what the condition is by nature or to the route keeps it out. Against a source of
 * several categories, such as a magical poison, only immunity to all of them does.
 */
export function isImmune(creature: Creature, effect: Effect): boolean {
  const { condition, categories = [], route } = effect;
  const waived = creature.context.ruleset.scripts.flatMap((script) => script.waives?.(effect, creature.state) ?? []);
  const all = [...innateImmunities(creature), ...grantedImmunities(creature)];
  const immunities = all.filter((id) => !waived.includes(id));

  if (covers(immunities, definitionOf(creature.context, condition))) return true;
  if (route !== undefined && immunities.includes(route)) return true;
  return categories.length > 0 && categories.every((category) => immunities.includes(category));
}

/** The immunities of a creature at one moment, read once so that many implications can be tried against them. */
export interface Immunities {
  innate: readonly string[];
  granted: readonly string[];
}

export function immunitiesOf(creature: Creature): Immunities {
  return { innate: innateImmunities(creature), granted: grantedImmunities(creature) };
}

/**
 * Whether a creature is immune to a condition that follows from a `parent`, or from its numbers. A passing immunity
 * does not undo what was there first: one that covers the parent too leaves the parent's consequences alone.
 */
export function isImmuneToImplied({ innate, granted }: Immunities, implied: Definition, parent?: Definition): boolean {
  if (covers(innate, implied)) return true;
  return covers(granted, implied) && !(parent && covers(granted, parent));
}

/** Leaves out, for each key, the modifiers that `withoutImmune` does. */
export function withoutImmuneByKey(creature: Creature, aimed: LinesByKey): LinesByKey {
  const kept: LinesByKey = new Map();
  for (const [key, lines] of aimed) kept.set(key, [...withoutImmune(creature, lines)]);
  return kept;
}

/** Leaves out the modifiers whose type belongs to a category that the creature is immune to. */
export function withoutImmune(creature: Creature, lines: readonly Line[]): readonly Line[] {
  const categories = creature.context.ruleset.typeCategories ?? {};
  const categoryOf = ({ type = "" }: Line): string | undefined =>
    Object.hasOwn(categories, type) ? categories[type] : undefined;
  if (!lines.some(categoryOf)) return lines;

  const immunities = [...innateImmunities(creature), ...grantedImmunities(creature)];
  return lines.filter((line) => !immunities.includes(categoryOf(line) ?? ""));
}
