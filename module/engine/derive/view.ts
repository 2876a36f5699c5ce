import type { Context } from "../model/context";
import type { Definition } from "../model/definition";
import type { Derived, Ruleset, Settings } from "../model/ruleset";
import { createState, type Entry, type Numbers, type State, withoutSecrets } from "../model/state";
import { type ClauseKind, findClauses, type FoundClause } from "./clauses";
import { type Bearer, NO_OCCASION, type Occasion } from "./facts";
import { innateImmunities, withoutImmune, withoutImmuneByKey } from "./immunity";
import { addLine, type Line, type LinesByKey } from "./lines";
import { ownTraits } from "./profile";
import { type Standing, standingOf } from "./standing";
import { StatSheet } from "./stats";
import { thresholdOf, type Tracker } from "./tracker";
import { adjustTraits, outsideTraitLines } from "./traits";
import { setPoolStats } from "./energy";
import { setTemporaryStats } from "./grants";

function hasFinalCondition({ conditions }: View): boolean {
  return [...conditions.values()].some(({ definition }) => definition.final);
}

/** All that follows from a state: tiers, implied conditions, traits and stats. Nothing here is ever stored. */
export class View implements Bearer {
  readonly ruleset: Ruleset;
  readonly settings: Settings;
  /** The traits after effects and trait damage, and before conditions. */
  readonly baseTraits: Numbers;
  /** The traits that thresholds read: the base traits, as the ruleset's `movesThresholds` leave them. */
  readonly keyTraits: Numbers;
  readonly traits: Numbers;
  /** What moved each trait from its stored value, as flat amounts. */
  readonly traitLines: LinesByKey = new Map();
  /** The conditions in effect, implied ones included. */
  readonly conditions: ReadonlyMap<string, Tracker>;
  /** The conditions whose points are all suppressed. */
  readonly dormant: readonly Tracker[];
  /** Entries of a condition that has no definition. They are kept, and do nothing. */
  readonly orphans: readonly Entry[];
  readonly features: readonly string[];
  readonly sheet: StatSheet;
  readonly #standing: Standing;
  #open?: View;

  private constructor(
    readonly state: State,
    readonly context: Context,
    derived: readonly Derived[],
    outsideLines: LinesByKey,
  ) {
    this.ruleset = context.ruleset;
    this.settings = context.settings;
    this.baseTraits = adjustTraits(context, ownTraits(state), outsideLines, this.traitLines);

    const standing = standingOf({ state, baseTraits: this.baseTraits, derived }, context);
    this.#standing = standing;
    this.conditions = standing.conditions;
    this.dormant = standing.dormant;
    this.orphans = standing.orphans;
    this.features = standing.features;
    this.keyTraits = standing.keyTraits;
    this.traits = standing.traits;
    for (const [trait, steps] of standing.traitSteps) {
      for (const step of steps) addLine(this.traitLines, trait, step);
    }
    this.sheet = this.sheetFor(NO_OCCASION);
  }

  static of(state: State, context: Context): View {
    const lines = outsideTraitLines(state, context);
    const view = View.#derive(state, context, lines);
    if (!view.#isImmuneToAny(lines)) return view;
    // An immunity can come from a condition, so the effects that it keeps from traits are only known now. They stay in
    // force if the creature would not have that condition without them.
    const spared = View.#derive(state, context, withoutImmuneByKey(view, lines));
    return spared.#isImmuneToAny(lines) ? spared : view;
  }

  /** Scripts derive conditions from the stats, and those conditions change the stats, so this can take two passes. */
  static #derive(state: State, context: Context, outsideLines: LinesByKey): View {
    const view = new View(state, context, [], outsideLines);
    const derived = context.ruleset.scripts.flatMap((script) => script.derive?.(view) ?? []);
    return derived.length > 0 ? new View(state, context, derived, outsideLines) : view;
  }

  #isImmuneToAny(aimed: LinesByKey): boolean {
    return [...aimed.values()].some((lines) => withoutImmune(this, lines).length < lines.length);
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

  /** Whether the creature is past ticking and recovering. */
  get isFinal(): boolean {
    return this.remember(hasFinalCondition);
  }

  /**
   * Calls `compute` only once for all views that have the same entries, conditions and traits. It must therefore not
   * read stats, counters or prompts, and nobody may change what it returns.
   */
  remember<T>(compute: (view: View) => T): T {
    const { remembered } = this.#standing;
    if (!remembered.has(compute)) remembered.set(compute, compute(this));
    return remembered.get(compute) as T;
  }

  has(condition: string): boolean {
    return this.conditions.has(condition);
  }

  value(condition: string): number {
    return this.conditions.get(condition)?.value ?? 0;
  }

  /** The points of a condition that the creature has, but that are left out of its value. */
  suppressed(condition: string): number {
    const tracker = this.dormant.find(({ id }) => id === condition) ?? this.conditions.get(condition);
    return tracker?.suppressed ?? 0;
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

  threshold(definition: Definition): number {
    return thresholdOf(this.context, definition, this.keyTraits);
  }

  /** The stats as they stand against one attacker or kind of attack. */
  sheetFor(occasion: Occasion): StatSheet {
    const sheet = new StatSheet(this, occasion);
    this.ruleset.stats(sheet);
    setTemporaryStats(sheet);
    setPoolStats(sheet);
    return sheet;
  }

  /** The clauses of one kind that apply now, over all conditions. */
  clauses<K extends ClauseKind>(kind: K, occasion?: Occasion): readonly FoundClause<K>[] {
    if (occasion) return findClauses(this, kind, occasion);
    const { remembered } = this.#standing;
    if (!remembered.has(kind)) remembered.set(kind, findClauses(this, kind));
    return remembered.get(kind) as FoundClause<K>[];
  }

  /** What the creature is immune to by nature, as opposed to what a condition grants for a while. */
  innateImmunities(): string[] {
    return innateImmunities(this);
  }
}

/** A creature with its ruleset's default traits and no conditions, for formulas that have no real one to read. */
export function newCreatureView(context: Context): View {
  return View.of(createState(context.ruleset, {}), context);
}
