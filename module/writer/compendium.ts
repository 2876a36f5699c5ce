/** Commands for an actor that was opened in a compendium. Foundry keeps such an actor only on clients that fetch it. */
import { OrdealError } from "../engine";

/** The uuids of those actors that lie in a compendium. It throws if one of the compendiums is locked. */
export function compendiumUuids(actors: readonly Actor[]): string[] {
  const inCompendiums = actors.filter(({ pack }) => pack);
  const locked = inCompendiums.find(({ pack }) => game.packs.get(pack ?? "")?.locked);
  if (locked) throw new OrdealError("lockedCompendium", { name: locked.name });
  return inCompendiums.map(({ uuid }) => uuid);
}

/** Brings the actors to this client, so that a job can then find them without waiting. */
export async function fetchActors(uuids: readonly string[]): Promise<void> {
  for (const uuid of uuids) await fromUuid(uuid);
}
