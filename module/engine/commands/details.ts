/** What a command says about an entry besides its value: the source, the timer, the TN and so on. */
import type { Details } from "../model/command";
import type { Definition } from "../model/definition";
import type { Draft } from "./draft";
import { requireSmallData } from "./limits";
import { OrdealError } from "../model/errors";
import { parseFields, requireChoice } from "../model/fields";
import type { Duration } from "../model/schema";
import type { Entry } from "../model/state";

type Recorded = { -readonly [K in Exclude<keyof Entry, "id" | "condition" | "value">]?: Entry[K] };

export function timer({ ruleset }: Draft, { rounds = 0, seconds = 0, until, of, turnsOf }: Duration): Recorded {
  const remaining = rounds * ruleset.time.round + seconds;
  const countedBy = remaining > 0 ? turnsOf : undefined;
  return { remaining: remaining || undefined, begun: undefined, until, untilOf: until ? of : countedBy };
}

/** Checks what a command says about an entry against the ruleset and the condition. */
export function checkDetails(
  draft: Draft,
  definition: Definition,
  { categories, route, boundTo, data }: Details,
): void {
  requireSmallData(data);
  for (const category of categories ?? []) requireChoice("categories", category, draft.ruleset.categories);
  if (route) requireChoice("route", route, draft.ruleset.routes);
  if (boundTo) draft.definition(boundTo);
  const stray = Object.keys(data ?? {}).find((key) => key.includes("."));
  if (stray !== undefined) throw new OrdealError("fieldUnknown", { field: `data.${stray}` });
  const given = definition.fields?.filter(({ id }) => data?.[id] !== undefined) ?? [];
  parseFields(draft.gainView, given, Object.fromEntries(given.map(({ id }) => [id, data?.[id]])));
}

function isEmpty(value: unknown): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** The details that an entry records just as they are given. */
const COPIED = ["source", "against", "categories", "route", "secret", "lasting", "boundTo", "note"] as const;

/** The fields of an entry that `details` names. An empty value clears its field. */
function recorded(draft: Draft, details: Details): Recorded {
  const { tn, fades, data, duration } = details;
  const named = COPIED.filter((key) => details[key] !== undefined);
  const fields: Recorded = Object.fromEntries(
    named.map((key) => [key, isEmpty(details[key]) ? undefined : details[key]]),
  );
  if (tn !== undefined) fields.tn = tn;
  if (fades !== undefined) fields.fades = fades;
  if (data && Object.keys(data).length > 0) fields.data = data;
  return duration ? { ...fields, ...timer(draft, duration) } : fields;
}

/** What an edit records. `clear` takes away a TN, or puts fields of the condition back as a new entry has them. */
export function recordedOver(draft: Draft, { fields = [] }: Definition, details: Details, clear: string[]): Recorded {
  for (const key of clear) requireChoice("clear", key, ["tn", ...fields.map(({ id }) => id)]);
  const reset = fields.filter(({ id }) => clear.includes(id)).map(({ id, initial }) => [id, initial]);
  const changes = recorded(draft, { ...details, data: { ...Object.fromEntries(reset), ...details.data } });
  return clear.includes("tn") ? { tn: undefined, ...changes } : changes;
}

/** What a new entry records, with the condition's own duration and initial fields where the source is silent. */
export function recordedAnew(draft: Draft, definition: Definition, details: Details): Recorded {
  const data: Details["data"] = {};
  for (const { id, initial } of definition.fields ?? []) {
    if (initial !== undefined) data[id] = initial;
  }
  const usualDuration = details.lasting ? undefined : definition.duration;
  return recorded(draft, {
    ...details,
    duration: details.duration ?? usualDuration,
    data: { ...data, ...details.data },
  });
}
