/** The order of the rows on a card of a turn, a rest or a span of time: those who act first, and the others aside. */
import type { Heading } from "./card";
import type { CommandRow } from "./parts";
import { stepsOf } from "./parts/row";

/** A turn card shows this many other combatants. If there are more, they all fold away. */
const MOST_OTHERS_SHOWN = 2;

function onlyLetsTimePass(row: CommandRow): boolean {
  return stepsOf(row).every(({ type }) => type === "time" || type === "witness");
}

/** On a turn card: the creature whose turn starts, and then the one whose turn has ended, unless turns were skipped. */
function actingRows(rows: readonly CommandRow[], { turn, actor }: Heading): CommandRow[] {
  if (!turn) return rows.filter((row) => !onlyLetsTimePass(row));
  const own = rows.filter(({ subject }) => subject.actor === actor);
  const ended = rows.filter((row) => !own.includes(row) && stepsOf(row).some(({ type }) => type === "turnEnd"));
  return ended.length === 1 ? [...own, ...ended] : own;
}

function needsPress(row: CommandRow): boolean {
  return row.type === "offer" || row.prompts.length > 0;
}

export function arrangeRows(
  rows: readonly CommandRow[],
  heading: Heading,
): { acting: CommandRow[]; others: CommandRow[] } {
  const actors = actingRows(rows, heading);
  // When time passes for all alike, those who are in play come before those whom no player could meet.
  const acting = actors.length > 0 || heading.turn ? actors : rows.filter(({ subject }) => !subject.hidden);
  if (acting.length === 0 && !heading.turn) return { acting: [...rows], others: [] };

  const others = rows.filter((row) => !acting.includes(row));
  const isCrowded = others.length > MOST_OTHERS_SHOWN;
  const isAside = (row: CommandRow): boolean => onlyLetsTimePass(row) || (isCrowded && !needsPress(row));
  return { acting, others: others.map((row) => (isAside(row) ? { ...row, isAside: true } : row)) };
}
