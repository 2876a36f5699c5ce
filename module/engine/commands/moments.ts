/** The moments of a fight or a rest: what ticks, what recovers and what ends. */
import type { CommandOf } from "../model/command";
import type { Recovery, Tick } from "../model/definition";
import type { View } from "../derive/view";
import type { Draft } from "./draft";
import { type Moment, OWN_TURNS } from "../model/schema";
import type { Entry } from "../model/state";
import { passCombatRound } from "./clock";
import { recoveriesOf, recoveryIn, relieve, runRecoveryIfItHolds, runTick, ticksOf, type Trigger } from "./triggers";
import { runOwnRules } from "./each-round";
import { countMissedTurns, countUserTurn, isCountedByUser, leaveToClock, takeRound } from "./user-turns";

export function expire(draft: Draft, isDue: (entry: Entry) => boolean): void {
  for (const entry of draft.state.entries.filter(isDue)) draft.drop(entry);
}

interface Due {
  ticks: Trigger<Tick>[];
  recoveries: Trigger<Recovery>[];
}

function nothingFoundYet(): Map<Moment, Due> {
  return new Map();
}

/** What a moment sets off. Every tick that hurts brings a `damaged` moment, so the view keeps the answer. */
function dueAt(view: View, moment: Moment): Due {
  const known = view.remember(nothingFoundYet);
  const due = known.get(moment) ?? {
    ticks: ticksOf(view).filter(({ clause }) => clause.on === moment),
    recoveries: recoveriesOf(view).filter(({ clause }) => clause.on.includes(moment)),
  };
  known.set(moment, due);
  return due;
}

/**
 * Conditions that simply fade do so together, from one view of the creature. Then come the rolls and the routines, and
 * any second fading of one condition, each from the creature as the last has left it.
 */
function runRecoveries(draft: Draft, due: readonly Trigger<Recovery>[], times: number, moment: Moment): void {
  if (due.length === 0) return;
  const { view } = draft;
  const fadedByClause = new Map<string, number>();
  const later: Trigger<Recovery>[] = [];
  for (const found of due) {
    const { tracker, clause, index } = found;
    const isFirstOfCondition = (fadedByClause.get(tracker.id) ?? index) === index;
    if (clause.check || clause.routine || !isFirstOfCondition) {
      later.push(found);
      continue;
    }
    fadedByClause.set(tracker.id, index);
    const recovery = recoveryIn(view, found);
    if (recovery) relieve(draft, recovery, { condition: tracker.id, value: recovery.value, times });
  }
  for (const found of later) runRecoveryIfItHolds(draft, found, times, moment);
}

function onlyAddsPoints({ context }: Draft, { effect, condition = "", check, routine }: Tick): boolean {
  return effect === "add" && !check && !routine && context.definitions.get(condition)?.counting !== "state";
}

/**
 * Ticks that add points one after another are judged by one view of the creature, since a new view for each would cost
 * the square of their number. Any other tick ends such a run, and so does a change to a counter, such as trait damage.
 */
function runTicks(draft: Draft, ticks: readonly Trigger<Tick>[], times: number): void {
  let shared: View | undefined;
  for (const tick of ticks) {
    if (!onlyAddsPoints(draft, tick.clause)) shared = undefined;
    else if (shared?.state.counters !== draft.state.counters) shared = draft.view;
    draft.withGainView(shared, () => runTick(draft, tick, times));
  }
}

/** Harm comes first, and is worked out from how things stood when the moment came. */
export function fire(draft: Draft, moment: Moment, times = 1, by?: string): void {
  const { scripts } = draft.ruleset;
  draft.withdraw(({ expires }) => expires === moment);
  for (const script of scripts) script.before?.(draft, moment, times);

  const { ticks, recoveries } = dueAt(draft.view, moment);
  // Damage from a tick on `damaged` would set that tick off again.
  const isEcho = (condition: string): boolean => moment === "damaged" && draft.cause === condition;
  const dueTicks = ticks.filter(({ tracker }) => !isEcho(tracker.id));
  runTicks(draft, dueTicks, times);
  runRecoveries(draft, recoveries, times, moment);
  runOwnRules(draft, moment, times);

  const isFromRival = ({ against }: Entry): boolean => by === undefined || against === undefined || against === by;
  expire(draft, (entry) => entry.until === moment && entry.untilOf === undefined && isFromRival(entry));
  for (const script of scripts) script.after?.(draft, moment, times);
}

export function turnStart(draft: Draft): void {
  for (const entry of draft.state.entries) {
    if (entry.remaining !== undefined && !isCountedByUser(entry)) draft.patch(entry, { begun: true });
  }
  fire(draft, "turnStart");
  countUserTurn(draft, OWN_TURNS);
}

/** A span counts down only over turns that began with it, so one round always covers one whole turn of the bearer's. */
export function turnEnd(draft: Draft): void {
  fire(draft, "turnEnd");
  for (const entry of draft.state.entries) {
    if (entry.remaining !== undefined && entry.begun && !isCountedByUser(entry)) takeRound(draft, entry);
  }
}

export function roundEnd(draft: Draft): void {
  fire(draft, "roundEnd");
  countMissedTurns(draft);
  passCombatRound(draft);
}

export function combatEnd(draft: Draft): void {
  fire(draft, "combatEnd");
  leaveToClock(draft);
  // The turn that these wait for will not come.
  expire(draft, ({ untilOf }) => untilOf !== undefined);
}

export function witness(draft: Draft, { moment, of }: CommandOf<"witness">): void {
  expire(draft, ({ until, untilOf }) => until === moment && untilOf === of);
  if (moment === "turnStart") countUserTurn(draft, of);
}
