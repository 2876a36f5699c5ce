/** What comes back or wears off by a rule that is no condition's: healing, points with their own fading, and pools. */
import { poolAmount } from "../derive/energy";
import { grantId, grantsInEffect } from "../derive/grants";
import { pools } from "../derive/tracker";
import type { View } from "../derive/view";
import type { Portion } from "../model/ruleset";
import type { Moment } from "../model/schema";
import { COUNTER, type Entry } from "../model/state";
import type { Draft } from "./draft";
import { isInReach } from "./gate";
import { canRecover, drain } from "./lower";
import { repeat } from "./repeat";

/** These stand beside the ids of conditions, among the things that wait for a round to pass. */
const HEALING = grantId("healing");
const ENERGY = "pool:recovery";

interface HealingSource {
  amount: number;
  kind?: string;
}

function healingSources({ state, stats, ruleset }: View): HealingSource[] {
  const own = (ruleset.regeneration?.stats ?? []).map((id) => ({ amount: stats[id] ?? 0 }));
  const granted = grantsInEffect(state, "healing").map(({ value, data }) => {
    return { amount: value, kind: data?.kind?.toString() };
  });
  return [...own, ...granted].filter(({ amount }) => amount > 0);
}

/** A ruleset with no track for damage records it as conditions. */
function isHurt({ ruleset, stats, conditions }: View): boolean {
  const gauges = ruleset.tracks.filter(({ spendable, temporary }) => !spendable && !temporary);
  if (gauges.length === 0) return conditions.size > 0;
  return gauges.some(({ value, max }) => (stats[value] ?? 0) < (stats[max] ?? 0));
}

/** What one source would heal now. */
function healingFrom(view: View, { amount, kind }: HealingSource): Portion[] {
  const { regeneration, damageKinds } = view.ruleset;
  if (view.isFinal || !isInReach(view, [])) return [];
  if (kind === undefined && regeneration) return regeneration.plan(view, amount);
  return isHurt(view) ? [{ amount, kind: kind ?? damageKinds[0] ?? "" }] : [];
}

function healOneRound(draft: Draft, times: number): void {
  for (const source of healingSources(draft.view)) {
    for (const { amount, kind } of healingFrom(draft.view, source)) draft.ruleset.heal(draft, amount * times, kind);
  }
}

function isFading(entry: Entry): boolean {
  return Boolean(entry.fades) && canRecover(entry);
}

function fadingEntries({ state, context, isFinal }: View): Entry[] {
  if (isFinal) return [];
  return state.entries.filter((entry) => isFading(entry) && context.definitions.has(entry.condition));
}

/** Points that add up to one total fall together, at the fastest of their rates. */
function fade(draft: Draft, condition: string, rounds: number): void {
  const entries = draft.entries(condition).filter(isFading);
  if (entries.length === 0) return;
  for (const pool of pools(draft.definition(condition), entries)) {
    drain(draft, pool, rounds * Math.max(...pool.map(({ fades = 0 }) => fades)));
  }
}

/** The pools that would regain something at this moment, each with how much. */
function poolsDue(view: View, moments: readonly Moment[]): { counter: string; amount: number }[] {
  if (!view.state.pools || view.isFinal) return [];
  return view.state.pools.flatMap((pool) => {
    const counter = COUNTER.spent(pool.id);
    const { recovery } = pool;
    if (!recovery || !moments.includes(recovery.on) || view.counter(counter) === 0) return [];
    const amount = recovery.amount === undefined ? Infinity : poolAmount(view, view.stats, pool, recovery.amount);
    return amount > 0 ? { counter, amount } : [];
  });
}

function refillPools(draft: Draft, moments: readonly Moment[], times: number): void {
  for (const { counter, amount } of poolsDue(draft.view, moments)) draft.bump(counter, -amount * times);
}

/** What waits for a round to pass outside combat. */
export function ownRoundWaiters(view: View): string[] {
  const isHealing = healingSources(view).some((source) => healingFrom(view, source).length > 0);
  const waiters = fadingEntries(view).map(({ condition }) => condition);
  if (isHealing) waiters.push(HEALING);
  if (poolsDue(view, ["turnStart"]).length > 0) waiters.push(ENERGY);
  return waiters;
}

export function passOwnRounds(draft: Draft, waiter: string, rounds: number): void {
  if (waiter === HEALING) repeat(draft, rounds, (times) => healOneRound(draft, times));
  else if (waiter === ENERGY) refillPools(draft, ["turnStart"], rounds);
  else if (draft.context.definitions.has(waiter) && !draft.view.isFinal) fade(draft, waiter, rounds);
}

/** Healing comes as the bearer's turn starts, and fading as the round ends. A long rest includes a short one. */
export function runOwnRules(draft: Draft, moment: Moment, times: number): void {
  refillPools(draft, moment === "longRest" ? ["shortRest", moment] : [moment], times);
  if (moment === "turnStart") healOneRound(draft, times);
  if (moment !== "roundEnd") return;
  const fading = new Set(fadingEntries(draft.view).map(({ condition }) => condition));
  for (const condition of fading) fade(draft, condition, times);
}
