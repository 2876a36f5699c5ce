/** The phrases that follow an effect and set its terms: its save, whether it stacks, how long it lasts, how it fades. */
import { type ActionDuration, isStep, type OpposingRoll, type StepOf } from "../../../engine";
import type { Findings } from "../findings";
import { type Match, type Passage, pattern } from "../passage";
import { CHECK, POINTS } from "../words";
import { NUMBER, numberOf } from "./amounts";
import { durationAt } from "./durations";
import type { Effect } from "./effects";
import { NO_SAVE, NO_STACKING, STACKING } from "./nouns";
import { TARGET_ROLL, targetRollOf } from "./rolls";

/** `以强韧豁免`, `分别以强韧和意志豁免`, `豁免方式为意志` */
const SAVE = pattern`
  (?<each>分别|各自)?(?:以|用|进行)?[一1]?次?
  (?<first>${TARGET_ROLL})(?:豁免|${CHECK})?(?:[和与、](?<second>${TARGET_ROLL})${CHECK}?)?(?<eachAfter>分别)?
  (?:进行|来)?(?:豁免|回避|抵消|减少)(?!失去|${CHECK}?[上中时]|获得|减值)|豁免(?:方式|类型)?[为是:](?<named>${TARGET_ROLL})`;
/** Damage that the usual save does not lessen. */
export const NO_DODGE = pattern`(?:无法|不能|不可以?)(?:被|以|用|通过)?${TARGET_ROLL}所?(?:回避|豁免)`;
const STACKS = pattern`(?<no>${NO_STACKING})|${STACKING}`;
/** `每轮下降2点` */
const FADES = pattern`每(?:轮|回合)[^,。\d]{0,4}(?:下降|降低|减少|消退)(?<amount>${NUMBER})点`;
/** What leads a duration: `持续时间为`. */
const LASTS = /持续(?:时间)?(?:[为:]|可达)?/;
/** The condition that a phrase starts with: `冻结点数`. */
const SUBJECT = pattern`${POINTS}(?:状态|点数|效果){0,2}`;
/** A condition that is named just before a phrase. */
const NAMED = pattern`(?<condition>${POINTS})(?:[^,。]{0,8}|点数,)$`;
/** `每个成功数抵消1点伤害` */
const ONE_FOR_ONE = pattern`
  每有?[一1]?[个点]?成功数?(?:可以?|将|便)?(?:抵消|减少|豁免|消除|解除)[一1]点(?:伤害|${POINTS}(?:或者?[一1]点${POINTS})?)?`;
/** `目标进行强韧检定,每个成功数抵消1点` */
const COUNTED_SAVE = pattern`(?<=(?:目标|对方|者)[^,。]{0,10})(?<first>${TARGET_ROLL})${CHECK}[^。]{0,12}?${ONE_FOR_ONE}`;

function addsOf(effects: readonly Effect[]): StepOf<"add">[] {
  return effects.flatMap(({ step }) => (isStep(step, "add") ? [step] : []));
}

/** The effects that a phrase speaks of: the one that it leads or names, or else those of the last sentence that had any. */
function subjectsOf(prose: Passage, phrase: Match, effects: readonly Effect[]): Effect[] {
  const next = effects.find(({ start }) => start === phrase.end);
  if (next) return [next];
  const earlier = effects.filter(({ end }) => end <= phrase.start);
  const last = earlier.at(-1);
  if (!last) return [];
  const named = POINTS.idOf(
    prose.slice(Math.max(last.end, phrase.start - 16), phrase.start).find(NAMED)?.groups.condition,
  );
  if (named) return earlier.filter(({ step }) => isStep(step, "add") && step.condition === named);
  const sentenceStart = Math.max(prose.text.lastIndexOf("。", last.start), prose.text.lastIndexOf(";", last.start));
  return earlier.filter(({ start }) => start > sentenceStart);
}

export function setDuration(effects: readonly Effect[], duration: ActionDuration): boolean {
  const lasting = effects.flatMap(({ step }) => {
    const isTemporary = step.type === "track" && step.by === undefined;
    const canLast = step.type === "add" || step.type === "bonus" || step.type === "regenerate" || isTemporary;
    return canLast && step.duration === undefined ? [step] : [];
  });
  for (const step of lasting) step.duration = duration;
  return lasting.length > 0;
}

