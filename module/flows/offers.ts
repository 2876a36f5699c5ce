/** Apply and Undo. */
import * as v from "valibot";
import { isClaim } from "../cards/card";
import type { CommandRow, Row } from "../cards/parts";
import type { OfferPart } from "../cards/parts/offer";
import { type ResultPart, resultPart, undoneOffer } from "../cards/parts/result";
import { commandOf } from "../cards/parts/row";
import { creatureOf } from "../data/creature";
import { applyTo, OrdealError } from "../engine";
import { setting } from "../settings";
import { mayApplyCard, owns } from "../writer/rights";
import { writableView } from "../writer/save";
import { writeSteps } from "../writer/steps";
import { type CardChange, undoCardChange } from "../writer/undo";
import type { Step } from "../writer/write";
import { actorOfRow, defineCardPress, type Work } from "./card-press";
import { withAutomaticSaves } from "./saves";

/** Runs one step, and gives its row followed by those of the other creatures that it reached. */
export async function writeRows(step: Step, sender: User): Promise<CommandRow[]> {
  const { written, errors } = await writeSteps([step], sender);
  if (errors.length > 0) throw errors[0];
  return written.map(({ row }) => row);
}

/** Checks that an offer can be applied, and gives the work of applying it, or of leaving it for the GM. */
export function checkApply(offer: OfferPart, sender: User, message: ChatMessage): Work {
  const actor = actorOfRow(offer, sender);
  if (!owns(game.user, actor)) throw new OrdealError("needsGM");
  if (!mayApplyCard(sender, actor)) return async () => [{ ...offer, status: "requested" }];
  const author = isClaim(message, offer) ? undefined : (message.author ?? undefined);
  applyTo(writableView(actor, author ?? sender), commandOf(offer));

  return async () => {
    const saved = setting("saves") === "auto" ? await withAutomaticSaves(offer) : offer;
    // A turn decides who may undo a change and whether a rewind does, so only a GM's card can name one.
    const turn = author && offer.turn;
    const command = commandOf(saved);
    const step: Step = { actor: actor.uuid, id: offer.changeId, command, turn, origin: "card", author };
    const [own, ...partners] = await writeRows(step, sender);
    // The id was used and undone before, and the card had not heard of it.
    if (own?.type !== "result") return [{ ...saved, changeId: foundry.utils.randomID() }];
    const { events, prompts, rolls, change } = own;
    return [resultPart(saved, { events, prompts, rolls, change, wasOffered: true }), ...partners];
  };
}

/** A press names the change that its presser saw, so a stale or a doubled one finds nothing to do. */
const changeIdSchema = v.string();

const pressApply = defineCardPress("apply", changeIdSchema, ({ row, data, sender, message }) => {
  if (row.type !== "offer" || row.answers || row.changeId !== data) return undefined;
  return checkApply(row, sender, message);
});

export function applyRows(message: ChatMessage, rows: readonly OfferPart[]): Promise<void> {
  return pressApply(
    message,
    rows.map((row) => ({ row, data: row.changeId })),
  );
}

/** The change that a result stands for. The card's own copy counts only if a GM wrote it. */
export function changeOfRow(message: ChatMessage, row: ResultPart): CardChange {
  return { actor: row.subject.actor, id: row.changeId, copy: isClaim(message, row) ? undefined : row.change };
}

/** Takes back what being attacked cost the creature. It was recorded at the roll, before anyone pressed Apply. */
async function undoAttackCost(actor: Actor, { attackCostId }: CommandRow, sender: User): Promise<void> {
  const record = creatureOf(actor).records.find(({ id }) => id === attackCostId);
  if (record?.origin === "attacked" && record.change)
    await undoCardChange({ actor: actor.uuid, id: record.id }, sender);
}

const pressUndo = defineCardPress("undo", changeIdSchema, ({ row, data, sender, message }) => {
  if (row.type !== "result" || row.changeId !== data) return undefined;
  const actor = actorOfRow(row, sender);
  return async (): Promise<Row[]> => {
    await undoCardChange(changeOfRow(message, row), sender);
    await undoAttackCost(actor, row, sender);
    return [undoneOffer(row)];
  };
});

export function undoRows(message: ChatMessage, rows: readonly ResultPart[]): Promise<void> {
  return pressUndo(
    message,
    rows.map((row) => ({ row, data: row.changeId })),
  );
}
