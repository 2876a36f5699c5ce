/** Between a homebrew definition and the `condition` item that stores it. */
import { iconPath } from "../constants";
import { type Homebrew, idsOf, type Problem, problemsOf } from "../formats/homebrew";
import { rulesets } from "../rulesets";
import type { ConditionData } from "./condition-item";

/** The option of a write whose result was checked as a whole. Its steps, taken one by one, might not pass. */
export const CHECKED = { ordealChecked: true };

export function takenIds(ruleset: string, homebrew: readonly Homebrew[]): string[] {
  return [...idsOf(rulesets[ruleset]?.conditions), ...idsOf(homebrew.filter((each) => each.ruleset === ruleset))];
}

/** What an item stores of a definition. */
export function itemData({ id, ruleset, name, icon, ...rest }: Homebrew): object {
  return { name, img: iconPath(icon), system: { condition: id, ruleset, definition: JSON.stringify(rest) } };
}

export function problemsAmong(
  { parsed: { homebrew, problems } }: ConditionData,
  others: readonly Homebrew[],
): Problem[] {
  return homebrew ? problemsOf(homebrew, others, rulesets) : problems;
}
