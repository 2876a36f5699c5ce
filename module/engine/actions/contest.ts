/** The first two numbers of an action: the user's result against one target, and that target's resistance. */
import type { AttackContext } from "../model/attack";
import type { CheckRequest } from "../model/request";
import { type Check, checkView } from "../rolls/check";
import { verdictOf } from "../rolls/dice";
import { actionRequest, attackContext, resistRequest, rollScope } from "./roll";
import { Scope } from "./scope";
import { type ActionAnswers, type ActionTarget, type ActionUse, isAttack } from "./use";

export interface Contest {
  isHit: boolean;
  /** The user's result, after the cap. */
  successes: number;
  cap?: number;
  tn: number;
  /** What the target rolls to resist, if the action allows that. */
  resist?: CheckRequest;
  resisted: number;
  margin: number;
}

/** The user's roll, which serves every target unless the action is an attack. */
export interface UserRoll {
  request: CheckRequest;
  check: Check;
}

export function userRoll(use: ActionUse, target?: ActionTarget): UserRoll | undefined {
  // What the target declared is already part of the result, and has been paid for.
  const request = actionRequest(use, target && { ...target, declared: undefined });
  return request && { request, check: checkView(use.user, request) };
}

function capOf(
  use: ActionUse,
  context: AttackContext,
  request: CheckRequest,
  target?: ActionTarget,
): number | undefined {
  const { roll, resist, simple } = use.action;
  if (roll?.cap === false) return undefined;
  if (roll?.cap !== undefined) return rollScope(use, target).amount("roll.cap", roll.cap);
  return simple ? undefined : use.user.ruleset.attack.cap?.(context, request, resist);
}

/**
 * A result is taken as rolled, so a rule about the dice does not overturn it, but a condition that makes the roll
 * fail does. A roll that is resisted needs no success of its own, unless the action gives it a TN.
 */
function succeeds({ action, user }: ActionUse, check: Check, result: number): boolean {
  if (check.modifiers.some(({ op, origin }) => op === "fail" && origin === "condition")) return false;
  if (action.resist && action.roll?.tn === undefined) return true;
  return verdictOf(user, check, { result }).success;
}

/** With no target, this is what the steps that are aimed at the user read. */
export function contestOf(use: ActionUse, answers: ActionAnswers, target?: ActionTarget, shared?: UserRoll): Contest {
  const { action } = use;
  const context = attackContext(use, target);
  const isOwn = isAttack(action) || typeof action.roll?.tn === "string";
  const roll = isOwn || !shared ? userRoll(use, target) : shared;
  const result = rollScope(use, target).optional("fixed", action.fixed) ?? answers.result ?? 0;
  const cap = roll && capOf(use, context, roll.request, target);
  const successes = answers.typed?.successes ?? Math.max(0, Math.min(result, cap ?? Infinity));
  const tn = answers.tn ?? roll?.check.tn ?? 0;
  const check = roll && { ...roll.check, tn: answers.tn ?? roll.check.tn };
  const isHit = answers.hit ?? (!check || succeeds(use, check, answers.typed?.successes ?? result));

  const scope = new Scope(use, { distance: target?.distance ?? 0, successes, tn }, target?.view ?? null);
  const resist = target && resistRequest(scope, context);
  const resisted = answers.resisted ?? 0;
  // Where a result is a margin it can be negative, and two such results are compared as they are.
  const lead = answers.typed?.successes ?? Math.min(result, successes);
  const margin = answers.typed?.margin ?? Math.max(0, lead - resisted);
  return { isHit, successes, cap, tn, resist, resisted, margin };
}
