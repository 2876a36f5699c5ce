/** Which moments of a combat lie between two of its positions. Pure, so that it can be tested without Foundry. */
import type { TurnMark } from "../data/history";

export interface Position {
  round: number;
  turn: number;
  /** This turn has ended as well as started. */
  isOver?: boolean;
}

/** A position, with the ids of the combatants in the order that `turn` counts in. */
export interface Lineup extends Position {
  order: string[];
}

/** A longer jump plays out only its last rounds. */
export const MAX_ROUNDS = 10;

/** Where an earlier position lies in another order. A combatant who has left stood just before the next who is there. */
export function positionIn(order: readonly string[], earlier: Lineup): Position {
  const { round } = earlier;
  const current = earlier.order[earlier.turn];
  if (current === undefined) return { round, turn: -1 };
  if (order.includes(current)) return { round, turn: order.indexOf(current) };
  const next = earlier.order.slice(earlier.turn).find((id) => order.includes(id));
  return { round, turn: (next === undefined ? order.length : order.indexOf(next)) - 1, isOver: true };
}

export function isAfter(one: Position, other: Position): boolean {
  return one.round === other.round ? one.turn > other.turn : one.round > other.round;
}

/** Combatants that are jumped over have their turn's start and end all the same: they burn whether they act or not. */
export function momentsBetween(combat: string, order: readonly string[], from: Position, to: Position): TurnMark[] {
  const marks: TurnMark[] = [];
  for (let round = Math.max(1, from.round, to.round - MAX_ROUNDS); round <= to.round; round += 1) {
    const first = round === from.round ? from.turn : -1;
    const last = round === to.round ? to.turn : order.length;
    for (const [turn, combatant] of order.entries()) {
      const hasEnded = turn < first || (turn === first && from.isOver);
      if (turn > first && turn <= last) marks.push({ combat, round, combatant, moment: "turnStart" });
      if (!hasEnded && turn < last) marks.push({ combat, round, combatant, moment: "turnEnd" });
    }
    if (round === to.round) break;
    for (const combatant of order) marks.push({ combat, round, combatant, moment: "roundEnd" });
  }
  return marks;
}

/** Whether a moment has yet to come, seen from a position whose turn has started. */
export function isAhead({ round, combatant, moment }: TurnMark, order: readonly string[], position: Position): boolean {
  if (round !== position.round) return round > position.round;
  const turn = order.indexOf(combatant);
  return moment === "roundEnd" || turn > position.turn || (turn === position.turn && moment === "turnEnd");
}
