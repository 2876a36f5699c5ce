/** A stretch of folded text that remembers where each of its characters was typed. */
import type { Span } from "./reading";

const COPIES = { dg: new WeakMap<RegExp, RegExp>(), dy: new WeakMap<RegExp, RegExp>() };

/** Runs a copy of the expression that reports where its groups are, and that searches (`dg`) or stays put (`dy`). */
function run(expression: RegExp, flags: keyof typeof COPIES, text: string, from: number): RegExpExecArray | null {
  const copy = COPIES[flags].get(expression) ?? new RegExp(expression, flags);
  COPIES[flags].set(expression, copy);
  copy.lastIndex = from;
  return copy.exec(text);
}

/** Builds an expression from parts, such as lexicons. Line breaks and indents in the template are left out. */
export function pattern(template: TemplateStringsArray, ...parts: { toString(): string }[]): RegExp {
  const sources = parts.map((part) => `(?:${part instanceof RegExp ? part.source : part.toString()})`);
  return new RegExp(String.raw(template, ...sources).replace(/\n */g, ""));
}

export class Match {
  readonly start: number;
  readonly end: number;
  readonly groups: Partial<Record<string, string>>;

  constructor(
    private readonly searched: Passage,
    private readonly result: RegExpExecArray,
  ) {
    this.start = result.index;
    this.end = result.index + result[0].length;
    this.groups = result.groups ?? {};
  }

  get passage(): Passage {
    return this.searched.slice(this.start, this.end);
  }

  /** The passage that a named group took, if it took any. */
  part(name: string): Passage | undefined {
    const [start = 0, end = 0] = this.result.indices?.groups?.[name] ?? [];
    return end > start ? this.searched.slice(start, end) : undefined;
  }
}

export class Passage {
  constructor(
    private readonly original: string,
    readonly text: string,
    /** For each character of `text`, where it starts and ends in the original. */
    readonly starts: Int32Array,
    private readonly ends: Int32Array,
  ) {}

  /** The parts, which are of one text, as one passage. */
  static join(parts: readonly Passage[]): Passage {
    const starts = Int32Array.from(parts.flatMap((part) => [...part.starts]));
    const ends = Int32Array.from(parts.flatMap((part) => [...part.ends]));
    return new Passage(parts[0]?.original ?? "", parts.map(({ text }) => text).join(""), starts, ends);
  }

  get span(): Span {
    return { start: this.starts[0] ?? 0, end: this.ends.at(-1) ?? 0 };
  }

  /** The same stretch as it was typed. */
  get typed(): string {
    const { start, end } = this.span;
    return this.original.slice(start, end);
  }

  slice(start: number, end: number = this.text.length): Passage {
    const text = this.text.slice(start, end);
    return new Passage(this.original, text, this.starts.subarray(start, end), this.ends.subarray(start, end));
  }

  /** What comes before the first match, or all of it if there is none. */
  before(expression: RegExp): Passage {
    return this.slice(0, this.find(expression)?.start);
  }

  /** Whether a space was typed before this character. */
  hasSpaceAt(index: number): boolean {
    return index > 0 && (this.starts[index] ?? 0) > (this.ends[index - 1] ?? 0);
  }

  /** The place of the first character that follows a typed space. */
  get firstSpace(): number | undefined {
    const index = this.starts.findIndex((_, each) => this.hasSpaceAt(each));
    return index < 0 ? undefined : index;
  }

  /** Whether a word may start here: at the start, after a typed space, or after anything but a Chinese character. */
  hasBreakAt(index: number): boolean {
    return index === 0 || this.hasSpaceAt(index) || !/[一-鿿]/.test(this.text.charAt(index - 1));
  }

  has(expression: RegExp): boolean {
    return expression.test(this.text);
  }

  find(expression: RegExp, from = 0): Match | undefined {
    const result = run(expression, "dg", this.text, from);
    return result ? new Match(this, result) : undefined;
  }

  /** The match that starts exactly here. */
  matchAt(expression: RegExp, index: number): Match | undefined {
    const result = run(expression, "dy", this.text, index);
    return result ? new Match(this, result) : undefined;
  }

  findAll(expression: RegExp): Match[] {
    const matches: Match[] = [];
    let match = this.find(expression);
    while (match) {
      matches.push(match);
      // An empty match must not be found again.
      match = this.find(expression, Math.max(match.end, match.start + 1));
    }
    return matches;
  }

  /** The parts between the separators. Empty ones are left out. */
  split(separator: RegExp): Passage[] {
    const matches = this.findAll(separator);
    const starts = [0, ...matches.map(({ end }) => end)];
    return starts.map((start, index) => this.slice(start, matches[index]?.start)).filter(({ text }) => text !== "");
  }

  /** The parts that begin at these places, which are in order. Empty ones are left out. */
  cutAt(places: readonly number[]): Passage[] {
    return [0, ...places]
      .map((start, index) => this.slice(start, places[index]).trim())
      .filter(({ text }) => text !== "");
  }

  /** Without line ends at either side. */
  trim(): Passage {
    const start = this.text.startsWith("\n") ? 1 : 0;
    const end = this.text.endsWith("\n") ? this.text.length - 1 : this.text.length;
    return this.slice(start, Math.max(start, end));
  }

  /** Without the characters that the expression matches. */
  without(expression: RegExp): Passage {
    return Passage.join(this.split(expression));
  }
}
