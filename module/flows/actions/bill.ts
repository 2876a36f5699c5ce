/** What a use would cost, as lines. All that is here throws if the user cannot pay, and none of it pays. */
import * as v from "valibot";
import type { CostLine } from "../../cards/parts/use";
import { ammunitionNamed } from "../../data/item-actions";
import { type ActionCost, type ActionUse, applyTo, type Command, COMMANDS, costOf } from "../../engine";
import { OrdealError, type Payment, type View } from "../../engine";
import { term } from "../../text/terms";

export interface Bill {
  lines: CostLine[];
  /** The roll's circumstances that it pays for. */
  tags: string[];
}

export interface UseBill extends Bill {
  /** The user once it has paid for the action. It still has what the roll's circumstances spend, to roll again with. */
  paidUser: View;
}

export function trackCommand(lines: readonly CostLine[]): Command {
  const commands = lines.flatMap(({ from, id, amount }): Command[] =>
    from === "track" ? [{ type: "track", track: id, by: -amount }] : [],
  );
  const [first] = commands;
  return first && commands.length === 1 ? first : { type: "batch", commands };
}

export function takesFromTracks(lines: readonly CostLine[]): boolean {
  return lines.some(({ from }) => from === "track");
}

/** One line for each thing that is paid from. */
export function summed(lines: readonly CostLine[]): CostLine[] {
  const sums = new Map<string, CostLine>();
  for (const line of lines) {
    const key = `${line.from}:${line.id}`;
    sums.set(key, { ...line, amount: line.amount + (sums.get(key)?.amount ?? 0) });
  }
  return [...sums.values()];
}

function afterPaying(user: View, lines: readonly CostLine[]): View {
  return takesFromTracks(lines) ? applyTo(user, trackCommand(lines)).view : user;
}

function trackLines({ commands }: Payment): CostLine[] {
  return commands.map(({ track, by = 0 }) => ({ from: "track", id: track, amount: -by }));
}

function itemLines({ items }: Payment, item: Item): CostLine[] {
  return items.map(({ item: from, of, amount }) => {
    const source = of === undefined ? item : ammunitionNamed(item.actor, of);
    return { from, id: source?.id ?? "", amount };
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

/** What a roll's circumstances cost, such as Willpower spent for dice. A refusal calls the roll `name`. */
export function billForTags(user: View, chosen: readonly string[], name?: string): Bill {
  const tags: string[] = [];
  const cost: ActionCost[] = [];
  for (const tag of user.ruleset.tags ?? []) {
    if (!chosen.includes(tag.id) || !v.is(COMMANDS.track, tag.cost)) continue;
    tags.push(tag.id);
    cost.push({ track: tag.cost.track, amount: -(tag.cost.by ?? 0) });
  }
  const lines = trackLines(paymentFor({ action: { cost }, item: { name }, user }, "costOfTagUnpaid"));
  return { lines, tags };
}

/** An item that nobody owns is a pattern to copy from, and costs nothing. */
export function billFor(item: Item, use: ActionUse, tags: readonly string[] = []): UseBill {
  if (!item.actor) return { lines: [], tags: [], paidUser: use.user };
  const payment = paymentFor(use);
  const own = [...trackLines(payment), ...itemLines(payment, item)];
  const ownTags = use.action.simple ? [] : (use.action.roll?.tags ?? []);
  const paidUser = afterPaying(use.user, own);
  const extra = billForTags(paidUser, [...tags, ...ownTags], item.name);
  return { lines: summed([...own, ...extra.lines]), tags: extra.tags, paidUser };
}
