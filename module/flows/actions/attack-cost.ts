/** What being attacked costs a target. It is recorded at the roll, or with Apply if nobody could write it then. */
import * as v from "valibot";
import { type ActionRow, isTargetRow, type Part } from "../../cards/parts";
import { creatureOf, findActor } from "../../data/creature";
import { standingOf } from "../../data/history";
import { liveView } from "../../data/scene";
import { applyTo, type Command, costOfBeingAttacked, isEmpty, jsonCopy } from "../../engine";
import { owns, requireOwner, writerOf } from "../../writer/rights";
import { replaceCardChange, undoCardChange } from "../../writer/undo";
import { writeStep } from "../../writer/write";
import { actorOfRow, defineCardEdit, runTasks, type Task } from "../card-press";
import { ActionCard } from "./work-out";

/** An id that has run does nothing again, so a player's card must not be able to use up the id of another change. */
const ID_PREFIX = "attacked:";

function newCostId(): string {
  return ID_PREFIX + foundry.utils.randomID();
}

/** `undefined` unless the row is an attack's, and being attacked changes its creature. */
function costOfRow(card: ActionCard, row: ActionRow, actor: Actor): Command | undefined {
  if (row.answers.isUser || card.head.isRepeat || creatureOf(actor).ruleset !== row.ruleset) return undefined;
  const view = liveView(actor);
  const commands = costOfBeingAttacked(card.use, { view, declared: row.answers.declared });
  const [first] = commands;
  if (!first) return undefined;
  const command = jsonCopy<Command>(commands.length === 1 ? first : { type: "batch", commands });
  return commands.length > 1 || !isEmpty(applyTo(view, command).change) ? command : undefined;
}

export function hasRecordedCost({ subject, attackCostId }: ActionRow): boolean {
  const actor = findActor(subject.actor);
  const record = actor && creatureOf(actor).records.find(({ id }) => id === attackCostId);
  return record?.origin === "attacked" && record.change !== undefined;
}

/** The cost that Apply would record: one that never was, or that an Undo has taken back. */
export function pendingCost(card: ActionCard, row: ActionRow): Command | undefined {
  const actor = findActor(row.subject.actor);
  if (!actor) return undefined;
  const isPending = !row.attackCostId || standingOf(creatureOf(actor).records, row.attackCostId) === "undone";
  return isPending ? costOfRow(card, row, actor) : undefined;
}

/** Records a cost under a new id, and gives that id. */
export async function recordCost(row: ActionRow, command: Command, sender: User): Promise<string> {
  const id = newCostId();
  await writeStep({ actor: row.subject.actor, id, command, origin: "attacked" }, sender);
  return id;
}

/** A new row gets an id for its cost if there is someone to record it now. */
export function withCostId(row: ActionRow, target: Actor): ActionRow {
  return writerOf([target]) ? { ...row, attackCostId: newCostId() } : row;
}

/** An attacker needs no right on its target for this, unless the target is to spend something of its own. */
const pressAttacked = defineCardEdit("attacked", v.null(), ({ pressed, sender, card: { parts } }) => {
  const card = new ActionCard(parts, sender);
  const user = findActor(card.head.subject.actor);
  const tasks = pressed.flatMap(({ row }): Task[] => {
    const actor = findActor(row.subject.actor);
    if (!isTargetRow(row) || !row.attackCostId?.startsWith(ID_PREFIX) || !actor || !user || !owns(sender, user))
      return [];
    if (row.answers.declared) requireOwner(sender, actor);
    const command = costOfRow(card, row, actor);
    const id = row.attackCostId;
    if (!command) return [];
    const work = async (): Promise<ActionRow[]> => {
      await writeStep({ actor: actor.uuid, id, command, origin: "attacked" }, sender);
      return [row];
    };
    return [{ row, work }];
  });
  return runTasks(parts, tasks);
});

export async function recordAttacks(message: ChatMessage, parts: readonly Part[], rows: ActionRow[]): Promise<void> {
  const card = new ActionCard(parts, game.user);
  const due = rows.filter((row) => {
    const actor = findActor(row.subject.actor);
    return row.attackCostId && actor && costOfRow(card, row, actor);
  });
  // With no GM online each target's owner writes, and they may differ.
  const groups = game.users.activeGM ? [due] : due.map((row) => [row]);
  for (const group of groups.filter(({ length }) => length > 0)) {
    await pressAttacked(
      message,
      group.map((row) => ({ row, data: null })),
    );
  }
}

/** Brings the recorded cost in line with what the target has now declared. */
export async function redeclare(card: ActionCard, row: ActionRow, sender: User): Promise<ActionRow> {
  const actor = actorOfRow(row, sender);
  const command = costOfRow(card, row, actor);
  if (!hasRecordedCost(row)) return command ? { ...row, attackCostId: await recordCost(row, command, sender) } : row;
  const change = { actor: actor.uuid, id: row.attackCostId ?? "" };
  await replaceCardChange(change, command ?? { type: "attacked", by: card.head.subject.actor }, sender);
  return row;
}

/** Whoever made an attack may take back what it cost the target, whether or not they own that creature. */
export async function takeBackCost(row: ActionRow, sender: User): Promise<void> {
  if (!hasRecordedCost(row)) return;
  const actor = actorOfRow(row, sender);
  const record = creatureOf(actor).records.find(({ id }) => id === row.attackCostId);
  await undoCardChange(
    { actor: actor.uuid, id: row.attackCostId ?? "" },
    record?.by === sender.id ? game.user : sender,
  );
}
