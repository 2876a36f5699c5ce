/** What must be so for an effect to happen: a hit, damage dealt, a lost contest, or something that only a person can judge. */
import type { Findings } from "../findings";
import { Lexicon } from "../lexicon";
import { type Passage, pattern } from "../passage";
import { CHECK } from "../words";
import { amountAt } from "./amounts";

export interface Premises {
  needsHit: boolean;
  needsDamage: boolean;
  needsFailure: boolean;
  /** A comparison that must hold, as a formula. */
  comparison?: string;
  /** The sentence has a premise that was not understood, or leaves the user a choice. */
  isOptional: boolean;
  /** It holds only under a premise that was not understood. */
  isDoubtful?: boolean;
}

/** `命中后`, `每次攻击` */
const HIT =
  /(?:攻击)?(?:成功)?(?<![未不])命中(?:目标)?[后时]?|击中|每次攻击|攻击时|被攻击的?目标|进行[^,。]{0,6}攻击(?:检定)?时/;
/** `造成伤害后` */
const DAMAGE = /(?:成功)?(?<![未不])(?:造成|受到)了?(?:至少)?(?:[1一]点)?(?:[^,。\d]{0,6}攻击)?伤害(?![值数点])[后时]?/;
/** The target has lost the contest: `豁免失败`, `否则`, `胜出`. */
const FAILURE = pattern`(?:${CHECK}中?|对抗中?|豁免)?失败|未通过|否则|胜出|胜利|(?:你|若|对抗)成功(?!造成|命中|对)`;
/** Any word for "if" or "when": `若`, `除非`. */
const PREMISE = /若|如果|(?<!相)当(?![前做作])|只有|只要|除非|一旦|时$/;
/** A limit on uses: `每天`, `每轮一次`. */
const FREQUENCY = /每[天日场]|每个场景|每[轮回]合?[一1]次/;
/** The user may do it or not: `可以选择`. */
const CHOICE = /可以(?!叠加|豁免|以?\[|进行\[)|可选择/;

const COMPARISONS = new Lexicon({
  ">": "超过 超过了 大于 高于",
  ">=": "达到 达到了 不低于 不小于 大于等于 达到或超过 达到或超过了",
  "<": "小于 低于",
  "<=": "不超过 不高于 不大于 小于等于",
});
const COMPARISON = pattern`(?<sign>${COMPARISONS})(?<its>其)?`;

/** `若伤害超过目标的体积` */
function comparisonIn(clause: Passage): string | undefined {
  const opening = clause.matchAt(/[且而]?(?:若|如果)/, 0);
  const left = opening && amountAt(clause, opening.end);
  const sign = left && clause.matchAt(COMPARISON, left.end);
  const right = sign && amountAt(clause, sign.end);
  if (!right || !clause.matchAt(/点?时?(?:则|$)/, right.end)) return undefined;
  const limit = sign.groups.its ? String(right.formula).replaceAll("@user", "@target") : right.formula;
  return `${left.formula} ${COMPARISONS.idOf(sign.groups.sign)} ${limit}`;
}

/** `before` is the sentence up to the effect. A premise that is not understood gets a mark. */
export function readPremises(before: Passage, findings: Findings): Premises {
  const premises: Premises = {
    needsHit: false,
    needsDamage: false,
    needsFailure: false,
    isOptional: before.has(CHOICE),
  };
  for (const clause of before.split(/,/)) {
    const comparison = premises.comparison ? undefined : comparisonIn(clause);
    if (comparison) {
      findings.read("premise", clause);
      premises.comparison = comparison;
      premises.needsHit ||= comparison.includes("@damage");
      continue;
    }
    const hit = clause.find(HIT);
    const damage = clause.findAll(DAMAGE).find(({ passage }) => !findings.isReadAs(passage, ["step", "resist"]));
    const failure = clause.find(FAILURE);
    const known = [hit, damage, failure].filter((match) => match !== undefined);
    for (const { passage } of known) findings.read("premise", passage);
    premises.needsHit ||= hit !== undefined;
    premises.needsDamage ||= damage !== undefined;
    premises.needsFailure ||= failure !== undefined;

    const isCompared = clause.has(/超过|大于|小于|高于|低于|达到/);
    const isDoubtful = clause.has(PREMISE) && (known.length === 0 || isCompared);
    if (isDoubtful || clause.has(FREQUENCY)) {
      findings.mark("premiseIgnored", clause);
      premises.isOptional = true;
      premises.isDoubtful ||= isDoubtful;
    }
  }
  return premises;
}
