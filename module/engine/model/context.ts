import { type Definition, definitionSchema, type Operation } from "./definition";
import { OrdealError } from "./errors";
import type { Ruleset, Settings } from "./ruleset";
import { parse } from "./schema";

/** What an item or an ordinary effect adds. It reaches the engine beside the state, and is never saved in it. */
export interface OutsideModifier {
  on: "roll" | "trait" | "stat";
  /** The trait or stat; for a roll, a fact that it must have, or `all`. */
  key: string;
  value: number;
  op?: Operation;
  type?: string;
  label?: string;
  /** Modifiers that have a priority apply one by one, the lowest first. */
  priority?: number;
  /** The same for all modifiers of one item or effect, whose bonuses may add up although they have one type. */
  from?: string;
}

export interface Options {
  settings?: Settings;
  modifiers?: readonly OutsideModifier[];
  /** Homebrew. A definition is checked once, so pass a new object after a change. */
  definitions?: readonly Definition[];
  /** What the scene is marked as. */
  situation?: readonly string[];
  /** The creatures in the scene. If absent, everyone counts as there. */
  present?: readonly string[];
  /** The id by which other creatures know this one. */
  self?: string;
  /** The command comes from a player, and so leaves secret entries alone. */
  veiled?: boolean;
}

/** A ruleset as one table plays it. */
export interface Context {
  readonly ruleset: Ruleset;
  readonly settings: Settings;
  readonly definitions: ReadonlyMap<string, Definition>;
  readonly options: Options;
}

const builtIn = new WeakMap<Ruleset, Pick<Context, "settings" | "definitions">>();
const checked = new WeakSet<Definition>();

function defaultsOf(ruleset: Ruleset): Pick<Context, "settings" | "definitions"> {
  const defaults = builtIn.get(ruleset) ?? {
    settings: Object.fromEntries((ruleset.settings ?? []).map(({ id, initial }) => [id, initial])),
    definitions: new Map(ruleset.conditions.map((definition) => [definition.id, definition])),
  };
  builtIn.set(ruleset, defaults);
  return defaults;
}

export function createContext(ruleset: Ruleset, options: Options = {}): Context {
  const defaults = defaultsOf(ruleset);
  const settings = options.settings ? { ...defaults.settings, ...options.settings } : defaults.settings;
  const tuned = (options.settings && ruleset.tune?.(settings)) ?? [];
  const homebrew = options.definitions ?? [];
  if (tuned.length + homebrew.length === 0) return { ruleset, settings, definitions: defaults.definitions, options };

  const definitions = new Map(defaults.definitions);
  for (const definition of tuned) definitions.set(definition.id, definition);
  for (const definition of homebrew) {
    if (!checked.has(definition)) parse(definitionSchema, definition);
    checked.add(definition);
    const belongs = (definition.ruleset ?? ruleset.id) === ruleset.id;
    if (belongs && !definitions.has(definition.id)) definitions.set(definition.id, definition);
  }
  return { ruleset, settings, definitions, options };
}

export function definitionOf({ definitions, ruleset }: Context, condition: string): Definition {
  const definition = definitions.get(condition);
  if (!definition) throw new OrdealError("unknownCondition", { condition, ruleset: ruleset.id });
  return definition;
}

/** Whether a creature can gain the condition under the table's settings. */
export function isAvailable({ settings }: Context, definition: Definition): boolean {
  return definition.requires === undefined || Boolean(settings[definition.requires]);
}
