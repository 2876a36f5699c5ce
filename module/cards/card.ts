/** A chat card is a heading and a list of parts. It holds ids and numbers, which each reader's client words. */
import * as v from "valibot";
import { FORMAT } from "../constants";
import { formatField, Model, recordField, recordsField } from "../data/fields";
import { turnMarkSchema } from "../data/history";
import { partsOfFormat1 } from "./format-1";
import { type Part, partSchema, type Row } from "./parts";
import { subjectSchema } from "./subject";
import { withUnfiledRows } from "./unfiled";

const headingSchema = v.object({
  /** A translation key, with its data; or else a user's own words. */
  key: v.optional(v.string()),
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  text: v.optional(v.string()),
  /** Seconds, worded into the key's `{span}`. */
  span: v.optional(v.pipe(v.number(), v.finite())),
  icon: v.optional(v.string()),
  /** The creature that speaks, in the message's header. */
  speaker: v.optional(subjectSchema),
  /** On a turn card: the turn that it opens, and whose. */
  turn: v.optional(turnMarkSchema),
  actor: v.optional(v.string()),
  /** That combatant is hidden from players. */
  hidden: v.optional(v.boolean()),
});
export type Heading = v.InferOutput<typeof headingSchema>;

const contentSchema = v.object({ heading: headingSchema, parts: v.array(partSchema) });
export type Card = v.InferOutput<typeof contentSchema>;

function isCard(source: unknown): source is Card {
  return v.is(contentSchema, source);
}

function cardSchema() {
  return {
    format: formatField(),
    heading: recordField(),
    parts: recordsField(),
    // Format 1's lists. They are empty once a card has been migrated.
    rows: recordsField(),
    reports: recordsField(),
  };
}
type CardSchema = ReturnType<typeof cardSchema>;

export class CardData extends Model<CardSchema, ChatMessage> {
  static override defineSchema(): CardSchema {
    return cardSchema();
  }

  /** Any user can write a message, so a card is checked in depth when it is read. `undefined` if it is damaged. */
  get content(): Card | undefined {
    const source: unknown = this._source;
    if (!isCard(source)) return undefined;
    const parts = source.parts.length > 0 ? source.parts : partsOfFormat1(source);
    // A press names a part by its id, so twins could make a button act on a row that it is not in.
    if (!parts || new Set(parts.map(({ id }) => id)).size < parts.length) return undefined;
    return { heading: source.heading, parts };
  }
}

/** A later release posted it, so this one may be unable to read it, and leaves it untouched. */
export function isNewerCard(message: ChatMessage | undefined): boolean {
  return message?.system instanceof CardData && message.system.format > FORMAT;
}

/** The card as it now stands, with the presses that could not be written to its message. */
export function cardOf(message: ChatMessage | undefined): Card | undefined {
  const card = message?.system instanceof CardData ? message.system.content : undefined;
  return card && { ...card, parts: withUnfiledRows(message?.id ?? "", card.parts) };
}

/** A player can edit their own message, so what it says has happened, and its copy of a change, prove nothing. */
export function isClaim(message: ChatMessage, row: Row): boolean {
  return !message.author?.isGM || row.byPlayer === true;
}

/** Whether a user is among those to whom the message was sent. */
export function isAddressedTo(user: User, message: ChatMessage): boolean {
  const { whisper } = message;
  return whisper.length === 0 || whisper.includes(user.id) || (message.author === user && !message.blind);
}

/** The update that gives a message these parts. */
export function partsUpdate(parts: Part[]): { system: { parts: Part[]; rows: []; reports: [] } } {
  return { system: { parts: JSON.parse(JSON.stringify(parts)) as Part[], rows: [], reports: [] } };
}
