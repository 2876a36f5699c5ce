/** Small forms that end in a command. Each tells the user of a failure, and never rejects. */
import { send } from "../../writer/send";
import { creatureOf } from "../../data/creature";
import { offer } from "../../flows/check";
import {
  type Command,
  COMMANDS,
  definitionOf,
  type Entry,
  OrdealError,
  parse,
  proceduresOf,
  type RestCommand,
} from "../../engine";
import { attempt } from "../../text/notify";
import { actorName, conditionName, listOf, t, term } from "../../text/terms";
import { choicesOf, control, fieldControl, type Setting, targetOf, type Values, word } from "./controls";
import { blanksOf, detailControls, detailsOf, filled, gainControls } from "./details";
import { ask, type Question } from "./form";

/** Opens the form that `build` makes for the first actor's ruleset, and names the actors in its title. */
async function askAbout(
  actors: readonly Actor[],
  build: (setting: Setting, ruleset: string) => Question,
): Promise<void> {
  await attempt(() => {
    const [actor] = actors;
    if (!actor) throw new OrdealError("noTarget");
    const { context, traits, ruleset } = creatureOf(actor).view;
    const question = build({ context, actor, traits: Object.keys(traits) }, ruleset.id);
    const title = t("ORDEAL.Text.pair", { first: listOf(actors.map(actorName)), second: question.title });
    return ask({ ...question, title });
  });
}

/** Asks for the fields of one of the ruleset's procedures, if it has any, and runs it. */
export async function runProcedure(actor: Actor, id: string): Promise<void> {
  await attempt(() => {
    const fields = proceduresOf(creatureOf(actor).view.ruleset).get(id)?.fields ?? [];
    const apply = (values: Values): Promise<unknown> => send([actor], { ...values, type: id });
    if (fields.length === 0) return apply({});
    return askAbout([actor], (setting, ruleset) => ({
      title: term(ruleset, "action", id),
      controls: () => fields.map((field) => fieldControl(setting, field)),
      buttons: { apply },
    }));
  });
}

/** Asks for a condition's amount, source, duration, secrecy and so on, and adds it to the actors or offers it on a card. */
export function addWithDetails(actors: readonly Actor[], condition?: string, secret?: boolean): Promise<void> {
  return askAbout(actors, (setting, ruleset) => {
    const fixed = condition === undefined ? undefined : definitionOf(setting.context, condition);
    const against = targetOf(setting.actor);
    const commandOf = (values: Values): Command => {
      const gain = { condition: condition ?? values.condition, amount: values.amount, stacking: values.stacking };
      return parse(COMMANDS.add, filled({ ...detailsOf(values), ...gain, type: "add" }));
    };
    return {
      title: fixed ? conditionName(ruleset, fixed.id) : word("title.add"),
      controls(values) {
        const definition = fixed ?? setting.context.definitions.get(String(values.condition));
        const details = definition ? detailControls(setting, definition, values, { against, secret }) : [];
        return [...gainControls(setting, definition, {}, Boolean(fixed)), ...details];
      },
      buttons: {
        apply: (values) => send(actors, commandOf(values)),
        offer: async (values) => Boolean(await offer(ruleset, [commandOf(values)], actors)),
      },
    };
  });
}

/** Edits what an entry records. */
export function editEntry(actor: Actor, entry: Entry): Promise<void> {
  const { id, condition } = entry;
  return askAbout([actor], (setting, ruleset) => {
    const definition = definitionOf(setting.context, condition);
    return {
      title: conditionName(ruleset, condition),
      controls: (values) => detailControls(setting, definition, values, entry, word("unchanged")),
      buttons: {
        save: (values) =>
          send([actor], { ...detailsOf(values), clear: blanksOf(values), type: "edit", condition, entry: id }),
      },
    };
  });
}

/** Deals or heals damage of one kind, or to one trait. */
export function harm(actors: readonly Actor[], type: "damage" | "heal"): Promise<void> {
  return askAbout(actors, ({ context, traits }, ruleset) => {
    const kinds = choicesOf(ruleset, "damage", context.ruleset.damageKinds);
    return {
      title: word(`title.${type}`),
      controls: ({ trait }) => [
        control("amount", "number", { initial: 1, min: 1, required: true }),
        !trait && control("kind", "choice", { choices: kinds, initial: kinds[0]?.id, required: true }),
        control("trait", "choice", { choices: choicesOf(ruleset, "trait", traits) }),
      ],
      buttons: { apply: (values) => send(actors, { ...filled(values), type }) },
    };
  });
}

/** Finishes a rest now, or begins one that the world clock finishes. */
export function rest(actor: Actor, length: RestCommand["length"]): Promise<void> {
  return askAbout([actor], ({ context }, ruleset) => {
    const choices = choicesOf(ruleset, "mode", length === "long" ? context.ruleset.time.modes : []);
    const sender = (type: string) => (values: Values) => send([actor], { ...values, type, length });
    return {
      title: t(`ORDEAL.Card.${length}Rest`),
      text: word("restHint"),
      controls: () => [choices[0] && control("mode", "choice", { choices, initial: choices[0].id, required: true })],
      buttons: { rest: sender("rest"), beginRest: sender("beginRest") },
    };
  });
}
