/** What a command did, in ids and numbers. Whoever shows an event words it. */
import type { Command } from "../model/command";
import type { TrackDefinition } from "../model/ruleset";
import type { Scalar } from "../model/schema";
import { tierOf } from "../derive/tracker";
import type { View } from "../derive/view";
import { tracksOf } from "../derive/energy";

interface Audience {
  /** `gm`: it would give a secret away. `players`: it stands in for such an event. Absent: everyone. */
  only?: "gm" | "players";
}

export interface ConditionEvent extends Audience {
  type: "condition";
  condition: string;
  from: number;
  to: number;
  fromTier: string | null;
  toTier: string | null;
}

export type Event =
  | ConditionEvent
  | (Audience &
      (
        | { type: "track"; track: string; label?: string; from: number; to: number }
        | { type: "trait"; trait: string; from: number; to: number }
        /** `amount` was dealt, and `taken` is what got through. Events of format 1 do not say. */
        | { type: "damage"; amount: number; kind: string; taken?: number; condition?: string }
        | { type: "reminder"; condition: string; text: string }
        /** Worded by `ORDEAL.<ruleset>.note.<key>`. A warning says why something did not happen, or needs a person. */
        | { type: "note"; key: string; warning: boolean; condition?: string; data?: Readonly<Record<string, Scalar>> }
        /** The other creature's step of a command for two. */
        | { type: "relay"; to: string; command: Command }
      ));

function conditionEvent(before: View, after: View, condition: string): ConditionEvent | undefined {
  const earlier = before.conditions.get(condition);
  const later = after.conditions.get(condition);
  const from = earlier?.value ?? 0;
  const to = later?.value ?? 0;
  const fromTier = earlier ? tierOf(earlier) : null;
  const toTier = later ? tierOf(later) : null;
  return from === to && fromTier === toTier ? undefined : { type: "condition", condition, from, to, fromTier, toTier };
}

/** Where a change touches a secret, the GM is told all of it, and players the part that they can see. */
function forEachAudience(whole: Event | undefined, open: Event | undefined): Event[] {
  const events: Event[] = [];
  if (whole) events.push({ ...whole, only: "gm" });
  if (open) events.push({ ...open, only: "players" });
  return events;
}

function conditionEvents(before: View, after: View): Event[] {
  const ids = new Set([before, after, before.open, after.open].flatMap((view) => [...view.conditions.keys()]));
  return [...ids].flatMap((id) => {
    const whole = conditionEvent(before, after, id);
    if (!before.isSecret(id) && !after.isSecret(id)) return whole ?? [];
    return forEachAudience(whole, conditionEvent(before.open, after.open, id));
  });
}

function reminderEvents(before: View, after: View): Event[] {
  const known = new Set(before.clauses("reminders").map(({ tracker, index }) => `${tracker.id}:${index}`));
  return after
    .clauses("reminders")
    .filter(({ tracker, clause, index }) => clause.on === "gain" && !known.has(`${tracker.id}:${index}`))
    .map(({ tracker, clause }) => ({ type: "reminder", condition: tracker.id, text: clause.text }));
}

function trackEvent(before: View, after: View, { id, value, label }: TrackDefinition): Event | undefined {
  const from = before.stats[value] ?? 0;
  const to = after.stats[value] ?? 0;
  return from === to ? undefined : { type: "track", track: id, ...(label && { label }), from, to };
}

function trackEvents(before: View, after: View): Event[] {
  const { entryCounts = [] } = after.ruleset;
  return tracksOf(after).flatMap((track) => {
    const whole = trackEvent(before, after, track);
    const countsSecret = (view: View): boolean => view.stats[track.value] !== view.open.stats[track.value];
    if (!entryCounts.includes(track.value) || ![before, after].some(countsSecret)) return whole ?? [];
    return forEachAudience(whole, trackEvent(before.open, after.open, track));
  });
}

function traitEvents(before: View, after: View): Event[] {
  return Object.entries(after.baseTraits).flatMap(([trait, to]) => {
    const from = before.baseTraits[trait] ?? 0;
    return from === to ? [] : { type: "trait" as const, trait, from, to };
  });
}

function conditionsNamedBy(event: Event): unknown[] {
  if (event.type === "note") return [event.condition, event.data?.parent];
  return "condition" in event ? [event.condition] : [];
}

/** The events that a command reported, and those that show in the difference that it made. */
export function eventsBetween(before: View, after: View, reported: readonly Event[] = []): Event[] {
  if (before === after && reported.length === 0) return [];
  const isSecret = (id: unknown): boolean => typeof id === "string" && (before.isSecret(id) || after.isSecret(id));
  const guard = (event: Event): Event => (conditionsNamedBy(event).some(isSecret) ? { ...event, only: "gm" } : event);
  return [
    ...conditionEvents(before, after),
    ...reported.map(guard),
    ...trackEvents(before, after),
    ...traitEvents(before, after),
    ...reminderEvents(before, after).map(guard),
  ];
}
