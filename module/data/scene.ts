/** What the rules need to know of where a creature is. It is read when it is needed, and is no part of an actor's data. */
import { SYSTEM_ID } from "../constants";
import type { Options, View } from "../engine";
import { creatureOf, findActor } from "./creature";

export const SITUATION_FLAG = `flags.${SYSTEM_ID}.situation`;

export function situationOf(scene: Scene): string[] {
  const situation = foundry.utils.getProperty(scene, SITUATION_FLAG);
  return Array.isArray(situation) ? situation : [];
}

/** Foundry also lists tokens that were deleted, and the copies that it makes for a drag or a token's settings. */
export function placedTokens(actor: Actor): TokenDocument[] {
  const isPlaced = (token: TokenDocument): boolean =>
    game.scenes.get(token.parent?.id ?? "")?.tokens.get(token.id ?? "") === token;
  return actor.getDependentTokens().filter(isPlaced);
}

export function tokensOf(actor: Actor): TokenDocument[] {
  return actor.token ? [actor.token] : placedTokens(actor).filter(({ actorLink }) => actorLink);
}

/** A linked actor can stand in many scenes: the active one counts first, then the one in view. */
function sceneOf(actor: Actor): Scene | undefined {
  const scenes = tokensOf(actor).flatMap(({ parent }) => parent ?? []);
  return scenes.find(({ active }) => active) ?? scenes.find(({ isView }) => isView) ?? scenes[0];
}

/** Whether players cannot see the creature anywhere that it stands. */
export function isUnseen(actor: Actor): boolean {
  return !actor.hasPlayerOwner && tokensOf(actor).every(({ hidden }) => hidden);
}

/** The actor's view in its surroundings, for a command or a roll. */
export function liveView(actor: Actor, more: Options = {}): View {
  const creature = creatureOf(actor);
  const scene = sceneOf(actor);
  const isThere = (id: string): boolean => {
    const rival = findActor(id);
    // A rival that is only a name is for the GM to judge, and counts as there.
    return rival ? tokensOf(rival).some(({ parent }) => parent === scene) : !/^(?:Actor|Scene)\./.test(id);
  };
  const present = scene && creature.storedView.state.entries.flatMap(({ against }) => against ?? []).filter(isThere);
  return creature.viewWith({ situation: scene && situationOf(scene), present, ...more });
}
