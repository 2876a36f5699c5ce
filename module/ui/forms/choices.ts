/** The things that a form or a picker offers to choose from. */
import { type Context, isAvailable } from "../../engine";
import { matchesCondition } from "../../text/search";
import { actorName, conditionIcon, conditionName, creatureName, term } from "../../text/terms";

export interface Choice {
  id: string;
  label: string;
  icon?: string;
  /** The heading that it is listed under. */
  group?: string;
  /** Whether a search finds it. Without this, only its label is searched. */
  isFoundBy?(query: string): boolean;
}

export interface MarkedChoice extends Choice {
  isChosen: boolean;
}

export interface ChoiceGroup {
  heading?: string;
  choices: MarkedChoice[];
}

export function byLabel(first: Choice, second: Choice): number {
  return first.label.localeCompare(second.label);
}

/** Ids of one kind, such as `trait`, in the words of a ruleset. */
export function choicesOf(ruleset: string, kind: string, ids: readonly (string | { id: string })[] = []): Choice[] {
  return ids.map((each) => {
    const id = typeof each === "string" ? each : each.id;
    return { id, label: term(ruleset, kind, id) };
  });
}

/** Lists choices under a heading. */
export function grouped(heading: string, choices: readonly Choice[]): Choice[] {
  return choices.map((choice) => ({ ...choice, group: heading }));
}

/** Choices whose labels are the words themselves, such as names that a user typed. */
export function ownWords(words: readonly string[]): Choice[] {
  return [...new Set(words)].filter(Boolean).map((word) => ({ id: word, label: word }));
}

/** Marks what is chosen. A stored choice that is no longer offered is added, so that it is not lost unseen. */
export function chosen(choices: readonly Choice[], value: unknown): MarkedChoice[] {
  const ids = [value || []].flat().map(String);
  const lost = ids.filter((id) => !choices.some((choice) => choice.id === id)).map((id) => ({ id, label: id }));
  return [...choices, ...lost].map((choice) => ({ ...choice, isChosen: ids.includes(choice.id) }));
}

/** The context of the template `forms/options`. */
export function choiceGroups(choices: readonly Choice[], value?: unknown): ChoiceGroup[] {
  const marked = chosen(choices, value);
  const headings = new Set(marked.map((choice) => choice.group));
  return [...headings].map((heading) => ({ heading, choices: marked.filter((choice) => choice.group === heading) }));
}

/** The conditions that a creature can gain in this world. */
export function conditionChoices(context: Context): Choice[] {
  const ruleset = context.ruleset.id;
  const available = [...context.definitions.values()].filter((definition) => isAvailable(context, definition));
  const choices = available.map(({ id }) => ({
    id,
    label: conditionName(ruleset, id),
    icon: conditionIcon(ruleset, id),
    isFoundBy: (query: string) => matchesCondition(ruleset, id, query),
  }));
  return choices.sort(byLabel);
}

/** The creatures of the scene that this user can see, and the one that is already chosen. */
export function creatureChoices(chosenUuid?: string): Choice[] {
  const names = new Map<string, string>();
  for (const { actor, visible } of canvas.tokens?.placeables ?? []) {
    if (actor && (visible || game.user.isGM)) names.set(actor.uuid, actorName(actor));
  }
  if (chosenUuid && !names.has(chosenUuid)) names.set(chosenUuid, creatureName(chosenUuid));
  return [...names].map(([id, label]) => ({ id, label }));
}
