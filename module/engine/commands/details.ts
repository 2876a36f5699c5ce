import type { Details } from "../model/command";
import type { Definition } from "../model/definition";
import type { Draft } from "./draft";
import { OrdealError } from "../model/errors";
import { parseFields, requireChoice } from "../model/fields";
import type { Duration } from "../model/schema";
import type { Entry } from "../model/state";

type Recorded = Partial<Omit<Entry, "id" | "condition" | "value">>;

function timer({ ruleset }: Draft, { rounds = 0, seconds = 0, until, of }: Duration): Recorded {
  const remaining = rounds * ruleset.time.round + seconds;
  return { remaining: remaining || undefined, begun: undefined, until, untilOf: until && of };
}

/** Checks what a command says about an entry against the ruleset and the condition. */
export function checkDetails(
  draft: Draft,
  definition: Definition,
  { categories, route, boundTo, data }: Details,
): void {
  for (const category of categories ?? []) requireChoice("categories", category, draft.ruleset.categories);
  if (route) requireChoice("route", route, draft.ruleset.routes);
  if (boundTo) draft.definition(boundTo);
  const stray = Object.keys(data ?? {}).find((key) => key.includes("."));
  if (stray !== undefined) throw new OrdealError("fieldUnknown", { field: `data.${stray}` });
  const given = definition.fields?.filter(({ id }) => data?.[id] !== undefined) ?? [];
  parseFields(draft.view, given, Object.fromEntries(given.map(({ id }) => [id, data?.[id]])));
}

/** The fields of an entry that `details` names. An empty value clears its field. */
function recorded(draft: Draft, details: Details): Recorded {
  const { source, against, categories, route, secret, lasting, boundTo, note, tn, data, duration } = details;
  const given = Object.entries({ source, against, categories, route, secret, lasting, boundTo, note });
  const isEmpty = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);
  return {
    ...Object.fromEntries(
      given.flatMap(([key, value]) => (value === undefined ? [] : [[key, isEmpty(value) ? undefined : value]])),
    ),
    ...(tn !== undefined && { tn }),
    ...(data && Object.keys(data).length > 0 && { data }),
    ...(duration && timer(draft, duration)),
  };
}

/** What an edit records. `clear` takes away a TN, or puts fields of the condition back as a new entry has them. */
export function recordedOver(draft: Draft, { fields = [] }: Definition, details: Details, clear: string[]): Recorded {
  for (const key of clear) requireChoice("clear", key, ["tn", ...fields.map(({ id }) => id)]);
  const reset = fields.filter(({ id }) => clear.includes(id)).map(({ id, initial }) => [id, initial]);
  return {
    ...(clear.includes("tn") && { tn: undefined }),
    ...recorded(draft, { ...details, data: { ...Object.fromEntries(reset), ...details.data } }),
  };
}

/** What a new entry records, with the condition's own duration and initial fields where the source is silent. */
export function recordedAnew(draft: Draft, definition: Definition, details: Details): Recorded {
  const initial = definition.fields?.flatMap(({ id, initial: value }) =>
    value === undefined ? [] : [[id, value] as const],
  );
  return recorded(draft, {
    ...details,
    duration: details.duration ?? (details.lasting ? undefined : definition.duration),
    data: { ...Object.fromEntries(initial ?? []), ...details.data },
  });
}
