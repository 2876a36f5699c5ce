import type { Context } from "../model/context";
import type { Definition, Scope } from "../model/definition";
import { type Bearer, type Match, match, NO_OCCASION, type Occasion } from "./facts";
import {
  asSteps,
  conditionLines,
  addLine,
  type Line,
  type LinesByKey,
  oncePerCondition,
  outsideLine,
  ruleLine,
  strongest,
} from "./lines";
import type { Derived, Ruleset, Settings } from "../model/ruleset";
import { COUNTER, type Entry, type Numbers, type State, withoutSecrets } from "../model/state";
import { StatSheet } from "./stats";
import { capOf, pointsIn, type Hold, rankOf, type Tracker } from "./tracker";

const TRAIT_DAMAGE = COUNTER.traitDamage("");

/** All that follows from a state: tiers, implied conditions, traits and stats. Nothing here is ever stored. */
export class View implements Bearer {
  readonly ruleset: Ruleset;
  readonly settings: Settings;
  /** After effects and trait damage, and before conditions. Thresholds read these, which rules out feedback. */
  readonly baseTraits: Numbers;
  readonly traits: Numbers;
  /** The conditions in effect, implied ones included. */
  readonly conditions = new Map<string, Tracker>();
  /** Conditions whose points are all endured. */
  readonly dormant: Tracker[] = [];
  /** Entries of a condition that has no definition. They are kept, and do nothing. */
  readonly orphans: Entry[] = [];
  readonly features: readonly string[];
  readonly sheet: StatSheet;
  /** What moved each trait from its stored value, as flat amounts. */
  readonly traitLines: LinesByKey = new Map();
  #open?: View;

  private constructor(
    readonly state: State,
    readonly context: Context,
    derived: readonly Derived[],
  ) {
    this.ruleset = context.ruleset;
    this.settings = context.settings;
    this.features = state.features;
    this.baseTraits = this.#adjust(state.traits, this.#outsideTraitLines());

    this.#track();
    for (const { condition, reason, value } of derived) this.#hold(condition, { reason }, value);
    this.#imply();

    const granted = this.clauses("grants").flatMap(({ clause }) => clause.features ?? []);
    if (granted.length > 0) this.features = [...state.features, ...granted];
    this.traits = this.#adjust(this.baseTraits, conditionLines(this, "trait", this.baseTraits, NO_OCCASION));
    this.sheet = this.sheetFor(NO_OCCASION);
  }

  static of(state: State, context: Context): View {
    let view = new View(state, context, []);
    // What scripts derive reads the stats, which the derived conditions then change: hence a second pass.
    const derived = context.ruleset.scripts.flatMap((script) => script.derive?.(view) ?? []);
    if (derived.length > 0) view = new View(state, context, derived);
    return view;
  }

  get stats(): Numbers {
    return this.sheet.values;
  }

  /** This view without what is secret. */
  get open(): View {
    if (!this.#open) {
      const state = withoutSecrets(this.state);
      this.#open = state === this.state ? this : View.of(state, this.context);
    }
    return this.#open;
  }

  /** The creature is past ticking and recovering. */
  get isFinal(): boolean {
    return [...this.conditions.values()].some(({ definition }) => definition.final);
  }

  has(condition: string): boolean {
    return this.conditions.has(condition);
  }

  value(condition: string): number {
    return this.conditions.get(condition)?.value ?? 0;
  }

  trait(id: string): number {
    return this.traits[id] ?? 0;
  }

  counter(id: string): number {
    return this.state.counters[id] ?? 0;
  }

  /** Whether players see less of a condition than there is. */
  isSecret(condition: string): boolean {
    return this.open.value(condition) !== this.value(condition);
  }

  /** Marks the lines that would give a secret away. */
  marked(lines: readonly Line[]): Line[] {
    return lines.map((line) =>
      line.origin === "condition" && this.isSecret(line.source) ? { ...line, secret: true } : line,
    );
  }

  threshold({ keys }: Definition): number {
    if (!keys?.length) return 1;
    const values = keys.map((key) => this.baseTraits[key] ?? 0);
    return Math.max(1, this.ruleset.threshold?.(values, this.settings) ?? values.reduce((sum, value) => sum + value));
  }

  /** The stats as they stand against one attacker or kind of attack. */
  sheetFor(occasion: Occasion): StatSheet {
    const sheet = new StatSheet(this, occasion);
    this.ruleset.stats(sheet);
    return sheet;
  }

