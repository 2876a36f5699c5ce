/** Writes an actor's history anew, with some changes undone or replaced and all later ones replayed. */
import { dequal } from "dequal/lite";
import { creatureOf } from "../data/creature";
import { type HistoryRecord, isLive, type LiveRecord } from "../data/history";
import { type Change, type Command, differenceOf, type Event, eventsBetween, isEmpty, rewrite, View } from "../engine";
import { takeBackCharges } from "./charges";
import { save, writableView } from "./save";

export interface Amendment {
  /** The records to undo or replace. One that the history lacks counts as older than all that it has. */
  targets: readonly HistoryRecord[];
  /** `rewind` is an undo that lets a tick run again. */
  edit: "undo" | "rewind" | Command;
  /** The creature's new mark, where time itself is taken back. */
  time?: number;
}

export interface Amended {
  /** The net effect on the creature. */
  events: Event[];
  /** What a replacing command reported. */
  reported: Event[];
}

function rewritten(record: LiveRecord, change: Change): LiveRecord {
  const isSame = dequal(differenceOf(record.change), differenceOf(change));
  return isSame ? { ...record, change } : { ...record, change, revised: true };
}

/** An undone record stays, so that its id still does nothing and its card can say so. */
function ended({ id, by, turn, change }: HistoryRecord, isRewound: boolean): HistoryRecord[] {
  if (!isRewound) return [{ id, by, turn }];
  const wasIdle = change !== undefined && isEmpty(change) && !change.dropped;
  return wasIdle ? [] : [{ id, by, ending: "rewound" }];
}

/** The caller holds the actor's queue, and has checked the sender's rights. */
export async function amendHistory(actor: Actor, sender: User, { targets, edit, time }: Amendment): Promise<Amended> {
  const before = writableView(actor, sender);
  const { records } = creatureOf(actor);
  const isTarget = (record: HistoryRecord): boolean => targets.some(({ id }) => id === record.id);
  const older = targets.filter(({ id }) => !records.some((record) => record.id === id));
  const live = [...older, ...records].filter(isLive);
  const first = live.findIndex(isTarget);
  const affected = first < 0 ? [] : live.slice(first);

  const targetEdit = edit === "rewind" ? "undo" : edit;
  const revisions = affected.map((record) => ({
    change: record.change,
    edit: isTarget(record) ? targetEdit : undefined,
  }));
  const { state, changes, reported } = rewrite(before.state, before.context, revisions);
  const amended = affected.flatMap((record, index) => {
    const change = changes[index];
    return change ? [rewritten(record, change)] : ended(record, edit === "rewind");
  });

  // A tick that was undone by hand is a target of a rewind too, so that it can run again.
  const earlier = records
    .filter(({ id }) => !affected.some((record) => record.id === id))
    .flatMap((record) => (isTarget(record) ? ended(record, true) : record));
  const events = eventsBetween(before, View.of(state, before.context));
  const command = typeof edit === "string" ? undefined : edit;
  await save(actor, state, [...earlier, ...amended], { id: targets.at(-1)?.id ?? "", command, events }, time);
  const undone = command ? [] : targets.map(({ id }) => id);
  await takeBackCharges(actor, undone);
  return { events, reported };
}
