import type { Event } from "./events";

/** Shortens the report of a long span: what happened again and again is said once, and alike damage is added up. */
export function condenseEvents(events: readonly Event[]): Event[] {
  const condensed = new Map<string, Event>();
  for (const event of events) {
    const key = JSON.stringify(event.type === "damage" ? { ...event, amount: 0 } : event);
    const earlier = condensed.get(key);
    if (event.type === "damage" && earlier?.type === "damage") {
      condensed.set(key, { ...event, amount: earlier.amount + event.amount });
    } else {
      condensed.set(key, event);
    }
  }
  return [...condensed.values()];
}
