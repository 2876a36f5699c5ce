/** Charges that come back at a turn's start, a fight's end or a rest. The caller holds the actor's queue. */
import * as v from "valibot";
import { SYSTEM_ID } from "../constants";
import { maxChargesOf, usableOf } from "../data/item-actions";
import { type Command, type Event, jsonCopy, POOL_RECOVERY_MOMENTS } from "../engine";

/** The latest refill of an item, so that undoing the change which brought it can take it back. */
const REFILL_FLAG = `flags.${SYSTEM_ID}.refill`;
const refillSchema = v.object({ change: v.string(), amount: v.number() });
type Refill = v.InferOutput<typeof refillSchema>;

interface ChargesUpdate {
  _id: string | null;
  "system.charges.value": number;
  [REFILL_FLAG]: Refill | null;
}

function chargesUpdate(item: Item, value: number, refill: Refill | null = null): ChargesUpdate {
  return { _id: item.id, "system.charges.value": value, [REFILL_FLAG]: refill };
}

function refillOf(item: Item): Refill | undefined {
  const refill = foundry.utils.getProperty(item, REFILL_FLAG);
  return v.is(refillSchema, refill) ? refill : undefined;
}

/** Each moment includes those before it, so a power of once a fight also comes back with a rest. */
function momentsReached(command: Command, events: readonly Event[]): string[] {
  // A rest may be refused, or be finished by the clock, so only its note tells that it was taken.
  const notes = events.flatMap((event) => (event.type === "note" ? event.key : []));
  const last = POOL_RECOVERY_MOMENTS.findLastIndex((moment) => command.type === moment || notes.includes(moment));
  return POOL_RECOVERY_MOMENTS.slice(0, last + 1);
}

/** Refills the items whose moment the change `id` has brought, and gives a note for each. */
export async function refillCharges(
  actor: Actor,
  { id, command }: { id: string; command: Command },
  events: readonly Event[],
): Promise<Event[]> {
  const moments = momentsReached(command, events);
  if (moments.length === 0) return [];
  const isNpc = actor.type === "npc" && !actor.hasPlayerOwner;
  const updates: ChargesUpdate[] = [];
  const notes: Event[] = [];
  for (const item of actor.items) {
    const charges = usableOf(item)?.charges;
    if (!charges || !moments.includes(charges.recovery)) continue;
    const max = maxChargesOf(item) ?? 0;
    const amount = max - charges.value;
    if (amount > 0) {
      updates.push(chargesUpdate(item, max, { change: id, amount }));
      const data = { source: item.name, amount: max };
      notes.push({
        type: "note",
        key: "chargesBack",
        warning: false,
        data,
        only: isNpc ? "gm" : undefined,
      });
    } else if (refillOf(item)) {
      // This moment would have refilled it too, so undoing the earlier one now takes nothing back.
      updates.push(chargesUpdate(item, charges.value));
    }
  }
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
  return jsonCopy(notes);
}

/** Takes back the charges that these changes brought. */
export async function takeBackCharges(actor: Actor, changeIds: readonly string[]): Promise<void> {
  const updates = actor.items.contents.flatMap((item) => {
    const refill = refillOf(item);
    if (!refill || !changeIds.includes(refill.change)) return [];
    const value = Math.max(0, (usableOf(item)?.charges.value ?? 0) - refill.amount);
    return chargesUpdate(item, value);
  });
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}
