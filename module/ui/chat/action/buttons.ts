/** What the head and the rows of an action's card share: how a field is read, and which rows wait for a press. */
import type { ActionRow } from "../../../cards/parts";
import { findActor } from "../../../data/creature";
import { OrdealError } from "../../../engine";
import { isOutdated, mayRework } from "../../../flows/actions/apply";
import { pendingCost } from "../../../flows/actions/attack-cost";
import type { RollSource } from "../../../flows/actions/rolling";
import { rollOptions } from "../../roll/dialog";
import type { Click, ShownCard } from "../part-view";
import { shownAction } from "./shown";

/** A field that is left blank goes back to the number that was worked out. */
export function typedNumber({ value = "" }: Click): number | undefined {
  if (value.trim() === "") return undefined;
  const number = Number(value.normalize("NFKC").replace("−", "-"));
  if (!Number.isFinite(number)) throw new OrdealError("notANumber", { text: value.slice(0, 20) });
  return number;
}

/** A field gives a typed result, or nothing if it is blank. A button throws dice. */
export function rollSource(click: Click, isQuick = click.isQuick): RollSource | undefined {
  return click.value === undefined ? rollOptions(isQuick) : typedNumber(click);
}

export function needsUpdate(row: ActionRow, card: ShownCard): boolean {
  const action = shownAction(card);
  const commands = action.row(row).worked?.outcome.commands;
  return commands !== undefined && action.isReadWhole && isOutdated(row, commands);
}

/** An owner can press Apply. So can the card's author, whose press may then wait for the GM. */
export function mayApply(row: ActionRow, card: ShownCard): boolean {
  if (row.type === "result") return needsUpdate(row, card) && mayRework(row, game.user);
  const action = shownAction(card);
  const { worked } = action.row(row);
  const hasRight = findActor(row.subject.actor)?.isOwner || (card.message.isAuthor && row.status !== "requested");
  if (!worked || !hasRight) return false;
  return worked.outcome.commands.length > 0 || pendingCost(action.whole, row) !== undefined;
}
