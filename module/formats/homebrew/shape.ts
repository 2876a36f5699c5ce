/** The shape of one homebrew condition. A definition of the right shape is safe to play with, whatever it names. */
import * as v from "valibot";
import { type Definition, definitionSchema } from "../../engine/model/definition";
import { type ErrorData, OrdealError } from "../../engine/model/errors";
import type { Data, Path } from "./names";
import { describeIssue, id, name } from "../../engine/model/schema";

export const homebrewSchema = v.strictObject({
  ...definitionSchema.entries,
  ruleset: id,
  // Foundry trims an item's name, and an import must find it unchanged the next time.
  name: v.pipe(name, v.trim(), v.minLength(1)),
});
export type Homebrew = v.InferOutput<typeof homebrewSchema>;

/** A fault in one field of one condition. Its `data` names both, as `entry` and `field`. */
export class Problem extends OrdealError {
  constructor(
    code: string,
    entry: string,
    readonly path: Path,
    data: ErrorData = {},
  ) {
    super(code, { ...data, entry, field: path.join(".") });
  }
}

/** Identifies a condition in a world, where two rulesets may each have one of the same id. */
export function keyOf({ ruleset, id }: Pick<Definition, "ruleset" | "id">): string {
  return `${ruleset}/${id}`;
}

/** A definition, if it could be read, and what is wrong with it. */
export interface Reading {
  homebrew?: Homebrew;
  problems: Problem[];
}

/** Checks only the shape. An entry that has neither a name nor an id is called by its `place` in the file. */
export function parseHomebrew(input: unknown, place = 1): Reading {
  const { success, output, issues } = v.safeParse(homebrewSchema, input, { abortPipeEarly: true });
  if (success) return { homebrew: output, problems: [] };
  const { name, id } = Object(input) as Data;
  const entry = [name, id].find((text): text is string => typeof text === "string" && text.trim() !== "");
  const problems = issues.map((issue) => {
    const { code, data } = describeIssue(issue);
    const path = issue.path?.map(({ key }) => key as string | number) ?? ["conditions", place - 1];
    return new Problem(code, entry?.slice(0, 60) ?? `#${place}`, path, data);
  });
  return { problems };
}
