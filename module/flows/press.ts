import { type RolledSave, type Row, rowKey } from "../cards/card";
import { creatureOf, findActor } from "../data/creature";
import { rowFor } from "../writer/write";
import type { Command } from "../engine";
import { cardJob, type CardPress } from "./card-jobs";

/** Has the writer press a button on some of a card's rows. */
export async function pressButton(
  message: ChatMessage,
  button: CardPress["press"],
  rows: readonly { row: Row; save?: RolledSave }[],
): Promise<void> {
  const job = {
    message: message.id ?? "",
    press: button,
    rows: rows.map(({ row, save }) => ({ key: rowKey(row), save })),
  };
  await cardJob(
    job,
    rows.flatMap(({ row }) => findActor(row.actor) ?? []),
  );
}

/** A row that offers commands to a creature. They are of its own ruleset, unless another is named. */
export function offerRow(actor: Actor, commands: Command[], ruleset = creatureOf(actor).ruleset): Row {
  return { ...rowFor(actor, { id: foundry.utils.randomID(), command: { type: "batch" } }), commands, ruleset };
}
