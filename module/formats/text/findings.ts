/** Keeps account of what has been understood of one thing's text, so that whatever is left can be shown. */
import { LIMITS } from "../../engine";
import { type Match, type Passage, pattern } from "./passage";
import type { Evidence, Mark, MarkCode, Span } from "./reading";
import { ATTRIBUTES, CHECK, FEATURES, POINTS, STATES } from "./words";

/** The dot of a decimal ends no sentence. */
export const SENTENCE_END = /[。;!\n]|\.(?!\d)/;
/** Up to a comma, a bar, or the bracket that closes a keyword. */
const CLAUSE = /[^,|】]+】?/;

/** Words that would change the rules of the thing, had they been understood. */
const MATTERS = pattern`
  [\d∞]|一半|减半|倍|(?<!进行|发动|做|投)[一两二三四五六七八九十][点轮次]|等同于|相当于|豁免|对抗|叠加|免疫|无视|忽略|加值|减值|伤害|上限|
  获得|受到|失去|改为|代替|作为|视为|每[轮回天场]|[*/]每|成功数|威力值|等[额量]|[恢回]复|移除|回避|抵消|无效|除非|只对|仅|活物|飞行|
  【(?!无】|双手)[一-鿿]|${ATTRIBUTES}[或/]|${CHECK}|${POINTS}|${STATES}|${FEATURES}`;

export class Findings {
  private readonly spans: Span[] = [];
  private readonly marks = new Map<string, Mark>();
  /** The places in the typed text that were understood, each with what it was read as. */
  private readonly understood = new Map<number, string>();
  /** The places that a mark speaks of. */
  private readonly marked = new Set<number>();

  read(field: string, passage: Passage): void {
    if (passage.text !== "") this.spans.push(passage.span);
    for (const place of passage.starts) this.understood.set(place, field);
  }

  /** Reads the first match of the expression, if there is one. */
  take(field: string, passage: Passage, expression: RegExp): Match | undefined {
    const match = passage.find(expression);
    if (match) this.read(field, match.passage);
    return match;
  }

  /** For words that are understood to need no value, such as labels and flavour. */
  keep(passage: Passage): void {
    for (const place of passage.starts) if (!this.understood.has(place)) this.understood.set(place, "text");
  }

  keepAll(passage: Passage, expression: RegExp): void {
    for (const match of passage.findAll(expression)) this.keep(match.passage);
  }

  mark(code: MarkCode, passage: Passage): void {
    const { span } = passage;
    this.marks.set(`${code} ${span.start}`, { code, span });
    for (const place of passage.starts) this.marked.add(place);
  }

  /** For something that the text lacks, and that so has no words to point at. */
  markMissing(code: MarkCode, { span: { start } }: Passage): void {
    this.marks.set(`${code} ${start}`, { code, span: { start, end: start } });
  }

  get markCount(): number {
    return this.marks.size;
  }

  /** Reads a field's number, unless it is too large for the rules. */
  number(field: string, passage: Passage, digits: string | undefined): number | undefined {
    const value = Number(digits);
    if (Math.abs(value) <= LIMITS.amount) {
      this.read(field, passage);
      return value;
    }
    this.mark("tooLarge", passage);
    return undefined;
  }

  isUnread(passage: Passage): boolean {
    return passage.starts.every((place) => !this.understood.has(place));
  }

  /** The matches of which nothing has been understood yet. */
  findUnread(passage: Passage, expression: RegExp): Match[] {
    return passage.findAll(expression).filter((match) => this.isUnread(match.passage));
  }

  /** Whether the passage starts inside one that was read as one of these fields. */
  isReadAs({ span: { start } }: Passage, fields: readonly string[]): boolean {
    return fields.includes(this.understood.get(start) ?? "");
  }

  /** Ends the account. Each run of clauses in which something that matters was passed over gets a mark. */
  close(whole: Passage): Evidence {
    for (const sentence of whole.split(SENTENCE_END)) {
      const runs: Span[] = [];
      for (const { passage, start, end } of sentence.findAll(CLAUSE)) {
        if (!MATTERS.test(this.leftOver(passage))) continue;
        const last = runs.at(-1);
        if (last && last.end >= start - 1) last.end = end;
        else runs.push({ start, end });
      }
      for (const { start, end } of runs) this.markLeftOver(sentence.slice(start, end));
    }
    const marks = [...this.marks.values()].sort((a, b) => a.span.start - b.span.start);
    return { span: whole.span, read: this.spans, marks };
  }

  /** The mark leaves out what was understood at its start, such as a label, unless only a number would be left. */
  private markLeftOver(passage: Passage): void {
    const rest = passage.slice(this.leftOver(passage).search(/[^ :]/));
    this.mark("notRead", rest.has(/[一-鿿]/) ? rest : passage);
  }

  /** The text, with a space for each character that is accounted for. */
  private leftOver({ text, starts }: Passage): string {
    const left = [...starts].map((place, index) => {
      return this.understood.has(place) || this.marked.has(place) ? " " : text.charAt(index);
    });
    return left.join("");
  }
}
