/** Works out what an action does to each creature, as plain commands. It changes nothing and pays no cost. */
import { jsonCopy } from "../commands/draft";
import type { Event } from "../commands/events";
import { isInReach } from "../commands/gate";
import { entriesPicked } from "../commands/lower";
import type { View } from "../derive/view";
import type { AttackContext } from "../model/attack";
import type { Command } from "../model/command";
import { OrdealError } from "../model/errors";
import { planAdd, type SharedSaves } from "./add-step";
import { repeatCommand } from "./area";
import { type Contest, contestOf, userRoll } from "./contest";
import { isSameCreature } from "./duration";
import { Ledger } from "./ledger";
import { attackContext } from "./roll";
import { labelOfUse, Scope } from "./scope";
import { type ActionStep, isEngineStep, isStep } from "./step-schema";
import { type PlannedStep, planEngineStep, planProcedure, type StepContext } from "./steps";
import { type ActionAnswers, type ActionTarget, type ActionUse, idOf } from "./use";
import { sum } from "../rolls/dice";
import { planCure } from "./cure-step";

export interface StepOutcome extends PlannedStep {
  /** In `does`. */
  place: number;
  type: string;
  /** Why the step was not worked out: the roll missed, its `if` does not hold, or the hit did not reach the body. */
  skipped?: "miss" | "if" | "absorbed";
}

export interface CreatureOutcome extends Contest {
  /** The damage that got through. For the user, that of all targets. */
  damage: number;
  /** One for each step that is aimed at this creature. */
  steps: StepOutcome[];
  /** To be run as one batch. */
  commands: Command[];
}

export interface ActionOutcome {
  user: CreatureOutcome;
  targets: CreatureOutcome[];
}

/** The user or one target, while the steps run. */
interface Party {
  ledger: Ledger;
  answers: ActionAnswers;
  outcome: CreatureOutcome;
  saves: SharedSaves;
  attack?: AttackContext;
  /** A step dealt damage, none has got through, and what stopped it stops the conditions too. */
  isShielded: boolean;
}

function partyOf(ledger: Ledger, answers: ActionAnswers, contest: Contest, attack?: AttackContext): Party {
  const outcome = { ...contest, damage: 0, steps: [], commands: [] };
  return { ledger, answers, outcome, saves: new Map(), attack, isShielded: false };
}

/** Whether a step rides on the damage before it. More damage does not, nor healing, nor what a person judges. */
function isRider(step: ActionStep): boolean {
  if (isStep(step, "damage")) return step.trait !== undefined;
  return ["add", "increase", "bonus", "track"].includes(step.type);
}

/** A number that was typed for a step makes it run, unless the roll missed. */
function reasonToSkip(context: StepContext, step: ActionStep, party: Party): StepOutcome["skipped"] {
  const { scope, place, answers } = context;
  if (step.to !== "user" && !party.outcome.isHit) return "miss";
  if ((answers.typed?.amounts?.[place] ?? answers.typed?.finals?.[place]) !== undefined) return undefined;
  if (step.if !== undefined && scope.number(`does.${place}.if`, step.if, Infinity) === 0) return "if";
  return isRider(step) && party.isShielded ? "absorbed" : undefined;
}

function plan(context: StepContext, step: ActionStep, { saves }: Party): PlannedStep {
  if (!isEngineStep(step)) return planProcedure(context, step);
  if (step.type === "add") return planAdd(context, step, saves);
  return step.type === "cure" ? planCure(context, step) : planEngineStep(context, step);
}

/** Damage that a condition dealt in answer to the step is not the step's own. */
function damageIn(events: readonly Event[]): number {
  return sum(events.flatMap((event) => (event.type === "damage" && !event.condition ? (event.taken ?? 0) : [])));
}

/** `remove` is also how a GM edits a creature by hand, so the command cannot ask the gate itself. */
function isOutOfReach(view: View, command: Command): boolean {
  return command.type === "remove" && !isInReach(view, entriesPicked(view.state, command));
}

