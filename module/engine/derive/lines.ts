/** Named modifiers: where they come from, which of them count, and what they make of a number. */
import type { OutsideModifier } from "../model/context";
import type { Modifier, Operation } from "../model/definition";
import { amountOf, type Bearer, match, type Occasion } from "./facts";
import type { Numbers } from "../model/state";
import type { Tracker } from "./tracker";
import type { Ruleset } from "../model/ruleset";

export interface Line {
  /** Unique on one roll; `off` names it. */
  readonly id: string;
  readonly origin: "trait" | "stat" | "condition" | "effect" | "rule";
  /** The id of that trait, stat, condition or rule, or the name of that effect. */
  readonly source: string;
  /** The caller's own words for it. */
  readonly label?: string;
  readonly op: Operation;
  readonly value: number;
  readonly type?: string;
  /** These two are as in `OutsideModifier`. */
  readonly priority?: number;
  readonly from?: string;
  /** It comes from a condition that players may not know of. */
  readonly secret?: boolean;
}

export type LinesByKey = Map<string, Line[]>;

/** A line that a rule of the ruleset gives, worded by `ORDEAL.<ruleset>.rule.<id>`. */
export function ruleLine(id: string, value: number, more: Partial<Pick<Line, "op" | "type" | "label">> = {}): Line {
  return { id: `rule:${id}`, origin: "rule", source: id, value, ...more, op: more.op ?? "add" };
}

export function outsideLine(modifier: OutsideModifier, index: number): Line {
  const { key, value, op = "add", type, label, priority, from } = modifier;
  return { id: `effect:${index}`, origin: "effect", source: label ?? key, label, op, value, type, priority, from };
}

export function addLine(lines: LinesByKey, key: string, line: Line): void {
  const list = lines.get(key);
  if (list) list.push(line);
  else lines.set(key, [line]);
}

const VALUELESS: ReadonlySet<Operation> = new Set(["fail", "halve", "halveResult"]);

/** A condition's penalty, its bonus and each of its other operations can be switched off apart. */
export function conditionLineId(condition: string, op: Operation, value = 0): string {
  if (op !== "add") return `condition:${condition}:${op}`;
  return value > 0 ? `condition:${condition}:bonus` : `condition:${condition}`;
}

function conditionLine({ id, threshold }: Tracker, modifier: Modifier, points: number, traits: Numbers): Line {
  const { op = "add", type } = modifier;
  const value = VALUELESS.has(op) ? 0 : amountOf(modifier, points, threshold, traits);
  return { id: conditionLineId(id, op, value), origin: "condition", source: id, op, value, type };
}

/** The lines that conditions aim at traits, at stats or (under the key "") at a roll. */
export function conditionLines(bearer: Bearer, on: Modifier["on"], traits: Numbers, occasion: Occasion): LinesByKey {
  const lines: LinesByKey = new Map();
  const keep = (key: string, line: Line): void => {
    if (line.value !== 0 || (line.op !== "add" && line.op !== "result")) addLine(lines, key, line);
  };
  for (const tracker of bearer.conditions.values()) {
    for (const modifier of tracker.definition.modifiers ?? []) {
      if (modifier.on !== on) continue;
      const found = match(bearer, tracker, modifier, occasion);
      if (!found) continue;
      const key = on === "roll" ? "" : (modifier.key ?? "");
      if (!key.startsWith("$")) {
        keep(key, conditionLine(tracker, modifier, found.value, traits));
        continue;
      }
      for (const entry of found.entries) {
        const chosen = entry.data?.[key.slice(1)];
        if (chosen) keep(String(chosen), conditionLine(tracker, modifier, entry.value, traits));
      }
    }
  }
  return lines;
}

/** Of two lines with one operation, the one that does more has the higher strength. */
function strengthOf({ op, value, origin }: Line): number {
  if (op === "multiply") return Math.abs(value - 1);
  if (op === "atLeast") return value;
  if (op === "atMost") return -value;
  // A condition sets a number to hold it down, and an effect sets one to grant it.
  if (op === "set") return origin === "condition" ? -value : value;
  return Math.abs(value);
}

/** Whether a line is a bonus, among those with its operation. Only amounts and factors can go either way. */
function raises({ op, value }: Line): boolean {
  if (op === "multiply") return value > 1;
  return (op === "add" || op === "result") && value > 0;
}

/** A condition counts once, however many of its clauses match: its strongest stays. */
export function oncePerCondition(lines: readonly Line[]): readonly Line[] {
  if (lines.length < 2) return lines;
  const strongestById = new Map<string, Line>();
  for (const line of lines) {
    const rival = strongestById.get(line.id);
    if (!rival || strengthOf(line) > strengthOf(rival)) strongestById.set(line.id, line);
  }
  return lines.filter((line) => strongestById.get(line.id) === line);
}

/** Lines that count together or not at all. */
interface Team {
  lines: Line[];
  strength: number;
}

