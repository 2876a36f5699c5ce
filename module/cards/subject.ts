/** A creature as a card refers to it. Who could see it is recorded when the card is posted; the rest is read live. */
import * as v from "valibot";
import { findActor } from "../data/creature";
import { userMayRead } from "../data/readers";
import { isUnseen, tokensOf } from "../data/scene";
import { canSee, showsName } from "../data/sight";
import { actorName, t } from "../text/terms";

const userIds = v.array(v.string());

export const subjectSchema = v.object({
  /** The actor's uuid. */
  actor: v.string(),
  /** Shown only once the creature or its token is gone. */
  name: v.string(),
  /** The uuid of the token that the card points to. */
  token: v.optional(v.string()),
  /** Its number among the tokens that share its name. */
  copy: v.optional(v.number()),
  /** The players who could see the token. Format 1 did not record them, so its cards go by who sees it now. */
  seenBy: v.optional(userIds),
  /** The players who could read the name, for when there is no creature or token left to judge by. */
  knownTo: v.optional(userIds),
  /** It had no token that players could come across, so they are not shown its rows at all. */
  hidden: v.optional(v.boolean()),
});
export type Subject = v.InferOutput<typeof subjectSchema>;

/** A linked actor can have many tokens. One that is in view and not hidden serves best. */
function mainToken(actor: Actor): TokenDocument | undefined {
  const tokens = tokensOf(actor);
  const shown = tokens.filter(({ hidden }) => !hidden);
  return shown.find(({ parent }) => parent?.isView) ?? shown[0] ?? tokens[0];
}

/** Hidden tokens are counted last, so that a number does not tell players how many more there are. */
function copyNumber(token: TokenDocument): number | undefined {
  if (token.actorLink) return undefined;
  const namesakes = token.parent?.tokens.filter(({ name }) => name === token.name) ?? [];
  const shown = namesakes.filter(({ hidden }) => !hidden);
  const counted = token.hidden ? [...shown, ...namesakes.filter(({ hidden }) => hidden)] : shown;
  return counted.length > 1 ? counted.indexOf(token) + 1 : undefined;
}

export function subjectOf(actor: Actor): Subject {
  const token = mainToken(actor);
  const players = game.users.filter(({ isGM }) => !isGM);
  const witnesses = players.filter((player) => token !== undefined && canSee(player, token));
  const isOnToken = token !== undefined && showsName(token);
  const readers = players.filter((player) =>
    userMayRead(player, actor, { about: "name", isOnToken, wasSeen: witnesses.includes(player) }),
  );
  return {
    actor: actor.uuid,
    name: token?.name ?? actor.name,
    token: token?.uuid,
    copy: token && copyNumber(token),
    seenBy: witnesses.map(({ id }) => id),
    knownTo: readers.map(({ id }) => id),
    hidden: isUnseen(actor),
  };
}

/** The token is looked for among the actor's own, so an edited card cannot pass one creature off as another. */
export function tokenOf(subject: Subject): TokenDocument | undefined {
  const actor = findActor(subject.actor);
  if (!actor) return undefined;
  return tokensOf(actor).find(({ uuid }) => uuid === subject.token) ?? mainToken(actor);
}

function mayReadName(subject: Subject, actor?: Actor, token?: TokenDocument): boolean {
  const { user } = game;
  if (!token) {
    const wasKnown = subject.knownTo?.includes(user.id) ?? false;
    return userMayRead(user, actor, { about: "name", isOnToken: wasKnown, wasSeen: wasKnown });
  }
  const wasSeen = subject.seenBy?.includes(user.id) ?? canSee(user, token);
  return userMayRead(user, actor, { about: "name", isOnToken: showsName(token), wasSeen });
}

/** What this user reads as the creature's name. */
export function subjectName(subject: Subject): string {
  const actor = findActor(subject.actor);
  const token = tokenOf(subject);
  if (!mayReadName(subject, actor, token)) return t("ORDEAL.Card.someone");
  // Without a permission on the actor, a player knows only what its token says.
  const name = actor?.testUserPermission(game.user, "LIMITED") ? actorName(actor) : (token?.name ?? subject.name);
  return subject.copy ? t("ORDEAL.Card.copy", { name, number: subject.copy }) : name;
}

export function isKnownToAll({ knownTo = [] }: Subject): boolean {
  return game.users.filter(({ isGM }) => !isGM).every(({ id }) => knownTo.includes(id));
}
