/** The stats that a creature has only while an effect, its armor or a granted bonus aims at them. */
import type { StatSheet } from "../../engine";
import { ENERGY_TYPES, IMMUNITY_TYPES, immunityStat, reductionStat, resistanceStat, WEAKNESSES } from "./damage-types";
import { OTHER_SPEEDS } from "./figures";

/** They count toward Defense, beside the parts that every creature has. */
export const EXTRA_DEFENSE_PARTS = [
  "naturalDefense",
  "equipmentDefense",
  "speedDefense",
  "deflectionDefense",
  "forceDefense",
  "coverDefense",
];

const PROTECTIONS = [
  ...IMMUNITY_TYPES.map(immunityStat),
  "ignoreDamage",
  "absorption",
  "allAbsorption",
  "bulletproof",
  "reduction",
  ...WEAKNESSES.map(reductionStat),
  "energyResistance",
  ...ENERGY_TYPES.map(resistanceStat),
  "negation",
  "immunityRank",
];

export const flagStats = [...IMMUNITY_TYPES.map(immunityStat), "bulletproof"];

export const HEALING_STATS = ["fastHealing", "regeneration"];
const OFFENSE = ["highSpeed", "armorPiercing", "magicPiercing", "damageCap"];

/** The stat that gives extra successes to each kind of roll. */
export const SUCCESS_STATS = new Map(
  ["attack", "skill", "save", "fortitude", "reflex", "will"].map((roll) => [roll, `${roll}Successes`]),
);

export const optionalStats = {
  combat: OTHER_SPEEDS,
  defense: [...EXTRA_DEFENSE_PARTS, "rangedArmor", "defenseSuccesses"],
  protection: PROTECTIONS,
  endurance: HEALING_STATS,
  offense: OFFENSE,
  successes: [...SUCCESS_STATS.values()],
};

export const armorProtections = {
  protection: ["hardness", ...PROTECTIONS],
  defense: EXTRA_DEFENSE_PARTS,
  endurance: HEALING_STATS,
};

/** What a creature can have by nature. */
export const innateStats = {
  defense: ["dodgeDefense", "insightDefense", "armor", "shield", ...EXTRA_DEFENSE_PARTS, "defenseSuccesses"],
  protection: armorProtections.protection,
  endurance: HEALING_STATS,
  offense: OFFENSE,
};

const BEST_ONLY = new Set([...PROTECTIONS, "rangedArmor"]);
const ADDED_UP = new Set([...HEALING_STATS, ...OFFENSE, ...SUCCESS_STATS.values()]);

/** Of several sources of one protection, the best counts. */
export function setOptionalStats(sheet: StatSheet): void {
  for (const id of sheet.aimedAt()) {
    if (BEST_ONLY.has(id) || ADDED_UP.has(id)) sheet.set(id, 0, { bestOnly: BEST_ONLY.has(id) });
  }
}
