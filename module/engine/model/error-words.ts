/** Turns the raw `data` of an error into the words that its message shows, in any language. */

export type ErrorData = Readonly<Record<string, string | number>>;

export interface Vocabulary {
  /** The text of a key in the language's `errors/words.json`, if it has that key. */
  word(key: string): string | undefined;
  /** The name of a field that is not one of the engine's own, such as a trait or a setting. */
  otherField?(id: string): string | undefined;
}

const TIME_UNITS = [
  { unit: "years", seconds: 365 * 86_400 },
  { unit: "days", seconds: 86_400 },
  { unit: "hours", seconds: 3600 },
  { unit: "minutes", seconds: 60 },
];

/** What a programmer calls a value that a message cannot usefully quote. */
const UNQUOTABLE = /^(?:NaN|-?Infinity|null|undefined|symbol|Object|Array|Function|)$/;

/** These hold values under names that the user knows, so the message need not mention them. */
const CONTAINERS = new Set(["traits", "settings", "data", "options"]);

export function fillIn(text: string, data: ErrorData): string {
  return text.replace(/\{(\w+)\}/g, (_, key: string) => String(data[key]));
}

function phrase(vocabulary: Vocabulary, key: string, data: ErrorData = {}): string {
  return fillIn(vocabulary.word(key) ?? key, data);
}

function isIndex(step: string): boolean {
  return /^\d+$/.test(step);
}

/** Names a path such as `commands.0.amount`. A step that has no name stands for itself. */
function fieldName(vocabulary: Vocabulary, path: string): string {
  const steps = (path || "input").split(".");
  const names = steps.flatMap((step, index) => {
    const next = steps[index + 1];
    if (CONTAINERS.has(step) && next !== undefined && !isIndex(next)) return [];
    if (isIndex(step)) return phrase(vocabulary, "place", { place: Number(step) + 1 });
    return vocabulary.word(`field.${step}`) ?? vocabulary.otherField?.(step) ?? (step.trim() || `"${step}"`);
  });
  const inner = names.pop() ?? path;
  return names.length === 0 ? inner : phrase(vocabulary, "within", { inner, outer: names.join(" ") });
}

function numberText(value: number): string {
  if (Math.abs(value) >= 1e15) return value.toExponential(0);
  return value.toLocaleString("en", { maximumFractionDigits: 20 });
}

/** A span in the largest unit that measures it exactly. */
function spanText(vocabulary: Vocabulary, seconds: number): string {
  const fitting = TIME_UNITS.find((each) => seconds !== 0 && seconds % each.seconds === 0);
  const count = seconds / (fitting?.seconds ?? 1);
  const unit = fitting?.unit ?? "seconds";
  return phrase(vocabulary, count === 1 ? `one.${unit}` : `unit.${unit}`, { count: numberText(count) });
}

function quantityText(vocabulary: Vocabulary, value: string | number, unit?: string | number): string {
  const number = Number(value);
  if (!Number.isFinite(number)) return String(value);
  if (unit === "seconds") return spanText(vocabulary, number);
  const count = numberText(number);
  return unit === undefined ? count : phrase(vocabulary, `unit.${unit}`, { count });
}

/** Words a list of alternatives such as `("short" | "long")` or `(string | Object)`. */
function expectedText(vocabulary: Vocabulary, expected: string): string {
  if (expected === "—") return phrase(vocabulary, "expected.nothing");
  const alternatives = expected.replace(/[()]/g, "").split(" | ");
  const words = alternatives.map((each) => vocabulary.word(`expected.${each}`) ?? each);
  const second = words.pop() ?? "";
  if (words.length === 0) return second;
  return phrase(vocabulary, "either", { first: words.join(phrase(vocabulary, "comma")), second });
}

/** The end of a sentence that quotes the refused value, such as ", not 1.5". */
function insteadText(vocabulary: Vocabulary, code: string, { value = "", unit }: ErrorData): string {
  if (UNQUOTABLE.test(String(value))) return "";
  const isQuantity = code === "fieldTooSmall" || code === "fieldTooLarge";
  return phrase(vocabulary, "instead", { value: isQuantity ? quantityText(vocabulary, value, unit) : value });
}

/** The data with which to fill in the message of an error. */
export function wordedData(code: string, data: ErrorData, vocabulary: Vocabulary): ErrorData {
  const { field, limit, unit, expected } = data;
  const worded: Record<string, string | number> = { ...data, instead: insteadText(vocabulary, code, data) };
  // An unknown field is quoted as it was typed, so that the misspelling can be found.
  if (field !== undefined && code !== "fieldUnknown") worded.field = fieldName(vocabulary, String(field));
  if (limit !== undefined) worded.limit = quantityText(vocabulary, limit, unit);
  if (expected !== undefined) worded.expected = expectedText(vocabulary, String(expected));
  return worded;
}
