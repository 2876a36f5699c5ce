/** What damage is made of. Its severity is its `kind`, and is kept apart from these. */
import { OUTRANKING } from "./ranks";

export const PHYSICAL_TYPES = ["physical", "slashing", "piercing", "blunt"];
export const ENERGY_TYPES = ["pure", "fire", "cold", "lightning", "acid", "sonic", "light", "holy", "unholy"];
export const DAMAGE_TYPES = [...PHYSICAL_TYPES, ...ENERGY_TYPES, "mental", "force", "poison", "falling"];

export const DAMAGE_QUALITIES = ["bullet", "magic", "silver", OUTRANKING];

/** The types and qualities that can be the weakness of a damage reduction. */
export const WEAKNESSES = ["slashing", "piercing", "blunt", "holy", "unholy", "magic", "silver"];

/** The types that a creature can be immune to. The kinds of physical damage have no immunity of their own. */
export const IMMUNITY_TYPES = ["physical", ...DAMAGE_TYPES.filter((type) => !PHYSICAL_TYPES.includes(type))];

export function immunityStat(type: string): string {
  return `${type}Immunity`;
}

export function resistanceStat(type: string): string {
  return `${type}Resistance`;
}

/** The damage reduction that this weakness gets past. */
export function reductionStat(weakness: string): string {
  return `reductionExcept${weakness.charAt(0).toUpperCase()}${weakness.slice(1)}`;
}
