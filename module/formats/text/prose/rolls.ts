/** Who rolls what: the user's own roll, and the roll that a target makes against it or against a DC. */
import type { ActionRoll, Formula, OpposingRoll } from "../../../engine";
import type { Findings } from "../findings";
import { Lexicon } from "../lexicon";
import { type Match, type Passage, pattern } from "../passage";
import { ATTRIBUTES, CHECK, SAVES, SKILLS, TRAITS } from "../words";
import { amountAt } from "./amounts";

const MODES = new Lexicon({
  weaponry: "白刃 近战",
  brawl: "肉搏 格斗",
  firearms: "枪械",
  archery: "弓箭",
  thrown: "投掷",
});

/** An Attribute, alone or with another trait: `力量+肉搏`, `[智力+手艺-锻造]`. */
const TRAIT_SUM = pattern`\[?${ATTRIBUTES}(?:\+${TRAITS}(?:-[一-鿿]{2})?(?:\([^()]{1,8}\))?)?\]?`;
/** What a target can roll. */
export const TARGET_ROLL = pattern`${SAVES}|${TRAIT_SUM}`;
const CASTING = pattern`施法(?:${CHECK}|骰)`;
/** `施法检定`, `白刃攻击`, `意志豁免` */
const ANY_ROLL = pattern`${CASTING}|(?:${MODES}攻击|${TARGET_ROLL})(?:豁免)?${CHECK}?`;

const TRAIT = pattern`${TRAITS}`;
const SAVE = pattern`^${SAVES}`;

export function targetRollOf(words: Passage): OpposingRoll {
  const name = SAVES.idOf(words.find(SAVE)?.passage.text);
  if (name) return { name };
  const traits = words.without(/\([^()]*\)/).findAll(TRAIT);
  const ids = traits.flatMap(({ passage }) => TRAITS.idOf(passage.text) ?? []);
  // The book writes the Reflex save out as its two traits.
  return ids.join() === "dex,athletics" ? { name: "reflex" } : { traits: ids };
}

const MODE = pattern`(?<mode>${MODES})(?:近战|远程)?攻击`;

function userRollOf(words: Passage): ActionRoll {
  if (words.has(CASTING)) return { mode: "spell" };
  const mode = MODES.idOf(words.find(MODE)?.groups.mode);
  if (mode) return { mode };
  const { name, traits } = targetRollOf(words);
  return name === undefined ? { traits } : { name };
}

/** A roll of the target's that decides what follows it. */
export interface Contest {
  resist: OpposingRoll;
  /** The user's side of an opposed roll, where the same phrase gives it. */
  roll?: ActionRoll;
  dc?: Formula;
  passage: Passage;
  /** Where its phrase ends in the prose. */
  end: number;
}

/** One roll against another: `风度+胁迫对抗目标的意志豁免`. */
const OPPOSED = pattern`
  (?<left>${ANY_ROLL})(?:\([^()]{1,20}\))?(?:来|进行|以)?对抗(?!DC)(?:(?<owner>[^,。]{0,8}?)(?<right>${ANY_ROLL}))?`;
/** `双方进行力量+肉搏` */
const BOTH_ROLL = pattern`双方[以进行]{1,2}(?<left>${ANY_ROLL})`;

function opposedOf(prose: Passage, match: Match): Contest | undefined {
  const left = match.part("left");
  const right = match.part("right");
  if (!left) return undefined;
  const found = { passage: match.passage, end: match.end };
  const before = prose.text.slice(Math.max(0, match.start - 12), match.start);
  const isTargets = (words: Passage): boolean => !words.has(CASTING) && !words.has(MODE);

  if (!right) {
    const isMutual = match.passage.has(/^双方/) || /双方|与[^,。]*进行/.test(before);
    return isTargets(left)
      ? { ...found, resist: targetRollOf(left), ...(isMutual && { roll: userRollOf(left) }) }
      : undefined;
  }
  const rightIsTargets = /目标|对方|敌|对手/.test(match.groups.owner ?? "") || !isTargets(left);
  const leftIsTargets = !rightIsTargets && (left.has(SAVE) || !isTargets(right) || /目标|对方|敌/.test(before));
  const users = leftIsTargets ? right : left;
  const targets = leftIsTargets ? left : right;
  return isTargets(targets) ? { ...found, resist: targetRollOf(targets), roll: userRollOf(users) } : undefined;
}

