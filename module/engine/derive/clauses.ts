/** Finds the clauses of one kind that apply to a creature, over all its conditions. */
import type { Definition, Scope } from "../model/definition";
import { type Bearer, type Match, match, type Occasion } from "./facts";
import type { Tracker } from "./tracker";

export type ClauseKind = "ticks" | "recovery" | "blocks" | "reminders" | "grants";

export interface FoundClause<K extends ClauseKind> {
  tracker: Tracker;
  clause: NonNullable<Definition[K]>[number];
  /** The clause's place in its definition's list. */
  index: number;
  match: Match;
}

/** The same tracker, with its suppressed points counted in. */
function withSuppressed(tracker: Tracker): Tracker {
  if (tracker.suppressed === 0) return tracker;
  return { ...tracker, value: tracker.value + tracker.suppressed, suppressed: 0 };
}

/** Suppressed points have no effects, but they fade and can be saved against like any others. */
export function findClauses<K extends ClauseKind>(
  bearer: Bearer & { readonly dormant: readonly Tracker[] },
  kind: K,
  occasion?: Occasion,
): FoundClause<K>[] {
  const isRecovery = kind === "recovery";
  const trackers = isRecovery ? [...bearer.conditions.values(), ...bearer.dormant] : bearer.conditions.values();
  const found: FoundClause<K>[] = [];
  for (const tracker of trackers) {
    const clauses: readonly (FoundClause<K>["clause"] & Scope)[] | undefined = tracker.definition[kind];
    if (!clauses) continue;
    const counted = isRecovery ? withSuppressed(tracker) : tracker;
    for (const [index, clause] of clauses.entries()) {
      const part = match(bearer, counted, clause, occasion);
      if (part) found.push({ tracker, clause, index, match: part });
    }
  }
  return found;
}
