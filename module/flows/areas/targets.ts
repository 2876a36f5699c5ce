/** Whom an action is aimed at: the creatures that its user has targeted, or those within its area. */
import type { AreaPart } from "../../cards/parts/area";
import { centreOf, distanceFrom, eachOnce, everyoneWithin, isAffected, type Placed } from "../../data/areas";
import { creatureOf, isCreature } from "../../data/creature";
import { tokensOf } from "../../data/scene";
import { canSee } from "../../data/sight";
import { type ActionUse, type AreaCentre, areaOf, OrdealError, type Reach } from "../../engine";
import { notify } from "../../text/notify";
import { t } from "../../text/terms";

export interface Target {
  actor: Actor;
  /** From the centre of the area, or else from the user. */
  distance?: number;
}

export interface Targeting {
  targets: Target[];
  centre?: AreaCentre;
  /** For the action's card. */
  area?: AreaPart;
}

/** A creature that the user can see within the area. It is proposed if the area is meant for it. */
export type Candidate = Placed & { isProposed: boolean };

export interface AreaQuestion {
  name: string;
  radius: number;
  /** The tokens that the area may lie around, the likeliest first. */
  centres: TokenDocument[];
  candidatesAround(centre: TokenDocument): Candidate[];
}

export interface AreaAnswer {
  centre: TokenDocument;
  targets: Target[];
}

/** Lets a person place an area and pick from those in it, and gives nothing if they call it off. */
export type AskArea = (question: AreaQuestion) => Promise<AreaAnswer | undefined>;

export function isInSight(token: TokenDocument): boolean {
  return game.user.isGM || canSee(game.user, token) || token.isOwner;
}

/** Of a linked actor's tokens in view, a selected one counts first. */
function tokenInView(user: Actor | null): TokenDocument | undefined {
  const tokens = user ? tokensOf(user).filter(({ parent }) => parent?.isView) : [];
  return tokens.find(({ object }) => object?.controlled) ?? tokens[0];
}

function targetedTokens(): TokenDocument[] {
  return [...game.user.targets].map(({ document }) => document).filter(({ actor }) => isCreature(actor));
}

function measured(tokens: readonly TokenDocument[], centre: AreaCentre | undefined): Target[] {
  const targets = tokens.flatMap((token) => {
    return token.actor ? { actor: token.actor, distance: centre && distanceFrom(centre, token) } : [];
  });
  return eachOnce(targets);
}

/** The creatures that this user has targeted, each with its distance from the area's centre or from the action's user. */
export function targetedFrom(centre: AreaCentre | undefined, user: Actor | null): Target[] {
  const own = tokenInView(user);
  return measured(targetedTokens(), centre ?? (own && centreOf(own)));
}

function candidatesAround(centre: TokenDocument, reach: Reach, user: Actor | null): Candidate[] {
  return everyoneWithin(centreOf(centre), reach.radius).map((placed) => {
    const isProposed = isAffected(reach, user, placed.token) && !creatureOf(placed.actor).view.isFinal;
    return { ...placed, isProposed };
  });
}

/** Those that the area is meant for come first, and of those the nearest to the user. */
function possibleCentres(reach: Reach, user: Actor | null): TokenDocument[] {
  const own = tokenInView(user);
  if (own && reach.from === "user") return [own];
  const tokens = canvas.scene?.tokens.filter((token) => isCreature(token.actor) && isInSight(token)) ?? [];
  const distanceOf = (token: TokenDocument): number => (own && distanceFrom(centreOf(own), token)) ?? 0;
  const nearestFirst = tokens.toSorted((a, b) => distanceOf(a) - distanceOf(b));
  const meant = nearestFirst.filter((token) => token !== own && isAffected(reach, user, token));
  return [...new Set([...meant, ...nearestFirst])];
}

function everyoneAround(centre: TokenDocument, question: AreaQuestion): AreaAnswer {
  return { centre, targets: question.candidatesAround(centre).filter(({ isProposed }) => isProposed) };
}

/** Targets that were picked by hand stand. One alone is the centre of an area that lies around a token. */
function answerFromTargets(
  tokens: TokenDocument[],
  reach: Reach,
  user: Actor | null,
  question: AreaQuestion,
): AreaAnswer | undefined {
  const [first] = tokens;
  if (!first) return undefined;
  if (reach.from === "token" && tokens.length === 1) return everyoneAround(first, question);
  const centre = reach.from === "token" ? first : (tokenInView(user) ?? first);
  return { centre, targets: measured(tokens, centreOf(centre)) };
}

function targetingOf({ centre, targets }: AreaAnswer, reach: Reach, user: Actor | null): Targeting {
  const isMissed = ({ actor, isProposed }: Candidate): boolean =>
    isProposed && !targets.some((target) => target.actor === actor);
  const missed = eachOnce(candidatesAround(centre, reach, user).filter(isMissed));
  return {
    targets: targets.map(({ actor, distance }) => ({ actor, distance })),
    centre: centreOf(centre),
    area: {
      type: "area",
      id: "area",
      radius: reach.radius,
      units: centre.parent?.grid.units ?? "",
      missed: missed.map(({ actor, distance }) => ({ actor: actor.uuid, distance })),
    },
  };
}

/** An area around its user needs no question if nobody else is in it, or if none may be asked. */
function answerAroundUser(user: Actor | null, question: AreaQuestion, mayAsk: boolean): AreaAnswer | undefined {
  const own = tokenInView(user);
  if (!own) return undefined;
  const hasChoice = mayAsk && question.candidatesAround(own).some(({ actor }) => actor !== user);
  return hasChoice ? undefined : everyoneAround(own, question);
}

function questionOf(name: string, reach: Reach, user: Actor | null): AreaQuestion {
  return {
    name,
    radius: reach.radius,
    centres: possibleCentres(reach, user),
    candidatesAround: (centre) =>
      eachOnce(candidatesAround(centre, reach, user).filter(({ token }) => isInSight(token))),
  };
}

/** It asks only about an area for which nobody is targeted, and gives nothing if that is called off. */
export async function chooseTargets(use: ActionUse, user: Actor | null, ask?: AskArea): Promise<Targeting | undefined> {
  const reach = areaOf(use);
  if (!reach) return { targets: targetedFrom(undefined, user) };

  const name = use.item?.name ?? "";
  const question = questionOf(name, reach, user);
  let answer = answerFromTargets(targetedTokens(), reach, user, question);
  if (reach.from === "user") answer ??= answerAroundUser(user, question, ask !== undefined);
  if (!answer && ask && question.centres.length > 0) {
    answer = await ask(question);
    if (!answer) return undefined;
  }

  if (use.action.zone && !answer) throw new OrdealError("zoneNeedsCentre", { name });
  if (use.action.zone && !game.users.activeGM) notify("warn", t("ORDEAL.Area.waitsForGM", { name }));
  return answer ? targetingOf(answer, reach, user) : { targets: [] };
}
