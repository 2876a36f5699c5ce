/** How a creature departs from its ruleset: traits that it lacks, sub-skills, printed figures and innate stats. */
import type { Numbers, State } from "../model/state";
import { type Line, type LinesByKey, ruleLine } from "./lines";

export function isAbsent({ absent }: State, trait: string): boolean {
  return absent?.includes(trait) ?? false;
}

/** The traits before anything moves them. An absent one counts as 0. */
export function ownTraits({ traits, absent = [] }: State): Numbers {
  if (absent.length === 0) return traits;
  return Object.fromEntries(Object.entries(traits).map(([id, value]) => [id, absent.includes(id) ? 0 : value]));
}

/** Nothing raises or lowers an absent trait. */
export function withoutAbsent(state: State, aimed: LinesByKey): LinesByKey {
  if (!state.absent?.length) return aimed;
  return new Map([...aimed].filter(([trait]) => !isAbsent(state, trait)));
}

/**
 * How far a printed figure lies from what its formula makes of the creature's own traits. Adding this to the formula
 * gives the printed figure, and lets damage to a trait still lower it.
 */
export function printedOffset(state: State, figure: string, formula: (traits: Numbers) => number): number {
  const printed = state.printed?.[figure];
  return printed === undefined ? 0 : printed - formula(ownTraits(state));
}

export function innateLine(value: number): Line {
  return ruleLine("innate", value);
}
