/** Turns entries into the conditions that are in effect, and follows what those imply. */
import type { Context } from "../model/context";
import type { Definition, Implication } from "../model/definition";
import type { Derived } from "../model/ruleset";
import { COUNTER, type Entry, type Numbers, type State } from "../model/state";
import { type Bearer, match } from "./facts";
import { type Immunities, immunitiesOf, isImmuneToImplied } from "./immunity";
import { capOf, type Hold, pointsIn, rankOf, thresholdOf, type Tracker } from "./tracker";
import { isGrant } from "./grants";

export class ConditionSet implements Bearer {
  readonly conditions = new Map<string, Tracker>();
  readonly dormant: Tracker[] = [];
  readonly orphans: Entry[] = [];
  readonly features: readonly string[];
  /** They are read before anything is implied, so that the order of the entries cannot matter. */
  readonly #immunities: Immunities;

  constructor(
    readonly state: State,
    readonly context: Context,
    /** The traits that thresholds are read from. */
    private readonly keyTraits: Numbers,
    derived: readonly Derived[],
  ) {
    this.features = state.features;
    for (const [definition, entries] of this.#entriesByDefinition()) this.#track(definition, entries);
    this.#immunities = immunitiesOf(this);
    for (const { condition, reason, value } of derived) this.#hold(condition, { reason }, value);
    this.#imply();
  }

  #entriesByDefinition(): Map<Definition, Entry[]> {
    const groups = new Map<Definition, Entry[]>();
    for (const entry of this.state.entries) {
      if (isGrant(entry)) continue;
      const definition = this.context.definitions.get(entry.condition);
      if (!definition) this.orphans.push(entry);
      else if (groups.has(definition)) groups.get(definition)?.push(entry);
      else groups.set(definition, [entry]);
    }
    return groups;
  }

  #track(definition: Definition, entries: Entry[]): void {
    const { id } = definition;
    const { state, context, keyTraits } = this;
    const threshold = thresholdOf(context, definition, keyTraits);
    // Points stay when a threshold falls, but nothing passes a cap that cannot move.
    const cap = definition.keys?.length ? Infinity : capOf(definition, threshold);
    const points = Math.min(cap, pointsIn(definition, entries));
    const suppressed = Math.min(points, context.ruleset.suppressed?.(definition, state.counters, keyTraits) ?? 0);
    const value = points - suppressed;
    const rank = rankOf(definition, value, threshold, state.counters[COUNTER.reached(id)]);
    const tracker = { id, definition, entries, holds: [], value, suppressed, threshold, rank };
    if (value > 0) this.conditions.set(id, tracker);
    else this.dormant.push(tracker);
  }

  /** Keeps a condition in effect for a reason other than an entry of its own. */
  #hold(id: string, hold: Hold, value = 1): void {
    const definition = this.context.definitions.get(id);
    const parent = this.conditions.get(hold.by ?? "")?.definition;
    if (!definition || isImmuneToImplied(this.#immunities, definition, parent)) return;
    const threshold = thresholdOf(this.context, definition, this.keyTraits);
    const tracker = this.conditions.get(id) ?? {
      id,
      definition,
      entries: [],
      holds: [],
      value: 0,
      suppressed: 0,
      threshold,
      rank: -1,
    };
    tracker.holds.push(hold);
    tracker.value = Math.max(tracker.value, Math.min(value, capOf(definition, threshold)));
    tracker.rank = Math.max(tracker.rank, rankOf(definition, tracker.value, threshold));
    this.conditions.set(id, tracker);
  }

  /** Follows one implication if it applies, and returns whether it did. */
  #follow(tracker: Tracker, clause: Implication): boolean {
    const part = match(this, tracker, clause);
    if (!part) return false;
    const targets = clause.sameTarget ? [...part.entries, ...tracker.holds].map(({ against }) => against) : [undefined];
    for (const against of new Set(targets)) this.#hold(clause.condition, { by: tracker.id, against }, clause.value);
    return true;
  }

  /** Repeats until nothing is new, since a late implication can raise a tier or make a fact true. */
  #imply(): void {
    const followed = new Map<Tracker, Implication[]>();
    let isNew = true;
    while (isNew) {
      isNew = false;
      for (const tracker of this.conditions.values()) {
        for (const clause of tracker.definition.implies ?? []) {
          const earlier = followed.get(tracker) ?? [];
          if (clause.lasting || earlier.includes(clause) || !this.#follow(tracker, clause)) continue;
          followed.set(tracker, [...earlier, clause]);
          isNew = true;
        }
      }
    }
  }
}
