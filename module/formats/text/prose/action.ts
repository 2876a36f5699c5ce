/** Puts the parts that were read from prose together as one action. */
import type { Action, ActionDuration, ActionRoll, EngineStep, StepOf } from "../../../engine";
import type { Findings } from "../findings";
import { GAME } from "../game";
import { amountOf, reads } from "./amounts";
import { NO_SAVE } from "./nouns";
import type { Contest } from "./rolls";
import type { PremisedEffect, Rules } from "./rules";
import { NO_DODGE, setDuration } from "./terms";

/** The attack of the weapon that the prose belongs to. */
export interface BaseAttack {
  roll: ActionRoll;
  damage: StepOf<"damage">;
  /** What its keywords add. */
  riders: EngineStep[];
}

export interface CardHints {
  base?: BaseAttack;
  isSpell?: boolean;
  /** The Attribute of its casting roll, where that is not the usual one. */
  castsWith?: string;
  /** What the card's own field says. */
  duration?: ActionDuration;
}

export type DraftAction = Omit<Action, "does"> & { does: EngineStep[] };

/** The user's successes come off the Reflex save: `每个成功数使反射豁免失去1DP`. */
const REFLEX_PENALTY = /(?:每有?[1一]?[点个])?成功数?[^。]{0,8}反射[^。]{0,6}(?:减值|失去1DP)/;
/** `每回合开始时` */
const EACH_TURN = /每(?:轮|个?回合)(?:的?行动)?开始时/;
/** The save loses as many successes as the user rolled: `失去等同于你的成功数`. */
const LOST_SUCCESSES = /失去等同于你[^,。]{0,14}成功数/;

function addPremise(step: EngineStep, premise: string): void {
  step.if = step.if === undefined ? premise : `${step.if} && ${premise}`;
}

/** An attack has its own roll, so a DC that follows it becomes the save of each condition that it decides. */
function contestAsSaves({ dc, resist, passage }: Contest, decided: PremisedEffect[], findings: Findings): void {
  for (const { step } of decided) {
    const isShortfall = amountOf(step) === "@margin";
    if (step.type === "add" && dc !== undefined && (isShortfall || step.amount === undefined)) {
      step.save = resist;
      if (isShortfall) step.amount = dc;
      else step.tn = dc;
    } else findings.mark("premiseIgnored", passage);
  }
}

function contestAsResistance(action: Action, contest: Contest, decided: PremisedEffect[]): void {
  action.resist = contest.resist;
  if (contest.dc !== undefined && contest.dc !== "@successes") {
    action.fixed = contest.dc;
    delete action.roll;
  }
  for (const { step } of decided) {
    if (step.type === "damage" && step.amount === "@successes") step.amount = "@margin";
    if (!reads(amountOf(step), "@margin")) addPremise(step, "@margin > 0");
    // The roll against a DC was the save. After an opposed roll, points still allow their own.
    if (step.type === "add" && (!contest.roll || step.amount === undefined)) step.save ??= false;
  }
}

function applyContest(
  action: Action,
  rules: Rules,
  effects: PremisedEffect[],
  isRider: boolean,
  findings: Findings,
): void {
  const { contest } = rules;
  if (!contest) return;
  const later = effects.filter(({ start }) => start >= contest.end);
  const decided = later.filter(({ step, needsFailure }) => needsFailure || reads(amountOf(step), "@margin"));
  if (isRider || reads(contest.dc, "@damage")) contestAsSaves(contest, decided, findings);
  else contestAsResistance(action, contest, decided.length > 0 ? decided : later);
}

/** Damage to an area allows a Reflex save, unless the text names another or denies it. */
function assumeAreaSave(action: Action, rules: Rules, steps: EngineStep[], findings: Findings): void {
  const { prose, isArea, damageSaves } = rules;
  if (!isArea || action.resist || damageSaves.size > 0 || prose.has(NO_SAVE) || prose.has(NO_DODGE)) return;
  for (const step of steps) {
    if (step.type !== "damage" || step.unavoidable || step.trait || step.to === "user") continue;
    damageSaves.set({ step, start: 0, end: 0 }, { name: "reflex" });
    findings.markMissing("saveAssumed", prose);
  }
}

