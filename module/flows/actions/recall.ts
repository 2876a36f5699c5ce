/** A card is worked out for each drawing and each press, and mostly from the same numbers as the time before. */
import { type Context, type CreatureOutcome, snapshotOf, type View } from "../../engine";

/** Enough for every row of a few crowded cards. */
const MOST_KEPT = 300;

/** The world gets new contexts whenever its settings or its homebrew change, and what was kept goes with the old. */
const outcomesByRules = new WeakMap<Context, Map<string, CreatureOutcome | undefined>>();

const viewKeys = new WeakMap<View, string>();

/** All that an action can read of a creature, as text. */
export function keyOfView(view: View): string {
  const key = viewKeys.get(view) ?? JSON.stringify([snapshotOf(view), view.state.prompts]);
  viewKeys.set(view, key);
  return key;
}

/** `key` must hold all that `resolve` reads, apart from the rules. */
export function recall(
  rules: Context,
  key: string,
  resolve: () => CreatureOutcome | undefined,
): CreatureOutcome | undefined {
  const outcomes = outcomesByRules.get(rules) ?? new Map<string, CreatureOutcome | undefined>();
  outcomesByRules.set(rules, outcomes);
  const outcome = outcomes.has(key) ? outcomes.get(key) : resolve();
  // A map keeps its order, so the one that was used longest ago comes first.
  outcomes.delete(key);
  outcomes.set(key, outcome);
  const [oldest = ""] = outcomes.keys();
  if (outcomes.size > MOST_KEPT) outcomes.delete(oldest);
  return outcome;
}
