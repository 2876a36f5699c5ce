/**
 * Folds the many ways of typing a text into one, so that the rest of the reader knows only that one: half-width,
 * simplified, upper case, with single line ends and no spaces.
 */
import { Passage } from "./passage";
import { simplify } from "./traditional";

const LOOKALIKES: Readonly<Record<string, string>> = { "×": "*", "−": "-", "–": "-", "—": "-", "―": "-", "‐": "-" };

/** A number that follows its label, a space, and a number that leads its own: `破甲2 3L牙齿`. */
const LABELLED_NUMBER = /(?:破甲|破魔|高速|防御|硬度|再生|医疗|抗力|吸收|体积):?\d+$/;
/** A number that comes before its label: `3L`, `2破甲`. */
const LEADING_NUMBER = /^\d+(?:[LBA]|DR|加骰|(?:破甲|破魔|高速)(?!\d)|点[一-鿿]{2,6}(?![:\d一-鿿]))/;
const CONTEXT = 16;

/** No number in the game is this long, and every search for one stays short. */
const ENDLESS_NUMBER = /\d{10,}/g;

export function foldCharacters(text: string): string {
  const characters = [...text.normalize("NFKC")].map((character) => LOOKALIKES[character] ?? simplify(character));
  return characters.join("").replace(/[a-z]/g, (letter) => letter.toUpperCase());
}

interface Folded {
  character: string;
  start: number;
  end: number;
}

function foldEach(original: string): Folded[] {
  const folded: Folded[] = [];
  let start = 0;
  for (const typed of original) {
    const end = start + typed.length;
    const text = foldCharacters(typed)
      .replace(/[\r\p{Zl}\p{Zp}]/u, "\n")
      .replace(/[^\S\n]|\p{Cf}/gu, "");
    const last = folded.at(-1);
    const isRepeatedLineEnd = text === "\n" && last?.character === "\n";
    // Taiwan's word for a metre.
    if (text === "尺" && last?.character === "公") Object.assign(last, { character: "米", end });
    else if (!isRepeatedLineEnd) folded.push(...text.split("").map((character) => ({ character, start, end })));
    start = end;
  }
  return folded;
}

/** A space inside a number is a stray one, unless each side has a label of its own. Then it counts as a comma. */
function keepNumbersApart(folded: readonly Folded[]): Folded[] {
  const text = folded.map(({ character }) => character).join("");
  return folded.flatMap((each, index) => {
    const gapStart = folded[index - 1]?.end ?? each.start;
    const isSeparator =
      gapStart < each.start &&
      LEADING_NUMBER.test(text.slice(index, index + CONTEXT)) &&
      LABELLED_NUMBER.test(text.slice(Math.max(0, index - CONTEXT), index));
    return isSeparator ? [{ character: ",", start: gapStart, end: each.start }, each] : [each];
  });
}

export function fold(original: string): Passage {
  const folded = keepNumbersApart(foldEach(original));
  const text = folded.map(({ character }) => character).join("");
  return new Passage(
    original,
    text.replace(ENDLESS_NUMBER, (digits) => "∞".repeat(digits.length)),
    Int32Array.from(folded, ({ start }) => start),
    Int32Array.from(folded, ({ end }) => end),
  ).trim();
}
