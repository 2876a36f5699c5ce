import { Problem } from "../formats/homebrew";
import { errorText } from "./notify";
import { pairText } from "./terms";

/** An error in the user's language, after the name of the condition that it is about. */
export function problemText(error: unknown): string {
  const text = errorText(error);
  return error instanceof Problem ? pairText(error.data.entry, text) : text;
}
