/** The kinds of part that a card is built from. `ui/chat/parts` has the template and the buttons of each. */
import * as v from "valibot";
import { areaPartSchema } from "./area";
import { briefingPartSchema } from "./briefing";
import { type OfferPart, offerPartSchema } from "./offer";
import { type ResultPart, resultPartSchema } from "./result";
import { rollPartSchema } from "./roll";

export const rowSchema = v.variant("type", [offerPartSchema, resultPartSchema]);
export const partSchema = v.variant("type", [rollPartSchema, briefingPartSchema, areaPartSchema, rowSchema]);

export type Part = v.InferOutput<typeof partSchema>;
export type PartOf<Type extends Part["type"]> = Extract<Part, { type: Type }>;

/** A part that is about one creature, and that presses change. */
export type Row = v.InferOutput<typeof rowSchema>;

/** A row of commands, before or after they have run. */
export type CommandRow = OfferPart | ResultPart;

export function isRow(part: Part): part is Row {
  return rowSchema.options.some(({ entries }) => entries.type.literal === part.type);
}

/** What a row does, and to whom. No press changes this, so a row whose terms differ has been edited. */
export function termsOf(row: Row): string {
  return JSON.stringify([row.subject.actor, row.ruleset, row.commands]);
}
