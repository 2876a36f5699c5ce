/** `ordeal/rules`: the pure half of Ordeal, for tests, bots and other tools. State is plain JSON, and never mutated. */
import * as engine from "./engine";
import type { Briefing, Change, Check, CheckRequest, Command, CommandOf, Inspection } from "./engine";
import type { Odds, Options, Outcome, Result, State, Verdict } from "./engine";
import type { Action, ActionAnswers, ItemFigures, Performed } from "./engine";
import { DEFAULT_RULESET, rulesetOf } from "./rulesets";

export { ACTION_LIMITS, FORMULA_LIMITS, LIMITS, OrdealError } from "./engine";
export type { Action, ActionAnswers, ActionStep, EnergyPool, Formula, ItemFigures, Performed } from "./engine";
export type { Briefing, Change, Check, CheckRequest, Command, CommandOf, ConditionReport, Definition } from "./engine";
export type { Entry, Event, Inspection, Line, Odds, Options, Outcome, OutsideModifier, Prompt } from "./engine";
export type { Result, Ruleset, State, Verdict } from "./engine";
export type { Applied, AppliedDetail, EffectKey, OrdealApi, OrdealHooks } from "./api-types";
export { rulesets } from "./rulesets";

function viewOf(state: State, options?: Options): engine.View {
  engine.requireState(state);
  const ruleset = rulesetOf(state.ruleset);
  engine.requireOptions(ruleset, options);
  return engine.View.of(state, engine.createContext(ruleset, options));
}

function checkIn(view: engine.View, request: CheckRequest): Check {
  return engine.checkView(view, engine.parse(engine.checkRequest, request, "request"));
}

/** A creature of a ruleset. Traits that are not given take their defaults. */
export function create(
  ruleset: string = DEFAULT_RULESET,
  traits: Record<string, number> = {},
  options?: Options,
): State {
  const rules = rulesetOf(engine.parse(engine.nameSchema, ruleset, "ruleset"));
  engine.requireOptions(rules, options);
  return engine.createState(rules, traits);
}

/** Runs one command. A bad one throws an `OrdealError`. */
export function apply(state: State, command: Command, options?: Options): Result {
  engine.requirePlainData("command", command);
  const { view: _, ...result } = engine.applyTo(viewOf(state, options), command);
  return result;
}

/** A state with its history rewritten. Keep `later` in place of the old changes, or a further undo will be wrong. */
export interface Revised {
  state: State;
  /** The later changes as they now stand. */
  later: Change[];
  /** The places in `later` of the changes that had an effect, and now have none. */
  dropped: number[];
}

/** Rewrites the history from `first` on. `change` is what has become of `first`. */
function rewriteFrom(
  state: State,
  first: engine.Revision,
  later: readonly Change[],
  options?: Options,
): Revised & { change?: Change } {
  const { context } = viewOf(state, options);
  engine.requireChanges(first.change, later);
  const rewritten = engine.rewrite(state, context, [first, ...later.map((change) => ({ change }))]);
  const changes = rewritten.changes.slice(1).filter((change) => change !== undefined);
  const dropped = changes.flatMap((change, index) => (change.dropped ? index : []));
  return { state: rewritten.state, change: rewritten.changes[0], later: changes, dropped };
}

/** The state that the `later` changes, oldest first, would have reached without `change`. */
export function undo(state: State, change: Change, later: readonly Change[] = [], options?: Options): State {
  return revise(state, change, later, options).state;
}

/** As `undo`, and also tells what became of the later changes. */
export function revise(state: State, change: Change, later: readonly Change[] = [], options?: Options): Revised {
  const { change: _, ...revised } = rewriteFrom(state, { change, edit: "undo" }, later, options);
  return revised;
}

/** As `revise`, but runs `command` in the place of the change's own, and gives the `change` that it made. */
export function replace(
  state: State,
  change: Change,
  command: Command,
  later: readonly Change[] = [],
  options?: Options,
): Revised & { change: Change } {
  engine.requirePlainData("command", command);
  const revised = rewriteFrom(
    state,
    { change, edit: engine.parse(engine.commandEnvelope, command, "command") },
    later,
    options,
  );
  return { ...revised, change: revised.change ?? change };
}

/** The conditions in effect, and the traits and stats after all effects. */
export function inspect(state: State, options?: Options): Inspection {
  return engine.inspectView(viewOf(state, options));
}

/** A pool, target or bonus, with each line that makes it up. */
export function check(state: State, request: CheckRequest, options?: Options): Check {
  return checkIn(viewOf(state, options), request);
}

/** The exact chances of a check. */
export function odds(state: State, request: CheckRequest, options?: Options): Odds {
  const view = viewOf(state, options);
  return engine.oddsOf(view, checkIn(view, request));
}

/** Reads the dice of a check. */
export function judge(state: State, request: CheckRequest, outcome: Outcome, options?: Options): Verdict {
  const view = viewOf(state, options);
  return engine.verdictOf(view, checkIn(view, request), engine.parse(engine.outcomeSchema, outcome, "outcome"));
}

/** What a creature rolls against an `add`, or `undefined` where no save is allowed. */
export function saveFor(state: State, command: CommandOf<"add">, options?: Options): CheckRequest | undefined {
  const view = viewOf(state, options);
  const add = engine.parse(engine.COMMANDS.add, command, "command");
  return engine.saveAgainst(view, engine.gainOf(add));
}

/** The actions that are lost, those that may be tried, the reminders, and what ticks next. */
export function brief(state: State, options?: Options): Briefing {
  return engine.briefView(viewOf(state, options));
}

/** A creature that takes part in an action, with what was rolled, picked or typed for it. */
export interface Participant extends ActionAnswers {
  state: State;
  options?: Options;
}

/** The item that an action comes from, and the extra cost that is paid this time. */
export interface ActionExtras {
  item?: ItemFigures;
  boost?: number;
}

function targetOf(participant: Participant, field: string): engine.ActionTarget {
  const answers = engine.parse(engine.actionAnswers, participant, field);
  return { ...answers, view: viewOf(participant.state, participant.options) };
}

function useOf(action: Action, user: engine.View, extras: ActionExtras, target?: engine.View): engine.ActionUse {
  const { item, boost } = engine.parse(engine.actionExtras, extras, "extras");
  return { action: engine.readAction(action, user, item, target), user, item, boost };
}

/** Pays for an action and runs it. Each participant gets what `apply` gives, as one change. */
export function perform(
  action: Action,
  user: Participant,
  targets: readonly Participant[] = [],
  extras: ActionExtras = {},
): Performed {
  const own = targetOf(user, "user");
  engine.parse(engine.targetList, targets, "targets");
  const aimedAt = targets.map((target, index) => targetOf(target, `targets.${index}`));
  return engine.performAction(useOf(action, own.view, extras, aimedAt[0]?.view), aimedAt, own);
}

/** What the user of an action rolls against a target, to pass to `check` or `judge`. It is `undefined` if nothing. */
export function rollFor(
  action: Action,
  user: Participant,
  target?: Participant,
  extras: ActionExtras = {},
): CheckRequest | undefined {
  const aimedAt = target === undefined ? undefined : targetOf(target, "target");
  return engine.actionRequest(useOf(action, targetOf(user, "user").view, extras, aimedAt?.view), aimedAt);
}
