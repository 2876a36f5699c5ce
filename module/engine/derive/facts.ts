/**
 * Whether a clause holds. Its `any`, `all` and `none` list facts:
 *
 * - of the roll: its tags, its traits, its name, and what the ruleset's scripts add;
 * - of the creature: `has:<condition>`, `has:<condition>=<tier>`, `is:<feature>`, `can:<effort>`;
 * - of the world: `setting:<id>`, `scene:<situation>`;
 * - of one entry: `entry:<field>`, `entry:<field>=<value>`, `category:<id>`, and how the creature that the roll opposes
 *   stands to it: `rival` (is the one that it is held against), `opposed` (the same, or it is held against all) and
 *   `others` (is none of those that the condition is held against, while this entry's is in the scene).
 */
import type { Context } from "../model/context";
import type { Amount, Definition, Scope } from "../model/definition";
import type { Entry, Numbers } from "../model/state";
import { hindranceTo } from "./ability";
import { isState, pointsIn, tierOf, type Tracker } from "./tracker";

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

/** The tier that a condition without points or tiers counts as, in a ruleset that gives it one. */
export function inherentTierOf({ inherentTier }: Context["ruleset"], definition: Definition): string | undefined {
  const isInherent = !definition.tiers?.length && (isState(definition) || definition.counting === "separate");
  return isInherent ? inherentTier : undefined;
}

const isRival: Test = (_bearer, { against }, _tracker, part) => against !== undefined && part.against === against;

const isOpposed: Test = (_bearer, { against }, _tracker, part) =>
  part.against === undefined || part.against === against;

const isAnother: Test = ({ context }, { against }, { entries, holds }, part) => {
  if (against === undefined || part.against === undefined) return false;
  const isRivalPresent = context.options.present?.includes(part.against) ?? true;
  return isRivalPresent && ![...entries, ...holds].some((other) => other.against === against);
};

function hasCondition({ context, conditions }: Bearer, condition: string, tier?: string): boolean {
  const tracker = conditions.get(condition);
  if (!tracker) return false;
  return tier === undefined || tier === (tierOf(tracker) ?? inherentTierOf(context.ruleset, tracker.definition));
}

function compileFact(fact: string): Test {
  if (fact === "rival") return isRival;
  if (fact === "opposed") return isOpposed;
  if (fact === "others") return isAnother;

  const [, prefix, key = "", expected] = /^(\w+):([^=]+)(?:=(.*))?$/.exec(fact) ?? [];
  const isExpected = (value: unknown): boolean =>
    expected === undefined ? Boolean(value) : String(value) === expected;
  switch (prefix) {
    case "has":
      return (bearer) => hasCondition(bearer, key, expected);
    case "is":
      return ({ features }) => features.includes(key);
    case "can":
      return (bearer) => hindranceTo(bearer, key) === undefined;
    case "setting":
      return ({ context }) => isExpected(context.settings[key]);
    case "scene":
      return ({ context }) => context.options.situation?.includes(key) ?? false;
    case "category":
      return (_bearer, _occasion, _tracker, part) => part.categories?.includes(key) ?? false;
    case "entry":
      return (_bearer, _occasion, { definition }, part) =>
        isExpected(part.data?.[key] ?? definition.fields?.find((field) => field.id === key)?.initial);
    default:
      return (_bearer, { facts }) => facts.has(fact);
  }
}

interface CompiledScope {
  test: Test;
  /** It names a fact of an entry, so it can hold for some entries and not for others. */
  byEntry: boolean;
}

function compileScope({ any = [], all = [], none = [] }: Scope): CompiledScope {
  const anyTests = any.map(compileFact);
  const allTests = all.map(compileFact);
  const noneTests = none.map(compileFact);
  return {
    test: (...args) =>
      (anyTests.length === 0 || anyTests.some((test) => test(...args))) &&
      allTests.every((test) => test(...args)) &&
      !noneTests.some((test) => test(...args)),
    byEntry: [...any, ...all, ...none].some((fact) => ENTRY_FACT.test(fact)),
  };
}

const compiledScopes = new WeakMap<Scope, CompiledScope>();

function compile(scope: Scope): CompiledScope {
  let compiled = compiledScopes.get(scope);
  if (!compiled) {
    compiled = compileScope(scope);
    compiledScopes.set(scope, compiled);
  }
  return compiled;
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

function multiplierOf({ per, trait = "" }: Amount, points: number, threshold: number, traits: Numbers): number {
  if (per === "point") return points;
  if (per === "excess") return Math.max(0, points - threshold);
  return traits[trait] ?? 0;
}

/** What a clause's amount comes to for `points` of the condition. Its size is rounded, whatever its sign. */
export function amountOf(amount: Amount, points: number, threshold: number, traits: Numbers): number {
  const { value = 1, per, round } = amount;
  if (per === undefined) return value;
  const exact = value * multiplierOf(amount, points, threshold, traits);
  const size = round === "up" ? Math.ceil(Math.abs(exact)) : Math.floor(Math.abs(exact));
  return size === 0 ? 0 : size * Math.sign(exact);
}
