/** The record of what a command did, with all that is needed to take it back or to run it again. */
import * as v from "valibot";
import { type Command, runtimeCommand } from "../../model/command";
import { name, parse } from "../../model/schema";
import type { State } from "../../model/state";
import type { View } from "../../derive/view";
import { jsonCopy } from "../draft";
import type { Event } from "../events";
import { type Difference, differenceBetween, differenceSchema } from "./difference";
import type { IssuedId } from "./ids";
import { type Inputs, inputsOf, inputsSchema } from "./inputs";

/** One command as it ran. Dice results are part of the command. */
export interface Run {
  command: Command;
  ids?: IssuedId[];
}

/** Plain JSON. A change of format 1 is only a difference. */
export interface Change extends Difference {
  /** The command, and then any that followed from it at once, such as the answers to automatic rolls. */
  runs?: Run[];
  inputs?: Inputs;
  /** It once had an effect, and a replay has left it with none. */
  dropped?: boolean;
}

/** What every command has. Its other fields are checked when it runs. */
export const commandEnvelope = v.pipe(v.looseObject({ type: name, id: v.optional(name) }), v.transform(runtimeCommand));

const runSchema = v.object({
  command: commandEnvelope,
  ids: v.optional(v.array(v.tuple([name, v.string()]))),
});

const changeSchema = v.object({
  ...differenceSchema.entries,
  runs: v.optional(v.array(runSchema)),
  inputs: v.optional(inputsSchema),
  dropped: v.optional(v.boolean()),
});

export function isChange(value: unknown): value is Change {
  return v.is(changeSchema, value);
}

/** Throws an `OrdealError` that names the field, unless these are a change and a list of changes. */
export function requireChanges(change: unknown, later: unknown): void {
  parse(v.object({ change: changeSchema, later: v.array(changeSchema) }), { change, later });
}

/** A command may name a prompt by the whole of it. Its id is all that needs to be kept. */
function shortened(command: Command): Command {
  if (!("prompt" in command)) return command;
  const { prompt } = command;
  return v.is(v.object({ id: name }), prompt) ? { ...command, prompt: prompt.id } : command;
}

/** The change that one command made, with the ids that it gave out. */
export function recordChange(before: View, after: State, command: Command, ids: IssuedId[]): Change {
  const run = { command: shortened(command), ids: ids.length > 0 ? ids : undefined };
  return { ...differenceBetween(before.state, after), ...jsonCopy({ runs: [run], inputs: inputsOf(before) }) };
}

/** Whether a command reported this event itself. The others are read from the states before and after. */
export function isReported({ type }: Event): boolean {
  return type === "note" || type === "damage" || type === "relay";
}

/** Makes one change of several that led from `before` to `after`, under the same traits and options. */
export function joinChanges(before: State, after: State, changes: readonly Change[]): Change {
  const runs = changes.flatMap((change) => change.runs ?? []);
  return { ...differenceBetween(before, after), runs, inputs: changes[0]?.inputs ?? {} };
}
