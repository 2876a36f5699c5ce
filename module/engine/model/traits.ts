/** The values that a person may give a trait. */
import * as v from "valibot";
import type { Ruleset } from "./ruleset";
import { integer, LIMITS, parse } from "./schema";

/** A trait of the GM's own has the floor of the group that it joins. */
function floorOf({ traits, customTraits }: Ruleset, trait: string): number {
  const definition = traits.find(({ id }) => id === trait) ?? traits.find(({ group }) => group === customTraits);
  return definition?.floor ?? -LIMITS.amount;
}

export function requireTraitValue(ruleset: Ruleset, trait: string, value: unknown): void {
  parse(v.pipe(v.number(), v.minValue(floorOf(ruleset, trait)), integer), value, trait);
}
