/** A creature's energy pools, as stats and as tracks. */
import * as v from "valibot";
import { OrdealError, unlessRefused } from "../model/errors";
import { checkFormula, evaluate, type Formula, type NameReader } from "../model/formula";
import { type EnergyPool, poolsSchema } from "../model/pool";
import type { TrackDefinition } from "../model/ruleset";
import { id as idSchema, LIMITS, parse } from "../model/schema";
import { COUNTER, type Numbers } from "../model/state";
import { readCreature } from "./names";
import type { StatSheet } from "./stats";
import type { View } from "./view";

type Creature = StatSheet["view"];

function maxStatOf({ id }: EnergyPool): string {
  return `${id}Max`;
}

function nameReaderOf(creature: Creature, stats: Numbers): NameReader {
  return (name) => (name.startsWith("user.") ? readCreature(creature, stats, name.slice("user.".length)) : undefined);
}

/** A formula that has stopped working, as when its trait was deleted, counts as 0: the creature must still open. */
export function poolAmount(creature: Creature, stats: Numbers, pool: EnergyPool, formula: Formula): number {
  const value = unlessRefused(() =>
    evaluate(formula, nameReaderOf(creature, stats), { item: pool.name, field: "max" }),
  );
  return Math.max(0, Math.min(LIMITS.amount, value ?? 0));
}

export function setPoolStats(sheet: StatSheet): void {
  const { view, values } = sheet;
  for (const pool of view.state.pools ?? []) {
    if (readCreature(view, values, pool.id) !== undefined) continue;
    const max = sheet.set(maxStatOf(pool), poolAmount(view, values, pool, pool.max));
    values[pool.id] = Math.max(0, max - view.counter(COUNTER.spent(pool.id)));
  }
}

/** The ruleset's tracks, and then the creature's pools. */
export function tracksOf({ ruleset, state, stats }: View): readonly TrackDefinition[] {
  if (!state.pools?.length) return ruleset.tracks;
  const pools = state.pools
    .filter((pool) => Object.hasOwn(stats, maxStatOf(pool)) && !ruleset.tracks.some(({ id }) => id === pool.id))
    .map((pool) => ({ id: pool.id, label: pool.name, value: pool.id, max: maxStatOf(pool), spendable: true }));
  return [...ruleset.tracks, ...pools];
}

const LONGEST_ID = 40;

/** A name spelled as an id. */
function idOfName(name: string): string {
  const spelled = name
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, "")
    .replaceAll(/[^a-z0-9]/gu, (letter) => letter.codePointAt(0)?.toString(36) ?? "")
    .slice(0, LONGEST_ID);
  return v.is(idSchema, spelled) ? spelled : `pool${spelled}`;
}

/** The track with this id, or else the pool with this name. A renamed pool still answers to its first name. */
export function findTrack(view: View, idOrName: string): TrackDefinition | undefined {
  const tracks = tracksOf(view);
  const pools = tracks.filter(({ label }) => label !== undefined);
  const wanted = idOrName.toLowerCase();
  return (
    tracks.find(({ id }) => id === idOrName) ??
    pools.find(({ label }) => label?.toLowerCase() === wanted) ??
    pools.find(({ id }) => id === idOfName(idOrName))
  );
}

/**
 * The id for a pool of this name. Creatures that give a pool the same name get the same id, unless one of them has
 * something else of that id already.
 */
export function poolIdFor(view: View, name: string): string {
  const existing = view.state.pools?.find((pool) => pool.name.toLowerCase() === name.toLowerCase());
  if (existing) return existing.id;
  const stem = idOfName(name);
  let id = stem;
  for (let count = 2; readCreature(view, view.stats, id) !== undefined; count++) id = `${stem}${count}`;
  return id;
}

/** Reads the pools that are about to be saved on a creature, or throws an `OrdealError` that names the fault. */
export function readPools(view: View, input: unknown): EnergyPool[] {
  const pools = parse(poolsSchema, input);
  const oldStats = tracksOf(view).flatMap(({ label, value, max }) => (label === undefined ? [] : [value, max]));
  const stats = Object.fromEntries(Object.entries(view.stats).filter(([id]) => !oldStats.includes(id)));
  const read = nameReaderOf(view, stats);
  for (const pool of pools) {
    if (read(`user.${pool.id}`) !== undefined) throw new OrdealError("poolIdTaken", { id: pool.id });
    stats[maxStatOf(pool)] = evaluate(pool.max, read, { item: pool.name, field: "max" });
    stats[pool.id] = 0;
    checkFormula(pool.recovery?.amount ?? 0, read, { item: pool.name, field: "recovery.amount" });
  }
  return pools;
}
