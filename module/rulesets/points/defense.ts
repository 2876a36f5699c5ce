/** Defense, part by part, against one attacker and one kind of attack. */
import { applyLines, innateLine, type Line, ruleLine, type StatSheet, sum } from "../../engine";
import { EXTRA_DEFENSE_PARTS } from "./optional-stats";
import { legendary } from "./traits";

/** Counts the attacks received this round. */
export const ATTACKS = "attacks";
/** Counts the defensive extra successes that were declared since the creature's last turn. */
export const DECLARED = "declaredSuccesses";
/** The counter that is 1 during a full defense. */
export const FULL_DEFENSE = "fullDefense";
export const PARRY_SKILLS = ["brawl", "weaponry"];
/** What a called shot costs in dice, and adds to the Dodge of a target that can dodge. */
export const CALLED_SHOT = 4;

/** The counter that is 1 while the creature parries with a Skill. */
export function parrying(skill: string): string {
  return `parrying:${skill}`;
}

export const DEFENSE_PARTS = ["baseDefense", "dodgeDefense", "parryDefense", "insightDefense", "armor", "shield"];

/** The types of bonus that stand for something worn or grown, when an effect aims at Defense as a whole. */
export const COVERING_TYPES = ["shield", "armor", "natural"];

type Creature = StatSheet["view"];

interface Part {
  id: string;
  base: number;
  left: number;
  lines: Line[];
}

/** Takes a penalty from each part in turn, none below 0. */
function drain(parts: readonly Part[], line: Line): void {
  let owed = -line.value;
  for (const part of parts) {
    const taken = Math.min(owed, part.left);
    if (taken <= 0) continue;
    part.left -= taken;
    part.lines.push({ ...line, value: -taken });
    owed -= taken;
  }
}

function partOf(sheet: StatSheet, id: string, base: number, lines: Line[] = []): Part {
  return { id, base, left: applyLines(base, [...sheet.lines(id), ...lines]), lines };
}

/** Sets Base, Dodge and Parry, which penalties wear down, and returns their sum. */
function setActiveParts(sheet: StatSheet): number {
  const { view, occasion } = sheet;
  const base = partOf(sheet, "baseDefense", Math.min(view.trait("dex"), view.trait("per")));
  const dodgeLines: Line[] = [];
  if (view.counter(FULL_DEFENSE) > 0) dodgeLines.push(ruleLine("fullDefense", Math.max(0, base.left)));
  if (occasion.facts.has("called-shot")) dodgeLines.push(ruleLine("calledShot", CALLED_SHOT));
  const dodge = partOf(sheet, "dodgeDefense", legendary(view.trait("dex")), dodgeLines);
  const skill = PARRY_SKILLS.find((id) => view.counter(parrying(id)) > 0);
  const parry = partOf(sheet, "parryDefense", skill ? view.trait(skill) : 0);

  for (const line of sheet.lines("defenseDrain")) drain([base, dodge, parry], line);
  const attacks = view.counter(ATTACKS);
  if (attacks > 0) {
    drain([parry, dodge, base], ruleLine("multipleAttacks", -applyLines(attacks, sheet.lines("multipleAttacks"))));
  }
  return sum([base, dodge, parry].map((part) => sheet.set(part.id, part.base, { lines: part.lines })));
}

/** The rule by which this attack goes past armor, shield and natural Defense, if there is one. */
function bypassOf({ occasion: { facts } }: StatSheet): string | undefined {
  if (facts.has("mental-attack")) return "mentalAttack";
  return facts.has("touch") ? "touch" : undefined;
}

/** Armor that has a figure of its own against ranged attacks uses that one. */
function armorLines({ occasion, values }: StatSheet): Line[] {
  const { rangedArmor } = values;
  if (rangedArmor === undefined || !occasion.facts.has("ranged")) return [];
  return [ruleLine("rangedArmor", rangedArmor, { op: "set" })];
}

/** The sum of the bonuses that effects aim at Defense as a whole, among those whose type passes the test. */
export function bonusesToDefense(sheet: StatSheet, isOfType: (type: string) => boolean): number {
  const bonuses = sheet.lines("defense").filter(({ op, value }) => op === "add" && value > 0);
  return sum(bonuses.filter(({ type = "" }) => isOfType(type)).map(({ value }) => value));
}

function linesOnTheWhole(sheet: StatSheet, bypass: string | undefined): Line[] {
  if (bypass === undefined) return [];
  const covering = bonusesToDefense(sheet, (type) => COVERING_TYPES.includes(type));
  const will = bypass === "mentalAttack" ? (sheet.values.willpowerMax ?? 0) : 0;
  return [ruleLine(bypass, -covering), ruleLine("willDefense", will)].filter(({ value }) => value !== 0);
}

/** The defensive extra successes that Legendary Attributes give. They are lost while Base is 0. */
export function legendaryGuard(view: Creature): number {
  return legendary(view.trait("dex")) + legendary(view.trait("per"));
}

function setDefenseSuccesses(sheet: StatSheet): void {
  const { view, values } = sheet;
  const own = legendaryGuard(view);
  if (own === 0 && sheet.lines("defenseSuccesses").length === 0) return;
  const spent = view.counter(DECLARED);
  const lines = spent > 0 ? [ruleLine("declaredSuccesses", -spent)] : [];
  sheet.set("defenseSuccesses", values.baseDefense ? own : 0, { lines });
}

/** No part of Defense goes below 0, so the negative Dodge of a huge creature comes off the whole. */
function negativeDodge({ view }: StatSheet): Line[] {
  const dodge = legendary(view.trait("dex")) + (view.state.innate?.dodgeDefense ?? 0);
  return dodge < 0 ? [innateLine(dodge)] : [];
}

export function setDefense(sheet: StatSheet): void {
  const bypass = bypassOf(sheet);
  const bypassed = bypass === undefined ? [] : [ruleLine(bypass, 0, { op: "set" })];
  let total = setActiveParts(sheet);
  total += sheet.set("insightDefense", legendary(sheet.view.trait("per")));
  total += sheet.set("armor", 0, { lines: [...armorLines(sheet), ...bypassed] });
  total += sheet.set("shield", 0, { lines: bypassed });

  const extraParts = EXTRA_DEFENSE_PARTS.filter((id) => sheet.lines(id).length > 0);
  for (const id of extraParts)
    total += sheet.set(id, 0, { bestOnly: true, lines: id === "naturalDefense" ? bypassed : [] });
  const lines = [...negativeDodge(sheet), ...linesOnTheWhole(sheet, bypass)];
  sheet.set("defense", total, { parts: [...DEFENSE_PARTS, ...extraParts], lines });
  setDefenseSuccesses(sheet);
}
