/** The part of a turn card that says what the creature has lost and what it may try. It shows while that turn lasts. */
import { type BriefingPart, hasBriefing } from "../../../cards/parts/briefing";
import { creatureOf, findActor } from "../../../data/creature";
import { userMayRead } from "../../../data/readers";
import { briefView, type RecoveryAction } from "../../../engine";
import { takeAction } from "../../../flows/check";
import { checkName, conditionName, listOf, promptName, term } from "../../../text/terms";
import { runProcedure } from "../../forms/commands";
import { rollOptions } from "../../roll/dialog";
import type { PartView } from "../part-view";

interface ActionContext {
  key: string;
  label: string;
  detail: string;
}

interface BriefingContext {
  blocks: { label: string; causes: string }[];
  reminders: { name: string; text: string }[];
  actions: ActionContext[];
  procedures: { id: string; label: string }[];
}

function actorOnTurn({ turn, subject }: BriefingPart): Actor | undefined {
  const combat = game.combats.get(turn.combat);
  const actor = findActor(subject.actor);
  const isCurrent = combat?.round === turn.round && combat.combatant?.id === turn.combatant;
  const isReadable = userMayRead(game.user, actor, {
    about: "roll",
    secret: subject.hidden || combat?.combatant?.hidden,
  });
  return isCurrent && isReadable ? actor : undefined;
}

function keyOf({ condition, action, entry }: RecoveryAction): string {
  return [condition, action, entry].join();
}

function actionContext(ruleset: string, action: RecoveryAction): ActionContext {
  const { condition, check, cost } = action;
  const details = [cost && term(ruleset, "cost", cost), check && checkName(ruleset, check)];
  return {
    key: keyOf(action),
    label: promptName(ruleset, { condition, kind: action.action }),
    detail: details.filter(Boolean).join(" · "),
  };
}

function briefingContext(part: BriefingPart): BriefingContext | undefined {
  const actor = actorOnTurn(part);
  if (!actor || !hasBriefing(creatureOf(actor).shown)) return undefined;
  const { ruleset, shown } = creatureOf(actor);
  const { blocks, reminders, actions, procedures } = briefView(shown);
  const nameOf = (condition: string): string => conditionName(ruleset, condition);
  return {
    blocks: blocks.map(({ action, conditions }) => ({
      label: term(ruleset, "block", action),
      causes: listOf(conditions.map(nameOf)),
    })),
    reminders: reminders
      .filter(({ on }) => on === "turn")
      .map(({ condition, text }) => ({ name: nameOf(condition), text: term(ruleset, "reminder", text) })),
    actions: actions.filter(({ helper }) => helper || actor.isOwner).map((action) => actionContext(ruleset, action)),
    procedures: procedures
      .filter(({ inCombat }) => inCombat && actor.isOwner)
      .map(({ id }) => ({ id, label: term(ruleset, "action", id) })),
  };
}

export const BRIEFING_VIEW: PartView<BriefingPart, BriefingContext> = {
  template: "chat/parts/briefing",
  context: briefingContext,
  buttons: {
    async act(part, { card, data, isQuick }) {
      const actor = actorOnTurn(part);
      if (!actor) return;
      const action = briefView(creatureOf(actor).shown).actions.find((each) => keyOf(each) === data.actionKey);
      const isPrivate = card.message.whisper.length > 0;
      if (action) await takeAction(actor, action, { ...rollOptions(isQuick), isPrivate });
    },
    async procedure(part, { data }) {
      const actor = actorOnTurn(part);
      if (actor) await runProcedure(actor, data.procedure ?? "");
    },
  },
};
