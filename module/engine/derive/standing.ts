/**
 * A creature's standing: its conditions, and its traits as they leave them. This is the costly part of a view. Most
 * steps of a command only deal damage or call for rolls, so the views of one command share a standing where they can.
 */
import { dequal } from "dequal/lite";
import type { Context } from "../model/context";
import type { Derived } from "../model/ruleset";
import { conditionOfCounter, type Entry, type Numbers, type State } from "../model/state";
import { findClauses } from "./clauses";
import { ConditionSet } from "./conditions";
import { type Bearer, NO_OCCASION } from "./facts";
import { withoutImmuneByKey } from "./immunity";
import { conditionLines, type LinesByKey } from "./lines";
import { withoutAbsent } from "./profile";
import type { Tracker } from "./tracker";
import { adjustTraits } from "./traits";

/** All that a standing is worked out from, besides the context. */
interface Inputs {
  state: State;
  baseTraits: Numbers;
  derived: readonly Derived[];
}

/** The traits that thresholds read. Most conditions do not move them, or a tier could come to depend on itself. */
function keyTraitsOf({ state, baseTraits }: Inputs, context: Context): Numbers {
  const { movesThresholds = [] } = context.ruleset;
  const entries = state.entries.filter(({ condition }) => movesThresholds.includes(condition));
  if (entries.length === 0) return baseTraits;
  const movers = new ConditionSet({ ...state, entries }, context, baseTraits, []);
  return adjustTraits(context, baseTraits, conditionLines(movers, "trait", baseTraits, NO_OCCASION));
}

export class Standing implements Bearer {
  readonly conditions: ReadonlyMap<string, Tracker>;
  readonly dormant: readonly Tracker[];
  readonly orphans: readonly Entry[];
  readonly features: readonly string[];
  readonly keyTraits: Numbers;
  readonly traits: Numbers;
  /** The amounts by which conditions moved each trait. */
  readonly traitSteps: LinesByKey = new Map();
  /** What `View.remember` has worked out, by the function that did so. */
  readonly remembered = new Map<unknown, unknown>();

  constructor(
    private readonly inputs: Inputs,
    readonly context: Context,
  ) {
    const { state, baseTraits, derived } = inputs;
    this.keyTraits = keyTraitsOf(inputs, context);
    const set = new ConditionSet(state, context, this.keyTraits, derived);
    this.conditions = set.conditions;
    this.dormant = set.dormant;
    this.orphans = set.orphans;

    const granted = findClauses(set, "grants").flatMap(({ clause }) => clause.features ?? []);
    this.features = granted.length > 0 ? [...state.features, ...granted] : state.features;
    const lines = withoutAbsent(state, conditionLines(this, "trait", baseTraits, NO_OCCASION));
    this.traits = adjustTraits(context, baseTraits, withoutImmuneByKey(set, lines), this.traitSteps);
  }

  /** Whether other inputs would lead to this same standing. */
  fits({ state, baseTraits, derived }: Inputs): boolean {
    const own = this.inputs;
    return (
      state.entries === own.state.entries &&
      state.features === own.state.features &&
      state.immunities === own.state.immunities &&
      state.absent === own.state.absent &&
      state.innate === own.state.innate &&
      dequal(derived, own.derived) &&
      dequal(baseTraits, own.baseTraits) &&
      this.#hasSameConditionCounters(state.counters)
    );
  }

  #hasSameConditionCounters(counters: Numbers): boolean {
    const own = this.inputs.state.counters;
    if (counters === own) return true;
    const isSame = (counter: string): boolean =>
      counters[counter] === own[counter] || !this.context.definitions.has(conditionOfCounter(counter));
    return Object.keys(own).every(isSame) && Object.keys(counters).every(isSame);
  }
}

/** A state has up to four standings: with and without its secrets, each before and after what scripts derive. */
const STANDINGS_KEPT = 4;
const latestStandings = new WeakMap<Context, Standing[]>();

export function standingOf(inputs: Inputs, context: Context): Standing {
  const latest = latestStandings.get(context) ?? [];
  const known = latest.find((standing) => standing.fits(inputs));
  if (known) return known;
  const standing = new Standing(inputs, context);
  latestStandings.set(context, [standing, ...latest.slice(0, STANDINGS_KEPT - 1)]);
  return standing;
}
