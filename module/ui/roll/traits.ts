/** The choice of any Attribute with any other trait. */
import { attributesOf, type CheckRequest, parentTrait, type TraitDefinition, type View } from "../../engine";
import { term } from "../../text/terms";
import {
  type Choice,
  type ChoiceGroup,
  choiceGroups,
  choicesOf,
  chosen,
  grouped,
  type MarkedChoice,
} from "../forms/choices";

export interface TraitsContext {
  attributes: MarkedChoice[];
  /** The traits that can join the Attribute. */
  groups: ChoiceGroup[];
}

/** A trait is left out if it cannot be rolled, or if it stands for a named check. */
function joinsPools({ roll }: TraitDefinition): boolean {
  return roll !== false && roll?.name === undefined;
}

/** Skills come first, each followed by its sub-skills; then the GM's own traits, and the Attributes. */
function partnerChoices({ ruleset, traits }: View): Choice[] {
  const ids = Object.keys(traits);
  const choicesFor = (definitions: TraitDefinition[]): Choice[] =>
    definitions.filter(joinsPools).flatMap(({ id, group }) => {
      const family = ids.filter((each) => parentTrait(each) === id).toSorted();
      return grouped(term(ruleset.id, "group", group), choicesOf(ruleset.id, "trait", family));
    });
  const custom = ids.filter((id) => !ruleset.traits.some((trait) => trait.id === parentTrait(id)));
  return [
    ...choicesFor(ruleset.traits.filter(({ primary }) => !primary)),
    ...choicesOf(ruleset.id, "trait", custom),
    ...choicesFor(ruleset.traits.filter(({ primary }) => primary)),
  ];
}

/** A pool of one trait can always take a second. A pair can be changed only if nothing fixes it. */
export function offersTraits({ name, traits = [] }: CheckRequest, areFree = false): boolean {
  return name === undefined && (traits.length === 1 || (areFree && traits.length === 2));
}

/** Splits a pool into the trait that has a button and the one in the list. */
function pairOf({ ruleset }: View, traits: readonly string[]): [first: string, second?: string] {
  const attributes = attributesOf(ruleset);
  const first = traits.find((id) => attributes.includes(id)) ?? traits[0] ?? "";
  return [first, traits.find((id) => id !== first)];
}

export function traitsContext(view: View, traits: readonly string[]): TraitsContext {
  const { ruleset } = view;
  const [first, second] = pairOf(view, traits);
  const attributes = ruleset.traits.filter((trait) => trait.primary && joinsPools(trait)).map(({ id }) => id);
  const buttons = choicesOf(ruleset.id, "trait", [...new Set([...attributes, first])]);
  const partners = partnerChoices(view).filter(({ id }) => id !== first);
  return { attributes: chosen(buttons, first), groups: choiceGroups(partners, second) };
}
