/** Spans whose rounds end as the turn of an action's user starts, and not as the bearer's turn ends. */
import { exactSeconds } from "../model/seconds";
import type { Entry } from "../model/state";
import type { Draft } from "./draft";

export function isCountedByUser({ remaining, until, untilOf }: Entry): boolean {
  return remaining !== undefined && until === undefined && untilOf !== undefined;
}

/** Takes a round off an entry's span, and ends the entry if nothing is left. */
export function takeRound(draft: Draft, entry: Entry, begun?: boolean): void {
  const remaining = exactSeconds((entry.remaining ?? 0) - draft.ruleset.time.round);
  if (remaining > 0) draft.patch(entry, { remaining, begun });
  else draft.drop(entry);
}

export function countUserTurn(draft: Draft, user: string): void {
  for (const entry of draft.state.entries.filter(isCountedByUser)) {
    if (entry.untilOf === user) takeRound(draft, entry);
  }
}

/**
 * A user that has left the fight takes no more turns. So the end of a round marks each span as `begun`, the user's
 * turn clears that mark, and a span that is still marked a round later loses that round all the same.
 */
export function countMissedTurns(draft: Draft): void {
  for (const entry of draft.state.entries.filter(isCountedByUser)) {
    if (entry.begun) takeRound(draft, entry, true);
    else draft.patch(entry, { begun: true });
  }
}

/** When the fight is over, the round in progress ends and the clock runs the rest. */
export function leaveToClock(draft: Draft): void {
  for (const entry of draft.state.entries.filter(isCountedByUser)) {
    if ((entry.remaining ?? 0) <= draft.ruleset.time.round) draft.drop(entry);
    else draft.patch(entry, { untilOf: undefined, begun: undefined });
  }
}
