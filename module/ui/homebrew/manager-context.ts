/** What the homebrew manager's two pages show: the world's conditions, and an import that waits for the GM. */
import { iconPath } from "../../constants";
import { conditionOf, homebrewItems } from "../../data/condition-item";
import { problemsAmong } from "../../data/homebrew-item";
import { contextOf } from "../../data/world-rules";
import { FILE_LIMITS, keyOf, type Step } from "../../formats/homebrew";
import { setting } from "../../settings";
import { problemText } from "../../text/problems";
import { listOf, rulesetName } from "../../text/terms";
import type { ChoiceGroup } from "../forms/choices";
import { pathLabel } from "./words";
import { bearers, builtInChoices, orphanText } from "./world";

const ERRORS_SHOWN = 20;

interface ConditionRow {
  id: string | null;
  name: string;
  icon: string;
  condition: string;
  ruleset: string;
  isDefined: boolean;
  problem?: string;
  bearers: string;
}

export interface ListingContext {
  rows: ConditionRow[];
  orphans: string[];
  canExport: boolean;
  builtIns: ChoiceGroup[];
  limits: typeof FILE_LIMITS;
}

interface ImportRow extends Pick<Step, "status" | "replaces"> {
  id: string;
  name: string;
  ruleset: string;
  fields: string;
}

export interface ImportContext {
  name: string;
  rows: ImportRow[];
  writes: number;
  errors: string[];
  /** How many more errors there are than those shown. */
  more: number;
}

export function listingContext(): ListingContext {
  const defined = homebrewItems();
  const bearersByKey = bearers();
  const rows: ConditionRow[] = [];
  for (const item of game.items) {
    const data = conditionOf(item);
    // An item that only points at a built-in condition is not homebrew.
    if (!data || (data.condition && !data.definition)) continue;
    const others = [...defined].filter(([other]) => other !== item).map(([, homebrew]) => homebrew);
    const [problem] = problemsAmong(data, others);
    const names = bearersByKey.get(keyOf({ ruleset: data.ruleset, id: data.condition })) ?? [];
    rows.push({
      id: item.id,
      name: item.name,
      icon: item.img ?? iconPath(),
      condition: data.condition,
      ruleset: rulesetName(data.ruleset),
      isDefined: defined.has(item),
      problem: problem && problemText(problem),
      bearers: listOf([...names]),
    });
  }
  rows.sort((first, second) => first.name.localeCompare(second.name));

  const orphans = [...bearersByKey].flatMap(([key, names]) => {
    const [ruleset = "", id = ""] = key.split("/");
    return contextOf(ruleset).definitions.has(id) ? [] : orphanText(id, names);
  });
  const builtIns = builtInChoices(setting("ruleset"));
  return { rows, orphans, canExport: defined.size > 0, builtIns, limits: FILE_LIMITS };
}

export function importContext(fileName: string, steps: readonly Step[], errors: readonly string[]): ImportContext {
  const rows = steps.map(({ homebrew, status, fields, replaces }) => ({
    id: homebrew.id,
    name: homebrew.name,
    ruleset: rulesetName(homebrew.ruleset),
    status,
    replaces,
    fields: listOf(fields.map((field) => pathLabel([field]))),
  }));
  return {
    name: fileName,
    rows,
    writes: steps.filter(({ status }) => status !== "unchanged").length,
    errors: errors.slice(0, ERRORS_SHOWN),
    more: Math.max(0, errors.length - ERRORS_SHOWN),
  };
}
