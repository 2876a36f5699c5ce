/** The rolls of an action: the user's, and those with which a target resists or saves. */
import type { AttackContext, AttackDetails, Declared } from "../model/attack";
import type { Command } from "../model/command";
import type { CheckRequest, ExtraLine } from "../model/request";
import { jsonCopy } from "../commands/draft";
import { aimAttack } from "./attack";
import { Scope } from "./scope";
import { isStep, type OpposingRoll } from "./step-schema";
import { type ActionTarget, type ActionUse, idOf, isAttack, sourceOf } from "./use";

/** What the formulas of the user's roll can read. */
export function rollScope(use: ActionUse, target?: ActionTarget): Scope {
  return new Scope(use, { distance: target?.distance ?? 0 }, target?.view ?? null);
}

function detailsOf(use: ActionUse, target?: ActionTarget): AttackDetails {
  const { action, item } = use;
  const scope = rollScope(use, target);
  const pierce = action.roll?.pierce;
  const damage = action.does?.find((step) => isStep(step, "damage") && step.to !== "user");
  return {
    isSimple: action.simple === true,
    isAttack: isAttack(action),
    power: item?.power,
    strength: item?.strength,
    rank: item?.rank,
    pierce: {
      speed: scope.optional("roll.pierce.speed", pierce?.speed),
      armor: scope.optional("roll.pierce.armor", pierce?.armor),
      magic: scope.optional("roll.pierce.magic", pierce?.magic),
    },
    damage: isStep(damage, "damage") ? { types: damage.types ?? [] } : undefined,
    tags: action.roll?.tags ?? [],
    distance: target?.distance,
    declared: target?.declared,
  };
}

/** The action against one target, as a ruleset's attack rules see it. */
export function attackContext(use: ActionUse, target?: ActionTarget): AttackContext {
  const { action, user, item } = use;
  const strike = {
    label: sourceOf(use) ?? "",
    mode: action.roll?.mode ?? "",
    bonus: rollScope(use, target).optional("roll.bonus", action.roll?.bonus) ?? 0,
    damage: item?.damage ?? 0,
    by: idOf(user),
  };
  return { strike, attacker: user, target: target?.view, details: detailsOf(use, target) };
}

/**
 * What the user rolls, with its named lines, or `undefined` for an action with no roll. An attack is rolled against
 * each target. Any other roll is the same for all, and is asked for with no target. `tags` are the roller's choices.
 */
export function actionRequest(use: ActionUse, target?: ActionTarget, tags: string[] = []): CheckRequest | undefined {
  const { roll, area } = use.action;
  if (!roll) return undefined;
  const aimedAt = isAttack(use.action) ? target : undefined;
  const context = attackContext(use, aimedAt);
  const allTags = [...(roll.tags ?? []), ...(area ? ["area"] : []), ...tags];
  const tn = rollScope(use, target).optional("roll.tn", roll.tn);

  if (roll.mode === undefined) {
    const { label, bonus } = context.strike;
    const extra = bonus === 0 ? [] : [{ id: "actionBonus", label: label || undefined, value: bonus }];
    return jsonCopy({ name: roll.name, traits: roll.traits, tags: allTags, tn, extra });
  }
  const request = aimAttack(context, { traits: roll.traits, tags: allTags });
  // A line with no label of its own is worded by the ruleset.
  const extra = request.extra?.map((line) => ({ ...line, label: line.label || undefined }));
  return jsonCopy({ ...request, extra, tn: tn ?? request.tn });
}

/** What being attacked costs the target. It is paid at the roll, hit or miss, and undoing it is the refund. */
export function costOfBeingAttacked(use: ActionUse, target: ActionTarget): Command[] {
  if (!isAttack(use.action)) return [];
  const declared = use.user.ruleset.attack.declaredCost?.(attackContext(use, target)) ?? [];
  return [...declared, jsonCopy<Command>({ type: "attacked", by: idOf(use.user) })];
}

/** The most that a target could spend on its defence against this action. */
export function declarableBy(use: ActionUse, target: ActionTarget): Declared {
  return (isAttack(use.action) && use.user.ruleset.attack.declarable?.(attackContext(use, target))) || {};
}

/** A target's roll with its formulas worked out. */
export function opposingRequest(scope: Scope, field: string, roll: OpposingRoll): CheckRequest {
  const { penalty = 0, lostSuccesses = 0, tn, ...request } = roll;
  const lines: ExtraLine[] = [
    { id: "actionPenalty", value: -scope.number(`${field}.penalty`, penalty) },
    { id: "lostSuccesses", value: -scope.amount(`${field}.lostSuccesses`, lostSuccesses), op: "result" },
  ];
  const extra = [...(request.extra ?? []), ...lines.filter(({ value }) => value !== 0)];
  const tags = scope.use.action.area ? [...(request.tags ?? []), "area"] : request.tags;
  return jsonCopy({
    ...request,
    tags,
    tn: scope.optional(`${field}.tn`, tn),
    extra: extra.length > 0 ? extra : undefined,
  });
}

/** What a target rolls to resist the whole action. */
export function resistRequest(scope: Scope, context: AttackContext): CheckRequest | undefined {
  const { action, user } = scope.use;
  if (!action.resist) return undefined;
  const request = jsonCopy({ against: idOf(user), ...opposingRequest(scope, "resist", action.resist) });
  return user.ruleset.attack.resist?.(context, request) ?? request;
}
