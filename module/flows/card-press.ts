/**
 * How a button changes a card. The press travels to the writer, which checks it against the card as it then stands,
 * does the work and stores the rows that result. One card's presses run in turn, so each finds what the last one left.
 */
import fnv1a from "@sindresorhus/fnv1a";
import * as v from "valibot";
import { type Card, CardData, cardOf, isAddressedTo, partsUpdate } from "../cards/card";
import { isRow, type Part, type Row, termsOf } from "../cards/parts";
import { postCard } from "../cards/post";
import { keepUnfiled, setUnfiled, unfiledOn } from "../cards/unfiled";
import { FORMAT } from "../constants";
import { creatureOf, everyActor, findActor, requireActor } from "../data/creature";
import { OrdealError, parse } from "../engine";
import { nameFor } from "../text/names";
import { actorName, rulesetName } from "../text/terms";
import { defineJob } from "../writer/define-job";
import { idSchema, POSTED, targetList } from "../writer/jobs";
import { enqueue } from "../writer/queue";

/** One row that was pressed, as the writer finds it. */
export interface Press<Data> {
  row: Row;
  data: Data;
  sender: User;
  message: ChatMessage;
  card: Card;
}

/** Does what a press asks, and gives the rows that take the pressed row's place. */
export type Work = () => Promise<Row[]>;

/** Refuses a press by throwing, or gives its work. A press that has nothing left to do gives `undefined`. */
export type PressCheck<Data> = (press: Press<Data>) => Work | undefined;

interface PressedRow<Data> {
  id: string;
  /** The fingerprint of the row's terms as the presser saw them. */
  seen: string;
  data: Data;
}

function fingerprint(row: Row): string {
  return fnv1a(termsOf(row), { size: 64 }).toString(36);
}

/** The row's creature. It refuses one that is gone, or that has since taken up another ruleset. */
export function actorOfRow(row: Row, user: User): Actor {
  const actor = requireActor(row.subject.actor);
  const { ruleset } = creatureOf(actor);
  if (ruleset === row.ruleset) return actor;
  const names = { name: nameFor(user, actor), card: rulesetName(row.ruleset), actor: rulesetName(ruleset) };
  throw new OrdealError("otherRuleset", names);
}

/** An error is worded on the writer's client, which may know a name that the sender may not read. */
function errorFor(sender: User, row: Row, error: unknown): unknown {
  const actor = findActor(row.subject.actor);
  if (!(error instanceof OrdealError) || !actor || error.data.name !== actorName(actor)) return error;
  return new OrdealError(error.code, { ...error.data, name: nameFor(sender, actor) });
}

/** An answer goes after the earlier answers to the same row. */
function withReplacement(parts: Part[], pressed: Row, rows: readonly Row[]): Part[] {
  const revised = rows.find(({ id }) => id === pressed.id) ?? pressed;
  const added = rows.filter((row) => row !== revised);
  const thread = pressed.follows ?? pressed.id;
  const end = parts.findLastIndex((part) => isRow(part) && (part.follows ?? part.id) === thread);
  return parts.map((part) => (part.id === pressed.id ? revised : part)).toSpliced(end + 1, 0, ...added);
}

/** Keeps the changed rows on their creatures. A new row for another creature has no place there, and gets a card. */
async function keepOnCreatures(message: ChatMessage, before: Part[], changed: Row[]): Promise<void> {
  const strangers = changed.filter((row) => !row.follows && !before.some(({ id }) => id === row.id));
  const kept = changed.filter((row) => !strangers.includes(row));
  for (const uuid of new Set(kept.map(({ subject }) => subject.actor))) {
    const rows = kept.filter(({ subject }) => subject.actor === uuid);
    await enqueue(uuid, () => keepUnfiled(requireActor(uuid), message.id ?? "", rows));
  }
  if (strangers.length === 0) return;
  await postCard({ parts: strangers }, { visibility: message.whisper.length > 0 ? "gm" : "public" });
}

async function store(message: ChatMessage, before: Part[], after: Part[]): Promise<void> {
  const changed = after.filter(isRow).filter((row) => !before.includes(row));
  if (changed.length === 0) return;
  if (message.canUserModify(game.user, "update")) await message.update(partsUpdate(after));
  else await keepOnCreatures(message, before, changed);
}

function requireCard(id: string, sender: User): { message: ChatMessage; card: Card } {
  const message = game.messages.get(id);
  if (message?.system instanceof CardData && message.system.format > FORMAT) throw new OrdealError("newerCard");
  const card = cardOf(message);
  if (!message || !card || !(sender.isGM || isAddressedTo(sender, message))) throw new OrdealError("noCard");
  return { message, card };
}

async function runPresses<Data>(
  id: string,
  pressed: readonly PressedRow<Data>[],
  sender: User,
  check: PressCheck<Data>,
): Promise<void> {
  const { message, card } = requireCard(id, sender);
  // Every press is checked before any runs, so a refusal leaves nothing half done.
  const tasks = card.parts.filter(isRow).flatMap((row) => {
    const press = pressed.find((each) => each.id === row.id);
    if (!press) return [];
    if (press.seen !== fingerprint(row)) throw new OrdealError("cardChanged");
    try {
      const work = check({ row, data: press.data, sender, message, card });
      return work ? [{ row, work }] : [];
    } catch (error) {
      throw errorFor(sender, row, error);
    }
  });

  let { parts } = card;
  const errors: unknown[] = [];
  const run = async ({ row, work }: { row: Row; work: Work }): Promise<void> => {
    try {
      const rows = await work();
      const revised = rows.map((each) => (each === row ? row : { ...each, revision: (each.revision ?? 0) + 1 }));
      parts = withReplacement(parts, row, revised);
    } catch (error) {
      errors.push(errorFor(sender, row, error));
    }
  };
  await Promise.all(tasks.map(run));
  await store(message, card.parts, parts);
  if (errors.length > 0) throw errors[0];
}

/** Registers a kind of press with the writer, and returns the function by which any client makes it on some rows. */
export function defineCardPress<Data>(
  name: string,
  dataSchema: v.GenericSchema<Data>,
  check: PressCheck<Data>,
): (message: ChatMessage, rows: readonly { row: Row; data: Data }[]) => Promise<void> {
  const pressedSchema = v.strictObject({ id: v.string(), seen: v.string(), data: v.unknown() });
  const job = defineJob(
    `card.${name}`,
    v.strictObject({ message: idSchema, rows: targetList(pressedSchema) }),
    async ({ message, rows }, sender) => {
      const pressed = rows.map((row) => ({ ...row, data: parse(dataSchema, row.data) }));
      await enqueue(message, () => runPresses(message, pressed, sender, check));
      return POSTED;
    },
  );
  return async (message, rows) => {
    const pressed = rows.map(({ row, data }) => ({ id: row.id, seen: fingerprint(row), data }));
    const actors = rows.flatMap(({ row }) => findActor(row.subject.actor) ?? []);
    await job({ message: message.id ?? "", rows: pressed }, actors);
  };
}

/** Moves the rows that were kept on creatures while no GM was online into their messages. */
export async function fileKeptRows(): Promise<void> {
  const keepers = everyActor().filter((actor) => unfiledOn(actor).length > 0);
  const ids = new Set(keepers.flatMap(unfiledOn).map(({ message }) => message));
  for (const id of ids) {
    await enqueue(id, async () => {
      const message = game.messages.get(id);
      const card = cardOf(message);
      if (card) await message?.update(partsUpdate(card.parts));
    });
  }
  for (const actor of keepers) await enqueue(actor.uuid, () => setUnfiled(actor, []));
}
