/** What comes round again and again as time passes: the `clock` clauses, and outside combat the rounds. */
import type { View } from "../derive/view";
import type { Recovery } from "../model/definition";
import { TURN_MOMENTS } from "../model/schema";
import { exactSeconds, partOfPeriod } from "../model/seconds";
import { COUNTER, type Entry } from "../model/state";
import type { Draft } from "./draft";
import { expire } from "./moments";
import { recoveriesOf, runRecoveryIfItHolds, runTick, ticksOf, type Trigger } from "./triggers";
import { ownRoundWaiters, passOwnRounds } from "./each-round";

export interface Cycle {
  /** Tells this cycle from the creature's others, from one stop of the clock to the next. */
  key: string;
  period: number;
  /** The seconds that it has run so far. */
  elapsed: number;
  run(draft: Draft, times: number): void;
}

const INTO_ROUND = COUNTER.intoRound("");
const IMPLIED_AGE = COUNTER.impliedAge("");

function isPerTurn(on: string | undefined): boolean {
  return TURN_MOMENTS.some((moment) => moment === on);
}

function clockTriggers(view: View): Trigger[] {
  const ticks = ticksOf(view).filter(({ clause }) => clause.on === "clock");
  const recoveries = recoveriesOf(view).filter(({ clause }) => clause.on.includes("clock"));
  return [...ticks, ...recoveries];
}

/** A clause goes by the oldest of its entries. An implied condition has none, and keeps its age in a counter. */
function ageOf(view: View, { tracker, entries }: Trigger): number {
  if (entries.length === 0) return view.counter(COUNTER.impliedAge(tracker.id));
  return Math.max(...entries.map(({ age = 0 }) => age));
}

function clockCycle(view: View, kind: string, trigger: Trigger, run: Cycle["run"]): Cycle[] {
  const { tracker, clause, index, entry } = trigger;
  if (clause.every === undefined) return [];
  const key = [kind, tracker.id, index, entry?.id].join(" ");
  return [{ key, period: clause.every, elapsed: ageOf(view, trigger), run }];
}

/** The ticks and recoveries that come `every` so many seconds. Harm comes first. */
export function clockCycles(view: View): Cycle[] {
  const ticks = ticksOf(view)
    .filter(({ clause }) => clause.on === "clock")
    .flatMap((tick) => clockCycle(view, "tick", tick, (draft, times) => runTick(draft, tick, times)));
  const recoveries = recoveriesOf(view)
    .filter(({ clause }) => clause.on.includes("clock"))
    .flatMap((recovery) =>
      clockCycle(view, "recovery", recovery, (draft, times) => runRecoveryIfItHolds(draft, recovery, times, "clock")),
    );
  return [...ticks, ...recoveries];
}

/** Ages what has a `clock` clause that holds. While none of its clauses does, a condition's clock is paused. */
export function ageClocks(draft: Draft, view: View, seconds: number): void {
  const triggers = clockTriggers(view);
  if (triggers.length === 0) return;
  const running = new Set(triggers.flatMap(({ entries }) => entries.map(({ id }) => id)));
  const aged = (entry: Entry): Entry =>
    running.has(entry.id) ? { ...entry, age: exactSeconds((entry.age ?? 0) + seconds) } : entry;
  draft.state = { ...draft.state, entries: draft.state.entries.map(aged) };
  for (const trigger of triggers) {
    if (trigger.entries.length > 0) continue;
    draft.setCounter(COUNTER.impliedAge(trigger.tracker.id), exactSeconds(ageOf(view, trigger) + seconds));
  }
}

/** The conditions that do harm at some moment of every round. */
export function harmingEachTurn(view: View): Set<string> {
  const ticks = ticksOf(view).filter(({ clause }) => isPerTurn(clause.on));
  return new Set(ticks.map(({ tracker }) => tracker.id));
}

/**
 * The conditions that wait for a round to pass, each with its recoveries: those that fade with no roll, and those that
 * last until a turn. One that also harms each round does not fade, because such rounds are played and not skipped.
 */
function waitingForRounds(view: View): Map<string, Trigger<Recovery>[]> {
  const harmful = harmingEachTurn(view);
  const waiting = new Map<string, Trigger<Recovery>[]>();
  for (const recovery of recoveriesOf(view)) {
    const { tracker, clause } = recovery;
    if (clause.check || harmful.has(tracker.id) || !clause.on.some(isPerTurn)) continue;
    waiting.set(tracker.id, [...(waiting.get(tracker.id) ?? []), recovery]);
  }
  for (const { condition, until } of view.state.entries) {
    if (isPerTurn(until) && !waiting.has(condition)) waiting.set(condition, []);
  }
  for (const waiter of ownRoundWaiters(view)) {
    if (!waiting.has(waiter) && !harmful.has(waiter)) waiting.set(waiter, []);
  }
  return waiting;
}

function passRounds(draft: Draft, condition: string, recoveries: readonly Trigger<Recovery>[], rounds: number): void {
  for (const recovery of recoveries) {
    for (const moment of recovery.clause.on.filter(isPerTurn)) runRecoveryIfItHolds(draft, recovery, rounds, moment);
  }
  passOwnRounds(draft, condition, rounds);
  expire(draft, (entry) => entry.condition === condition && isPerTurn(entry.until));
}

/** Outside combat each condition counts its own rounds, from the moment that it began to wait for them. */
export function roundCycles(view: View): Cycle[] {
  return [...waitingForRounds(view)].map(([condition, recoveries]) => ({
    key: COUNTER.intoRound(condition),
    period: view.ruleset.time.round,
    elapsed: view.counter(COUNTER.intoRound(condition)),
    run: (draft, rounds) => passRounds(draft, condition, recoveries, rounds),
  }));
}

/** Keeps the part of a round that a span leaves over. The key of a round's cycle is its counter. */
export function ageRounds(draft: Draft, rounds: readonly Cycle[], seconds: number): void {
  for (const { key, elapsed, period } of rounds) draft.setCounter(key, partOfPeriod(elapsed + seconds, period));
}

/** Drops the counters of cycles that have ended, so that the next one starts from nothing. */
export function forgetEndedCycles(draft: Draft): void {
  const counters = Object.keys(draft.state.counters);
  const rounds = counters.filter((counter) => counter.startsWith(INTO_ROUND));
  const ages = counters.filter((counter) => counter.startsWith(IMPLIED_AGE));
  if (rounds.length + ages.length === 0) return;

  const { view } = draft;
  const waiting = waitingForRounds(view);
  const ended = [
    ...rounds.filter((counter) => !waiting.has(counter.slice(INTO_ROUND.length))),
    ...ages.filter((counter) => !view.has(counter.slice(IMPLIED_AGE.length))),
  ];
  for (const counter of ended) draft.setCounter(counter, 0);
}
