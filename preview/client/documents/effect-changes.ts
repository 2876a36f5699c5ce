import { asData, asList, type Data, fail } from "../../shared/data";
import { Hooks } from "../core/hooks";
import { getProperty, setProperty } from "../core/utils";
import { ArrayField, SchemaField } from "../data/containers";
import { DataField, NumberField, StringField } from "../data/fields";
import { TypeDataModel } from "../data/model";
import type { ActiveEffect } from "./active-effect";
import type { Document } from "./document";
import type { Schema } from "./schema";

/** In the order of v13's numbered modes. */
export const OPERATIONS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
export const PRIORITIES: Record<string, number> = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};

export interface Change {
  key: string;
  value: unknown;
  priority: number | null;
  mode?: number;
  type?: string;
  phase?: string;
  effect: ActiveEffect;
}

export const operationOf = (change: Change): string => change.type ?? OPERATIONS[change.mode ?? 0] ?? "custom";

const changeList = (fields: Schema): DataField =>
  new ArrayField(
    new SchemaField({
      key: new StringField({ required: true }),
      ...fields,
      priority: new NumberField({ initial: null }),
    }),
  );

export const v13Changes = (): DataField =>
  changeList({ value: new StringField({ required: true }), mode: new NumberField({ integer: true, initial: 2 }) });

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    return {
      changes: changeList({
        value: new DataField({ initial: "", nullable: true }),
        type: new StringField({ initial: "add" }),
        phase: new StringField({ initial: "initial" }),
      }),
    };
  }
}

function parse(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** v14 accepts v13's list of changes on input, which lets one pack serve both. */
export function migrateChanges(source: Data): void {
  if (!Array.isArray(source.changes)) return;
  const changes = asList(source.changes).map(({ mode = 2, value, ...rest }) => ({
    type: OPERATIONS[Number(mode)],
    value: parse(value),
    ...rest,
  }));
  source.system = { ...asData(source.system), changes };
  delete source.changes;
}

function combine(operation: string, current: unknown, delta: unknown): unknown {
  if (operation === "override" || (current == null && operation === "add")) return delta;
  if (operation === "add" && Array.isArray(current)) return current.concat(delta);
  if (operation === "add" && current instanceof Set) return new Set([...current, ...[delta].flat()]);
  if (operation === "add" && typeof current === "string") return current + String(delta);
  if (typeof current === "boolean")
    return ["add", "upgrade"].includes(operation) ? current || !!delta : current && !!delta;
  const a = Number(current ?? 0);
  const b = Number(delta);
  const results: Data = {
    add: a + b,
    subtract: a - b,
    multiply: a * b,
    upgrade: Math.max(a, b),
    downgrade: Math.min(a, b),
  };
  return results[operation] ?? fail(`"${operation}" is not a type of change.`);
}

/** Applies one change to prepared data, and returns what it set. */
export function applyChange(target: Document, change: Change, modifyTarget = true): Data {
  const { key } = change;
  const current = getProperty(target, key);
  const delta = typeof current === "number" ? Number(change.value) || 0 : parse(change.value);
  if (operationOf(change) === "custom") {
    const changes = {};
    Hooks.call("applyActiveEffect", target, change, current, delta, changes);
    return changes;
  }
  const field = key.startsWith("system.") ? target._model?.schema.getField(key.slice("system.".length)) : undefined;
  const combined = combine(operationOf(change), current, delta);
  const value = field instanceof NumberField ? field._fit(Number(combined)) : combined;
  if (modifyTarget) setProperty(target, key, value);
  return { [key]: value };
}
