/** What a formula can read of one creature: the part of a name that follows `@user.` or `@target.`. */
import type { Numbers } from "../model/state";
import type { View } from "./view";

type Creature = Omit<View, "stats" | "sheet">;

/** Where a stat has the id of a trait, the stat is the whole value, of which the trait is one part. */
function readNumber({ traits, ruleset }: Creature, stats: Numbers, id: string): number | undefined {
  if (Object.hasOwn(stats, id)) return stats[id];
  if (Object.hasOwn(traits, id)) return traits[id];
  const isOptional = Object.values(ruleset.optionalStats ?? {}).some((ids) => ids.includes(id));
  return isOptional ? 0 : undefined;
}

function readOfFamily(creature: Creature, family: string, id: string): number | undefined {
  const { ruleset, context, traits, features } = creature;
  const definition = context.definitions.get(id);
  if (family === "points") return definition && creature.value(id);
  if (family === "threshold") return definition && creature.threshold(definition);
  if (family === "is") {
    const isKnown = ruleset.features?.some((feature) => feature.id === id);
    return isKnown ? Number(features.includes(id)) : undefined;
  }
  const measure = ruleset.traitMeasures?.find((each) => each.id === family);
  return Object.hasOwn(traits, id) ? measure?.of(creature.trait(id)) : undefined;
}

/** The value of a name such as `res` or `points.freeze`, or `undefined` if the creature has no such thing. */
export function readCreature(creature: Creature, stats: Numbers, name: string): number | undefined {
  const [first = "", second, ...more] = name.split(".");
  if (more.length > 0) return undefined;
  return second === undefined ? readNumber(creature, stats, first) : readOfFamily(creature, first, second);
}
