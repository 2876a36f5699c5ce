/** The steps that damage passes on its way to the Health track. */
import { type Blow, type Draft, grantedImmunities, type Portion, setTemporary, sum, type View } from "../../engine";
import { ENERGY_TYPES, immunityStat, PHYSICAL_TYPES, reductionStat, resistanceStat, WEAKNESSES } from "./damage-types";
import { GRADES } from "./health";
import { OUTRANKING } from "./ranks";

export const TEMPORARY_HEALTH = "temporaryHealth";

/** The type of the damage that a condition deals, where it is not physical. */
const TYPE_BY_CAUSE = new Map([
  ["burn", "fire"],
  ["frozen", "cold"],
]);

const STOPPED_BY_HARDNESS = [...PHYSICAL_TYPES, "pure", "fire", "cold", "holy", "unholy"];
const HALVED_BY_OBJECTS = ENERGY_TYPES.filter((type) => type !== "acid" && type !== "sonic");

/** A blow whose types are known, and the creature that it strikes. */
interface Impact extends Blow {
  view: View;
}

/** How much of a blow one step would stop, if the blow were of this type alone. */
type Protection = (impact: Impact, type: string) => number;

function stat({ view }: Impact, id: string): number {
  return view.stats[id] ?? 0;
}

function isPhysical(type: string): boolean {
  return PHYSICAL_TYPES.includes(type);
}

function isImmuneToPoison({ view, qualities }: Impact): boolean {
  if (qualities.includes(OUTRANKING) && view.state.immunities.includes("poison")) return false;
  return [...view.innateImmunities(), ...grantedImmunities(view)].includes("poison");
}

const immunity: Protection = (impact, type) => {
  if (type === "poison" && isImmuneToPoison(impact)) return Infinity;
  const family = isPhysical(type) ? "physical" : type;
  return stat(impact, immunityStat(family)) > 0 && !impact.qualities.includes(OUTRANKING) ? Infinity : 0;
};

function allButPoison(id: string): Protection {
  return (impact, type) => (type === "poison" ? 0 : stat(impact, id));
}

const hardness: Protection = (impact, type) =>
  STOPPED_BY_HARDNESS.includes(type) ? Math.max(0, stat(impact, "hardness") - impact.pierce) : 0;

const absorption: Protection = (impact, type) => {
  const ofImpacts = isPhysical(type) || type === "falling" ? stat(impact, "absorption") : 0;
  return Math.max(ofImpacts, allButPoison("allAbsorption")(impact, type));
};

/** Damage reduction works on physical damage, and resistance on energy. They are one step. */
const reduction: Protection = (impact, type) => {
  if (ENERGY_TYPES.includes(type))
    return Math.max(stat(impact, "energyResistance"), stat(impact, resistanceStat(type)));
  if (type === "force") return stat(impact, "reduction");
  if (!isPhysical(type)) return 0;
  const unmet = WEAKNESSES.filter((weakness) => ![...impact.types, ...impact.qualities].includes(weakness));
  return Math.max(stat(impact, "reduction"), ...unmet.map((weakness) => stat(impact, reductionStat(weakness))));
};

/** Takes an amount from the portions in their order, and returns how much there was to take. */
function takeFrom(portions: readonly Portion[], amount: number): number {
  let taken = 0;
  for (const portion of portions) {
    const share = Math.min(portion.amount, amount - taken);
    portion.amount -= share;
    taken += share;
  }
  return taken;
}

/** Against a blow of several types, the weakest of the protections counts. The step is named in a note. */
function passStep(draft: Draft, impact: Impact, note: string, protection: Protection): void {
  const strength = Math.min(...impact.types.map((type) => protection(impact, type)));
  const stopped = takeFrom(impact.portions, strength);
  if (stopped > 0) draft.note(note, { amount: stopped });
}

function halveForObject(draft: Draft, impact: Impact): void {
  if (!impact.view.features.includes("object")) return;
  const half = Math.ceil(sum(impact.portions.map(({ amount }) => amount)) / 2);
  passStep(draft, impact, "objectHalves", (_, type) => (HALVED_BY_OBJECTS.includes(type) ? half : 0));
}

function softenBullets(draft: Draft, impact: Impact): void {
  if (!impact.qualities.includes("bullet") || impact.piercesArmor || stat(impact, "bulletproof") === 0) return;
  const softened = impact.portions.filter(({ kind, amount }) => kind !== "bashing" && amount > 0);
  for (const portion of softened) portion.kind = portion.kind === "aggravated" ? "lethal" : "bashing";
  if (softened.length > 0) draft.note("bulletproof");
}

function spendTemporaryHealth(draft: Draft, impact: Impact): void {
  const left = stat(impact, TEMPORARY_HEALTH);
  const spent = takeFrom(impact.portions.toReversed(), left);
  if (spent === 0) return;
  setTemporary(draft, TEMPORARY_HEALTH, left - spent);
  draft.note(TEMPORARY_HEALTH, { amount: spent });
}

function mildestFirst(portions: readonly Portion[]): Portion[] {
  return GRADES.flatMap((grade) => portions.filter(({ kind }) => kind === grade).map((portion) => ({ ...portion })));
}

/** What gets through, mildest first. Each step takes from the mildest damage, and temporary Health from the worst. */
export function protect(draft: Draft, blow: Blow): Portion[] {
  const portions = mildestFirst(blow.portions);
  if (blow.isUnavoidable) return portions;
  const types = blow.types.length > 0 ? blow.types : [TYPE_BY_CAUSE.get(draft.cause ?? "") ?? "physical"];
  const impact = { ...blow, types, portions, view: draft.view };

  passStep(draft, impact, "damageImmunity", immunity);
  passStep(draft, impact, "ignoreDamage", allButPoison("ignoreDamage"));
  passStep(draft, impact, "hardness", hardness);
  halveForObject(draft, impact);
  passStep(draft, impact, "absorption", absorption);
  softenBullets(draft, impact);
  passStep(draft, impact, types.every((type) => ENERGY_TYPES.includes(type)) ? "resistance" : "reduction", reduction);
  passStep(draft, impact, "negation", allButPoison("negation"));
  spendTemporaryHealth(draft, impact);
  return portions;
}
