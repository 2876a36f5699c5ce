import actions from "../../../lang/en/errors/actions.json";
import cards from "../../../lang/en/errors/cards.json";
import fields from "../../../lang/en/errors/fields.json";
import foundryErrors from "../../../lang/en/errors/foundry.json";
import history from "../../../lang/en/errors/history.json";
import paste from "../../../lang/en/errors/paste.json";
import rules from "../../../lang/en/errors/rules.json";
import words from "../../../lang/en/errors/words.json";
import { type ErrorData, fillIn, type Vocabulary, wordedData } from "./error-words";

export { type ErrorData, type Vocabulary, wordedData };

const MESSAGES: Readonly<Record<string, string>> = {
  ...actions.ORDEAL.Error,
  ...cards.ORDEAL.Error,
  ...fields.ORDEAL.Error,
  ...foundryErrors.ORDEAL.Error,
  ...history.ORDEAL.Error,
  ...paste.ORDEAL.Error,
  ...rules.ORDEAL.Error,
};

const WORDS = new Map<string, string>();
for (const [group, entry] of Object.entries(words.ORDEAL.ErrorWord)) {
  if (typeof entry === "string") WORDS.set(group, entry);
  else for (const [key, text] of Object.entries(entry)) WORDS.set(`${group}.${key}`, text);
}

const ENGLISH: Vocabulary = { word: (key) => WORDS.get(key) };

/** A refusal that names its cause. `message` is English; `ORDEAL.Error.<code>` with `data` translates it. */
export class OrdealError extends Error {
  override readonly name = "OrdealError";

  constructor(
    readonly code: string,
    readonly data: ErrorData = {},
  ) {
    super(fillIn(MESSAGES[code] ?? code, wordedData(code, data, ENGLISH)));
  }
}

/** What some work gives, or else the refusal that it throws. Any other error is a fault of ours, and is thrown on. */
export function orRefusal<T>(work: () => T): T | OrdealError {
  try {
    return work();
  } catch (error) {
    if (error instanceof OrdealError) return error;
    throw error;
  }
}

/** What some work gives, or `undefined` if it is refused. */
export function unlessRefused<T>(work: () => T): T | undefined {
  const result = orRefusal(work);
  return result instanceof OrdealError ? undefined : result;
}

/** The refusal that some work ends in, if it does. */
export function refusalOf(work: () => unknown): OrdealError | undefined {
  const result = orRefusal(work);
  return result instanceof OrdealError ? result : undefined;
}
