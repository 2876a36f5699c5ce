/** What a creature's conditions mean right now: for its turn card, its sheet and the board. */
import { proceduresOf } from "./apply";
import { isOffered } from "./gate";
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
  /** The kinds of action that are lost, each with the conditions that take it. One that was never had names none. */
  blocks: { action: string; conditions: string[] }[];
  reminders: { condition: string; text: string; on: Reminder["on"] }[];
  actions: RecoveryAction[];
  /** The ruleset's own commands that make sense now. */
  procedures: { id: string; inCombat: boolean }[];
  upcoming: Upcoming[];
}

function lostActions(view: View): Briefing["blocks"] {
  const causes = new Map<string, Set<string>>();
  for (const { id, blocks = [] } of view.ruleset.features ?? []) {
    if (!view.features.includes(id)) continue;
    for (const action of blocks) causes.set(action, new Set());
  }
  for (const { tracker, clause } of view.clauses("blocks")) {
    const conditions = causes.get(clause.action) ?? new Set<string>();
    conditions.add(tracker.id);
    causes.set(clause.action, conditions);
  }
  return [...causes].map(([action, conditions]) => ({ action, conditions: [...conditions] }));
}

/** A reminder that depends on a roll cannot be judged here, and shows with that roll instead. The dead have no turn. */
function remindersOf(view: View): Briefing["reminders"] {
  const reminders = view
    .clauses("reminders")
    .map(({ tracker, clause: { text, on } }) => ({ condition: tracker.id, text, on }));
  return view.isFinal ? reminders.filter(({ on }) => on !== "turn") : reminders;
}

function upcomingTicks(view: View): Upcoming[] {
  return ticksOf(view).map((found) => {
    const { tracker, clause: tick, entry } = found;
    return {
      kind: "tick",
      condition: tracker.id,
      entry: entry?.id,
      on: tick.on,
      every: tick.every,
      label: tick.label ?? tick.routine,
      tick,
      amount: harmOf(view, found),
    };
  });
}

export function briefView(view: View): Briefing {
  const actions: RecoveryAction[] = [];
  const upcoming = upcomingTicks(view);
  for (const found of recoveriesOf(view)) {
    const { helper, cost, every, label = found.clause.routine } = found.clause;
    const about = { condition: found.tracker.id, entry: found.entry?.id };
    for (const on of found.clause.on) {
      if (on === "action") {
        actions.push({ ...about, action: labelOf(found, "recover"), check: checkOf(view, found), helper, cost });
      } else {
        upcoming.push({ kind: "recovery", ...about, on, every, label, recovery: found.clause });
      }
    }
  }

  const procedures = [...proceduresOf(view.ruleset)]
    .filter(([, procedure]) => isOffered(view, procedure))
    .map(([id, { inCombat = false }]) => ({ id, inCombat }));
  return { blocks: lostActions(view), reminders: remindersOf(view), actions, procedures, upcoming };
}
