/** The few shapes of field that Ordeal's models are made of. */
import { FORMAT } from "../constants";

const { fields } = foundry.data;

export type IntegerField = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
}>;

export function integerField(initial = 0): IntegerField {
  return new fields.NumberField({ required: true, nullable: false, integer: true, initial });
}

export type OptionalIntegerField = foundry.data.fields.NumberField<{
  required: true;
  nullable: true;
  integer: true;
  initial: null;
}>;

/** A number that may be left blank, which is `null`. */
export function optionalIntegerField(): OptionalIntegerField {
  return new fields.NumberField({ required: true, nullable: true, integer: true, initial: null });
}

export function formatField(): IntegerField {
  return integerField(FORMAT);
}

export type TextField = foundry.data.fields.StringField<{ required: true; blank: true; initial: () => string }>;

/** The initial text is a function, since it may come from a setting that cannot be read yet. */
export function textField(initial: () => string = () => ""): TextField {
  return new fields.StringField({ required: true, blank: true, initial });
}

export type FlagField = foundry.data.fields.BooleanField<{ initial: boolean }>;

export function flagField(initial = false): FlagField {
  return new fields.BooleanField({ initial });
}

export type HtmlField = foundry.data.fields.HTMLField<{ required: true; blank: true }>;

export function htmlField(): HtmlField {
  return new fields.HTMLField({ required: true, blank: true });
}

export type TextsField = foundry.data.fields.ArrayField<foundry.data.fields.StringField<{ required: true }>>;

export function textsField(): TextsField {
  return new fields.ArrayField(new fields.StringField({ required: true }));
}

/** An object of any shape. Whoever reads it checks it against a schema. */
export type RecordField = foundry.data.fields.ObjectField<{ required: true }, object, object, Record<string, unknown>>;

export function recordField(): RecordField {
  return new fields.ObjectField({ required: true });
}

export type RecordsField = foundry.data.fields.ArrayField<RecordField>;

/**
 * A list that is replaced whole, which avoids Foundry's traps with merged and deleted keys. Its items are checked when
 * they are read, so one damaged item cannot make its whole document invalid.
 */
export function recordsField(): RecordsField {
  return new fields.ArrayField(recordField());
}

/** Ordeal's data models extend this, which tells them apart from those of modules. */
export abstract class Model<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {}
