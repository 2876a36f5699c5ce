/** The lines of a row that say what happened, or what would. */
import { crossesTier } from "../../cards/post";
import type { Reading } from "../../cards/readable";
import { contextOf } from "../../data/world-rules";
import { type Event, eventsFor } from "../../engine";
import { eventText } from "../../text/events";
import { conditionIcon } from "../../text/terms";
import { bandOf } from "../../text/tiers";

export interface EventLine {
  text: string;
  icon?: string;
  /** Set where the event crosses a tier: which band the new tier is drawn in. */
  band?: string;
  isSecret: boolean;
  isWarning: boolean;
}

function eventLine(ruleset: string, event: Event, text: string): EventLine {
  const line = { text, isSecret: event.only === "gm", isWarning: event.type === "note" && event.warning };
  if (event.type !== "condition") return line;
  const definition = contextOf(ruleset).definitions.get(event.condition);
  const band = definition && crossesTier(ruleset, event) ? String(bandOf(definition, event.toTier)) : undefined;
  return { ...line, icon: conditionIcon(ruleset, event.condition), band };
}

const CAUSAL_ORDER: Event["type"][] = ["damage", "note", "track", "trait", "condition", "reminder"];

/** An action's row reads from cause to effect: the blow, what stopped part of it, and what it left. */
export function causeFirst(events: readonly Event[]): Event[] {
  return events.toSorted((a, b) => CAUSAL_ORDER.indexOf(a.type) - CAUSAL_ORDER.indexOf(b.type));
}

export function eventLines(ruleset: string, events: readonly Event[], { reader, view }: Reading): EventLine[] {
  return eventsFor(reader, events, view).flatMap((event) => {
    const text = eventText(ruleset, event);
    return text ? [eventLine(ruleset, event, text)] : [];
  });
}
