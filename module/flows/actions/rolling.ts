/** The buttons and fields by which a roll lands on an action's card that is already posted. */
import type { ActionRow } from "../../cards/parts";
import { recipientsOf } from "../../cards/post";
import { requireActor } from "../../data/creature";
import { animateRoll } from "../../dice/animate";
import { requirePossible } from "../../dice/throw";
import { actionAnswers, actionRequest, OrdealError, parse } from "../../engine";
import { payCosts, type RollOptions } from "../roll";
import { type Aim, chooseRoll, throwAt } from "./aim";
import { enter } from "./entries";
import { throwDueRolls, throwerFor, typedRoll } from "./own-rolls";
import { rollKeyOf, typedOver, userRollFor } from "./user-roll";
import type { ActionCard } from "./work-out";

/** A typed result, or else how the dice are to be thrown. */
export type RollSource = number | RollOptions;

/** A creature resists or saves. `key` says which of its rolls this is. */
export async function enterOwnRoll(
  message: ChatMessage,
  card: ActionCard,
  row: ActionRow,
  key: string,
  source: RollSource,
): Promise<void> {
  const worked = card.workOut(row);
  const roll = worked?.rolls.find((each) => each.key === key);
  if (!worked || !roll) throw new OrdealError("promptClosed");
  const isTyped = typeof source === "number";
  const value = await (isTyped
    ? typedRoll(row, worked, roll, source)
    : throwerFor(message, source)(card, row, worked, roll));
  if (value) await enter(message, [{ row, entries: [{ path: `rolls.${key}`, value }] }]);
}

/** Makes all that these rows still have to roll, with no dialog. The results land on the card together. */
export async function enterDueRolls(message: ChatMessage, card: ActionCard, rows: readonly ActionRow[]): Promise<void> {
  const rolled = [];
  for (const row of rows) {
    const made = await throwDueRolls(card, row, game.user, throwerFor(message, {}));
    rolled.push({ row, entries: Object.entries(made).map(([key, value]) => ({ path: `rolls.${key}`, value })) });
  }
  await enter(message, rolled);
}

/** Dice that land on a card already posted are as private as that card. */
export function animateOn(message: ChatMessage, roll: Roll | undefined): void {
  if (roll) animateRoll(roll, recipientsOf(message.whisper.length > 0 ? "gm" : "public"));
}

function aimOfRow(card: ActionCard, row: ActionRow): Aim {
  const { distance, declared } = row.answers;
  return { actor: requireActor(row.subject.actor), distance, declared, pastView: card.attacked(row) };
}

async function rollAgain(message: ChatMessage, card: ActionCard, row: ActionRow | undefined, options: RollOptions) {
  const user = requireActor(card.head.subject.actor);
  const aims = row ? [aimOfRow(card, row)] : [];
  const shot = { user, useWith: () => card.use, aims, key: `${message.id}.${row?.id}`, pastView: card.use.user };
  const choices = await chooseRoll(shot, { ...options, isPrivate: message.whisper.length > 0 });
  if (!choices) return undefined;
  const { roll, thrown } = await throwAt(shot, choices, aims[0]);
  await payCosts(user, choices.tags);
  animateOn(message, thrown.roll);
  return roll;
}

/** The user's roll is typed over or made again: the one against this row's creature, or with no row the shared one. */
export async function enterUserRoll(
  message: ChatMessage,
  card: ActionCard,
  row: ActionRow | undefined,
  source: RollSource,
): Promise<void> {
  const { head, use } = card;
  const key = rollKeyOf(head, row);
  const stored = head.rolls[key];
  let value;
  if (typeof source !== "number") value = await rollAgain(message, card, row, source);
  else if (stored) {
    parse(actionAnswers, { result: source });
    requirePossible(use.user, actionRequest(use) ?? {}, source);
    const shown = userRollFor(use.user, head, row) ?? stored;
    value = { ...typedOver(use.user, shown, source, game.user.isGM), declared: row?.answers.declared };
  }
  if (value) await enter(message, [{ row: head, entries: [{ path: `rolls.${key}`, value }] }]);
}
