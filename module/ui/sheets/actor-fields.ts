/** What the fields and the search boxes of an actor's sheet do. */
import * as v from "valibot";
import { creatureOf } from "../../data/creature";
import { isTraitName, OrdealError, parse, runtimeCommand } from "../../engine";
import { send } from "../../writer/send";
import { choicesOf, conditionChoices } from "../forms/choices";
import { checkValue } from "../forms/controls";
import { applyCondition } from "./actor-actions";
import { gaugeCommand, readTypedAmount } from "./gauge";
import { memoryOf } from "./memory";
import { naturePicker, setPair } from "./nature";
import type { Picker } from "./picker";
import { type Data, type OpenSheet, say, update } from "./shared";
import { traitsOf } from "./traits";
import { figureName } from "./words";

type FieldValue = string | number | boolean;

/** Money is no number of the rules, so it has a limit of its own. */
const PURSE_LIMIT = 1e12;

const THOUSANDS_COMMA = /[,，](?=\d{3})/g;
const purseAmount = v.pipe(v.number(), v.integer(), v.minValue(-PURSE_LIMIT), v.maxValue(PURSE_LIMIT));

function changePurse(actor: Actor, id: string, typed: string): Promise<unknown> {
  const path = `system.purse.${id}`;
  const label = say(`purse.${id}`);
  const { amount, isChange } = readTypedAmount(typed.replaceAll(THOUSANDS_COMMA, ""), label);
  const present = Number(foundry.utils.getProperty(actor._source, path));
  return update(actor, { [path]: parse(purseAmount, isChange ? present + amount : amount, label) });
}

function changePair(actor: Actor, { list = "", id = "" }: Data, value: number): Promise<unknown> {
  const { ruleset } = creatureOf(actor).view;
  const isPrintedStat = list === "printed" && !ruleset.checks.some((check) => check.id === id);
  if (isPrintedStat) checkValue({ label: figureName(ruleset.id, id), type: "number", min: 0 }, value);
  return setPair(actor, list, id, value);
}

function changeItem(actor: Actor, { itemId = "", field = "" }: Data, value: FieldValue): Promise<unknown> | undefined {
  const item = actor.items.get(itemId);
  if (!item) return undefined;
  checkValue({ label: item.name, type: "number", min: 0 }, value);
  return update(item, { [`system.${field}`]: value });
}

/** Saves a field. One with a `data-change` is not simply a stored value of the actor's. */
export function changeField(actor: Actor, name: string, value: FieldValue, data: Data): unknown {
  const { change, condition = "", id = "" } = data;
  switch (change) {
    case "set":
      return send([actor], runtimeCommand({ type: "set", condition, value }));
    case "track":
      return send([actor], gaugeCommand(id, String(value)));
    case "purse":
      return changePurse(actor, id, String(value));
    case "pair":
      return changePair(actor, data, Number(value));
    case "item":
      return changeItem(actor, data, value);
    default:
      return update(actor, { [name]: value });
  }
}

/** Brings a field into view, ready to be typed over. */
async function focusField(sheet: OpenSheet, selector: string): Promise<void> {
  await sheet.render();
  // The sheet may have closed meanwhile.
  const input = sheet.element?.querySelector<HTMLInputElement>(selector);
  input?.focus();
  input?.select();
}

function traitPicker(actor: Actor, sheet: OpenSheet): Picker {
  const { view } = creatureOf(actor);

  function pick(id: string): Promise<void> {
    memoryOf(sheet).unfolded.add(id);
    return focusField(sheet, `[name="system.traits.${CSS.escape(id)}"]`);
  }

  async function create(text: string): Promise<void> {
    // The name becomes a key of the actor's data. Its capital keeps it apart from every ruleset's ids.
    const id = text.charAt(0).toUpperCase() + text.slice(1);
    if (!isTraitName(id)) throw new OrdealError("badTraitName");
    await update(actor, { [`system.traits.${id}`]: 0 });
    await pick(id);
  }

  const choices = choicesOf(view.ruleset.id, "trait", traitsOf(view));
  return { choices, pick, create: view.ruleset.customTraits === undefined ? undefined : create };
}

export function pickerOf(actor: Actor, name: string, sheet: OpenSheet): Picker {
  if (name === "trait") return traitPicker(actor, sheet);
  if (name !== "condition") return naturePicker(actor, name, (selector) => focusField(sheet, selector));
  return { choices: conditionChoices(creatureOf(actor).view.context), pick: (id) => applyCondition(actor, id) };
}
