/** A weapon's attack, and what its traits add to it. Cards and stat blocks both have weapons. */
import { type Action, type EngineStep, isStep } from "../../engine";
import { readWeaponFigures } from "./figures";
import type { Findings } from "./findings";
import { fold } from "./fold";
import { type Match, type Passage, pattern } from "./passage";
import { GAME } from "./game";
import { actionOf, type BaseAttack, alternativesOf, type CardHints } from "./prose/action";
import { damageTypesIn } from "./prose/nouns";
import { readRules, type Rules } from "./prose/rules";
import type { ItemValues } from "./values";
import { ATTRIBUTES, CHECK, DAMAGE_KINDS, DAMAGE_TYPES, SKILLS } from "./words";

export interface Weapon {
  values: ItemValues;
  attack: BaseAttack;
  /** The attack again with something that its user chooses, or that holds only sometimes. */
  variants: Action[];
}

/** An amount and the letter of its kind: `3L`. */
export const WEAPON_DAMAGE = /(?<![\d/.])(?<damage>\d+)点?(?<kind>[LBA])(?![A-Z级+])/;

/** The first of these that a weapon's kind or name has gives its attack mode. */
const MODE_WORDS: readonly [RegExp, string][] = [
  [/天生|肉搏|拳|手套|爪|牙齿|尾|蹄|角|舌|喙|触手/, "brawl"],
  [/长枪|骑枪|枪矛|白刃/, "weaponry"],
  [/枪|炮|弩|铳|发射器|远程/, "firearms"],
  [/弓/, "archery"],
  [/投掷|暗器|手雷|榴弹|飞刀|镖/, "thrown"],
  [/[刀剑匕锤斧矛戟棍棒杖鞭刃镰链]/, "weaponry"],
];

/** `伤害类型为挥砍`, or `,造成穿刺伤害`. */
const STATED_TYPES = pattern`伤害类型[^,。【]{2,8}|(?<=,)造成(?:${DAMAGE_TYPES}[和与/,、]?){1,3}伤害`;
/** `使用敏捷作为攻击检定` */
const OTHER_TRAITS = pattern`(?:可以)?(?:使用|以|用)(?<attribute>${ATTRIBUTES})(?:\+(?<skill>${SKILLS}))?作为(?:攻击|近战|肉搏){1,2}${CHECK}`;
/** `攻击检定-2DP` */
const EXTRA_DICE = pattern`^攻击${CHECK}(?<dice>[+-]\d+)(?:DP)?`;

const STUNNING: EngineStep = {
  type: "add",
  condition: "stun",
  amount: "@item.damage",
  if: "@damage > max(@target.size, @target.sta)",
  save: { name: "fortitude" },
};

/** `hints` are the texts that may say what kind of weapon it is, the surest first. */
function rollOf(hints: readonly string[], properties: Passage, findings: Findings): BaseAttack["roll"] {
  const [found] = hints.flatMap((hint) => MODE_WORDS.filter(([words]) => words.test(hint)));
  const mode = found?.[1] ?? (properties.has(/射程|装弹/) ? "firearms" : "weaponry");
  if (!found) findings.markMissing("modeAssumed", properties);
  const isCannon = mode === "firearms" && hints.find((hint) => /[枪炮]/.test(hint))?.includes("炮");
  const again = findings.take("again", properties, /(?<face>[89])加骰/);
  return {
    mode,
    ...(isCannon && { traits: ["int", "firearms"] }),
    ...(again && { tags: [`${again.groups.face}-again`] }),
  };
}

/** Applies what a text says of the attack's dice: `攻击检定-2DP`, or `使用敏捷作为攻击检定`. */
export function adjustRoll({ roll }: BaseAttack, text: Passage, findings: Findings): void {
  const extra = text.find(EXTRA_DICE);
  const dice = extra && findings.number("roll", extra.passage, extra.groups.dice);
  if (dice) roll.bonus = dice;

  const other = findings.take("roll", text, OTHER_TRAITS);
  if (!other) return;
  const [, usualSkill] = GAME.attack.modes.find(({ id }) => id === roll.mode)?.roll.traits ?? [];
  roll.traits = [ATTRIBUTES.idOf(other.groups.attribute) ?? "", SKILLS.idOf(other.groups.skill) ?? usualSkill ?? ""];
}

