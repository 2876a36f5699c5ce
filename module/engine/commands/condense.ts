import type { Event } from "./events";

/** Shortens the report of a long span: what happened again and again is said once, and alike damage is added up. */
export function condenseEvents(events: readonly Event[]): Event[] {
  const condensed = new Map<string, Event>();
  for (const event of events) {
    const key = JSON.stringify(event.type === "damage" ? { ...event, amount: 0, taken: 0 } : event);
    const earlier = condensed.get(key);
    if (event.type === "damage" && earlier?.type === "damage") {
      const taken = (earlier.taken ?? 0) + (event.taken ?? 0);
      condensed.set(key, { ...event, amount: earlier.amount + event.amount, taken });
    } else {
      condensed.set(key, event);
    }
  }
  return [...condensed.values()];
}
