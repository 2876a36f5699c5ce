/** What a user may read of a row. The engine's `mayRead` decides; this only asks it about each thing that a row holds. */
import { findActor } from "../data/creature";
import { presentView, readerOf } from "../data/readers";
import type { RollReport } from "../dice/report";
import { type Command, eventsFor, mayRead, promptsFor, type Reader, type View } from "../engine";
import type { CommandRow, Row } from "./parts";
import { stepsOf } from "./parts/row";

/** A reader, and the creature as it is now. */
export interface Reading {
  reader: Reader;
  view?: View;
}

export function readingOf(user: User, uuid: string): Reading {
  const actor = findActor(uuid);
  return { reader: readerOf(user, actor), view: presentView(actor) };
}

export const GM_READING: Reading = { reader: { id: "", isGM: true, permission: "observer" } };

/** A player who stands in for all, when a card's audience is chosen. It may read the most that any player may. */
export function anyPlayerReading(uuid: string): Reading {
  return { reader: { id: "", isGM: false, permission: "observer" }, view: presentView(findActor(uuid)) };
}

export function mayReadReport({ reader, view }: Reading, { secret, purpose }: RollReport): boolean {
  return mayRead(reader, { about: "roll", secret, condition: purpose?.condition }, view);
}

/** What is only offered is no secret of the creature's yet, unless the command says so. */
export function mayReadCommand({ reader, view }: Reading, row: CommandRow, command: Command): boolean {
  const secret = "secret" in command && Boolean(command.secret);
  const isBorne = row.type === "result" || command.type !== "add";
  const condition = isBorne && "condition" in command ? String(command.condition) : undefined;
  return mayRead(reader, { about: "roll", secret, condition }, view);
}

/** Whether the reader is shown that the row is there at all. */
export function mayReadRow({ reader }: Reading, { subject, privateTo }: Row): boolean {
  return mayRead(reader, { about: "roll", secret: subject.hidden, privateTo });
}

/** Whether a row has anything to tell a reader. To players, one that holds only secrets is not there. */
export function speaksTo(reading: Reading, row: CommandRow): boolean {
  const { reader, view } = reading;
  if (!mayReadRow(reading, row) || (row.answer && !mayReadReport(reading, row.answer.report))) return false;
  // The card's head has told of the action, so even a miss is news.
  if (row.answers) return true;
  if (row.type === "offer" || row.wasOffered) {
    if (reader.isGM || stepsOf(row).some((command) => mayReadCommand(reading, row, command))) return true;
  }
  if (row.type === "offer") return false;
  return (
    eventsFor(reader, row.events, view).some(({ type }) => type !== "relay") ||
    promptsFor(reader, row.prompts, view).length > 0 ||
    row.rolls.some((report) => mayReadReport(reading, report))
  );
}
