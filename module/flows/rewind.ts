/** Takes back the turns that a combat has stepped back over. What people did by hand in the meantime stays. */
import { creatureOf, everyActor } from "../data/creature";
import { latestForgottenTurn, type TurnMark } from "../data/history";
import { notify, tellError } from "../text/notify";
import { actorName, t } from "../text/terms";
import { rewindChanges } from "../writer/undo";
import { turnCards } from "./turn-card";

/** Every actor is looked at, since a combatant may have left the combat since its turn. */
export async function rewindTurns(isRewound: (turn: TurnMark) => boolean): Promise<void> {
  const actors = everyActor().filter((actor) => {
    const { isLocked, records } = creatureOf(actor);
    return !isLocked && records.some(({ turn }) => turn && isRewound(turn));
  });
  await Promise.all(actors.map(({ uuid }) => rewindChanges(uuid, isRewound).catch(tellError)));

  const cutShort = actors.filter((actor) => {
    const forgotten = latestForgottenTurn(creatureOf(actor).records);
    return forgotten !== undefined && isRewound(forgotten);
  });
  if (cutShort.length > 0)
    notify("warn", t("ORDEAL.Combat.beyondHistory", { names: cutShort.map(actorName).join(", ") }));

  const cards = turnCards(isRewound).flatMap(({ id }) => id ?? []);
  if (cards.length > 0) await ChatMessage.deleteDocuments(cards);
}
