/** The ways to take a change back or correct it, and who may use each. All of them go through `amendHistory`. */
import { creatureOf, requireActor } from "../data/creature";
import { type HistoryRecord, isCopyCurrent, isLive, type LiveRecord, standingOf, type TurnMark } from "../data/history";
import { liveView } from "../data/scene";
import {
  type Change,
  type Command,
  differenceOf,
  type Event,
  eventsBetween,
  isEmpty,
  OrdealError,
  type Prompt,
  promptsRaisedBy,
  statesBefore,
  View,
  withInputs,
} from "../engine";
import { actorName } from "../text/terms";
import { enqueue } from "./queue";
import { amendHistory } from "./revise";
import { mayApplyCard, requireOwner } from "./rights";
import { requireNoVeto } from "./save";

/** A change that a card shows. */
export interface CardChange {
  /** The actor's uuid. */
  actor: string;
  id: string;
  /** The card's own copy, for when the history no longer reaches. Pass it only if a GM wrote the card. */
  copy?: Change;
}

function liveRecord(actor: Actor, id: string): LiveRecord | undefined {
  return creatureOf(actor)
    .records.filter(isLive)
    .find((record) => record.id === id);
}

function isOwn(user: User, record: HistoryRecord): boolean {
  return user.isGM || record.by === user.id;
}

/** A player may take back their own change, and a card's that they could have applied themselves. A tick is neither. */
function mayAmend(user: User, actor: Actor, record: HistoryRecord): boolean {
  const isOffer = ["card", "attacked", "cost"].includes(record.origin ?? "") && !record.turn;
  return mayApplyCard(user, actor) && (isOffer || isOwn(user, record));
}

/**
 * What a card's Undo would do for this user. `replay` is exact. `subtract` takes the card's own copy off the creature as
 * it is now, so ask first. `undefined`: it is not offered.
 */
export function undoMethod(
  user: User,
  actor: Actor,
  { id, copy }: Omit<CardChange, "actor">,
): "replay" | "subtract" | undefined {
  const record = liveRecord(actor, id);
  if (record) return mayAmend(user, actor, record) ? "replay" : undefined;
  return user.isGM && copy && isCopyCurrent(creatureOf(actor).records, id) ? "subtract" : undefined;
}

function refusal(actor: Actor, id: string): OrdealError {
  const data = { name: actorName(actor) };
  if (liveRecord(actor, id)) return new OrdealError("notYourChange", data);
  const isBeyond = standingOf(creatureOf(actor).records, id) === "beyond";
  return new OrdealError(isBeyond ? "beyondHistory" : "alreadyUndone", data);
}

/** A card's Undo. Gives what it did to the creature, which is nothing if the change was undone already. */
export function undoCardChange({ actor: uuid, id, copy }: CardChange, sender: User): Promise<Event[]> {
  return enqueue(uuid, async () => {
    const actor = requireActor(uuid);
    if (standingOf(creatureOf(actor).records, id) === "undone") return [];
    const target = liveRecord(actor, id) ?? (copy && { id, by: sender.id ?? "", change: differenceOf(copy) });
    if (!target || !undoMethod(sender, actor, { id, copy })) throw refusal(actor, id);
    const { events } = await amendHistory(actor, sender, { targets: [target], edit: "undo" });
    return events;
  });
}

/** Nobody means a side effect, such as the clock's or an attack's, or a command that did nothing by "the last change". */
function isNoticeable({ origin, change }: LiveRecord): boolean {
  return (origin === undefined || origin === "card") && !isEmpty(change);
}

/** The sheet's Undo and a macro's. A GM can undo any change, and a player their own. With no id, the latest is meant. */
export function undoOwnChange(uuid: string, id: string | undefined, sender: User): Promise<Event[]> {
  return enqueue(uuid, async () => {
    const actor = requireActor(uuid);
    requireOwner(sender, actor);
    const own = creatureOf(actor)
      .records.filter(isLive)
      .filter((record) => isOwn(sender, record));
    const target = own.findLast((record) => (id === undefined ? isNoticeable(record) : record.id === id));
    if (!target) throw new OrdealError("nothingToUndo", { name: actorName(actor) });
    const { events } = await amendHistory(actor, sender, { targets: [target], edit: "undo" });
    return events;
  });
}

/** Undoes the changes of the turns that a combat has stepped back over. */
export function rewindChanges(uuid: string, isRewound: (turn: TurnMark) => boolean): Promise<void> {
  return enqueue(uuid, async () => {
    const actor = requireActor(uuid);
    const targets = creatureOf(actor).records.filter(({ turn, ending }) => turn && !ending && isRewound(turn));
    if (targets.length > 0) await amendHistory(actor, game.user, { targets, edit: "rewind" });
  });
}

/** The creature just before and just after a change, with the traits and effects that it had then. */
export function viewsAround(actor: Actor, id: string): { before: View; after: View } | undefined {
  const live = creatureOf(actor).records.filter(isLive);
  const index = live.findIndex((record) => record.id === id);
  if (index < 0) return undefined;
  const { state, context } = liveView(actor);
  const changes = live.slice(index).map(({ change }) => change);
  const [before = state, after = state] = statesBefore(state, changes);
  const inputs = changes[0]?.inputs;
  const viewOf = (then: typeof state): View => {
    const restored = inputs ? withInputs(then, context, inputs) : { state: then, context };
    return View.of(restored.state, restored.context);
  };
  return { before: viewOf(before), after: viewOf(after) };
}

/** What the new command of a corrected change did, at its own place in the history. */
export interface Replaced {
  change: Change;
  events: Event[];
  prompts: Prompt[];
}

/** Runs another command in the place of a card's, under the same id. Whoever may undo the change may do this. */
export function replaceCardChange({ actor: uuid, id }: CardChange, command: Command, sender: User): Promise<Replaced> {
  return enqueue(uuid, async () => {
    const actor = requireActor(uuid);
    const target = liveRecord(actor, id);
    if (!target || !mayAmend(sender, actor, target)) throw refusal(actor, id);
    requireNoVeto(actor, command);
    const { reported } = await amendHistory(actor, sender, { targets: [target], edit: { ...command, id } });

    const change = liveRecord(actor, id)?.change;
    const views = viewsAround(actor, id);
    // The new change may be so large that it has pushed itself out of the history.
    if (!change || !views) throw refusal(actor, id);
    const events = eventsBetween(views.before, views.after, reported);
    return { change: differenceOf(change), events, prompts: promptsRaisedBy(change) };
  });
}
