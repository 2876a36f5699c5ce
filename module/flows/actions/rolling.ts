/** The buttons and fields by which a roll lands on an action's card that is already posted. */
import type { ActionRow } from "../../cards/parts";
import { recipientsOf } from "../../cards/post";
import { requireActor } from "../../data/creature";
import { animateRoll } from "../../dice/animate";
import { requirePossible } from "../../dice/throw";
import { actionRequest, OrdealError } from "../../engine";
import type { RollOptions } from "../roll";
import type { Choices } from "../roll-plan";
import { type Aim, chooseRoll, type Shot, throwAt } from "./aim";
import { payForRoll } from "./costs";
import { enter } from "./edits";
import { throwDueRolls, throwerFor, typedRoll } from "./own-rolls";
import { requireWhole } from "./typed-number";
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
  if (value) await enter(message, [{ row, edits: [{ path: `rolls.${key}`, value }] }]);
}

/** Makes all that these rows still have to roll, with no dialog. The results land on the card together. */
export async function enterDueRolls(message: ChatMessage, card: ActionCard, rows: readonly ActionRow[]): Promise<void> {
  const rolled = [];
  for (const row of rows) {
    const made = await throwDueRolls(card, row, game.user, throwerFor(message, {}));
    rolled.push({ row, edits: Object.entries(made).map(([key, value]) => ({ path: `rolls.${key}`, value })) });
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

/**
 * Sets up a further roll of the user's, and pays for it. It starts from what was chosen for the roll under `key`, or
 * else for the card's first. Gives nothing if it is called off.
 */
export async function prepareLaterRoll(
  message: ChatMessage,
  { head, use }: ActionCard,
  { aims, key }: Pick<Shot, "aims" | "key">,
  options: RollOptions,
): Promise<{ shot: Shot; choices: Choices } | undefined> {
  const user = requireActor(head.subject.actor);
  const earlier = head.rolls[key] ?? Object.values(head.rolls)[0];
  const preset = earlier?.chosen;
  const shot = { user, useWith: () => use, aims, key: `${message.id}.${key}`, pastView: use.user, preset };
  const choices = await chooseRoll(shot, { ...options, isPrivate: message.whisper.length > 0 });
  if (!choices) return undefined;
  await payForRoll(message, head, choices.tags);
  return { shot, choices };
}

async function rollAgain(message: ChatMessage, card: ActionCard, row: ActionRow | undefined, options: RollOptions) {
  const aims = row ? [aimOfRow(card, row)] : [];
  const prepared = await prepareLaterRoll(message, card, { aims, key: rollKeyOf(card.head, row) }, options);
  if (!prepared) return undefined;
  const { roll, thrown } = await throwAt(prepared.shot, prepared.choices, aims[0]);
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
    requirePossible(use.user, actionRequest(use) ?? {}, source);
    requireWhole(source, true);
    const shown = userRollFor(use.user, head, row) ?? stored;
    value = { ...typedOver(use.user, shown, source, game.user.isGM), declared: row?.answers.declared };
  }
  if (value) await enter(message, [{ row: head, edits: [{ path: `rolls.${key}`, value }] }]);
}
