/** High-speed, armor-piercing and magic-piercing: what each strips from a Defense. */
import { type AttackContext, type Piercing, type StatSheet, sum, type View } from "../../engine";
import { attackerOf } from "../shared/steps";
import { bonusesToDefense, COVERING_TYPES } from "./defense";
import { legendary } from "./traits";

const GUN_SPEED = 5;
/** In metres. A bullet has no high-speed this close. */
const POINT_BLANK = 5;

const FAST_TYPES = ["speed", "parry", "dodge", "base"];
const SOLID_TYPES = [...COVERING_TYPES, "equipment"];
/** Cover and terrain are the only bonuses that nothing strips. */
const UNSTRIPPED_TYPES = ["cover", "circumstance"];

function weaponSpeed({ strike, details }: AttackContext): number {
  if (details?.pierce.speed !== undefined) return details.pierce.speed;
  const isShot = strike.mode === "firearms" && details?.isAttack && !details.isSimple;
  return isShot && (details.distance ?? Infinity) > POINT_BLANK ? GUN_SPEED : 0;
}

/** The action's own piercing, with what effects on its user add. */
export function piercingOf(context: AttackContext): Required<Piercing> {
  const { highSpeed = 0, armorPiercing = 0, magicPiercing = 0 } = context.attacker.stats;
  const { armor = 0, magic = 0 } = context.details?.pierce ?? {};
  return {
    speed: Math.max(0, weaponSpeed(context) + highSpeed),
    armor: Math.max(0, armor + armorPiercing),
    magic: Math.max(0, magic + magicPiercing),
  };
}

/** The target's stats as they stand against this attack. */
export function sheetAgainst(context: AttackContext, target: View, tags: readonly string[]): StatSheet {
  const types = context.details?.damage?.types ?? [];
  const isMental = types.length > 0 && types.every((type) => type === "mental");
  const facts = new Set(["defense", ...tags, ...(isMental ? ["mental-attack"] : [])]);
  return target.sheetFor({ facts, against: attackerOf(context) });
}

/** The three kinds of Defense that piercing can strip. No point of Defense is in two of them. */
export interface Layers {
  fast: number;
  solid: number;
  magical: number;
}

function total({ values }: StatSheet, ...ids: string[]): number {
  return sum(ids.map((id) => values[id] ?? 0));
}

/** Armor, shield and natural Defense. */
export function coveringOf(sheet: StatSheet): number {
  const { facts } = sheet.occasion;
  if (facts.has("touch") || facts.has("mental-attack")) return 0;
  return (
    total(sheet, "shield", "armor", "naturalDefense") + bonusesToDefense(sheet, (type) => COVERING_TYPES.includes(type))
  );
}

export function layersOf(sheet: StatSheet): Layers {
  const insight = total(sheet, "insightDefense");
  const legendaryInsight = Math.min(insight, legendary(sheet.view.trait("per")));
  const fastParts = total(sheet, "speedDefense", "parryDefense", "dodgeDefense", "baseDefense") + legendaryInsight;
  const magicalParts = total(sheet, "deflectionDefense", "forceDefense") + insight - legendaryInsight;
  const isMagical = (type: string): boolean => ![...FAST_TYPES, ...SOLID_TYPES, ...UNSTRIPPED_TYPES].includes(type);
  return {
    fast: fastParts + bonusesToDefense(sheet, (type) => FAST_TYPES.includes(type)),
    solid:
      coveringOf(sheet) + total(sheet, "equipmentDefense") + bonusesToDefense(sheet, (type) => type === "equipment"),
    magical: magicalParts + bonusesToDefense(sheet, isMagical),
  };
}

/** How much Defense each kind of piercing takes away. Together they take no more than there is. */
export function strippedBy(piercing: Required<Piercing>, sheet: StatSheet): Required<Piercing> {
  const layers = layersOf(sheet);
  const defense = total(sheet, "defense");
  const speed = Math.min(piercing.speed, layers.fast, defense);
  const armor = Math.min(piercing.armor, layers.solid, defense - speed);
  const magic = Math.min(piercing.magic, layers.magical, defense - speed - armor);
  return { speed, armor, magic };
}
