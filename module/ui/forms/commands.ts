/** Small forms that end in a command. Each tells the user of a failure, and never rejects. */
import { creatureOf } from "../../data/creature";
import {
  type CommandOf,
  COMMANDS,
  definitionOf,
  type Entry,
  OrdealError,
  parse,
  proceduresOf,
  type RestCommand,
  runtimeCommand,
} from "../../engine";
import { offer } from "../../flows/check";
import { attempt } from "../../text/notify";
import { actorName, conditionName, listOf, pairText, t, term } from "../../text/terms";
import { send } from "../../writer/send";
import { choicesOf } from "./choices";
import { control, type Values, word } from "./controls";
import { blanksOf, detailControls, detailsOf, filled, gainControls } from "./details";
import { fieldControl, type Subject, targetOf } from "./fields";
import { ask, type Question } from "./form";

type QuestionMaker = (subject: Subject, ruleset: string) => Question;

/** Asks a question about the first actor's ruleset, and names all the actors in the window's title. */
async function askAbout(actors: readonly Actor[], makeQuestion: QuestionMaker): Promise<void> {
  await attempt(() => {
    const [actor] = actors;
    if (!actor) throw new OrdealError("noTarget");
    const { context, traits, ruleset } = creatureOf(actor).view;
    const question = makeQuestion({ context, actor, traits: Object.keys(traits) }, ruleset.id);
    const title = pairText(listOf(actors.map(actorName)), question.title);
    return ask({ ...question, title });
  });
}

/** Asks for the fields of one of the ruleset's procedures, if it has any, and runs it. */
export async function runProcedure(actor: Actor, id: string): Promise<void> {
  await attempt(() => {
    const fields = proceduresOf(creatureOf(actor).view.ruleset).get(id)?.fields ?? [];
    const apply = (values: Values): Promise<unknown> => send([actor], runtimeCommand({ ...values, type: id }));
    if (fields.length === 0) return apply({});
    return askAbout([actor], (subject, ruleset) => ({
      title: term(ruleset, "action", id),
      controls: () => fields.map((field) => fieldControl(subject, field)),
      buttons: { apply },
    }));
  });
}

/** Asks for a condition's amount and details, and then adds it to the actors or offers it on a card. */
export function addWithDetails(actors: readonly Actor[], condition?: string, secret?: boolean): Promise<void> {
  function commandOf(values: Values): CommandOf<"add"> {
    const gain = { condition: condition ?? values.condition, amount: values.amount, stacking: values.stacking };
    return parse(COMMANDS.add, filled({ ...detailsOf(values), ...gain, type: "add" }));
  }
  return askAbout(actors, (subject, ruleset) => {
    const fixed = condition === undefined ? undefined : definitionOf(subject.context, condition);
    const against = targetOf(subject.actor);
    return {
      title: fixed ? conditionName(ruleset, fixed.id) : word("title.add"),
      controls(values) {
        const definition = fixed ?? subject.context.definitions.get(String(values.condition));
        const details = definition ? detailControls(subject, definition, values, { against, secret }) : [];
        return [...gainControls(subject, definition, {}, Boolean(fixed)), ...details];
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
  function save(values: Values): Promise<unknown> {
    const edit = { ...detailsOf(values), clear: blanksOf(values), type: "edit", condition, entry: id };
    return send([actor], parse(COMMANDS.edit, edit));
  }
  return askAbout([actor], (subject, ruleset) => {
    const definition = definitionOf(subject.context, condition);
    return {
      title: conditionName(ruleset, condition),
      controls: (values) => detailControls(subject, definition, values, entry, word("unchanged")),
      buttons: { save },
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
      buttons: { apply: (values) => send(actors, parse(COMMANDS[type], { ...filled(values), type })) },
    };
  });
}

/** Finishes a rest now, or begins one that the world clock finishes. */
export function rest(actor: Actor, length: RestCommand["length"]): Promise<void> {
  function sendRest(type: "rest" | "beginRest", values: Values): Promise<unknown> {
    return send([actor], parse(COMMANDS[type], { ...values, type, length }));
  }
  return askAbout([actor], ({ context }, ruleset) => {
    const modes = choicesOf(ruleset, "mode", length === "long" ? context.ruleset.time.modes : []);
    return {
      title: t(`ORDEAL.Card.${length}Rest`),
      text: word("restHint"),
      controls: () => [modes[0] && control("mode", "choice", { choices: modes, initial: modes[0].id, required: true })],
      buttons: {
        rest: (values) => sendRest("rest", values),
        beginRest: (values) => sendRest("beginRest", values),
      },
    };
  });
}
