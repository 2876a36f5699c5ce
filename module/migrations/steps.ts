/** Numbered steps over plain data. Nothing here knows of Foundry. `docs/data.md` says how to write a step. */
import { FORMAT_2 } from "./format-2";

export type SystemData = Record<string, unknown> & { format?: number };

/** Each function changes the `system` data that it is given. An unlinked token's holds only what the token overrides. */
export interface Conversion {
  actor?(system: SystemData): void;
  item?(system: SystemData, type: string): void;
  card?(system: SystemData): void;
}

export interface Step extends Conversion {
  /** The format that this step leads to. */
  format: number;
}

/** Format 1 is the first. */
export const STEPS: Step[] = [FORMAT_2];

export interface Plan {
  steps: readonly Step[];
  /** The format to reach. */
  format: number;
}

export type Kind = keyof Conversion;

export interface Source {
  _id?: string;
  type?: string;
  system?: SystemData | null;
}

/** An unlinked token's own part of its actor. A deleted item leaves a stub without `system`. */
export interface Delta extends Source {
  items?: Source[] | null;
}

export function formatOf({ system }: Source): number {
  return system?.format ?? Infinity;
}

function stepped(kind: Kind, { type = "", system }: Source, from: number, { steps, format }: Plan): SystemData {
  const data = structuredClone(system ?? {});
  const due = steps.filter((step) => step.format > from && step.format <= format);
  for (const step of due.toSorted((a, b) => a.format - b.format)) step[kind]?.(data, type);
  return data;
}

/** The `system` data in the plan's format, or `undefined` if it is there already, or past it. */
export function migrated(kind: Kind, source: Source, plan: Plan): SystemData | undefined {
  const from = formatOf(source);
  return from < plan.format ? { ...stepped(kind, source, from, plan), format: plan.format } : undefined;
}

function migratedItem(item: Source, plan: Plan): Source {
  const system = migrated("item", item, plan);
  return system ? { ...item, system } : item;
}

/** A delta gets no `format` that it did not have, since that would hide its base actor's. Its token holds the stamp. */
export function migratedDelta(delta: Delta, stamp: number, plan: Plan): Delta | undefined {
  const own = delta.system?.format;
  const from = own ?? stamp;
  const items = delta.items ?? [];
  if (from > plan.format || Math.min(from, ...items.map(formatOf)) >= plan.format) return undefined;
  const system = stepped("actor", delta, from, plan);
  if (own !== undefined) system.format = plan.format;
  return { ...delta, system, items: items.map((item) => migratedItem(item, plan)) };
}
