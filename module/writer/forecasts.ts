/**
 * What the GM's client remembers of each creature between two moves of the clock. It tells cheaply whether pending time
 * must be written, and keeps the traits, effects, settings and scene under which that time was lived.
 */
import { dequal } from "dequal/lite";
import { creatureOf } from "../data/creature";
import { afterSeconds, isEventful, isLiving, isStandingWarning, markOf } from "../data/pending-time";
import { pendingSeconds, timeFor } from "../data/pending-time";
import { liveView } from "../data/scene";
import { type Event, exactSeconds, OrdealError, secondsUntilDue, type State, View } from "../engine";

interface Forecast {
  /** The prepared data that it was made from. Foundry prepares them anew after any change to the actor. */
  source: View;
  /** Something outside the actor has changed since. */
  isStale: boolean;
  mark: number;
  /** The creature in its surroundings; absent if time does not pass for it. */
  view: View | undefined;
  /** Nothing ends or falls due before this time. */
  quietUntil: number;
  warnings: Event[];
}

const forecasts = new Map<string, Forecast>();

/** A view's traits and surroundings, with the counters, entries and prompts of another state. */
export function withTrackers(view: View, { counters, entries, prompts }: State): View {
  return View.of({ ...view.state, counters, entries, prompts }, view.context);
}

/** The stored creature, in the surroundings in which it has lived its pending time; absent if it has not been living. */
export function viewForPendingTime(actor: Actor): View | undefined {
  const { state } = creatureOf(actor).storedView;
  const forecast = forecasts.get(actor.uuid);
  if (forecast?.mark !== markOf(actor) || forecast.source.ruleset.id !== state.ruleset) {
    return isLiving(actor) ? liveView(actor) : undefined;
  }
  return forecast.view && withTrackers(forecast.view, state);
}

function trackersAfter(actor: Actor, view: View | undefined): unknown {
  const { state } = view ? afterSeconds(view, pendingSeconds(actor)) : creatureOf(actor).storedView;
  return [state.counters, state.entries, state.prompts];
}

function endsAlike(actor: Actor, now: View | undefined): boolean {
  if (pendingSeconds(actor) === 0 || !forecasts.has(actor.uuid)) return true;
  try {
    return dequal(trackersAfter(actor, viewForPendingTime(actor)), trackersAfter(actor, now));
  } catch (error) {
    // Time that cannot be run cannot be written either, and the change may be what mends it.
    if (error instanceof OrdealError) return true;
    throw error;
  }
}

/**
 * Takes in what has changed about a creature. Returns `false`, and keeps the old forecast, if the change would alter
 * what the pending time did. That time must then be written first.
 */
export function renewForecast(actor: Actor): boolean {
  const source = creatureOf(actor).storedView;
  const known = forecasts.get(actor.uuid);
  if (known?.source === source && !known.isStale) return true;

  const view = isLiving(actor) ? liveView(actor) : undefined;
  if (!endsAlike(actor, view)) return false;
  forecasts.set(actor.uuid, { source, isStale: false, mark: markOf(actor), view, quietUntil: -Infinity, warnings: [] });
  return true;
}

/** Whether pending time has ended or begun something. If the rules throw, they do not again until the creature changes. */
export function isDue(actor: Actor): boolean {
  const forecast = forecasts.get(actor.uuid);
  const time = timeFor(actor);
  if (!forecast?.view || time < forecast.quietUntil) return false;
  const seconds = pendingSeconds(actor);
  if (seconds === 0) return false;

  forecast.quietUntil = Infinity;
  const result = afterSeconds(forecast.view, seconds);
  const hasNews = isEventful(forecast.view, result);
  forecast.warnings = result.events.filter(isStandingWarning);
  forecast.quietUntil = hasNews ? -Infinity : exactSeconds(time + secondsUntilDue(result.view));
  return hasNews;
}

/** The warnings that a creature's pending time gives although nothing else happens. */
export function standingWarnings(actor: Actor): Event[] {
  return forecasts.get(actor.uuid)?.warnings ?? [];
}

export function doubtForecasts(actors: readonly Actor[]): void {
  for (const { uuid } of actors) {
    const forecast = forecasts.get(uuid);
    if (forecast) forecast.isStale = true;
  }
}

/** Forgets the creatures that are gone. With an empty list it forgets all, as a client must that does not run the clock. */
export function keepForecastsOf(actors: readonly Actor[]): void {
  if (forecasts.size <= actors.length) return;
  const kept = new Set(actors.map(({ uuid }) => uuid));
  for (const uuid of forecasts.keys()) if (!kept.has(uuid)) forecasts.delete(uuid);
}
