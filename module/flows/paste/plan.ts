/** Sorts the entries of a paste by where they go, and refuses the whole paste if any of it could not be saved. */
import { requireActor } from "../../data/creature";
import { OrdealError, readAction } from "../../engine";
import type { ItemValues } from "../../formats/text";
import { ActorPlan } from "./actor-plan";
import { type PasteEntry, NEW, NOWHERE, placeOf, requireReceiver } from "./entries";
import { nameOrDefault } from "./item-data";

/** What one entry makes or changes. A card has an `item`, and has no `owner` if it goes into the world. */
export interface Placement {
  entry: PasteEntry;
  owner?: ActorPlan;
  item?: ItemValues;
  /** The pools that its costs add to the owner. */
  assumedPools: string[];
}

/** The key of the actor that an entry goes to, or else `NEW` for an item of the world, or `NOWHERE`. */
function ownerKeyOf(entries: readonly PasteEntry[], index: number): string {
  const { into = NOWHERE, kind } = entries[index] ?? {};
  if (kind !== "item") return into === NEW ? placeOf(index) : into;
  const followed = entries.findIndex((entry, other) => entry.kind !== "item" && placeOf(other) === into);
  if (followed < 0) return into;
  // A card that was to go to a creature of the same paste goes into the world if that creature is left out.
  const key = ownerKeyOf(entries, followed);
  return key === NOWHERE ? NEW : key;
}

function newPlan(key: string, entries: readonly PasteEntry[]): ActorPlan {
  if (entries.some((_, index) => placeOf(index) === key)) return new ActorPlan();
  const actor = requireActor(key);
  requireReceiver(actor);
  return new ActorPlan(actor);
}

export function placeEntries(entries: readonly PasteEntry[]): Placement[] {
  const plans = new Map<string, ActorPlan>();
  const placements = entries.flatMap((entry, index): Placement[] => {
    const key = ownerKeyOf(entries, index);
    if (key === NOWHERE) return [];
    if (key !== NEW && !plans.has(key)) plans.set(key, newPlan(key, entries));
    const owner = plans.get(key);
    if (entry.kind !== "item") owner?.add(entry);
    const item = entry.kind === "item" ? { ...entry.values, text: entry.text } : undefined;
    return [{ entry, owner, item, assumedPools: [] }];
  });

  // Costs come last, since a later `.st` line may give the pool that an earlier card needs.
  for (const placement of placements) {
    const { entry, owner, item } = placement;
    if (!owner) continue;
    const known = owner.assumedPools.length;
    if (item) placement.item = owner.withPools(item);
    if (entry.kind === "creature") owner.aimOwnItems();
    placement.assumedPools = owner.assumedPools.slice(known);
  }
  return placements;
}

export function requireSound(placements: readonly Placement[]): void {
  if (placements.length === 0) throw new OrdealError("pasteAllLeftOut");
  for (const { entry, owner, item } of placements) {
    const right = owner ? "ACTOR_CREATE" : "ITEM_CREATE";
    if (!owner?.actor && !game.user.can(right)) {
      throw new OrdealError("pasteCannotCreate", { name: nameOrDefault(entry.values.name) });
    }
    // Working the changes out throws if the actor could not hold them.
    owner?.changes();
    const { view } = owner ?? new ActorPlan();
    for (const { name, actions } of item ? [item] : (owner?.ownItems ?? [])) {
      for (const action of actions) readAction(action, view, { name });
    }
  }
}
