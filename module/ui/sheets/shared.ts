/** What the sheets of actors and of items have in common. */
import { enqueue } from "../../writer/queue";
import { mirroredBy } from "../../writer/statuses";
import { effectRestart } from "../../compat";
import { iconPath } from "../../constants";
import { rulesets } from "../../rulesets";
import { rulesetName, t } from "../../text/terms";
import { type Choice, chosen, type MarkedChoice } from "../forms/choices";
import { editBonus } from "../bonuses/form";
import { type EffectRow, effectRows } from "../bonuses/rows";
import { ask } from "../forms/form";
import type { Picker } from "./picker";

/** The `data-` attributes of a control and of all that it is in. */
export type Data = Partial<Record<string, string>>;

/** An open sheet, as its buttons and pickers see it. */
export interface OpenSheet {
  element: HTMLElement;
  render(): Promise<unknown>;
}

export type SheetAction<T> = (subject: T, data: Data, event: MouseEvent, sheet: OpenSheet) => unknown;

/** By their `data-action`. */
export type Actions<T> = Partial<Record<string, SheetAction<T>>>;

export interface SharedContext {
  ruleset: string;
  isGM: boolean;
  rulesetName: string;
  rulesets: MarkedChoice[];
  effects: EffectRow[];
  /** The notes or the description as stored, and as this user may read them. */
  text: string;
  enriched: string;
}

export function say(key: string, data?: Parameters<typeof t>[1]): string {
  return t(`ORDEAL.Sheet.${key}`, data);
}

/** The compiler cannot call a method on the union of the two classes, hence the casts in this file. */
export function update(document: Actor | Item, changes: object): Promise<unknown> {
  return (document as Actor).update(changes);
}

function effectsOf(document: Actor | Item): ActiveEffect.Implementation[] {
  const effects = document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  return effects.filter((effect) => mirroredBy(effect) === undefined);
}

export async function sharedContext(document: Actor | Item, ruleset: string, text: string): Promise<SharedContext> {
  const choices = Object.keys(rulesets).map((id) => ({ id, label: rulesetName(id) }));
  const { TextEditor } = foundry.applications.ux;
  return {
    ruleset,
    isGM: game.user.isGM,
    rulesetName: rulesetName(ruleset),
    rulesets: chosen(choices, ruleset),
    effects: effectRows(document, effectsOf(document)),
    text,
    enriched: await TextEditor.implementation.enrichHTML(text, { secrets: document.isOwner, relativeTo: document }),
  };
}

type NewDocument = Item.CreateData | ActiveEffect.CreateData;

/** Makes an item or an effect, and opens it. */
export async function embed(parent: Actor | Item, kind: "Item" | "ActiveEffect", data: NewDocument): Promise<void> {
  const [made] = (await (parent as Actor).createEmbeddedDocuments(kind, [data])) ?? [];
  open(made);
}

function open(document?: Item | ActiveEffect): void {
  void (document?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });
}

function effectAt(parent: Actor | Item, { uuid }: Data): ActiveEffect.Implementation | undefined {
  return effectsOf(parent).find((effect) => effect.uuid === uuid);
}

function embedded(parent: Actor | Item, { uuid }: Data): Item | ActiveEffect | undefined {
  const items = parent instanceof Actor ? parent.items.contents : [];
  return [...effectsOf(parent), ...items].find((each) => each.uuid === uuid);
}

/** A list is saved whole. So each edit waits for the one before it, which it would otherwise take back. */
export function editList<T>(document: Actor | Item, list: string, edit: (stored: T[]) => T[]): Promise<unknown> {
  const path = `system.${list}`;
  return enqueue(`${document.uuid}.${path}`, () => {
    const stored = foundry.utils.getProperty(document._source, path) as T[];
    return update(document, { [path]: edit(stored) });
  });
}

/** Adds to, and takes from, a stored list of ids. */
export function changeList(document: Actor | Item, list: string, id: string, isWanted: boolean): Promise<unknown> {
  return editList<string>(document, list, (stored) => {
    const others = stored.filter((each) => each !== id);
    return isWanted ? [...others, id] : others;
  });
}

export function listPicker(document: Actor | Item, list: string, choices: Choice[]): Picker {
  return { choices, pick: (id) => changeList(document, list, id, true) };
}

export const SHARED_ACTIONS: Actions<Actor | Item> = {
  unlist: (document, { list = "", id = "" }) => changeList(document, list, id, false),
  addEffect: (parent) => embed(parent, "ActiveEffect", { name: say("newEffect"), img: iconPath("icons/aura.svg") }),
  editBonus(parent, data) {
    const index = data.change === undefined ? undefined : Number(data.change);
    return editBonus({ parent, effect: effectAt(parent, data), index });
  },
  toggleEffect(parent, data) {
    const effect = effectAt(parent, data);
    if (!effect) return undefined;
    // An effect that is switched on starts its duration anew.
    return effect.update(
      effect.disabled || effect.hasEnded ? { disabled: false, ...effectRestart() } : { disabled: true },
    );
  },
  openEmbedded: (parent, data) => open(embedded(parent, data)),
  async deleteEmbedded(parent, data) {
    const document = embedded(parent, data);
    if (!document) return;
    return ask({ title: document.name, text: say("deleteHint"), buttons: { delete: () => document.delete() } });
  },
};
