/** The Infinite Horror game: points against key Attributes, and the inherent conditions that they lead to. */
import { dieAndBonus, isAbsent, type Ruleset, sum } from "../../engine";
import { lentMarkers } from "../markers";
import { attack } from "./attack";
import { bonuses } from "./bonuses";
import { bodyPoints } from "./conditions/body-points";
import { bodyStates } from "./conditions/body-states";
import { harmPoints } from "./conditions/harm-points";
import { limbs, limbTags } from "./conditions/limbs";
import { mindPoints } from "./conditions/mind-points";
import { mindStates } from "./conditions/mind-states";
import { needs } from "./conditions/needs";
import { supernatural } from "./conditions/supernatural";
import { categories, features, routes } from "./creatures";
import { DEFENSE_PARTS } from "./defense";
import { dice } from "./dice";
import { efforts } from "./efforts";
import { PRINTED_FIGURES } from "./figures";
import { damage, GRADES, heal, setHealth } from "./health";
import { addiction } from "./scripts/addiction";
import { consequences } from "./scripts/consequences";
import { deprivation } from "./scripts/deprivation";
import { enduredPoints, enduring } from "./scripts/enduring";
import { fighting } from "./scripts/fighting";
import { freezing } from "./scripts/freezing";
import { mending } from "./scripts/mending";
import { rolls } from "./scripts/rolls";
import { sources } from "./scripts/sources";
import { suffocation } from "./scripts/suffocation";
import { vitality } from "./scripts/vitality";
import { stats } from "./stats";
import { legendary, SKILL_DOMAINS, traits } from "./traits";
import { NIGHT, ROUND, SHORT_REST } from "./units";
import { DAMAGE_QUALITIES, DAMAGE_TYPES } from "./damage-types";
import { armorProtections, flagStats, innateStats, optionalStats } from "./optional-stats";
import { protect, TEMPORARY_HEALTH } from "./protection";
import { RANKS } from "./ranks";
import { regeneration } from "./regeneration";
import { guarding } from "./scripts/guarding";

const TAGS = [
  ...["specialty", "9-again", "8-again"],
  ...["attack", "melee", "ranged", "area", "technique", "spell", "coup-de-grace", "called-shot"],
  ...["extended", "precise", "sight", "listening", "lip-reading", "beyond-senses", "seeking"],
  ...["somatic", "verbal", "forced-movement", "hands", "legs", ...limbTags],
];

export const points: Ruleset = {
  id: "points",
  icon: "skull-crack",
  traits,
  profile: {
    skills: [...SKILL_DOMAINS.keys()],
    subSkills: ["crafts", "expression"],
    printed: PRINTED_FIGURES,
    innate: innateStats,
  },
  conditions: [
    ...[bodyPoints, harmPoints, mindPoints, limbs, bodyStates, mindStates, supernatural, needs].flat(),
    ...lentMarkers.conditions,
  ],
  settings: [
    { id: "threshold", initial: "sum", choices: ["sum", "higher"] },
    { id: "specialties", initial: false },
    { id: "needs", initial: false },
    { id: "markers", initial: false },
  ],

  stats,
  statGroups: { combat: ["defense", "speed"], defense: DEFENSE_PARTS, endurance: ["breath", "hardness"] },
  optionalStats,
  flagStats,
  traitMeasures: [{ id: "legendary", of: legendary }],
  tracks: [
    { id: "health", value: "health", max: "healthMax", parts: GRADES, bar: "health", set: setHealth },
    { id: "willpower", value: "willpower", max: "willpowerMax", bar: "willpower", spendable: true },
    { id: TEMPORARY_HEALTH, value: TEMPORARY_HEALTH, max: "temporaryHealthMax", temporary: true },
  ],
  equipment: { armor: "armor", rangedArmor: "rangedArmor", shield: "shield" },
  items: { figures: ["power", "strength", "pierce"], protections: armorProtections, ranks: RANKS },

  dice,
  checks: [
    { id: "fortitude", group: "saves", traits: ["sta", "survival"], tags: ["save"] },
    { id: "reflex", group: "saves", traits: ["dex", "athletics"], tags: ["save"] },
    // Willpower is made of Resolve and Composure, so a rule that names either reaches this save.
    { id: "will", group: "saves", stat: "willpowerMax", tags: ["save", "res", "com"] },
    { id: "initiative", group: "combat", traits: ["dex", "com"], dice: dieAndBonus(10) },
    { id: "defense", group: "combat", stat: "defense", passive: true },
  ],
  tags: [{ id: "willpower", cost: { type: "track", track: "willpower", by: -1 } }, ...TAGS.map((id) => ({ id }))],
  stackingTypes: ["perfect", "dodge", "base", "size", "roleplay", "extra"],
  stackingPenalties: ["equipment", "speed", "circumstance"],
  bonuses,
  attack,

  threshold: (keys, settings) => (settings.threshold === "higher" ? Math.max(...keys) : sum(keys)),
  movesThresholds: ["sealed"],
  suppressed: enduredPoints,
  holds: ["held"],
  save(view, { condition, via }, own) {
    // More freeze points on a frozen creature are damage, with no save.
    if (condition === "freeze" && via === "add" && view.has("frozen")) return undefined;
    const keys = view.context.definitions.get(condition)?.keys ?? [];
    const present = keys.filter((key) => !isAbsent(view.state, key));
    const [lower = keys[0]] = present.toSorted((a, b) => view.trait(a) - view.trait(b));
    return own ?? (lower === undefined ? undefined : { traits: [lower, "survival"] });
  },

  damageKinds: ["lethal", "bashing", "aggravated"],
  damageTypes: DAMAGE_TYPES,
  damageQualities: DAMAGE_QUALITIES,
  protect,
  regeneration,
  damage,
  heal,
  time: { round: ROUND, short: SHORT_REST, long: NIGHT, modes: ["willpower", "short-rests"] },

  categories,
  routes,
  features,
  efforts,
  isolating: ["banished"],
  typeCategories: { morale: "mind-affecting" },
  inherentTier: "severe",
  situations: ["cold", "journey"],
  scripts: [
    ...[rolls, consequences, freezing, sources, fighting, enduring, suffocation, deprivation, addiction, vitality],
    mending,
    guarding,
    ...lentMarkers.scripts,
  ],
};
