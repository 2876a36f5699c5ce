/** Commands that have run, and what came of them. Whether they still stand is read from the creature's history. */
import * as v from "valibot";
import { reportSchema } from "../../dice/report";
import { type Change, eventSchema, isChange, promptSchema } from "../../engine";
import type { OfferPart } from "./offer";
import { commandRowEntries } from "./row";

export const resultPartSchema = v.object({
  type: v.literal("result"),
  ...commandRowEntries,
  events: v.array(eventSchema),
  /** The prompts that the commands raised. */
  prompts: v.array(promptSchema),
  /** The rolls that were made with no dialog. */
  rolls: v.array(reportSchema),
  /** The card's own copy, so that its Undo outlives the creature's history. Absent if nothing changed. */
  change: v.optional(v.custom<Change>(isChange)),
  /** Someone pressed Apply, so the row stays on the card even if nothing came of it. */
  wasOffered: v.optional(v.boolean()),
});
export type ResultPart = v.InferOutput<typeof resultPartSchema>;

export type Outcome = Pick<ResultPart, "events" | "prompts" | "rolls" | "change" | "wasOffered">;

export function resultPart({ status: _status, ...offer }: OfferPart, outcome: Outcome): ResultPart {
  return { ...offer, type: "result", ...outcome };
}

/** A repeat of an id does nothing, so applying a row once more takes a new one: "a", "a#1", "a#2". */
function nextChangeId(id: string): string {
  const [, stem, attempt] = /^(.*?)(?:#(\d+))?$/s.exec(id) ?? [];
  return `${stem}#${Number(attempt ?? 0) + 1}`;
}

/** The offer that a result turns back into when it is undone. */
export function undoneOffer(result: ResultPart): OfferPart {
  const { events: _events, prompts: _prompts, rolls: _rolls, change: _change, wasOffered: _was, ...row } = result;
  const commands = row.answers ? [] : row.commands;
  return { ...row, type: "offer", status: "undone", commands, changeId: nextChangeId(result.changeId) };
}
