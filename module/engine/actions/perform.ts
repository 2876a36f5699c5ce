/** An action from its cost to its last step, for callers that know every result beforehand. */
import { applyTo, type Result } from "../commands/apply";
import type { View } from "../derive/view";
import type { Command } from "../model/command";
import { OrdealError } from "../model/errors";
import { costOf, type ItemPayment } from "./cost";
import { isSameCreature } from "./duration";
import { type ActionOutcome, type CreatureOutcome, resolveAction } from "./resolve";
import { actionRequest, costOfBeingAttacked } from "./roll";
import { type ActionAnswers, type ActionTarget, type ActionUse, idOf, isAttack } from "./use";

export interface Performed {
  user: Result;
  targets: Result[];
  /** How each number came about, step by step. */
  outcome: ActionOutcome;
  /** The charges and quantities that the caller must take off items. */
  spent: ItemPayment[];
}

function after(view: View, commands: Command[]): View {
  return commands.length === 0 ? view : applyTo(view, { type: "batch", commands }).view;
}

function resultOf(before: View, commands: Command[]): Result {
  const { view: _, ...result } = applyTo(before, { type: "batch", commands });
  return result;
}

function requireEachOnce(targets: readonly ActionTarget[]): void {
  const ids = targets.flatMap(({ view }) => idOf(view) ?? []);
  if (new Set(ids).size < ids.length) throw new OrdealError("actionTargetTwice");
}

/** The commands of a user that is also a target, in the order of their steps. An aura has no step, and comes last. */
function interleaved(user: CreatureOutcome, target: CreatureOutcome): Command[] {
  const steps = [...user.steps, ...target.steps].toSorted((a, b) => a.place - b.place);
  const commands = steps.flatMap(({ command }) => command ?? []);
  return [...commands, ...user.commands.filter((command) => !commands.includes(command))];
}

/** Each creature gets one change. A user that is among its own targets gets the same result in both places. */
export function performAction(use: ActionUse, targets: readonly ActionTarget[], own?: ActionAnswers): Performed {
  requireEachOnce(targets);
  const payment = costOf(use);
  const ownIndex = targets.findIndex(({ view }) => isSameCreature(view, use.user));
  const targetCosts = targets.map((target) => costOfBeingAttacked(use, target));
  const userCosts = [...payment.commands, ...(targetCosts[ownIndex] ?? [])];

  const paidUser = after(use.user, userCosts);
  const attacked = targets.map((target, index) => {
    // The roll was made against the defence that the target had before this attack was counted.
    const request = isAttack(use.action) ? actionRequest(use, target) : undefined;
    const tn = target.tn ?? request?.tn;
    const view = index === ownIndex ? paidUser : after(target.view, targetCosts[index] ?? []);
    return { ...target, tn, view };
  });
  const outcome = resolveAction({ ...use, user: paidUser }, attacked, own);

  const ownRow = outcome.targets[ownIndex];
  const user = resultOf(use.user, [
    ...userCosts,
    ...(ownRow ? interleaved(outcome.user, ownRow) : outcome.user.commands),
  ]);
  const results = targets.map(({ view }, index) => {
    if (index === ownIndex) return user;
    return resultOf(view, [...(targetCosts[index] ?? []), ...(outcome.targets[index]?.commands ?? [])]);
  });
  return { user, targets: results, outcome, spent: payment.items };
}