/** A save against damage is the action's resistance, and each of its successes cancels a point. */
function applyDamageSaves(action: Action, rules: Rules, findings: Findings): void {
  for (const [{ step, start, end }, roll] of rules.damageSaves) {
    if (step.type !== "damage") continue;
    if (action.resist && JSON.stringify(action.resist) !== JSON.stringify(roll)) {
      findings.mark("notRead", rules.prose.slice(start, end));
      continue;
    }
    action.resist = roll;
    if (reads(step.amount, "@margin")) continue;
    step.amount = step.amount === "@successes" ? "@margin" : `${step.amount} - @resisted`;
  }
  if (action.resist?.name === "reflex" && findings.take("resist", rules.prose, REFLEX_PENALTY)) {
    action.resist = { ...action.resist, penalty: "@successes" };
  }
}

function applyLostSuccesses({ prose, effects }: Rules, findings: Findings): void {
  const saved = effects.flatMap(({ step }) => (step.type === "add" && step.save ? [step] : []));
  if (saved.length === 0 || !findings.take("save", prose, LOST_SUCCESSES)) return;
  for (const step of saved) step.save = { ...step.save, lostSuccesses: "@successes" };
}

/** The attack's own damage, of the kind that the prose says. Nothing, if the prose puts something in its place. */
function ownDamage(rules: Rules, base?: BaseAttack): StepOf<"damage">[] {
  const stated = rules.effects.filter(({ step, isBare }) => step.type === "damage" && !isBare && step.to !== "user");
  const isReplaced = rules.effects.some(({ step, isInstead }) => isInstead && step.type === "add");
  const isStated = stated.some(({ step, isExtra }) => !isExtra && (!base || reads(amountOf(step), "@successes")));
  if (isReplaced || isStated) return [];
  const bare = rules.effects.find(({ isBare, isOptional }) => isBare && !isOptional)?.step;
  const { kind, types } = bare?.type === "damage" ? bare : {};
  return [
    {
      type: "damage",
      kind: "lethal",
      ...base?.damage,
      amount: "@successes",
      ...(kind && { kind }),
      ...(types && { types }),
    },
  ];
}

function rollOf(rules: Rules, { base, isSpell, duration }: CardHints, findings: Findings): ActionRoll | undefined {
  const { roll, prose, effects, contest } = rules;
  if (base) return base.roll;
  const needsRoll = /@(?:successes|margin)/.test(JSON.stringify([duration, effects.map(({ step }) => step)]));
  const hasResult = contest?.dc !== undefined && contest.dc !== "@successes" && !reads(contest.dc, "@damage");
  if (roll || !(rules.isAttack || contest || needsRoll) || hasResult) return roll;
  if (isSpell || effects.some(({ isBare }) => !isBare))
    findings.markMissing(isSpell ? "rollAssumed" : "rollMissing", prose);
  return isSpell ? { mode: "spell" } : undefined;
}

/** A roll that is no attack ignores Defense, which an attack mode would subtract from a single target. */
function withoutMode({ mode, traits }: ActionRoll): ActionRoll {
  const rolled = traits ?? GAME.attack.modes.find(({ id }) => id === mode)?.roll.traits ?? [];
  const bonus = mode === "spell" ? "@item.power" : "@item.damage";
  const cap = [...rolled.map((trait) => `@user.${trait}`), bonus].join(" + ");
  return { traits: rolled, ...(mode === "spell" && { tags: ["spell"] }), bonus, cap };
}

function finishRoll(action: Action, rules: Rules, isAttack: boolean, findings: Findings): void {
  const { roll } = action;
  if (!roll?.mode) return;
  if (!isAttack && !action.resist && !action.area) action.roll = withoutMode(roll);
  const isTouch = isAttack && findings.take("roll", rules.prose, /接触攻击/);
  if (isTouch) action.roll = { ...roll, tags: [...(roll.tags ?? []), "touch"] };
}

/** An area that acts as each turn starts is a zone, or an aura if it follows its user. Any other duration is the steps'. */
function applyDuration(action: Action, { prose, effects }: Rules, { duration }: CardHints, findings: Findings): void {
  if (action.area && findings.take("zone", prose, EACH_TURN)) {
    const follows = prose.has(/(?<!不会)跟随|光环|灵光|灵气/) && action.area.from === undefined;
    action[follows ? "aura" : "zone"] = { duration };
  } else if (duration) setDuration(effects, duration);
}

