/** The numbers at the head of a stat block: Attributes, Skills, printed figures and speeds. */
import { LIMITS } from "../../engine";
import type { Findings } from "./findings";
import { Lexicon } from "./lexicon";
import { typedList, nameOf } from "./names";
import { type Match, type Passage, pattern } from "./passage";
import type { CreatureValues } from "./values";
import { ATTRIBUTES, FIGURES, SKILLS, SUB_SKILLED, TRAITS } from "./words";

/** `D级怪物` */
export const MONSTER_RANK = /(?:(?<rank>S{1,3}|[DCBA])级|无支线级?)怪物/;

/** A robot has a second name for each Attribute, in brackets. */
const ALIAS = /(?:\([^()]{1,6}\))?/;
/** Two Attributes or more in a row: `力量3,敏捷2,智力-`. */
export const ATTRIBUTE_ROW = pattern`\|?(?:${ATTRIBUTES}${ALIAS}:?(?:[\d∞]+|-)[,、;|\n]{0,3}){2,}`;

/** An Attribute or Size, with a dash if the creature has none: `力量:3`, `智力-`. */
const TRAIT = pattern`(?<id>${ATTRIBUTES}|体[积型形])${ALIAS}:?\n?(?:(?<value>\d+)|-(?!\d))`;
/** A Skill with its Specialties, or a sub-skill: `肉搏3(爪,咬)`, `手艺-锻造2`. */
const SKILL = pattern`
  (?:(?<parent>${SUB_SKILLED})[-(](?<sub>[一-鿿]{1,8})\)?|(?<id>${SKILLS})):?(?<value>\d+)
  (?:\((?<specialties>[^()]{0,200})\))?`;
/** `生命:12`, `先攻:1d10+4`. Speeds in kilometres are left out. */
const FIGURE = pattern`(?<id>${FIGURES}):?\n?(?:1?D10)?\+?(?<value>-?\d+)(?![\d.]|D\d|公里|千米|KM)[点米M]?`;

const SPEEDS = new Lexicon({ flySpeed: "飞行", swimSpeed: "游泳", climbSpeed: "攀爬", burrowSpeed: "掘穴 挖掘" });
const SPEED_MODE = pattern`${SPEEDS}`;
/** Between two speeds: punctuation, or the unit of the first, as in `10米飞行20米`. */
const SPEED_END = /[,、;。]|(?<=\d米)(?=[^,、;。米]{0,12}\d米)/;
/** `12米` */
const METRES = /(?<![\d.])(?<value>\d+)(?:[米M]|$|(?=\(|单移动))/;

/** Where a number is given twice, the first counts. */
function setNumber(numbers: Record<string, number>, id: string, match: Match, findings: Findings): void {
  const value = findings.number(id, match.passage, match.groups.value);
  if (value === undefined) return;
  if (id in numbers && numbers[id] !== value) findings.mark("repeated", match.passage);
  numbers[id] ??= value;
}

function readSkill(match: Match, creature: CreatureValues, findings: Findings): void {
  const { id: word, parent, value: digits } = match.groups;
  const id = SKILLS.idOf(word ?? parent) ?? "";
  const sub = match.part("sub");
  const subSkill = sub && nameOf(sub);
  const isRepeated = creature.skills.some((skill) => skill.id === id && skill.subSkill === subSkill);
  if (isRepeated || creature.skills.length >= LIMITS.list) return findings.mark("repeated", match.passage);
  const value = findings.number(id, match.passage, digits);
  const specialties = match.part("specialties");
  if (value === undefined) return;
  creature.skills.push({
    id,
    ...(subSkill && { subSkill }),
    value,
    specialties: specialties ? typedList(specialties) : [],
  });
}

export function readNumbers(passage: Passage, creature: CreatureValues, findings: Findings): void {
  for (const match of findings.findUnread(passage, SKILL)) readSkill(match, creature, findings);
  for (const match of findings.findUnread(passage, TRAIT)) {
    const id = TRAITS.idOf(match.groups.id) ?? "";
    if (match.groups.value !== undefined) setNumber(creature.traits, id, match, findings);
    else if (id !== "size" && !creature.absent.includes(id)) {
      findings.read(id, match.passage);
      creature.absent.push(id);
    }
  }
  for (const match of findings.findUnread(passage, FIGURE)) {
    const isPartOfWord =
      !passage.hasBreakAt(match.start) && !findings.isReadAs(passage.slice(match.start - 1), ["speed"]);
    if (!isPartOfWord) setNumber(creature.printed, FIGURES.idOf(match.groups.id) ?? "", match, findings);
  }
}

/** Each way of moving is a clause. A creature that only flies has its flying speed as its speed too. */
export function readSpeeds(value: Passage, printed: Record<string, number>, findings: Findings): void {
  const speeds: Record<string, number> = {};
  for (const clause of value.split(SPEED_END)) {
    const metres = clause.find(METRES);
    const id = SPEEDS.idOf(clause.find(SPEED_MODE)?.passage.text) ?? "speed";
    if (!metres || clause.has(/小时/)) continue;
    setNumber(speeds, id, metres, findings);
    findings.keepAll(clause, SPEED_MODE);
  }
  const [first] = Object.values(speeds);
  if (first !== undefined) Object.assign(printed, { speed: first, ...speeds, ...printed });
}
