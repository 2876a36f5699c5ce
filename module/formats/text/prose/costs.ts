/** What using something takes: an action, and Willpower or energy. */
import { ACTION_LIMITS, type ActionCost, LIMITS } from "../../../engine";
import type { Findings } from "../findings";
import { type Match, type Passage, pattern } from "../passage";
import { ACTIVATIONS, POOLS, WILLPOWER } from "../words";
import { NUMBER, numberOf } from "./amounts";

/** `1点意志力`, `3点魔力` */
const PAYMENT = pattern`(?<amount>${NUMBER})点?(?:(?<willpower>${WILLPOWER})|(?<pool>${POOLS}))`;
/** `消耗3点魔力`. A payment for each more of something, or an extra one, is left out. */
const PAYMENT_IN_PROSE = pattern`(?<!每|额外|每多|再)(?:消耗|花费|支付|耗费)(?:[^,。]{0,8}动作[和与及并])?${PAYMENT}`;
/** In its own field a cost may name any pool, or none. */
const PAYMENT_IN_FIELD = pattern`${PAYMENT}|^(?<otherAmount>\d+)点?(?<otherPool>[一-鿿]{1,4})?。?$`;

/** `以一个标准动作` */
const ACTIVATION = pattern`(?:以|花费|消耗|用)?(?:[一1]个?)?${ACTIVATIONS}动作`;

function costsOf(matches: Match[], findings: Findings, impliedPool?: string): ActionCost[] {
  return matches.slice(0, ACTION_LIMITS.costs).flatMap(({ groups, passage }) => {
    const { willpower, pool = groups.otherPool } = groups;
    const amount = numberOf(groups.amount ?? groups.otherAmount ?? "0");
    if (amount > LIMITS.amount) return [];
    findings.read("cost", passage);
    if (amount === 0) return [];
    if (!willpower && !pool) findings.mark("poolAssumed", passage);
    return [{ track: willpower ? "willpower" : (pool ?? impliedPool ?? "willpower"), amount }];
  });
}

/** A bare number is paid from the pool that the card speaks of elsewhere, or else in Willpower. */
export function readCostField(field: Passage, card: Passage, findings: Findings): ActionCost[] {
  const impliedPool = card.findAll(PAYMENT).find(({ groups }) => groups.pool && groups.pool !== "能量")?.groups.pool;
  return costsOf(field.findAll(PAYMENT_IN_FIELD), findings, impliedPool);
}

/** Only the first payment is the cost. A later one buys something more, and is left unread. */
export function readCostInProse(prose: Passage, findings: Findings): ActionCost[] {
  return costsOf(prose.findAll(PAYMENT_IN_PROSE).slice(0, 1), findings);
}

/** Ordeal does not count actions. Prose that takes one is something to use, and not a rider. */
export function takesAction(prose: Passage, findings: Findings): boolean {
  return findings.take("text", prose, ACTIVATION) !== undefined;
}
