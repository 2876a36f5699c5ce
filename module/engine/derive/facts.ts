/**
 * Whether a clause holds. Its `any`, `all` and `none` list facts:
 *
 * - of the roll: its tags, its traits, its name, and what the ruleset's scripts add;
 * - of the creature: `has:<condition>`, `has:<condition>=<tier>`, `is:<feature>`;
 * - of the table: `setting:<id>`, `scene:<situation>`;
 * - of one entry: `entry:<field>`, `entry:<field>=<value>`, `category:<id>`, and how the creature that the roll opposes
 *   stands to it: `rival` (is the one that it is held against), `opposed` (the same, or it is held against all) and
 *   `others` (is none of those that the condition is held against, while this entry's is in the scene).
 */
import type { Context } from "../model/context";
import type { Amount, Scope } from "../model/definition";
import type { Entry, Numbers } from "../model/state";
import { pointsIn, tierOf, type Tracker } from "./tracker";

/** The creature whose clauses are read. */
export interface Bearer {
  readonly context: Context;
  readonly conditions: ReadonlyMap<string, Tracker>;
  readonly features: readonly string[];
}

/** The roll, or the attack, that they are read for. */
export interface Occasion {
  readonly facts: ReadonlySet<string>;
  readonly against?: string;
}

export const NO_OCCASION: Occasion = { facts: new Set() };

/** The part of a condition for which a clause holds. */
export interface Match {
  readonly value: number;
  readonly entries: readonly Entry[];
}

type Part = Pick<Entry, "against" | "data" | "categories">;
type Test = (bearer: Bearer, occasion: Occasion, tracker: Tracker, part: Part) => boolean;

const ENTRY_FACT = /^(?:rival$|opposed$|others$|entry:|category:)/;

function compileFact(fact: string): Test {
  if (fact === "rival") return (_, { against }, __, part) => against !== undefined && part.against === against;
  if (fact === "opposed") return (_, { against }, __, part) => part.against === undefined || part.against === against;
  if (fact === "others") {
    return ({ context }, { against }, { entries, holds }, part) =>
      against !== undefined &&
      part.against !== undefined &&
      (context.options.present?.includes(part.against) ?? true) &&
      ![...entries, ...holds].some((other) => other.against === against);
  }

  const [, prefix, key = "", expected] = /^(\w+):([^=]+)(?:=(.*))?$/.exec(fact) ?? [];
  const is = (value: unknown): boolean => (expected === undefined ? Boolean(value) : String(value) === expected);
  switch (prefix) {
    case "has":
      return ({ conditions }) => {
        const tracker = conditions.get(key);
        return tracker !== undefined && (expected === undefined || tierOf(tracker) === expected);
      };
    case "is":
      return ({ features }) => features.includes(key);
    case "setting":
      return ({ context }) => is(context.settings[key]);
    case "scene":
      return ({ context }) => context.options.situation?.includes(key) ?? false;
    case "category":
      return (_, __, ___, part) => part.categories?.includes(key) ?? false;
    case "entry":
      return (_, __, { definition }, part) =>
        is(part.data?.[key] ?? definition.fields?.find((field) => field.id === key)?.initial);
    default:
      return (_, { facts }) => facts.has(fact);
  }
}

const compiled = new WeakMap<Scope, { test: Test; byEntry: boolean }>();

function compile(scope: Scope): { test: Test; byEntry: boolean } {
  let result = compiled.get(scope);
  if (!result) {
    const [any = [], all = [], none = []] = [scope.any, scope.all, scope.none].map((facts) => facts?.map(compileFact));
    result = {
      test: (...args) =>
        (any.length === 0 || any.some((test) => test(...args))) &&
        all.every((test) => test(...args)) &&
        !none.some((test) => test(...args)),
      byEntry: [scope.any, scope.all, scope.none].some((facts) => facts?.some((fact) => ENTRY_FACT.test(fact))),
    };
    compiled.set(scope, result);
  }
  return result;
}

export function rankOfTier({ definition }: Tracker, tier: string): number {
  return definition.tiers?.findIndex(({ id }) => id === tier) ?? -1;
}

export function match(bearer: Bearer, tracker: Tracker, scope: Scope, occasion = NO_OCCASION): Match | undefined {
  if (scope.from !== undefined && tracker.rank < rankOfTier(tracker, scope.from)) return undefined;
  if (scope.below !== undefined && tracker.rank >= rankOfTier(tracker, scope.below)) return undefined;
  if (!scope.any && !scope.all && !scope.none) return tracker;

  const { test, byEntry } = compile(scope);
  const holds = (part: Part): boolean => test(bearer, occasion, tracker, part);
  if (!byEntry) return holds({}) ? tracker : undefined;

  const entries = tracker.entries.filter(holds);
  const value = tracker.holds.some(holds)
    ? tracker.value
    : Math.min(tracker.value, pointsIn(tracker.definition, entries) - tracker.suppressed);
  return value > 0 ? { value, entries } : undefined;
}

/** What a clause's amount comes to for `points` of the condition. Its size is rounded, whatever its sign. */
export function amountOf(amount: Amount, points: number, threshold: number, traits: Numbers): number {
  const { value = 1, per, trait = "", round } = amount;
  if (per === undefined) return value;
  const times = per === "point" ? points : per === "excess" ? Math.max(0, points - threshold) : (traits[trait] ?? 0);
  const size = (round === "up" ? Math.ceil : Math.floor)(Math.abs(value * times));
  return size === 0 ? 0 : size * Math.sign(value * times);
}
