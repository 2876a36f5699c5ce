/** A draft is the plain object that a form edits. This file finds each control's place in it, and changes its values. */
import type { Control, Controls, InputControl, Values } from "./controls";

export type Path = readonly (string | number)[];

/** A control at its place in a draft. */
export interface Slot {
  control: Control;
  path: Path;
  value: unknown;
  /** The whole draft as it would be with another value here. */
  draftWith(value: unknown): Values;
  /** The controls of a group. */
  children?: Slot[];
  /** The controls of one row of a list. They are made when asked for, since most rows are folded. */
  row?(index: number): Slot[];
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

/** A copy of `values` with one key changed, or with it deleted if the value is blank. */
export function withValue(values: Values, key: string, value: unknown): Values {
  const copy = { ...values };
  setValue(copy, [key], value);
  return copy;
}

/** The place of a group, of a row, or of the whole draft. */
type Container = Pick<Slot, "path"> & { draftWith(values: Values): Values };

const WHOLE_DRAFT: Container = { path: [], draftWith: (values) => values };

function slotOf(control: Control, values: Values, container: Container): Slot {
  const path = [...container.path, control.id];
  const value = control.read ? control.read(values) : values[control.id];
  function draftWith(next: unknown): Values {
    return container.draftWith(control.write ? control.write(values, next) : withValue(values, control.id, next));
  }
  const slot = { control, path, value, draftWith };
  if (control.type === "group") {
    const group = valuesIn(value);
    return { ...slot, children: slotsOf(control.controls(group), group, slot) };
  }
  if (control.type !== "list") return slot;

  const items = listIn(value);
  const row = (index: number): Slot[] => {
    const place: Container = { path: [...path, index], draftWith: (next) => draftWith(items.with(index, next)) };
    const rowValues = valuesIn(items[index]);
    return slotsOf(control.controls(rowValues, index), rowValues, place);
  };
  return { ...slot, row };
}

export function slotsOf(controls: Controls, values: Values, container = WHOLE_DRAFT): Slot[] {
  return controls.flatMap((control) => (control ? slotOf(control, values, container) : []));
}

/** These slots, and all those inside them, but for the rows that `isWanted` leaves out. */
export function everySlot(slots: readonly Slot[], isWanted: (row: Path) => boolean = () => true): Slot[] {
  return slots.flatMap((slot) => {
    const rows = [...listIn(slot.value).keys()].filter((index) => isWanted([...slot.path, index]));
    const inner = slot.children ?? rows.flatMap((index) => slot.row?.(index) ?? []);
    return [slot, ...everySlot(inner, isWanted)];
  });
}

export function isBlank(value: unknown): boolean {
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