  /** The clauses of one kind that hold now, over all conditions. */
  clauses<K extends "ticks" | "recovery" | "blocks" | "reminders" | "grants">(
    kind: K,
    occasion?: Occasion,
  ): { tracker: Tracker; clause: NonNullable<Definition[K]>[number]; index: number; match: Match }[] {
    const found = [];
    for (const tracker of this.conditions.values()) {
      const clauses: readonly (NonNullable<Definition[K]>[number] & Scope)[] | undefined = tracker.definition[kind];
      if (!clauses) continue;
      for (const [index, clause] of clauses.entries()) {
        const part = match(this, tracker, clause, occasion);
        if (part) found.push({ tracker, clause, index, match: part });
      }
    }
    return found;
  }

  /** What the creature is immune to by nature, as opposed to what a condition grants for a while. */
  innateImmunities(): string[] {
    const { features, immunities } = this.state;
    const own = features.length > 0 ? this.ruleset.features?.filter(({ id }) => features.includes(id)) : undefined;
    return [...immunities, ...(own?.flatMap((feature) => feature.immunities ?? []) ?? [])];
  }

  #outsideTraitLines(): LinesByKey {
    const lines: LinesByKey = new Map();
    this.context.options.modifiers?.forEach((modifier, index) => {
      if (modifier.on === "trait") addLine(lines, modifier.key, outsideLine(modifier, index));
    });
    for (const [key, value] of Object.entries(this.state.counters)) {
      if (key.startsWith(TRAIT_DAMAGE)) addLine(lines, key.slice(TRAIT_DAMAGE.length), ruleLine("traitDamage", -value));
    }
    return lines;
  }

  #adjust(traits: Numbers, aimed: LinesByKey): Numbers {
    if (aimed.size === 0) return traits;
    const adjusted = { ...traits };
    for (const [trait, lines] of aimed) {
      let value = traits[trait];
      if (value === undefined) continue;
      const floor = this.ruleset.traits.find(({ id }) => id === trait)?.floor;
      for (const step of asSteps(value, strongest(oncePerCondition(lines), this.ruleset.stackingTypes), floor)) {
        value += step.value;
        addLine(this.traitLines, trait, { ...step, id: `${step.id}:${trait}` });
      }
      adjusted[trait] = value;
    }
    return adjusted;
  }

  #track(): void {
    const byCondition = new Map<Definition, Entry[]>();
    for (const entry of this.state.entries) {
      const definition = this.context.definitions.get(entry.condition);
      if (!definition) this.orphans.push(entry);
      else if (!byCondition.get(definition)?.push(entry)) byCondition.set(definition, [entry]);
    }
    for (const [definition, entries] of byCondition) {
      const { id } = definition;
      const threshold = this.threshold(definition);
      const endured = this.counter(COUNTER.endured(id));
      // Points stay when a threshold falls, but nothing passes a cap that cannot move.
      const cap = definition.keys?.length ? Infinity : capOf(definition, threshold);
      const value = Math.max(0, Math.min(cap, pointsIn(definition, entries)) - endured);
      const rank = rankOf(definition, value, threshold, this.counter(COUNTER.reached(id)));
      const tracker = { id, definition, entries, holds: [], value, endured, threshold, rank };
      if (value > 0) this.conditions.set(id, tracker);
      else this.dormant.push(tracker);
    }
  }

  #hold(id: string, hold: Hold, value = 1): void {
    const definition = this.context.definitions.get(id);
    if (!definition || this.innateImmunities().includes(id)) return;
    const threshold = this.threshold(definition);
    const tracker = this.conditions.get(id) ?? {
      id,
      definition,
      entries: [],
      holds: [],
      value: 0,
      endured: 0,
      threshold,
      rank: -1,
    };
    tracker.holds.push(hold);
    tracker.value = Math.max(tracker.value, Math.min(value, capOf(definition, threshold)));
    tracker.rank = Math.max(tracker.rank, rankOf(definition, tracker.value, threshold));
    this.conditions.set(id, tracker);
  }

  /** Repeats until nothing is new, since a late implication can raise a tier or make a fact true. */
  #imply(): void {
    const done = new Map<Tracker, Set<Scope>>();
    for (let isNew = true; isNew;) {
      isNew = false;
      for (const tracker of this.conditions.values()) {
        for (const clause of tracker.definition.implies ?? []) {
          const part = !clause.lasting && !done.get(tracker)?.has(clause) && match(this, tracker, clause);
          if (!part) continue;
          done.set(tracker, (done.get(tracker) ?? new Set<Scope>()).add(clause));
          isNew = true;
          const targets = clause.sameTarget
            ? [...part.entries, ...tracker.holds].map(({ against }) => against)
            : [undefined];
          for (const against of new Set(targets))
            this.#hold(clause.condition, { by: tracker.id, against }, clause.value);
        }
      }
    }
  }
}
