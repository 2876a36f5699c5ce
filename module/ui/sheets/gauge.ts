import { type CommandOf, OrdealError } from "../../engine";

/** What a number typed into a gauge means. As in a token's bar, a sign makes it a change, and `=` a new value. */
export function gaugeCommand(track: string, typed: string): CommandOf<"track"> {
  // A Chinese keyboard types full-width digits and signs.
  const text = typed.normalize("NFKC").replace("−", "-").replaceAll(" ", "");
  const digits = text.replace(/^=/, "");
  if (!/^[+-]?\d+(?:\.\d+)?$/.test(digits)) {
    throw new OrdealError("fieldInvalid", { field: "value", value: `"${typed}"`, expected: "number" });
  }
  const isChange = /^[+-]/.test(text);
  return isChange ? { type: "track", track, by: Number(digits) } : { type: "track", track, value: Number(digits) };
}
