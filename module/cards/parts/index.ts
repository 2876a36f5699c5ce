/** The kinds of part that a card is built from. `ui/chat/parts` has the template and the buttons of each. */
import * as v from "valibot";
import type { Answers } from "./answers";
import { areaPartSchema } from "./area";
import { briefingPartSchema } from "./briefing";
import { type OfferPart, offerPartSchema } from "./offer";
import { type ResultPart, resultPartSchema } from "./result";
import { rollPartSchema } from "./roll";
import { type UsePart, usePartSchema } from "./use";
import { welcomePartSchema } from "./welcome";

export const rowSchema = v.variant("type", [offerPartSchema, resultPartSchema, usePartSchema]);
export const partSchema = v.variant("type", [
  rollPartSchema,
  briefingPartSchema,
  areaPartSchema,
  welcomePartSchema,
  rowSchema,
]);

export type Part = v.InferOutput<typeof partSchema>;
export type PartOf<Type extends Part["type"]> = Extract<Part, { type: Type }>;

/** A part that is about one creature, and that presses change. */
export type Row = v.InferOutput<typeof rowSchema>;

/** A row of commands, before or after they have run. */
export type CommandRow = OfferPart | ResultPart;

export function isRow(part: Part): part is Row {
  return rowSchema.options.some(({ entries }) => entries.type.literal === part.type);
}

function isCommandRow(part: Part): part is CommandRow {
  return part.type === "offer" || part.type === "result";
}

/** The row of a creature that an action reaches. */
export type ActionRow = CommandRow & { answers: Answers };

export function isActionRow(part: Part): part is ActionRow {
  return isCommandRow(part) && part.answers !== undefined;
}

export function isTargetRow(part: Part): part is ActionRow {
  return isActionRow(part) && !part.answers.isUser;
}

export function usePartIn(parts: readonly Part[]): UsePart | undefined {
  return parts.find((part) => part.type === "use");
}

/** What a row does, and to whom. No press changes this, so a row whose terms differ has been edited. */
export function termsOf(row: Row): string {
  const whom = [row.subject.actor, row.ruleset];
  if (row.type !== "use") return JSON.stringify([...whom, row.answers ? Boolean(row.answers.isUser) : row.commands]);
  const { action, item, index, boost, centre, user, isRepeat } = row;
  return JSON.stringify([...whom, action, item, index, boost, centre, user, isRepeat]);
}
