/** What the roll dialog shows of a check. */
import { VISIBILITIES } from "../../compat";
import { type Choices, chosenCheck, type RollPlan } from "../../flows/roll-plan";
import { creatureOf } from "../../data/creature";
import { userMayRead } from "../../data/readers";
import {
  briefView,
  type Check,
  checkView,
  diceOf,
  type Line,
  type Odds,
  oddsOf,
  OrdealError,
  type View,
  viewFor,
} from "../../engine";
import { errorText } from "../../text/notify";
import { actorName, conditionName, lineEffect, lineLabel, t, term } from "../../text/terms";

/** Results that are less likely than this are left out of the chart. */
const VISIBLE_CHANCE = 0.005;

function percent(chance: number): string {
  return `${(chance * 100).toFixed(1)}%`;
}

interface OddsContext {
  /** Why there are no odds to show. The roll can still be made. */
  refusal?: string;
  success?: string;
  mean?: string;
  bars?: { result: string; height: number; label: string }[];
}

function oddsContext(view: View, check: Check): OddsContext {
  try {
    return chartContext(view, check, oddsOf(view, check));
  } catch (error) {
    if (error instanceof OrdealError) return { refusal: errorText(error) };
    throw error;
  }
}

function chartContext(view: View, check: Check, { success, mean, distribution }: Odds): OddsContext {
  const peak = Math.max(...distribution.map(({ chance }) => chance));
  const bars = distribution.filter(({ chance }) => chance >= VISIBLE_CHANCE);
  const every = Math.ceil(bars.length / 10);
  return {
    success: diceOf(view, check).unit === "total" ? undefined : percent(success),
    mean: mean.toFixed(2),
    bars: bars.map(({ result, chance }, index) => ({
      result: index % every === 0 ? String(result) : "",
      height: Math.round((chance / peak) * 100),
      label: t("ORDEAL.Text.pair", { first: result, second: percent(chance) }),
    })),
  };
}

function linesContext(view: View, check: Check, { off }: Choices, switchable: ReadonlySet<string>): object[] {
  const describe = (line: Line): object[] => {
    const isMasked = !userMayRead(game.user, undefined, { about: "line", line });
    const counts = !check.ignored.includes(line);
    if (isMasked && !counts) return [];
    const isOff = off.includes(line.id);
    // A player can neither switch off a secret line nor read its id from the page.
    const id = isMasked || !switchable.has(line.id) ? undefined : line.id;
    return [
      {
        id,
        label: lineLabel(view.ruleset.id, line),
        effect: lineEffect(line),
        isOn: !isOff,
        counts,
        isOutranked: !counts && !isOff,
      },
    ];
  };
  // A line keeps its place when it is switched off.
  const order = [...switchable];
  const place = ({ id }: Line): number => (switchable.has(id) ? order.indexOf(id) : order.length);
  return [...check.base, ...[...check.modifiers, ...check.ignored].toSorted((a, b) => place(a) - place(b))].flatMap(
    describe,
  );
}

function remindersContext(view: View, check: Check, target?: Actor): object[] {
  const own = check.reminders.filter(({ condition }) => viewFor(game.user, view).has(condition));
  const theirs = target ? briefView(creatureOf(target).shown).reminders.filter(({ on }) => on === "attacked") : [];
  return [...own, ...theirs].map(({ condition, text }) => ({
    name: conditionName(view.ruleset.id, condition),
    text: term(view.ruleset.id, "reminder", text),
  }));
}

/** The circumstances that would make a difference to this roll come first, and the others fold away. */
function tagsContext(
  build: NonNullable<RollPlan["request"]>,
  choices: Choices,
): { tags: object[]; moreTags: object[] } {
  const gist = (tags: string[]): string => {
    const { view, check } = chosenCheck(build, { ...choices, tags, off: [] });
    return JSON.stringify([
      diceOf(view, check).formula(check, view.settings),
      check.modifiers.filter(({ secret }) => !secret),
      check.reminders.filter(({ condition }) => view.open.has(condition)),
    ]);
  };
  const { view, check } = chosenCheck(build, { ...choices, tags: [] });
  const plain = gist([]);
  const all = (view.ruleset.tags ?? [])
    .filter(({ id }) => !check.facts.includes(id))
    .map(({ id }) => ({ id, label: term(view.ruleset.id, "tag", id), matters: gist([id]) !== plain }));
  return { tags: all.filter(({ matters }) => matters), moreTags: all.filter(({ matters }) => !matters) };
}

function checkContext(build: NonNullable<RollPlan["request"]>, choices: Choices, target?: Actor): object {
  const { view, check } = chosenCheck(build, choices);
  const { id: ruleset, traits } = view.ruleset;
  const dice = diceOf(view, check);
  const whole = chosenCheck(build, { ...choices, off: [] }).check;
  const ids = [...whole.modifiers, ...whole.ignored].map(({ id }) => id).toSorted();
  // A line that a rule adds last, such as a limit, cannot be switched off.
  const unswitchable = chosenCheck(build, { ...choices, off: ids }).check.modifiers.map(({ id }) => id);
  const fixed = checkView(view, build([]));
  const isPairable = fixed.name === undefined && fixed.base.length === 1;
  const others = isPairable
    ? Object.keys(view.traits).filter(
        (id) => !fixed.facts.includes(id) && !traits.find((trait) => trait.id === id)?.roll,
      )
    : [];
  return {
    lines: linesContext(view, check, choices, new Set(ids.filter((id) => !unswitchable.includes(id)))),
    total: check.total,
    totalLabel: term(ruleset, "total", dice.total),
    formula: check.autoFail ? term(ruleset, "verdict", "autoFail") : dice.formula(check, view.settings),
    odds: oddsContext(view, check),
    tn: fixed.tn,
    unit: term(ruleset, "unit", dice.unit),
    ...tagsContext(build, choices),
    traits: isPairable && Object.fromEntries(others.map((id) => [id, term(ruleset, "trait", id)])),
    reminders: remindersContext(view, check, target),
  };
}

export function rollContext({ request, dice, rollers, entries, isSecret, target }: RollPlan, choices: Choices): object {
  return {
    check: request && checkContext(request, choices, target),
    dice: dice && `${dice.count}d${dice.sides}`,
    rollers: rollers.length > 1 && Object.fromEntries(rollers.map((actor, index) => [index, actorName(actor)])),
    entries: entries && entries.length > 1 && Object.fromEntries(entries.map(({ id, label }) => [id, label])),
    visibilities: !isSecret && Object.fromEntries(VISIBILITIES.map((id) => [id, t(`ORDEAL.Roll.visibility.${id}`)])),
    visibility: choices.visibility,
  };
}
