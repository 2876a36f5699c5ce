/** What a number typed into a gauge means. As in a token's bar, a sign makes it a change, and `=` a new value. */
import { type CommandOf, OrdealError } from "../../engine";

interface TypedAmount {
  amount: number;
  isChange: boolean;
}

export function readTypedAmount(typed: string, field: string): TypedAmount {
  // A Chinese keyboard types full-width digits and signs.
  const text = typed.normalize("NFKC").replace("−", "-").replaceAll(" ", "");
  const digits = text.replace(/^=/, "");
  if (!/^[+-]?\d+(?:\.\d+)?$/.test(digits)) {
    throw new OrdealError("fieldInvalid", { field, value: `"${typed}"`, expected: "number" });
  }
  return { amount: Number(digits), isChange: /^[+-]/.test(text) };
}

export function gaugeCommand(track: string, typed: string): CommandOf<"track"> {
  const { amount, isChange } = readTypedAmount(typed, "value");
  return isChange ? { type: "track", track, by: amount } : { type: "track", track, value: amount };
}
