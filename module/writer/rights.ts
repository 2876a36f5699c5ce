import { OrdealError } from "../engine";
import { setting } from "../settings";
import { nameFor } from "../text/names";

export function owns(user: User, actor: Actor): boolean {
  return actor.testUserPermission(user, "OWNER");
}

export function requireOwner(user: User, actor: Actor): void {
  if (!owns(user, actor)) throw new OrdealError("noRight", { name: nameFor(user, actor) });
}

/** A card reaches further than a command does, if the table trusts its players. */
export function mayApplyCard(user: User, actor: Actor): boolean {
  return owns(user, actor) || setting("trustPlayers");
}

/** The one user who writes to these actors: the active GM, or else the first of their owners who is online. */
export function writerOf(actors: readonly Actor[]): User | undefined {
  if (game.users.activeGM) return game.users.activeGM;
  const owners = game.users.filter((user) => user.active && actors.every((actor) => owns(user, actor)));
  return owners.toSorted((a, b) => (a.id < b.id ? -1 : 1))[0];
}

export function requireGM(user: User): void {
  if (!user.isGM) throw new OrdealError("gmOnly");
}
