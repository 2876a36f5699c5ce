/** The writer's own jobs: a command, the rolling of open prompts, and an undo. */
import * as v from "valibot";
import { creatureOf, requireActor } from "../data/creature";
import { applyTo, OrdealError, type Prompt, runtimeCommand, viewFor } from "../engine";
import { defineJob } from "./define-job";
import { idSchema, type Receipt, targetList } from "./jobs";
import { requireOwner } from "./rights";
import { postIfNews, receiptOf, writeSteps } from "./steps";
import { undoOwnChange } from "./undo";
import { type Step, writableView } from "./write";

async function runSteps(steps: Step[], sender: User): Promise<Receipt> {
  if (steps.length === 0) throw new OrdealError("noTarget");
  // Nothing is written unless every step can be.
  for (const step of steps) {
    const actor = requireActor(step.actor);
    requireOwner(sender, actor);
    if (steps.length > 1) applyTo(writableView(actor, sender), step.command);
  }
  const { written, errors } = await writeSteps(steps, sender);
  const isPosted = await postIfNews(written);
  if (errors.length > 0) throw errors[0];
  return receiptOf(written, isPosted);
}

export function rollStep(id: string, { actor, ids }: { actor: string; ids: string[] }, sender: User): Step {
  const { view } = creatureOf(requireActor(actor));
  const wanted = viewFor(sender, view).state.prompts.filter((prompt) => ids.includes(prompt.id) && !prompt.helper);
  // Once one prompt of a group is used, the others take new ids.
  const isSame = (a: Prompt, b: Prompt): boolean =>
    a.id === b.id || (a.group !== undefined && a.group === b.group && a.condition === b.condition);
  const rolls = (prompt: Prompt): boolean => wanted.some((each) => isSame(each, prompt));
  return { actor, id, command: { type: "batch", commands: [] }, rolls };
}

async function runUndo({ actor, id }: { actor: string; id?: string }, sender: User): Promise<Receipt> {
  const { ruleset } = creatureOf(requireActor(actor));
  const events = await undoOwnChange(actor, id, sender);
  return { results: [{ actor, ruleset, events, prompts: [] }], isPosted: false };
}

export const commandJob = defineJob(
  "command",
  v.strictObject({ id: idSchema, actors: targetList(idSchema), command: v.looseObject({ type: v.string() }) }),
  ({ id, actors, command }, sender) => {
    const steps = [...new Set(actors)].map((actor) => ({ actor, id, command: runtimeCommand(command) }));
    return runSteps(steps, sender);
  },
);

/** Rolls open prompts with no dialog. */
export const rollJob = defineJob(
  "roll",
  v.strictObject({ id: idSchema, prompts: targetList(v.strictObject({ actor: idSchema, ids: targetList(idSchema) })) }),
  ({ id, prompts }, sender) => {
    const steps = prompts.map((each) => rollStep(id, each, sender));
    return runSteps(steps, sender);
  },
);

export const undoJob = defineJob("undo", v.strictObject({ actor: idSchema, id: v.optional(idSchema) }), runUndo);
