/** Fast healing and regeneration. */
import type { Portion, View } from "../../engine";
import { HEALING_STATS } from "./optional-stats";

/** A source of this strength can heal 1 aggravated damage in place of its whole amount. */
const HEALS_AGGRAVATED_FROM = 4;

/** Lethal damage heals before bashing, and aggravated damage only when there is no other. */
function plan(view: View, amount: number): Portion[] {
  const lethal = Math.min(amount, view.counter("lethal"));
  const bashing = Math.min(amount - lethal, view.counter("bashing"));
  const healsAggravated = lethal + bashing === 0 && amount >= HEALS_AGGRAVATED_FROM;
  const portions = [
    { kind: "lethal", amount: lethal },
    { kind: "bashing", amount: bashing },
    { kind: "aggravated", amount: healsAggravated ? Math.min(1, view.counter("aggravated")) : 0 },
  ];
  return portions.filter((portion) => portion.amount > 0);
}

export const regeneration = { stats: HEALING_STATS, plan };
