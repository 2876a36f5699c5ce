/** A draft is the plain object that a form edits. This file finds each control's place in it, and changes its values. */
import type { Control, Controls, InputControl, Values } from "./controls";

export type Path = readonly (string | number)[];

/** A control at its place in a draft. */
export interface Slot {
  control: Control;
  path: Path;
  value: unknown;
  /** The controls of a group. */
  children?: Slot[];
  /** The controls of each row of a list. */
  rows?: Slot[][];
}

export const SECONDS_IN = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 } as const;

/** A span of time in the largest unit that divides it. */
export function inUnits(seconds: number): { count: number; unit: string; size: number } {
  const [unit, size] = Object.entries(SECONDS_IN).findLast(([, each]) => seconds % each === 0) ?? ["seconds", 1];
  return { count: seconds / size, unit, size };
}

export function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function valuesIn(value: unknown): Values {
  return value && typeof value === "object" ? (value as Values) : {};
}

export function slotsOf(controls: Controls, values: Values, parentPath: Path = []): Slot[] {
  return controls.flatMap((control): Slot | [] => {
    if (!control) return [];
    const path = [...parentPath, control.id];
    const value = values[control.id];
    if (control.type === "group") {
      const group = valuesIn(value);
      return { control, path, value, children: slotsOf(control.controls(group), group, path) };
    }
    if (control.type === "list") {
      const rows = listIn(value).map(valuesIn);
      const slots = rows.map((row, index) => slotsOf(control.controls(row, index), row, [...path, index]));
      return { control, path, value, rows: slots };
    }
    return { control, path, value };
  });
}

/** These slots, and all those inside them. */
export function everySlot(slots: readonly Slot[]): Slot[] {
  return slots.flatMap((slot) => [slot, ...everySlot(slot.children ?? slot.rows?.flat() ?? [])]);
}

function isBlank(value: unknown): boolean {
  if (value === undefined || value === "") return true;
  return typeof value === "object" && Object.keys(value ?? {}).length === 0;
}

/** Sets one value. A key that is left blank is deleted, and so is a group that is left empty. An empty row stays. */
export function setValue(draft: Values, path: Path, value: unknown): void {
  const [step, ...rest] = path;
  if (step === undefined) return;
  if (rest.length === 0) {
    draft[step] = value;
  } else {
    const inner = valuesIn(draft[step]);
    setValue(inner, rest, value);
    draft[step] = inner;
  }
  if (typeof step === "string" && isBlank(draft[step])) Reflect.deleteProperty(draft, step);
}

/** Words that match a choice are stored as its id, so that each reader sees them in their own language. */
function idOfWords({ choices = [] }: InputControl, words: string, current?: unknown): string {
  const matches = choices.filter((choice) => choice.label === words);
  // Two ids may read alike, and typing the same words again must not swap them.
  const match = matches.find((choice) => choice.id === current) ?? matches[0];
  return match?.id ?? words;
}

/** A control's value after the user has typed, ticked or picked `input`. */
export function enteredValue(control: InputControl, current: unknown, input: string | boolean): unknown {
  if (typeof input === "boolean") return input || undefined;
  const text = input.trim();
  const items = listIn(current);
  if (text === "") return control.type === "tags" ? current : undefined;
  switch (control.type) {
    case "number":
    case "seconds":
      return Number(text);
    case "text":
      return idOfWords(control, text, current);
    case "many":
      return items.includes(text) ? items.filter((item) => item !== text) : [...items, text];
    case "tags": {
      const isId = control.choices?.some((choice) => choice.id === text);
      return [...new Set([...items, isId ? text : idOfWords(control, text)])];
    }
    default:
      return text;
  }
}
