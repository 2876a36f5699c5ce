/** Which updates of an actor are let in. */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { creatureOf } from "../data/creature";
import { OrdealError, poolSchema, readPools, requireTraitValue } from "../engine";

/** A value that is stored already passes, so an actor that holds a bad one can still be saved and mended. */
function requireSoundTraits(actor: Actor, changes: object): void {
  const { view, stored } = creatureOf(actor);
  const traits = foundry.utils.getProperty(changes, "system.traits") ?? {};
  for (const [trait, given] of Object.entries(traits)) {
    // Anything else is a deletion, or is for Foundry's own check of the field to refuse.
    if (typeof given !== "number" && typeof given !== "string") continue;
    const value = Number(given);
    if (value !== stored.traits[trait]) requireTraitValue(view.ruleset, trait, value);
  }
}

/** A stored pool that cannot be read may stay. It does nothing, and must not keep the others from being edited. */
function requireSoundPools(actor: Actor, changes: object): void {
  const { view, stored } = creatureOf(actor);
  const pools = foundry.utils.getProperty(changes, "system.pools");
  if (pools === undefined || dequal(pools, stored.pools)) return;
  const damaged = stored.pools?.filter((pool) => !v.is(poolSchema, pool)) ?? [];
  const isKept = (pool: unknown): boolean => damaged.some((each) => dequal(each, pool));
  readPools(view, Array.isArray(pools) ? pools.filter((pool) => !isKept(pool)) : pools);
}

/** Throws an `OrdealError` for an update that must not be made. */
export function requireSoundUpdate(actor: Actor, changes: object): void {
  if (!("system" in changes)) return;
  if (creatureOf(actor).isLocked) throw new OrdealError("newerFormat", { name: actor.name });
  requireSoundTraits(actor, changes);
  requireSoundPools(actor, changes);
}
