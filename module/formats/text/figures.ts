/** Labelled numbers, which come in either order: `破甲3` and `3破甲`. */
import type { Findings } from "./findings";
import { Lexicon } from "./lexicon";
import { type Match, type Passage, pattern } from "./passage";
import type { StatValue } from "./values";
import { ENERGIES } from "./words";

function figurePattern(labels: Lexicon): RegExp {
  return pattern`
    (?<![抵抗])(?<label>${labels})\)?[:为]?(?<sign>[+-]|减少|降低|增加)?(?<value>\d+)(?:\.0)?(?:/(?<second>\d+))?[点米M]?|
    (?<![抵抗\d]|无视|忽略)(?:获得)?(?<lead>\d+)(?:/(?<leadSecond>\d+))?点?(?<leadLabel>${labels})`;
}

interface Figure {
  id: string;
  value: number;
  /** The number after a slash. */
  second?: number;
}

function readFigure(match: Match, labels: Lexicon, findings: Findings): Figure[] {
  const { label, leadLabel, sign = "+", value, lead, second = match.groups.leadSecond } = match.groups;
  const id = labels.idOf(label ?? leadLabel) ?? "";
  const size = findings.number(id, match.passage, value ?? lead);
  if (size === undefined) return [];
  const isGain = sign === "+" || sign === "增加";
  const secondValue = second === undefined ? undefined : findings.number(id, match.passage, second);
  return [{ id, value: isGain ? size : 0 - size, second: secondValue }];
}

const WEAPON_FIGURES = new Lexicon({
  armor: "破甲",
  magic: "破魔",
  speed: "高速",
  range: "基本射程 基础射程 基础射程单位 射程上限 射程单位 射程",
  magazine: "装弹量 装弹",
  size: "体积",
});
const WEAPON_FIGURE = figurePattern(WEAPON_FIGURES);

export type WeaponFigures = Partial<Record<keyof typeof WEAPON_FIGURES.entries, number>>;

/** Where a figure is given twice, the first counts and the second is left unread. */
export function readWeaponFigures(passage: Passage, findings: Findings): WeaponFigures {
  const figures: Record<string, number> = {};
  for (const match of passage.findAll(WEAPON_FIGURE)) {
    const id = WEAPON_FIGURES.idOf(match.groups.label ?? match.groups.leadLabel) ?? "";
    const [figure] = id in figures ? [] : readFigure(match, WEAPON_FIGURES, findings);
    if (!figure) continue;
    // `8+1` is a magazine and a round in the chamber.
    const chambered = id === "magazine" ? passage.matchAt(/\+(?<rounds>\d)(?!\d)/, match.end) : undefined;
    if (chambered) findings.read(id, chambered.passage);
    figures[id] = figure.value + Number(chambered?.groups.rounds ?? 0);
  }
  return figures;
}

const RESISTANCES = Object.entries(ENERGIES.entries).map(([type, words]) => {
  const labels = words.split(" ").flatMap((word) => [`${word}抗力`, `${word}能量抗力`]);
  return [`${type}Resistance`, labels.join(" ")] as const;
});

export const PROTECTIONS = new Lexicon({
  naturalDefense: "天生防御 天然防御",
  armor: "盔甲防御 护甲防御",
  shield: "盾牌防御",
  dodgeDefense: "闪避防御",
  insightDefense: "洞察防御",
  forceDefense: "力场防御",
  deflectionDefense: "偏斜防御",
  defenseSuccesses: "防御附加成功",
  hardness: "硬度",
  regeneration: "再生",
  fastHealing: "快速医疗 快速治疗",
  absorption: "物理伤害吸收 伤害吸收",
  allAbsorption: "全伤害吸收",
  ignoreDamage: "伤害忽略",
  energyResistance: "全能量抗力 全能量抗性",
  ...Object.fromEntries(RESISTANCES),
});
const PROTECTION = figurePattern(PROTECTIONS);

const WEAKNESSES = new Lexicon({
  reduction: "-",
  reductionExceptSlashing: "挥砍",
  reductionExceptPiercing: "穿刺",
  reductionExceptBlunt: "钝击",
  reductionExceptHoly: "神圣 光明",
  reductionExceptUnholy: "亵渎 黑暗",
  reductionExceptMagic: "魔法",
  reductionExceptSilver: "银 白银",
});
/** Damage reduction, and the weakness that gets past it: `DR5/魔法`, `3点伤害减免`. */
const REDUCTION = pattern`
  (?:(?:DR|伤害减免):?(?<value>\d+)|(?<!\d)(?<lead>\d+)点?(?:DR|伤害减免)(?!:?\d))(?:/(?<weakness>${WEAKNESSES}|[一-鿿]{1,2}))?`;

/** The stat of a damage reduction. One whose weakness the rules do not have is taken to have none. */
function reductionOf(match: Match, findings: Findings): string {
  const id = WEAKNESSES.idOf(match.groups.weakness ?? "-");
  if (id === undefined) findings.mark("unknownWeakness", match.passage);
  return id ?? "reduction";
}

export function hasProtection(passage: Passage): boolean {
  return passage.has(PROTECTION) || passage.has(REDUCTION);
}

/**
 * Adds the defenses that a passage gives to `stats`. Where one is given twice, the first counts. With `allowed`, any
 * other is marked.
 */
export function readProtections(
  passage: Passage,
  stats: Record<string, number>,
  findings: Findings,
  allowed?: readonly string[],
): void {
  function set(id: string, value: number, words: Passage): void {
    if (allowed && !allowed.includes(id)) return findings.mark("notRead", words);
    if (id in stats && stats[id] !== value) findings.mark("repeated", words);
    stats[id] ??= value;
  }

  for (const match of findings.findUnread(passage, PROTECTION)) {
    for (const { id, value, second = value } of readFigure(match, PROTECTIONS, findings)) {
      set(id, value, match.passage);
      if (id === "armor" && second !== value) set("rangedArmor", second, match.passage);
      else if (second !== value) findings.mark("notRead", match.passage);
    }
  }
  for (const match of findings.findUnread(passage, REDUCTION)) {
    const id = reductionOf(match, findings);
    const value = findings.number(id, match.passage, match.groups.value ?? match.groups.lead);
    if (value !== undefined) set(id, value, match.passage);
  }
  for (const { passage: keyword } of findings.findUnread(passage, /防弹/)) {
    findings.read("bulletproof", keyword);
    set("bulletproof", 1, keyword);
  }
}

export function statList(stats: Readonly<Record<string, number>>): StatValue[] {
  return Object.entries(stats).map(([id, value]) => ({ id, value }));
}
