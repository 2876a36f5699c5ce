/** How a ruleset's dice are read. The engine rolls none: it names a formula, and scores the faces that come back. */
import { type Check, namedCheck } from "./check";
import type { Outcome } from "../model/command";
import { OrdealError } from "../model/errors";
import type { Settings } from "../model/ruleset";
import type { View } from "../derive/view";

export interface Verdict {
  result: number;
  success: boolean;
  /** What a rule that pays "per success" gets. */
  successes: number;
  /** Worded by `ORDEAL.<ruleset>.verdict.<label>`. */
  label: string;
}

export interface Chance {
  result: number;
  chance: number;
  /** Given where the verdict depends on more than the result, as a fumble does. */
  faces?: readonly number[];
}

export interface Dice {
  /** What a result is, and so what a table with real dice types in. */
  unit: "successes" | "margin" | "degrees" | "total";
  /** What a check's total is. */
  total: "pool" | "target" | "bonus";
  /** `score` and `distribution` apply the lines that are aimed at the result. Otherwise those are simply added. */
  adjustsResult?: boolean;
  /** A formula of Foundry's. Its faces come back term by term, each term's rerolls after its first dice. */
  formula(check: Check, settings: Settings): string;
  score(faces: readonly number[], check: Check, settings: Settings): number;
  judge(result: number, check: Check, settings: Settings, faces?: readonly number[]): Verdict;
  /** Every result with its chance. An endless tail may be cut where it no longer shows. */
  distribution(check: Check, settings: Settings): Chance[];
}

export interface Odds {
  success: number;
  mean: number;
  distribution: Chance[];
}

/** Refuses faces that the dice could not have shown. */
export function requireFaces(faces: readonly number[], sides: number, least: number, most = least): void {
  const face = faces.find((value) => value < 1 || value > sides);
  if (face !== undefined) throw new OrdealError("badFace", { face, sides });
  if (faces.length < least || faces.length > most)
    throw new OrdealError("faceCount", { count: faces.length, expected: least });
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** `" + 3"` or `" - 3"`, to end a formula. */
export function signed(value: number): string {
  return value === 0 ? "" : ` ${value < 0 ? "-" : "+"} ${Math.abs(value)}`;
}

/** The chances of a sum of two counts, each given as chances by index. */
export function convolve(a: readonly number[], b: readonly number[]): number[] {
  const chances = new Array<number>(a.length + b.length - 1).fill(0);
  a.forEach((p, i) => b.forEach((q, j) => (chances[i + j] = (chances[i + j] ?? 0) + p * q)));
  return chances;
}

/** The distribution of one die, read by `score`. */
export function eachFace(sides: number, score: (face: number) => number): Chance[] {
  return Array.from({ length: sides }, (_, i) => ({ result: score(i + 1), chance: 1 / sides, faces: [i + 1] }));
}

/** One die plus the total, as for initiative. */
export function dieAndBonus(sides: number): Dice {
  const read = (face: number, { total, modifiers }: Check): number =>
    modifiers.some(({ op }) => op === "halveResult") ? Math.floor((face + total) / 2) : face + total;
  return {
    unit: "total",
    total: "bonus",
    formula: ({ total }) => `1d${sides}${signed(total)}`,
    score(faces, check) {
      requireFaces(faces, sides, 1);
      return read(sum(faces), check);
    },
    judge: (result) => ({ result, success: true, successes: 0, label: "total" }),
    distribution: (check) => eachFace(sides, (face) => read(face, check)),
  };
}

export function diceOf(view: View, { name }: Pick<Check, "name">): Dice {
  return (name === undefined ? undefined : namedCheck(view, name).dice) ?? view.ruleset.dice;
}

function automaticFailure({ unit }: Dice): Verdict {
  return { result: unit === "margin" || unit === "degrees" ? -1 : 0, success: false, successes: 0, label: "autoFail" };
}

/** A score with the lines that are aimed at the result, such as lost successes. A total has no such lines. */
function adjusted({ adjustsResult, unit }: Dice, { modifiers }: Check, score: number): number {
  if (adjustsResult || unit === "total") return score;
  const result = score + sum(modifiers.filter(({ op }) => op === "result").map(({ value }) => value));
  return unit === "successes" ? Math.max(0, result) : result;
}

/** Reads an outcome. A typed result is the table's word, and stands even where the check would fail by rule. */
export function verdictOf(view: View, check: Check, { result, faces }: Outcome): Verdict {
  const dice = diceOf(view, check);
  if (result !== undefined) return dice.judge(result, check, view.settings, faces);
  if (check.autoFail) return automaticFailure(dice);
  if (!faces) throw new OrdealError("noOutcome");
  const score = dice.score(faces, check, view.settings);
  return dice.judge(adjusted(dice, check, score), check, view.settings, faces);
}

export function oddsOf(view: View, check: Check): Odds {
  const dice = diceOf(view, check);
  if (check.autoFail) {
    const { result } = automaticFailure(dice);
    return { success: 0, mean: result, distribution: [{ result, chance: 1 }] };
  }
  const byResult = new Map<number, number>();
  let success = 0;
  for (const { result: score, chance, faces } of dice.distribution(check, view.settings)) {
    const result = adjusted(dice, check, score);
    if (chance > 0) byResult.set(result, (byResult.get(result) ?? 0) + chance);
    if (dice.judge(result, check, view.settings, faces).success) success += chance;
  }
  const distribution = [...byResult]
    .map(([result, chance]) => ({ result, chance }))
    .sort((a, b) => a.result - b.result);
  return { success, mean: sum(distribution.map(({ result, chance }) => result * chance)), distribution };
}
