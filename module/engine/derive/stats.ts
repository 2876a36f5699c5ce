import { type Occasion } from "./facts";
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

export interface StatOptions {
  /** 0 unless stated. */
  min?: number;
  halve?: Halving;
  /** More lines, from the ruleset's own rules. */
  lines?: readonly Line[];
  /** The stats that this one is the sum of, so that its explanation includes theirs. */
  parts?: readonly string[];
}

/** Where a ruleset works out its stats. Each one remembers the lines that shaped it. */
export class StatSheet {
  readonly values: Record<string, number> = {};
  readonly #aimed: LinesByKey;
  readonly #used = new Map<string, { base: number; lines: readonly Line[]; parts?: readonly string[] }>();

  constructor(
    /** Its `stats` are not ready yet. */
    readonly view: Omit<View, "stats" | "sheet">,
    readonly occasion: Occasion,
  ) {
    this.#aimed = conditionLines(view, "stat", view.traits, occasion);
    view.context.options.modifiers?.forEach((modifier, index) => {
      if (modifier.on === "stat") addLine(this.#aimed, modifier.key, outsideLine(modifier, index));
    });
  }

  /** The lines that count among those aimed at a key, which need not be a stat. */
  lines(key: string): readonly Line[] {
    return strongest(oncePerCondition(this.#aimed.get(key) ?? []), this.view.ruleset.stackingTypes);
  }

  /** Sets a stat to its base with all that is aimed at it, and returns it. */
  set(id: string, base: number, { min = 0, halve, lines: more, parts }: StatOptions = {}): number {
    const lines = more ? [...this.lines(id), ...more] : this.lines(id);
    this.#used.set(id, { base, lines, parts });
    return (this.values[id] = Math.max(min, lines.length > 0 ? applyLines(base, lines, halve) : base));
  }

  /** What a stat started from, and what moved it. A sum shows each condition once, with its whole effect. */
  explain(id: string): { base: number; lines: readonly Line[] } {
    const { base = 0, lines = [], parts } = this.#used.get(id) ?? {};
    if (!parts) return { base, lines };
    const merged = new Map<string, Line>();
    let start = base;
    for (const part of parts) {
      const inner = this.explain(part);
      const end = this.values[part] ?? 0;
      let previous = inner.base;
      start += inner.base - end;
      inner.lines.forEach((line, index) => {
        const isLast = index === inner.lines.length - 1;
        const now = isLast ? end : Math.max(Math.min(0, end), applyLines(inner.base, inner.lines.slice(0, index + 1)));
        const lineId = line.origin === "condition" ? `condition:${line.source}` : line.id;
        merged.set(lineId, {
          ...line,
          id: lineId,
          op: "add",
          value: (merged.get(lineId)?.value ?? 0) + now - previous,
        });
        previous = now;
      });
    }
    return { base: start, lines: [...[...merged.values()].filter((line) => line.value !== 0), ...lines] };
  }
}
