/**
 * Each creature stores a mark: the time that its state has been run to. The mark is written in the same update as the
 * state, so a span runs exactly once whatever fails. Time that has brought nothing to see stays pending, unwritten.
 */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import { applyTo, type Event, exactSeconds, LIMITS, OrdealError, type Result, type View } from "../engine";
import { creatureOf } from "./creature";
import { liveView, placedTokens } from "./scene";
import { worldClock } from "./world-clock";

/** It is stored as a list of one, which Foundry replaces whole. `actor` is the uuid of the creature that wrote it. */
const marksSchema = v.tuple([v.object({ time: v.pipe(v.number(), v.finite()), actor: v.optional(v.string()) })]);

export type StoredMark = v.InferOutput<typeof marksSchema>[0];

export function readMark(stored: unknown): StoredMark | undefined {
  return v.is(marksSchema, stored) ? stored[0] : undefined;
}

export function storedMark(actor: Actor, time: number): StoredMark[] {
  // Naming the token makes its mark differ from its base actor's, and only what differs is kept for a token.
  return [actor.isToken ? { time, actor: actor.uuid } : { time }];
}

function secondsFought({ uuid }: Actor): number {
  return worldClock().fought.get(uuid) ?? 0;
}

/** The present time for one creature: the rules' time, less the rounds that it has played turn by turn. */
export function timeFor(actor: Actor): number {
  return exactSeconds(worldClock().elapsed - secondsFought(actor));
}

/** The time that a creature's stored state has been run to. Data of format 1 have no mark, and count from 0. */
export function markOf(actor: Actor): number {
  const { stored } = creatureOf(actor);
  const mark = readMark(stored.clock);
  const { token } = actor;
  if (!token) return mark?.time ?? 0;

  // An unlinked token shows its base actor's mark until it writes one, and that only speaks for the base's entries.
  const base = token.baseActor;
  const isOwn = mark?.actor === actor.uuid;
  const showsBase = base !== null && dequal(stored.entries, creatureOf(base).stored.entries);
  const placedAt = token.flags.ordeal?.placedAt ?? 0;
  return mark && (isOwn || showsBase) ? Math.max(placedAt, mark.time) : placedAt;
}

/** The seconds that have passed for a creature since its mark. */
export function pendingSeconds(actor: Actor): number {
  return Math.min(LIMITS.seconds, Math.max(0, exactSeconds(timeFor(actor) - markOf(actor))));
}

/**
 * Whether time passes for an actor. It does not in a compendium, nor for an actor that only serves as the pattern of
 * unlinked tokens, whose changes would show through them.
 */
export function isLiving(actor: Actor): boolean {
  if (actor.pack || creatureOf(actor).isLocked) return false;
  const tokens = actor.isToken ? [] : placedTokens(actor);
  return tokens.length === 0 || tokens.some(({ actorLink }) => actorLink);
}

/** What some seconds would do to a creature. */
export function afterSeconds(view: View, seconds: number): Result & { view: View } {
  return applyTo(view, { type: "time", id: "pending", seconds });
}

/** The warning that the rules give for every span while something does harm each round. */
export function isStandingWarning(event: Event): boolean {
  return event.type === "note" && event.key === "stillHarming";
}

/** Whether a span has done more to a creature than move its timers. */
export function isEventful(before: View, { view, events }: { view: View; events: readonly Event[] }): boolean {
  return (
    !events.every(isStandingWarning) ||
    view.state.entries.length !== before.state.entries.length ||
    !dequal(view.state.prompts, before.state.prompts) ||
    !dequal(view.stats, before.stats)
  );
}

function countPendingTime(actor: Actor, seconds: number): View | undefined {
  const before = liveView(actor);
  try {
    const result = afterSeconds(before, seconds);
    const isShown = result.view !== before && !isEventful(before, result);
    return isShown ? creatureOf(actor).viewWith({}, result.state) : undefined;
  } catch (error) {
    // The GM's client meets the same error when it runs the time, and reports it.
    if (error instanceof OrdealError) return undefined;
    throw error;
  }
}

const shownViews = new WeakMap<View, { time: number; view: View }>();

/** A creature with its timers as they stand now. Whatever else pending time brings shows only once it is written. */
export function viewWithPendingTime(actor: Actor): View {
  const { storedView } = creatureOf(actor);
  if (!game.ready || !actor.id || actor.pack) return storedView;
  const time = timeFor(actor);
  const known = shownViews.get(storedView);
  if (known?.time === time) return known.view;

  // Working it out reads the creature again, and must find an answer here.
  shownViews.set(storedView, { time, view: storedView });
  const seconds = pendingSeconds(actor);
  const view = (seconds > 0 && isLiving(actor) ? countPendingTime(actor, seconds) : undefined) ?? storedView;
  shownViews.set(storedView, { time, view });
  return view;
}
