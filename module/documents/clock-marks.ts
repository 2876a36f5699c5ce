/** A creature that is made, copied or imported starts at the present, and so does not age for time that it never lived. */
import { dequal } from "dequal/lite";
import { SYSTEM_ID } from "../constants";
import { creatureOf, findActor, isCreature } from "../data/creature";
import { isLiving, pendingSeconds, readMark, storedMark, timeFor } from "../data/pending-time";
import { worldClock } from "../data/world-clock";

/** A direct copy takes the original's stored state, and with it the time that the original has yet to write. */
function startOfCopy(originalUuid: unknown, copiedMarks: unknown): number {
  const original = typeof originalUuid === "string" ? findActor(originalUuid) : undefined;
  const isDirect = original && isLiving(original) && dequal(creatureOf(original).stored.clock, copiedMarks);
  return worldClock().elapsed - (isDirect ? pendingSeconds(original) : 0);
}

/** `data` is what the actor is being created from. */
export function markNewActor(actor: Actor, data: object): void {
  if (!isCreature(actor) || actor.pack || creatureOf(actor).isLocked) return;
  const original = foundry.utils.getProperty(data, "_stats.duplicateSource");
  const time = startOfCopy(original, creatureOf(actor).stored.clock);
  actor.updateSource({ system: { clock: storedMark(actor, time) } });
}

function markNewToken(token: TokenDocument): void {
  const marks = foundry.utils.getProperty(token.toObject(), "delta.system.clock");
  const placedAt = startOfCopy(readMark(marks)?.actor, marks);
  if (placedAt !== (token.flags.ordeal?.placedAt ?? 0)) token.updateSource({ flags: { [SYSTEM_ID]: { placedAt } } });
}

export function watchNewTokens(): void {
  Hooks.on("preCreateToken", markNewToken);
  // The tokens of a new scene are made with it, and get no hook of their own.
  Hooks.on("preCreateScene", (scene) => {
    if (!scene.pack) for (const token of scene.tokens) markNewToken(token);
  });
}

/** Trackers that come from outside the writer, as with "Import Data", are taken to be as of now. */
export function markOutsideUpdate(actor: Actor, changes: object, options: object): void {
  if (SYSTEM_ID in options || actor.pack) return;
  const { stored } = creatureOf(actor);
  const isReplaced = (["entries", "counters", "clock"] as const).some((field) => {
    const given = foundry.utils.getProperty(changes, `system.${field}`);
    return given !== undefined && !dequal(given, stored[field]);
  });
  if (isReplaced) foundry.utils.setProperty(changes, "system.clock", storedMark(actor, timeFor(actor)));
}
