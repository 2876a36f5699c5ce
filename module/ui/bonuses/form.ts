/** Makes or edits one change of an ordinary effect from lists, so that nobody needs to know its key. */
import { dequal } from "dequal/lite";
import { changesData, changesOf, type EffectChange, storedChange, storedChanges } from "../../compat";
import { iconPath, SYSTEM_ID } from "../../constants";
import { bearerOf, bonusTypeOf, bearerView, requireAmount } from "../../data/effects";
import { LIMITS, type Operation, type View } from "../../engine";
import { pairText, t } from "../../text/terms";
import type { Controls, InputControl, Values } from "../forms/controls";
import { ask, type Question } from "../forms/form";
import { amountChoices, bonusTypeChoices, effectKeyChoices } from "./choices";

/** The operations that an effect can have, beside adding. */
const OTHER_OPERATIONS: readonly Operation[] = ["set", "atLeast", "atMost", "multiply"];

/** The form makes a new effect on `parent`, or adds to `effect`, or edits its change at `index`. */
export interface BonusPlace {
  parent: Actor | Item;
  effect?: ActiveEffect;
  index?: number;
}

function say(key: string): string {
  return t(`ORDEAL.Bonus.${key}`);
}

function field(id: string, type: InputControl["type"], more: Partial<InputControl>): InputControl {
  return { id, type, label: say(`field.${id}`), ...more };
}

function sourceOf(amount: EffectChange["amount"], named: readonly { id: string }[]): string {
  if (typeof amount === "number" && Number.isInteger(amount) && Math.abs(amount) <= LIMITS.amount) return "number";
  return named.find(({ id }) => id === amount)?.id ?? "formula";
}

function defaultName(parent: Actor | Item): string {
  return parent instanceof Item ? parent.name : say("title");
}

function controlsFor({ parent, effect }: BonusPlace, { context }: View, given?: EffectChange): Question["controls"] {
  const bearer = bearerOf(parent);
  const keys = effectKeyChoices(context, bearer);
  const named = amountChoices(context, bearer);
  const sources = [...["number", "formula"].map((id) => ({ id, label: say(`field.${id}`) })), ...named];
  const operations = OTHER_OPERATIONS.map((id) => ({ id, label: say(`op.${id}`) }));
  const types = bonusTypeChoices(context.ruleset.id);
  const type = effect && bonusTypeOf(effect);
  const isShared = effect !== undefined && changesOf(effect).length > (given ? 1 : 0);
  const { key, op = "add", amount = 1 } = given ?? {};
  const source = sourceOf(amount, named);

  return ({ from }): Controls => [
    field("key", "choice", { choices: keys, required: true, initial: key }),
    field("from", "choice", { choices: sources, required: true, initial: source }),
    from === "number" && field("number", "number", { required: true, initial: source === "number" ? amount : 1 }),
    from === "formula" && field("formula", "text", { required: true, initial: String(amount), hint: say("hint") }),
    (types.length > 0 || type !== undefined) &&
      field("type", "choice", {
        choices: types,
        blank: say("noType"),
        initial: type,
        hint: isShared ? say("sharedType") : undefined,
      }),
    field("name", "text", { blank: defaultName(parent), initial: effect?.name }),
    field("op", "choice", {
      choices: operations,
      blank: say("op.add"),
      initial: op === "add" ? undefined : op,
      isRare: true,
    }),
  ];
}

function changeFrom({ key, op, from, number, formula }: Values): Pick<EffectChange, "key" | "op" | "amount"> {
  const written = from === "formula" ? String(formula) : String(from);
  return {
    key: String(key),
    op: OTHER_OPERATIONS.find((each) => each === op) ?? "add",
    amount: typeof number === "number" ? number : written,
  };
}

export function editBonus(place: BonusPlace): Promise<void> {
  const { parent, effect, index } = place;
  const view = bearerView(parent);
  const given = effect && changesOf(effect).find((change) => change.index === index);
  const stored = effect && given && storedChanges(effect)[given.index];

  /** Someone may have edited the effect while the form was open, so the change is looked for anew. */
  function replacing(...replacements: object[]): object {
    const changes = effect ? storedChanges(effect) : [];
    const found = changes.findIndex((change) => dequal(change, stored));
    return changesData(found < 0 ? [...changes, ...replacements] : changes.toSpliced(found, 1, ...replacements));
  }

  function save(values: Values): Promise<unknown> {
    const name = String(values.name ?? defaultName(parent));
    const change = changeFrom(values);
    requireAmount(change.amount, view, { item: name, field: say("field.formula") });
    const flags = { [SYSTEM_ID]: { bonusType: String(values.type ?? "") } };
    const data = { name, flags, ...replacing({ ...stored, ...storedChange(change) }) };
    if (effect) return effect.update(data);
    // An item embeds an effect as an actor does, but the compiler cannot call the method on their union.
    return (parent as Actor).createEmbeddedDocuments("ActiveEffect", [{ ...data, img: iconPath("icons/aura.svg") }]);
  }

  return ask({
    title: pairText(effect?.name ?? parent.name, say("title")),
    controls: controlsFor(place, view, given),
    buttons: effect && given ? { save, delete: () => effect.update(replacing()) } : { save },
  });
}
