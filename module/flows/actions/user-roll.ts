/** The user's roll on an action's card: which one serves a row, and what it comes to once it is typed over or opposed. */
import { type ActionRow } from "../../cards/parts";
import { SHARED_ROLL, type UsePart, type UserRoll } from "../../cards/parts/use";
import type { RollReport } from "../../dice/report";
import { type Action, type ActionAnswers, type Check, isAttack, type Line, type Outcome } from "../../engine";
import { ruleLine, verdictOf, type View } from "../../engine";

export function rollKeyOf({ action }: UsePart, row?: ActionRow): string {
  return row && !row.answers.isUser && isAttack(action) ? row.id : SHARED_ROLL;
}

function failsByCondition({ op, origin }: Line): boolean {
  return op === "fail" && origin === "condition";
}

/** Reads a roll again, with other lines or another outcome. */
function judged(user: View, { report, facts }: UserRoll, lines: Line[], outcome: Outcome): RollReport {
  const { name, total = 0, tn } = report.check ?? {};
  const check: Check = {
    name,
    total,
    tn,
    facts,
    modifiers: lines,
    base: [],
    ignored: [],
    reminders: [],
    autoFail: false,
  };
  return { ...report, check: { ...report.check, total, lines }, verdict: verdictOf(user, check, outcome) };
}

/** A result from real dice, or a correction. Only a GM's also sets aside a condition that made the roll fail. */
export function typedOver(user: View, roll: UserRoll, result: number, isByGM: boolean): UserRoll {
  const { lines = [], off = [] } = roll.report.check ?? {};
  const overruled = isByGM ? lines.filter(failsByCondition) : [];
  const kept = lines.filter((line) => !overruled.includes(line));
  const { faces: _faces, hits: _hits, formula: _formula, ...report } = judged(user, roll, kept, { result });
  return { ...roll, report: { ...report, check: report.check && { ...report.check, off: [...off, ...overruled] } } };
}

/** Successes that were declared after the dice fell count as if they had been declared before. */
function withDeclared(user: View, roll: UserRoll, successes: number): UserRoll {
  const { faces, verdict, check } = roll.report;
  const earlier = roll.declared?.successes ?? 0;
  const declared = user.ruleset.attack.declaredLine?.(successes);
  if (!declared || successes === earlier || verdict.label === "autoFail") return roll;

  const line = ruleLine(declared.id, declared.value, { op: declared.op });
  const others = (check?.lines ?? []).filter(({ id }) => id !== line.id);
  const outcome = faces ? { faces } : { result: Math.max(0, verdict.result + earlier - successes) };
  const report = judged(user, roll, successes > 0 ? [...others, line] : others, outcome);
  return { ...roll, report, declared: { ...roll.declared, successes } };
}

/** The roll that serves a row. Willpower in defence changes the pool, so it voids a roll that was made without it. */
export function userRollFor(user: View, use: UsePart, row?: ActionRow): UserRoll | undefined {
  const key = rollKeyOf(use, row);
  const roll = use.rolls[key];
  if (!roll || key === SHARED_ROLL) return roll;
  const { successes = 0, willpower = false } = row?.answers.declared ?? {};
  return willpower === Boolean(roll.declared?.willpower) ? withDeclared(user, roll, successes) : undefined;
}

/** What the engine is told of the user's roll. One that has yet to be made counts as a miss. */
export function answersOfRoll(action: Action, roll?: UserRoll): Pick<ActionAnswers, "result" | "hit" | "tn"> {
  if (!roll) return { hit: false };
  const { verdict, check } = roll.report;
  const { result } = verdict;
  if (verdict.label === "autoFail" || check?.lines.some(failsByCondition)) return { result, hit: false };
  // One roll against a TN that differs from target to target is judged for each by the engine.
  if (!isAttack(action) && typeof action.roll?.tn === "string") return { result };
  const needsNoSuccess = action.resist !== undefined && action.roll?.tn === undefined;
  return { result, tn: check?.tn, hit: needsNoSuccess || verdict.success };
}
