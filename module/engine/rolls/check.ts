import { OrdealError } from "../model/errors";
import { causeOf, hindranceTo } from "../derive/ability";
import { withoutImmune } from "../derive/immunity";
import type { Occasion } from "../derive/facts";
import {
  conditionLineId,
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
import { modifiersOf } from "../derive/grants";
import { ownTraits } from "../derive/profile";
import { parentTrait } from "../model/traits";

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
    ...traits.map(parentTrait),
    ...(request.tags ?? []),
    ...resisted,
  ]);
  for (const script of view.ruleset.scripts) {
    for (const fact of script.facts?.(view, facts, traits) ?? []) facts.add(fact);
  }
  return { view, request, traits, facts, against: request.against };
}

/** Bonuses against several of an effect's sources do not add up: the highest applies. */
function resistance({ view, request }: RollContext): Line[] {
  const bonuses = request.resisting?.flatMap((id) => view.state.resistances[id] ?? []) ?? [];
  return bonuses.length > 0 ? [ruleLine("resistance", Math.max(...bonuses))] : [];
}

/** A roll that takes an effort which the creature cannot make fails, on a line that names the condition. */
function inability({ view, facts }: RollContext): Line[] {
  for (const [effort, { rolls = [] }] of Object.entries(view.ruleset.efforts ?? {})) {
    if (!rolls.some((fact) => facts.has(fact))) continue;
    // Where there are several reasons, one that players know of is named.
    const viewed = hindranceTo(view.open, effort) ? view.open : view;
    const hindrance = hindranceTo(viewed, effort);
    if (!hindrance || !hindranceTo(view, effort)) continue;
    const source = causeOf(viewed, hindrance);
    return [{ id: conditionLineId(source, "fail"), origin: "condition", source, op: "fail", value: 0 }];
  }
  return [];
}

function effectLines({ view, facts }: RollContext): Line[] {
  return modifiersOf(view.state, view.context).flatMap((modifier, index) => {
    const applies = modifier.on === "roll" && (modifier.key === "all" || facts.has(modifier.key));
    return applies ? [outsideLine(modifier, index)] : [];
  });
}

function rollLines(roll: RollContext): Line[] {
  const { view, traits, request } = roll;
  const fromConditions = conditionLines(view, "roll", view.traits, roll).get("") ?? [];
  return [
    ...traits.flatMap((trait) => view.traitLines.get(trait) ?? []),
    ...oncePerCondition([...fromConditions, ...inability(roll)]),
    ...effectLines(roll),
    ...resistance(roll),
    ...view.ruleset.scripts.flatMap((script) => script.lines?.(roll) ?? []),
    ...(request.extra ?? []).map(({ id, value, ...more }) => ruleLine(id, value, more)),
  ];
}

/** The lines that are switched on, that reach the creature, and that no stronger line or rule sets aside. */
function linesThatCount(roll: RollContext, all: readonly Line[]): Line[] {
  const { view, request } = roll;
  // A player cannot switch off a secret line, since trying its id would show whether it is there.
  const isSwitchedOff = ({ id, secret }: Line): boolean =>
    Boolean(request.off?.includes(id)) && !(secret && view.context.options.veiled);
  const switchedOn = all.filter((line) => !isSwitchedOff(line));
  let lines = [...strongest(withoutImmune(view, switchedOn), view.ruleset)];
  for (const script of view.ruleset.scripts) lines = script.limit?.(roll, lines) ?? lines;
  return lines;
}

type Reckoning = Pick<Check, "total" | "base" | "modifiers" | "ignored" | "autoFail">;

/** A number that others roll against is a stat, as it stands on this occasion. */
function reckonPassive(roll: RollContext, stat: string): Reckoning {
  const sheet = roll.view.sheetFor(roll);
  const { base, lines } = sheet.explain(stat);
  return {
    total: sheet.values[stat] ?? 0,
    base: [baseLine("stat", stat, base)],
    modifiers: roll.view.marked(lines),
    ignored: [],
    autoFail: false,
  };
}

function reckonRoll(roll: RollContext, stat?: string): Reckoning {
  const { view } = roll;
  const base = roll.traits.map((trait) => baseLine("trait", trait, ownTraits(view.state)[trait] ?? 0));
  if (stat) base.unshift(baseLine("stat", stat, view.sheetFor(roll).values[stat] ?? 0));

  const all = view.marked(rollLines(roll));
  const modifiers = linesThatCount(roll, all);
  return {
    total: applyLines(applyLines(0, base), modifiers),
    base,
    modifiers,
    ignored: all.filter((line) => !modifiers.some(({ id }) => id === line.id)),
    autoFail: modifiers.some(({ op }) => op === "fail"),
  };
}

export function checkView(view: View, request: CheckRequest): Check {
  const named = request.name === undefined ? undefined : namedCheck(view, request.name);
  const roll = rollContext(view, request, named);
  const reminders = view
    .clauses("reminders", roll)
    .filter(({ clause }) => clause.on === (named?.passive ? "attacked" : "roll"))
    .map(({ tracker, clause }) => ({ condition: tracker.id, text: clause.text }));
  const reckoning = named?.passive && named.stat ? reckonPassive(roll, named.stat) : reckonRoll(roll, named?.stat);
  return { name: request.name, tn: request.tn, facts: [...roll.facts], reminders, ...reckoning };
}
