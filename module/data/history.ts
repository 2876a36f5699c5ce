/** An actor's latest changes, oldest first. Undo replays them, so none in the middle is ever left out. */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { type Change, differenceOf, type Inputs, isChange } from "../engine";

/** The moment of a combat that a change belongs to, by which a rewind finds it. */
export const turnMarkSchema = v.object({
  combat: v.string(),
  round: v.number(),
  combatant: v.string(),
  moment: v.picklist(["turnStart", "turnEnd", "roundEnd"]),
});
export type TurnMark = v.InferOutput<typeof turnMarkSchema>;

/**
 * What set a change off, where that decides who may undo it and how: a card's Apply, the clock, being attacked, the
 * cost of an action, or the end of a creature that held this one.
 */
const originSchema = v.picklist(["card", "clock", "attacked", "cost", "release"]);
export type Origin = v.InferOutput<typeof originSchema>;

const recordSchema = v.object({
  id: v.string(),
  /** The user who asked for it. */
  by: v.string(),
  /** Absent once it has ended. */
  change: v.optional(v.custom<Change>(isChange)),
  turn: v.optional(turnMarkSchema),
  origin: v.optional(originSchema),
  /** A replay has changed what it does, so a card's copy of it is out of date. */
  revised: v.optional(v.boolean()),
  /** How it ended, if not by an undo: with its turn, as dropped and then too old, or only as too old. */
  ending: v.optional(v.picklist(["rewound", "dropped", "expired"])),
});

/** A command that has run. It is written with its change, so a repeat of its id does nothing. */
export type HistoryRecord = v.InferOutput<typeof recordSchema>;

export type LiveRecord = HistoryRecord & { change: Change };

export function isLive(record: HistoryRecord): record is LiveRecord {
  return record.change !== undefined;
}

/** `dropped`: a replay left it with no effect. `beyond`: the history does not reach back to it, or never had it. */
export type Standing = "stands" | "undone" | "dropped" | "beyond";

export function standingOf(records: readonly HistoryRecord[], id: string): Standing {
  const record = records.find((each) => each.id === id);
  if (!record || record.ending === "expired") return "beyond";
  if (record.change?.dropped || record.ending === "dropped") return "dropped";
  return record.change ? "stands" : "undone";
}

/** Each write sends the whole history. It keeps `most` changes or `characters` of JSON, but never under `fewest`. */
const LIVE_LIMIT = { most: 60, fewest: 8, characters: 40_000 };

/** Records that have ended hold little more than an id. */
const ENDED_LIMIT = 100;

/** The id of the record that tells the latest turn whose changes are too old to rewind. */
const OLD_TURNS = "old-turns";

/**
 * Whether a change that is beyond the history must still be as its card's copy says. It is, unless it was undone or
 * rewritten, and either leaves a record for as long as there is room.
 */
export function isCopyCurrent(records: readonly HistoryRecord[], id: string): boolean {
  const hasRoom = records.filter((record) => !isLive(record)).length < ENDED_LIMIT;
  return hasRoom && !records.some((record) => record.id === id);
}

export function latestForgottenTurn(records: readonly HistoryRecord[]): TurnMark | undefined {
  return records.find(({ id }) => id === OLD_TURNS)?.turn;
}

/** Most changes read the same traits and options as the one before, and then do not store them again. */
function withoutRepeatedInputs(records: readonly LiveRecord[]): LiveRecord[] {
  return records.map((record, index) => {
    const { inputs, ...change } = record.change;
    return inputs && dequal(inputs, records[index - 1]?.change.inputs) ? { ...record, change } : record;
  });
}

export interface ReadHistory {
  records: HistoryRecord[];
  /** Records that cannot be read. They do nothing, and every write keeps them. */
  damaged: object[];
}

export function readHistory(stored: readonly object[]): ReadHistory {
  const history: ReadHistory = { records: [], damaged: [] };
  let inputs: Inputs | undefined;
  for (const record of stored) {
    if (!v.is(recordSchema, record)) {
      history.damaged.push(record);
      inputs = undefined;
    } else if (record.change?.runs) {
      inputs = record.change.inputs ?? inputs;
      // Without what it read, a command cannot be run again. Its difference can still be taken back.
      history.records.push({ ...record, change: inputs ? { ...record.change, inputs } : differenceOf(record.change) });
    } else history.records.push(record);
  }
  return history;
}

function countKept(live: readonly LiveRecord[]): number {
  let characters = 0;
  let count = 0;
  for (const record of withoutRepeatedInputs(live).toReversed().slice(0, LIVE_LIMIT.most)) {
    characters += JSON.stringify(record).length;
    if (count >= LIVE_LIMIT.fewest && characters > LIVE_LIMIT.characters) break;
    count += 1;
  }
  return count;
}

/** What must be remembered of a change that has become too old to keep. */
function remainsOf({ id, by, change, revised }: LiveRecord): HistoryRecord[] {
  if (change.dropped) return [{ id, by, ending: "dropped" }];
  return revised ? [{ id, by, ending: "expired" }] : [];
}

/** The history as it is stored: within its limits, and with nothing lost that could not be read. */
export function storedHistory({ records, damaged }: ReadHistory): object[] {
  const live = records.filter(isLive);
  const old = live.slice(0, live.length - countKept(live));
  const ended = [...records.filter((record) => !isLive(record) && record.id !== OLD_TURNS), ...old.flatMap(remainsOf)];
  const turn = old.findLast((record) => record.turn)?.turn ?? latestForgottenTurn(records);
  const oldTurns: HistoryRecord[] = turn ? [{ id: OLD_TURNS, by: "", turn, ending: "expired" }] : [];
  return [...damaged, ...oldTurns, ...ended.slice(-ENDED_LIMIT), ...withoutRepeatedInputs(live.slice(old.length))];
}