/** Points that take the place of an attack's damage are as many as that damage would have been. */
function replaceDamage(effects: PremisedEffect[]): void {
  for (const { step, isInstead } of effects) {
    if (isInstead && step.type === "add" && typeof step.amount === "string") {
      step.amount = step.amount.replaceAll("@damage", "@successes");
    }
  }
}

/** Marks what was read but has nothing to act on: a failure with no contest, or a kind of damage with no attack. */
function markLoose(
  { prose, effects, contest }: Rules,
  action: Action,
  hasOwnDamage: boolean,
  findings: Findings,
): void {
  for (const { step, start, end, isBare, needsFailure } of effects) {
    const isContested = contest ?? action.resist ?? (step.type === "add" && step.save);
    const saysKind = step.type === "damage" && (step.kind ?? step.types);
    if (isBare && saysKind && !hasOwnDamage) findings.mark("notRead", prose.slice(start, end));
    else if (!isBare && needsFailure && !isContested) findings.mark("premiseIgnored", prose.slice(start, end));
  }
}

/** The action, which has no steps if the prose does nothing that the reader knows. */
export function actionOf(rules: Rules, cardHints: CardHints, findings: Findings): DraftAction {
  const { base, castsWith } = cardHints;
  const effects = rules.effects.filter(({ isBare }) => !isBare);
  const named = rollOf(rules, cardHints, findings);
  const roll = named?.mode === "spell" && castsWith ? { ...named, traits: [castsWith, "occult"] } : named;
  const action: Action = {
    ...(rules.cost.length > 0 && { cost: rules.cost }),
    ...(roll && { roll }),
    ...(rules.area && { area: rules.area }),
  };
  const onlyHelps = effects.length > 0 && effects.every(({ step }) => ["heal", "cure", "remove"].includes(step.type));
  const isOwnAttack = rules.isAttack && roll !== undefined && !rules.isArea && !rules.contest?.roll && !onlyHelps;
  const isAttack = base !== undefined || isOwnAttack;
  const hasBareDamage = roll !== undefined && rules.effects.some(({ isBare, needsDamage }) => isBare && !needsDamage);
  const own = isAttack || hasBareDamage ? ownDamage(rules, base) : [];
  for (const [effect, save] of rules.damageSaves) {
    if (!effect.isBare) continue;
    rules.damageSaves.delete(effect);
    for (const step of own) rules.damageSaves.set({ ...effect, step, isBare: false }, save);
  }

  if (isAttack && own.length === 0) replaceDamage(effects);
  applyContest(action, rules, effects, isAttack, findings);
  assumeAreaSave(action, rules, [...own, ...effects.map(({ step }) => step)], findings);
  applyDamageSaves(action, rules, findings);
  applyLostSuccesses(rules, findings);
  finishRoll(action, rules, isAttack, findings);
  applyDuration(action, rules, cardHints, findings);
  markLoose(rules, action, own.length > 0, findings);

  const steps = [...own, ...(base?.riders ?? []), ...effects.map(({ step }) => step)];
  for (const { step, needsDamage, comparison } of effects) {
    if (comparison) addPremise(step, comparison);
    const followsDamage = steps.slice(0, steps.indexOf(step)).some(({ type }) => type === "damage");
    if (needsDamage && followsDamage && !reads(amountOf(step), "@damage")) addPremise(step, "@damage > 0");
  }
  const hasDamage = steps.some(({ type }) => type === "damage");
  if (!hasDamage && JSON.stringify(steps).includes("@damage")) findings.markMissing("weaponNeeded", rules.prose);
  return { ...action, does: steps };
}

/** "Either … or" makes an action for each choice. */
export function alternativesOf(action: DraftAction, { effects }: Rules): DraftAction[] {
  const alternatives = effects.filter(({ isAlternative }) => isAlternative).map(({ step }) => step);
  const firstChoice = action.does.filter((step) => !alternatives.includes(step));
  const replaced = action.does[action.does.findIndex((step) => alternatives.includes(step)) - 1];
  if (!replaced) return [action];
  const others = alternatives.map((other) => firstChoice.map((step) => (step === replaced ? other : step)));
  return [firstChoice, ...others].map((does) => ({ ...action, does }));
}
