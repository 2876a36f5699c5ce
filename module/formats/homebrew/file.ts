/** A file of homebrew, and what importing one would change. */
import { dequal } from "dequal/lite";
import * as v from "valibot";
import type { Definition } from "../../engine/model/definition";
import { OrdealError } from "../../engine/model/errors";
import { problemsOf, type Rulesets } from "./check";
import { type Homebrew, homebrewSchema, keyOf, parseHomebrew, type Problem } from "./shape";
import { type Data, mapNames, splitFact } from "./names";
import { parse } from "../../engine/model/schema";

/** The format itself is seven levels deep. */
export const FILE_LIMITS = { megabytes: 2, depth: 10, conditions: 500 } as const;

const HEADER = { format: "ordeal-homebrew", version: 1 } as const;

function fileOf<T extends v.GenericSchema>(entry: T): v.GenericSchema<{ conditions: v.InferInput<T>[] }> {
  return v.strictObject({
    $schema: v.optional(v.string()),
    format: v.literal(HEADER.format),
    version: v.literal(HEADER.version),
    conditions: v.pipe(v.array(entry), v.maxLength(FILE_LIMITS.conditions)),
  });
}

export const homebrewFileSchema = fileOf(homebrewSchema);

export function writeHomebrew(conditions: readonly Homebrew[]): string {
  return `${JSON.stringify({ ...HEADER, conditions }, null, 2)}\n`;
}

function isDeeper(value: unknown, levels: number): boolean {
  if (!value || typeof value !== "object") return false;
  return levels === 0 || Object.values(value).some((item) => isDeeper(item, levels - 1));
}

/** Throws for a fault of the whole file, and lists those of its entries. */
export function readHomebrew(text: string): { conditions: Homebrew[]; problems: Problem[] } {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  // UTF-16 without a byte-order mark passes for UTF-8 that is full of zeros.
  if (text.includes("\0")) throw new OrdealError("homebrewEncoding");
  if (!json.success) throw new OrdealError("homebrewSyntax", { reason: json.issues[0].received.slice(1, -1) });
  if (isDeeper(json.output, FILE_LIMITS.depth)) throw new OrdealError("homebrewDepth", { limit: FILE_LIMITS.depth });

  const { format, version } = Object(json.output) as Data;
  if (format !== HEADER.format) throw new OrdealError("homebrewFormat", { format: HEADER.format });
  if (typeof version === "number" && version > HEADER.version) throw new OrdealError("homebrewVersion", { version });

  const entries = parse(fileOf(v.unknown()), json.output).conditions.map((each, i) => parseHomebrew(each, i + 1));
  return {
    conditions: entries.flatMap(({ homebrew }) => homebrew ?? []),
    problems: entries.flatMap(({ problems }) => problems),
  };
}

export interface Step {
  homebrew: Homebrew;
  status: "new" | "changed" | "unchanged";
  /** The fields in which the file differs from the world. */
  fields: string[];
}

export interface Plan {
  steps: Step[];
  /** With any of these, nothing may be written. */
  problems: Problem[];
}

/** An entry replaces the world's condition of the same ruleset and id. An import deletes nothing. */
export function planImport(world: readonly Homebrew[], file: readonly Homebrew[], rulesets: Rulesets): Plan {
  const present = new Map<string, Data>(world.map((each) => [keyOf(each), each]));
  const incoming = new Set(file.map(keyOf));
  const kept = world.filter((each) => !incoming.has(keyOf(each)));
  const steps = file.map((homebrew): Step => {
    const [before, after]: [Data | undefined, Data] = [present.get(keyOf(homebrew)), homebrew];
    const fields = before ? Object.keys({ ...after, ...before }).filter((key) => !dequal(before[key], after[key])) : [];
    return { homebrew, fields, status: !before ? "new" : fields.length > 0 ? "changed" : "unchanged" };
  });
  const problems = steps.flatMap(({ homebrew, status }, index) =>
    status === "unchanged" ? [] : problemsOf(homebrew, [...kept, ...file.toSpliced(index, 1)], rulesets),
  );
  return { steps, problems };
}

/** An id made from some words, that is none of those taken. */
export function freeId(words: string, taken: readonly string[]): string {
  const letters = words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const stem = /[a-z][a-z0-9]*(?:-[a-z0-9]+)*/.exec(letters.replace(/[^a-z0-9]+/g, "-").slice(0, 56))?.[0];
  const isFree = (id: string): boolean => v.is(homebrewSchema.entries.id, id) && !taken.includes(id);
  let id = stem ?? "condition";
  for (let number = 2; !isFree(id); number++) id = `${stem ?? "condition"}-${number}`;
  return id;
}

/** A copy under another id. Where the definition spoke of itself, it still does. */
export function renamed<T extends Definition>(definition: T, id: string): T {
  const copy = mapNames(definition, (name, kind) => {
    if (kind === "condition") return name === definition.id ? id : name;
    const [prefix, subject] = splitFact(name);
    const isOwn = kind === "fact" && subject === definition.id && (prefix === "has" || prefix === "resisting");
    return isOwn ? name.replace(`:${subject}`, `:${id}`) : name;
  });
  return { ...copy, id };
}
