/** Ranks: an immunity stops an effect of its own Rank or lower. */
import type { AttackContext } from "../../engine";

export const RANKS = ["D", "C", "B", "A", "S"];

/** Marks damage, and the data of a condition, whose source outranks the creature's immunities. */
export const OUTRANKING = "outranking";

/** `immunityRank` counts from 1 for Rank D. The immunities of a creature that lacks it stop every Rank. */
export function outranksImmunity({ target, details }: AttackContext): boolean {
  const rank = RANKS.indexOf(details?.rank ?? "") + 1;
  return rank > (target?.stats.immunityRank ?? Infinity);
}
