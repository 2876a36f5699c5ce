/** What a command did, in ids and numbers. Whoever shows an event words it. */
import type { Command } from "../model/command";
import type { Scalar } from "../model/schema";
import { tierOf } from "../derive/tracker";
import type { View } from "../derive/view";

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
        | { type: "track"; track: string; from: number; to: number }
        | { type: "trait"; trait: string; from: number; to: number }
        | { type: "damage"; amount: number; kind: string; condition?: string }
        | { type: "reminder"; condition: string; text: string }
        /** Worded by `ORDEAL.<ruleset>.note.<key>`. A warning says why something did not happen, or needs a person. */
        | { type: "note"; key: string; warning: boolean; condition?: string; data?: Readonly<Record<string, Scalar>> }
        /** The other creature's step of a command for two. */
        | { type: "relay"; to: string; command: Command }
      ));

function conditionEvent(before: View, after: View, condition: string): ConditionEvent | undefined {
  const [was, is] = [before.conditions.get(condition), after.conditions.get(condition)];
  const [from, to] = [was?.value ?? 0, is?.value ?? 0];
  const [fromTier, toTier] = [was ? tierOf(was) : null, is ? tierOf(is) : null];
  return from === to && fromTier === toTier ? undefined : { type: "condition", condition, from, to, fromTier, toTier };
}

function conditionEvents(before: View, after: View): Event[] {
  const ids = new Set([before, after, before.open, after.open].flatMap((view) => [...view.conditions.keys()]));
  return [...ids].flatMap((id): Event[] => {
    const whole = conditionEvent(before, after, id);
    if (!before.isSecret(id) && !after.isSecret(id)) return whole ? [whole] : [];
    const open = conditionEvent(before.open, after.open, id);
    return [
      ...(whole ? [{ ...whole, only: "gm" as const }] : []),
      ...(open ? [{ ...open, only: "players" as const }] : []),
    ];
  });
}

function reminderEvents(before: View, after: View): Event[] {
  const known = new Set(before.clauses("reminders").map(({ tracker, index }) => `${tracker.id}:${index}`));
  return after
    .clauses("reminders")
    .filter(({ tracker, clause, index }) => clause.on === "gain" && !known.has(`${tracker.id}:${index}`))
    .map(({ tracker, clause }) => ({ type: "reminder", condition: tracker.id, text: clause.text }));
}

function numberEvents(before: View, after: View): Event[] {
  const tracks = after.ruleset.tracks.map(({ id, value }) => {
    return { type: "track" as const, track: id, from: before.stats[value] ?? 0, to: after.stats[value] ?? 0 };
  });
  const traits = Object.entries(after.baseTraits).map(([trait, to]) => {
    return { type: "trait" as const, trait, from: before.baseTraits[trait] ?? 0, to };
  });
  return [...tracks, ...traits].filter(({ from, to }) => from !== to);
}

/** The events that a command reported, and those that show in the difference that it made. */
export function eventsBetween(before: View, after: View, reported: readonly Event[] = []): Event[] {
  if (before === after && reported.length === 0) return [];
  const guard = (event: Event): Event => {
    const condition = "condition" in event ? event.condition : undefined;
    const isSecret = condition !== undefined && (before.isSecret(condition) || after.isSecret(condition));
    return isSecret ? { ...event, only: "gm" } : event;
  };
  return [
    ...conditionEvents(before, after),
    ...reported.map(guard),
    ...numberEvents(before, after),
    ...reminderEvents(before, after).map(guard),
  ];
}
