/** Adds targets to an action's card after the roll, and drops them. */
import * as v from "valibot";
import { type ActionRow, isActionRow, isRow, isTargetRow, type Part, rowSchema } from "../../cards/parts";
import { type UsePart, userRollSchema } from "../../cards/parts/use";
import { presentCard } from "../../cards/standing";
import { findActor } from "../../data/creature";
import { isAttack, jsonCopy, OrdealError } from "../../engine";
import { targetList } from "../../writer/jobs";
import { undoCardChange } from "../../writer/undo";
import type { Target } from "../areas/targets";
import { defineCardEdit, type Edited, type Presses, runTasks } from "../card-press";
import { changeOfRow } from "../offers";
import type { RollOptions } from "../roll";
import { reworkTasks, takeBackAttack } from "./apply";
import { hasRecordedCost, recordAttacks, takeBackCost } from "./attack-cost";
import { animateOn, prepareLaterRoll } from "./rolling";
import { requireWorkable, rolledVolley, unrolledVolley } from "./rows";
import { ActionCard } from "./work-out";

export function mayChangeTargets(user: User, message: ChatMessage): boolean {
  return user.isGM || message.author === user;
}

/** Rows can be added and dropped only in the message itself, so the writer must be able to update it. */
function requireMayChangeTargets({ sender, message }: Pick<Presses<unknown>, "sender" | "message">): void {
  if (!mayChangeTargets(sender, message)) throw new OrdealError("gmOnly");
  if (!message.canUserModify(game.user, "update")) throw new OrdealError("needsGM");
}

/** What the action does to its user may depend on who its targets are. */
function reworkUser(parts: Part[], sender: User): Promise<Edited> {
  const card = new ActionCard(parts, sender);
  const own = parts.filter(isActionRow).filter(({ type, answers }) => type === "result" && answers.isUser);
  return runTasks(
    parts,
    own.flatMap((row) => reworkTasks(card, row, sender)),
  );
}

function hasTarget({ targets }: ActionCard, uuid: string): boolean {
  return targets.some(({ subject }) => subject.actor === uuid);
}

const volleySchema = v.strictObject({ rows: targetList(rowSchema), rolls: v.record(v.string(), userRollSchema) });

const pressAdd = defineCardEdit("addTargets", volleySchema, async ({ pressed: [press], card: shown, ...by }) => {
  requireMayChangeTargets(by);
  const card = new ActionCard(shown.parts, by.sender);
  const isNew = (row: ActionRow): boolean =>
    row.type === "offer" && !hasTarget(card, row.subject.actor) && !shown.parts.some(({ id }) => id === row.id);
  const rows = press?.data.rows.filter(isTargetRow).filter(isNew) ?? [];
  const added = Object.entries(press?.data.rolls ?? {}).filter(([key]) => rows.some(({ id }) => id === key));
  const head: UsePart = { ...card.head, rolls: { ...card.head.rolls, ...Object.fromEntries(added) } };

  const userRow = shown.parts.findIndex((part) => isActionRow(part) && part.answers.isUser);
  const parts = shown.parts
    .map((part) => (part === card.head ? head : part))
    .toSpliced(userRow === -1 ? shown.parts.length : userRow, 0, ...rows);
  requireWorkable(parts, rows, by.sender);
  return reworkUser(parts, by.sender);
});

/** An attack is rolled anew against each of them. Gives nothing if that is called off. */
async function volleyAt(message: ChatMessage, card: ActionCard, aims: Target[], options: RollOptions) {
  const { head } = card;
  if (!isAttack(head.action) || head.isRepeat) return unrolledVolley(head, aims);
  const prepared = await prepareLaterRoll(message, card, { aims, key: "add" }, options);
  if (!prepared) return undefined;
  const volley = await rolledVolley(head, prepared.shot, prepared.choices);
  for (const { roll } of volley.thrown) animateOn(message, roll);
  return volley;
}

export async function addTargets(
  message: ChatMessage,
  targets: readonly Target[],
  options: RollOptions = {},
): Promise<void> {
  const card = new ActionCard(presentCard(message)?.parts ?? [], game.user);
  const aims = targets.filter(({ actor }) => !hasTarget(card, actor.uuid));
  if (aims.length === 0) throw new OrdealError("noNewTarget");
  const volley = await volleyAt(message, card, aims, options);
  if (!volley) return;
  await pressAdd(message, [{ row: card.head, data: jsonCopy({ rows: volley.rows, rolls: volley.rolls }) }]);
  await recordAttacks(message, card.parts, volley.rows);
}

const pressDrop = defineCardEdit("dropTarget", v.string(), async ({ pressed: [press], card: shown, ...by }) => {
  requireMayChangeTargets(by);
  const { sender, message } = by;
  const row = shown.parts.filter(isTargetRow).find(({ id }) => id === press?.data);
  if (!row) return { parts: shown.parts, errors: [] };
  if (findActor(row.subject.actor)) {
    if (row.type === "result") await undoCardChange(changeOfRow(message, row), sender);
    await takeBackCost(row, sender);
  }
  const isKept = (part: Part): boolean => part !== row && !(isRow(part) && part.follows === row.id);
  return reworkUser(shown.parts.filter(isKept), sender);
});

/** Takes a target off the card, and with it all that the card has done to it. */
export async function dropTarget(message: ChatMessage, { head }: ActionCard, row: ActionRow): Promise<void> {
  // With no GM online, the target's owner writes to it, and the card's author to the card.
  if (!game.users.activeGM && row.type === "offer" && hasRecordedCost(row)) await takeBackAttack(message, row);
  await pressDrop(message, [{ row: head, data: row.id }]);
}
