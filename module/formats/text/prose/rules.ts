/** Reads the prose of a card or a trait into the parts of an action. `action.ts` puts them together. */
import { ACTION_LIMITS, type ActionCost, type ActionRoll } from "../../../engine";
import { type Findings, SENTENCE_END } from "../findings";
import type { Passage } from "../passage";
import { ASSUMED_LIMBS } from "../words";
import { amountOf, reads } from "./amounts";
import { type FoundArea, readArea } from "./areas";
import { readCostInProse, takesAction } from "./costs";
import { type Effect, findEffects } from "./effects";
import { type Premises, readPremises } from "./premises";
import { type Contest, findContest, readUserRoll } from "./rolls";
import { type DamageSaves, findCountedSaves, giveSaves, readTerms } from "./terms";

export type PremisedEffect = Effect & Premises;

export interface Rules extends FoundArea {
  prose: Passage;
  takesAction: boolean;
  cost: ActionCost[];
  roll?: ActionRoll;
  isAttack: boolean;
  contest?: Contest;
  effects: PremisedEffect[];
  damageSaves: DamageSaves;
}

/** Many spells restate the cap that every casting roll has. */
const USUAL_CAP = /伤害上限为你?的?施法(?:主|关键)属性\+神秘学\+威力值/;

/** After a sentence with effects of its own, this starts something that the user may do besides. */
const PAYING_MORE = /(?:可以?|能够?)(?:选择)?(?:额外|再)?(?:花费|消耗|支付)/;

/** A line may end in the middle of a phrase, and a condition may stand in quotation marks. */
function asProse(passage: Passage): Passage {
  return passage.without(/[\n“”"「」『』]/);
}

function readEffects(prose: Passage, innerRadius: number | undefined, findings: Findings): PremisedEffect[] {
  const effects: PremisedEffect[] = [];
  let start = 0;
  for (const end of [...prose.findAll(SENTENCE_END).map((stop) => stop.start), prose.text.length]) {
    // Room is left for the steps that a weapon brings.
    const room = ACTION_LIMITS.steps / 2 - effects.length;
    for (const effect of findEffects(prose, start, end, { findings, innerRadius, room })) {
      const { step } = effect;
      const premises = readPremises(prose.slice(start, effect.start + 2), findings);
      if (step.type === "add" && ASSUMED_LIMBS.includes(step.condition)) {
        findings.mark("limbAssumed", prose.slice(effect.start, effect.end));
      }
      if (effect.isAlternative) findings.mark("eitherOr", prose.slice(effect.start, effect.end));
      const isExtraUse = start > (effects[0]?.start ?? start) && prose.slice(start, effect.start).has(PAYING_MORE);
      effects.push({ ...effect, ...premises, ...(isExtraUse && { isDoubtful: true }) });
    }
    start = end + 1;
  }
  return effects;
}

/** Beside effects that always happen, those under a premise that was not understood would be wrong most of the time. */
function withoutDoubtful(rules: Rules, findings: Findings): Rules {
  const { prose, effects, typedAt = 0 } = rules;
  const sure = effects.filter(({ isDoubtful }) => !isDoubtful);
  const lastSure = sure.findLast(({ isBare }) => !isBare);
  if (!lastSure || sure.length === effects.length) return rules;
  for (const effect of effects.filter(({ isDoubtful }) => isDoubtful)) {
    findings.mark("notRead", prose.slice(effect.start, effect.end));
    rules.damageSaves.delete(effect);
  }
  const isAreaTheirs = typedAt > prose.slice(lastSure.start, lastSure.end).span.end && effects.at(-1) !== lastSure;
  return { ...rules, effects: sure, ...(isAreaTheirs && { area: undefined, isArea: false }) };
}

/** A contest decides what follows it. If nothing does, it is the save of what came before, or else is left out. */
function withoutIdleContest(rules: Rules, findings: Findings): Rules {
  const { contest, effects, damageSaves } = rules;
  if (!contest || effects.length === 0) return rules;
  const decides = effects.some(({ step, start, isBare }) => {
    return isBare || start >= contest.end || reads(amountOf(step), "@margin");
  });
  if (decides) return rules;
  const isSave = !contest.roll && contest.dc === undefined && giveSaves(effects, [contest.resist], false, damageSaves);
  if (!isSave) findings.mark("notRead", contest.passage);
  return { ...rules, contest: undefined };
}

/** `given` is the area that the card's own field states, if it states one. */
export function readRules(text: Passage, findings: Findings, given?: FoundArea): Rules {
  const prose = asProse(text);
  const area = given?.isArea ? given : readArea(prose, false, prose.text, findings);
  const contest = findContest(prose);
  if (contest) findings.read("resist", contest.passage);
  findings.keepAll(prose, USUAL_CAP);
  const countedSaves = findCountedSaves(prose, findings);
  const effects = readEffects(prose, area.innerRadius, findings);
  const damageSaves = readTerms(prose, effects, countedSaves, findings);
  const { roll, isAttack } = readUserRoll(prose, findings);
  const cost = readCostInProse(prose, findings);
  const parts = { prose, cost, roll: contest?.roll ?? roll, isAttack, contest, effects, damageSaves };
  const rules = { ...area, ...parts, takesAction: takesAction(prose, findings) };
  return withoutIdleContest(withoutDoubtful(rules, findings), findings);
}
