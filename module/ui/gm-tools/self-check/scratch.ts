/** The documents that the self-check plays with. All are flagged, so even an interrupted run's can be found again. */
import { idle } from "../../../writer/queue";
import { viewedLevel } from "../../../compat";
import { SYSTEM_ID } from "../../../constants";
import { cardOf } from "../../../cards/card";
import { t } from "../../../text/terms";

export function scratchData(): { name: string; flags: object } {
  return { name: t("ORDEAL.SelfCheck.scratch"), flags: { [SYSTEM_ID]: { scratch: true } } };
}

const isScratch = (document: object): boolean =>
  foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.scratch`) === true;

export type ScratchToken = TokenDocument & { actor: Actor; parent: Scene };

/** A hidden token that no player owns, so that its cards go to GMs alone. */
export async function placeToken(actor: Actor, actorLink: boolean): Promise<ScratchToken> {
  const scene =
    canvas.scene ??
    game.scenes.find(isScratch) ??
    ((await Scene.implementation.create({ ...scratchData(), active: false })) as Scene);
  const token = await actor.getTokenDocument({ ...scratchData(), ...viewedLevel(), actorLink, hidden: true });
  const [placed] = (await scene.createEmbeddedDocuments("Token", [token.toObject()])) ?? [];
  return placed as ScratchToken;
}

export async function spawn(ruleset: string, actorLink: boolean): Promise<ScratchToken> {
  const data = { ...scratchData(), type: actorLink ? "character" : "npc", system: { ruleset } };
  return placeToken((await Actor.implementation.create(data as never)) as Actor, actorLink);
}

/** The cards about an actor, or about any of its tokens. */
export function cardsAbout({ id }: Actor): ChatMessage[] {
  return game.messages.filter((message) => JSON.stringify(cardOf(message))?.includes(`Actor.${id}`));
}

function leftovers(): { delete(): Promise<unknown> }[] {
  const actors = game.actors.filter(isScratch);
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(isScratch));
  const cards = new Set(actors.flatMap(cardsAbout));
  return [...game.combats.filter(isScratch), ...cards, ...tokens, ...actors, ...game.scenes.filter(isScratch)];
}

/** One document that cannot be deleted does not keep the others. */
export async function sweep(): Promise<void> {
  await idle();
  // A combat that never began has no end to play out.
  const combats = game.combats.filter(isScratch);
  await Promise.allSettled(combats.map((combat) => combat.update({ round: 0 }, { turnEvents: false })));
  for (const document of leftovers()) await document.delete().catch(console.warn);
  const count = leftovers().length;
  if (count > 0) throw new Error(t("ORDEAL.SelfCheck.leftovers", { count }));
}
