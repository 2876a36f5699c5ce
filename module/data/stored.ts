/** Between an actor's source data and the engine's state. */
import * as v from "valibot";
import {
  defaultTraits,
  entrySchema,
  isSubSkill,
  nameSchema,
  type Numbers,
  parentTrait,
  POOL_LIMIT,
  poolSchema,
  promptSchema,
  type Ruleset,
  type State,
} from "../engine";
import { rulesets } from "../rulesets";

export { type TurnMark, turnMarkSchema } from "./history";

const pairSchema = v.object({ id: v.string(), value: v.pipe(v.number(), v.finite()) });

/** The rules count on a counter never being negative. */
const counterSchema = v.object({ id: nameSchema, value: v.pipe(v.number(), v.finite(), v.minValue(0)) });

export interface StoredCreature {
  format: number;
  ruleset: string;
  traits: Record<string, number>;
  counters: object[];
  resistances: object[];
  features: string[];
  immunities: string[];
  entries: object[];
  prompts: object[];
  history: object[];
  clock: object[];
  notes: string;
  /** Plain data, such as a compendium's, may leave these out. */
  specialties?: object[];
  absent?: string[];
  printed?: object[];
  innate?: object[];
  pools?: object[];
}

export function readable<T extends v.GenericSchema>(schema: T, items: readonly unknown[]): v.InferInput<T>[] {
  return items.filter((item) => v.is(schema, item));
}

/** Items that cannot be read do nothing, and every write keeps them. */
function unreadable(schema: v.GenericSchema, items: readonly object[]): object[] {
  return items.filter((item) => !v.is(schema, item));
}

function toNumbers(pairs: readonly { id: string; value: number }[]): Numbers {
  return Object.fromEntries(pairs.map(({ id, value }) => [id, value]));
}

export function toPairs(numbers: Numbers): { id: string; value: number }[] {
  return Object.entries(numbers).map(([id, value]) => ({ id, value }));
}

const BUILT_IN_TRAITS = new Set(Object.values(rulesets).flatMap(({ traits }) => traits.map(({ id }) => id)));

/** An actor that changed ruleset keeps the other's traits in its data, out of play. */
function traitsOf(ruleset: Ruleset, stored: Numbers): Numbers {
  const traits = defaultTraits(ruleset);
  for (const [id, value] of Object.entries(stored)) {
    const isCustom = ruleset.customTraits !== undefined && !BUILT_IN_TRAITS.has(parentTrait(id));
    if (Object.hasOwn(traits, id) || isCustom || isSubSkill(ruleset, id)) traits[id] = value;
  }
  return traits;
}

/** The stored pairs that are among these ids. */
function numbersAmong(ids: readonly string[], pairs: readonly object[]): Numbers {
  return toNumbers(readable(pairSchema, pairs).filter(({ id }) => ids.includes(id)));
}

/** What only a ruleset with a `profile` puts into play. Each part is left out while it is empty. */
function profileOf({ profile }: Ruleset, source: StoredCreature): Pick<State, "absent" | "printed" | "innate"> {
  if (!profile) return {};
  const { absent = [], printed = [], innate = [] } = source;
  return {
    ...(absent.length > 0 && { absent }),
    ...(printed.length > 0 && { printed: numbersAmong(profile.printed, printed) }),
    ...(innate.length > 0 && { innate: numbersAmong(Object.values(profile.innate).flat(), innate) }),
  };
}

export function readState(ruleset: Ruleset, source: StoredCreature): State {
  const pools = readable(poolSchema, source.pools ?? []).slice(0, POOL_LIMIT);
  return {
    ruleset: ruleset.id,
    traits: traitsOf(ruleset, source.traits),
    counters: toNumbers(readable(counterSchema, source.counters)),
    entries: readable(entrySchema, source.entries),
    prompts: readable(promptSchema, source.prompts),
    features: source.features,
    immunities: source.immunities,
    resistances: toNumbers(readable(pairSchema, source.resistances)),
    ...profileOf(ruleset, source),
    ...(pools.length > 0 && { pools }),
  };
}

export function damagedEntries(source: StoredCreature): object[] {
  return unreadable(entrySchema, source.entries);
}

/** The part of a state that commands change, as it is stored. */
export function storedTrackers(
  source: StoredCreature,
  state: State,
): Pick<StoredCreature, "counters" | "entries" | "prompts"> {
  return {
    counters: [...toPairs(state.counters), ...unreadable(counterSchema, source.counters)],
    entries: [...state.entries, ...damagedEntries(source)],
    prompts: [...state.prompts, ...unreadable(promptSchema, source.prompts)],
  };
}
