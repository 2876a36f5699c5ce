/** Between a homebrew definition and the `condition` item that stores it. */
import { iconPath } from "../constants";
import { type Homebrew, idsOf, type Problem, problemsOf } from "../formats/homebrew";
import { rulesets } from "../rulesets";
import type { ConditionData } from "./condition-item";

export interface HomebrewItemData {
  name: string;
  img: string;
  system: { condition: string; ruleset: string; definition: string };
}

/** Marks the options of a write whose result was checked as a whole. Its steps, taken one by one, might not pass. */
export function checkedWrite<Options extends object>(options: Options): Options {
  return { ...options, ordealChecked: true };
}

export function isCheckedWrite(options: object): boolean {
  return "ordealChecked" in options;
}

/** The ids of a ruleset's built-in conditions, and of its homebrew among those given. */
export function takenIds(ruleset: string, homebrew: readonly Homebrew[]): string[] {
  const own = homebrew.filter((each) => each.ruleset === ruleset);
  return [...idsOf(rulesets[ruleset]?.conditions), ...idsOf(own)];
}

/** What an item stores of a definition. */
export function itemData({ id, ruleset, name, icon, ...rest }: Homebrew): HomebrewItemData {
  return { name, img: iconPath(icon), system: { condition: id, ruleset, definition: JSON.stringify(rest) } };
}

/** All that is wrong with an item's definition, among the `others` of its world. */
export function problemsAmong({ parsed }: ConditionData, others: readonly Homebrew[]): Problem[] {
  return parsed.homebrew ? problemsOf(parsed.homebrew, others, rulesets) : parsed.problems;
}
