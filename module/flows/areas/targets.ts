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
  /** The side that the action is meant for. A person may choose another. */
  affects: Reach["affects"];
  /** The tokens that the area may lie around, the likeliest first. */
  centres: TokenDocument[];
  candidatesAround(centre: TokenDocument, affects?: Reach["affects"]): Candidate[];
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

function documentsOf(tokens: Iterable<Token>): TokenDocument[] {
  return [...tokens].map(({ document }) => document).filter(({ actor }) => isCreature(actor));
}

function measured(tokens: readonly TokenDocument[], centre: AreaCentre | undefined): Target[] {
  const targets = tokens.flatMap((token) => {
    return token.actor ? { actor: token.actor, distance: centre && distanceFrom(centre, token) } : [];
  });
  return eachOnce(targets);
}

/** The creatures of these tokens, each with its distance from the area's centre or from the action's user. */
export function targetsOf(tokens: Iterable<Token>, centre: AreaCentre | undefined, user: Actor | null): Target[] {
  const own = tokenInView(user);
  return measured(documentsOf(tokens), centre ?? (own && centreOf(own)));
}

function candidatesAround(centre: TokenDocument, reach: Reach, user: Actor | null): Candidate[] {
  return everyoneWithin(centreOf(centre), reach.radius).map((placed) => {
    const isProposed = isAffected(reach, user, placed.token) && !creatureOf(placed.actor).view.isFinal;
    return { ...placed, isProposed };
  });
}

/** Enemies come first, or allies if the area is meant for them, and of those the nearest to the user. */
function possibleCentres(reach: Reach, user: Actor | null): TokenDocument[] {
  const own = tokenInView(user);
  if (own && reach.from === "user") return [own];
  const tokens = canvas.scene?.tokens.filter((token) => isCreature(token.actor) && isInSight(token)) ?? [];
  const distanceOf = (token: TokenDocument): number => (own && distanceFrom(centreOf(own), token)) ?? 0;
  const nearestFirst = tokens.toSorted((a, b) => distanceOf(a) - distanceOf(b));
  const side = { affects: reach.affects === "all" ? "enemies" : reach.affects, includesUser: false } as const;
  const meant = nearestFirst.filter((token) => isAffected(side, user, token));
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
    affects: reach.affects,
    centres: possibleCentres(reach, user),
    candidatesAround: (centre, affects = reach.affects) =>
      eachOnce(candidatesAround(centre, { ...reach, affects }, user).filter(({ token }) => isInSight(token))),
  };
}

/** Refuses a zone that has no place, and warns of a zone or an aura that will not begin as its user expects. */
function checkWhatStays({ action, item }: ActionUse, user: Actor | null, hasCentre: boolean): void {
  if (!action.zone && !action.aura) return;
  const name = item?.name ?? "";
  if (!user) notify("warn", t("ORDEAL.Area.needsUser", { name }));
  else if (action.zone && !hasCentre) throw new OrdealError("zoneNeedsCentre", { name });
  else if (action.zone && !game.users.activeGM) notify("warn", t("ORDEAL.Area.waitsForGM", { name }));
}

/** It asks only about an area for which nobody is targeted, and gives nothing if that is called off. */
export async function chooseTargets(use: ActionUse, user: Actor | null, ask?: AskArea): Promise<Targeting | undefined> {
  const reach = areaOf(use);
  if (!reach) return { targets: targetsOf(game.user.targets, undefined, user) };

  const question = questionOf(use.item?.name ?? "", reach, user);
  let answer = answerFromTargets(documentsOf(game.user.targets), reach, user, question);
  if (reach.from === "user") answer ??= answerAroundUser(user, question, ask !== undefined);
  if (!answer && ask && question.centres.length > 0) {
    answer = await ask(question);
    if (!answer) return undefined;
  }

  checkWhatStays(use, user, answer !== undefined);
  return answer ? targetingOf(answer, reach, user) : { targets: [] };
}

/** Exactly the creatures that a macro names. An area lies around its user, or else around the first of them. */
export function givenTargets(use: ActionUse, user: Actor | null, actors: readonly Actor[]): Targeting {
  const reach = areaOf(use);
  const own = tokenInView(user);
  const first = tokenInView(actors[0] ?? null);
  const isAroundFirst = reach !== undefined && (reach.from === "token" || own === undefined);
  const middle = isAroundFirst ? first : own;
  const centre = middle && centreOf(middle);
  const targets = [...new Set(actors)].map((actor) => {
    const token = tokenInView(actor);
    return { actor, distance: centre && token && distanceFrom(centre, token) };
  });
  checkWhatStays(use, user, centre !== undefined);
  return reach && middle ? targetingOf({ centre: middle, targets }, reach, user) : { targets };
}
