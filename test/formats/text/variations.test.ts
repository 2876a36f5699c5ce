import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, it } from "vitest";
import { OrdealError } from "../../../module/engine";
import { creatureValues, itemValues, readText, sheetValues, TEXT_LIMITS } from "../../../module/formats/text";
import { SAMPLES } from "./samples";

const CLEAN = SAMPLES.sheet + SAMPLES.monster + SAMPLES.cards;
const TYPED_KEYS = ["name", "text", "specialties"];
const SCHEMAS = { creature: creatureValues, item: itemValues, sheet: sheetValues };

/** All that is read, less what stays as it was typed. */
function numbersOf(text: string): unknown {
  const things = readText(text).things.map(({ values, marks }) => [values, marks.map(({ code }) => code)]);
  return JSON.parse(JSON.stringify(things, (key, value: unknown) => (TYPED_KEYS.includes(key) ? undefined : value)));
}

const fullWidth = (text: string) => text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
const ALIASES = {
  耐力: "体魄",
  操控: "操纵",
  肉搏: "格斗",
  躲藏: "隐藏",
  胁迫: "威吓",
  检定: "判定",
  能耗: "花费",
  前提: "先决",
};

it.for<[string, string]>([
  ["full-width characters", fullWidth(CLEAN).replaceAll(" ", "　")],
  ["half-width punctuation", CLEAN.normalize("NFKC")],
  ["traditional characters", readFileSync("test/fixtures/paste/traditional.txt", "utf8")],
  ["a variant character", CLEAN.replaceAll("沉着", "沈著")],
  ["aliases", Object.entries(ALIASES).reduce((text, [word, alias]) => text.replaceAll(word, alias), CLEAN)],
  ["CRLF, doubled, after a byte-order mark", `\uFEFF${CLEAN.replaceAll("\n", "\r\n\r\n")}`],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["lower case", CLEAN.toLowerCase()],
  ["a table copied with tabs", CLEAN.replace(/^\| -.*\n/m, "").replaceAll("|", "\t")],
  ["indented lines", CLEAN.replaceAll("\n", " \u00A0\n\t")],
  ["spaces around every sign and digit", CLEAN.replace(/[\d：，+*/（）]/g, " $& ")],
  ["line ends inside sentences", CLEAN.replaceAll("获得", "获\n得").replaceAll("豁免，", "豁免，\n")],
])("reads the same numbers and actions from %s", ([, text]) => {
  expect(numbersOf(text)).toEqual(numbersOf(CLEAN));
});

it("reads the same from text with a space anywhere", () => {
  // In a list of feats, a space separates two of them.
  const text = CLEAN.replace(/专长.*/, "");
  const expected = numbersOf(text);
  const property = fc.property(fc.nat(text.length), fc.constantFrom(" ", "　", "\u200B"), (place, space) => {
    expect(numbersOf(text.slice(0, place) + space + text.slice(place))).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

it("keeps names and text as they were typed", () => {
  const text = "Ｍｋ２ 獅吼 <b>\r\n價格：Ｃ＋１０００\r\n效果：目標獲得４點恐懼。";
  expect(readText(text).things[0]?.values).toMatchObject({ name: "Ｍｋ２ 獅吼 <b>", text, rank: "C" });
});

const PIECES = [
  ...CLEAN.split(/(?<=[\n，。： ])/),
  "-",
  "=",
  "(",
  ")",
  "/0",
  "99999",
  "1e9",
  "或者",
  "若",
  "\uD800",
  "__proto__",
];
const spliced = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));
const damaged = fc
  .tuple(fc.nat(CLEAN.length), fc.nat(40), fc.oneof(spliced, fc.string({ unit: "binary" })))
  .map(([start, length, insert]) => CLEAN.slice(0, start) + insert + CLEAN.slice(start + length));

it("gives values that can be saved, or a refusal, for any text", () => {
  const property = fc.property(fc.oneof(spliced, damaged, fc.string({ unit: "binary" })), (text) => {
    try {
      for (const { kind, values, span, read, marks } of readText(text).things) {
        expect(v.safeParse(SCHEMAS[kind], values).issues).toBeUndefined();
        const spans = [span, ...read, ...marks.map((mark) => mark.span)];
        expect(spans.filter(({ start, end }) => start > end || end > text.length)).toEqual([]);
      }
    } catch (error) {
      if (!(error instanceof OrdealError && error.code.startsWith("paste"))) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

it("reads text that is as long as the limit allows", () => {
  const text = SAMPLES.cards.padEnd(TEXT_LIMITS.characters, "\n");
  expect(readText(text).things).toHaveLength(4);
});
