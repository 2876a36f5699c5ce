import { parentTrait, type TraitDefinition } from "../../engine";

/** The three groups of Attributes and of Skills, and so the three kinds of roll. */
const DOMAINS = ["physical", "mental", "social"] as const;
export type Domain = (typeof DOMAINS)[number];

export const ATTRIBUTES: Readonly<Record<Domain, string[]>> = {
  physical: ["str", "dex", "sta"],
  mental: ["int", "per", "res"],
  social: ["pre", "man", "com"],
};

/** Each Skill, with the Attribute that a click on it starts from. */
const SKILLS: Readonly<Record<Domain, Readonly<Record<string, string>>>> = {
  physical: {
    athletics: "dex",
    brawl: "str",
    drive: "dex",
    firearms: "dex",
    larceny: "dex",
    stealth: "dex",
    survival: "sta",
    weaponry: "str",
    archery: "dex",
  },
  mental: {
    academics: "int",
    computer: "int",
    crafts: "int",
    investigation: "per",
    medicine: "int",
    occult: "int",
    science: "int",
  },
  social: {
    "animal-ken": "pre",
    empathy: "per",
    expression: "pre",
    intimidation: "pre",
    socialize: "pre",
    subterfuge: "man",
  },
};

function byTrait(idsOf: (domain: Domain) => string[]): ReadonlyMap<string, Domain> {
  return new Map(DOMAINS.flatMap((domain) => idsOf(domain).map((id) => [id, domain] as const)));
}

export const ATTRIBUTE_DOMAINS = byTrait((domain) => ATTRIBUTES[domain]);
export const SKILL_DOMAINS = byTrait((domain) => Object.keys(SKILLS[domain]));

/** The kind of a Skill or of one of its sub-skills. Any other trait has none. */
export function skillDomain(trait: string): Domain | undefined {
  return SKILL_DOMAINS.get(parentTrait(trait));
}

export const traits: readonly TraitDefinition[] = [
  ...[...ATTRIBUTE_DOMAINS].map(([id, group]) => ({ id, group, initial: 2, floor: 0, primary: true })),
  ...DOMAINS.flatMap((domain) =>
    Object.entries(SKILLS[domain]).map(([id, attribute]) => {
      return { id, group: `${domain}Skills`, initial: 0, floor: 0, roll: { traits: [attribute, id] } };
    }),
  ),
  { id: "size", group: "build", initial: 5, floor: 0, roll: false },
];

/** An Attribute's Legendary level. */
export function legendary(attribute: number): number {
  return Math.max(0, Math.floor((attribute - 1) / 5));
}
