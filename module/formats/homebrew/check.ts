/** What a schema cannot say about homebrew: that its names exist, its clauses are whole, and it implies no loop. */
import { inherentTierOf } from "../../engine/derive/facts";
import type { Ruleset } from "../../engine/model/ruleset";
import { checkClauses, type Report } from "./check-clauses";
import {
  factNames,
  idsOf,
  isOpen,
  type Kind,
  namesFor,
  type Path,
  splitFact,
  type Surroundings,
  surroundingsOf,
  visitNames,
} from "./names";
import { type Homebrew, keyOf, Problem } from "./shape";

export type Rulesets = Readonly<Record<string, Ruleset>>;

/** The image types that Foundry takes for an item. */
const IMAGE = /\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(?:\?.*)?$/i;

/** The code of the error for an unknown name, for the kinds that have one of their own. */
const UNKNOWN_NAME: Partial<Record<Kind, string>> = {
  condition: "homebrewNoCondition",
  immunity: "homebrewNoCondition",
  ownTier: "homebrewNoTier",
  icon: "homebrewIcon",
};

function hasTier({ ruleset, conditions }: Surroundings, condition: string, tier: string): boolean {
  const definition = conditions.get(condition);
  if (!definition) return false;
  return idsOf(definition.tiers).includes(tier) || inherentTierOf(ruleset, definition) === tier;
}

function checkFact(around: Surroundings, fact: string, path: Path, report: Report): void {
  const [prefix, subject, tier] = splitFact(fact);
  // Any word can be a tag of a roll, so only a fact with a prefix can be wrong.
  if (prefix === "") return;
  const subjects = new Map(Object.entries(factNames(around))).get(prefix);
  if (!subjects?.includes(subject)) {
    if (prefix === "has" || prefix === "resisting") report("homebrewNoCondition", path, subject);
    else report("homebrewUnknown", path, fact);
  } else if (prefix === "has" && tier !== undefined && !hasTier(around, subject, tier)) {
    report("homebrewNoTier", path, fact);
  }
}

function checkName(around: Surroundings, name: string, kind: Kind, path: Path, report: Report): void {
  const readsField = name.startsWith("$");
  if (isOpen(around.ruleset, kind, path) && !readsField) return;
  if (kind === "icon" && IMAGE.test(name)) return;
  if (namesFor(around, kind, path).includes(name)) return;
  if (kind === "fact") checkFact(around, name, path, report);
  else report(UNKNOWN_NAME[kind] ?? "homebrewUnknown", path, name);
}

/** The shortest chain of implied conditions that leads from a condition back to itself, if there is one. */
function loopOf({ definition, conditions }: Surroundings): string[] | undefined {
  const ways = new Map([[definition.id, [definition.id]]]);
  for (const [id, way] of ways) {
    for (const { condition } of conditions.get(id)?.implies ?? []) {
      if (condition === definition.id) return [...way, condition];
      if (!ways.has(condition)) ways.set(condition, [...way, condition]);
    }
  }
  return undefined;
}

/** All that is wrong with one definition among the `others` of its world or file. */
export function problemsOf(definition: Homebrew, others: readonly Homebrew[], rulesets: Rulesets): Problem[] {
  const problems: Problem[] = [];
  const report: Report = (code, path, value = "") => {
    problems.push(new Problem(code, definition.name, path, { value, known: Object.keys(rulesets).join(", ") }));
  };
  const ruleset = Object.values(rulesets).find(({ id }) => id === definition.ruleset);
  if (!ruleset) {
    report("homebrewRuleset", ["ruleset"], definition.ruleset);
    return problems;
  }

  if (idsOf(ruleset.conditions).includes(definition.id)) report("homebrewBuiltIn", ["id"], definition.id);
  else if (others.some((other) => keyOf(other) === keyOf(definition))) report("homebrewTwice", ["id"], definition.id);
  if (/\p{Cc}/u.test(definition.name)) report("homebrewOneLine", ["name"]);
  const around = surroundingsOf(ruleset, definition, others);
  visitNames(definition, (name, kind, path) => checkName(around, name, kind, path, report));
  checkClauses(definition, report);

  const loop = loopOf(around);
  if (loop) {
    const index = definition.implies?.findIndex(({ condition }) => condition === loop[1]) ?? 0;
    report("homebrewLoop", ["implies", index, "condition"], loop.join(" → "));
  }
  return problems;
}
