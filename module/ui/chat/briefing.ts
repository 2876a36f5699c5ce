/** The part of a turn card that says what the creature has lost and what it may try. It shows while that turn lasts. */
import { hasBriefing } from "../../cards/briefing";
import type { Heading } from "../../cards/card";
import { creatureOf, findActor } from "../../data/creature";
import { briefView } from "../../engine";
import { checkName, conditionName, listOf, promptName, term } from "../../text/terms";

export function actorOnTurn({ turn, actor, hidden }: Heading): Actor | undefined {
  const combat = game.combats.get(turn?.combat ?? "");
  const isCurrent = turn && combat?.round === turn.round && combat.combatant?.id === turn.combatant;
  return isCurrent && (game.user.isGM || !hidden) ? findActor(actor ?? "") : undefined;
}

export function briefingContext(heading: Heading): object | undefined {
  const actor = actorOnTurn(heading);
  if (!actor || !hasBriefing(creatureOf(actor).shown)) return undefined;
  const { ruleset, shown } = creatureOf(actor);
  const { blocks, reminders, actions, procedures } = briefView(shown);
  const named = (condition: string): string => conditionName(ruleset, condition);
  return {
    blocks: blocks.map(({ action, conditions }) => ({
      label: term(ruleset, "block", action),
      causes: listOf(conditions.map(named)),
    })),
    reminders: reminders
      .filter(({ on }) => on === "turn")
      .map(({ condition, text }) => ({ name: named(condition), text: term(ruleset, "reminder", text) })),
    actions: actions
      .filter(({ helper }) => helper || actor.isOwner)
      .map(({ condition, action, entry, check, cost }) => ({
        ...{ condition, action, entry },
        label: promptName(ruleset, { condition, kind: action }),
        detail: [cost && term(ruleset, "cost", cost), check && checkName(ruleset, check)].filter(Boolean).join(" · "),
      })),
    procedures: procedures
      .filter(({ inCombat }) => inCombat && actor.isOwner)
      .map(({ id }) => ({ id, label: term(ruleset, "action", id) })),
  };
}
