/** The check glossary: nine characteristics, each with an active and a passive group of uses. */
import { type CheckDefinition, dieAndBonus, type TraitDefinition } from "../../engine";
import { passive, roll, trait } from "../shared/parts";

export const DOMAINS = ["physical", "mental", "spiritual"] as const;
export type Domain = (typeof DOMAINS)[number];

/** What one level costs, in sixteenths of a point. */
export const POINT = 16;
const HALF = 8;
const QUARTER = 4;
const EIGHTH = 2;
const SIXTEENTH = 1;

type Groups = Record<"active" | "passive", Record<string, number>>;

/** Might, Knowledge and Aura deal harm and turn it aside. */
function force(domain: Domain, active = {}, passive = {}): Groups {
  return {
    active: { [`${domain}-damage`]: QUARTER, [`${domain}-grapple`]: EIGHTH, ...active },
    passive: { [`${domain}-damage-save`]: QUARTER, [`${domain}-grapple-save`]: EIGHTH, ...passive },
  };
}

/** Body, Mind and Soul bear it and mend. */
function vigor(domain: Domain): Groups {
  return {
    active: { [`${domain}-virulence`]: QUARTER, [`${domain}-endurance`]: EIGHTH, [`${domain}-healing`]: EIGHTH },
    passive: { [`${domain}-virulence-save`]: QUARTER, [`${domain}-survival`]: EIGHTH, [`${domain}-trauma`]: EIGHTH },
  };
}

/** The text lacks the groups of Might and Quickness, and most of their costs: these follow the other domains. */
const GLOSSARY: Record<string, Groups> = {
  might: force("physical"),
  quickness: {
    active: { strike: QUARTER, chase: EIGHTH, touch: SIXTEENTH, "smell-palate": SIXTEENTH },
    passive: { dodge: QUARTER, flee: EIGHTH },
  },
  body: vigor("physical"),
  knowledge: force("mental", { recall: EIGHTH }, { know: EIGHTH }),
  wits: {
    active: { shoot: QUARTER, sneak: EIGHTH, spot: SIXTEENTH, listen: SIXTEENTH },
    passive: { duck: QUARTER, hide: EIGHTH, see: SIXTEENTH, hear: SIXTEENTH },
  },
  mind: vigor("mental"),
  aura: force("spiritual", { "recall-spirit": EIGHTH }, { "know-spirit": EIGHTH }),
  influence: {
    active: { spell: QUARTER, "detect-spirit": QUARTER },
    passive: { dispel: QUARTER, "sense-spirit": QUARTER },
  },
  soul: vigor("spiritual"),
};

export const CHARACTERISTICS = Object.keys(GLOSSARY);
export const ACTIVE_DEFENSES = ["dodge", "duck", "dispel"];
export const OPPOSITIONS = ["flee", "hide", "see", "hear", "sense-spirit"];
export const POTENCIES = DOMAINS.flatMap((domain) =>
  ["damage", "grapple", "virulence"].map((use) => `${domain}-${use}`),
);

/** Uses that nobody rolls: they oppose another's check, or add to a number. Each is a stat of the same id. */
const UNROLLED = new Set([...ACTIVE_DEFENSES, ...OPPOSITIONS, ...POTENCIES, "know", "know-spirit"]);

export const ARMOR = { physical: "armor", mental: "mental-armor", spiritual: "spiritual-armor" } as const;

const ATTACK_TAGS: Record<string, string[]> = {
  strike: ["attack", "melee"],
  shoot: ["attack", "ranged"],
  spell: ["attack", "ranged"],
};

const USES = Object.entries(GLOSSARY).flatMap(([group, groups]) =>
  Object.entries(groups).flatMap(([side, uses]) =>
    Object.entries(uses).map(([id, cost]) => ({ id, cost, group, traits: [group, `${side}-${group}`, id] })),
  ),
);

export const RATINGS = USES.filter(({ id }) => UNROLLED.has(id));

export const COSTS: readonly { id: string; cost: number }[] = [
  ...CHARACTERISTICS.flatMap((id) => [
    { id, cost: POINT },
    { id: `active-${id}`, cost: HALF },
    { id: `passive-${id}`, cost: HALF },
  ]),
  ...USES,
];

function levels(id: string, group: string, request: TraitDefinition["roll"] = false): TraitDefinition {
  return trait(id, group, { roll: request });
}

export const TRAITS: TraitDefinition[] = [
  ...CHARACTERISTICS.map((id) => trait(id, "characteristics", { primary: true })),
  ...Object.entries(GLOSSARY).flatMap(([group, groups]) =>
    Object.entries(groups).flatMap(([side, uses]) => [
      levels(`${side}-${group}`, group),
      ...Object.keys(uses).map((id) => levels(id, group, !UNROLLED.has(id) && { name: id })),
    ]),
  ),
  ...[...Object.values(ARMOR), "pace"].map((id) => levels(id, "innate")),
];

function checksOf({ id, group, traits }: (typeof USES)[number]): CheckDefinition[] {
  if (UNROLLED.has(id)) return [passive(id, group)];
  const armor = DOMAINS.flatMap((domain) => (id === `${domain}-damage-save` ? ARMOR[domain] : []));
  const check = { id, group, traits: [...traits, ...armor], tags: ATTACK_TAGS[id] };
  if (id !== "strike") return [check];
  return [
    check,
    { ...check, id: "direct-strike" },
    { ...check, id: "indirect-strike", tags: [...(check.tags ?? []), "indirect"] },
  ];
}

export const CHECKS: CheckDefinition[] = [
  roll("initiative", "quickness", ["quickness"], { dice: dieAndBonus(20) }),
  ...USES.flatMap(checksOf),
];
