/** What a command reads and never changes. A change keeps it, so that a replay is not swayed by what came later. */
import * as v from "valibot";
import type { View } from "../../derive/view";
import { type Context, createContext, type Options } from "../../model/context";
import { name } from "../../model/schema";
import { defaultTraits, type State } from "../../model/state";
import { poolsSchema } from "../../model/pool";

/** Whatever has its default is left out. Homebrew definitions are too large to keep, and are read as they are now. */
export interface Inputs extends Omit<Options, "definitions"> {
  traits?: Record<string, number>;
  features?: readonly string[];
  immunities?: readonly string[];
  resistances?: Record<string, number>;
  pools?: State["pools"];
  absent?: readonly string[];
  printed?: Record<string, number>;
  innate?: Record<string, number>;
}

const numbers = v.optional(v.record(v.string(), v.number()));
const texts = v.optional(v.array(v.string()));

export const inputsSchema = v.object({
  traits: numbers,
  features: texts,
  immunities: texts,
  resistances: numbers,
  pools: v.optional(poolsSchema),
  absent: texts,
  printed: numbers,
  innate: numbers,
  settings: v.optional(v.record(name, v.unknown())),
  modifiers: v.optional(v.array(v.object({ on: v.string(), key: v.string() }))),
  situation: texts,
  present: texts,
});

function withoutDefaults<T>(
  values: Readonly<Record<string, T>>,
  defaults: readonly { id: string; initial: T }[],
): Record<string, T> {
  const initials = new Map(defaults.map(({ id, initial }) => [id, initial]));
  return Object.fromEntries(Object.entries(values).filter(([id, value]) => value !== initials.get(id)));
}

function unlessEmpty<T extends object>(value: T | undefined): T | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}

export function inputsOf({ state, context, ruleset }: View): Inputs {
  const { definitions: _, settings, modifiers, situation, ...others } = context.options;
  return {
    ...others,
    traits: unlessEmpty(withoutDefaults(state.traits, ruleset.traits)),
    features: unlessEmpty(state.features),
    immunities: unlessEmpty(state.immunities),
    resistances: unlessEmpty(state.resistances),
    pools: unlessEmpty(state.pools),
    absent: unlessEmpty(state.absent),
    printed: unlessEmpty(state.printed),
    innate: unlessEmpty(state.innate),
    settings: settings && withoutDefaults(settings, ruleset.settings ?? []),
    modifiers: unlessEmpty(modifiers),
    situation: unlessEmpty(situation),
  };
}

/** The state and the context as a command found them, but for the trackers, which are those of `state`. */
export function withInputs(state: State, present: Context, inputs: Inputs): { state: State; context: Context } {
  const {
    traits,
    features = [],
    immunities = [],
    resistances = {},
    pools,
    absent,
    printed,
    innate,
    ...options
  } = inputs;
  const { ruleset } = present;
  const nature = { features, immunities, resistances, pools, absent, printed, innate };
  return {
    state: { ...state, traits: { ...defaultTraits(ruleset), ...traits }, ...nature },
    context: createContext(ruleset, { ...options, definitions: present.options.definitions }),
  };
}