export function readWeapon(
  item: ItemValues,
  properties: Passage,
  figure: Match | undefined,
  hints: readonly string[],
  findings: Findings,
): Weapon {
  const damage = figure && findings.number("damage", figure.passage, figure.groups.damage);
  if (!figure) findings.markMissing("damageMissing", properties);
  const { armor, magic, speed, magazine } = readWeaponFigures(properties, findings);
  const isEndless = findings.take("keyword", properties, /【无限(?:子弹|弹药)】/);
  const hasPiercing = (armor ?? magic ?? speed) !== undefined;
  const values = { ...item, damage, pierce: hasPiercing ? { speed, armor, magic } : undefined };
  const stated = properties.find(STATED_TYPES)?.passage;
  const types = stated ? damageTypesIn(stated) : [];
  if (stated && types.length > 0) findings.read("types", stated);
  const attack: BaseAttack = {
    roll: rollOf(hints, properties, findings),
    damage: {
      type: "damage",
      amount: "@successes",
      kind: DAMAGE_KINDS.idOf(figure?.groups.kind) ?? "lethal",
      ...(types.length > 0 && { types }),
      ...(findings.take("keyword", properties, /【魔法】/) && { qualities: ["magic"] }),
    },
    riders: findings.take("keyword", properties, /【眩晕】/) ? [STUNNING] : [],
  };
  adjustRoll(attack, properties, findings);
  return { values: { ...values, magazine: isEndless ? undefined : magazine }, attack, variants: [] };
}

export function actionsOfWeapon({ attack: { roll, damage, riders }, variants }: Weapon): Action[] {
  return [{ roll, does: [damage, ...riders] }, ...variants];
}

/** Whether prose speaks of what an attack does when it lands. */
export function isRider({ effects, area }: Rules): boolean {
  const stated = effects.filter(({ isBare }) => !isBare);
  const readsDamageFirst = JSON.stringify(stated[0]?.step ?? "").includes("@damage");
  return !area && (readsDamageFirst || stated.some(({ needsHit, needsDamage }) => needsHit || needsDamage));
}

function attach(rules: Rules, name: string | undefined, isSure: boolean, weapons: Weapon[], findings: Findings): void {
  const [first] = weapons;
  if (!first) return;
  const marksBefore = findings.markCount;
  const whole = actionOf(rules, { base: { ...first.attack, riders: [] } }, findings);
  const choices = alternativesOf(whole, rules);
  const isChosen = choices.length > 1 || rules.effects.some(({ isOptional }) => isOptional);
  const isPlain = isSure && !isChosen && !whole.cost && !whole.resist && findings.markCount === marksBefore;
  for (const action of choices) {
    const [own, ...added] = action.does;
    const keepsDamage = isStep(own, "damage") && own.amount === "@successes";
    if (keepsDamage && !isPlain && added.length === 0) {
      for (const { start, end } of rules.effects) findings.mark("notRead", rules.prose.slice(start, end));
      continue;
    }
    for (const { attack, variants } of weapons) {
      const damage = keepsDamage && weapons.length === 1 ? own : attack.damage;
      const does = keepsDamage ? [damage, ...attack.riders, ...added] : action.does;
      if (isPlain && keepsDamage) Object.assign(attack, { damage, riders: [...attack.riders, ...added] });
      else variants.push({ ...action, name, roll: attack.roll, does });
    }
  }
}

/**
 * Reads the rules of a trait. What rides on an attack joins the weapons that it names, or else all of them. Anything
 * else is given back as actions of its own, if it does anything.
 */
export function readTrait(
  prose: Passage,
  name: string | undefined,
  weapons: Weapon[],
  findings: Findings,
  cardHints: CardHints = {},
): Action[] {
  const marksBefore = findings.markCount;
  const rules = readRules(prose, findings);
  const saysOnlyKind =
    rules.effects.length > 0 && rules.effects.every(({ isBare, needsHit }) => isBare && (needsHit || !name));
  if (weapons.length > 0 && (isRider(rules) || saysOnlyKind)) {
    const named = weapons.filter(({ values }) => prose.text.includes(fold(values.name || "?").text));
    const isSure = !rules.takesAction && findings.markCount === marksBefore;
    attach(rules, name, isSure, named.length > 0 ? named : weapons, findings);
    return [];
  }
  const isOwnAttack = weapons.some(({ attack }) => attack.roll.mode === rules.roll?.mode && !rules.roll?.traits);
  if (isOwnAttack && rules.effects.length === 0) return [];
  const action = actionOf(rules, cardHints, findings);
  return action.does.length > 0 ? alternativesOf(action, rules).map((choice) => ({ name, ...choice })) : [];
}
