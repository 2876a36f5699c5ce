/** What a toxin or a disease does, as its entry records it. */
import { type Draft, type Entry, type Field, isAvailable, LIMITS } from "../../engine";
import { tally } from "../shared/steps";
import type { Dialect } from "./dialect";

export function effectFields({ losses, word }: Dialect): Field[] {
  const amounts = Object.keys(losses).map((loss): Field => ({ id: word(loss), type: "number" }));
  return [...amounts, { id: word("inflicts"), type: "condition" }];
}

export function hasEffects(dialect: Dialect, { data }: Entry): boolean {
  return effectFields(dialect).some(({ id }) => data?.[id]);
}

/** Deals what the entry records, `times` over, and returns whether it records anything. */
export function suffer(draft: Draft, dialect: Dialect, entry: Entry, times = 1): boolean {
  const { data = {}, secret } = entry;
  draft.because(entry.condition, secret ?? false, () => {
    for (const [loss, command] of Object.entries(dialect.losses)) {
      const amount = Math.min(LIMITS.amount, times * tally(entry, dialect.word(loss)));
      if (amount > 0) draft.run(command(amount));
    }
    const condition = String(data[dialect.word("inflicts")]);
    const definition = draft.context.definitions.get(condition);
    if (!definition || !isAvailable(draft.context, definition)) return;
    draft.run({ type: "add", condition, amount: Math.min(LIMITS.amount, times), stacking: true, secret });
  });
  return hasEffects(dialect, entry);
}
