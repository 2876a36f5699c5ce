/** What the board and a player's panel say of one creature. */
import { creatureOf } from "../../data/creature";
import { briefView, nextTier, type Tracker, type Upcoming, type View } from "../../engine";
import { actorName, conditionText, promptName, spanText, t, term, tierName } from "../../text/terms";
import { summarize } from "../hud/summary";
import { costsOf } from "../sheets/costs";

function conditionContext(shown: View, tracker: Tracker, upcoming: Upcoming[]): object {
  const [{ id, definition, entries, value }, { id: ruleset, time }] = [tracker, shown.ruleset];
  const next = nextTier(tracker);
  // The sheet's list holds both what a condition costs now and what it is about to do.
  const costs = costsOf(shown, tracker, []);
  const harms = costsOf(shown, tracker, upcoming).slice(costs.length);
  const recoveries = upcoming.map(({ kind, condition, on, every, label = "recover" }) => {
    const when = every ? t("ORDEAL.Sheet.cost.every", { span: spanText(every) }) : term(ruleset, "moment", on);
    const what = term(ruleset, "action", label);
    return kind === "recovery" && condition === id && t("ORDEAL.Sheet.cost.tick", { what, when });
  });
  const ends = entries.flatMap(({ remaining, until }) => [
    remaining && t("ORDEAL.Board.left", { span: spanText(remaining, time.round) }),
    until && t("ORDEAL.Board.until", { moment: term(ruleset, "moment", until) }),
  ]);
  return {
    ...summarize(shown, definition),
    costs,
    text: conditionText(ruleset, id),
    next: next && t("ORDEAL.Board.next", { count: next.at - value, tier: tierName(ruleset, id, next.tier) }),
    ticks: [...new Set([...harms, ...ends, ...recoveries])].filter(Boolean),
  };
}

export function rowContext(actor: Actor): object {
  const { shown, ruleset } = creatureOf(actor);
  const { upcoming, blocks, actions } = briefView(shown);
  return {
    name: actorName(actor),
    isGM: game.user.isGM,
    conditions: [...shown.conditions.values()].map((tracker) => conditionContext(shown, tracker, upcoming)),
    prompts: shown.state.prompts.map((prompt) => ({ id: prompt.id, label: promptName(ruleset, prompt) })),
    lost: blocks.map(({ action }) => term(ruleset, "block", action)).join(" · "),
    actions: actions.map(({ condition, action, entry, cost }) => ({
      id: [condition, action, entry].join(),
      label: promptName(ruleset, { condition, kind: action }),
      cost: cost && term(ruleset, "cost", cost),
    })),
  };
}
