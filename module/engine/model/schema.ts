import * as v from "valibot";
import { OrdealError } from "./errors";

/** What one command, one definition or one actor may hold. Input past these is refused. */
export const LIMITS = {
  amount: 10_000,
  seconds: 100 * 365 * 86_400,
  name: 200,
  text: 10_000,
  list: 100,
  entries: 500,
  /** The characters of an entry's `data`, written as JSON. */
  data: 10_000,
} as const;

/** Ids become object keys and Foundry status ids, so they hold no dots and shadow nothing of `Object`. */
export const id = v.pipe(
  v.string(),
  v.maxLength(64),
  v.regex(/^(?!constructor$|prototype$)[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/),
);
export const name = v.pipe(v.string(), v.maxLength(LIMITS.name));
export const text = v.pipe(v.string(), v.maxLength(LIMITS.text));
export const decimal = v.pipe(v.number(), v.minValue(-LIMITS.amount), v.maxValue(LIMITS.amount));
export const integer = v.pipe(decimal, v.integer());
export const count = v.pipe(integer, v.minValue(0));
export const seconds = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.seconds));
export const scalar = v.union([name, v.pipe(v.number(), v.finite()), v.boolean()]);
export type Scalar = v.InferOutput<typeof scalar>;

export function list<T extends v.GenericSchema>(item: T): v.GenericSchema<v.InferInput<T>[], v.InferOutput<T>[]> {
  return v.pipe(v.array(item), v.maxLength(LIMITS.list));
}

export const names = list(name);

/** The moments of play at which a condition can tick, recover or end. */
export const TURN_MOMENTS = ["turnStart", "turnEnd", "roundEnd"] as const;
export const MOMENTS = [...TURN_MOMENTS, "shortRest", "longRest", "combatEnd", "damaged", "attacked"] as const;
export type Moment = (typeof MOMENTS)[number];

/** How long something lasts: a span, or until a moment (of the creature `of`, or else of the bearer). */
export const duration = v.strictObject({
  rounds: v.optional(v.pipe(count, v.minValue(1))),
  seconds: v.optional(v.pipe(seconds, v.minValue(1))),
  until: v.optional(v.picklist(MOMENTS)),
  of: v.optional(name),
});

/** In a command, `turnsOf` names a creature as whose turns start the rounds end. Otherwise the bearer's turns end them. */
export const commandDuration = v.strictObject({ ...duration.entries, turnsOf: v.optional(name) });
export type Duration = v.InferOutput<typeof commandDuration>;

/** As `turnsOf`, the bearer itself. */
export const OWN_TURNS = "self";

/** A scene lasts until the fight ends, or for an hour if none does. */
export const SCENE: Duration = { until: "combatEnd", seconds: 3600 };

/** What to roll: a named check, traits, or both. */
export const roll = v.strictObject({
  name: v.optional(name),
  traits: v.optional(names),
  tags: v.optional(names),
  tn: v.optional(integer),
});

/** The error for each kind of failed check. Any other kind gives `fieldInvalid`. */
const ISSUE_CODES: Readonly<Record<string, string>> = {
  integer: "fieldFractional",
  min_value: "fieldTooSmall",
  max_value: "fieldTooLarge",
  min_length: "fieldMissing",
  max_length: "fieldTooLong",
  regex: "fieldNotId",
};

/** What an issue's limit is counted in, unless it is a bare number. */
function unitOf({ type, input, requirement }: v.BaseIssue<unknown>, path: string): { unit?: string } {
  if (type === "max_length") return { unit: typeof input === "string" ? "characters" : "items" };
  const isSpan = requirement === LIMITS.seconds || path.split(".").at(-1) === "seconds";
  return isSpan ? { unit: "seconds" } : {};
}

function expectedOf({ kind, type, expected }: v.BaseIssue<unknown>): string {
  if (type === "finite") return "finite";
  return kind === "schema" && expected && expected !== "unknown" ? expected : "other";
}

/** Says what is wrong with one value, as an error that can be translated. */
export function describeIssue(issue: v.BaseIssue<unknown>, path = v.getDotPath(issue) ?? ""): OrdealError {
  const value = issue.received.slice(0, 60);
  const data = { field: path, value, limit: String(issue.requirement), ...unitOf(issue, path) };
  if (issue.expected === "never") return new OrdealError("fieldUnknown", data);
  if (issue.received === "undefined") return new OrdealError("fieldMissing", data);
  const code = ISSUE_CODES[issue.type];
  if (code) return new OrdealError(code, data);
  return new OrdealError("fieldInvalid", { ...data, expected: expectedOf(issue) });
}

/** Checks an input, and throws an `OrdealError` if it is bad. The error calls the input as a whole `whole`. */
export function parse<T extends v.GenericSchema>(schema: T, input: unknown, whole = ""): v.InferOutput<T> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw describeIssue(issue, v.getDotPath(issue) ?? whole);
}
