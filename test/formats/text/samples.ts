import { readFileSync } from "node:fs";
import { readText, type Thing } from "../../../module/formats/text";

export const SAMPLES = {
  monster: readFileSync("test/fixtures/paste/monster.txt", "utf8"),
  cards: readFileSync("test/fixtures/paste/cards.txt", "utf8"),
  sheet: readFileSync("test/fixtures/paste/sheet.txt", "utf8"),
};

/** The one thing of a text, with each of its marks as a code and the words that it points at. */
export function readOne<Kind extends Thing["kind"]>(kind: Kind, text: string) {
  const [thing, ...others] = readText(text).things;
  if (thing?.kind !== kind || others.length > 0) throw new Error(`Not one ${kind}: ${text}`);
  const { values } = thing as Extract<Thing, { kind: Kind }>;
  const marks = thing.marks.map(({ code, span }) => `${code} ${text.slice(span.start, span.end)}`.trim());
  return { values: values as Extract<Thing, { kind: Kind }>["values"], marks };
}
