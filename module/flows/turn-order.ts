/** Which moments of a combat lie between two of its positions. Pure, so that it can be tested without Foundry. */
import type { TurnMark } from "../data/stored";

export interface Position {
  round: number;
  turn: number;
}

/** A longer jump plays out only its last rounds. */
const MAX_ROUNDS = 10;

/** Combatants that are jumped over have their turn's start and end all the same: they burn whether they act or not. */
export function momentsBetween(combat: string, order: readonly string[], from: Position, to: Position): TurnMark[] {
  const marks: TurnMark[] = [];
  for (let round = Math.max(1, from.round, to.round - MAX_ROUNDS); round <= to.round; round += 1) {
    const [first, last] = [round === from.round ? from.turn : -1, round === to.round ? to.turn : order.length];
    order.forEach((combatant, turn) => {
      if (turn > first && turn <= last) marks.push({ combat, round, combatant, moment: "turnStart" });
      if (turn >= first && turn < last) marks.push({ combat, round, combatant, moment: "turnEnd" });
    });
    if (round < to.round)
      marks.push(...order.map((combatant) => ({ combat, round, combatant, moment: "roundEnd" as const })));
  }
  return marks;
}

/** Whether a moment has yet to come, seen from a position whose turn has started. */
export function isAhead({ round, combatant, moment }: TurnMark, order: readonly string[], position: Position): boolean {
  if (round !== position.round) return round > position.round;
  const turn = order.indexOf(combatant);
  return moment === "roundEnd" || turn > position.turn || (turn === position.turn && moment === "turnEnd");
}
