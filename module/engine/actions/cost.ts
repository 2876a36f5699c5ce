/** What an action costs its user. */
import { findTrack } from "../derive/energy";
import type { CommandOf } from "../model/command";
import { OrdealError } from "../model/errors";
import type { Action, ActionCost } from "./schema";
import { labelOfUse, Scope } from "./scope";
import type { ActionUse } from "./use";

/** What comes off an item. The rules keep no items, so whoever calls them pays this. */
export interface ItemPayment {
  item: "charges" | "quantity";
  /** The name of another item of the user's. The action's own item if absent. */
  of?: string;
  amount: number;
}

export interface Payment {
  /** For the user. Undoing them is the refund. */
  commands: CommandOf<"track">[];
  items: ItemPayment[];
}

function readsBoost({ amount }: ActionCost): boolean {
  return typeof amount === "string" && amount.includes("@boost");
}

/** Whether to ask the user for a boost. */
export function takesBoost(action: Action): boolean {
  return action.boost !== undefined || JSON.stringify(action).includes("@boost");
}

/** The highest boost that the action allows, or `undefined` if only the cost limits it. */
export function boostLimit(use: ActionUse): number | undefined {
  const max = use.action.boost?.max;
  return max === undefined ? undefined : new Scope(use).amount("boost.max", max);
}

/** A boost is added to the first cost, unless a cost's own formula says what it costs. */
function amountsOf(use: ActionUse): (ActionCost & { amount: number })[] {
  const { cost = [] } = use.action;
  const scope = new Scope(use);
  const extra = cost.some(readsBoost) ? 0 : (use.boost ?? 0);
  return cost
    .map((each, index) => {
      const amount = scope.amount(`cost.${index}.amount`, each.amount ?? 1);
      return { ...each, amount: index === 0 ? amount + extra : amount };
    })
    .filter(({ amount }) => amount > 0);
}

function payFromTrack(use: ActionUse, commands: CommandOf<"track">[], name: string, amount: number): void {
  const item = labelOfUse(use);
  const track = findTrack(use.user, name);
  if (!track) throw new OrdealError("costNoTrack", { item, resource: name });
  const earlier = commands.find((command) => command.track === track.id);
  const owed = amount - (earlier?.by ?? 0);
  const left = use.user.stats[track.value] ?? 0;
  if (owed > left) throw new OrdealError("costUnpaid", { item, resource: track.label ?? track.id, amount: owed, left });
  if (earlier) earlier.by = -owed;
  else commands.push({ type: "track", track: track.id, by: -owed });
}

function payFromItem(use: ActionUse, payments: ItemPayment[], payment: ItemPayment): void {
  const { item: field, of } = payment;
  const earlier = payments.find((each) => each.item === field && each.of === of);
  const owed = payment.amount + (earlier?.amount ?? 0);
  const left = (of === undefined ? use.item : use.item?.others?.[of])?.[field] ?? 0;
  if (owed > left) {
    const data = { item: labelOfUse(use), resource: of ?? use.item?.name ?? labelOfUse(use), amount: owed, left };
    throw new OrdealError(field === "charges" ? "costNoCharges" : "costUsedUp", data);
  }
  if (earlier) earlier.amount = owed;
  else payments.push(payment);
}

/** What must be paid. It throws an `OrdealError` if that cannot be, so call it before any die is rolled. */
export function costOf(use: ActionUse): Payment {
  const limit = boostLimit(use);
  if (limit !== undefined && (use.boost ?? 0) > limit) {
    throw new OrdealError("boostTooHigh", { item: labelOfUse(use), limit });
  }
  const payment: Payment = { commands: [], items: [] };
  for (const { track, item, of, amount } of amountsOf(use)) {
    if (track !== undefined) payFromTrack(use, payment.commands, track, amount);
    else if (item !== undefined) payFromItem(use, payment.items, { item, ...(of && { of }), amount });
  }
  return payment;
}
