import { COUNTER, type Draft, LIMITS, type Script } from "../../engine";

export const HEALTH_LOST = COUNTER.spent("health");

export function damage(draft: Draft, amount: number): boolean {
  draft.bump(HEALTH_LOST, Math.min(amount, draft.view.stats.health ?? 0));
  return amount > 0;
}

export function heal(draft: Draft, amount: number): void {
  draft.bump(HEALTH_LOST, -amount);
}

export const health: Script = {
  /** Any rest heals Body, and a long one adds a d6 for each die of Fortitude. */
  rested(draft, { length }) {
    heal(draft, draft.view.trait("body"));
    const count = Math.min(LIMITS.list, draft.view.trait("fortitude"));
    if (length === "long" && count > 0 && draft.counter(HEALTH_LOST) > 0) {
      draft.ask({ kind: "restHealing", dice: { count, sides: 6 } });
    }
  },
  routines: {
    restHealing: (draft, { verdict }) => heal(draft, Math.max(0, verdict?.result ?? 0)),
  },
  /** A falling maximum can empty the track as a blow can. */
  settle(draft) {
    const before = draft.before.stats.health ?? 0;
    const now = draft.view.stats.health ?? 0;
    if (before > 0 && now === 0 && !draft.view.isFinal) draft.warn("noHealth");
  },
};
