/** Where gained points are recorded: in an entry that they belong with, or else in a new one. */
import { dequal } from "dequal/lite";
import type { Gain } from "../model/command";
import type { Definition } from "../model/definition";
import type { Entry } from "../model/state";
import { recordedAnew } from "./details";
import { type Draft, jsonCopy } from "./draft";

/** What an entry records about its cause. */
type Origin = Omit<Entry, "id" | "value">;

/** The details that decide when a dose ends, what cures it and who knows of it. */
const FATE = ["remaining", "until", "untilOf", "lasting", "boundTo", "secret"] as const;

function sharesFate(entry: Entry, origin: Origin): boolean {
  const hasSameCategories = dequal(entry.categories?.toSorted(), origin.categories?.toSorted());
  return hasSameCategories && FATE.every((detail) => entry[detail] === origin[detail]);
}

function hasOrigin(entry: Entry, origin: Origin): boolean {
  const { id: _id, value: _value, age: _age, ...own } = entry;
  return dequal(own, origin);
}

/** A dose whose source gave no TN brings the ruleset's default to the comparison. */
function higherTn({ ruleset, settings }: Draft, doses: Pick<Entry, "tn" | "value">[]): number | undefined {
  if (doses.every(({ tn }) => tn === undefined)) return undefined;
  return Math.max(...doses.flatMap(({ tn, value }) => tn ?? ruleset.defaultTn?.(value, settings) ?? []));
}

/** Doses that end alike become one, with the higher value and the higher TN. Any other keeps an entry of its own. */
function keepHighest(draft: Draft, origin: Origin, value: number): void {
  const earlier = draft.entries(origin.condition).find((entry) => sharesFate(entry, origin));
  if (!earlier) {
    draft.insert({ ...origin, value });
    return;
  }
  const tn = higherTn(draft, [earlier, { tn: origin.tn, value }]);
  draft.patch(earlier, value > earlier.value ? { ...origin, value, tn } : { tn });
}

export function store(draft: Draft, definition: Definition, gain: Gain, value: number): void {
  const { id: condition, counting } = definition;
  const stacking = counting === "doses" && gain.stacking ? true : undefined;
  const origin = jsonCopy({ condition, stacking, ...recordedAnew(draft, definition, gain) });
  if (counting === "highest") return keepHighest(draft, origin, value);

  const twin = draft.entries(condition).find((entry) => hasOrigin(entry, origin));
  if (twin && counting === "state") return;
  if (twin && (stacking || counting === "sum")) draft.patch(twin, { value: twin.value + value });
  else draft.insert({ ...origin, value });
}
