/** Which fields of a definition name something, and what a ruleset offers for each. Checks and pickers share this. */
import { EFFORTS } from "../../engine/derive/ability";
import { createContext } from "../../engine/model/context";
import type { Definition } from "../../engine/model/definition";
import type { Ruleset } from "../../engine/model/ruleset";
import { newCreatureView } from "../../engine";

export type Path = readonly (string | number)[];
export type Data = Record<string, unknown>;

/** The fields that hold each kind of name. `a.b` is the field `b` of a clause in `a`. */
const FIELDS = {
  trait: ["keys", "overflow", "traits", "trait"],
  stat: ["key"],
  condition: ["cancels", "condition"],
  ownTier: ["from", "below"],
  check: ["check.name", "saves.name"],
  damage: ["kind"],
  routine: ["routine"],
  setting: ["requires"],
  category: ["categories"],
  feature: ["features"],
  immunity: ["immunities"],
  icon: ["icon"],
  fact: ["any", "all", "none"],
  tag: ["tags"],
  tier: ["tiers.id"],
  group: ["group"],
  action: ["label"],
  cost: ["cost"],
  block: ["action"],
  reminder: ["text"],
  field: ["fields.id"],
  choice: ["choices"],
  bonus: ["modifiers.type"],
};
export type Kind = keyof typeof FIELDS;

const KINDS = new Map<string, Kind>();
for (const [kind, fields] of Object.entries(FIELDS)) {
  for (const field of fields) KINDS.set(field, kind as Kind);
}

/** The kinds for which a GM may use any word. The ruleset's names are only suggestions. */
const OPEN: ReadonlySet<Kind> = new Set([
  "tag",
  "tier",
  "group",
  "action",
  "cost",
  "block",
  "reminder",
  "field",
  "choice",
  "bonus",
] as const);

/** The last two keys of a path, without the places in lists. */
export function keysOf(path: Path): [parent: string, key: string] {
  const keys = path.filter((step) => typeof step === "string");
  return [keys.at(-2) ?? "", keys.at(-1) ?? ""];
}

/** The kind of name that a field holds, if it holds one. `holder` is the object that has the field. */
export function kindOf(path: Path, holder: Data): Kind | undefined {
  const [parent, key] = keysOf(path);
  if (key === "key" && holder.on === "trait") return "trait";
  if (key === "initial" && (holder.type === "trait" || holder.type === "condition")) return holder.type;
  return KINDS.get(`${parent}.${key}`) ?? KINDS.get(key);
}

/**
 * Whether a field takes any word. In a ruleset that lets a GM add traits, a field that reads or changes a trait does.
 * A list of `traits` to roll or to damage does not, since a creature may lack the GM's trait.
 */
export function isOpen({ customTraits }: Ruleset, kind: Kind, path: Path): boolean {
  return OPEN.has(kind) || (kind === "trait" && customTraits !== undefined && keysOf(path)[1] !== "traits");
}

/** Gives a copy in which each name is what `visit` made of it. */
export function mapNames<T>(data: T, visit: (name: string, kind: Kind, path: Path) => string): T {
  const walk = (value: unknown, path: Path, holder: Data): unknown => {
    if (Array.isArray(value)) return value.map((item, index) => walk(item, [...path, index], holder));
    if (value && typeof value === "object") {
      const entries = Object.entries(value);
      return Object.fromEntries(entries.map(([key, item]) => [key, walk(item, [...path, key], value as Data)]));
    }
    const kind = typeof value === "string" && kindOf(path, holder);
    return kind ? visit(value, kind, path) : value;
  };
  return walk(data, [], {}) as T;
}

/** Calls `visit` for each name in the data. */
export function visitNames(data: unknown, visit: (name: string, kind: Kind, path: Path) => void): void {
  mapNames(data, (name, kind, path) => {
    visit(name, kind, path);
    return name;
  });
}

export function idsOf(list: readonly { id: string }[] = []): string[] {
  return list.map(({ id }) => id);
}

const namesByRuleset = new WeakMap<Ruleset, Map<string, Set<string>>>();

