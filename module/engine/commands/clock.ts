/**
 * Time outside the turn order. A span is cut at each moment when something ends, begins or falls due. Between two such
 * stops the creature stays as it is, and so the result is the same however the span arrives.
 */
import type { View } from "../derive/view";
import type { CommandOf } from "../model/command";
import { exactSeconds, periodsIn, untilNextPeriod } from "../model/seconds";
import type { Entry } from "../model/state";
import { condenseEvents } from "./condense";
import { ageClocks, ageRounds, clockCycles, type Cycle, harmingEachTurn, roundCycles } from "./cycles";
import type { Draft } from "./draft";
import { expire } from "./moments";
import { differsOnlyInPrompts } from "./repeat";
import { countRest, rest, secondsUntilRested } from "./rest";
import { settle } from "./settle";

/**
 * A cycle that has come this often in a row and only added to the rolls already owed no longer stops the clock. Its
 * later rounds are counted in bulk, which gives the same result, until something else changes the creature.
 */
const IDLE_RUNS = 32;

/**
 * Homebrew can change a creature every second for a century. So that such a span still ends quickly, each stop costs
 * some of this allowance, by the size of the creature. Once it is spent, the clock stops only for what ends.
 */
const WORK_ALLOWANCE = 40_000;
const WORK_OF_A_STOP = 8;

/** How often in a row each cycle has changed nothing, by its key. */
type IdleRuns = Map<string, number>;

function earliest(seconds: readonly number[]): number {
  return seconds.reduce((least, each) => Math.min(least, each), Infinity);
}

function secondsUntilEnding(view: View): number {
  const durations = view.state.entries.map(({ remaining = Infinity }) => Math.max(0, remaining));
  return earliest([...durations, secondsUntilRested(view)]);
}

function scriptDeadlines(view: View): number[] {
  if (view.isFinal) return [];
  return view.ruleset.scripts.map((script) => exactSeconds(script.nextDue?.(view) ?? Infinity));
}

function secondsUntilCycle(cycles: readonly Cycle[]): number {
  return earliest(cycles.map(({ elapsed, period }) => untilNextPeriod(elapsed, period)));
}

/** How long time can pass from here before anything ends, begins or falls due. It may be `Infinity`. */
export function secondsUntilDue(view: View): number {
  const cycles = [...clockCycles(view), ...roundCycles(view)];
  return earliest([secondsUntilEnding(view), secondsUntilCycle(cycles), ...scriptDeadlines(view)]);
}

function runScripts(draft: Draft, seconds: number, inCombat: boolean): void {
  if (draft.view.isFinal) return;
  for (const script of draft.ruleset.scripts) script.clock?.(draft, seconds, inCombat);
}

/** Runs the cycles that come due within the seconds. Returns the keys of those that changed nothing but prompts. */
function runCycles(draft: Draft, cycles: readonly Cycle[], seconds: number, idleRuns?: IdleRuns): string[] {
  const idle: string[] = [];
  for (const cycle of cycles) {
    const times = periodsIn(cycle.elapsed + seconds, cycle.period) - periodsIn(cycle.elapsed, cycle.period);
    if (times === 0) continue;
    const before = draft.state;
    cycle.run(draft, times);
    if (differsOnlyInPrompts(before, draft.state)) idle.push(cycle.key);
    else idleRuns?.clear();
  }
  return idle;
}

/** In combat the long clocks move by one round at each round's end. */
export function passCombatRound(draft: Draft): void {
  const { round } = draft.ruleset.time;
  const cycles = clockCycles(draft.view);
  ageClocks(draft, draft.view, round);
  runScripts(draft, round, true);
  runCycles(draft, cycles, round);
}

/** An entry whose time is up keeps `remaining: 0` for now, so that it still takes part in its last moment. */
function shortenDurations(draft: Draft, seconds: number): void {
  if (draft.state.entries.every(({ remaining }) => remaining === undefined)) return;
  const shortened = (entry: Entry): Entry => {
    if (entry.remaining === undefined) return entry;
    const { begun: _, ...others } = entry;
    return { ...others, remaining: Math.max(0, exactSeconds(entry.remaining - seconds)) };
  };
  draft.state = { ...draft.state, entries: draft.state.entries.map(shortened) };
}

/** Lets time pass up to the next stop, or for `left` seconds if that comes first. Returns the seconds that passed. */
function passToNextStop(draft: Draft, left: number, idleRuns: IdleRuns, isHurried: boolean): number {
  if (!draft.view.isFinal) for (const script of draft.ruleset.scripts) script.beforeTime?.(draft);
  const { view } = draft;
  draft.before = view;
  const rounds = roundCycles(view);
  const cycles = [...clockCycles(view), ...rounds];

  const isBusy = (key: string): boolean => (idleRuns.get(key) ?? 0) < IDLE_RUNS;
  const deadlines = isHurried ? [] : scriptDeadlines(view).filter((deadline) => deadline > 0);
  const untilChange = earliest([secondsUntilEnding(view), ...deadlines]);
  const untilCycle = isHurried ? Infinity : secondsUntilCycle(cycles.filter(({ key }) => isBusy(key)));
  const seconds = Math.min(left, untilChange, untilCycle);

  // The timers move first, so that whatever begins at this stop is not aged by the time before it.
  shortenDurations(draft, seconds);
  ageClocks(draft, view, seconds);
  ageRounds(draft, rounds, seconds);
  const finishedRest = countRest(draft, seconds);

  runScripts(draft, seconds, false);
  const idle = runCycles(draft, cycles, seconds, idleRuns);
  expire(draft, ({ remaining }) => remaining === 0);
  if (finishedRest) rest(draft, finishedRest);
  settle(draft);

  const hasNewPrompts = draft.state.prompts.length !== view.state.prompts.length;
  for (const key of idle.filter(isBusy)) idleRuns.set(key, hasNewPrompts ? 0 : (idleRuns.get(key) ?? 0) + 1);
  if (seconds === untilChange) idleRuns.clear();
  draft.before = draft.view;
  return seconds;
}

export function time(draft: Draft, { seconds }: CommandOf<"time">): void {
  if (seconds === 0) return;
  const start = draft.view;
  const firstEvent = draft.events.length;
  const idleRuns: IdleRuns = new Map();
  let work = 0;
  let left = exactSeconds(seconds);
  while (left > 0) {
    left = exactSeconds(left - passToNextStop(draft, left, idleRuns, work > WORK_ALLOWANCE));
    work += WORK_OF_A_STOP + draft.state.entries.length;
  }

  if (!draft.view.isFinal) for (const script of draft.ruleset.scripts) script.afterTime?.(draft, start, seconds);
  for (const condition of harmingEachTurn(draft.view)) draft.warn("stillHarming", { condition });
  draft.events.push(...condenseEvents(draft.events.splice(firstEvent)));
}
