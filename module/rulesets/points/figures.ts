/** The formulas for which a stat block may print a figure of its own. */
import { type Numbers, printedOffset, type State } from "../../engine";
import { legendary } from "./traits";

const FORMULAS = {
  healthMax({ sta = 0, size = 0 }: Numbers): number {
    const vigor = legendary(sta);
    return sta + size + (vigor * (vigor + 1)) / 2;
  },
  willpowerMax: ({ res = 0, com = 0 }: Numbers): number => res + com + legendary(res) + legendary(com),
  initiative: ({ dex = 0, com = 0 }: Numbers): number => dex + com + legendary(com),
  speed: ({ str = 0, dex = 0, size = 0 }: Numbers): number => str + dex + size + 3 * legendary(dex),
};

type Figure = keyof typeof FORMULAS;

/** These have no formula, so a creature has only those that are printed for it. */
export const OTHER_SPEEDS = ["flySpeed", "swimSpeed", "climbSpeed", "burrowSpeed"];

export const PRINTED_FIGURES = [...Object.keys(FORMULAS), ...OTHER_SPEEDS];

export function offsetOf(state: State, figure: Figure): number {
  return printedOffset(state, figure, FORMULAS[figure]);
}

/** A figure for these traits, before the effects and conditions that aim at it. */
export function figureOf(state: State, figure: Figure, traits: Numbers): number {
  return FORMULAS[figure](traits) + offsetOf(state, figure);
}
