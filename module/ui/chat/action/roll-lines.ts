/** The rolls on an action's card. Each is one line: its name, its result as a field, and its dice when it is unfolded. */
import { isAddressedTo } from "../../../cards/card";
import type { ActionRow } from "../../../cards/parts";
import type { EnteredRoll } from "../../../cards/parts/answers";
import { readingOf } from "../../../cards/readable";
import { findActor } from "../../../data/creature";
import { mayReadOwnRoll } from "../../../flows/actions/edits";
import { isSecretRoll, ownRollName } from "../../../flows/actions/own-rolls";
import { userRollFor } from "../../../flows/actions/user-roll";
import { type ActionCard, dueRolls, type Worked } from "../../../flows/actions/work-out";
import { checkName, listOf, t, term } from "../../../text/terms";
import { owns } from "../../../writer/rights";
import { type ReportContext, reportContext } from "../reports";
import { mayReadRoll } from "./shown";

export interface RollLine {
  /** The name of the button and the field that make it. */
  press: "userRoll" | "ownRoll";
  key: string;
  label: string;
  detail?: string;
  /** "?" where the user may not read it, and absent while it is due. */
  result?: number | string;
  replaced?: string;
  report?: ReportContext;
  isDue: boolean;
  /** Its roller is a player's creature. */
  isOfPlayer: boolean;
  /** It is due, and a player can make it. */
  isAwaited: boolean;
  mayEnter: boolean;
  isUnfolded: boolean;
}

function canPlayerRoll(roller: Actor | undefined, message: ChatMessage): boolean {
  return (
    roller !== undefined && game.users.some((user) => !user.isGM && owns(user, roller) && isAddressedTo(user, message))
  );
}

function resultOf(roll: EnteredRoll | undefined, roller: string): Pick<RollLine, "result" | "replaced" | "report"> {
  if (!roll) return {};
  if (!mayReadRoll(roll)) return { result: "?" };
  return {
    result: roll.report.verdict.result,
    replaced: roll.replaced && t("ORDEAL.Card.replaced", { results: listOf(roll.replaced.map(String)) }),
    report: reportContext(roll.report, readingOf(game.user, roller)),
  };
}

/** The user's roll against one target, or with no row the one that serves all. */
export function userRollLine({ head, use, targets }: ActionCard, message: ChatMessage, row?: ActionRow): RollLine {
  const { action, ruleset, subject } = head;
  const roll = userRollFor(use.user, head, row);
  const user = findActor(subject.actor);
  const { mode, ...request } = action.roll ?? {};
  const shown = resultOf(roll, subject.actor);
  return {
    press: "userRoll",
    key: "user",
    label: mode === undefined ? checkName(ruleset, request) : term(ruleset, "mode", mode),
    detail: row ? undefined : shown.report?.verdict,
    ...shown,
    isDue: !roll,
    isOfPlayer: Boolean(user?.hasPlayerOwner),
    isAwaited: !roll && canPlayerRoll(user, message),
    mayEnter: Boolean(user?.isOwner),
    isUnfolded: !row || targets.length === 1,
  };
}

/** The rolls that a row's creature has made, and those that are due. */
export function ownRollLines(card: ActionCard, message: ChatMessage, row: ActionRow, worked: Worked): RollLine[] {
  const due = dueRolls(row, worked);
  const actor = findActor(row.subject.actor);
  return worked.rolls.flatMap((roll): RollLine[] => {
    const entered = row.answers.rolls?.[roll.key];
    const isSecret = isSecretRoll(card.head.action, row, roll);
    if ((!entered && !due.includes(roll)) || (isSecret && !game.user.isGM)) return [];
    const line: RollLine = {
      press: "ownRoll",
      key: roll.key,
      label: ownRollName(card, roll),
      detail: !entered && roll.places.length > 0 ? checkName(row.ruleset, roll.request) : undefined,
      ...resultOf(entered, row.subject.actor),
      isDue: !entered,
      isOfPlayer: Boolean(actor?.hasPlayerOwner),
      isAwaited: !entered && !isSecret && canPlayerRoll(actor, message),
      mayEnter: Boolean(actor?.isOwner) && mayReadOwnRoll(game.user, card, row, roll),
      isUnfolded: false,
    };
    return [line];
  });
}

/** A row's rolls once the creature's history no longer reaches back to it. They can only be read. */
export function pastRollLines(row: ActionRow, { head }: ActionCard): RollLine[] {
  const { answers, ruleset, subject } = row;
  return Object.entries(answers.rolls ?? {}).flatMap(([key, roll]): RollLine[] => {
    if (!game.user.isGM && isSecretRoll(head.action, row, { places: [Number(key)] })) return [];
    const label = checkName(ruleset, roll.report.check ?? {});
    const flags = { isDue: false, isOfPlayer: false, isAwaited: false, mayEnter: false, isUnfolded: false };
    return [{ press: "ownRoll", key, label, ...resultOf(roll, subject.actor), ...flags }];
  });
}
