/** Running one tick or one recovery: at once, or through a prompt where it calls for a roll. */
import type { Recovery, Tick } from "../model/definition";
import type { Draft } from "./draft";
import { OrdealError } from "../model/errors";
import { amountOf, type Match } from "../derive/facts";
import type { CheckRequest } from "../model/request";
import type { Cause, Routine } from "../model/ruleset";
import { saveAgainst } from "../rolls/saves";
import type { Entry, Prompt } from "../model/state";
import { LIMITS, TURN_MOMENTS } from "../model/schema";
import { pools, type Tracker } from "../derive/tracker";
import type { View } from "../derive/view";
import { canAttempt } from "./gate";
import { canRecover, lowerEach, lowerHighest } from "./lower";
import { repeat } from "./repeat";

/** A clause that holds. It has an `entry` where it acts on each entry by itself. */
export interface Trigger<C extends Tick | Recovery = Tick | Recovery> {
  tracker: Tracker;
  clause: C;
  /** The clause's place among the condition's ticks, or among its recoveries. */
  index: number;
  value: number;
  entry?: Entry;
  entries: readonly Entry[];
}

interface Found<C extends Tick | Recovery> {
  tracker: Tracker;
  clause: C;
  index: number;
  match: Match;
}

function split<C extends Tick | Recovery>({ match, ...common }: Found<C>, isPerEntry: boolean): Trigger<C>[] {
  if (!isPerEntry || match.entries.length === 0) return [{ ...common, value: match.value, entries: match.entries }];
  return match.entries.map((entry) => ({ ...common, value: entry.value, entry, entries: [entry] }));
}

function countsSeparately({ tracker }: Found<Tick | Recovery>): boolean {
  return tracker.definition.counting === "separate";
}

/** Several holds, or doses that do not add up, are each thrown off against the TN of their own source. */
function hasSeveralTns({ tracker, clause, match }: Found<Recovery>): boolean {
  const { counting } = tracker.definition;
  return clause.usesTn === true && match.entries.length > 1 && (counting === "state" || counting === "highest");
}

function findTicks(view: View): Trigger<Tick>[] {
  return view.isFinal ? [] : view.clauses("ticks").flatMap((found) => split(found, countsSeparately(found)));
}

function findRecoveries(view: View): Trigger<Recovery>[] {
  if (view.isFinal) return [];
  return view
    .clauses("recovery")
    .flatMap((found) => split(found, countsSeparately(found) || hasSeveralTns(found)))
    .filter(({ clause, entries }) => clause.routine !== undefined || entries.some(canRecover))
    .filter(({ tracker, clause, entries }) => canAttempt(view, { condition: tracker.id, clause, entries }));
}

export function ticksOf(view: View): readonly Trigger<Tick>[] {
  return view.remember(findTicks);
}

/** A recovery needs an entry that it could lower, unless a routine takes its place, and someone able to try it. */
export function recoveriesOf(view: View): readonly Trigger<Recovery>[] {
  return view.remember(findRecoveries);
}

function keyOf({ tracker, index, entry }: Trigger): string {
  return `${tracker.id} ${index} ${entry?.id ?? ""}`;
}

function recoveriesByKey(view: View): Map<string, Trigger<Recovery>> {
  return new Map(recoveriesOf(view).map((recovery) => [keyOf(recovery), recovery]));
}

/** A recovery that was found earlier, as it stands in this view, if it still holds. */
export function recoveryIn(view: View, found: Trigger<Recovery>): Trigger<Recovery> | undefined {
  return view.remember(recoveriesByKey).get(keyOf(found));
}

export function labelOf({ clause }: Pick<Trigger, "clause">, fallback: string): string {
  return clause.label ?? clause.routine ?? fallback;
}

/** The TN that a trigger's sources gave. One roll for several doses or holds is against the highest of theirs. */
function tnOfSources({ ruleset, settings }: View, { tracker, value, entries }: Trigger): number | undefined {
  const { counting } = tracker.definition;
  const worstFirst = entries.toSorted((a, b) => b.value - a.value);
  if (entries.length < 2 || (counting !== "highest" && counting !== "state")) {
    return worstFirst[0]?.tn ?? ruleset.defaultTn?.(value, settings);
  }
  const tns = entries.flatMap((entry) => entry.tn ?? ruleset.defaultTn?.(entry.value, settings) ?? []);
  return tns.length > 0 ? Math.max(...tns) : undefined;
}

/** What a trigger calls on the creature to roll, if anything. */
export function checkOf(view: View, trigger: Trigger): CheckRequest | undefined {
  const { tracker, clause, value, entries } = trigger;
  if (!clause.check) return undefined;
  const [entry] = entries.toSorted((a, b) => b.value - a.value);
  const tn = clause.usesTn ? (tnOfSources(view, trigger) ?? clause.check.tn) : clause.check.tn;
  if (clause.check.name !== "save") return { ...clause.check, tn };
  const { categories, against } = entry ?? {};
  // `via` is not "add": this save is against what is already there.
  const save = saveAgainst(view, { condition: tracker.id, amount: value, categories, against, tn, via: "set" });
  return save && { ...save, tags: [...(save.tags ?? []), ...(clause.check.tags ?? [])] };
}

export function routineOf({ ruleset }: Draft, name: string): Routine {
  const routine = ruleset.scripts.find(({ routines }) => routines && Object.hasOwn(routines, name))?.routines?.[name];
  if (!routine) throw new OrdealError("unknownRoutine", { routine: name, ruleset: ruleset.id });
  return routine;
}

/** The amount of one tick. */
export function harmOf(
  view: View,
  { clause, tracker, value }: Pick<Trigger<Tick>, "clause" | "tracker" | "value">,
): number {
  return Math.max(0, Math.floor(amountOf(clause, value, tracker.threshold, view.traits)));
}

