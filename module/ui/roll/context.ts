/** What the roll dialog shows of a plan. */
import { VISIBILITIES } from "../../compat";
import { creatureOf } from "../../data/creature";
import { briefView, type Check, diceOf, type View, viewFor } from "../../engine";
import { type AskedAmount, type Choices, chosenCheck, type RequestBuilder, type RollPlan } from "../../flows/roll-plan";
import { actorName, conditionName, t, term } from "../../text/terms";
import { type CircumstancesContext, circumstancesContext } from "./circumstances";
import { type LineContext, linesContext } from "./lines";
import { type OddsContext, oddsContext } from "./odds";
import { type TargetContext, targetsContext } from "./targets";
import { offersTraits, type TraitsContext, traitsContext } from "./traits";

interface ReminderContext {
  name: string;
  text: string;
}

export interface CheckContext extends CircumstancesContext {
  traits?: TraitsContext;
  targets: (TargetContext & { isShown: boolean })[];
  lines: LineContext[];
  total: number;
  totalLabel: string;
  formula: string;
  odds: OddsContext;
  tn?: number;
  unit: string;
  reminders: ReminderContext[];
}

export interface PlanContext {
  dice?: string;
  amounts?: readonly AskedAmount[];
  rollers?: string[];
  entries?: RollPlan["entries"];
  visibilities?: Record<string, string>;
  visibility: string;
  situation?: number;
  tn?: number;
}

function remindersContext(view: View, check: Check, target?: Actor): ReminderContext[] {
  const own = check.reminders.filter(({ condition }) => viewFor(game.user, view).has(condition));
  const theirs = target ? briefView(creatureOf(target).shown).reminders.filter(({ on }) => on === "attacked") : [];
  return [...own, ...theirs].map(({ condition, text }) => ({
    name: conditionName(view.ruleset.id, condition),
    text: term(view.ruleset.id, "reminder", text),
  }));
}

/** The lines and the odds are those against the target that is `shown`. */
export function checkContext(plan: RollPlan, request: RequestBuilder, choices: Choices, shown?: Actor): CheckContext {
  const build: RequestBuilder = (tags) => request(tags, shown, choices.amounts);
  const { view, check } = chosenCheck(build, choices);
  const ruleset = view.ruleset.id;
  const dice = diceOf(view, check);
  const given = build(choices.tags);
  const { targets = [] } = plan;
  const rows = targets.length > 1 ? targetsContext(request, choices, targets) : [];
  const traits = check.base.map(({ source }) => source);
  return {
    traits: offersTraits(given, plan.hasFreeTraits) ? traitsContext(view, traits) : undefined,
    targets: rows.map((row, index) => ({ ...row, isShown: targets[index] === shown })),
    lines: linesContext(build, choices),
    total: check.total,
    totalLabel: term(ruleset, "total", dice.total),
    formula: check.autoFail ? term(ruleset, "verdict", "autoFail") : dice.formula(check, view.settings),
    odds: oddsContext(view, check),
    tn: given.tn,
    unit: term(ruleset, "unit", dice.unit),
    ...circumstancesContext(build, choices),
    reminders: remindersContext(view, check, shown),
  };
}

export function planContext(plan: RollPlan, visibility: string): PlanContext {
  const { dice, amounts, rollers, entries, isSecret, preset } = plan;
  const visibilities = Object.fromEntries(VISIBILITIES.map((id) => [id, t(`ORDEAL.Roll.visibility.${id}`)]));
  return {
    dice: dice && `${dice.count}d${dice.sides}`,
    amounts,
    rollers: rollers.length > 1 ? rollers.map(actorName) : undefined,
    entries: entries && entries.length > 1 ? entries : undefined,
    visibilities: isSecret ? undefined : visibilities,
    visibility,
    situation: preset?.situation || undefined,
    tn: preset?.tn,
  };
}
