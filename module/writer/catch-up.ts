/** Runs a creature's pending time, ahead of a command or for its own sake. Nothing is written here. */
import { creatureOf } from "../data/creature";
import { type HistoryRecord, isLive } from "../data/history";
import { isEventful, markOf, pendingSeconds, timeFor } from "../data/pending-time";
import type { Thrown } from "../dice/throw";
import { type Event, exactSeconds, isEmpty, OrdealError, type State } from "../engine";
import { viewForPendingTime } from "./forecasts";
import { play } from "./play";

export interface CaughtUp {
  state: State;
  /** The mark that goes with that state. */
  time: number;
  records: HistoryRecord[];
  /** What the time brought. Both are empty if it only moved timers. */
  events: Event[];
  rolls: Thrown[];
  hasNews: boolean;
  /** The warnings of time that only moved timers. */
  warnings: Event[];
}

function unchanged(actor: Actor, time: number): CaughtUp {
  const { state } = creatureOf(actor).storedView;
  return { state, time, records: [], events: [], rolls: [], hasNews: false, warnings: [] };
}

/**
 * Runs all the pending time. Its `latest` seconds get a record of their own, under `id`, so that undoing the card which
 * reports them takes back only them.
 */
export async function runPendingTime(actor: Actor, id: string, latest = Infinity): Promise<CaughtUp> {
  const caughtUp = unchanged(actor, Math.max(markOf(actor), timeFor(actor)));
  const pending = pendingSeconds(actor);
  let view = pending > 0 ? viewForPendingTime(actor) : undefined;
  if (!view) return caughtUp;

  const own = Math.min(latest, pending);
  const spans = [
    { id: `${id}:earlier`, seconds: exactSeconds(pending - own) },
    { id, seconds: own },
  ];
  for (const { id, seconds } of spans.filter((span) => span.seconds > 0)) {
    const played = await play(actor, view, { actor: actor.uuid, id, command: { type: "time", seconds } });
    if (isEventful(view, played)) {
      caughtUp.events.push(...played.events);
      caughtUp.rolls.push(...played.rolls);
      caughtUp.hasNews = true;
    } else caughtUp.warnings = played.events;
    // Time that did nothing may do something once an earlier change is undone.
    const isWorthKeeping = !isEmpty(played.change) || creatureOf(actor).records.some(isLive);
    if (isWorthKeeping) caughtUp.records.push({ id, by: "", change: played.change, origin: "clock" });
    view = played.view;
  }
  return { ...caughtUp, state: view.state };
}

/** If the rules refuse the time, it stays pending and the command goes ahead, since that may be what mends the creature. */
export async function catchUpForCommand(actor: Actor): Promise<CaughtUp> {
  try {
    return await runPendingTime(actor, foundry.utils.randomID());
  } catch (error) {
    if (error instanceof OrdealError) return unchanged(actor, markOf(actor));
    throw error;
  }
}
