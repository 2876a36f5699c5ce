import { create, LIMITS, odds, OrdealError, rulesets } from "../../dist/rules.js";
import { type Figure, sideBySide } from "./measure";

const BAR_MS = 200;

/** The settings and the tags that give each ruleset's dice the most outcomes. */
const OPTIONS = { settings: { markersDie: 100, woundsDie: 20 } };
const TAGS = ["8-again", "wild"];

function milliseconds(ruleset: string, traitCount: number): number {
  const trait = rulesets[ruleset].traits[0].id;
  const state = create(ruleset, { [trait]: LIMITS.amount });
  const start = performance.now();
  try {
    odds(state, { traits: Array(traitCount).fill(trait), tags: TAGS }, OPTIONS);
  } catch (error) {
    if (!(error instanceof OrdealError) || error.code !== "poolTooLarge") throw error;
  }
  return performance.now() - start;
}

export async function measureOdds(): Promise<Figure> {
  const samplers = Object.keys(rulesets).flatMap((ruleset) =>
    [1, LIMITS.list].map((traitCount) => () => milliseconds(ruleset, traitCount)),
  );
  const slowest = Math.max(...(await sideBySide(5, ...samplers)));
  return {
    work: "`odds` of the largest pools, or their refusal, in the slowest ruleset",
    measured: `${slowest.toFixed(1)} ms`,
    bar: `${BAR_MS} ms`,
    holds: slowest <= BAR_MS,
  };
}
