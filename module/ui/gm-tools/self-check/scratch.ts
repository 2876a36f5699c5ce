/** The documents that the self-check plays with. All are flagged, so even an interrupted run's can be found again. */
import { idle } from "../../../writer/queue";
import { viewedLevel } from "../../../compat";
import { SYSTEM_ID } from "../../../constants";
import { cardOf } from "../../../cards/card";
import { mendRegions } from "../../../flows/areas/regions";
import { t } from "../../../text/terms";

interface ScratchData {
  name: string;
  flags: { [SYSTEM_ID]: { scratch: true } };
}

export function scratchData(): ScratchData {
  return { name: t("ORDEAL.SelfCheck.scratch"), flags: { [SYSTEM_ID]: { scratch: true } } };
}

function isScratch(document: object): boolean {
  return foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.scratch`) === true;
}

/** Foundry gives nothing for a document that a module kept from being made. */
export function made<T>(document: T | null | undefined): T {
  if (!document) throw new Error(t("ORDEAL.SelfCheck.notMade"));
  return document;
}

async function sceneToPlayOn(): Promise<Scene> {
  const existing = canvas.scene ?? game.scenes.find(isScratch);
  return existing ?? made(await Scene.implementation.create({ ...scratchData(), active: false }));
}

export type ScratchToken = TokenDocument & { actor: Actor; parent: Scene };

/** A hidden token that no player owns, so that its cards go to GMs alone. */
export async function placeToken(actor: Actor, actorLink: boolean): Promise<ScratchToken> {
  const scene = await sceneToPlayOn();
  const token = await actor.getTokenDocument({ ...scratchData(), ...viewedLevel(), actorLink, hidden: true });
  const [placed] = (await scene.createEmbeddedDocuments("Token", [token.toObject()])) ?? [];
  return made(placed) as ScratchToken;
}

export async function spawn(ruleset: string, actorLink: boolean): Promise<ScratchToken> {
  const type = actorLink ? "character" : "npc";
  const actor = await Actor.implementation.create({ ...scratchData(), type, system: { ruleset } });
  return placeToken(made(actor), actorLink);
}

/** The cards about an actor, or about any of its tokens. */
export function cardsAbout({ id }: Actor): ChatMessage[] {
  return game.messages.filter((message) => JSON.stringify(cardOf(message))?.includes(`Actor.${id}`));
}

/** In the order in which to delete them. A card is known by its actor, so it must go before that. */
function leftovers(): { delete(): Promise<unknown> }[] {
  const actors = game.actors.filter(isScratch);
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(isScratch));
  const cards = new Set(actors.flatMap(cardsAbout));
  return [...game.combats.filter(isScratch), ...cards, ...tokens, ...actors, ...game.scenes.filter(isScratch)];
}

export function hasLeftovers(): boolean {
  return leftovers().length > 0;
}

/** Deletes every scratch document. If one cannot be deleted, the others still are. */
export async function sweep(): Promise<void> {
  await idle();
  // Deleting a combat that has begun would play out its end, so each goes back to before its first round.
  const combats = game.combats.filter(isScratch);
  await Promise.allSettled(combats.map((combat) => combat.update({ round: 0 }, { turnEvents: false })));
  for (const document of leftovers()) await document.delete().catch(console.warn);
  // A zone's region goes with its user.
  await mendRegions([]);
  const count = leftovers().length;
  if (count > 0) throw new Error(t("ORDEAL.SelfCheck.leftovers", { count }));
}
