import { Problem } from "../formats/homebrew";
import { errorText } from "./notify";
import { t } from "./terms";

/** An error in the user's language, after the name of the condition that it is about. */
export function problemText(error: unknown): string {
  const text = errorText(error);
  return error instanceof Problem ? t("ORDEAL.Text.pair", { first: error.data.entry, second: text }) : text;
}
