import * as v from "valibot";
import { OrdealError } from "./errors";
import { type CheckRequest, checkRequest } from "./request";
import type { Ruleset } from "./ruleset";
import { count, id, integer, MOMENTS, name, names, parse, scalar, text } from "./schema";
import { isSubSkill, requireTraitValue } from "./traits";
import type { EnergyPool } from "./pool";

/** One dose, marker stack, wound or state, with where it came from. Fields of a later release are kept. */
export const entrySchema = v.object({
  id: name,
  condition: name,
  value: v.pipe(v.number(), v.integer(), v.minValue(1)),
  stacking: v.optional(v.boolean()),
  source: v.optional(name),
  against: v.optional(name),
  tn: v.optional(integer),
  categories: v.optional(names),
  route: v.optional(name),
  secret: v.optional(v.boolean()),
  /** A permanent consequence: no rest, tick or save removes it. */
  lasting: v.optional(v.boolean()),
  /** The condition that brought these points. They cannot be reduced, and end with it. */
  boundTo: v.optional(name),
  note: v.optional(text),
  /** Seconds left. In combat a round comes off at the end of each turn that `begun` with the entry. */
  remaining: v.optional(v.number()),
  begun: v.optional(v.boolean()),
  until: v.optional(v.picklist(MOMENTS)),
  /** Whose moment `until` is. With no `until`, the creature as whose turns start the rounds come off instead. */
  untilOf: v.optional(name),
  /** The points that it loses each round, in place of its condition's own fading. */
  fades: v.optional(count),
  /** Seconds held, kept only for a condition with a clock. */
  age: v.optional(v.number()),
  data: v.optional(v.record(name, scalar)),
});
export type Entry = Readonly<v.InferOutput<typeof entrySchema>>;

/** A roll that the rules wait for. */
export const promptSchema = v.object({
  id: name,
  /** The routine that takes the result. */
  kind: name,
  label: v.optional(name),
  /** The cause. When it ends, the prompt lapses. */
  condition: v.optional(name),
  entry: v.optional(name),
  check: v.optional(checkRequest),
  /** Plain dice, where the rule calls for no check. */
  dice: v.optional(v.object({ count, sides: count })),
  /** Another creature rolls. */
  helper: v.optional(v.boolean()),
  /** A matter of choice, and so never rolled automatically. */
  optional: v.optional(v.boolean()),
  /** The rolls still owed, this one among them. */
  times: v.optional(v.number()),
  /** The prompts of a group share `uses` attempts. */
  group: v.optional(name),
  uses: v.optional(count),
  expires: v.optional(v.picklist(MOMENTS)),
  secret: v.optional(v.boolean()),
  data: v.optional(v.record(name, v.unknown())),
});
export type Prompt = Readonly<Omit<v.InferOutput<typeof promptSchema>, "check"> & { check?: CheckRequest }>;

export type Numbers = Readonly<Record<string, number>>;

/** All that is stored about a creature. Plain JSON, and never mutated. */
export interface State {
  readonly ruleset: string;
  readonly traits: Numbers;
  /** Damage taken, breath used and the like. Never negative, and absent at 0. */
  readonly counters: Numbers;
  readonly entries: readonly Entry[];
  readonly prompts: readonly Prompt[];
  /** What the creature is: undead, mindless. */
  readonly features: readonly string[];
  /** Conditions, categories and routes. */
  readonly immunities: readonly string[];
  /** Save bonuses, by condition or category. */
  readonly resistances: Numbers;
  /** The energy pools that its owner has named. What is spent of each is in the counters. */
  readonly pools?: readonly EnergyPool[];
  /** The traits that it has none of. They count as 0, and nothing moves them. */
  readonly absent?: readonly string[];
  /** The figures of a stat block, which stand in for the ruleset's formulas. */
  readonly printed?: Numbers;
  /** What it adds to stats by nature, such as a hide's Defense. */
  readonly innate?: Numbers;
}

export function defaultTraits(ruleset: Ruleset): Record<string, number> {
  return Object.fromEntries(ruleset.traits.map((trait) => [trait.id, trait.initial]));
}

export function createState(ruleset: Ruleset, given: unknown): State {
  const traits = defaultTraits(ruleset);
  for (const [trait, value] of Object.entries(parse(v.record(name, integer), given, "traits"))) {
    const isCustom = ruleset.customTraits !== undefined && v.is(id, trait);
    const isKnown = Object.hasOwn(traits, trait) || isCustom || isSubSkill(ruleset, trait);
    if (!isKnown) throw new OrdealError("unknownTrait", { trait, ruleset: ruleset.id });
    requireTraitValue(ruleset, trait, value);
    traits[trait] = value;
  }
  const empty = { counters: {}, entries: [], prompts: [], features: [], immunities: [], resistances: {} };
  return { ruleset: ruleset.id, traits, ...empty };
}

/** The same entries give the same list each time, which lets views of them share their work. */
const openEntries = new WeakMap<State["entries"], State["entries"]>();

/** The state as players may see it. */
export function withoutSecrets(state: State): State {
  const isOpen = (item: { secret?: boolean }): boolean => !item.secret;
  if (state.entries.every(isOpen) && state.prompts.every(isOpen)) return state;
  const entries = openEntries.get(state.entries) ?? state.entries.filter(isOpen);
  openEntries.set(state.entries, entries);
  return { ...state, entries, prompts: state.prompts.filter(isOpen) };
}

/** A counter that belongs to one condition is named `<kind>:<condition>`. This gives the part after the colon. */
export function conditionOfCounter(counter: string): string {
  return counter.slice(counter.indexOf(":") + 1);
}

/** The counters that the engine keeps itself. A ruleset names its others as it likes, without dots. */
export const COUNTER = {
  traitDamage: (trait: string): string => `damage:${trait}`,
  /** The place, among a condition's overflow traits, of the one that its next excess point damages. */
  overflow: (condition: string): string => `overflow:${condition}`,
  /** How many tiers a condition has climbed, where a tier latches or leaves something lasting. */
  reached: (condition: string): string => `reached:${condition}`,
  spent: (track: string): string => `spent:${track}`,
  /** Seconds toward the next round outside combat, for a condition that fades by the round. */
  intoRound: (condition: string): string => `intoRound:${condition}`,
  /** The `age` of an implied condition with a clock, which has no entry to keep it on. */
  impliedAge: (condition: string): string => `impliedAge:${condition}`,
  /** Seconds left of a rest that is under way. */
  resting: (length: string): string => `resting:${length}`,
} as const;
