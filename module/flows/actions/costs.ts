/** A use is paid for once, and its card can add to that, correct it or refund it. */
import * as v from "valibot";
import { type CostLine, costLineSchema, type Paid, paidSchema, type UsePart } from "../../cards/parts/use";
import { creatureOf, requireActor } from "../../data/creature";
import { standingOf } from "../../data/history";
import { maxChargesOf, usableOf } from "../../data/item-actions";
import { GearData } from "../../data/items";
import { liveView } from "../../data/scene";
import { findTrack, OrdealError } from "../../engine";
import { actorName } from "../../text/terms";
import { defineJob } from "../../writer/define-job";
import { idSchema, POSTED, targetList } from "../../writer/jobs";
import { enqueue } from "../../writer/queue";
import { requireGM, requireOwner } from "../../writer/rights";
import { replaceCardChange, undoCardChange } from "../../writer/undo";
import { writeStep } from "../../writer/write";
import { actorOfRow, defineCardPress } from "../card-press";
import { type Bill, billForTags, summed, takesFromTracks, trackCommand } from "./bill";
import { requireWhole } from "./typed-number";

/** `undefined` for an item that is not counted: a weapon has no quantity, and a macro's passing item is not stored. */
function stockOf(actor: Actor, { from, id }: CostLine): number | undefined {
  if (from === "track") {
    const { view } = creatureOf(actor);
    return view.stats[findTrack(view, id)?.value ?? ""] ?? 0;
  }
  const item = actor.items.get(id);
  const system = item && usableOf(item);
  if (from === "charges") return system?.charges.value ?? 0;
  return system instanceof GearData ? system.quantity : undefined;
}

/** Takes a line's amount off its item. A negative amount comes back, as far as the item holds it. */
async function takeFromItem(actor: Actor, line: CostLine): Promise<void> {
  const item = line.from === "track" ? undefined : actor.items.get(line.id);
  const stock = stockOf(actor, line);
  if (!item || stock === undefined) return;
  const limit = line.from === "charges" ? Math.max(stock, maxChargesOf(item) ?? Infinity) : Infinity;
  const value = Math.clamp(stock - line.amount, 0, limit);
  if (value === stock) return;
  const system = line.from === "charges" ? { charges: { value } } : { quantity: value };
  if (!(await item.update({ system }))) throw new OrdealError("writeRefused", { name: actorName(actor) });
}

/** What must be paid to get from one payment to another. A negative amount comes back. */
function differences(before: readonly CostLine[], after: readonly CostLine[]): CostLine[] {
  const returned = before.map((line) => ({ ...line, amount: -line.amount }));
  return summed([...returned, ...after]).filter(({ amount }) => amount !== 0);
}

/** Makes the tracks stand as if `lines` had been paid in the first place. */
async function settleTracks(actor: Actor, paid: Paid, lines: readonly CostLine[], sender: User): Promise<void> {
  const owed = differences(paid.lines, lines);
  if (!takesFromTracks(owed)) return;
  const { view, records } = creatureOf(actor);
  const change = { actor: actor.uuid, id: paid.changeId };
  const standing = standingOf(records, change.id);
  if (standing === "undone") return;
  if (standing === "beyond") {
    const id = takesFromTracks(paid.lines) ? foundry.utils.randomID() : change.id;
    // A pool may have been deleted since.
    const command = trackCommand(owed.filter((line) => findTrack(view, line.id)));
    await writeStep({ ...change, id, command, origin: "cost" }, sender);
    return;
  }
  // A player's card could name any change of the creature's.
  if (records.find(({ id }) => id === change.id)?.origin !== "cost") throw new OrdealError("cardChanged");
  if (lines.length === 0) await undoCardChange(change, sender);
  else await replaceCardChange(change, trackCommand(lines), sender);
}

/**
 * Turns what was paid into `lines`, whole or not at all. With no lines, that is a refund. One creature's payments run
 * in turn, so that none spends what another has just taken.
 */
