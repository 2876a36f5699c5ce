/** Answers that land on the card that raised their prompts, each as a row under the row that it answers. */
import * as v from "valibot";
import type { Row } from "../cards/parts";
import { offerPart } from "../cards/parts/offer";
import type { ResultPart } from "../cards/parts/result";
import { answerSchema } from "../cards/parts/row";
import { openPrompts } from "../cards/thread";
import { outcomeOf } from "../dice/throw";
import { type Command, OrdealError } from "../engine";
import { rollStep } from "../writer/command-jobs";
import { idSchema, targetList } from "../writer/jobs";
import { requireOwner } from "../writer/rights";
import { actorOfRow, defineCardPress } from "./card-press";
import { checkApply, writeRows } from "./offers";

/** An answer is about the same creature, as it was seen then, and is at least as private as what it answers. */
function under(row: Row, privateTo = row.privateTo): Pick<Row, "subject" | "follows" | "privateTo"> {
  const readers = privateTo?.filter((user) => row.privateTo?.includes(user) ?? true);
  return { subject: row.subject, follows: row.id, privateTo: readers };
}

const answerPressSchema = v.strictObject({
  prompt: idSchema,
  /** Absent where the prompt calls for no dice. */
  answer: v.optional(answerSchema),
  /** The dose that successes come off. */
  entry: v.optional(idSchema),
  privateTo: v.optional(v.array(idSchema)),
});

export const pressAnswer = defineCardPress("answer", answerPressSchema, ({ row, data, sender, message, card }) => {
  const { prompt: id, answer, entry, privateTo } = data;
  const actor = actorOfRow(row, sender);
  const prompt = row.type === "result" ? openPrompts(row, card, sender).find((each) => each.id === id) : undefined;
  if (!prompt) throw new OrdealError("promptClosed");
  if (!prompt.helper) requireOwner(sender, actor);

  const command: Command = { type: "resolve", prompt: id, entry, ...(answer && outcomeOf(answer.report)) };
  const work = checkApply(offerPart(actor, [command], { ...under(row, privateTo), answer }), sender, message);
  return async () => [row, ...(await work())];
});

const pressRolls = defineCardPress("rolls", targetList(idSchema), ({ row, data: ids, sender }) => {
  const actor = actorOfRow(row, sender);
  requireOwner(sender, actor);
  return async () => {
    const step = rollStep(foundry.utils.randomID(), { actor: actor.uuid, ids }, sender);
    const [own, ...partners] = await writeRows(step, sender);
    // A second press finds nothing left to roll, and adds no row.
    if (own?.type !== "result" || own.rolls.length === 0) return [row];
    return [row, { ...own, ...under(row) }, ...partners];
  };
});

/** Has the writer roll open prompts with no dialog. */
export function rollPrompts(message: ChatMessage, rows: readonly { row: ResultPart; ids: string[] }[]): Promise<void> {
  return pressRolls(
    message,
    rows.map(({ row, ids }) => ({ row, data: ids })),
  );
}
