/** The chances of each number of hits in a pool of dice, worked out without going through the dice one by one. */
import { convolve, LIMITS, OrdealError, sum } from "../../engine";

/** A count is left out once it is this much less likely than the likeliest. */
const NEGLIGIBLE = 1e-18;

export interface Counts {
  /** The count that the first chance belongs to. Each further chance belongs to one more. */
  least: number;
  chances: number[];
}

function wholeDice(dice: number): number {
  if (dice <= LIMITS.amount) return Math.ceil(dice);
  throw new OrdealError("poolTooLarge", { limit: LIMITS.amount });
}

/**
 * Works outwards from the likeliest count, since the chances at the ends of a large pool are too small for a number
 * to hold. `growth(count)` is how many times as likely `count + 1` is as `count`.
 */
function spreadFrom(likeliest: number, most: number, growth: (count: number) => number): Counts {
  const above: number[] = [];
  for (let count = likeliest, weight = 1; count < most; count += 1) {
    weight *= growth(count);
    if (weight < NEGLIGIBLE) break;
    above.push(weight);
  }
  const below: number[] = [];
  for (let count = likeliest - 1, weight = 1; count >= 0; count -= 1) {
    weight /= growth(count);
    if (weight < NEGLIGIBLE) break;
    below.push(weight);
  }
  const weights = [...below.toReversed(), 1, ...above];
  const total = sum(weights);
  return { least: likeliest - below.length, chances: weights.map((weight) => weight / total) };
}

/** The hits among dice that are thrown once each: a binomial distribution. */
export function hitsAmong(pool: number, hitChance: number): Counts {
  const dice = wholeDice(pool);
  const likeliest = Math.min(dice, Math.floor((dice + 1) * hitChance));
  return spreadFrom(likeliest, dice, (hits) => ((dice - hits) * hitChance) / ((hits + 1) * (1 - hitChance)));
}

/** The hits among dice that are each thrown until they miss: a negative binomial distribution. */
export function hitsBefore(pool: number, hitChance: number): Counts {
  const dice = wholeDice(pool);
  const likeliest = Math.floor(((dice - 1) * hitChance) / (1 - hitChance));
  return spreadFrom(likeliest, Infinity, (hits) => ((dice + hits) * hitChance) / (hits + 1));
}

export function addCounts(first: Counts, second: Counts): Counts {
  return { least: first.least + second.least, chances: convolve(first.chances, second.chances) };
}
