/** How a condition's entries come to one number, and that number to a tier. */
import type { Context } from "../model/context";
import type { Definition } from "../model/definition";
import type { Entry, Numbers } from "../model/state";

/** One reason why a condition is in effect without an entry of its own. */
export interface Hold {
  /** The parent condition, or else the ruleset's `reason`. */
  by?: string;
  reason?: string;
  against?: string;
}

export interface Tracker {
  readonly id: string;
  readonly definition: Definition;
  readonly entries: readonly Entry[];
  readonly holds: Hold[];
  /** The number in effect. */
  value: number;
  /** The points that the ruleset leaves out of the value for now. */
  readonly suppressed: number;
  /** What tiers and the cap are multiples of. */
  readonly threshold: number;
  /** The index of the tier, or −1. */
  rank: number;
}

/** Groups entries into the sets that add up. */
export function pools(definition: Definition, entries: readonly Entry[]): Entry[][] {
  const adds = (entry: Entry): boolean => definition.counting === "sum" || entry.stacking === true;
  const stack = entries.filter(adds);
  const apart = entries.filter((entry) => !adds(entry)).map((entry) => [entry]);
  return stack.length > 0 ? [stack, ...apart] : apart;
}

export function total(pool: readonly Entry[]): number {
  return pool.reduce((sum, entry) => sum + entry.value, 0);
}

/** The total of the highest pool, suppressed points included. */
export function pointsIn({ counting }: Definition, entries: readonly Entry[]): number {
  let stack = 0;
  let highest = 0;
  for (const entry of entries) {
    if (counting === "sum" || entry.stacking) stack += entry.value;
    else highest = Math.max(highest, entry.value);
  }
  return Math.max(stack, highest);
}

export function highestPool(definition: Definition, entries: readonly Entry[]): Entry[] | undefined {
  const value = pointsIn(definition, entries);
  return pools(definition, entries).find((pool) => total(pool) === value);
}

/** What a condition's tiers and cap are multiples of. It is 1 for a condition without key traits. */
export function thresholdOf({ ruleset, settings }: Context, { keys }: Definition, traits: Numbers): number {
  if (!keys?.length) return 1;
  const values = keys.map((key) => traits[key] ?? 0);
  const threshold = ruleset.threshold?.(values, settings) ?? values.reduce((sum, value) => sum + value);
  return Math.max(1, threshold);
}

/** The value at which a tier starts. */
export function tierStart(at: number, threshold: number): number {
  return Math.max(1, Math.ceil(at * threshold));
}

/** Whether a condition is simply on or off, with no count worth showing. */
export function isState({ counting, cap, keys }: Definition): boolean {
  return counting === "state" || (cap === 1 && !keys?.length);
}

export function capOf(definition: Definition, threshold: number): number {
  if (definition.counting === "state") return 1;
  return definition.cap === undefined ? Infinity : tierStart(definition.cap, threshold);
}

/** The index of the tier for a value, or −1. `reached` counts the tiers climbed so far, of which latching ones stay. */
export function rankOf({ tiers = [] }: Definition, value: number, threshold: number, reached = 0): number {
  if (value <= 0) return -1;
  return tiers.findLastIndex(
    (tier, index) => value >= tierStart(tier.at, threshold) || (tier.latch && index < reached),
  );
}

export function tierOf({ definition, rank }: Tracker): string | null {
  return definition.tiers?.[rank]?.id ?? null;
}

/** The tier above the present one, and the value at which it starts. */
export function nextTier({ definition, rank, threshold }: Tracker): { tier: string; at: number } | null {
  const tier = definition.tiers?.[rank + 1];
  return tier ? { tier: tier.id, at: tierStart(tier.at, threshold) } : null;
}