/** Does a tick's harm. */
export function inflict(draft: Draft, tick: Tick, harm: number): void {
  const amount = Math.min(LIMITS.amount, harm);
  if (amount === 0) return;
  if (tick.effect === "traitDamage") {
    for (const trait of tick.traits ?? []) draft.run({ type: "damage", amount, trait });
  } else if (tick.effect !== "add") {
    draft.run({ type: "damage", amount, kind: tick.kind });
  } else if (tick.condition && draft.context.definitions.has(tick.condition)) {
    draft.run({ type: "add", condition: tick.condition, amount, stacking: true, secret: draft.isSecret || undefined });
  }
}

/** Lowers a condition as a recovery says: every pool when it fades, and the highest or the picked one after a roll. */
export function relieve(draft: Draft, { tracker, clause, entries }: Trigger<Recovery>, cause: Cause): void {
  const { verdict, times, entry } = cause;
  const { removes = "all" } = clause;
  if (verdict && !verdict.success && removes !== "successes") return;
  // Points that fade by a rule of their own do not also fade by their condition's.
  const isFading = !verdict && removes !== "all" && clause.on.every((on) => TURN_MOMENTS.some((each) => each === on));
  const open = entries.filter((each) => canRecover(each) && !(isFading && each.fades !== undefined));
  if (removes === "all") return open.forEach((each) => draft.drop(each));
  if (!verdict) return lowerEach(draft, tracker.id, open, times);
  const picked = pools(tracker.definition, open).find((pool) => pool.some(({ id }) => id === entry?.id));
  lowerHighest(draft, tracker.id, picked ?? open, removes === "one" ? 1 : verdict.successes);
}

/** Runs a trigger's routine or its stated `effect`; where it has a check, prompts for that instead. */
function runTrigger(
  draft: Draft,
  trigger: Trigger,
  times: number,
  prompt: Omit<Prompt, "id">,
  effect: (cause: Cause) => void,
): void {
  const { tracker, clause, entry, value } = trigger;
  const isSecret = entry ? entry.secret === true : draft.gainView.isSecret(tracker.id);
  draft.because(tracker.id, isSecret, () => {
    const cause = { condition: tracker.id, entry, value, times };
    if (clause.check) {
      const check = checkOf(draft.view, trigger);
      const kind = clause.routine ?? prompt.kind;
      if (check) draft.ask({ ...prompt, kind, condition: tracker.id, entry: entry?.id, check });
    } else if (clause.routine) {
      routineOf(draft, clause.routine)(draft, cause);
    } else {
      effect(cause);
    }
  });
}

/** A clause's id, which is its place in its list unless it states one. */
function clauseId({ clause, index }: Pick<Trigger, "clause" | "index">): string {
  return clause.id ?? String(index);
}

/** Whether a prompt came from a clause. Prompts of format 1 name it by its place. */
export function isPromptOf({ data }: Prompt, candidate: Pick<Trigger, "clause" | "index">): boolean {
  return data?.clause === undefined ? data?.index === candidate.index : data.clause === clauseId(candidate);
}

/** Whether a trigger acts on an entry. Other entries may have come or gone since a prompt named it, or named none. */
function covers({ entries }: Trigger, id: string | undefined): boolean {
  return id === undefined || entries.some((entry) => entry.id === id);
}

/** The trigger that called for a prompt, if it is still among those that hold. */
export function triggerOfPrompt<T extends Trigger>(triggers: readonly T[], prompt: Prompt): T | undefined {
  return triggers.find(
    (each) => each.tracker.id === prompt.condition && covers(each, prompt.entry) && isPromptOf(prompt, each),
  );
}

export function runTick(draft: Draft, tick: Trigger<Tick>, times: number): void {
  const amount = harmOf(draft.gainView, tick);
  const prompt = { kind: "harm", label: labelOf(tick, "harm"), times, data: { clause: clauseId(tick), amount } };
  const harm = (runs: number): void => inflict(draft, tick.clause, amount * runs);
  runTrigger(draft, tick, times, prompt, () => (tick.clause.on === "clock" ? repeat(draft, times, harm) : harm(times)));
}

type RecoveryMoment = Recovery["on"][number];

/** How many rolls a recovery allows, and whether the creature may leave them. */
function attemptsOf({ shared }: Recovery, times: number, on: RecoveryMoment): Partial<Prompt> {
  if (shared) return { group: on, uses: on === "clock" ? 1 : times, optional: true };
  return on === "action" ? { times, optional: true } : { times };
}

export function runRecovery(draft: Draft, recovery: Trigger<Recovery>, times: number, on: RecoveryMoment): void {
  const { tracker, clause } = recovery;
  const label = labelOf(recovery, "recover");
  // A chance that was not taken gives way to the new one. The clock's are all owed, since nobody could take them sooner.
  if (on !== "clock" || clause.shared) {
    draft.withdraw((old) => old.condition === tracker.id && old.label === label && covers(recovery, old.entry));
  }
  const data = { clause: clauseId(recovery) };
  const prompt = { kind: "recover", label, helper: clause.helper, data, ...attemptsOf(clause, times, on) };
  runTrigger(draft, recovery, times, prompt, (cause) => relieve(draft, recovery, cause));
}

/** Runs a recovery that was found earlier in the same moment, unless what has happened since has ended it. */
export function runRecoveryIfItHolds(draft: Draft, found: Trigger<Recovery>, times: number, on: RecoveryMoment): void {
  const recovery = recoveryIn(draft.view, found);
  if (recovery) runRecovery(draft, recovery, times, on);
}
