import { OrdealError } from "../model/errors";
import type { Occasion } from "../derive/facts";
import {
  conditionLines,
  applyLines,
  type Line,
  oncePerCondition,
  outsideLine,
  ruleLine,
  strongest,
} from "../derive/lines";
import type { CheckRequest } from "../model/request";
import type { CheckDefinition } from "../model/ruleset";
import type { View } from "../derive/view";

/** A roll that is being put together. */
export interface RollContext extends Occasion {
  readonly view: View;
  readonly request: CheckRequest;
  readonly traits: readonly string[];
}

export interface Check {
  name?: string;
  /** The pool, target or bonus, before any minimum. */
  total: number;
  tn?: number;
  /** The traits or the stat that it starts from. */
  base: Line[];
  /** The lines that count. */
  modifiers: Line[];
  /** The lines that were switched off, or that a stronger one or a rule set aside. */
  ignored: Line[];
  autoFail: boolean;
  facts: string[];
  reminders: { condition: string; text: string }[];
}

export function namedCheck({ ruleset }: View, name: string): CheckDefinition {
  const definition = ruleset.checks.find(({ id }) => id === name);
  if (!definition) throw new OrdealError("unknownCheck", { check: name, ruleset: ruleset.id });
  return definition;
}

function baseLine(origin: "trait" | "stat", id: string, value: number): Line {
  return { id: `${origin}:${id}`, origin, source: id, op: "add", value };
}

function rollContext(view: View, request: CheckRequest, named?: CheckDefinition): RollContext {
  const traits = [...(named?.traits ?? []), ...(request.traits ?? [])];
  if (!named && traits.length === 0) throw new OrdealError("emptyCheck");
  const unknown = traits.find((trait) => !Object.hasOwn(view.traits, trait));
  if (unknown !== undefined) throw new OrdealError("unknownTrait", { trait: unknown, ruleset: view.ruleset.id });

  const resisted = request.resisting?.map((id) => `resisting:${id}`) ?? [];
  const facts = new Set([
    ...(named ? [named.id, ...(named.tags ?? [])] : []),
    ...traits,
    ...(request.tags ?? []),
    ...resisted,
  ]);
  for (const script of view.ruleset.scripts) script.facts?.(view, facts, traits).forEach((fact) => facts.add(fact));
  return { view, request, traits, facts, against: request.against };
}

/** Bonuses against several of an effect's sources do not add up: the highest applies. */
function resistance({ view, request }: RollContext): Line[] {
  const bonuses = request.resisting?.flatMap((id) => view.state.resistances[id] ?? []) ?? [];
  return bonuses.length > 0 ? [ruleLine("resistance", Math.max(...bonuses))] : [];
}

function rollLines(roll: RollContext): Line[] {
  const { view, facts, traits } = roll;
  return [
    ...traits.flatMap((trait) => view.traitLines.get(trait) ?? []),
    ...oncePerCondition(conditionLines(view, "roll", view.traits, roll).get("") ?? []),
    ...(view.context.options.modifiers ?? []).flatMap((modifier, index) =>
      modifier.on === "roll" && (modifier.key === "all" || facts.has(modifier.key)) ? outsideLine(modifier, index) : [],
    ),
    ...resistance(roll),
    ...view.ruleset.scripts.flatMap((script) => script.lines?.(roll) ?? []),
  ];
}

export function checkView(view: View, request: CheckRequest): Check {
  const named = request.name === undefined ? undefined : namedCheck(view, request.name);
  const roll = rollContext(view, request, named);
  const reminders = view
    .clauses("reminders", roll)
    .filter(({ clause }) => clause.on === (named?.passive ? "attacked" : "roll"))
    .map(({ tracker, clause }) => ({ condition: tracker.id, text: clause.text }));
  const common = { name: request.name, tn: request.tn, facts: [...roll.facts], reminders };

  if (named?.passive && named.stat) {
    const sheet = view.sheetFor(roll);
    const { base, lines } = sheet.explain(named.stat);
    const [total, start] = [sheet.values[named.stat] ?? 0, baseLine("stat", named.stat, base)];
    return { ...common, total, base: [start], modifiers: view.marked(lines), ignored: [], autoFail: false };
  }

  const base = roll.traits.map((trait) => baseLine("trait", trait, view.state.traits[trait] ?? 0));
  if (named?.stat) base.unshift(baseLine("stat", named.stat, view.sheetFor(roll).values[named.stat] ?? 0));

  const extra = request.extra?.map(({ id, value, ...more }) => ruleLine(id, value, more)) ?? [];
  const all = view.marked([...rollLines(roll), ...extra]);
  const modifiers = view.ruleset.scripts.reduce<Line[]>(
    (lines, script) => script.limit?.(roll, lines) ?? lines,
    [
      ...strongest(
        all.filter(({ id }) => !request.off?.includes(id)),
        view.ruleset.stackingTypes,
      ),
    ],
  );
  const ignored = all.filter((line) => !modifiers.some(({ id }) => id === line.id));
  const autoFail = modifiers.some(({ op }) => op === "fail");
  return { ...common, total: applyLines(0, [...base, ...modifiers]), base, modifiers, ignored, autoFail };
}
