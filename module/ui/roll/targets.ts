/** With several targets, the roll dialog lists what each one makes of the roll. */
import { subjectName, subjectOf } from "../../cards/subject";
import type { Line } from "../../engine";
import { type Choices, chosenCheck, type RequestBuilder } from "../../flows/roll-plan";
import { lineEffect, lineLabel, t } from "../../text/terms";
import { isReadable } from "./lines";
import { oddsContext } from "./odds";

export interface TargetContext {
  name: string;
  /** The lines that are there because of this target, such as its Defense, and its target number. */
  defenses: string[];
  total: number;
  chance?: string;
}

export function targetsContext(build: RequestBuilder, choices: Choices, targets: readonly Actor[]): TargetContext[] {
  const common = chosenCheck(build, choices).check.modifiers;
  const isCommon = (line: Line): boolean => common.some(({ id, value }) => id === line.id && value === line.value);
  return targets.map((target) => {
    const { view, check } = chosenCheck(build, choices, target);
    const defenses = check.modifiers
      .filter((line) => isReadable(line) && !isCommon(line))
      .map((line) => `${lineLabel(view.ruleset.id, line)} ${lineEffect(line)}`);
    if (check.tn !== undefined) defenses.push(t("ORDEAL.Card.tn", { tn: check.tn }));
    const chance = oddsContext(view, check).success;
    return { name: subjectName(subjectOf(target)), defenses, total: check.total, chance };
  });
}
