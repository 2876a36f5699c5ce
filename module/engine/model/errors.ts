import fields from "../../../lang/en/errors/fields.json";
import foundryErrors from "../../../lang/en/errors/foundry.json";
import rules from "../../../lang/en/errors/rules.json";

const MESSAGES: Readonly<Record<string, string>> = {
  ...fields.ORDEAL.Error,
  ...foundryErrors.ORDEAL.Error,
  ...rules.ORDEAL.Error,
};

export type ErrorData = Readonly<Record<string, string | number>>;

/** A refusal that names its cause. `message` is English; `ORDEAL.Error.<code>` with `data` translates it. */
export class OrdealError extends Error {
  override readonly name = "OrdealError";

  constructor(
    readonly code: string,
    readonly data: ErrorData = {},
  ) {
    super((MESSAGES[code] ?? code).replace(/\{(\w+)\}/g, (_, key: string) => String(data[key])));
  }
}
