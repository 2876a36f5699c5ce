/** A zone or an aura acts again on one creature, on an action card of its own. */
import fnv1a from "@sindresorhus/fnv1a";
import { dequal } from "dequal/lite";
import { cardOf } from "../../cards/card";
import { isTargetRow } from "../../cards/parts";
import { isAffected } from "../../data/areas";
import { creatureOf, isCreature } from "../../data/creature";
import type { TurnMark } from "../../data/history";
import { actionsOf, usableOf } from "../../data/item-actions";
import type { ZoneData } from "../../data/zone-behavior";
import { areaOf, OrdealError } from "../../engine";
import { setting } from "../../settings";
import { attempt } from "../../text/notify";
import { enqueue } from "../../writer/queue";
import { runsTheWorld } from "../../writer/tabs";
import { applyActionRows } from "../actions/apply";
import { postRepeat } from "../actions/repeat";
import { useOfItem } from "../actions/use";
import { ActionCard } from "../actions/work-out";
import { turnCards } from "../turn-card";
import { type Repeater, zoneRepeater } from "./repeaters";

/** An item with no area, on a region that a GM drew, acts on everyone. */
function isMeantFor(token: TokenDocument, item: Item, { index, boost }: Repeater): boolean {
  const chosen = actionsOf(item).actions.find((each) => each.index === index);
  const ruleset = usableOf(item)?.ruleset;
  const area = chosen && ruleset ? areaOf(useOfItem(item, chosen, ruleset, boost)) : undefined;
  return !area || isAffected(area, item.actor, token);
}

/** A repeat runs by itself where a tick would, unless it leaves a person something to roll or to pick. */
async function applyUnasked(message: ChatMessage): Promise<void> {
  const card = new ActionCard(cardOf(message)?.parts ?? [], game.user);
  if (setting("ticks") !== "auto" || card.head.action.does?.some(({ type }) => type === "cure")) return;
  const hasRolls = card.targets.some((row) => card.workOut(row)?.rolls.length !== 0);
  if (!hasRolls || setting("saves") === "auto") await applyActionRows(message, card, card.targets);
}

/** A GM who takes a combat over may play a turn's start a second time. */
function isPosted(id: string, turn: TurnMark): boolean {
  const cards = turnCards((other) => dequal(other, turn));
  return cards.some((message) => cardOf(message)?.parts.some((part) => isTargetRow(part) && part.changeId === id));
}

/** `cause` names the turn or the move that set it off. */
export async function repeatOn(
  token: TokenDocument,
  repeater: Repeater,
  cause: string,
  turn?: TurnMark,
): Promise<void> {
  const { actor } = token;
  if (!isCreature(actor) || creatureOf(actor).isLocked || creatureOf(actor).view.isFinal) return;
  const { key, name, index, successes, boost, distance } = repeater;
  const item = await fromUuid(repeater.item);
  if (!(item instanceof Item)) throw new OrdealError("repeatLost", { name });

  const id = `repeat:${fnv1a(`${cause} ${key}`, { size: 64 }).toString(36)}`;
  if (!isMeantFor(token, item, repeater) || (turn && isPosted(id, turn))) return;
  const message = await postRepeat({ item, index, successes, boost, targets: [{ actor, distance }], turn, id });
  if (message) await applyUnasked(message);
}

/** Every client hears of the move, and the one that runs the world acts on it. */
export function enterZone(zone: ZoneData, token: TokenDocument, moveId: string): Promise<void> {
  return enqueue(token.uuid, async () => {
    if (!zone.onEnter || !(await runsTheWorld())) return;
    const repeater = zoneRepeater(zone, token);
    if (repeater) await attempt(() => repeatOn(token, repeater, moveId));
  });
}
