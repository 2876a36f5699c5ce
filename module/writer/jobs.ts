/** The kinds of work that a client can ask of the writer. Each checks its fields and its sender's rights before it writes. */
import * as v from "valibot";
import { findActor } from "../data/creature";
import { presentView, readerOf } from "../data/readers";
import { type Event, eventsFor, OrdealError, parse, type Prompt, promptsFor } from "../engine";

const MAX_TARGETS = 1000;

/** The id of a command or a document, or a uuid. */
export const idSchema = v.pipe(v.string(), v.maxLength(150));

export function targetList<T extends v.GenericSchema>(item: T): v.GenericSchema<v.InferInput<T>[], v.InferOutput<T>[]> {
  return v.pipe(v.array(item), v.maxLength(MAX_TARGETS));
}

export interface Receipt {
  /** What happened to each actor, as far as the sender may know. */
  results: { actor: string; ruleset: string; id?: string; events: Event[]; prompts: Prompt[] }[];
  /** A card reports it, so the sender need not. */
  isPosted: boolean;
}

/** The receipt of a job whose whole result is on a card. */
export const POSTED: Receipt = { results: [], isPosted: true };

/** A job as it travels to the writer. */
export interface Job {
  kind: string;
  [field: string]: unknown;
}

export type JobRunner<Fields> = (fields: Fields, sender: User) => Promise<Receipt>;

const runners = new Map<string, JobRunner<unknown>>();

export function registerJob<T extends v.GenericSchema>(
  kind: string,
  schema: T,
  run: JobRunner<v.InferOutput<T>>,
): void {
  runners.set(kind, (fields, sender) => run(parse(schema, fields), sender));
}

export async function runJob(input: unknown, sender: User): Promise<Receipt> {
  const { kind, ...fields } = parse(v.looseObject({ kind: v.string() }), input);
  const run = runners.get(kind);
  if (!run)
    throw new OrdealError("fieldInvalid", { field: "kind", value: kind, expected: [...runners.keys()].join(" | ") });

  const { results, isPosted } = await run(fields, sender);
  const known = results.map((result) => {
    const actor = findActor(result.actor);
    const reader = readerOf(sender, actor);
    const view = presentView(actor);
    return {
      ...result,
      events: eventsFor(reader, result.events, view),
      prompts: promptsFor(reader, result.prompts, view),
    };
  });
  return { results: known, isPosted };
}