function runStep(context: StepContext, step: ActionStep, party: Party): StepOutcome {
  const { place, view } = context;
  const skipped = reasonToSkip(context, step, party);
  if (skipped) return { place, type: step.type, skipped };
  const planned = plan(context, step, party);
  if (!planned.command || isOutOfReach(view, planned.command)) {
    const { command: _, ...withoutCommand } = planned;
    return { place, type: step.type, ...withoutCommand, final: planned.amount === undefined ? undefined : 0 };
  }

  const command = jsonCopy(planned.command);
  const events = party.ledger.run(command);
  party.outcome.commands.push(command);
  const outcome = { place, type: step.type, final: planned.amount, ...planned, command };
  if (step.type !== "damage" || "trait" in command) return outcome;

  const final = damageIn(events);
  if (step.to !== "user") {
    party.outcome.damage += final;
    const stopsRiders = party.isShielded || view.ruleset.attack.stopsRiders?.(events) === true;
    party.isShielded = party.outcome.damage === 0 && stopsRiders;
  }
  return { ...outcome, final };
}

function takeStep(
  use: ActionUse,
  step: ActionStep,
  place: number,
  party: Party,
  user: Party,
  target: View | null,
): void {
  const { ledger, answers, outcome, attack } = party;
  const { successes, tn, resisted, margin, damage } = outcome;
  const figures = { successes, tn, resisted, margin, damage, distance: answers.distance ?? 0 };
  const scope = new Scope({ ...use, user: user.ledger.view }, figures, target);
  const hasResult = use.action.roll !== undefined || use.action.fixed !== undefined;
  const opponent = party === user ? target : use.user;
  const context = {
    scope,
    place,
    view: ledger.view,
    answers,
    attack,
    isOnUser: ledger === user.ledger,
    opponent: opponent ? idOf(opponent) : undefined,
    successes: hasResult ? successes : undefined,
  };
  outcome.steps.push(scope.at(`does.${place}`, () => runStep(context, step, party)));
}

function requireSameRuleset(use: ActionUse, { view }: ActionTarget): void {
  if (view.ruleset === use.user.ruleset) return;
  const data = { item: labelOfUse(use), ruleset: use.user.ruleset.id, other: view.ruleset.id };
  throw new OrdealError("actionOtherRuleset", data);
}

/** `own` holds the user's answers for the steps that are aimed at it, and its result if there is no target. */
export function resolveAction(
  use: ActionUse,
  targets: readonly ActionTarget[],
  own: ActionAnswers = {},
): ActionOutcome {
  const userLedger = new Ledger(use.user);
  const shared = userRoll(use);
  const parties = targets.map((target) => {
    requireSameRuleset(use, target);
    const ledger = isSameCreature(target.view, use.user) ? userLedger : new Ledger(target.view);
    return partyOf(ledger, target, contestOf(use, target, target, shared), attackContext(use, target));
  });

  // The user's own steps read the target against which the action did best.
  const [best] = parties.toSorted((a, b) => b.outcome.margin - a.outcome.margin);
  const ownContest = best ? { ...best.outcome, resist: undefined } : contestOf(use, own, undefined, shared);
  const user = partyOf(userLedger, own, ownContest);

  use.action.does?.forEach((step, place) => {
    if (step.to === "user") takeStep(use, step, place, user, user, best?.ledger.view ?? null);
    else for (const party of parties) takeStep(use, step, place, party, user, party.ledger.view);
    user.outcome.damage = parties.reduce((total, { outcome }) => total + outcome.damage, 0);
  });

  const repeat = user.outcome.isHit ? repeatCommand(use, user.outcome.successes) : undefined;
  if (repeat) user.outcome.commands.push(repeat);
  return { user: user.outcome, targets: parties.map(({ outcome }) => outcome) };
}

/**
 * A zone or an aura acts again. `successes` is the user's, as first rolled and capped. Nothing is paid, and the
 * steps that are aimed at the user do not run again.
 */
export function resolveRepeat(use: ActionUse, successes: number, targets: readonly ActionTarget[]): CreatureOutcome[] {
  const { does = [], roll } = use.action;
  const action = {
    ...use.action,
    aura: undefined,
    zone: undefined,
    does: does.map((step) => (step.to === "user" ? { ...step, if: 0 } : step)),
  };
  const rolled = targets.map((target) => ({ hit: true, ...target, typed: { successes, ...target.typed } }));
  return resolveAction({ ...use, action }, roll ? rolled : targets).targets;
}
