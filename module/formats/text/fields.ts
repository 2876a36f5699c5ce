/** Cuts a card or a stat block at its labels, which may each have a line or all share one. */
import type { Lexicon } from "./lexicon";
import { type Match, type Passage, pattern } from "./passage";
import { ACTIVATIONS, ATTRIBUTES } from "./words";

export interface Field<Id extends string = string> {
  /** A `trait` has a name of the writer's own in place of a label. */
  id: Id | "trait";
  label: Passage;
  value: Passage;
  whole: Passage;
}

interface Heading<Id> {
  id: Id | "trait";
  start: number;
  /** Where the label's words end, and where its value starts. */
  end: number;
  valueStart: number;
}

const LONGEST_HEADING = 16;
const SHORTEST_RULES = 5;
/** All that follows the last punctuation. */
const LAST_WORDS = /[^\n。,;:|】]*$/;
/** A label needs no colon before these. */
const VALUE_START = pattern`[+-]?\d|[SABCD]{1,4}\+|无(?:\n|$)|立[即刻]|一?个?场景|${ACTIVATIONS}|${ATTRIBUTES}`;

const SPACED_NAME = /^[一-鿿]{2,8}$/;
/** Words that lead up to a colon inside a sentence. */
const LEAD_IN = /以下|如下|下列|之一|选择|(?:效果|特性|能力|[为是时后则即])$/;

/** In prose, a short name between a space and a colon starts the next trait, if some rules come before it. */
function traitAfterSpace(passage: Passage, colon: Match, since: number): Heading<never> | undefined {
  let start = colon.start - 1;
  while (start > since && colon.start - start < LONGEST_HEADING && !passage.hasSpaceAt(start)) start -= 1;
  const name = passage.slice(start, colon.start);
  const isName = start - since >= SHORTEST_RULES && name.has(SPACED_NAME) && !name.has(LEAD_IN);
  if (!isName || colon.groups.colon !== ":") return undefined;
  return { id: "trait", start, end: colon.start, valueStart: colon.end };
}

/** After a label, this shows that a colon ends the heading, which may be longer than the label. */
const COLON_SOON = /[^\n。,;|】\d]{0,4}:|;/;
/** A few words with no comma or full stop, up to the end of the line. */
const SHORT_REST_OF_LINE = /[^\n。,]{0,24}(?:\n|$)/;

export class Layout<Id extends string> {
  private readonly lastLabel: RegExp;
  private readonly label: RegExp;
  private readonly candidates: RegExp;

  /** Inside the `prose` fields, a label counts only where a word starts. */
  constructor(
    private readonly labels: Lexicon<Id>,
    private readonly prose: readonly Id[],
  ) {
    this.lastLabel = pattern`(?<label>${labels})(?:\([^()]*\))?$`;
    this.label = pattern`${labels}`;
    this.candidates = pattern`(?<colon>[:;])|(?<=^|\n)(?=${labels})|(?=价格)`;
  }

  /** `lead` is what comes before the first label. */
  cut(passage: Passage): { lead: Passage; fields: Field<Id>[] } {
    const headings: Heading<Id>[] = [];
    for (const match of passage.findAll(this.candidates)) {
      const previous = headings.at(-1);
      if (previous && match.start < previous.valueStart) continue;
      const heading = this.headingAt(passage, match, previous);
      if (heading) headings.push(heading);
    }
    const fields = headings.map(({ id, start, end, valueStart }, index) => {
      const next = headings[index + 1]?.start;
      const value = passage.slice(valueStart, next).trim();
      return { id, label: passage.slice(start, end), value, whole: passage.slice(start, next).trim() };
    });
    return { lead: passage.slice(0, headings[0]?.start).trim(), fields };
  }

  private headingAt(passage: Passage, match: Match, previous?: Heading<Id>): Heading<Id> | undefined {
    const since = previous?.valueStart ?? 0;
    const isShort = !previous || (previous.id !== "trait" && !this.prose.includes(previous.id));
    const isOnSameLine = match.start - since < 200 && !passage.text.slice(since, match.start).includes("\n");
    const followsShort = isShort && isOnSameLine;
    if (match.groups.colon) {
      const heading = this.beforeColon(passage, match, since, followsShort);
      const isInProse = !isShort && (!heading || (heading.id === "trait" && heading.start === since));
      return (isInProse ? traitAfterSpace(passage, match, since) : undefined) ?? heading;
    }
    const startsLine = match.start === 0 || passage.text[match.start - 1] === "\n";
    return startsLine || followsShort ? this.withoutColon(passage, match.start) : undefined;
  }

  private beforeColon(passage: Passage, colon: Match, since: number, followsShort: boolean): Heading<Id> | undefined {
    const from = Math.max(since, colon.start - 2 * LONGEST_HEADING);
    const start = from + (passage.slice(from, colon.start).find(LAST_WORDS)?.start ?? 0);
    const words = passage.slice(start, colon.start);
    const ends = { end: colon.start, valueStart: colon.end };
    const startsSentence = start === since || /[\n。】]/.test(passage.text.charAt(start - 1));
    const isMistyped = colon.groups.colon === ";";

    const label = words.find(this.lastLabel);
    const id = this.labels.idOf(label?.groups.label);
    if (label && id) {
      const place = start + label.start;
      const startsField = (place === start && start !== since && startsSentence) || passage.hasSpaceAt(place);
      const isLabel = isMistyped ? startsField || place === 0 : followsShort || passage.hasBreakAt(place);
      if (isLabel) return { id, start: place, ...ends };
    }
    if (isMistyped || words.text === "") return undefined;
    const space =
      followsShort && since > 0 ? [...words.text].findLastIndex((_, at) => passage.hasSpaceAt(start + at)) : -1;
    const nameStart = start + Math.max(0, space);
    const isName = (startsSentence || space >= 0) && colon.start - nameStart <= LONGEST_HEADING;
    return isName ? { id: "trait", start: nameStart, ...ends } : undefined;
  }

  private withoutColon(passage: Passage, start: number): Heading<Id> | undefined {
    const label = passage.matchAt(this.label, start);
    const id = this.labels.idOf(label?.passage.text);
    if (!label || !id || passage.matchAt(COLON_SOON, label.end)) return undefined;
    const isSpaced = passage.hasSpaceAt(label.end) || passage.text[label.end] === "\n";
    const isWholeLine = passage.matchAt(SHORT_REST_OF_LINE, label.end) !== undefined;
    const isLabel = passage.matchAt(VALUE_START, label.end) || (isSpaced && (isWholeLine || this.prose.includes(id)));
    return isLabel ? { id, start, end: label.end, valueStart: label.end } : undefined;
  }
}

/** A line end that is neither inside a list or a sum, nor before a line of three characters or fewer. */
const VALUE_END = /(?<![,、+*/])\n(?![,、+*/\d]|[^\n。]{0,3}\n)/;

/** A short field's own value, and the unlabelled text after it. A few words on the next line are still the value. */
export function splitShort(value: Passage): { own: Passage; rest: Passage } {
  const lineEnd = value.find(VALUE_END);
  const rest = value.slice(lineEnd?.end ?? value.text.length);
  const continues = rest.text.length <= 6 && !rest.has(/[。:]/);
  const own = continues ? value : value.slice(0, lineEnd?.start);
  return { own: own.without(/\n/), rest: continues ? rest.slice(0, 0) : rest };
}
