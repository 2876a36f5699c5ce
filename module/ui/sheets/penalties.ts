/** The modifiers of a condition that are in force, cut down to the few that a reader needs. */
import { dequal } from "dequal/lite";
import { amountOf, type Line, match, type Modifier, type Tracker, type View } from "../../engine";

/** Its facts are those that depend on the roll or the attack, and so cannot be judged yet. */
export interface Penalty extends Pick<Line, "op" | "value"> {
  on: Modifier["on"];
  /** The stats or traits that it changes. It is empty for a roll. */
  keys: string[];
  any: string[];
  all: string[];
  none: string[];
}

/** These are known now. Any other fact depends on the roll. */
const KNOWN_FACT = /^(?:has|is|setting|scene|entry|category):/;

function knownFacts(facts: readonly string[] = []): string[] {
  return facts.filter((fact) => KNOWN_FACT.test(fact));
}

function openFacts(facts: readonly string[] = []): string[] {
  return facts.filter((fact) => !KNOWN_FACT.test(fact));
}

function isAmount({ op }: Pick<Line, "op">): boolean {
  return op === "add" || op === "result";
}

/** One penalty for each thing that the modifier changes, or none if it is not in force. */
function penaltiesFrom(view: View, tracker: Tracker, modifier: Modifier): Penalty[] {
  const { on, op = "add", key = "" } = modifier;
  const knownAny = knownFacts(modifier.any);
  const openAny = openFacts(modifier.any);
  const part = match(view, tracker, {
    ...modifier,
    any: openAny.length > 0 ? [] : knownAny,
    all: knownFacts(modifier.all),
    none: knownFacts(modifier.none),
  });
  if (!part) return [];
  const value = amountOf(modifier, part.value, tracker.threshold, view.traits);
  if (value === 0 && isAmount({ op })) return [];

  const holdsAlready = knownAny.length > 0 && match(view, tracker, { any: knownAny }) !== undefined;
  const facts = { any: holdsAlready ? [] : openAny, all: openFacts(modifier.all), none: openFacts(modifier.none) };
  if (on === "roll") return [{ on, op, value, keys: [], ...facts }];
  // A key such as `$trait` stands for a field of each entry.
  const keys = key.startsWith("$") ? part.entries.flatMap(({ data }) => data?.[key.slice(1)] ?? []) : [key];
  return keys.map((id) => ({ on, op, value, keys: [String(id)], ...facts }));
}

function isSubset(some: readonly string[], all: readonly string[]): boolean {
  return some.every((each) => all.includes(each));
}

function hasSameEffect(first: Penalty, second: Penalty): boolean {
  return first.on === second.on && first.op === second.op && first.value === second.value;
}

/** Whether `wide` already says all that `narrow` says. Amounts may add up, so one never stands for another. */
function covers(wide: Penalty, narrow: Penalty): boolean {
  if (isAmount(wide) || !hasSameEffect(wide, narrow) || !dequal(wide.keys, narrow.keys)) return false;
  const coversAny = wide.any.length === 0 || (narrow.any.length > 0 && isSubset(narrow.any, wide.any));
  return coversAny && isSubset(wide.all, narrow.all) && isSubset(wide.none, narrow.none);
}

function withoutCovered(penalties: readonly Penalty[]): Penalty[] {
  let kept: Penalty[] = [];
  for (const penalty of penalties) {
    if (kept.some((other) => covers(other, penalty))) continue;
    kept = [...kept.filter((other) => !covers(penalty, other)), penalty];
  }
  return kept;
}

/** Whether two penalties differ only in which rolls, or which numbers, they change. */
function readAlike(first: Penalty, second: Penalty): boolean {
  if (!hasSameEffect(first, second) || !dequal([first.all, first.none], [second.all, second.none])) return false;
  return first.on === "roll" ? first.any.length > 0 && second.any.length > 0 : dequal(first.any, second.any);
}

function joinAlike(penalties: readonly Penalty[]): Penalty[] {
  const joined: Penalty[] = [];
  for (const penalty of penalties) {
    const alike = joined.find((other) => readAlike(other, penalty));
    if (alike) {
      alike.keys = [...new Set([...alike.keys, ...penalty.keys])];
      alike.any = [...new Set([...alike.any, ...penalty.any])];
    } else {
      joined.push({ ...penalty });
    }
  }
  return joined;
}

export function penaltiesOf(view: View, tracker: Tracker): Penalty[] {
  const { modifiers = [] } = tracker.definition;
  return joinAlike(withoutCovered(modifiers.flatMap((modifier) => penaltiesFrom(view, tracker, modifier))));
}
