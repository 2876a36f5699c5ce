/** Time outside the turn order. */
import type { CommandOf } from "../model/command";
import type { Definition } from "../model/definition";
import type { Draft } from "./draft";
import { TURN_MOMENTS } from "../model/schema";
import { countDown, expire } from "./moments";
import { advanceRest } from "./rest";
import { findTrigger, recoveriesOf, runRecovery, runTick, ticksOf, type Trigger } from "./triggers";

function isPerTurn(on: string | undefined): boolean {
  return TURN_MOMENTS.some((moment) => moment === on);
}

function hasClock({ ticks = [], recovery = [] }: Definition): boolean {
  return [...ticks, ...recovery].some(({ every }) => every !== undefined);
}

/** How often a `clock` trigger comes due in the next seconds, by the oldest of its entries and while that lasts. */
function timesDue({ clause: { every }, entries }: Trigger, seconds: number): number {
  if (every === undefined) return 0;
  const due = entries.map(({ age = 0, remaining = Infinity }) => {
    return { age, times: Math.floor((age + Math.min(seconds, remaining)) / every) - Math.floor(age / every) };
  });
  return due.toSorted((a, b) => b.age - a.age)[0]?.times ?? 0;
}

export function runClocks(draft: Draft, seconds: number, inCombat: boolean): void {
  const ticks = ticksOf(draft.view).filter(({ clause }) => clause.on === "clock");
  const recoveries = recoveriesOf(draft.view).filter(({ clause }) => clause.on.includes("clock"));
  for (const entry of draft.state.entries) {
    const definition = draft.context.definitions.get(entry.condition);
    if (definition && hasClock(definition)) draft.patch(entry, { age: (entry.age ?? 0) + seconds });
  }
  for (const tick of ticks) {
    const times = timesDue(tick, seconds);
    if (times > 0) runTick(draft, tick, times);
  }
  for (const recovery of recoveries) {
    const times = timesDue(recovery, seconds);
    const now = findTrigger(recoveriesOf(draft.view), recovery.tracker.id, recovery.index, recovery.entry?.id);
    if (now && times > 0) runRecovery(draft, now, times, "clock");
  }
  if (!draft.view.isFinal) for (const script of draft.ruleset.scripts) script.clock?.(draft, seconds, inCombat);
}

function harmingEachTurn(draft: Draft): Set<string> {
  return new Set(ticksOf(draft.view).flatMap(({ clause, tracker }) => (isPerTurn(clause.on) ? tracker.id : [])));
}

/** What fades by itself each round does so, unless it also harms each round: that is played out, not skipped. */
function fade(draft: Draft, rounds: number): void {
  const harmful = harmingEachTurn(draft);
  for (const { tracker, clause, index, entry } of recoveriesOf(draft.view)) {
    const moments = clause.on.filter(isPerTurn);
    const now = findTrigger(recoveriesOf(draft.view), tracker.id, index, entry?.id);
    if (now && moments[0] && !clause.check && !harmful.has(tracker.id))
      runRecovery(draft, now, rounds * moments.length, moments[0]);
  }
  expire(draft, ({ until }) => isPerTurn(until));
}

export function time(draft: Draft, { seconds }: CommandOf<"time">): void {
  if (seconds === 0) return;
  const rounds = Math.floor(seconds / draft.ruleset.time.round);
  runClocks(draft, seconds, false);
  if (rounds > 0) fade(draft, rounds);
  countDown(draft, seconds);
  advanceRest(draft, seconds);
  for (const condition of harmingEachTurn(draft)) draft.warn("stillHarming", { condition });
}
