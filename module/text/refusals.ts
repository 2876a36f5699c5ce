/** An `OrdealError` in the user's language, with the names that they know its fields by. */
import { type ErrorData, OrdealError, type Vocabulary, wordedData } from "../engine";
import { rulesets } from "../rulesets";
import { rulesetName, t } from "./terms";

function word(id: string): string | undefined {
  const key = `ORDEAL.ErrorWord.${id}`;
  return game.i18n.has(key) ? t(key) : undefined;
}

function otherField(id: string): string | undefined {
  const ofRulesets = Object.keys(rulesets).flatMap((ruleset) => [
    `ORDEAL.${ruleset}.field.${id}`,
    `ORDEAL.${ruleset}.trait.${id}`,
    `ORDEAL.${ruleset}.setting.${id}.name`,
  ]);
  const key = [...ofRulesets, `ORDEAL.Homebrew.field.${id}.label`].find((each) => game.i18n.has(each));
  return key && t(key);
}

const VOCABULARY: Vocabulary = { word, otherField };

/** A fault in an action carries the refusal that it stands for, so that this can be translated too. */
function reasonText({ reasonCode, reasonData }: ErrorData): string | undefined {
  if (reasonCode === undefined) return undefined;
  return refusalText(new OrdealError(String(reasonCode), JSON.parse(String(reasonData)) as ErrorData));
}

export function refusalText({ code, data, message }: OrdealError): string {
  const key = `ORDEAL.Error.${code}`;
  if (!game.i18n.has(key)) return message;
  const worded = wordedData(code, data, VOCABULARY);
  // A fault in homebrew quotes the path in its file, which an English reader needs no other name for.
  const keepsPath = code.startsWith("homebrew") && game.i18n.lang === "en";
  const field = keepsPath ? data.field : worded.field;
  return t(key, {
    ...worded,
    field,
    reason: reasonText(data) ?? data.reason,
    ruleset: rulesetName(String(data.ruleset)),
  });
}
