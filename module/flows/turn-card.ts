/** The one card of a step in combat: what ticked, and what the next creature may do. */
import { hasBriefing } from "../cards/parts/briefing";
import { cardOf } from "../cards/card";
import { postResults } from "../cards/post";
import { creatureOf, isCreature } from "../data/creature";
import type { TurnMark } from "../data/history";
import { tellingRows } from "../writer/steps";
import type { Written } from "../writer/write";

/** The cards that belong to a moment of a combat for which `isWanted` holds. */
export function turnCards(isWanted: (turn: TurnMark) => boolean): ChatMessage[] {
  return game.messages.filter((message) => {
    const turn = cardOf(message)?.heading.turn;
    return turn !== undefined && isWanted(turn);
  });
}

/** `turn` is the start of the turn that is now under way. With `isRepeat`, its card may have been posted already. */
export async function postTurnCard(
  combat: Combat,
  turn: TurnMark,
  written: readonly Written[],
  isRepeat: boolean,
): Promise<void> {
  const combatant = combat.combatants.get(turn.combatant);
  if (!combatant) return;
  const rows = tellingRows(written);
  const view = isCreature(combatant.actor) ? creatureOf(combatant.actor).view : undefined;
  if (rows.length === 0 && !(view && hasBriefing(view))) return;
  const isThisTurn = (other: TurnMark): boolean =>
    other.combat === turn.combat && other.round === turn.round && other.combatant === turn.combatant;
  if (isRepeat && rows.every(({ type }) => type === "offer") && turnCards(isThisTurn).length > 0) return;

  const isHidden = combatant.hidden || (combatant.token?.hidden === true && !combatant.actor?.hasPlayerOwner);
  const heading = {
    key: "ORDEAL.Card.turn",
    data: { round: turn.round },
    turn,
    actor: combatant.actor?.uuid,
    hidden: isHidden,
  };
  const rolls = written.flatMap((each) => each.rolls);
  const isOpen = !isHidden && view !== undefined && hasBriefing(view.open);
  await postResults({ heading, rows }, rolls, isOpen);
}
