import type { Ruleset } from "../model/ruleset";
import { NO_OCCASION, type Occasion } from "./facts";
import { withoutImmune } from "./immunity";
import {
  conditionLines,
  addLine,
  applyLines,
  type Halving,
  type Line,
  type LinesByKey,
  oncePerCondition,
  outsideLine,
  strongest,
} from "./lines";
import type { View } from "./view";
import { modifiersOf } from "./grants";
import { innateLine } from "./profile";

export interface StatOptions {
  /** 0 unless stated. */
  min?: number;
  halve?: Halving;
  /** More lines, from the ruleset's own rules. */
  lines?: readonly Line[];
  /** Only the best of its bonuses counts, whatever their types, beside those of a type that always adds up. */
  bestOnly?: boolean;
  /** The stats that this one is the sum of, so that its explanation includes theirs. */
  parts?: readonly string[];
}

/** A view whose stats are still being worked out. */
type ViewWithoutStats = Omit<View, "stats" | "sheet">;

type CountedLines = ReadonlyMap<string, readonly Line[]>;

/** A bonus to a sum whose type is that of a part goes to that part, where it meets the others of its type. */
function moveToParts(aimed: LinesByKey, { bonuses }: Ruleset): void {
  for (const [whole, partsByType] of Object.entries(bonuses?.parts ?? {})) {
    for (const [type, [part, ...variants]] of Object.entries(partsByType)) {
      const lines = aimed.get(whole) ?? [];
      const moved = lines.filter((line) => line.type === type && line.op === "add" && line.value > 0);
      if (moved.length === 0) continue;
      const staying = lines.filter((line) => !moved.includes(line));
      aimed.set(whole, staying);
      for (const stat of [part, ...variants.filter((variant) => aimed.has(variant))]) {
        for (const line of moved) addLine(aimed, stat, line);
      }
    }
  }
}

/** The lines that conditions, effects and its nature aim at a creature's stats, without those that a stronger line displaces. */
function countedLines(view: ViewWithoutStats, occasion = NO_OCCASION): CountedLines {
  const aimed = conditionLines(view, "stat", view.traits, occasion);
  for (const [stat, value] of Object.entries(view.state.innate ?? {})) addLine(aimed, stat, innateLine(value));
  modifiersOf(view.state, view.context).forEach((modifier, index) => {
    if (modifier.on === "stat") addLine(aimed, modifier.key, outsideLine(modifier, index));
  });
  moveToParts(aimed, view.ruleset);
  const counted = new Map<string, readonly Line[]>();
  for (const [key, lines] of aimed) {
    counted.set(key, strongest(oncePerCondition(withoutImmune(view, lines)), view.ruleset));
  }
  return counted;
}

function withBestBonus(lines: readonly Line[], stackingTypes: readonly string[] = []): readonly Line[] {
  const rivals = lines.filter(({ op, value, type = "" }) => op === "add" && value > 0 && !stackingTypes.includes(type));
  const [best] = rivals.toSorted((a, b) => b.value - a.value);
  return lines.filter((line) => line === best || !rivals.includes(line));
}

/** Where a ruleset works out its stats. Each one remembers the lines that shaped it. */
export class StatSheet {
  readonly values: Record<string, number> = {};
  readonly #counted: CountedLines;
  readonly #used = new Map<string, { base: number; lines: readonly Line[]; parts?: readonly string[] }>();

  constructor(
    readonly view: ViewWithoutStats,
    readonly occasion: Occasion,
  ) {
    this.#counted = occasion === NO_OCCASION ? view.remember(countedLines) : countedLines(view, occasion);
  }

  /** The lines that count among those aimed at a key, which need not be a stat. */
  lines(key: string): readonly Line[] {
    return this.#counted.get(key) ?? [];
  }

  /** The keys at which any line is aimed. */
  aimedAt(): Iterable<string> {
    return this.#counted.keys();
  }

  /** Sets a stat to its base with all that is aimed at it, and returns it. */
  set(id: string, base: number, { min = 0, halve, lines: more, bestOnly, parts }: StatOptions = {}): number {
    const all = more ? [...this.lines(id), ...more] : this.lines(id);
    const lines = bestOnly ? withBestBonus(all, this.view.ruleset.stackingTypes) : all;
    this.#used.set(id, { base, lines, parts });
    const value = Math.max(min, lines.length > 0 ? applyLines(base, lines, halve) : base);
    this.values[id] = value;
    return value;
  }

  /** What a stat started from, and what moved it. A sum shows each condition once, with its whole effect. */
  explain(id: string): { base: number; lines: readonly Line[] } {
    const { base = 0, lines = [], parts } = this.#used.get(id) ?? {};
    if (!parts) return { base, lines };
    const merged = new Map<string, Line>();
    let start = base;
    for (const part of parts) {
      start += this.explain(part).base - (this.values[part] ?? 0);
      for (const step of this.#stepsOf(part)) {
        merged.set(step.id, { ...step, value: step.value + (merged.get(step.id)?.value ?? 0) });
      }
    }
    const fromParts = [...merged.values()].filter((line) => line.value !== 0);
    return { base: start, lines: [...fromParts, ...lines] };
  }

  /** Restates a stat's lines as the flat amounts by which they moved it. Lines of one condition share an id. */
  #stepsOf(stat: string): Line[] {
    const { base, lines } = this.explain(stat);
    const end = this.values[stat] ?? 0;
    const least = Math.min(0, end);
    let previous = base;
    return lines.map((line, index) => {
      const isLast = index === lines.length - 1;
      const now = isLast ? end : Math.max(least, applyLines(base, lines.slice(0, index + 1)));
      const value = now - previous;
      previous = now;
      const id = line.origin === "condition" ? `condition:${line.source}` : line.id;
      return { ...line, id, op: "add", value, priority: undefined };
    });
  }
}
