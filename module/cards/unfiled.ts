/**
 * Only a GM or its author can update a message. While neither is the writer, a row that a press has changed is kept on
 * its creature, which the presser owns. Every client shows it in its place, and a GM files it on arriving.
 */
import * as v from "valibot";
import { SYSTEM_ID } from "../constants";
import { findActor } from "../data/creature";
import { jsonCopy, OrdealError } from "../engine";
import { actorName } from "../text/terms";
import { isRow, type Part, type Row, rowSchema, termsOf } from "./parts";

/** The oldest rows give way past this many on one creature. */
const MAX_UNFILED = 100;

const unfiledSchema = v.object({ message: v.string(), row: rowSchema });
type Unfiled = v.InferOutput<typeof unfiledSchema>;

export function unfiledOn(actor: Actor | undefined): Unfiled[] {
  const stored: unknown = actor?.flags.ordeal?.unfiled;
  if (!Array.isArray(stored)) return [];
  // An unlinked token shows its base actor's flags too.
  return stored.filter((item): item is Unfiled => v.is(unfiledSchema, item) && item.row.subject.actor === actor?.uuid);
}

/** The owner can write anything there, so a kept row cannot change what the card's own row does. */
function overlay(parts: Part[], kept: Row): Part[] {
  const row = { ...kept, byPlayer: true };
  const stored = parts.find(({ id }) => id === row.id);
  if (stored) {
    const isNewer = isRow(stored) && termsOf(stored) === termsOf(row) && (row.revision ?? 0) > (stored.revision ?? 0);
    if (!isNewer) return parts;
    return parts.with(parts.indexOf(stored), { ...row, subject: stored.subject, privateTo: stored.privateTo });
  }
  const last = parts.findLastIndex(
    (part) => isRow(part) && part.subject.actor === row.subject.actor && (part.follows ?? part.id) === row.follows,
  );
  return last === -1 ? parts : parts.toSpliced(last + 1, 0, row);
}

export function withUnfiledRows(message: string, parts: Part[]): Part[] {
  const actors = new Set(parts.filter(isRow).map(({ subject }) => subject.actor));
  const kept = [...actors].flatMap((uuid) => unfiledOn(findActor(uuid))).filter((item) => item.message === message);
  return kept.map(({ row }) => row).reduce(overlay, parts);
}

export async function setUnfiled(actor: Actor, unfiled: Unfiled[]): Promise<void> {
  const saved = await actor.update({ flags: { [SYSTEM_ID]: { unfiled: jsonCopy(unfiled) } } });
  if (!saved) throw new OrdealError("writeRefused", { name: actorName(actor) });
}

export function keepUnfiled(actor: Actor, message: string, rows: readonly Row[]): Promise<void> {
  const unfiled = unfiledOn(actor);
  for (const row of rows) {
    const place = unfiled.findIndex((item) => item.message === message && item.row.id === row.id);
    unfiled[place === -1 ? unfiled.length : place] = { message, row };
  }
  return setUnfiled(actor, unfiled.slice(-MAX_UNFILED));
}
