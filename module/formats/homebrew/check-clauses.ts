/** Checks that the parts of one definition are whole, and fit each other. */
import type { Definition, Field, Scope } from "../../engine/model/definition";
import { type Data, idsOf, type Path } from "./names";

/** Records a fault under its error code. */
export type Report = (code: string, path: Path, value?: string) => void;

const CLAUSE_LISTS = ["implies", "modifiers", "ticks", "recovery", "blocks", "reminders", "grants"] as const;

const LISTS_WITH_IDS = ["tiers", "fields", "ticks", "recovery"] as const;

interface Roll {
  name?: string;
  traits?: string[];
}

function checkRoll({ name, traits }: Roll, path: Path, report: Report): void {
  if (name === undefined && !traits?.length) report("homebrewEmptyRoll", [...path, "name"]);
}

function checkUniqueIds(definition: Definition, list: (typeof LISTS_WITH_IDS)[number], report: Report): void {
  // A tick or a recovery with no id goes by its place.
  const ids = (definition[list] ?? []).map(({ id }, index) => id ?? String(index));
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index) report("homebrewTwice", [list, index, "id"], id);
  }
}

function checkTierOrder({ tiers = [] }: Definition, report: Report): void {
  for (const [index, tier] of tiers.entries()) {
    const previous = tiers[index - 1];
    if (previous && tier.at <= previous.at) report("homebrewOrder", ["tiers", index, "at"]);
  }
}

function initialFits({ type, choices = [], initial, min = 0 }: Field): boolean {
  if (initial === undefined) return true;
  if (type === "number" || type === "seconds") return Number.isInteger(initial) && Number(initial) >= min;
  if (typeof initial !== (type === "boolean" ? "boolean" : "string")) return false;
  return choices.length === 0 || choices.includes(String(initial));
}

function checkFields({ fields = [] }: Definition, report: Report): void {
  for (const [index, field] of fields.entries()) {
    if (field.type === "choice" && !field.choices?.length) report("fieldMissing", ["fields", index, "choices"]);
    if (!initialFits(field)) report("homebrewInitial", ["fields", index, "initial"], String(field.initial));
  }
}

/** Some values of a clause call for another field, as `per: "trait"` calls for `trait`. */
function checkNeededFields(clause: Data, path: Path, report: Report): void {
  function need(field: string, code = "fieldMissing"): void {
    if (String(clause[field] ?? "") === "") report(code, [...path, field]);
  }
  const changesTraitOrStat = path[0] === "modifiers" && clause.on !== "roll";
  if (changesTraitOrStat) need("key");
  if (clause.per === "trait") need("trait");
  if (clause.effect === "traitDamage") need("traits");
  if (clause.effect === "add") need("condition");
  if ([clause.on].flat().includes("clock")) need("every", "homebrewClock");
  if (changesTraitOrStat && /fail|result/i.test(String(clause.op))) report("homebrewRollsOnly", [...path, "op"]);
}

function checkTierRange(definition: Definition, scope: Scope, path: Path, report: Report): void {
  const tiers = idsOf(definition.tiers);
  const from = tiers.indexOf(scope.from ?? "");
  const below = tiers.indexOf(scope.below ?? "");
  if (below >= 0 && below <= from) report("homebrewNever", [...path, "below"]);
}

export function checkClauses(definition: Definition, report: Report): void {
  for (const [index, save] of (definition.saves ?? []).entries()) checkRoll(save, ["saves", index], report);
  if (definition.cancels === definition.id) report("homebrewItself", ["cancels"]);
  for (const list of LISTS_WITH_IDS) checkUniqueIds(definition, list, report);
  checkTierOrder(definition, report);
  checkFields(definition, report);

  for (const list of CLAUSE_LISTS) {
    for (const [index, clause] of (definition[list] ?? []).entries()) {
      checkNeededFields(clause, [list, index], report);
      if ("check" in clause && clause.check) checkRoll(clause.check, [list, index, "check"], report);
      checkTierRange(definition, clause, [list, index], report);
    }
  }
}