/** Of the bonuses of one type, and of the penalties, only the strongest counts. The first wins a tie. */
export function strongest(lines: readonly Line[], ruleset: Ruleset): readonly Line[] {
  if (lines.length < 2) return lines;
  const { stackingTypes = [], stackingPenalties = [], bonuses } = ruleset;
  const addsUp = ({ type, value }: Line): boolean =>
    !type || stackingTypes.includes(type) || (value < 0 && stackingPenalties.includes(type));
  if (lines.every(addsUp)) return lines;

  // Lines compete if they share a type, an operation and a direction. A team is one line, or the bonuses of one source.
  const contests = new Map<string, Map<string | Line, Team>>();
  for (const line of lines.filter((each) => !addsUp(each))) {
    const { type, op, value, from } = line;
    const contest = [type, op, raises(line)].join();
    const teams = contests.get(contest) ?? new Map<string | Line, Team>();
    const joinsSource = bonuses?.stackWithinSource && op === "add" && value > 0;
    const key = joinsSource && from !== undefined ? from : line;
    const team = teams.get(key) ?? { lines: [], strength: 0 };
    team.lines.push(line);
    team.strength += strengthOf(line);
    teams.set(key, team);
    contests.set(contest, teams);
  }
  const winners = [...contests.values()].flatMap((teams) => {
    const [best] = [...teams.values()].sort((a, b) => b.strength - a.strength);
    return best?.lines ?? [];
  });
  return lines.filter((line) => addsUp(line) || winners.includes(line));
}

export type Halving = (value: number, times: number) => number;

const halveDown: Halving = (value, times) => Math.floor(value / 2 ** times);

/** Flat amounts come first, then factors and halvings, then bounds; the lowest `set` overrides them all. */
function applyByOperation(base: number, lines: readonly Line[], halve: Halving): number {
  let value = base;
  let factor = 1;
  let halvings = 0;
  let least = -Infinity;
  let most = Infinity;
  let fixed = Infinity;
  for (const line of lines) {
    if (line.op === "add") value += line.value;
    else if (line.op === "multiply") factor *= line.value;
    else if (line.op === "halve") halvings += 1;
    else if (line.op === "atLeast") least = Math.max(least, line.value);
    else if (line.op === "atMost") most = Math.min(most, line.value);
    else if (line.op === "set") fixed = Math.min(fixed, line.value);
  }
  value = Math.floor(value * factor);
  if (halvings > 0 && value > 0) value = halve(value, halvings);
  const bounded = Math.max(least, Math.min(most, value));
  // Adding 0 turns −0 into 0.
  return Math.floor(fixed === Infinity ? bounded : fixed) + 0;
}

/** Where the lines that have no priority come among those that have one. Foundry gives an effect's "add" the same. */
export const ADDING_PRIORITY = 20;

const ARITHMETIC: Partial<Record<Operation, (value: number, amount: number) => number>> = {
  add: (value, amount) => value + amount,
  multiply: (value, amount) => value * amount,
  atLeast: Math.max,
  atMost: Math.min,
  set: (_, amount) => amount,
};

function applyInTurn(base: number, lines: readonly Line[]): number {
  return lines.reduce((value, line) => ARITHMETIC[line.op]?.(value, line.value) ?? value, base);
}

/** Lines with a priority apply one by one, the lowest first. What a condition or a rule sets has the last word. */
export function applyLines(base: number, lines: readonly Line[], halve = halveDown): number {
  const plain = lines.filter(({ priority }) => priority === undefined);
  if (plain.length === lines.length || plain.some(({ op }) => op === "set"))
    return applyByOperation(base, plain, halve);

  const ordered = lines.filter((line) => !plain.includes(line)).sort((a, b) => (a.priority ?? 0) - (b.priority ?? 0));
  const early = ordered.filter(({ priority = 0 }) => priority <= ADDING_PRIORITY);
  const middle = applyByOperation(applyInTurn(base, early), plain, halve);
  // Adding 0 turns a negative zero into a plain one.
  return Math.floor(applyInTurn(middle, ordered.slice(early.length))) + 0;
}

/** Restates each line as the flat amount by which it moved the number, so that they add up to the whole change. */
export function asSteps(base: number, lines: readonly Line[], floor = -Infinity): Line[] {
  // Bonuses go first, so that the floor cuts off only the part of a penalty that really passes it.
  const isBonus = ({ op, value }: Line): boolean => op === "add" && value > 0;
  const ordered = [...lines.filter(isBonus), ...lines.filter((line) => !isBonus(line))];
  let previous = base;
  return ordered.map((line, index) => {
    const value = Math.max(Math.min(floor, base), applyLines(base, ordered.slice(0, index + 1)));
    const step = value - previous;
    previous = value;
    return { ...line, op: "add", value: step, type: undefined, priority: undefined };
  });
}
