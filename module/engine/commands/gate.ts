/**
 * The gate: whether something may happen to a creature, or be done by it. Commands, ticks, prompts and the rulesets'
 * own procedures all ask here, and so does the briefing that offers them. A function that takes a draft says why it
 * refuses, and one that takes a view is silent.
 */
import { ACT, causeOf, effortsRequiredBy, hindranceTo, isolationOf } from "../derive/ability";
import { type Effect, isImmune } from "../derive/immunity";
import { View } from "../derive/view";
import type { Definition, Recovery } from "../model/definition";
import type { Procedure } from "../model/ruleset";
import type { Entry, Prompt } from "../model/state";
import type { Draft } from "./draft";

/** Why the gate is shut: the key of a note, and the condition that it names. */
interface Refusal {
  reason: "immune" | "outOfReach" | "unable";
  condition: string;
}

function passes(draft: Draft, refusal: Refusal | undefined): boolean {
  if (refusal) draft.warn(refusal.reason, { condition: refusal.condition });
  return !refusal;
}

function withEntries(view: View, isKept: (entry: Entry) => boolean): View {
  return View.of({ ...view.state, entries: view.state.entries.filter(isKept) }, view.context);
}

// Reach

/** Others cannot reach an isolated creature, unless they aim at entries that are the cause of its isolation. */
function refuseReach(view: View, aimedAt: readonly Entry[] = []): Refusal | undefined {
  const condition = isolationOf(view);
  if (condition === undefined) return undefined;
  const isCause = aimedAt.length > 0 && isolationOf(withEntries(view, (entry) => aimedAt.includes(entry)));
  return isCause ? undefined : { reason: "outOfReach", condition };
}

/** Whether another creature can act on these entries. */
export function isInReach(view: View, aimedAt: readonly Entry[]): boolean {
  return !refuseReach(view, aimedAt);
}

/** Whether damage, healing or anything else from outside gets to the creature. */
export function reaches(draft: Draft): boolean {
  return passes(draft, refuseReach(draft.view));
}

// Gains

function refuseGain(view: View, effect: Effect): Refusal | undefined {
  const { condition } = effect;
  if (isImmune(view, effect)) return { reason: "immune", condition };
  // Isolation can be prolonged, and an isolated creature can still be marked as dead.
  const isExempt = view.ruleset.isolating?.includes(condition) || view.context.definitions.get(condition)?.final;
  return isExempt ? undefined : refuseReach(view);
}

/** Whether points can come to the creature. Points that cannot come cancel nothing, and call for no save. */
export function canGain(view: View, effect: Effect): boolean {
  return !refuseGain(view, effect);
}

export function admitsGain(draft: Draft, effect: Effect): boolean {
  return passes(draft, refuseGain(draft.gainView, effect));
}

// Being unable to act

/** A creature with many conditions is asked about the same few efforts over and over, so its view keeps the answers. */
function noAnswersYet(): Map<string, Refusal | undefined> {
  return new Map();
}

function refuseEffort(view: View, effort: string): Refusal | undefined {
  const known = view.remember(noAnswersYet);
  if (!known.has(effort)) {
    const hindrance = hindranceTo(view, effort);
    known.set(effort, hindrance && { reason: "unable", condition: causeOf(view, hindrance) });
  }
  return known.get(effort);
}

/** The same, but for a hindrance that comes only from the conditions that the creature is fighting. */
function refuseEffortAgainst(
  view: View,
  effort: string,
  isFought: (definition: Definition) => boolean,
): Refusal | undefined {
  if (!refuseEffort(view, effort)) return undefined;
  const otherwise = withEntries(view, ({ condition }) => {
    const definition = view.context.definitions.get(condition);
    return !definition || !isFought(definition);
  });
  return refuseEffort(otherwise, effort);
}

function refuseProcedure(view: View, { effort, fights }: Procedure): Refusal | undefined {
  if (view.isFinal) return refuseEffort(view, ACT);
  if (effort === undefined) return undefined;
  return fights ? refuseEffortAgainst(view, effort, fights) : refuseEffort(view, effort);
}

