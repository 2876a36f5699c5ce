/** A roll as its card shows it. */
import { mayReadReport, type Reading } from "../../cards/readable";
import type { RollReport } from "../../dice/report";
import { type Line, linesFor } from "../../engine";
import { checkName, lineEffect, lineLabel, promptName, t, term, termKey } from "../../text/terms";

interface LineContext {
  label: string;
  effect: string;
}

export interface ReportContext {
  who?: string;
  title?: string;
  target?: string;
  result: number;
  verdict: string;
  isSuccess: boolean;
  faces: { face: number; isHit: boolean }[];
  /** What the ruleset calls the die that is left when a pool is used up. */
  lastDie?: string;
  formula: string;
  tn?: string;
  base: string;
  lines: LineContext[];
  linesOff: LineContext[];
}

function isBase({ origin }: Line): boolean {
  return origin === "trait" || origin === "stat";
}

function lastDieName({ ruleset, check, verdict }: RollReport): string | undefined {
  const isUsedUp = check !== undefined && check.total <= 0 && !["autoFail", "total"].includes(verdict.label);
  const key = isUsedUp ? termKey(ruleset, "die", "last") : undefined;
  return key && t(key);
}

/** Gives `undefined` if the reader may not read the roll. */
export function reportContext(report: RollReport, reading: Reading): ReportContext | undefined {
  if (!mayReadReport(reading, report)) return undefined;
  const { ruleset, check, purpose, faces = [], hits = [], formula, verdict } = report;
  const readable = (lines: Line[] = []): Line[] => linesFor(reading.reader, lines, reading.view);
  const lineContext = (line: Line): LineContext => ({ label: lineLabel(ruleset, line), effect: lineEffect(line) });
  const lines = readable(check?.lines);
  return {
    title: purpose ? promptName(ruleset, purpose) : check && checkName(ruleset, check),
    result: verdict.result,
    verdict: term(ruleset, "verdict", verdict.label),
    isSuccess: verdict.success,
    faces: faces.map((face, index) => ({ face, isHit: hits.includes(index) })),
    lastDie: lastDieName(report),
    formula: formula ?? (verdict.label === "autoFail" ? "" : t("ORDEAL.Card.typed")),
    tn: check?.tn === undefined ? undefined : t("ORDEAL.Card.tn", { tn: check.tn }),
    base: lines
      .filter(isBase)
      .map((line) => `${lineLabel(ruleset, line)} ${line.value}`)
      .join(" + "),
    lines: lines.filter((line) => !isBase(line)).map(lineContext),
    linesOff: readable(check?.off).map(lineContext),
  };
}
