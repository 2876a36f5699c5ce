import * as v from "valibot";
import type { Field } from "./definition";
import { definitionOf } from "./context";
import { OrdealError } from "./errors";
import { integer, name, parse, type Scalar, seconds } from "./schema";
import type { View } from "../derive/view";

function schemaOf({ type, choices = [], min = 0 }: Field): v.GenericSchema<Scalar> {
  if (type === "number") return v.pipe(integer, v.minValue(min));
  if (type === "seconds") return v.pipe(seconds, v.minValue(min));
  if (type === "boolean") return v.boolean();
  return choices.length > 0 ? v.picklist(choices) : name;
}

/** Checks values against the fields that a procedure or a condition declares, and fills in their initial values. */
export function parseFields(view: View, fields: readonly Field[], input: object): Record<string, Scalar | undefined> {
  const entries = fields.map((field) => {
    const schema = schemaOf(field);
    return [
      field.id,
      field.required && field.initial === undefined ? schema : v.optional(schema, field.initial),
    ] as const;
  });
  const values = parse(v.strictObject(Object.fromEntries(entries)), input);
  for (const { id, type } of fields) {
    const value = values[id];
    if (value === undefined || value === "") continue;
    if (type === "condition") definitionOf(view.context, String(value));
    if (type === "trait") requireTrait(view, String(value));
  }
  return values;
}

export function requireTrait(view: View, trait: string): void {
  if (!Object.hasOwn(view.traits, trait)) throw new OrdealError("unknownTrait", { trait, ruleset: view.ruleset.id });
}

export function requireChoice(field: string, value: string, choices: readonly string[] = []): void {
  if (!choices.includes(value))
    throw new OrdealError("fieldInvalid", { field, value, expected: choices.join(" | ") || "—" });
}
