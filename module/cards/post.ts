import type { Visibility } from "../compat";
import { findActor } from "../data/creature";
import { contextOf } from "../data/world-rules";
import type { Thrown } from "../dice/throw";
import { type Event, jsonCopy } from "../engine";
import { t } from "../text/terms";
import type { Heading } from "./card";
import { arrangeRows } from "./order";
import { type CommandRow, isRow, type Part } from "./parts";
import { anyPlayerReading, speaksTo } from "./readable";
import { isKnownToAll, type Subject, subjectOf } from "./subject";

/** Gaining a first point, or losing the last from the mildest tier, crosses nothing. */
export function crossesTier(ruleset: string, event: Event): boolean {
  if (event.type !== "condition") return false;
  const tiers = contextOf(ruleset).definitions.get(event.condition)?.tiers ?? [];
  const rankOf = (tier: string | null): number => {
    const place = tiers.findIndex(({ id }) => id === tier);
    return Math.max(0, place);
  };
  return rankOf(event.fromTier) !== rankOf(event.toTier);
}

export function speaksToPlayers(row: CommandRow): boolean {
  return speaksTo(anyPlayerReading(row.subject.actor), row);
}

/** The two generations name their helper for this differently, and agree on the fields that it sets. */
export function recipientsOf(visibility: Visibility): { whisper: string[]; blind: boolean } {
  if (visibility === "public") return { whisper: [], blind: false };
  const users = game.users.filter(({ isGM, isSelf }) => (visibility === "self" ? isSelf : isGM));
  return { whisper: users.map(({ id }) => id), blind: visibility === "blind" };
}

/** A row on another's creature will need the GM, who must then be able to see the card. */
function widened(visibility: Visibility, parts: readonly Part[]): Visibility {
  const needsGM = parts.filter(isRow).some(({ subject }) => findActor(subject.actor)?.isOwner === false);
  return visibility === "self" && needsGM ? "gm" : visibility;
}

/** All who get a message can read its speaker. Each client puts in the name for a user who may read it. */
function speakerData(actor: Actor | undefined, subject: Subject | undefined): Partial<ChatMessage.SpeakerData> {
  if (!actor || !subject) return { alias: game.system.title };
  const someone = t("ORDEAL.Card.someone");
  if (!isKnownToAll(subject) && !actor.hasPlayerOwner) return { alias: someone };
  const speaker = ChatMessage.getSpeaker({ actor, token: actor.token ?? undefined } as ChatMessage.GetSpeakerOptions);
  return { ...speaker, alias: isKnownToAll(subject) ? subject.name : someone };
}

interface PostOptions {
  speaker?: Actor;
  visibility?: Visibility;
  rolls?: readonly Thrown[];
  /** HTML that is shown under the card. It goes into the message's content, which Foundry cleans and enriches. */
  description?: string;
}

/** The class of the element that holds a card's description. */
export const DESCRIPTION_CLASS = "ordeal-description";

export function postCard(
  { heading, parts }: { heading?: Heading; parts: Part[] },
  { speaker, visibility = "public", rolls = [], description }: PostOptions = {},
): Promise<ChatMessage | undefined> {
  const subject = speaker && subjectOf(speaker);
  const placeholder = `<p>${foundry.utils.escapeHTML(t("ORDEAL.Card.placeholder"))}</p>`;
  return ChatMessage.create({
    type: "card",
    // An element here keeps Foundry from putting its own rendering of the rolls in the message.
    content: description ? `${placeholder}<div class="${DESCRIPTION_CLASS}">${description}</div>` : placeholder,
    speaker: speakerData(speaker, subject),
    system: jsonCopy({ heading: { ...heading, speaker: subject }, parts }),
    ...recipientsOf(widened(visibility, parts)),
    // Everyone is told that a message with dice exists, even a whisper. So a secret roll brings none.
    rolls: rolls.flatMap(({ roll, report }) => (roll && !report.secret ? roll : [])),
  });
}

function briefingParts({ turn, actor: uuid = "", hidden }: Heading): Part[] {
  const actor = findActor(uuid);
  if (!turn || !actor) return [];
  return [{ type: "briefing", id: "briefing", subject: { ...subjectOf(actor), hidden }, turn }];
}

/** Posts what the writer did. It goes to the GMs alone, unless a row has something for players or `isOpen` is set. */
export function postResults(
  { heading = {}, rows }: { heading?: Heading; rows: readonly CommandRow[] },
  rolls: readonly Thrown[],
  isOpen = false,
): Promise<ChatMessage | undefined> {
  const { acting, others } = arrangeRows(rows, heading);
  const card = { heading, parts: [...acting, ...briefingParts(heading), ...others] };
  const openActors = new Set(rows.filter(speaksToPlayers).map(({ subject }) => subject.actor));
  if (!isOpen && openActors.size === 0) return postCard(card, { visibility: "gm" });
  return postCard(card, { rolls: rolls.filter(({ report }) => openActors.has(report.actor)) });
}
