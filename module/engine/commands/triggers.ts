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
import { canRecover, lowerEach, lowerHighest } from "./lower";

/** A clause that holds, for one entry where the condition counts them separately. */
export interface Trigger<C extends Tick | Recovery = Tick | Recovery> {
  tracker: Tracker;
  clause: C;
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

/** A recovery needs an entry that it could lower, unless a routine takes its place. */
export function recoveriesOf(view: View): Trigger<Recovery>[] {
  if (view.isFinal) return [];
  return view
    .clauses("recovery")
    .flatMap(split)
    .filter(({ clause, entries }) => clause.routine !== undefined || entries.some(canRecover));
}

export function labelOf({ clause }: Pick<Trigger, "clause">, fallback: string): string {
  return clause.label ?? clause.routine ?? fallback;
}

/** What a trigger calls on the creature to roll, if anything. */
export function checkOf(view: View, { tracker, clause, value, entries }: Trigger): CheckRequest | undefined {
  if (!clause.check) return undefined;
  const entry = entries.reduce<Entry | undefined>((a, b) => (a && a.value >= b.value ? a : b), undefined);
  const tn =
    (clause.usesTn ? (entry?.tn ?? view.ruleset.defaultTn?.(value, view.settings)) : undefined) ?? clause.check.tn;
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

export function inflict(draft: Draft, tick: Tick, once: number, times = 1): void {
  const amount = Math.min(LIMITS.amount, once * times);
  if (amount === 0) return;
  if (tick.effect === "traitDamage") tick.traits?.forEach((trait) => draft.run({ type: "damage", amount, trait }));
  else if (tick.effect !== "add") draft.run({ type: "damage", amount, kind: tick.kind });
  else if (tick.condition && draft.context.definitions.has(tick.condition)) {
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
function trigger(
  draft: Draft,
  found: Trigger,
  times: number,
  prompt: Omit<Prompt, "id">,
  effect: (cause: Cause) => void,
): void {
  const { tracker, clause, entry, value } = found;
  const isSecret = entry ? entry.secret === true : draft.view.isSecret(tracker.id);
  draft.because(tracker.id, isSecret, () => {
    const check = checkOf(draft.view, found);
    const cause = { condition: tracker.id, entry, value, times };
    if (check)
      draft.ask({ ...prompt, kind: clause.routine ?? prompt.kind, condition: tracker.id, entry: entry?.id, check });
    else if (clause.check) return;
    else if (clause.routine) routineOf(draft, clause.routine)(draft, cause);
    else effect(cause);
  });
}

export function runTick(draft: Draft, found: Trigger<Tick>, times: number): void {
  const amount = harmOf(draft.view, found);
  const prompt = { kind: "harm", label: labelOf(found, "harm"), times, data: { index: found.index, amount } };
  trigger(draft, found, times, prompt, () => inflict(draft, found.clause, amount, times));
}

export function runRecovery(draft: Draft, found: Trigger<Recovery>, times: number, on: Recovery["on"][number]): void {
  const { tracker, clause, entry, index } = found;
  const label = labelOf(found, "recover");
  // A chance to recover that was not taken gives way to the new one.
  draft.withdraw((old) => old.condition === tracker.id && old.entry === entry?.id && old.label === label);
  const attempts = clause.shared
    ? { group: on, uses: times, optional: true }
    : { times, optional: on === "action" || undefined };
  const prompt = { kind: "recover", label, helper: clause.helper, data: { index }, ...attempts };
  trigger(draft, found, times, prompt, (cause) => relieve(draft, found, cause));
}

/** The same trigger as the state now stands, if it still holds. */
export function findTrigger<C extends Tick | Recovery>(
  all: Trigger<C>[],
  condition?: string,
  index?: unknown,
  entry?: string,
): Trigger<C> | undefined {
  return all.find((each) => each.tracker.id === condition && each.index === index && each.entry?.id === entry);
}
