/** What the roller may tick: Specialties by name, and the ruleset's circumstances. */
import { creatureOf } from "../../data/creature";
import { SPECIALTY } from "../../data/specialties";
import { type Check, diceOf } from "../../engine";
import { type Choices, chosenCheck, type RequestBuilder } from "../../flows/roll-plan";
import { choicesOf, chosen, type MarkedChoice, ownWords } from "../forms/choices";

export interface CircumstancesContext {
  specialties: MarkedChoice[];
  /** Those that would make a difference to this roll. */
  tags: MarkedChoice[];
  /** The others, which fold away. */
  moreTags: MarkedChoice[];
}

/** The names of the roller's Specialties that serve a check. */
export function specialtyNames(roller: Actor, { base }: Check): string[] {
  const specialties = creatureOf(roller).specialtiesFor(base.map(({ source }) => source));
  return [...new Set(specialties.map(({ name }) => name))];
}

export function circumstancesContext(build: RequestBuilder, choices: Choices): CircumstancesContext {
  /** All that this user could see of the roll with these tags, as text that can be compared. */
  const rollWith = (tags: string[]): string => {
    const { view, check } = chosenCheck(build, { ...choices, tags, off: [], situation: 0, specialty: undefined });
    return JSON.stringify([
      diceOf(view, check).formula(check, view.settings),
      check.modifiers.filter(({ secret }) => !secret),
      check.reminders.filter(({ condition }) => view.open.has(condition)),
    ]);
  };
  const { view, check } = chosenCheck(build, { ...choices, tags: [] });
  const untagged = rollWith([]);
  const names = specialtyNames(choices.roller, check);
  const open = view.ruleset.tags?.filter(({ id }) => !check.facts.includes(id));
  const tags = choicesOf(view.ruleset.id, "tag", open).map((tag) => {
    const isByName = tag.id === SPECIALTY && choices.specialty !== undefined;
    return { ...tag, isChosen: choices.tags.includes(tag.id) && !isByName };
  });
  // Where Specialties are offered by name, the nameless one folds away.
  const mattering = tags.filter(({ id }) => (id !== SPECIALTY || names.length === 0) && rollWith([id]) !== untagged);
  return {
    specialties: chosen(ownWords(names), choices.specialty),
    tags: mattering,
    moreTags: tags.filter((tag) => !mattering.includes(tag)),
  };
}
