import * as v from "valibot";
import type { AppliedDetail } from "../api-types";
import { presentView, readerOf } from "../data/readers";
import { eventsFor, mayRead, type Reader, type View } from "../engine";

const commandShape = v.object({
  secret: v.optional(v.boolean()),
  condition: v.optional(v.string()),
  commands: v.optional(v.array(v.unknown()), []),
});

function mayReadCommand(reader: Reader, command: unknown, view?: View): boolean {
  const parsed = v.safeParse(commandShape, command);
  if (!parsed.success) return true;
  const { secret, condition, commands } = parsed.output;
  const isReadable = mayRead(reader, { about: "roll", secret, condition }, view);
  return isReadable && commands.every((step) => mayReadCommand(reader, step, view));
}

/** What the hook `ordeal.applied` is given on this client. On a player's, it holds nothing that names a secret. */
export function readableDetail(actor: Actor, detail: AppliedDetail): AppliedDetail {
  if (game.user.isGM) return detail;
  // A module may follow the Health of any creature, as it can through the actor's own data.
  const reader: Reader = { ...readerOf(game.user, actor), permission: "observer" };
  const view = presentView(actor);
  const events = eventsFor(reader, detail.events, view);
  // A command that ends a secret names it, although the creature no longer has it.
  const isOnlySecret = events.length === 0 && detail.events.length > 0;
  const isReadable = !isOnlySecret && mayReadCommand(reader, detail.command, view);
  return { ...detail, events, command: isReadable ? detail.command : undefined };
}
