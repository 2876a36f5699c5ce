/**
 * How a button changes a card. The press travels to the writer, which checks it against the card as it then stands,
 * does the work and stores the rows that result. One card's presses run in turn, so each finds what the last one left.
 */
import fnv1a from "@sindresorhus/fnv1a";
import * as v from "valibot";
import { type Card, cardOf, isAddressedTo, isNewerCard, partsUpdate } from "../cards/card";
import { isRow, type Part, type Row, termsOf, usePartIn } from "../cards/parts";
import { postCard } from "../cards/post";
import { presentCard } from "../cards/standing";
import { keepUnfiled, setUnfiled, unfiledOn } from "../cards/unfiled";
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

/** All the rows of one press, as the writer finds them. */
export interface Presses<Data> extends Omit<Press<Data>, "row" | "data"> {
  pressed: Pick<Press<Data>, "row" | "data">[];
}

/** A card's parts after a press. Work that failed for one row leaves the others done, and its error is thrown last. */
export interface Edited {
  parts: Part[];
  errors: unknown[];
}

export interface Task {
  row: Row;
  work: Work;
}

/** How any client presses some rows of a card. */
export type PressRows<Data> = (message: ChatMessage, rows: readonly { row: Row; data: Data }[]) => Promise<void>;

export function fingerprintOf(text: string): string {
  return fnv1a(text, { size: 64 }).toString(36);
}

/** What a row on an action's card does depends on the card's head too. */
function fingerprinter(parts: readonly Part[]): (row: Row) => string {
  const use = usePartIn(parts);
  const shared = use ? fingerprintOf(termsOf(use)) : "";
  return (row) => shared + fingerprintOf(termsOf(row));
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
function errorFor(sender: User, rows: readonly Row[], error: unknown): unknown {
  if (!(error instanceof OrdealError)) return error;
  const actors = rows.flatMap(({ subject }) => findActor(subject.actor) ?? []);
  const actor = actors.find((each) => actorName(each) === error.data.name);
  return actor ? new OrdealError(error.code, { ...error.data, name: nameFor(sender, actor) }) : error;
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

async function store(message: ChatMessage, before: Part[], edited: Part[]): Promise<void> {
  const revised = (row: Row): Row => ({ ...row, revision: (row.revision ?? 0) + 1 });
  const after = edited.map((part) => (isRow(part) && !before.includes(part) ? revised(part) : part));
  const changed = after.filter(isRow).filter((row) => !before.includes(row));
  if (changed.length === 0 && after.length === before.length) return;
  if (message.canUserModify(game.user, "update")) await message.update(partsUpdate(after));
  else await keepOnCreatures(message, before, changed);
}

function requireCard(id: string, sender: User): { message: ChatMessage; card: Card } {
  const message = game.messages.get(id);
  if (isNewerCard(message)) throw new OrdealError("newerCard");
  const card = presentCard(message);
  if (!message || !card) throw new OrdealError("noCard");
  // The author of a blind roll cannot read its card, but must still record the attack on it.
  const mayPress = sender.isGM || message.author === sender || isAddressedTo(sender, message);
  if (!mayPress) throw new OrdealError("noCard");
  return { message, card };
}

/** Does the work of several rows side by side. */
export async function runTasks(before: Part[], tasks: readonly Task[]): Promise<Edited> {
  let parts = before;
  const errors: unknown[] = [];
  const run = async ({ row, work }: Task): Promise<void> => {
    try {
      const rows = await work();
      parts = withReplacement(parts, row, rows);
    } catch (error) {
      errors.push(error);
    }
  };
  await Promise.all(tasks.map(run));
  return { parts, errors };
}

async function runPresses<Data>(
  id: string,
  sent: readonly PressedRow<Data>[],
  sender: User,
  edit: (presses: Presses<Data>) => Promise<Edited>,
): Promise<void> {
  const { message, card } = requireCard(id, sender);
  const rows = card.parts.filter(isRow);
  const fingerprint = fingerprinter(card.parts);
  const pressed = rows.flatMap((row) => {
    const press = sent.find((each) => each.id === row.id);
    if (press && press.seen !== fingerprint(row)) throw new OrdealError("cardChanged");
    return press ? [{ row, data: press.data }] : [];
  });
  try {
    const { parts, errors } = await edit({ pressed, sender, message, card });
    await store(message, card.parts, parts);
    if (errors.length > 0) throw errors[0];
  } catch (error) {
    throw errorFor(sender, rows, error);
  }
}

/** Registers a kind of press that may change any part of a card, and returns the function by which a client makes it. */
export function defineCardEdit<Data>(
  name: string,
  dataSchema: v.GenericSchema<unknown, Data>,
  edit: (presses: Presses<Data>) => Promise<Edited>,
): PressRows<Data> {
  const pressedSchema = v.strictObject({ id: v.string(), seen: v.string(), data: v.unknown() });
  const job = defineJob(
    `card.${name}`,
    v.strictObject({ message: idSchema, rows: targetList(pressedSchema) }),
    async ({ message, rows }, sender) => {
      const pressed = rows.map((row) => ({ ...row, data: parse(dataSchema, row.data) }));
      await enqueue(message, () => runPresses(message, pressed, sender, edit));
      return POSTED;
    },
  );
  return async (message, rows) => {
    const fingerprint = fingerprinter(cardOf(message)?.parts ?? []);
    const pressed = rows.map(({ row, data }) => ({ id: row.id, seen: fingerprint(row), data }));
    const actors = rows.flatMap(({ row }) => findActor(row.subject.actor) ?? []);
    await job({ message: message.id ?? "", rows: pressed }, actors);
  };
}

/** Registers a kind of press that changes only the rows that are pressed. */
export function defineCardPress<Data>(
  name: string,
  dataSchema: v.GenericSchema<Data>,
  check: PressCheck<Data>,
): PressRows<Data> {
  return defineCardEdit(name, dataSchema, ({ pressed, ...shared }) => {
    // Every press is checked before any runs, so a refusal leaves nothing half done.
    const tasks = pressed.flatMap(({ row, data }) => {
      const work = check({ row, data, ...shared });
      return work ? [{ row, work }] : [];
    });
    return runTasks(shared.card.parts, tasks);
  });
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
