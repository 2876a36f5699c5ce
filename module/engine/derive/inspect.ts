import type { Entry, Numbers } from "../model/state";
import { nextTier, tierOf, type Tracker } from "./tracker";
import type { View } from "./view";

export interface ConditionReport {
  value: number;
  tier: string | null;
  /** What tiers are multiples of; 1 for a condition without key traits. */
  threshold: number;
  next: { tier: string; at: number } | null;
  /** The points that the creature has, but that are left out of `value`. */
  endured: number;
  /** The conditions that hold this one on. */
  impliedBy: string[];
  entries: readonly Entry[];
}

export interface Inspection {
  conditions: Record<string, ConditionReport>;
  traits: Numbers;
  stats: Numbers;
}

export function parentsOf({ holds }: Tracker): string[] {
  return holds.length === 0 ? [] : [...new Set(holds.flatMap(({ by }) => by ?? []))];
}

export function inspectView(view: View): Inspection {
  const conditions: Record<string, ConditionReport> = {};
  for (const tracker of view.conditions.values()) {
    conditions[tracker.id] = {
      value: tracker.value,
      tier: tierOf(tracker),
      threshold: tracker.threshold,
      next: nextTier(tracker),
      endured: tracker.suppressed,
      impliedBy: parentsOf(tracker),
      entries: tracker.entries,
    };
  }
  return { conditions, traits: { ...view.traits }, stats: view.stats };
}