/** The rolls by which damage is saved against. An action has one such roll, so the caller chooses. */
export type DamageSaves = Map<Effect, OpposingRoll>;

/** Gives a save to the effects that have none yet, and says whether there were any. */
export function giveSaves(
  effects: readonly Effect[],
  rolls: OpposingRoll[],
  isEach: boolean,
  saves: DamageSaves,
): boolean {
  const [roll] = rolls;
  const open = effects.filter((effect) => {
    const { step } = effect;
    if (step.to === "user" && effects.some((other) => other.step.to !== "user")) return false;
    return step.type === "add"
      ? step.save === undefined && !step.sharesSave
      : step.type === "damage" && !saves.has(effect);
  });
  const damages = open.filter(({ step }) => step.type === "damage");
  const adds = open.filter(({ step }) => step.type === "add");
  const isForDamage = adds.length === 0 || (roll?.name === "reflex" && damages.some(({ isBare }) => !isBare));
  const oneKind = isForDamage ? damages : adds;
  const covered = isEach && adds.length !== Math.max(2, rolls.length) ? open : oneKind;

  covered.forEach((effect, index) => {
    const own = rolls[index] ?? rolls.at(-1);
    if (!own) return;
    if (effect.step.type !== "add") saves.set(effect, own);
    else if (index > 0 && !isEach) effect.step.sharesSave = true;
    else effect.step.save = own;
  });
  return covered.length > 0;
}

/** Saves that are spelt out, success by success. They are found first, since they would else read as cures. */
export function findCountedSaves(prose: Passage, findings: Findings): Match[] {
  const phrases = prose.findAll(COUNTED_SAVE);
  for (const { passage } of phrases) findings.read("save", passage);
  return phrases;
}

function readSaves(prose: Passage, effects: readonly Effect[], counted: Match[], findings: Findings): DamageSaves {
  const saves: DamageSaves = new Map();
  for (const { passage } of prose.findAll(NO_DODGE)) {
    if (addsOf(effects).length > 0) findings.mark("notRead", passage);
    findings.read("save", passage);
  }
  for (const phrase of findings.findUnread(prose, NO_SAVE)) {
    const subjects = subjectsOf(prose, phrase, effects);
    for (const step of addsOf(subjects)) step.save ??= false;
    if (subjects.length > 0) findings.read("save", phrase.passage);
  }
  for (const phrase of [...counted, ...findings.findUnread(prose, SAVE)]) {
    const rolls = [phrase.part("first") ?? phrase.part("named"), phrase.part("second")]
      .filter((words) => words !== undefined)
      .map(targetRollOf);
    const isEach = rolls.length > 1 || Boolean(phrase.groups.each ?? phrase.groups.eachAfter);
    if (giveSaves(subjectsOf(prose, phrase, effects), rolls, isEach, saves)) findings.read("save", phrase.passage);
    else findings.mark("notRead", phrase.passage);
  }
  findings.keepAll(prose, ONE_FOR_ONE);
  return saves;
}

/** Sets the terms on the effects' steps. A phrase that fits no effect is left unread. */
export function readTerms(
  prose: Passage,
  effects: readonly Effect[],
  countedSaves: Match[],
  findings: Findings,
): DamageSaves {
  for (const phrase of findings.findUnread(prose, STACKS)) {
    const adds = addsOf(subjectsOf(prose, phrase, effects)).filter(({ stacking }) => stacking === undefined);
    for (const step of adds) step.stacking = phrase.groups.no === undefined;
    if (adds.length > 0) findings.read("stacking", phrase.passage);
  }
  for (const phrase of prose.findAll(FADES)) {
    const adds = addsOf(subjectsOf(prose, phrase, effects));
    for (const step of adds) step.fades = numberOf(phrase.groups.amount ?? "1");
    if (adds.length > 0) findings.read("fades", phrase.passage);
  }
  for (const phrase of prose.findAll(LASTS)) {
    const found = durationAt(prose, phrase.end);
    const isUsed = found && setDuration(subjectsOf(prose, phrase, effects), found.duration);
    if (isUsed) findings.read("duration", prose.slice(phrase.start, found.end));
  }
  const saves = readSaves(prose, effects, countedSaves, findings);
  for (const { passage, end } of prose.findAll(SUBJECT)) {
    if (findings.isReadAs(prose.slice(end), ["stacking", "fades", "duration", "save"])) findings.keep(passage);
  }
  return saves;
}
