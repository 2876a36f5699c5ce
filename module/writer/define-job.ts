import type * as v from "valibot";
import { eventText } from "../text/events";
import { notify, tellError } from "../text/notify";
import { type Job, type JobRunner, type Receipt, registerJob } from "./jobs";
import { submit } from "./relay";
import { isWarning } from "./steps";

async function sendJob(job: Job, actors: readonly Actor[]): Promise<Receipt> {
  try {
    const receipt = await submit(job, actors);
    const results = receipt.isPosted ? [] : receipt.results;
    const warnings = results.flatMap(({ ruleset, events }) =>
      events.filter(isWarning).flatMap((event) => eventText(ruleset, event) ?? []),
    );
    for (const warning of new Set(warnings)) notify("warn", warning);
    return receipt;
  } catch (error) {
    tellError(error);
    throw error;
  }
}

/**
 * Registers work that runs on the writer's client, and returns the function by which any client asks for it. That
 * function takes the actors concerned, since their owner is the writer while no GM is online. It tells the user of a
 * failure, and then rejects.
 */
export function defineJob<T extends v.GenericSchema<object>>(
  kind: string,
  schema: T,
  run: JobRunner<v.InferOutput<T>>,
): (fields: v.InferInput<T>, actors: readonly Actor[]) => Promise<Receipt> {
  registerJob(kind, schema, run);
  return (fields, actors) => sendJob({ ...fields, kind }, actors);
}