/** The names of each kind that a ruleset declares, and any others that its own conditions use. */
function namesOfRuleset(ruleset: Ruleset): Map<string, Set<string>> {
  const cached = namesByRuleset.get(ruleset);
  if (cached) return cached;

  const { categories = [], routes = [] } = ruleset;
  const { stats } = newCreatureView(createContext(ruleset));
  const declared = {
    trait: idsOf(ruleset.traits),
    stat: [...Object.keys(stats), ...Object.values(ruleset.optionalStats ?? {}).flat()],
    check: idsOf(ruleset.checks.filter(({ passive }) => !passive)),
    damage: ruleset.damageKinds,
    routine: ruleset.scripts.flatMap(({ routines = {} }) => Object.keys(routines)),
    setting: idsOf(ruleset.settings),
    category: categories,
    feature: idsOf(ruleset.features),
    immunity: [...categories, ...routes],
    tag: idsOf(ruleset.tags),
    bonus: ruleset.stackingTypes,
  };
  const names = new Map(Object.entries(declared).map(([kind, list]) => [kind, new Set(list)]));
  visitNames(ruleset.conditions, (name, kind) => {
    // These names mean something only inside the condition that uses them.
    if (name.startsWith("$") || kind === "ownTier" || (kind === "check" && name === "save")) return;
    const ofKind = names.get(kind) ?? new Set<string>();
    names.set(kind, ofKind.add(name));
  });
  namesByRuleset.set(ruleset, names);
  return names;
}

/** A definition among the conditions of its ruleset, which include it. */
export interface Surroundings {
  ruleset: Ruleset;
  definition: Definition;
  conditions: ReadonlyMap<string, Definition>;
}

export function surroundingsOf(
  ruleset: Ruleset,
  definition: Definition,
  homebrew: readonly Definition[],
): Surroundings {
  const all = [...ruleset.conditions, ...homebrew.filter((other) => other.ruleset === ruleset.id), definition];
  // A draft may have no id yet.
  const withIds = all.filter(({ id }) => id);
  return { ruleset, definition, conditions: new Map(withIds.map((each) => [each.id, each])) };
}

/** The names of one kind that may stand at a path. */
export function namesFor({ ruleset, definition, conditions }: Surroundings, kind: Kind, path: Path = []): string[] {
  if (kind === "ownTier") return idsOf(definition.tiers);
  const [parent, key] = keysOf(path);
  const names = new Set(namesOfRuleset(ruleset).get(kind));
  if (kind === "condition" || kind === "immunity") {
    for (const id of conditions.keys()) names.add(id);
  }
  if (kind === "check" && parent === "check") names.add("save");
  if (key === "key") {
    for (const id of idsOf(definition.fields)) names.add(`$${id}`);
  }
  return [...names];
}

/** `has:pain=severe` as its three parts. A fact of the roll has no prefix. */
export function splitFact(fact: string): [prefix: string, name: string, value?: string] {
  const [, prefix = "", name = fact, value] = /^(\w+):([^=]+)(?:=(.*))?$/.exec(fact) ?? [];
  return [prefix, name, value];
}

/** The efforts that a ruleset declares, apart from the kinds of action that a way out can cost. */
function effortsOf({ efforts = {}, conditions }: Ruleset): string[] {
  const costs = conditions.flatMap(({ recovery = [] }) => recovery.map(({ cost }) => cost));
  return Object.keys(efforts).filter((effort) => !costs.includes(effort));
}

/** What may follow each prefix of a fact. */
export function factNames(around: Surroundings): Record<string, string[]> {
  return {
    has: namesFor(around, "condition"),
    is: namesFor(around, "feature"),
    can: [...new Set([...EFFORTS, ...effortsOf(around.ruleset)])],
    entry: idsOf(around.definition.fields),
    category: namesFor(around, "category"),
    resisting: namesFor(around, "immunity"),
    scene: [...(around.ruleset.situations ?? [])],
    setting: namesFor(around, "setting"),
  };
}
