import type { Infliction } from "../../data/items";
import { contextOf } from "../../data/world-rules";
import { COMMANDS, parse } from "../../engine";
import { choicesOf } from "./choices";
import { control, type Controls, type Values, word } from "./controls";
import { detailControls, detailsOf, filled, gainControls } from "./details";
import { ask } from "./form";

/** Stand in the list of saves beside the ruleset's checks, whose ids hold no colon. */
const NO_SAVE = ":none";
const GIVEN_SAVE = ":given";

/** Asks what an item inflicts. */
export function editInfliction(
  ruleset: string,
  given: Infliction | undefined,
  store: (infliction: Infliction) => unknown,
): Promise<void> {
  const context = contextOf(ruleset);
  const setting = { context, traits: context.ruleset.traits.map(({ id }) => id) };
  const added = given?.type === "add" ? given : undefined;

  function controls(values: Values): Controls {
    const definition = context.definitions.get(String(values.condition ?? given?.condition));
    const isAdded = (values.type ?? given?.type ?? "add") === "add";
    const types = ["add", "increase"].map((id) => ({ id, label: word(`type.${id}`) }));
    const saves = [
      { id: NO_SAVE, label: word("save.none") },
      ...(added?.save ? [{ id: GIVEN_SAVE, label: word("unchanged") }] : []),
      ...choicesOf(
        ruleset,
        "check",
        context.ruleset.checks.filter(({ passive }) => !passive),
      ),
    ];
    const save = added?.save === false ? NO_SAVE : added?.save && (added.save.name ?? GIVEN_SAVE);
    return [
      ...gainControls(setting, definition, given ?? {}).slice(0, isAdded ? undefined : 2),
      control("type", "choice", { choices: types, initial: given?.type ?? "add", required: true }),
      isAdded && control("save", "choice", { choices: saves, initial: save, blank: word("save.own") }),
      ...(isAdded && definition ? detailControls(setting, definition, values, added ?? {}) : []),
    ];
  }

  function save(values: Values): unknown {
    const { type, condition, amount, stacking, save: name, secret = added?.secret } = values;
    if (type === "increase") return store(parse(COMMANDS.increase, filled({ type, condition, amount })));
    // A save that was written with traits or tags keeps them for as long as it is not changed.
    const isKept = added?.save && (name === GIVEN_SAVE || name === added.save.name);
    const chosen = name && { save: name !== NO_SAVE && (isKept ? added.save : { name }) };
    const command = filled({ ...detailsOf(values), type, condition, amount, stacking, secret });
    return store(parse(COMMANDS.add, { ...command, ...(chosen as object) }));
  }

  return ask({ title: word("title.infliction"), controls, buttons: { save } });
}
