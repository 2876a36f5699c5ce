/** What a use costs: it is checked before any die is rolled, paid once, and can be corrected or refunded on the card. */
import * as v from "valibot";
import { type CostLine, costLineSchema, type Paid, type UsePart } from "../../cards/parts/use";
import { creatureOf, requireActor } from "../../data/creature";
import { standingOf } from "../../data/history";
import { ammunitionNamed, maxChargesOf, usableOf } from "../../data/item-actions";
import { GearData } from "../../data/items";
import { type ActionCost, type ActionUse, applyTo, type Command, COMMANDS, costOf } from "../../engine";
import { findTrack, OrdealError, parse, type Payment, type View } from "../../engine";
import { actorName, term } from "../../text/terms";
import { defineJob } from "../../writer/define-job";
import { idSchema, POSTED, targetList } from "../../writer/jobs";
import { enqueue } from "../../writer/queue";
import { requireGM, requireOwner } from "../../writer/rights";
import { replaceCardChange, undoCardChange } from "../../writer/undo";
import { writeStep } from "../../writer/write";
import { actorOfRow, defineCardPress } from "../card-press";

/** A whole payment, and the user once it is made. */
export interface Bill {
  lines: CostLine[];
  paidUser: View;
}

function trackCommand(lines: readonly CostLine[]): Command {
  const commands = lines.flatMap(({ from, id, amount }): Command[] =>
    from === "track" ? [{ type: "track", track: id, by: -amount }] : [],
  );
  const [first] = commands;
  return first && commands.length === 1 ? first : { type: "batch", commands };
}

function afterPaying(user: View, lines: readonly CostLine[]): View {
  return lines.some(({ from }) => from === "track") ? applyTo(user, trackCommand(lines)).view : user;
}

function linesOf({ commands, items }: Payment, item: Item): CostLine[] {
  const fromTracks = commands.map(({ track, by = 0 }): CostLine => ({ from: "track", id: track, amount: -by }));
  const fromItems = items.map(({ item: from, of, amount }): CostLine => {
    const source = of === undefined ? item : ammunitionNamed(item.actor, of);
    return { from, id: source?.id ?? "", amount };
  });
  return [...fromTracks, ...fromItems];
}

/** What the roller's circumstances cost, such as Willpower spent for dice. */
function costsOfTags({ ruleset }: View, tags: readonly string[]): ActionCost[] {
  return (ruleset.tags ?? []).flatMap(({ id, cost }) => {
    return tags.includes(id) && v.is(COMMANDS.track, cost) ? [{ track: cost.track, amount: -(cost.by ?? 0) }] : [];
  });
}

/** The rules name a track by its id, and the refusal should name it in the user's language. */
function paymentFor(use: ActionUse, code = "costUnpaid"): Payment {
  try {
    return costOf(use);
  } catch (error) {
    if (!(error instanceof OrdealError) || error.code !== "costUnpaid") throw error;
    const resource = term(use.user.ruleset.id, "track", String(error.data.resource));
    throw new OrdealError(code, { ...error.data, resource });
  }
}

/** It throws if the user cannot pay. An item that nobody owns is a pattern to copy from, and costs nothing. */
export function billFor(item: Item, use: ActionUse, tags: readonly string[] = []): Bill {
  if (!item.actor) return { lines: [], paidUser: use.user };
  const own = linesOf(paymentFor(use), item);
  const user = afterPaying(use.user, own);
  const ownTags = use.action.simple ? [] : (use.action.roll?.tags ?? []);
  const cost = costsOfTags(user, [...tags, ...ownTags]);
  const extra = linesOf(paymentFor({ action: { cost }, item: use.item, user }, "costOfTagUnpaid"), item);
  return { lines: [...own, ...extra], paidUser: afterPaying(user, extra) };
}

function stockOf(actor: Actor, { from, id }: CostLine): number {
  if (from === "track") {
    const { view } = creatureOf(actor);
    return view.stats[findTrack(view, id)?.value ?? ""] ?? 0;
  }
  const item = actor.items.get(id);
  const system = item && usableOf(item);
  if (from === "charges") return system?.charges.value ?? 0;
  return system instanceof GearData ? system.quantity : 0;
}

/** Takes a line's amount off its item. A negative amount comes back, as far as the item holds it. */
async function takeFromItem(actor: Actor, line: CostLine): Promise<void> {
  const item = line.from === "track" || line.amount === 0 ? undefined : actor.items.get(line.id);
  if (!item || (line.from === "quantity" && !(item.system instanceof GearData))) return;
  const stock = stockOf(actor, line);
  const limit = line.from === "charges" ? Math.max(stock, maxChargesOf(item) ?? Infinity) : Infinity;
  const value = Math.clamp(stock - line.amount, 0, limit);
  if (value === stock) return;
  const system = line.from === "charges" ? { charges: { value } } : { quantity: value };
  if (!(await item.update({ system }))) throw new OrdealError("writeRefused", { name: actorName(actor) });
}

