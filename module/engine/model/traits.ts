/** The names and values that a person may give a trait. */
import * as v from "valibot";
import type { Ruleset } from "./ruleset";
import { integer, LIMITS, parse } from "./schema";

/** A name that a person gives a trait becomes a key of the actor's data, and so holds no dots. */
export function isTraitName(name: string): boolean {
  return /^\p{L}[\p{L}\p{N} '-]{0,63}$/u.test(name);
}

/** A sub-skill is a trait of its own, whose id is its Skill's and its name: `crafts:Forging`. */
export function subSkillId(skill: string, name: string): string {
  return `${skill}:${name}`;
}

/** The Skill that a sub-skill belongs to. Any other trait stands for itself. */
export function parentTrait(trait: string): string {
  return trait.split(":", 1)[0] ?? trait;
}

/** A sub-skill's own name. It is blank for any other trait. */
export function subSkillName(trait: string): string {
  return trait.slice(parentTrait(trait).length + 1);
}

export function isSubSkill({ profile }: Ruleset, trait: string): boolean {
  return (profile?.subSkills.includes(parentTrait(trait)) ?? false) && isTraitName(subSkillName(trait));
}

/** The ids of a ruleset's primary traits, which most games call Attributes. */
export function attributesOf({ traits }: Ruleset): string[] {
  return traits.filter(({ primary }) => primary).map(({ id }) => id);
}

/** Each measure of each Attribute, as a formula names it after `@user.`: `legendary.str`. */
export function measurePaths(ruleset: Ruleset): string[] {
  const { traitMeasures = [] } = ruleset;
  return traitMeasures.flatMap((measure) => attributesOf(ruleset).map((id) => `${measure.id}.${id}`));
}

/** A GM may put a space or an apostrophe in a trait's name, and a formula cannot spell those. */
export function fitsInFormula(trait: string): boolean {
  return !/[ ']/.test(trait);
}

/** The least that a trait can be. One of the GM's own has the floor of the group that it joins. */
export function floorOf({ traits, customTraits }: Ruleset, trait: string): number {
  const parent = parentTrait(trait);
  const definition = traits.find(({ id }) => id === parent) ?? traits.find(({ group }) => group === customTraits);
  return definition?.floor ?? -LIMITS.amount;
}

export function requireTraitValue(ruleset: Ruleset, trait: string, value: unknown): void {
  parse(v.pipe(v.number(), v.minValue(floorOf(ruleset, trait)), integer), value, trait);
}
