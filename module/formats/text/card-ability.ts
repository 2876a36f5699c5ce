/** The action of an ability's card: its prose, with what its fields say of cost, area, save and duration. */
import type { ActionDuration } from "../../engine";
import type { CardParts } from "./card";
import type { Findings } from "./findings";
import { Passage, pattern } from "./passage";
import { actionOf, type BaseAttack, alternativesOf, type DraftAction, type CardHints } from "./prose/action";
import { type FoundArea, readArea } from "./prose/areas";
import { readCostField } from "./prose/costs";
import { durationAt } from "./prose/durations";
import { TARGET_ROLL, targetRollOf } from "./prose/rolls";
import { readRules, type Rules } from "./prose/rules";
import { giveSaves } from "./prose/terms";
import { isRider } from "./weapon";

/** A field that gives no value, such as `无`, `见下文` or `瞬间`. */
const NOTHING = /^(?:无|见下文?|见说明|见效果|特殊|立即|立刻|瞬间|自身|自己|接触|一个?目标)?。?$/;
/** `强韧豁免` */
const SAVE_FIELD = pattern`^(?<roll>${TARGET_ROLL})(?:豁免|检定)?`;

const ONLY_THE_USER = /^(?:自身|自己|你)。?$/;

/** Stands in for the weapon that a technique is used with. */
const ANY_WEAPON: BaseAttack = {
  roll: { mode: "weaponry" },
  damage: { type: "damage", amount: "@successes", kind: "lethal" },
  riders: [],
};

function readAreaFields({ short }: CardParts, prose: Passage, findings: Findings): FoundArea | undefined {
  const context = [short.area, short.target, short.range?.has(/中心/) ? short.range : undefined, prose];
  const words = context.map((passage) => passage?.text ?? "").join(",");
  const isPlaced = short.range?.has(/米/) ?? false;
  const areas = [short.area, short.target].flatMap((field) => {
    if (!field || field.has(NOTHING)) return [];
    return readArea(field, field === short.area, isPlaced ? `${words},射程` : words, findings);
  });
  return areas.find(({ area }) => area) ?? areas.find(({ isArea }) => isArea);
}

function readDurationField(field: Passage | undefined, findings: Findings): ActionDuration | undefined {
  if (!field || field.has(NOTHING)) return undefined;
  const found = durationAt(field, 0);
  if (!found) findings.mark("notRead", field);
  else findings.read("duration", field.slice(0, found.end));
  return found?.duration;
}

/** An old card names its save in a field. */
function readSaveField(field: Passage | undefined, rules: Rules, findings: Findings): void {
  const match = field?.find(SAVE_FIELD);
  const roll = match?.part("roll");
  if (!match || !roll) return;
  const isUsed =
    rules.contest !== undefined || giveSaves(rules.effects, [targetRollOf(roll)], false, rules.damageSaves);
  if (isUsed) findings.read("save", match.passage);
  else findings.mark("notRead", match.passage);
}

export function readAbility(parts: CardParts, whole: Passage, cardHints: CardHints, findings: Findings): DraftAction[] {
  const { short } = parts;
  const prose = Passage.join(parts.prose);
  for (const field of Object.values(short)) if (field.has(NOTHING)) findings.keep(field);

  const rules = readRules(prose, findings, readAreaFields(parts, prose, findings));
  const cost = short.cost ? readCostField(short.cost, whole, findings) : [];
  if (cost.length > 0) rules.cost = cost;
  readSaveField(short.save, rules, findings);
  if (!rules.isArea && (short.target ?? short.area)?.has(ONLY_THE_USER)) {
    for (const { step } of rules.effects) if (step.type !== "add" && step.type !== "damage") step.to = "user";
  }

  const dealsDamage = rules.effects.some(({ step }) => step.type === "damage");
  const readsDamage = JSON.stringify([rules.contest?.dc, rules.effects]).includes("@damage");
  const needsAttack =
    !rules.roll && !rules.isAttack && !cardHints.isSpell && !dealsDamage && isRider(rules) && readsDamage;
  const duration = readDurationField(short.duration, findings);
  const action = actionOf(rules, { ...cardHints, duration, base: needsAttack ? ANY_WEAPON : undefined }, findings);
  const usesWeapon = (action.roll?.mode ?? "spell") !== "spell" || JSON.stringify(action).includes("@item.damage");
  if (usesWeapon) findings.markMissing("weaponNeeded", prose);
  if (rules.isArea && !rules.area && action.does.length > 0) findings.markMissing("areaShape", prose);
  return alternativesOf(action, rules);
}
