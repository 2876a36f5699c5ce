/** Whether an ordinary effect's duration has run out. It follows the clock and the combat, backwards too. */
import type { EffectTimer } from "../compat";

export interface Present {
  time: number;
  roundSeconds: number;
  fight?: { round: number; turn: number; turnsInRound: number };
}

function turnsPlayed({ startRound, startTurn }: EffectTimer, fight: NonNullable<Present["fight"]>): number {
  const now = fight.round * fight.turnsInRound + fight.turn;
  const start = startRound > 0 ? startRound * fight.turnsInRound + startTurn : fight.turnsInRound;
  return now - start;
}

/** Rounds also pass on the clock, so an effect that a fight has used up stays ended once the fight is over. */
export function hasRunOut(timer: EffectTimer, { time, roundSeconds, fight }: Present): boolean {
  const { seconds, rounds, turns, startTime, startRound } = timer;
  const elapsed = time - startTime;
  if (seconds > 0) return elapsed >= seconds;
  if (rounds + turns === 0) return false;

  const beganInFight = startRound > 0;
  if (!fight) {
    const roundsOfTurns = turns > 0 && !beganInFight ? 1 : 0;
    return elapsed >= (rounds + roundsOfTurns) * roundSeconds;
  }
  const length = rounds * fight.turnsInRound + turns;
  // The clock moves only between rounds, and an effect that began part-way through one lasts into another.
  const mostRounds = Math.ceil(length / fight.turnsInRound) + (beganInFight ? 1 : 0);
  return turnsPlayed(timer, fight) >= length || elapsed >= mostRounds * roundSeconds;
}