async function writeTracks(actor: Actor, id: string, lines: readonly CostLine[], sender: User): Promise<void> {
  if (!lines.some(({ from }) => from === "track")) return;
  await writeStep({ actor: actor.uuid, id, command: trackCommand(lines), origin: "cost" }, sender);
}

/** One creature's payments and refunds run in turn, so that none spends what another has just taken. */
function inTurn(actor: Actor, work: () => Promise<void>): Promise<void> {
  return enqueue(`cost:${actor.uuid}`, work);
}

const payJob = defineJob(
  "pay",
  v.strictObject({ actor: idSchema, id: idSchema, lines: targetList(costLineSchema) }),
  async ({ actor: uuid, id, lines }, sender) => {
    const actor = requireActor(uuid);
    requireOwner(sender, actor);
    await inTurn(actor, async () => {
      const isShort = (line: CostLine): boolean => stockOf(actor, line) < line.amount;
      const stocked = lines.filter(({ from, id }) => from !== "quantity" || actor.items.get(id)?.type === "gear");
      if (stocked.some(isShort)) throw new OrdealError("costJustSpent", { name: actorName(actor) });
      await writeTracks(actor, id, lines, sender);
      for (const line of lines) await takeFromItem(actor, line);
    });
    return POSTED;
  },
);

export async function pay(user: Actor | null, { lines }: Bill): Promise<Paid | undefined> {
  if (!user || lines.length === 0) return undefined;
  const changeId = foundry.utils.randomID();
  await payJob({ actor: user.uuid, id: changeId, lines }, [user]);
  return { changeId, lines };
}

/** Makes the tracks stand as if `lines` had been paid in the first place. With none, that is a refund. */
async function repayTracks(actor: Actor, paid: Paid, lines: readonly CostLine[], sender: User): Promise<void> {
  const { records } = creatureOf(actor);
  const change = { actor: actor.uuid, id: paid.changeId };
  const standing = standingOf(records, change.id);
  if (standing === "undone") return;
  if (standing === "beyond") {
    const differences = paid.lines.map((line, index) => ({
      ...line,
      amount: (lines[index]?.amount ?? 0) - line.amount,
    }));
    return writeTracks(actor, foundry.utils.randomID(), differences, sender);
  }
  // A player's card could name any change of the creature's.
  if (records.find(({ id }) => id === change.id)?.origin !== "cost") throw new OrdealError("cardChanged");
  if (lines.length === 0) await undoCardChange(change, sender);
  else await replaceCardChange(change, trackCommand(lines), sender);
}

function repay(actor: Actor, paid: Paid, lines: readonly CostLine[], sender: User): Promise<void> {
  return inTurn(actor, async () => {
    await repayTracks(actor, paid, lines, sender);
    for (const [index, line] of paid.lines.entries()) {
      await takeFromItem(actor, { ...line, amount: (lines[index]?.amount ?? 0) - line.amount });
    }
  });
}

const pressRefund = defineCardPress("refund", v.null(), ({ row, sender }) => {
  const paid = row.type === "use" ? row.paid : undefined;
  if (!paid || paid.isRefunded) return undefined;
  const actor = actorOfRow(row, sender);
  requireOwner(sender, actor);
  return async () => {
    await repay(actor, paid, [], sender);
    return [{ ...row, paid: { ...paid, isRefunded: true } }];
  };
});

export function refund(message: ChatMessage, row: UsePart): Promise<void> {
  return pressRefund(message, [{ row, data: null }]);
}

const repriceSchema = v.strictObject({ index: v.number(), amount: v.number() });

const pressReprice = defineCardPress("reprice", repriceSchema, ({ row, data: { index, amount }, sender }) => {
  requireGM(sender);
  const paid = row.type === "use" ? row.paid : undefined;
  if (!paid?.lines[index] || paid.isRefunded) return undefined;
  const actor = actorOfRow(row, sender);
  const lines = paid.lines.with(index, parse(costLineSchema, { ...paid.lines[index], amount }));
  return async () => {
    await repay(actor, paid, lines, sender);
    return [{ ...row, paid: { ...paid, lines } }];
  };
});

/** Types another amount over one line of a cost. */
export function reprice(message: ChatMessage, row: UsePart, index: number, amount: number): Promise<void> {
  return pressReprice(message, [{ row, data: { index, amount } }]);
}
