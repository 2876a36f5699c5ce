/** Making an id from a name, and following the ids by which conditions name each other. */
import fnv1a from "@sindresorhus/fnv1a";
import * as v from "valibot";
import type { Definition, Tier } from "../../engine/model/definition";
import { id as idSchema } from "../../engine/model/schema";
import { type Data, type Kind, kindOf, mapNames, splitFact, visitNames } from "./names";
import { type Homebrew, keyOf } from "./shape";

/** Leaves room in an id for a hash and a number. */
const LONGEST_STEM = 48;

/**
 * An id holds only Latin letters and digits. If the name has more to it than that, as a Chinese one does, the id ends
 * in a hash of the name. Two names then get two ids, and one name gets the same id in every world.
 */
function stemOf(name: string, fallback: string): string {
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
  const latin = unaccented.replace(/[^a-z0-9]+/g, "-");
  const stem = /[a-z][a-z0-9]*(?:-[a-z0-9]+)*/.exec(latin.slice(0, LONGEST_STEM))?.[0];
  const hasOtherLetters = /[\p{L}\p{N}\p{So}]/u.test(unaccented.replace(/[a-z0-9]/g, ""));
  if (stem && !hasOtherLetters && latin.length <= LONGEST_STEM) return stem;
  const hash = fnv1a(name.normalize("NFKC").toLowerCase().trim(), { size: 32 }).toString(36);
  return `${stem ?? fallback}-${hash}`;
}

/** An id made from a name, that is none of those taken. */
export function freeId(name: string, taken: readonly string[], fallback = "condition"): string {
  const stem = stemOf(name, fallback);
  let id = stem;
  for (let number = 2; taken.includes(id) || !v.is(idSchema, id); number++) id = `${stem}-${number}`;
  return id;
}

/** A GM may type any words for a tier. Those that cannot be its id become its name, and it gets an id made from them. */
export function withTierIds(tiers: readonly Partial<Tier>[]): Partial<Tier>[] {
  const taken = tiers.flatMap(({ id }) => id ?? []);
  return tiers.map((tier) => {
    const name = tier.id ?? tier.name;
    if (name === undefined || v.is(idSchema, tier.id)) return tier;
    const id = freeId(name, taken, "tier");
    taken.push(id);
    return { ...tier, id, name };
  });
}

/** The id of the condition that a name in a definition stands for, if it can stand for one. */
function conditionIn(name: string, kind: Kind): string | undefined {
  if (kind === "condition" || kind === "immunity") return name;
  const [prefix, subject] = splitFact(name);
  return kind === "fact" && (prefix === "has" || prefix === "resisting") ? subject : undefined;
}

/** A copy that names the condition `to` wherever it named `from`. */
export function redirected<T extends Definition>(definition: T, from: string, to: string): T {
  return mapNames(definition, (name, kind) => {
    if (conditionIn(name, kind) !== from) return name;
    return kind === "fact" ? name.replace(`:${from}`, `:${to}`) : to;
  });
}

/** A copy under another id. Where the definition named itself, it still does. */
export function renamed<T extends Definition>(definition: T, id: string): T {
  return { ...redirected(definition, definition.id, id), id };
}

/** A condition, and then all the homebrew that it needs: those that it names, those that they name, and so on. */
export function withDependencies(first: Homebrew, world: readonly Homebrew[]): Homebrew[] {
  const byKey = new Map(world.map((homebrew) => [keyOf(homebrew), homebrew]));
  const needed = new Map([[keyOf(first), first]]);
  for (const homebrew of needed.values()) {
    visitNames(homebrew, (name, kind) => {
      const id = conditionIn(name, kind);
      const other = id && byKey.get(keyOf({ ruleset: first.ruleset, id }));
      if (other && !needed.has(keyOf(other))) needed.set(keyOf(other), other);
    });
  }
  return [...needed.values()];
}

/** The keys under which stored commands, items and creatures name a condition. */
const CONDITION_KEYS = ["condition", "conditions", "boundTo", "immunities", "resisting"];

/** Fields of free text, which hold no formula even where they look like one. */
const TEXT_KEYS = ["name", "description", "text", "note", "source"];

/** A hyphen and a letter go on with an id, unless they start a function, as in `@target.points.rot-min(1, 2)`. */
const CONDITION_IN_FORMULA = /(@(?:user|target)\.(?:points|threshold)\.)([a-z]\w*(?:-(?!\w+\s*\()\w+)*)/g;

function redirectedFormula(formula: string, from: string, to: string): string {
  return formula.replace(CONDITION_IN_FORMULA, (whole, owner: string, id: string) => {
    return id === from ? owner + to : whole;
  });
}

/** As `redirected`, for stored data other than a definition, such as a weapon's actions and their formulas. */
export function redirectedData(data: Data, from: string, to: string): Data {
  function follow(value: unknown, key: string): unknown {
    if (Array.isArray(value)) return value.map((item) => follow(item, key));
    if (key === "resistances" && v.is(v.looseObject({ id: v.literal(from) }), value)) return { ...value, id: to };
    if (value && typeof value === "object") return redirectedData(value as Data, from, to);
    if (typeof value !== "string") return value;
    if (CONDITION_KEYS.includes(key)) return value === from ? to : value;
    if (TEXT_KEYS.includes(key)) return value;
    const isFact = kindOf([key], {}) === "fact" && conditionIn(value, "fact") === from;
    return isFact ? value.replace(`:${from}`, `:${to}`) : redirectedFormula(value, from, to);
  }
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, follow(value, key)]));
}
