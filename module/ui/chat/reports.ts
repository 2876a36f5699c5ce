/** A roll as its card shows it. */
import type { RollReport } from "../../dice/report";
import { checkName, lineEffect, lineLabel, promptName, t, term } from "../../text/terms";

export function reportsContext(reports: readonly RollReport[], namesRoller: boolean): object[] {
  return reports
    .filter(({ secret }) => game.user.isGM || !secret)
    .map(({ name, ruleset, check, purpose, faces = [], hits = [], formula, verdict, target }) => ({
      who: namesRoller ? name : undefined,
      title: purpose ? promptName(ruleset, purpose) : check && checkName(ruleset, check),
      target,
      result: verdict.result,
      verdict: term(ruleset, "verdict", verdict.label),
      isSuccess: verdict.success,
      faces: faces.map((face, index) => ({ face, isHit: hits.includes(index) })),
      formula: formula ?? (verdict.label === "autoFail" ? "" : t("ORDEAL.Card.typed")),
      tn: check?.tn === undefined ? undefined : t("ORDEAL.Card.tn", { tn: check.tn }),
      base: check?.lines
        .filter(({ origin }) => origin === "trait" || origin === "stat")
        .map((line) => `${lineLabel(ruleset, line)} ${line.value}`)
        .join(" + "),
      lines: check?.lines
        .filter(({ origin }) => origin !== "trait" && origin !== "stat")
        .map((line) => ({ label: lineLabel(ruleset, line), effect: lineEffect(line) })),
    }));
}
