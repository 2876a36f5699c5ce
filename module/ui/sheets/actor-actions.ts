/** What the buttons, fields and search boxes of an actor's sheet do. */
import { send, sendRolls, sendUndo } from "../../writer/send";
import { deletion } from "../../compat";
import { creatureOf } from "../../data/creature";
import { toPairs } from "../../data/stored";
import { answerPrompt, rollCheck, takeAction, useItem } from "../../flows/check";
import { rollOptions } from "../roll/dialog";
import { briefView, type Command, definitionOf, isState, LIMITS, type Prompt, runtimeCommand } from "../../engine";
import { notify } from "../../text/notify";
import { t } from "../../text/terms";
import { addWithDetails, editEntry, harm, rest, runProcedure } from "../forms/commands";
import { choicesOf, conditionChoices } from "../forms/choices";
import { ITEM_TYPES } from "./belongings";
import { promptGroups } from "./conditions";
import { gaugeCommand } from "./gauge";
import { traitsOf } from "./numbers";
import type { Picker } from "./picker";
import { type Actions, type Data, embed, listPicker, say, SHARED_ACTIONS, update } from "./shared";

function sends(commandOf: (data: Data) => Command): (actor: Actor, data: Data) => unknown {
  return (actor, data) => send([actor], commandOf(data));
}

function promptsOf(actor: Actor, { prompts = "" }: Data): Prompt[] {
  return promptGroups(creatureOf(actor).shown).get(prompts) ?? [];
}

/** Puts on a state, or one more of a counted condition. One that needs to know more asks first. */
export function applyCondition(actor: Actor, condition: string): Promise<unknown> {
  const definition = definitionOf(creatureOf(actor).view.context, condition);
  if (definition.fields?.some(({ required, initial }) => required && initial === undefined))
    return addWithDetails([actor], condition);
  return send([actor], isState(definition) ? { type: "add", condition } : { type: "step", condition, by: 1 });
}

function setResistance(actor: Actor, id: string, value: number): Promise<unknown> {
  const pairs = toPairs({ ...creatureOf(actor).view.state.resistances, [id]: value });
  return update(actor, { "system.resistances": pairs.filter((pair) => pair.value !== 0) });
}

export const ACTOR_ACTIONS: Actions<Actor> = {
  ...SHARED_ACTIONS,
  step: sends(({ condition = "", by }) => ({ type: "step", condition, by: Number(by) })),
  remove: sends(({ condition = "", entry }) => ({ type: "remove", condition, entry })),
  endSource: sends(({ source = "" }) => ({ type: "endSource", source })),
  hide: sends(({ condition = "", entry, secret }) => ({ type: "edit", condition, entry, secret: secret !== "true" })),
  endRest: sends(() => ({ type: "endRest" })),
  addWithDetails: (actor, { condition }) => addWithDetails([actor], condition),
  editEntry(actor, data) {
    const entry = creatureOf(actor).shown.state.entries.find(({ id }) => id === data.entry);
    return entry && editEntry(actor, entry);
  },
  /** No command can name an entry that cannot be read, so this alone writes entries directly. */
  discardDamaged(actor) {
    const { stored, damaged } = creatureOf(actor);
    return update(actor, { "system.entries": stored.entries.filter((entry) => !damaged.includes(entry)) });
  },

  damage: (actor) => harm([actor], "damage"),
  heal: (actor) => harm([actor], "heal"),
  rest(actor, data, { shiftKey }) {
    const length = data.length === "long" ? "long" : "short";
    return shiftKey ? send([actor], { type: "rest", length }) : rest(actor, length);
  },
  undo: (actor) => sendUndo(actor),
  procedure: (actor, { id = "" }) => runProcedure(actor, id),
  attempt(actor, { condition, id, entry }, { shiftKey: quick }) {
    const action = briefView(creatureOf(actor).shown).actions.find(
      (each) => each.condition === condition && each.action === id && (each.entry ?? "") === entry,
    );
    return action && takeAction(actor, action, rollOptions(quick));
  },
  answer(actor, data, { shiftKey: quick }) {
    const [prompt] = promptsOf(actor, data);
    return prompt && answerPrompt(actor, prompt, rollOptions(quick));
  },
  answerAll: (actor, data) => sendRolls([{ actor, ids: promptsOf(actor, data).map(({ id }) => id) }]),
  dismiss(actor, data) {
    const commands = promptsOf(actor, data).map(({ id }): Command => ({ type: "dismiss", prompt: id }));
    return send([actor], { type: "batch", commands: commands.slice(0, LIMITS.list) });
  },

  rollTrait(actor, { trait = "" }, { shiftKey: quick }) {
    const { roll } = traitsOf(creatureOf(actor).view).find(({ id }) => id === trait) ?? {};
    return rollCheck(actor, roll || { traits: [trait] }, rollOptions(quick));
  },
  rollCheck: (actor, { id }, { shiftKey: quick }) => rollCheck(actor, { name: id }, rollOptions(quick)),
  removeTrait: (actor, { trait = "" }) => update(actor, deletion("system.traits", trait)),
  unresist: (actor, { id = "" }) => setResistance(actor, id, 0),

  addItem(actor, data) {
    const type = ITEM_TYPES.find((each) => each === data.type);
    if (!type) return;
    return embed(actor, "Item", {
      type,
      name: t(`TYPES.Item.${type}`),
      system: { ruleset: creatureOf(actor).ruleset },
    });
  },
  useItem(actor, { itemId = "" }, { shiftKey: quick }) {
    const item = actor.items.get(itemId);
    return item && useItem(item, rollOptions(quick));
  },
};

/** Saves a field. One with a `data-change` is no stored value of the actor's. */
export function changeField(actor: Actor, name: string, value: string | number | boolean, data: Data): unknown {
  const { change, condition = "", id = "", itemId = "" } = data;
  if (change === "set") return send([actor], runtimeCommand({ type: "set", condition, value }));
  if (change === "track") return send([actor], gaugeCommand(id, String(value)));
  if (change === "resistance") return setResistance(actor, id, Number(value));
  const item = actor.items.get(itemId);
  return item ? update(item, { "system.equipped": value }) : update(actor, { [name]: value });
}

/** `show` brings a trait's field into view, and gives it the focus. */
export function pickerOf(actor: Actor, name: string, show: (trait: string) => unknown): Picker {
  const { view } = creatureOf(actor);
  const { id: ruleset, categories, routes, features, customTraits } = view.ruleset;
  const conditions = conditionChoices(view.context);
  const threats = [
    ...choicesOf(ruleset, "category", categories),
    ...choicesOf(ruleset, "route", routes),
    ...conditions,
  ];

  async function create(text: string): Promise<unknown> {
    // The name becomes a key of the actor's data. Its capital keeps it apart from every ruleset's ids.
    const id = text.charAt(0).toUpperCase() + text.slice(1);
    if (!/^\p{L}[\p{L}\p{N} '-]{0,63}$/u.test(id)) return notify("error", say("badTrait"));
    await update(actor, { [`system.traits.${id}`]: 0 });
    return show(id);
  }

  switch (name) {
    case "condition":
      return { choices: conditions, pick: (id) => applyCondition(actor, id) };
    case "trait":
      return { choices: choicesOf(ruleset, name, traitsOf(view)), pick: show, ...(customTraits && { create }) };
    case "resistances":
      return { choices: threats, pick: (id) => setResistance(actor, id, view.state.resistances[id] ?? 1) };
    default:
      return listPicker(actor, name, name === "features" ? choicesOf(ruleset, "feature", features) : threats);
  }
}
