/** A row is a part that is about one creature, and that the creature's owners can press. This is what rows share. */
import * as v from "valibot";
import { turnMarkSchema } from "../../data/history";
import { reportSchema } from "../../dice/report";
import type { Command } from "../../engine";
import { subjectSchema } from "../subject";
import { answersSchema } from "./answers";

/** The fields of every row. A new kind of row starts from these. */
export const rowEntries = {
  /** Unique on its card. It stays when a press turns the row into another kind. */
  id: v.string(),
  /** Counts the presses that have changed the row. */
  revision: v.optional(v.number()),
  subject: subjectSchema,
  /** The ruleset that the row is meant for. */
  ruleset: v.string(),
  /** The id of the row that this one answers. It is shown under that row. */
  follows: v.optional(v.string()),
  /** The only players who may read the row. */
  privateTo: v.optional(v.array(v.string())),
  /** A player's client wrote the row, so it is only a claim, even on a GM's card. */
  byPlayer: v.optional(v.boolean()),
  /** The creature only stood by, so the row is folded away. */
  isAside: v.optional(v.boolean()),
};

export const saveSchema = v.object({
  /** The place, among the row's commands, of the one that it is against. */
  index: v.pipe(v.number(), v.integer(), v.minValue(0)),
  result: v.pipe(v.number(), v.integer()),
  /** The dice and the lines. Format 1 kept them on another card. */
  report: v.optional(reportSchema),
  /** The only players who may read the result. */
  privateTo: v.optional(v.array(v.string())),
  /** The results that it has replaced, oldest first. */
  replaced: v.optional(v.array(v.number())),
});
export type RolledSave = v.InferOutput<typeof saveSchema>;

/** The engine checks a command in full when it runs or previews it. */
export const commandSchema = v.custom<Command>((value) => v.is(v.looseObject({ type: v.string() }), value));

/** The roll that answered a prompt. `helper` made it, if the creature did not. */
export const answerSchema = v.object({ report: reportSchema, helper: v.optional(subjectSchema) });

/** The fields that an offer and its result share. */
export const commandRowEntries = {
  ...rowEntries,
  commands: v.array(commandSchema),
  /** On an action's card. The commands follow from these, and are stored only once they have run. */
  answers: v.optional(answersSchema),
  saves: v.array(saveSchema),
  answer: v.optional(answerSchema),
  /** The id under which the commands have run, or will. */
  changeId: v.string(),
  /** The id of the change that recorded being attacked. The row's Undo takes that back too. */
  attackCostId: v.optional(v.string()),
  turn: v.optional(turnMarkSchema),
};

/** A row's commands as one, each with the save that was rolled against it. */
export function commandOf({ commands, saves }: { commands: Command[]; saves: RolledSave[] }): Command {
  const steps = commands.map((command, index) => {
    const save = saves.find((each) => each.index === index);
    return save && command.type === "add" ? { ...command, saved: save.result } : command;
  });
  const [first] = steps;
  return first && steps.length === 1 ? first : { type: "batch", commands: steps };
}

/** The commands of a row, with a batch replaced by its steps. */
export function stepsOf({ commands }: { commands: Command[] }): Command[] {
  const batchSchema = v.object({ type: v.literal("batch"), commands: v.array(commandSchema) });
  return commands.flatMap((command) => (v.is(batchSchema, command) ? command.commands : [command]));
}
