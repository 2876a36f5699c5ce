/** What the board and a player's panel say of one creature. */
import { creatureOf } from "../../data/creature";
import {
  briefView,
  type Entry,
  nextTier,
  type RecoveryAction,
  type Tracker,
  type Upcoming,
  type View,
} from "../../engine";
import { actorName, conditionText, promptName, spanText, t, term, tierName } from "../../text/terms";
import { summarize, type Summary } from "../hud/summary";
import { costsOf } from "../sheets/costs";

interface ConditionContext extends Summary {
  text: string;
  /** What it costs now. */
  costs: string[];
  /** How far off its next tier is. */
  next?: string;
  /** What it is about to do, and when it ends. */
  ticks: string[];
}

interface RowButton {
  id: string;
  label: string;
  cost?: string;
}

export interface RowContext {
  name: string;
  img: string | null;
  isHidden: boolean;
  isGM: boolean;
  conditions: ConditionContext[];
  prompts: RowButton[];
  /** The actions that the creature has lost, as one line. */
  lost: string;
  actions: RowButton[];
}

/** The id by which a button names its action. */
export function actionKey({ condition, action, entry }: RecoveryAction): string {
  return [condition, action, entry].join();
}

function recoveryText(ruleset: string, { on, every, label = "recover" }: Upcoming): string {
  const when = every ? t("ORDEAL.Sheet.cost.every", { span: spanText(every) }) : term(ruleset, "moment", on);
  return t("ORDEAL.Sheet.cost.tick", { what: term(ruleset, "action", label), when });
}

function endingTexts({ ruleset }: View, { remaining, until }: Entry): string[] {
  const texts: string[] = [];
  if (remaining) texts.push(t("ORDEAL.Board.left", { span: spanText(remaining, ruleset.time.round) }));
  if (until) texts.push(t("ORDEAL.Board.until", { moment: term(ruleset.id, "moment", until) }));
  return texts;
}

function nextTierText(ruleset: string, tracker: Tracker): string | undefined {
  const next = nextTier(tracker);
  if (!next) return undefined;
  return t("ORDEAL.Board.next", { count: next.at - tracker.value, tier: tierName(ruleset, tracker.id, next.tier) });
}

function conditionContext(shown: View, tracker: Tracker, upcoming: Upcoming[]): ConditionContext {
  const ruleset = shown.ruleset.id;
  // `costsOf` lists what a condition costs now, and after that the harm of the ticks that it is given.
  const costs = costsOf(shown, tracker, []);
  const harms = costsOf(shown, tracker, upcoming).slice(costs.length);
  const endings = tracker.entries.flatMap((entry) => endingTexts(shown, entry));
  const recoveries = upcoming
    .filter(({ kind, condition }) => kind === "recovery" && condition === tracker.id)
    .map((recovery) => recoveryText(ruleset, recovery));
  return {
    ...summarize(shown, tracker.definition),
    text: conditionText(ruleset, tracker.id),
    costs,
    next: nextTierText(ruleset, tracker),
    ticks: [...new Set([...harms, ...endings, ...recoveries])],
  };
}

export function rowContext(actor: Actor, token?: TokenDocument | null): RowContext {
  const { shown, ruleset } = creatureOf(actor);
  const { upcoming, blocks, actions } = briefView(shown);
  return {
    name: actorName(actor),
    img: token?.texture.src ?? actor.img,
    isHidden: token?.hidden ?? false,
    isGM: game.user.isGM,
    conditions: [...shown.conditions.values()].map((tracker) => conditionContext(shown, tracker, upcoming)),
    prompts: shown.state.prompts.map((prompt) => ({ id: prompt.id, label: promptName(ruleset, prompt) })),
    lost: blocks.map(({ action }) => term(ruleset, "block", action)).join(" · "),
    actions: actions.map((each) => ({
      id: actionKey(each),
      label: promptName(ruleset, { condition: each.condition, kind: each.action }),
      cost: each.cost && term(ruleset, "cost", each.cost),
    })),
  };
}
