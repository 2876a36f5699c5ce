/** What a form is made of. A control says what to ask; the value lives in the form's draft, under the control's id. */
import * as v from "valibot";
import { LIMITS, parse } from "../../engine";
import { t } from "../../text/terms";
import type { Choice } from "./choices";

/** A draft, or one group or row inside it. A blank field has no key. */
export type Values = Record<string, unknown>;

/** A list of controls may have gaps, so that a control can be written as `isNeeded && control(…)`. */
export type Controls = (Control | false | undefined)[];

interface BaseControl {
  id: string;
  label: string;
  hint?: string;
  /** For `ask`: the value that the control starts with. */
  initial?: unknown;
  /** The control is seldom used, so it is folded away under "More details". */
  isRare?: boolean;
  /** The control's value, where that is not simply what `values` holds under its id. */
  read?(values: Values): unknown;
  /** What `values` become when the control is given a value, where that is more than setting one key. */
  write?(values: Values, value: unknown): Values;
}

export interface InputControl extends BaseControl {
  /**
   * - `text`: one line. Its `choices` are only suggestions.
   * - `note`: several lines.
   * - `seconds`: a count and a unit of time.
   * - `choice`: one of the `choices`.
   * - `many`: any of a few `choices`, as checkboxes.
   * - `tags`: any of many `choices`, picked one by one.
   * - `icon`: one of the `choices`, shown by their icons, or the path of an image.
   */
  type: "text" | "note" | "number" | "seconds" | "boolean" | "choice" | "many" | "tags" | "icon";
  choices?: Choice[];
  /** What to show while the control is blank. */
  blank?: string;
  required?: boolean;
  min?: number;
  /** For `tags`: the user may also type words of their own. */
  takesOwnWords?: boolean;
}

/** An object inside the draft. */
export interface GroupControl extends BaseControl {
  type: "group";
  /** Its controls stand side by side, with no frame. Their labels are only for screen readers. */
  isInline?: boolean;
  controls(values: Values): Controls;
}

/** A list of objects, each of which folds up into one line. */
export interface ListControl extends BaseControl {
  type: "list";
  addLabel: string;
  newRow: Values;
  controls(row: Values, index: number): Controls;
  /** The line that heads a row, folded or not. Without it, a folded row lists its filled controls. */
  summary?(row: Values): string;
  /** This user may not see the row. It stays in the draft. */
  isHidden?(row: Values): boolean;
  /** The order matters, so a row can be moved up. */
  isOrdered?: boolean;
  /** Beside a row such as "2 Willpower", its number would be taken for a value. */
  isUnnumbered?: boolean;
}

export type Control = InputControl | GroupControl | ListControl;

export function word(key: string): string {
  return t(`ORDEAL.Form.${key}`);
}

/** An input whose label is `ORDEAL.Form.field.<id>`. */
export function control(id: string, type: InputControl["type"], more?: Partial<InputControl>): InputControl {
  return { id, type, label: word(`field.${id}`), ...more };
}

type Limits = Pick<InputControl, "label" | "type" | "min" | "required">;

function schemaFor({ type, min }: Limits, value: unknown): v.GenericSchema {
  if (typeof value !== "number") return v.pipe(v.string(), v.maxLength(type === "note" ? LIMITS.text : LIMITS.name));
  const max = type === "seconds" ? LIMITS.seconds : LIMITS.amount;
  return v.pipe(v.number(), v.integer(), v.minValue(min ?? -max), v.maxValue(max));
}

/** Throws if a value is missing or past the engine's limits. The error names the field by the label that the user sees. */
export function checkValue(limits: Limits, value: unknown): void {
  if (typeof value === "boolean" || Array.isArray(value)) return;
  if (value === undefined && !limits.required) return;
  parse(v.object({ [limits.label]: schemaFor(limits, value) }), { [limits.label]: value });
}
