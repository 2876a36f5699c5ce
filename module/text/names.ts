import { userMayRead } from "../data/readers";
import { tokensOf } from "../data/scene";
import { canSee, showsName } from "../data/sight";

/** What a user reads as a creature's name now. Copies of one NPC go by their tokens' names. */
export function nameFor(user: User, actor: Actor): string {
  if (userMayRead(user, actor, { about: "name", isOnToken: false, wasSeen: false })) {
    return actor.token?.name ?? actor.name;
  }
  // Without a permission on the actor, a player knows only what a token in their sight says.
  const token = tokensOf(actor).find((each) =>
    userMayRead(user, actor, { about: "name", isOnToken: showsName(each), wasSeen: canSee(user, each) }),
  );
  return token?.name ?? game.i18n.localize("ORDEAL.Card.someone");
}
