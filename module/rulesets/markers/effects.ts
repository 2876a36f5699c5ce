/** What a toxin or a disease does, as its entry records it. */
import { type Draft, type Entry, type Field, isAvailable, LIMITS } from "../../engine";
import { tally } from "../shared/steps";
import type { Dialect } from "./dialect";

function lossFields({ losses, word }: Dialect): string[] {
  return Object.keys(losses).map(word);
}

export function effectFields(dialect: Dialect): Field[] {
  const amounts = lossFields(dialect).map((id): Field => ({ id, type: "number" }));
  return [...amounts, { id: dialect.word("inflicts"), type: "condition" }];
}

/** An entry has a field for one state. Those that it takes over from other toxins are counted under keys like this. */
function inheritedKey({ word }: Dialect, condition: string): string {
  return `${word("inflicts")}:${condition}`;
}

/** The states that an entry inflicts, each with the number of toxins that do so. */
function statesOf(dialect: Dialect, { data = {} }: Pick<Entry, "data">): Map<string, number> {
  const states = new Map<string, number>();
  const own = data[dialect.word("inflicts")];
  if (own) states.set(String(own), 1);
  const prefix = inheritedKey(dialect, "");
  for (const [key, count] of Object.entries(data)) {
    if (!key.startsWith(prefix) || !(Number(count) >= 1)) continue;
    const condition = key.slice(prefix.length);
    states.set(condition, (states.get(condition) ?? 0) + Math.floor(Number(count)));
  }
  return states;
}

export function hasEffects(dialect: Dialect, entry: Entry): boolean {
  return lossFields(dialect).some((id) => entry.data?.[id]) || statesOf(dialect, entry).size > 0;
}

/** Whether two toxins or diseases do the same things. */
export function haveSameEffects(dialect: Dialect, one: Pick<Entry, "data">, other: Pick<Entry, "data">): boolean {
  return effectFields(dialect).every(({ id }) => (one.data?.[id] || undefined) === (other.data?.[id] || undefined));
}

/** What `heir` must record to have the effects of `spent` as well as its own. */
export function inheritedEffects(dialect: Dialect, spent: Entry, heir: Entry): NonNullable<Entry["data"]> {
  const data: Entry["data"] = {};
  for (const id of lossFields(dialect)) {
    if (tally(spent, id) > 0) data[id] = Math.min(LIMITS.amount, tally(spent, id) + tally(heir, id));
  }
  const ownField = dialect.word("inflicts");
  for (const [condition, count] of statesOf(dialect, spent)) {
    const key = inheritedKey(dialect, condition);
    if (count === 1 && !heir.data?.[ownField] && !data[ownField]) data[ownField] = condition;
    else data[key] = tally(heir, key) + count;
  }
  return data;
}

/** Deals what the entry records, `times` over, and returns whether it records anything. */
export function suffer(draft: Draft, dialect: Dialect, entry: Entry, times = 1): boolean {
  const { secret } = entry;
  draft.because(entry.condition, secret ?? false, () => {
    for (const [loss, command] of Object.entries(dialect.losses)) {
      const amount = Math.min(LIMITS.amount, times * tally(entry, dialect.word(loss)));
      if (amount > 0) draft.run(command(amount));
    }
    for (const [condition, count] of statesOf(dialect, entry)) {
      const definition = draft.context.definitions.get(condition);
      if (!definition || !isAvailable(draft.context, definition)) continue;
      draft.run({ type: "add", condition, amount: Math.min(LIMITS.amount, times * count), stacking: true, secret });
    }
  });
  return hasEffects(dialect, entry);
}
