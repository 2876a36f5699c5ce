import type { Visibility } from "../compat";
import type { CardContent, Row } from "./card";
import { contextOf } from "../data/world-rules";
import type { Thrown } from "../dice/throw";
import { type Event, jsonCopy } from "../engine";
import { isShownTo } from "../text/events";
import { t } from "../text/terms";

/** Gaining a first point, or losing the last from the mildest tier, crosses nothing. */
export function crossesTier(ruleset: string, event: Event): boolean {
  if (event.type !== "condition") return false;
  const tiers = contextOf(ruleset).definitions.get(event.condition)?.tiers ?? [];
  const rank = (tier: string | null): number =>
    Math.max(
      0,
      tiers.findIndex(({ id }) => id === tier),
    );
  return rank(event.fromTier) !== rank(event.toTier);
}

/** Whether a row has anything to tell a user. To players, one that holds only secrets is not there at all. */
export function speaksTo(
  user: Pick<User, "isGM">,
  { hidden, status, commands, events = [], prompts = [], rolls = [] }: Row,
): boolean {
  if (hidden && !user.isGM) return false;
  const isShown = (item: object): boolean => user.isGM || !("secret" in item && item.secret);
  if (status === "offered" || status === "requested") return commands.some(isShown);
  return (
    events.some((event) => event.type !== "relay" && isShownTo(user, event)) || [...prompts, ...rolls].some(isShown)
  );
}

/** The two generations name their helper for this differently, and agree on the fields that it sets. */
function audience(visibility: Visibility): { whisper: string[]; blind: boolean } {
  const hears = ({ isGM, isSelf }: User): boolean => visibility !== "public" && (visibility === "self" ? isSelf : isGM);
  return { whisper: game.users.filter(hears).map(({ id }) => id), blind: visibility === "blind" };
}

interface PostOptions {
  speaker?: Actor;
  visibility?: Visibility;
  rolls?: readonly Thrown[];
}

export async function postCard(
  card: CardContent,
  { speaker, visibility = "public", rolls = [] }: PostOptions = {},
): Promise<ChatMessage | undefined> {
  const data = {
    type: "card",
    // An element here keeps Foundry from putting its own rendering of the rolls in the message.
    content: `<p>${foundry.utils.escapeHTML(t("ORDEAL.Card.placeholder"))}</p>`,
    speaker: speaker
      ? ChatMessage.getSpeaker({ actor: speaker, token: speaker.token ?? undefined } as never)
      : { alias: game.system.title },
    system: jsonCopy(card),
    ...audience(visibility),
    // Everyone is told that a message with dice exists, even a whisper. So a secret roll brings none.
    rolls: rolls.flatMap(({ roll, report }) => (roll && !report.secret ? roll : [])),
  };
  return (await ChatMessage.create(data as never)) as ChatMessage | undefined;
}

/** Posts what the writer did. A card that has nothing for players goes to the GMs alone. */
export function postResults(
  card: CardContent,
  rolls: readonly Thrown[],
  isOpen = false,
): Promise<ChatMessage | undefined> {
  const open = card.rows?.filter((row) => speaksTo({ isGM: false }, row)) ?? [];
  const shown = rolls.filter(({ report }) => open.some(({ actor }) => actor === report.actor));
  return postCard(card, isOpen || open.length > 0 ? { rolls: shown } : { visibility: "gm" });
}
