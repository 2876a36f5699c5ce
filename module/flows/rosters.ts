/**
 * Who played which rounds of a combat. Everyone else lived those rounds by the clock, and a rewind must take them back
 * the same way, whoever has joined or left since.
 */
import { dequal } from "dequal/lite";
import type { Roster } from "../data/combat-progress";
import { MAX_ROUNDS } from "./turn-order";

/** The rosters once `actors` have gone from one round to a later one. Nobody plays the rounds that a long jump skips. */
export function withRoundsPlayed(rosters: readonly Roster[], from: number, to: number, actors: string[]): Roster[] {
  const firstPlayed = Math.max(from, to - MAX_ROUNDS);
  const known = rosters.filter(({ round }) => round < from);
  if (firstPlayed > from) known.push({ round: from, actors: [] });
  if (!dequal(known.at(-1)?.actors, actors)) known.push({ round: firstPlayed, actors });
  return known;
}

export interface Stretch {
  /** Negative when going back. */
  rounds: number;
  actors: string[];
}

/** The way from one round to another, forward or back, cut wherever the roster changes. */
export function stretchesBetween(rosters: readonly Roster[], from: number, to: number): Stretch[] {
  if (to < from) {
    const forward = stretchesBetween(rosters, to, from);
    return forward.toReversed().map(({ rounds, actors }) => ({ rounds: -rounds, actors }));
  }
  return rosters.flatMap(({ round, actors }, index) => {
    const rounds = Math.min(to, rosters[index + 1]?.round ?? to) - Math.max(from, round);
    return rounds > 0 ? { rounds, actors } : [];
  });
}