function settle(actor: Actor, paid: Paid, lines: readonly CostLine[], sender: User): Promise<void> {
  return enqueue(`cost:${actor.uuid}`, async () => {
    const owed = differences(paid.lines, lines);
    for (const line of owed) {
      const left = stockOf(actor, line) ?? Infinity;
      if (left < line.amount) throw new OrdealError("costShort", { name: actorName(actor), left, amount: line.amount });
    }
    const taken: CostLine[] = [];
    try {
      for (const line of owed) {
        await takeFromItem(actor, line);
        taken.push(line);
      }
      await settleTracks(actor, paid, lines, sender);
    } catch (error) {
      for (const line of differences(taken, [])) await takeFromItem(actor, line);
      throw error;
    }
  });
}

function nothingPaid(): Paid {
  return { changeId: foundry.utils.randomID(), lines: [] };
}

const settleJob = defineJob(
  "pay",
  v.strictObject({ actor: idSchema, paid: paidSchema, lines: targetList(costLineSchema) }),
  async ({ actor: uuid, paid, lines }, sender) => {
    const actor = requireActor(uuid);
    requireOwner(sender, actor);
    await settle(actor, paid, lines, sender);
    return POSTED;
  },
);

export async function pay(user: Actor | null, { lines, tags }: Bill): Promise<Paid | undefined> {
  if (!user || lines.length === 0) return undefined;
  const paid = nothingPaid();
  await settleJob({ actor: user.uuid, paid, lines }, [user]);
  return { ...paid, lines, tags };
}

/** The refund of a use that has no card. */
export async function payBack(user: Actor, paid: Paid): Promise<void> {
  await settleJob({ actor: user.uuid, paid, lines: [] }, [user]);
}

function standingPayment({ paid }: UsePart): Paid | undefined {
  return paid?.isRefunded ? undefined : paid;
}

/** A circumstance is paid for once in a use, however many of its rolls have it. */
function billForRoll(head: UsePart, user: Actor, tags: readonly string[]): Bill {
  const unpaid = tags.filter((tag) => !standingPayment(head)?.tags?.includes(tag));
  return billForTags(liveView(user), unpaid, head.item?.name);
}

const pressPayMore = defineCardPress("payMore", targetList(idSchema), ({ row, data, sender }) => {
  if (row.type !== "use") return undefined;
  const actor = actorOfRow(row, sender);
  requireOwner(sender, actor);
  const bill = billForRoll(row, actor, data);
  const paid = standingPayment(row) ?? nothingPaid();
  const lines = summed([...paid.lines, ...bill.lines]);
  return async () => {
    await settle(actor, paid, lines, sender);
    return [{ ...row, paid: { ...paid, lines, tags: [...(paid.tags ?? []), ...bill.tags] } }];
  };
});

/** Adds to a card's cost what a later roll of its user's has chosen. Call it before the dice, since it may refuse. */
export async function payForRoll(message: ChatMessage, head: UsePart, tags: string[]): Promise<void> {
  const { lines } = billForRoll(head, requireActor(head.subject.actor), tags);
  if (lines.length > 0) await pressPayMore(message, [{ row: head, data: tags }]);
}

const pressRefund = defineCardPress("refund", v.null(), ({ row, sender }) => {
  const paid = row.type === "use" ? standingPayment(row) : undefined;
  if (!paid) return undefined;
  const actor = actorOfRow(row, sender);
  requireOwner(sender, actor);
  return async () => {
    await settle(actor, paid, [], sender);
    return [{ ...row, paid: { ...paid, isRefunded: true } }];
  };
});

export function refund(message: ChatMessage, row: UsePart): Promise<void> {
  return pressRefund(message, [{ row, data: null }]);
}

const repriceSchema = v.strictObject({ index: v.number(), amount: v.number() });

const pressReprice = defineCardPress("reprice", repriceSchema, ({ row, data: { index, amount }, sender }) => {
  requireGM(sender);
  requireWhole(amount);
  const paid = row.type === "use" ? standingPayment(row) : undefined;
  const line = paid?.lines[index];
  if (!paid || !line) return undefined;
  const actor = actorOfRow(row, sender);
  const lines = paid.lines.with(index, { ...line, amount });
  return async () => {
    await settle(actor, paid, lines, sender);
    return [{ ...row, paid: { ...paid, lines } }];
  };
});

/** Types another amount over one line of a cost. */
export function reprice(message: ChatMessage, row: UsePart, index: number, amount: number): Promise<void> {
  return pressReprice(message, [{ row, data: { index, amount } }]);
}
