/** What a schema cannot say about homebrew: that its names exist, its clauses are whole, and it implies no loop. */
import { inherentTierOf } from "../../engine/derive/facts";
import type { Definition } from "../../engine/model/definition";
import {
  type Data,
  factNames,
  idsOf,
  isOpen,
  mapNames,
  namesFor,
  type Path,
  splitFact,
  type Surroundings,
  surroundingsOf,
} from "./names";
import { type Homebrew, keyOf, Problem } from "./shape";
import type { Ruleset } from "../../engine/model/ruleset";

export type Rulesets = Readonly<Record<string, Ruleset>>;

type Report = (code: string, path: Path, value?: string) => void;

/** The image types that Foundry takes for an item. */
const IMAGE = /\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(?:\?.*)?$/i;

function hasTier({ ruleset, conditions }: Surroundings, condition: string, tier: string): boolean {
  const definition = conditions.get(condition);
  if (!definition) return false;
  return idsOf(definition.tiers).includes(tier) || inherentTierOf(ruleset, definition) === tier;
}

function checkNames(around: Surroundings, report: Report): void {
  const facts = new Map(Object.entries(factNames(around)));
  mapNames(around.definition, (name, kind, path) => {
    if (isOpen(around.ruleset, kind, path) && !name.startsWith("$")) return name;
    if (namesFor(around, kind, path).includes(name) || (kind === "icon" && IMAGE.test(name))) return name;
    const [prefix, subject, tier] = kind === "fact" ? splitFact(name) : ["", name];
    if (kind === "fact" && (prefix === "" || facts.get(prefix)?.includes(subject))) {
      // Any word can be a tag of a roll, so only a fact with a prefix can be wrong.
      if (prefix === "has" && tier !== undefined && !hasTier(around, subject, tier))
        report("homebrewNoTier", path, name);
    } else if (kind === "condition" || kind === "immunity" || prefix === "has" || prefix === "resisting") {
      report("homebrewNoCondition", path, subject);
    } else
      report(kind === "ownTier" ? "homebrewNoTier" : kind === "icon" ? "homebrewIcon" : "homebrewUnknown", path, name);
    return name;
  });
}

function checkClauses(definition: Definition, report: Report): void {
  const { tiers = [], fields = [], saves = [] } = definition;
  const tierIds = idsOf(tiers);
  const checkRoll = ({ name, traits }: (typeof saves)[number], path: Path): void => {
    if (name === undefined && !traits?.length) report("homebrewEmptyRoll", [...path, "name"]);
  };
  saves.forEach((save, index) => checkRoll(save, ["saves", index]));
  if (definition.cancels === definition.id) report("homebrewItself", ["cancels"]);

  for (const [list, ids] of Object.entries({ tiers: tierIds, fields: idsOf(fields) })) {
    ids.forEach((id, index) => ids.indexOf(id) < index && report("homebrewTwice", [list, index, "id"], id));
  }
  tiers.forEach(
    ({ at }, index) => at <= (tiers[index - 1]?.at ?? -1) && report("homebrewOrder", ["tiers", index, "at"]),
  );
  fields.forEach(({ type, choices, initial, min = 0 }, index) => {
    if (type === "choice" && !choices?.length) report("fieldMissing", ["fields", index, "choices"]);
    const fits =
      type === "number" || type === "seconds"
        ? Number.isInteger(initial) && Number(initial) >= min
        : typeof initial === (type === "boolean" ? type : "string") &&
          (!choices?.length || choices.includes(String(initial)));
    if (initial !== undefined && !fits) report("homebrewInitial", ["fields", index, "initial"], String(initial));
  });

  for (const list of ["implies", "modifiers", "ticks", "recovery", "blocks", "reminders", "grants"] as const) {
    definition[list]?.forEach((each, index) => {
      const clause: Data = each;
      const need = (key: string, isNeeded: boolean, code = "fieldMissing"): void => {
        if (isNeeded && String(clause[key] ?? "") === "") report(code, [list, index, key]);
      };
      const isAimed = list === "modifiers" && clause.on !== "roll";
      need("key", isAimed);
      need("trait", clause.per === "trait");
      need("traits", clause.effect === "traitDamage");
      need("condition", clause.effect === "add");
      need("every", [clause.on].flat().includes("clock"), "homebrewClock");
      if (isAimed && /fail|result/i.test(String(clause.op))) report("homebrewRollsOnly", [list, index, "op"]);
      if ("check" in each && each.check) checkRoll(each.check, [list, index, "check"]);
      const [from, below] = [tierIds.indexOf(each.from ?? ""), tierIds.indexOf(each.below ?? "")];
      if (below >= 0 && below <= from) report("homebrewNever", [list, index, "below"]);
    });
  }
}

/** The shortest way by which a condition implies itself, from it and back to it. */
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
  checkNames(around, report);
  checkClauses(definition, report);

  const loop = loopOf(around);
  if (loop) {
    const index = definition.implies?.findIndex(({ condition }) => condition === loop[1]) ?? 0;
    report("homebrewLoop", ["implies", index, "condition"], loop.join(" → "));
  }
  return problems;
}
