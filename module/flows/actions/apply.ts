/** Applies the rows of an action's card, and works those that are applied out again when their numbers change. */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { isClaim } from "../../cards/card";
import { type ActionRow, isActionRow, type Part, type Row } from "../../cards/parts";
import { commandOf } from "../../cards/parts/row";
import { SHARED_ROLL } from "../../cards/parts/use";
import { findActor } from "../../data/creature";
import { type Command, jsonCopy, OrdealError } from "../../engine";
import { setting } from "../../settings";
import { mayApplyCard, owns } from "../../writer/rights";
import { replaceCardChange, undoMethod } from "../../writer/undo";
import { actorOfRow, defineCardEdit, defineCardPress, fingerprintOf, runTasks, type Task } from "../card-press";
import { checkApply } from "../offers";
import { hasRecordedCost, pendingCost, recordCost, takeBackCost } from "./attack-cost";
import { withAutomaticRolls } from "./own-rolls";
import { ActionCard } from "./work-out";

/** Whether a row that is applied did something else than its numbers now come to. */
export function isOutdated(row: ActionRow, commands: Command[]): boolean {
  return row.type === "result" && !dequal(jsonCopy(commands), row.commands);
}

export function mayRework(row: ActionRow, user: User): boolean {
  const actor = findActor(row.subject.actor);
  return actor !== undefined && undoMethod(user, actor, { id: row.changeId }) !== undefined;
}

/** The work of running an applied row's new commands in the place of its old ones, if they differ and the sender may. */
export function reworkTasks(card: ActionCard, row: ActionRow, sender: User): Task[] {
  const commands = card.workOut(row)?.outcome.commands;
  if (!commands || !isOutdated(row, commands) || !mayRework(row, sender)) return [];
  if (!owns(game.user, actorOfRow(row, sender))) return [];
  const work = async (): Promise<Row[]> => {
    const change = { actor: row.subject.actor, id: row.changeId };
    return [{ ...row, commands, ...(await replaceCardChange(change, commandOf({ commands, saves: [] }), sender)) }];
  };
  return [{ row, work }];
}

function applyTasks(card: ActionCard, row: ActionRow, sender: User, message: ChatMessage): Task[] {
  if (row.type === "result") return reworkTasks(card, row, sender);
  const actor = actorOfRow(row, sender);
  const commands = card.workOut(row)?.outcome.commands ?? [];
  const apply = checkApply({ ...row, commands }, sender, message);
  if (!mayApplyCard(sender, actor)) return [{ row, work: async () => [{ ...row, status: "requested" }] }];

  const cost = pendingCost(card, row);
  const work = async (): Promise<Row[]> => {
    const attackCostId = cost ? await recordCost(row, cost, sender) : row.attackCostId;
    const rows = await apply();
    return rows.map((each) => (each.id === row.id ? { ...each, attackCostId } : each));
  };
  return [{ row, work }];
}

/** All the numbers that a row's commands follow from. A player could change them on their own card at any moment. */
function numbersOf({ head, targets }: ActionCard, row: ActionRow): string {
  const rows = row.answers.isUser ? [row, ...targets] : [row];
  const rolls = rows.map(({ id }) => head.rolls[id]);
  return fingerprintOf(
    JSON.stringify([head.result, head.rolls[SHARED_ROLL], rolls, rows.map(({ answers }) => answers)]),
  );
}

/** A press names the change that its presser saw, so a stale or a doubled one finds nothing to do. */
const seenSchema = v.strictObject({ changeId: v.string(), type: v.string(), numbers: v.string() });

const pressApply = defineCardEdit("applyAction", seenSchema, async ({ pressed, sender, message, card: shown }) => {
  const seen = new ActionCard(shown.parts, sender);
  const ids = pressed.flatMap(({ row, data }) => {
    if (!isActionRow(row) || row.changeId !== data.changeId || row.type !== data.type) return [];
    if (isClaim(message, row) && data.numbers !== numbersOf(seen, row)) throw new OrdealError("cardChanged");
    return row.id;
  });
  const rowsIn = (parts: Part[]): ActionRow[] => parts.filter(isActionRow).filter(({ id }) => ids.includes(id));

  let { parts } = shown;
  for (const row of setting("saves") === "auto" ? rowsIn(parts) : []) {
    const actor = actorOfRow(row, sender);
    if (row.type === "offer" && mayApplyCard(sender, actor) && owns(game.user, actor)) {
      parts = await withAutomaticRolls(parts, row);
    }
  }
  // The user's row reads those of the targets, so all are worked out before any is written.
  const card = parts === shown.parts ? seen : new ActionCard(parts, sender);
  return runTasks(
    parts,
    rowsIn(parts).flatMap((row) => applyTasks(card, row, sender, message)),
  );
});

/** Applies rows that wait, and brings those that are outdated up to date. */
export function applyActionRows(message: ChatMessage, card: ActionCard, rows: readonly ActionRow[]): Promise<void> {
  const seenOf = (row: ActionRow) => ({ changeId: row.changeId, type: row.type, numbers: numbersOf(card, row) });
  return pressApply(
    message,
    rows.map((row) => ({ row, data: seenOf(row) })),
  );
}

const pressTakeBack = defineCardPress("takeBack", v.null(), ({ row, sender }) => {
  if (!isActionRow(row) || row.type !== "offer" || !hasRecordedCost(row)) return undefined;
  return async () => {
    await takeBackCost(row, sender);
    return [{ ...row, status: "undone" }];
  };
});

/** The Undo of a miss, which has nothing to take back but what being attacked cost. */
export function takeBackAttack(message: ChatMessage, row: ActionRow): Promise<void> {
  return pressTakeBack(message, [{ row, data: null }]);
}
