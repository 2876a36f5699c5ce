/** The saves of an offer or a result: those that are due, and those that were rolled and can still be changed. */
import type { CommandRow } from "../../cards/parts";
import type { RolledSave } from "../../cards/parts/row";
import { mayReadCommand, type Reading } from "../../cards/readable";
import { mayRead } from "../../engine";
import { type AllowedSave, allowedSaves, rollSaves } from "../../flows/saves";
import { checkName, conditionName, listOf, t } from "../../text/terms";
import { rollOptions } from "../roll/dialog";
import type { Click } from "./part-view";
import { type ReportContext, reportContext } from "./reports";

export interface SaveLines {
  rolled: RolledLine[];
  due: { index: number; label: string; detail: string }[];
}

interface RolledLine {
  index: number;
  label: string;
  replaced?: string;
  report?: ReportContext;
  mayChange: boolean;
}

function rolledLine(row: CommandRow, save: RolledSave, reading: Reading, allowed: AllowedSave[]): RolledLine[] {
  const { index, result, report, privateTo, replaced } = save;
  const command = row.commands[index];
  if (command?.type !== "add" || !mayReadCommand(reading, row, command)) return [];
  const name = conditionName(row.ruleset, String(command.condition));
  if (!mayRead(reading.reader, { about: "roll", privateTo })) {
    return [{ index, label: t("ORDEAL.Card.saved", { name, result: "?" }), mayChange: false }];
  }
  const line = {
    index,
    label: t("ORDEAL.Card.saved", { name, result }),
    replaced: replaced && t("ORDEAL.Card.replaced", { results: listOf(replaced.map(String)) }),
    // The command has been judged above, and an offer's condition is no secret of the creature's yet.
    report: report && reportContext({ ...report, purpose: undefined }, reading),
    mayChange: allowed.some((each) => each.index === index),
  };
  return [line];
}

export function isDue({ row, index }: AllowedSave): boolean {
  return !row.saves.some((save) => save.index === index);
}

export function saveLines(row: CommandRow, reading: Reading): SaveLines {
  const allowed = allowedSaves(row, game.user);
  return {
    rolled: row.saves.flatMap((save) => rolledLine(row, save, reading, allowed)),
    due: allowed.filter(isDue).map(({ index, condition, request }) => ({
      index,
      label: conditionName(row.ruleset, condition),
      detail: checkName(row.ruleset, request),
    })),
  };
}

export function pressSave(row: CommandRow, { card, data, isQuick }: Click): Promise<void> {
  const saves = allowedSaves(row, game.user).filter(({ index }) => String(index) === data.index);
  return rollSaves(card.message, saves, rollOptions(isQuick));
}
