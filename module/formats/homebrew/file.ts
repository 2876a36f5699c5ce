/** Reading and writing a file of homebrew. */
import * as v from "valibot";
import { OrdealError } from "../../engine/model/errors";
import { parse } from "../../engine/model/schema";
import type { Data } from "./names";
import { type Homebrew, homebrewSchema, parseHomebrew, type Problem } from "./shape";

/** The format itself is seven levels deep. */
export const FILE_LIMITS = { megabytes: 2, depth: 10, conditions: 500 } as const;

const HEADER = { format: "ordeal-homebrew", version: 1 } as const;

export interface HomebrewFile {
  conditions: Homebrew[];
  /** The faults of the entries that are not among the `conditions`. */
  problems: Problem[];
}

function fileSchemaOf<T extends v.GenericSchema>(entry: T): v.GenericSchema<{ conditions: v.InferInput<T>[] }> {
  return v.strictObject({
    $schema: v.optional(v.string()),
    format: v.literal(HEADER.format),
    version: v.literal(HEADER.version),
    conditions: v.pipe(v.array(entry), v.maxLength(FILE_LIMITS.conditions)),
  });
}

export const homebrewFileSchema = fileSchemaOf(homebrewSchema);

export function writeHomebrew(conditions: readonly Homebrew[]): string {
  return `${JSON.stringify({ ...HEADER, conditions }, null, 2)}\n`;
}

function isDeeperThan(value: unknown, levels: number): boolean {
  if (!value || typeof value !== "object") return false;
  return levels === 0 || Object.values(value).some((item) => isDeeperThan(item, levels - 1));
}

function parseJson(text: string): unknown {
  // UTF-16 without a byte-order mark passes for UTF-8 that is full of zeros.
  if (text.includes("\0")) throw new OrdealError("homebrewEncoding");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new OrdealError("homebrewSyntax", { reason: (error as Error).message });
  }
}

/** Throws for a fault of the whole file, and lists the faults of its entries. */
export function readHomebrew(text: string): HomebrewFile {
  const json = parseJson(text);
  if (isDeeperThan(json, FILE_LIMITS.depth)) throw new OrdealError("homebrewDepth", { limit: FILE_LIMITS.depth });

  const { format, version } = Object(json) as Data;
  if (format !== HEADER.format) throw new OrdealError("homebrewFormat", { format: HEADER.format });
  if (typeof version === "number" && version > HEADER.version) throw new OrdealError("homebrewVersion", { version });

  const { conditions } = parse(fileSchemaOf(v.unknown()), json);
  const entries = conditions.map((entry, index) => parseHomebrew(entry, index + 1));
  return {
    conditions: entries.flatMap(({ homebrew }) => homebrew ?? []),
    problems: entries.flatMap(({ problems }) => problems),
  };
}
