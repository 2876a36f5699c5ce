/** Zones and auras act on a creature as its turn starts, once the ticks of that moment have run. */
import type { TurnMark } from "../../data/history";
import { setting } from "../../settings";
import { attempt } from "../../text/notify";
import { repeatersAround } from "./repeaters";
import { repeatOn } from "./repeats";

function tokenStarting(combat: Combat, { combatant, moment }: TurnMark): TokenDocument | undefined {
  if (moment !== "turnStart" || setting("ticks") === "off") return undefined;
  return combat.combatants.get(combatant)?.token ?? undefined;
}

/**
 * Cuts the moments of a step after each turn that starts in a zone or an aura. A step over many turns then meets each
 * zone as it was at that turn.
 */
export function legsOf(combat: Combat, marks: readonly TurnMark[]): { earlier: TurnMark[][]; last: TurnMark[] } {
  const earlier: TurnMark[][] = [];
  let start = 0;
  for (const [place, mark] of marks.slice(0, -1).entries()) {
    const token = tokenStarting(combat, mark);
    if (!token || repeatersAround(token).length === 0) continue;
    earlier.push(marks.slice(start, place + 1));
    start = place + 1;
  }
  return { earlier, last: marks.slice(start) };
}

/** Lets zones and auras act on the creature whose turn a leg ends with. */
export async function repeatAfter(combat: Combat, leg: readonly TurnMark[]): Promise<void> {
  const turn = leg.at(-1);
  const token = turn && tokenStarting(combat, turn);
  if (!turn || !token) return;
  const cause = [turn.combat, turn.round, turn.combatant].join(":");
  for (const repeater of repeatersAround(token)) await attempt(() => repeatOn(token, repeater, cause, turn));
}
