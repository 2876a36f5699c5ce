/** Growing used to blindness and deafness. */
import { exactSeconds, type Line, periodsIn, ruleLine, type Script, untilNextPeriod, type View } from "../../engine";
import { DAY } from "../shared/parts";
import { tally } from "../shared/steps";
import { BLINDED_PENALTY, DEAFENED_PENALTY } from "./conditions";

const WEEK = 7 * DAY;
const WEEKS_TO_ADJUST = 8;

/** The penalty never falls below −2 for the blind, or −1 for the deaf. */
const MOST_RELIEF = { blinded: BLINDED_PENALTY - 2, deafened: DEAFENED_PENALTY - 1 };
const SENSES = ["blinded", "deafened"] as const;

type Sense = (typeof SENSES)[number];
type Senses = Pick<View, "conditions" | "trait">;

function secondsWithout(view: Senses, sense: Sense): number {
  const entries = view.conditions.get(sense)?.entries ?? [];
  return Math.max(0, ...entries.map((entry) => tally(entry, "elapsed")));
}

function secondsToAdjust(view: Senses): number {
  return Math.max(1, WEEKS_TO_ADJUST - view.trait("perception")) * WEEK;
}

function reliefOf(view: Senses, sense: Sense): number {
  return Math.min(MOST_RELIEF[sense], periodsIn(secondsWithout(view, sense), secondsToAdjust(view)));
}

/** The line that gives back part of a lost sense's penalty. One who has lost both gets nothing back. */
export function accustomed(view: Senses, sense: Sense): Line[] {
  if (SENSES.every((each) => view.conditions.has(each))) return [];
  const relief = reliefOf(view, sense);
  return relief > 0 ? [ruleLine("accustomed", relief)] : [];
}

export const senses: Script = {
  nextDue(view) {
    const adjusting = SENSES.filter((sense) => view.has(sense) && reliefOf(view, sense) < MOST_RELIEF[sense]);
    return Math.min(...adjusting.map((sense) => untilNextPeriod(secondsWithout(view, sense), secondsToAdjust(view))));
  },
  clock(draft, seconds) {
    for (const entry of SENSES.flatMap((sense) => draft.entries(sense))) {
      draft.patch(entry, { data: { elapsed: exactSeconds(tally(entry, "elapsed") + seconds) } });
    }
  },
  // Here and not in `lines`, so that switching the penalty off takes its relief with it.
  limit: ({ view }, lines) =>
    lines.flatMap((line) => {
      const sense = SENSES.find((each) => line.id === `condition:${each}`);
      return sense ? [line, ...accustomed(view, sense).map((relief) => ({ ...relief, secret: line.secret }))] : line;
    }),
  routines: {
    runBlind: (draft, { verdict }) => draft.note(verdict?.success ? "keepsFooting" : "trips"),
  },
};
