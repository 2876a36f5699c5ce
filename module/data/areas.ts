/** Who stands within a radius, and on which side. Distances run from centre to centre, as the scene's grid counts them. */
import { levelOf } from "../compat";
import type { AreaCentre, Reach } from "../engine";
import { isCreature } from "./creature";

/** A creature, by one of its tokens. */
export interface Placed {
  actor: Actor;
  token: TokenDocument;
  distance: number;
}

/** The source is read, since a token's prepared position trails behind while its move is animated. */
export function centreOf(token: TokenDocument): AreaCentre {
  const { x, y, elevation, width, height } = token._source;
  const point = token.getCenterPoint({ x, y, elevation, width, height });
  return { scene: token.parent?.id ?? "", level: levelOf(token), ...point, isHidden: token.hidden };
}

/** In the grid's units, to two decimals. It is `undefined` for a token on another scene. */
export function distanceFrom(centre: AreaCentre, token: TokenDocument): number | undefined {
  const scene = token.parent;
  if (scene?.id !== centre.scene) return undefined;
  const waypoints = [centre, centreOf(token)].map(({ x, y, elevation }) => ({ x, y, elevation }));
  return Math.round(scene.grid.measurePath(waypoints, {}).distance * 100) / 100;
}

/** The token's creature, if it stands within the radius and on the centre's level. */
export function placedWithin(centre: AreaCentre, radius: number, token: TokenDocument): Placed | undefined {
  const distance = distanceFrom(centre, token);
  if (distance === undefined || distance > radius || levelOf(token) !== centre.level) return undefined;
  return isCreature(token.actor) ? { actor: token.actor, token, distance } : undefined;
}

/** The tokens of creatures within the radius, nearest first. */
export function everyoneWithin(centre: AreaCentre, radius: number): Placed[] {
  const tokens = game.scenes.get(centre.scene)?.tokens.contents ?? [];
  const within = tokens.flatMap((token) => placedWithin(centre, radius, token) ?? []);
  return within.toSorted((a, b) => a.distance - b.distance);
}

/** A linked actor can have many tokens, and its first stands for it. */
export function eachOnce<T extends { actor: Actor }>(creatures: readonly T[]): T[] {
  return creatures.filter(({ actor }, place) => creatures.findIndex((other) => other.actor === actor) === place);
}

/** A user with no token goes by its prototype. What has no user, such as a trap, is on the hostile side. */
function dispositionOf(user: Actor | null, { parent: scene }: TokenDocument): CONST.TOKEN_DISPOSITIONS {
  const token = user?.token ?? scene?.tokens.find(({ actor }) => actor !== null && actor === user);
  return (token ?? user?.prototypeToken)?.disposition ?? CONST.TOKEN_DISPOSITIONS.HOSTILE;
}

/** Allies share the user's disposition. Enemies have another, and are not neutral. */
export function isAffected(
  area: Pick<Reach, "affects" | "includesUser">,
  user: Actor | null,
  token: TokenDocument,
): boolean {
  if (token.actor === user) return area.includesUser;
  if (area.affects === "all") return true;
  const isAlly = token.disposition === dispositionOf(user, token);
  if (area.affects === "allies") return isAlly;
  return !isAlly && token.disposition !== CONST.TOKEN_DISPOSITIONS.NEUTRAL;
}
