/** What a creature is: its features, immunities, own protections and printed figures. Each is a list of chips. */
import { creatureOf } from "../../data/creature";
import { attributesOf, checkView, type Numbers, type View } from "../../engine";
import { type Choice, choicesOf, conditionChoices } from "../forms/choices";
import type { Picker } from "./picker";
import { editList, listPicker } from "./shared";
import { figureName } from "./words";

interface Chip {
  id: string;
  /** It follows from a feature, and cannot be removed by itself. */
  isFixed?: boolean;
  /** It is stored as `{ id, value }`. */
  isPair?: boolean;
  takesNumber?: boolean;
  value?: number;
}

export interface NatureContext {
  features: Chip[];
  immunities: Chip[];
  resistances: Chip[];
  innate: Chip[];
  printed: Chip[];
  absent: Chip[];
}

function pairChips(numbers: Numbers = {}, flags: readonly string[] = []): Chip[] {
  return Object.entries(numbers).map(([id, value]) => ({ id, value, isPair: true, takesNumber: !flags.includes(id) }));
}

export function natureContext(shown: View): NatureContext {
  const { features, immunities, resistances, innate, printed, absent = [] } = shown.state;
  return {
    features: features.map((id) => ({ id })),
    immunities: [...new Set(shown.innateImmunities())].map((id) => ({ id, isFixed: !immunities.includes(id) })),
    resistances: pairChips(resistances),
    innate: pairChips(innate, shown.ruleset.flagStats),
    printed: pairChips(printed),
    absent: absent.map((id) => ({ id })),
  };
}

/** Sets a number in a stored list of pairs, or removes it if none is given. Only a printed figure is kept at 0. */
export function setPair(actor: Actor, list: string, id: string, value?: number): Promise<unknown> {
  const isRemoved = value === undefined || (value === 0 && list !== "printed");
  return editList<{ id?: unknown }>(actor, list, (stored) => {
    if (isRemoved) return stored.filter((pair) => pair.id !== id);
    const changed = { id, value };
    const isNew = stored.every((pair) => pair.id !== id);
    return isNew ? [...stored, changed] : stored.map((pair) => (pair.id === id ? changed : pair));
  });
}

/** Immunities and resistances can be against a category, a route or a condition. */
function threatChoices({ ruleset, context }: View): Choice[] {
  return [
    ...choicesOf(ruleset.id, "category", ruleset.categories),
    ...choicesOf(ruleset.id, "route", ruleset.routes),
    ...conditionChoices(context),
  ];
}

function figureChoices({ ruleset }: View, ids: readonly string[] = []): Choice[] {
  return ids.map((id) => ({ id, label: figureName(ruleset.id, id) }));
}

/** A printed figure starts as what its formula gives. */
function figureByFormula(view: View, id: string): number {
  const isCheck = view.ruleset.checks.some((check) => check.id === id);
  return isCheck ? checkView(view, { name: id }).total : view.sheet.explain(id).base;
}

/** `focus` is given the selector of the field that a new chip brings. */
export function naturePicker(actor: Actor, list: string, focus: (selector: string) => Promise<void>): Picker {
  const { view } = creatureOf(actor);
  const { ruleset, state } = view;

  function pairPicker(choices: Choice[], valueOf: (id: string) => number): Picker {
    async function pick(id: string): Promise<void> {
      await setPair(actor, list, id, valueOf(id));
      await focus(`[data-list="${list}"] [data-id="${CSS.escape(id)}"] input`);
    }
    return { choices, pick };
  }

  switch (list) {
    case "resistances":
      return pairPicker(threatChoices(view), (id) => state.resistances[id] ?? 1);
    case "innate": {
      const ids = Object.values(ruleset.profile?.innate ?? {}).flat();
      return pairPicker(figureChoices(view, ids), (id) => state.innate?.[id] ?? 1);
    }
    case "printed": {
      const choices = figureChoices(view, ruleset.profile?.printed);
      return pairPicker(choices, (id) => state.printed?.[id] ?? figureByFormula(view, id));
    }
    case "absent":
      return listPicker(actor, list, choicesOf(ruleset.id, "trait", attributesOf(ruleset)));
    case "features":
      return listPicker(actor, list, choicesOf(ruleset.id, "feature", ruleset.features));
    default:
      return listPicker(actor, list, threatChoices(view));
  }
}