const DC = /(?:DC|难度)[为是=:]?/;
/** `DC3的强韧豁免` */
const ROLL_AFTER_DC = pattern`的?(?<roll>${TARGET_ROLL})(?:豁免)?${CHECK}?`;
/** The words before a DC: `强韧豁免,`. */
const ROLL_BEFORE_DC = pattern`(?<roll>${TARGET_ROLL})(?:豁免)?${CHECK}?[,(]?(?:以?对抗)?$`;
const LOOK_BACK = 24;

function dcOf(prose: Passage, word: Match): Contest | undefined {
  const amount = amountAt(prose, word.end);
  if (!amount) return undefined;
  const from = Math.max(0, word.start - LOOK_BACK);
  const after = prose.matchAt(ROLL_AFTER_DC, amount.end);
  const before = prose.slice(from, word.start).find(ROLL_BEFORE_DC);
  const roll = (after ?? before)?.part("roll");
  if (!roll) return undefined;
  const start = after || !before ? word.start : from + before.start;
  const end = after?.end ?? amount.end;
  return { resist: targetRollOf(roll), dc: amount.formula, passage: prose.slice(start, end), end };
}

/** A save that comes before what it decides: `进行意志豁免，若失败…`. */
const SAVE_THEN_FAILURE = pattern`(?<roll>${TARGET_ROLL})(?:豁免${CHECK}?|${CHECK})(?=[,。][^,。]{0,8}(?:失败|否则|未通过))`;

/** The first contest of the prose. An action has room for one. */
export function findContest(prose: Passage): Contest | undefined {
  const opposed = [...prose.findAll(OPPOSED), ...prose.findAll(BOTH_ROLL)].map((match) => opposedOf(prose, match));
  const againstDc = prose.findAll(DC).map((word) => dcOf(prose, word));
  const [first] = [...againstDc, ...opposed].filter((each) => each !== undefined).sort((a, b) => a.end - b.end);
  if (first) return first;
  const save = prose.find(SAVE_THEN_FAILURE);
  const roll = save?.part("roll");
  return save && roll && { resist: targetRollOf(roll), passage: save.passage, end: save.end };
}

/** `施法检定`, `进行一次白刃攻击`, `以智力+神秘学检定` */
const USER_ROLL = pattern`
  ${CASTING}|
  (?:进行|发动|做)[一1]?[次个]?(?:近战|远程)?${MODES}(?:近战|远程)?(?:接触)?攻击${CHECK}?|
  (?:进行|投掷|做|以|${CHECK}为)[一1]?[次个]?${ATTRIBUTES}\+${TRAITS}(?:-[一-鿿]{2})?(?:\([^()]{1,8}\))?的?${CHECK}?`;
/** The text calls the action an attack, of whatever mode: `发动一次远程攻击`. */
const ATTACK = pattern`
  (?:进行|发动|做|是)[一1]?[次个]?(?:近战|远程)?(?:[一-鿿]{2})?(?:近战|远程)?(?:接触)?攻击(?![时后的])${CHECK}?`;
const SKILL_WORD = pattern`${SKILLS}`;

export interface UserRoll {
  roll?: ActionRoll;
  /** Whether the text calls it an attack. */
  isAttack: boolean;
}

export function readUserRoll(prose: Passage, findings: Findings): UserRoll {
  const match = prose.findAll(USER_ROLL).find(({ passage, start, end }) => {
    const isTargets = /(?:目标|对方|敌人)[^,。]{0,4}$/.test(prose.text.slice(Math.max(0, start - 8), start));
    const isAimedAtTarget = /对[^,。方]{0,12}$/.test(prose.text.slice(Math.max(0, start - 14), start));
    // "When you attack with this" and "on casting rolls" speak of other rolls than the action's own.
    const isOfOtherRolls = /^(?:时|上|后|中?获得|额外)/.test(prose.text.slice(end, end + 3));
    return findings.isUnread(passage) && !isOfOtherRolls && (!isTargets || isAimedAtTarget);
  });
  const attack = findings.take("roll", prose, ATTACK);
  if (!match) return { isAttack: attack !== undefined };

  findings.read("roll", match.passage);
  const roll = userRollOf(match.passage.without(/接触/));
  const mode = MODES.idOf(match.passage.find(SKILL_WORD)?.passage.text);
  return { roll: attack && roll.traits && mode ? { mode, ...roll } : roll, isAttack: attack !== undefined };
}
