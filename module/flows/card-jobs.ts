/** The buttons of a card, on the writer's client. One card's presses run in turn, so each finds what the last one left. */
import * as v from "valibot";
import { FORMAT } from "../constants";
import { CardData, cardOf, commandOf, type RolledSave, type Row, rowKey, saveSchema } from "../cards/card";
import { creatureOf, requireActor } from "../data/creature";
import { applyTo, OrdealError, jsonCopy } from "../engine";
import { setting } from "../settings";
import { rulesetName } from "../text/terms";
import { defineJob } from "../writer/define-job";
import { idSchema, POSTED, targetList } from "../writer/jobs";
import { writeSteps } from "../writer/steps";
import { enqueue } from "../writer/queue";
import { mayApplyCard, owns, requireOwner } from "../writer/rights";
import { undoCardChange } from "../writer/undo";
import { writableView } from "../writer/write";

const cardPressSchema = v.strictObject({
  message: idSchema,
  press: v.picklist(["apply", "undo", "save"]),
  rows: targetList(v.strictObject({ key: v.string(), save: v.optional(saveSchema) })),
});
export type CardPress = v.InferOutput<typeof cardPressSchema>;

/** Gives the rows that take this one's place. */
type Press = () => Promise<Row[]>;

function actorFor(row: Row): Actor {
  const actor = requireActor(row.actor);
  const { ruleset } = creatureOf(actor);
  if (ruleset === row.ruleset) return actor;
  throw new OrdealError("otherRuleset", {
    name: row.name,
    card: rulesetName(row.ruleset),
    actor: rulesetName(ruleset),
  });
}

/** The id for applying a row once more, on purpose. */
function nextId(id: string): string {
  const [, stem, attempt] = /^(.*?)(?:#(\d+))?$/s.exec(id) ?? [];
  return `${stem}#${Number(attempt ?? 0) + 1}`;
}

function apply(stored: Row, sender: User): Press {
  const actor = actorFor(stored);
  const isUndone = creatureOf(actor).records.some(({ id, change }) => id === stored.id && !change);
  if (stored.status === "applied" && !isUndone) return async () => [stored];
  const row = isUndone ? { ...stored, id: nextId(stored.id) } : stored;
  if (!owns(game.user, actor)) throw new OrdealError("needsGM");
  if (!mayApplyCard(sender, actor)) return async () => [{ ...row, status: "requested" }];

  const command = commandOf(row, setting("saves") === "auto");
  const step = { actor: row.actor, id: row.id, command, turn: row.turn, origin: "card" as const };
  applyTo(writableView(actor, sender), step.command);
  return async () => {
    const { written, errors } = await writeSteps([step], sender);
    if (errors.length > 0) throw errors[0];
    return written.map((each, index) =>
      index === 0 ? { ...each.row, commands: row.commands, saves: row.saves } : each.row,
    );
  };
}

function undo(row: Row, sender: User, isByGM: boolean): Press {
  if (row.status !== "applied") return async () => [row];
  const actor = actorFor(row);
  if (!mayApplyCard(sender, actor)) requireOwner(sender, actor);
  const copy = isByGM ? row.change : undefined;
  return async () => {
    await undoCardChange({ actor: row.actor, id: row.id, copy }, sender);
    return [{ ...row, status: "undone", id: nextId(row.id), change: undefined }];
  };
}

/** The first save against a command stands, unless a GM enters another. */
function record(row: Row, sender: User, rolled: RolledSave[]): Press {
  requireOwner(sender, actorFor(row));
  const saves = new Map(row.saves?.map((save) => [save.index, save]));
  for (const save of row.status === "applied" ? [] : rolled) {
    if (row.commands[save.index]?.type === "add" && (sender.isGM || !saves.has(save.index)))
      saves.set(save.index, save);
  }
  return async () => [{ ...row, saves: [...saves.values()] }];
}

function pressCard({ message: id, press, rows: pressed }: CardPress, sender: User): Promise<void> {
  return enqueue(id, async () => {
    const message = game.messages.get(id);
    const card = cardOf(message);
    if (!message || !card || !(message.system instanceof CardData)) throw new OrdealError("noCard");
    if (message.system.format > FORMAT) throw new OrdealError("newerFormat", { name: message.alias });
    if (!message.canUserModify(game.user, "update")) throw new OrdealError("needsGM");

    // Every press is checked before any runs, so a refusal leaves nothing half done.
    const presses = card.rows.map((row): Press => {
      const wishes = pressed.filter(({ key }) => key === rowKey(row));
      if (wishes.length === 0) return async () => [row];
      if (press === "save")
        return record(
          row,
          sender,
          wishes.flatMap(({ save }) => save ?? []),
        );
      return press === "apply" ? apply(row, sender) : undo(row, sender, message.author?.isGM ?? false);
    });
    const outcomes = await Promise.allSettled(presses.map((run) => run()));
    const rows = outcomes.flatMap((outcome, index) =>
      outcome.status === "fulfilled" ? outcome.value : (card.rows[index] ?? []),
    );
    await message.update({ system: { rows: jsonCopy(rows) } } as never);
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;
  });
}

export const cardJob = defineJob("card", cardPressSchema, async (press, sender) => {
  await pressCard(press, sender);
  return POSTED;
});
