/** What a creature's conditions mean right now: for its turn card, its sheet and the board. */
import { proceduresOf } from "./apply";
import { checkOf, harmOf, labelOf, recoveriesOf, ticksOf } from "./triggers";
import type { Recovery, Reminder, Tick } from "../model/definition";
import type { CheckRequest } from "../model/request";
import type { View } from "../derive/view";

/** Something that can be tried against a condition; `{ type: "act", condition, action, entry }` does it. */
export interface RecoveryAction {
  condition: string;
  action: string;
  entry?: string;
  check?: CheckRequest;
  helper?: boolean;
  cost?: string;
}

export type Upcoming = { condition: string; entry?: string; on: string; every?: number; label?: string } & (
  { kind: "tick"; tick: Tick; amount: number } | { kind: "recovery"; recovery: Recovery }
);

export interface Briefing {
  /** The kinds of action that are lost, each with the conditions that take it. */
  blocks: { action: string; conditions: string[] }[];
  reminders: { condition: string; text: string; on: Reminder["on"] }[];
  actions: RecoveryAction[];
  /** The ruleset's own commands that make sense now. */
  procedures: { id: string; inCombat: boolean }[];
  upcoming: Upcoming[];
}

export function briefView(view: View): Briefing {
  const blocks = new Map<string, Set<string>>();
  for (const { tracker, clause } of view.clauses("blocks")) {
    blocks.set(clause.action, (blocks.get(clause.action) ?? new Set<string>()).add(tracker.id));
  }

  const actions: RecoveryAction[] = [];
  const upcoming = ticksOf(view).map((found): Upcoming => {
    const { tracker, clause: tick, entry } = found;
    const { on, every } = tick;
    const label = tick.label ?? tick.routine;
    return {
      kind: "tick",
      condition: tracker.id,
      entry: entry?.id,
      on,
      every,
      label,
      tick,
      amount: harmOf(view, found),
    };
  });
  for (const found of recoveriesOf(view)) {
    const { helper, cost, every, label = found.clause.routine } = found.clause;
    const about = { condition: found.tracker.id, entry: found.entry?.id };
    for (const on of found.clause.on) {
      if (on === "action")
        actions.push({ ...about, action: labelOf(found, "recover"), check: checkOf(view, found), helper, cost });
      else upcoming.push({ kind: "recovery", ...about, on, every, label, recovery: found.clause });
    }
  }

  return {
    blocks: [...blocks].map(([action, conditions]) => ({ action, conditions: [...conditions] })),
    // One that depends on a roll cannot be judged here, and shows with that roll instead.
    reminders: view
      .clauses("reminders")
      .map(({ tracker, clause: { text, on } }) => ({ condition: tracker.id, text, on })),
    actions,
    procedures: [...proceduresOf(view.ruleset)]
      .filter(([, procedure]) => procedure.offered?.(view) ?? true)
      .map(([id, { inCombat = false }]) => ({ id, inCombat })),
    upcoming,
  };
}
