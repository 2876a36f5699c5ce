/**
 * What an action grants for a while: a bonus, healing each round, a temporary track, an aura or a zone. Each is an
 * entry that belongs to no condition, so the clock ends it and undo takes it back like any other.
 */
import * as v from "valibot";
import type { Context, OutsideModifier } from "../model/context";
import { OPERATIONS } from "../model/definition";
import type { Entry, State } from "../model/state";
import type { StatSheet } from "./stats";
import { AREA_SIDES, areaCentre, repeatedAction } from "../model/command";

const GRANT_KINDS = ["bonus", "healing", "track", "aura", "zone"] as const;
export type GrantKind = (typeof GRANT_KINDS)[number];

/** A condition's id holds no colon, so these can never clash with one. */
const PREFIX = "grant:";

/** Remembers for a scene that a source has filled a temporary track. It does nothing else. */
export const TRACK_RECEIVED = `${PREFIX}received`;

export function grantId(kind: GrantKind): string {
  return `${PREFIX}${kind}`;
}

export function isGrant({ condition }: Pick<Entry, "condition">): boolean {
  return condition.startsWith(PREFIX);
}

export function grantEntries({ entries }: State, kind: GrantKind): Entry[] {
  const id = grantId(kind);
  return entries.filter(({ condition }) => condition === id);
}

export function grantsOf({ state }: { state: State }): { kind: GrantKind; entry: Entry }[] {
  return GRANT_KINDS.flatMap((kind) => grantEntries(state, kind).map((entry) => ({ kind, entry })));
}

type Granted = Pick<Entry, "source" | "value" | "data">;

/** The data in which two grants of one source must agree to be the same thing. */
const IDENTITY: Record<GrantKind, readonly string[]> = {
  bonus: ["on", "key", "op", "type", "part"],
  healing: ["kind"],
  track: ["track"],
  aura: ["item", "index"],
  zone: ["item", "index", "scene", "x", "y", "elevation"],
};

export function isSameGrant(kind: GrantKind, first: Granted, second: Granted): boolean {
  if (first.source === undefined || first.source !== second.source) return false;
  return IDENTITY[kind].every((key) => first.data?.[key] === second.data?.[key]);
}

/** How much a grant heals, adds or takes away. Those that do none of these are all alike. */
export function strengthOf({ value, data }: Granted): number {
  const isAdded = data?.value !== undefined && (data.op ?? "add") === "add";
  return isAdded ? Math.abs(Number(data.value)) : value;
}

/** Of the same thing from one source, only the strongest is in effect. */
export function grantsInEffect(state: State, kind: GrantKind): Entry[] {
  const entries = grantEntries(state, kind);
  return entries.filter((entry) => {
    return !entries.some((other) => isSameGrant(kind, entry, other) && strengthOf(other) > strengthOf(entry));
  });
}

const bonusData = v.object({
  on: v.picklist(["roll", "trait", "stat"]),
  key: v.string(),
  value: v.number(),
  op: v.optional(v.picklist(OPERATIONS)),
  type: v.optional(v.string()),
});

/** What items and effects add, and after them the bonuses that actions have granted. */
export function modifiersOf(state: State, { options }: Context): readonly OutsideModifier[] {
  const outside = options.modifiers ?? [];
  const granted = grantsInEffect(state, "bonus").flatMap(({ data, source }) => {
    return v.is(bonusData, data) ? { ...data, label: source, from: source } : [];
  });
  return granted.length === 0 ? outside : [...outside, ...granted];
}

const auraData = v.object({ ...repeatedAction, affects: v.picklist(AREA_SIDES), includesUser: v.boolean() });

export type Aura = v.InferOutput<typeof auraData> & { entry: Entry; source?: string };

/** The auras that a creature bears. They end with it. */
export function aurasOf({ state, isFinal }: { state: State; isFinal: boolean }): Aura[] {
  if (isFinal) return [];
  return grantEntries(state, "aura").flatMap((entry) => {
    const { data, source } = entry;
    return v.is(auraData, data) ? { ...data, entry, source } : [];
  });
}

const zoneData = v.object({ ...repeatedAction, ...areaCentre.entries, onTurnStart: v.boolean(), onEnter: v.boolean() });

export type PlacedZone = v.InferOutput<typeof zoneData> & { entry: Entry; source?: string };

/** The zones that a creature has left behind. Unlike its auras, they outlast its death. */
export function zonesOf({ state }: { state: State }): PlacedZone[] {
  return grantEntries(state, "zone").flatMap((entry) => {
    const { data, source } = entry;
    return v.is(zoneData, data) ? { ...data, entry, source } : [];
  });
}

/** The entry that holds what is left of a temporary track. */
export function temporaryEntry(state: State, track: string): Entry | undefined {
  return grantEntries(state, "track").find(({ data }) => data?.track === track);
}

export function setTemporaryStats({ view, values }: StatSheet): void {
  for (const { id, value, max, temporary } of view.ruleset.tracks) {
    if (!temporary) continue;
    const entry = temporaryEntry(view.state, id);
    values[value] = entry?.value ?? 0;
    values[max] = Number(entry?.data?.full ?? 0);
  }
}
