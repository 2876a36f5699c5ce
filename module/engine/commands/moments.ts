/** The moments of a fight or a rest: what ticks, what recovers and what ends. */
import type { CommandOf } from "../model/command";
import type { Draft } from "./draft";
import type { Moment } from "../model/schema";
import { exactSeconds } from "../model/seconds";
import type { Entry } from "../model/state";
import { passCombatRound } from "./clock";
import { recoveriesOf, runRecoveryIfItHolds, runTick, ticksOf } from "./triggers";

export function expire(draft: Draft, isDue: (entry: Entry) => boolean): void {
  for (const entry of draft.state.entries.filter(isDue)) draft.drop(entry);
}

/** Harm comes first, and is worked out from how things stood when the moment came. */
export function fire(draft: Draft, moment: Moment, times = 1, by?: string): void {
  const { scripts } = draft.ruleset;
  draft.withdraw(({ expires }) => expires === moment);
  for (const script of scripts) script.before?.(draft, moment, times);

  const due = recoveriesOf(draft.view).filter(({ clause }) => clause.on.includes(moment));
  // Damage from a tick on `damaged` would set that tick off again.
  const isEcho = (condition: string): boolean => moment === "damaged" && draft.cause === condition;
  const ticks = ticksOf(draft.view).filter(({ clause, tracker }) => clause.on === moment && !isEcho(tracker.id));
  for (const tick of ticks) runTick(draft, tick, times);
  for (const recovery of due) runRecoveryIfItHolds(draft, recovery, times, moment);

  const isFromRival = ({ against }: Entry): boolean => by === undefined || against === undefined || against === by;
  expire(draft, (entry) => entry.until === moment && entry.untilOf === undefined && isFromRival(entry));
  for (const script of scripts) script.after?.(draft, moment, times);
}

export function turnStart(draft: Draft): void {
  for (const entry of draft.state.entries) if (entry.remaining !== undefined) draft.patch(entry, { begun: true });
  fire(draft, "turnStart");
}

/** A span counts down only over turns that began with it, so one round always covers one whole turn of the bearer's. */
export function turnEnd(draft: Draft): void {
  fire(draft, "turnEnd");
  for (const entry of draft.state.entries) {
    if (entry.remaining === undefined || !entry.begun) continue;
    const remaining = exactSeconds(entry.remaining - draft.ruleset.time.round);
    if (remaining > 0) draft.patch(entry, { remaining, begun: undefined });
    else draft.drop(entry);
  }
}

export function roundEnd(draft: Draft): void {
  fire(draft, "roundEnd");
  passCombatRound(draft);
}

export function combatEnd(draft: Draft): void {
  fire(draft, "combatEnd");
  // The turn that these wait for will not come.
  expire(draft, ({ untilOf }) => untilOf !== undefined);
}

export function witness(draft: Draft, { moment, of }: CommandOf<"witness">): void {
  expire(draft, ({ until, untilOf }) => until === moment && untilOf === of);
}