/** Whether one of the ruleset's own commands is on offer. */
export function isOffered(view: View, procedure: Procedure): boolean {
  return !refuseProcedure(view, procedure) && (procedure.offered?.(view) ?? true);
}

export function admitsProcedure(draft: Draft, procedure: Procedure): boolean {
  return passes(draft, refuseProcedure(draft.view, procedure));
}

// Ways out

/** One of a condition's ways out, with the entries that it would act on. */
export interface Attempt {
  condition: string;
  clause: Recovery;
  entries: readonly Entry[];
}

function isButton({ on }: Recovery): boolean {
  return on.every((moment) => moment === "action");
}

/**
 * A button that has the bearer roll, and that names no cost, takes an action of some kind. A condition that takes all
 * actions away does not close such a way out of itself.
 */
function refuseStruggle(view: View, condition: string): Refusal | undefined {
  const definition = view.context.definitions.get(condition);
  const canHinder = Boolean(definition?.blocks ?? definition?.implies);
  return canHinder ? refuseEffortAgainst(view, ACT, ({ id }) => id === condition) : refuseEffort(view, ACT);
}

function refuseAttempt(view: View, { condition, clause, entries }: Attempt): Refusal | undefined {
  if (clause.helper) return refuseReach(view, entries);
  const efforts = effortsRequiredBy(clause);
  if (clause.cost !== undefined) efforts.push(clause.cost);
  const refusal = efforts.map((effort) => refuseEffort(view, effort)).find(Boolean);
  if (refusal || !isButton(clause)) return refusal;
  return clause.check ? refuseStruggle(view, condition) : refuseReach(view, entries);
}

/** Whether a way out can be tried now, by the bearer or by its helper. */
export function canAttempt(view: View, attempt: Attempt): boolean {
  return !refuseAttempt(view, attempt);
}

/** The ways out of a condition that go by a name, whether or not they are open now. */
function attemptsNamed(view: View, condition: string, name: string | undefined, entry?: string): Attempt[] {
  const ofCondition = view.conditions.get(condition)?.entries ?? [];
  const entries = ofCondition.filter(({ id }) => entry === undefined || id === entry);
  const clauses = view.context.definitions.get(condition)?.recovery ?? [];
  return clauses
    .filter(({ label, routine }) => (label ?? routine ?? "recover") === name)
    .map((clause) => ({ condition, clause, entries }));
}

/** Several ways out can share a name. The name is refused only if all of them are. */
function refuseAll(view: View, attempts: readonly Attempt[]): Refusal | undefined {
  const refusals = attempts.map((attempt) => refuseAttempt(view, attempt));
  return refusals.every(Boolean) ? refusals[0] : undefined;
}

export function admitsAction(draft: Draft, condition: string, action: string, entry?: string): boolean {
  if (!draft.view.has(condition)) return true;
  return passes(draft, refuseAll(draft.view, attemptsNamed(draft.view, condition, action, entry)));
}

/** Whether a roll that was called for can still be made. One that cannot be made lapses. */
export function canAnswer(view: View, { condition, entry, label, helper }: Prompt): boolean {
  if (helper) return isolationOf(view) === undefined || isInReach(view, entriesAimedAt(view, condition, entry));
  return condition === undefined || !refuseAll(view, attemptsNamed(view, condition, label, entry));
}

/** The entries that end together with a given one, which are all those of its source. */
export function entriesEndingWith({ state }: View, entry: Entry): Entry[] {
  return entry.source === undefined ? [entry] : state.entries.filter(({ source }) => source === entry.source);
}

function entriesAimedAt(view: View, condition?: string, id?: string): readonly Entry[] {
  const entry = view.state.entries.find((each) => each.id === id);
  return entry ? entriesEndingWith(view, entry) : view.state.entries.filter((each) => each.condition === condition);
}
