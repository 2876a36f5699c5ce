/** Running one tick or one recovery: at once, or through a prompt where it calls for a roll. */
import type { Recovery, Tick } from "../model/definition";
import type { Draft } from "./draft";
import { OrdealError } from "../model/errors";
import { amountOf, type Match } from "../derive/facts";
import type { CheckRequest } from "../model/request";
import type { Cause, Routine } from "../model/ruleset";
import { saveAgainst } from "../rolls/saves";
import type { Entry, Prompt } from "../model/state";
import { LIMITS } from "../model/schema";
import { pools, type Tracker } from "../derive/tracker";
import type { View } from "../derive/view";
import { canAttempt } from "./gate";
import { canRecover, lowerEach, lowerHighest } from "./lower";
import { repeat } from "./repeat";

/** A clause that holds, for one entry where the condition counts them separately. */
export interface Trigger<C extends Tick | Recovery = Tick | Recovery> {
  tracker: Tracker;
  clause: C;
  /** The clause's place among the condition's ticks, or among its recoveries. */
  index: number;
  value: number;
  entry?: Entry;
  entries: readonly Entry[];
}

function split<C extends Tick | Recovery>(found: {
  tracker: Tracker;
  clause: C;
  index: number;
  match: Match;
}): Trigger<C>[] {
  const { match, ...common } = found;
  if (found.tracker.definition.counting !== "separate" || match.entries.length === 0) {
    return [{ ...common, value: match.value, entries: match.entries }];
  }
  return match.entries.map((entry) => ({ ...common, value: entry.value, entry, entries: [entry] }));
}

export function ticksOf(view: View): Trigger<Tick>[] {
  return view.isFinal ? [] : view.clauses("ticks").flatMap(split);
}

/** A recovery needs an entry that it could lower, unless a routine takes its place, and someone able to try it. */
export function recoveriesOf(view: View): Trigger<Recovery>[] {
  if (view.isFinal) return [];
  return view
    .clauses("recovery")
    .flatMap(split)
    .filter(({ clause, entries }) => clause.routine !== undefined || entries.some(canRecover))
    .filter(({ tracker, clause, entries }) => canAttempt(view, { condition: tracker.id, clause, entries }));
}

export function labelOf({ clause }: Pick<Trigger, "clause">, fallback: string): string {
  return clause.label ?? clause.routine ?? fallback;
}

/** What a trigger calls on the creature to roll, if anything. */
export function checkOf(view: View, { tracker, clause, value, entries }: Trigger): CheckRequest | undefined {
  if (!clause.check) return undefined;
  const [entry] = entries.toSorted((a, b) => b.value - a.value);
  const sourceTn = entry?.tn ?? view.ruleset.defaultTn?.(value, view.settings);
  const tn = clause.usesTn ? (sourceTn ?? clause.check.tn) : clause.check.tn;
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
  const open = entries.filter(canRecover);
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
  const isSecret = entry ? entry.secret === true : draft.view.isSecret(tracker.id);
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
function clauseId({ index }: Pick<Trigger, "clause" | "index">): string {
  return String(index);
}

/** Whether a prompt came from a clause. Prompts of format 1 name it by its place. */
export function isPromptOf({ data }: Prompt, candidate: Pick<Trigger, "clause" | "index">): boolean {
  return data?.clause === undefined ? data?.index === candidate.index : data.clause === clauseId(candidate);
}

/** The trigger that called for a prompt, if it is still among those that hold. */
export function triggerOfPrompt<T extends Trigger>(triggers: readonly T[], prompt: Prompt): T | undefined {
  return triggers.find(
    (each) => each.tracker.id === prompt.condition && each.entry?.id === prompt.entry && isPromptOf(prompt, each),
  );
}

export function runTick(draft: Draft, tick: Trigger<Tick>, times: number): void {
  const amount = harmOf(draft.view, tick);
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
  const { tracker, clause, entry } = recovery;
  const label = labelOf(recovery, "recover");
  // A chance that was not taken gives way to the new one. The clock's are all owed, since nobody could take them sooner.
  if (on !== "clock" || clause.shared) {
    draft.withdraw((old) => old.condition === tracker.id && old.entry === entry?.id && old.label === label);
  }
  const data = { clause: clauseId(recovery) };
  const prompt = { kind: "recover", label, helper: clause.helper, data, ...attemptsOf(clause, times, on) };
  runTrigger(draft, recovery, times, prompt, (cause) => relieve(draft, recovery, cause));
}

/** Runs a recovery that was found earlier in the same moment, unless what has happened since has ended it. */
export function runRecoveryIfItHolds(draft: Draft, found: Trigger<Recovery>, times: number, on: RecoveryMoment): void {
  const recovery = recoveriesOf(draft.view).find(
    ({ tracker, index, entry }) =>
      tracker.id === found.tracker.id && index === found.index && entry?.id === found.entry?.id,
  );
  if (recovery) runRecovery(draft, recovery, times, on);
}
