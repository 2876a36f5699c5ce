/** What the buttons of an actor's sheet do. */
import { deletion } from "../../compat";
import { creatureOf } from "../../data/creature";
import { briefView, type Command, definitionOf, isState, LIMITS, type Prompt } from "../../engine";
import { answerPrompt, rollCheck, takeAction, useItem } from "../../flows/check";
import { t } from "../../text/terms";
import { send, sendRolls, sendUndo } from "../../writer/send";
import { addWithDetails, editEntry, harm, rest, runProcedure } from "../forms/commands";
import { openPaste } from "../paste";
import { rollOptions } from "../roll/dialog";
import { useOptions } from "../use/options";
import { promptGroups } from "./conditions";
import { giveTemporary } from "./grants";
import { memoryOf } from "./memory";
import { setPair } from "./nature";
import { deletePool, editPool } from "./pools";
import { type Actions, type Data, embed, type OpenSheet, say, SHARED_ACTIONS, update } from "./shared";
import { askForSpecialty, removeSpecialty } from "./specialties";
import { traitRequest, traitsOf } from "./traits";
import { ITEM_TYPES } from "../../formats/item-types";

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

/** An Attribute that was chosen for a Skill counts for one roll. */
function rollTrait(actor: Actor, data: Data, { shiftKey: quick }: MouseEvent, sheet: OpenSheet): Promise<unknown> {
  const { view } = creatureOf(actor);
  const { trait: id = "", specialty } = data;
  const memory = memoryOf(sheet);
  const trait = traitsOf(view).find((each) => each.id === id) ?? { id };
  const request = traitRequest(view, trait, memory.attribute);
  if (memory.attribute !== undefined) {
    memory.attribute = undefined;
    void sheet.render();
  }
  return rollCheck(actor, request, { ...rollOptions(quick), specialty });
}

function addItem(actor: Actor, { type: wanted, heading: group, category }: Data): Promise<void> | undefined {
  const type = ITEM_TYPES.find((each) => each === wanted);
  if (!type) return undefined;
  const name = category ? say(`newItem.${category}`) : t(`TYPES.Item.${type}`);
  const system = { ruleset: creatureOf(actor).ruleset, ...(group && { group }), ...(category && { category }) };
  return embed(actor, "Item", { type, name, system });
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

  rollTrait,
  chooseAttribute(_actor, { id }, _event, sheet) {
    const memory = memoryOf(sheet);
    memory.attribute = memory.attribute === id ? undefined : id;
    return sheet.render();
  },
  rollCheck: (actor, { id }, { shiftKey: quick }) => rollCheck(actor, { name: id }, rollOptions(quick)),
  removeTrait: (actor, { trait = "" }) => update(actor, deletion("system.traits", trait)),
  addSpecialty: (actor, { trait }) => askForSpecialty(actor, trait),
  removeSpecialty: (actor, { trait = "", specialty = "" }) => removeSpecialty(actor, { skill: trait, name: specialty }),
  unpair: (actor, { list = "", id = "" }) => setPair(actor, list, id),
  editPool: (actor, { pool }) => editPool(actor, pool),
  deletePool: (actor, { pool }) => deletePool(actor, pool),
  giveTemporary,

  addItem,
  paste: (actor) => openPaste(actor),
  useItem(actor, { itemId = "", index }, { shiftKey: quick }) {
    const item = actor.items.get(itemId);
    const options = { ...useOptions(quick), action: index === undefined ? undefined : Number(index) };
    return item && useItem(item, options);
  },
};
