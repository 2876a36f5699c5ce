/** Foundry's users and actors, as the engine's audience rule takes them. */
import { type Matter, mayRead, type Reader, type View } from "../engine";
import { creatureOf, isCreature } from "./creature";

function permissionOn(user: User, actor?: Actor): Reader["permission"] {
  if (actor?.testUserPermission(user, "OBSERVER")) return "observer";
  return actor?.testUserPermission(user, "LIMITED") ? "limited" : "none";
}

export function readerOf(user: User, actor?: Actor): Reader {
  return { id: user.id ?? "", isGM: user.isGM, permission: permissionOn(user, actor) };
}

/** The creature as it is now, if it is still there. */
export function presentView(actor?: Actor): View | undefined {
  return isCreature(actor) ? creatureOf(actor).view : undefined;
}

/** Whether a user may read something about an actor. The actor is absent once it is gone. */
export function userMayRead(user: User, actor: Actor | undefined, matter: Matter): boolean {
  return mayRead(readerOf(user, actor), matter, presentView(actor));
}
