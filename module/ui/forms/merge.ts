/** Joins two people's edits of one draft. */
import { dequal } from "dequal/lite";
import type { Values } from "./controls";

function isValues(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function mergeValues(base: Values, ours: Values, theirs: Values): Values {
  const keys = Object.keys({ ...theirs, ...ours });
  const pairs = keys.map((key) => [key, merge(base[key], ours[key], theirs[key])] as const);
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

/** Rows have no ids. One is known by its place, or by its content where rows were added or removed. */
function mergeLists(base: unknown[], ours: unknown[], theirs: unknown[]): unknown[] {
  function versionIn(edited: unknown[], place: number): unknown {
    return edited.length < base.length ? edited.find((row) => dequal(row, base[place])) : edited[place];
  }
  const merged = base.map((row, place) => merge(row, versionIn(ours, place), versionIn(theirs, place)));
  const areAligned = [ours, theirs].every(
    (edited) => edited.length >= base.length || edited.every((row) => base.some((each) => dequal(each, row))),
  );
  if (!areAligned) return ours;
  return [...merged.filter((row) => row !== undefined), ...ours.slice(base.length), ...theirs.slice(base.length)];
}

/** Both `ours` and `theirs` were made from `base`. Where they change the same value, ours counts. */
export function merge(base: unknown, ours: unknown, theirs: unknown): unknown {
  if (dequal(base, ours)) return theirs;
  if (dequal(base, theirs) || dequal(ours, theirs)) return ours;
  if (Array.isArray(base) && Array.isArray(ours) && Array.isArray(theirs)) return mergeLists(base, ours, theirs);
  if (!isValues(base) || !isValues(ours) || !isValues(theirs)) return ours;
  // Steps of different types share no fields.
  return ours.type === theirs.type ? mergeValues(base, ours, theirs) : ours;
}
