/**
 * Who may read what. Every surface asks `mayRead`, directly or through the functions below it.
 *
 * It judges by the creature as it is now, so hiding a condition also takes its name off the cards that are already
 * in the log.
 */
import type { Event } from "../commands/events";
import type { Entry, Numbers, Prompt, State } from "../model/state";
import type { Check } from "../rolls/check";
import { type Inspection, inspectView } from "./inspect";
import type { Line } from "./lines";
import { isHidden, isSecretPrompt, openView } from "./secrets";
import type { View } from "./view";

/** A user, as they stand to one creature. */
export interface Reader {
  id: string;
  isGM: boolean;
  /** Their permission on the creature. An owner counts as an observer. */
  permission: "none" | "limited" | "observer";
}

/** Something that a user might be shown about a creature. */
export type Matter =
  | { about: "name"; isOnToken: boolean; wasSeen: boolean }
  | { about: "condition"; condition: string }
  | { about: "event"; event: Event }
  | { about: "prompt"; prompt: Pick<Prompt, "secret" | "condition" | "entry"> }
  | { about: "line"; line: Line }
  /** `privateTo` lists the players who may read a private roll. GMs always may. */
  | { about: "roll"; secret?: boolean; privateTo?: readonly string[]; condition?: string };

function isOpenCondition(condition: unknown, view?: View): boolean {
  return typeof condition !== "string" || !view || !isHidden(view, condition);
}

function isOpenEvent(reader: Reader, event: Event, view?: View): boolean {
  if (event.only === "gm") return false;
  switch (event.type) {
    case "condition": {
      // Where only some of the points are secret, an earlier total may count them.
      const countsSecret =
        !event.only && view?.isSecret(event.condition) && event.to > view.open.value(event.condition);
      return !countsSecret && isOpenCondition(event.condition, view);
    }
    case "track": {
      const stat = view?.ruleset.tracks.find(({ id }) => id === event.track)?.value ?? "";
      const countsSecret = !event.only && view && statsFor(reader, view)[stat] !== view.stats[stat];
      return !countsSecret && reader.permission === "observer";
    }
    case "trait":
      return reader.permission === "observer";
    case "note":
      return isOpenCondition(event.condition, view) && isOpenCondition(event.data?.parent, view);
    case "relay":
      return !("secret" in event.command && event.command.secret);
    default:
      return isOpenCondition(event.condition, view);
  }
}

/** Whether a user may read something. `view` is the creature as it is now, and is absent once the creature is gone. */
export function mayRead(reader: Reader, matter: Matter, view?: View): boolean {
  // A GM is spared only the events that stand in for others.
  if (reader.isGM) return matter.about !== "event" || matter.event.only !== "players";
  switch (matter.about) {
    case "name":
      return reader.permission !== "none" || (matter.isOnToken && matter.wasSeen);
    case "condition":
      return isOpenCondition(matter.condition, view);
    case "event":
      return isOpenEvent(reader, matter.event, view);
    case "prompt":
      return view ? !isSecretPrompt(view, matter.prompt) : !matter.prompt.secret;
    case "line":
      return !matter.line.secret && !(matter.line.origin === "condition" && view?.isSecret(matter.line.source));
    case "roll": {
      const isAddressed = matter.privateTo?.includes(reader.id) ?? true;
      return isAddressed && !matter.secret && isOpenCondition(matter.condition, view);
    }
  }
}

export function eventsFor(reader: Reader, events: readonly Event[], view?: View): Event[] {
  return events.filter((event) => mayRead(reader, { about: "event", event }, view));
}

export function promptsFor(reader: Reader, prompts: readonly Prompt[], view?: View): Prompt[] {
  return prompts.filter((prompt) => mayRead(reader, { about: "prompt", prompt }, view));
}

/** The conditions, entries and prompts that a reader may know of. Its numbers leave secret penalties out. */
export function viewFor(reader: Pick<Reader, "isGM">, view: View): View {
  return reader.isGM ? view : openView(view);
}

/** Secret penalties count in a creature's stats. A stat that only counts entries leaves the secret ones out. */
export function statsFor(reader: Pick<Reader, "isGM">, view: View): Numbers {
  const known = viewFor(reader, view);
  if (known === view) return view.stats;
  const counts = (view.ruleset.entryCounts ?? []).map((stat) => [stat, known.stats[stat] ?? 0]);
  return { ...view.stats, ...Object.fromEntries(counts) };
}

/** A line from a secret keeps its number, and loses all that says where it comes from. */
export function linesFor(reader: Reader, lines: readonly Line[], view?: View): Line[] {
  return lines.map((line, index) => {
    if (mayRead(reader, { about: "line", line }, view)) return line;
    return { id: `secret:${index}`, origin: "rule", source: "secret", op: line.op, value: line.value, secret: true };
  });
}

export function checkFor(reader: Reader, check: Check, view: View): Check {
  return {
    ...check,
    modifiers: linesFor(reader, check.modifiers, view),
    ignored: check.ignored.filter((line) => mayRead(reader, { about: "line", line }, view)),
    reminders: check.reminders.filter(({ condition }) => mayRead(reader, { about: "condition", condition }, view)),
  };
}

/** An open entry may record that a secret condition brought it. */
export function entryFor(reader: Reader, entry: Entry, view: View): Entry {
  const isReadable = (condition: unknown): boolean =>
    typeof condition !== "string" || mayRead(reader, { about: "condition", condition }, view);
  if (isReadable(entry.boundTo) && isReadable(entry.data?.cause)) return entry;
  const { boundTo: _boundTo, ...fields } = entry;
  const { cause: _cause, ...data } = entry.data ?? {};
  return { ...fields, data };
}

export function stateFor(reader: Reader, view: View): State {
  const { state } = viewFor(reader, view);
  if (state === view.state) return state;
  // A counter that belongs to a condition is named "kind:condition".
  const counters = Object.entries(state.counters).filter(([key]) => {
    const condition = key.slice(key.indexOf(":") + 1);
    return mayRead(reader, { about: "condition", condition }, view);
  });
  return {
    ...state,
    counters: Object.fromEntries(counters),
    entries: state.entries.map((entry) => entryFor(reader, entry, view)),
  };
}

export function inspectionFor(reader: Reader, view: View): Inspection {
  const { conditions } = inspectView(viewFor(reader, view));
  for (const report of Object.values(conditions)) {
    report.entries = report.entries.map((entry) => entryFor(reader, entry, view));
  }
  return { conditions, traits: { ...view.traits }, stats: statsFor(reader, view) };
}
