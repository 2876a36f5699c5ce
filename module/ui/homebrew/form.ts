/** The editor's controls, made from the schema of a definition, so that no field can be left out. */
import {
  type Data,
  homebrewSchema,
  isOpen,
  keysOf,
  kindOf,
  type Path,
  type Surroundings,
} from "../../formats/homebrew";
import { rulesets } from "../../rulesets";
import { rulesetName, term } from "../../text/terms";
import { fieldWord, nameLabel, type Option, type OptionGroup, optionsFor } from "./words";

/** The parts of a valibot schema that decide its control. */
interface Shape {
  type: string;
  wrapped?: Shape;
  item?: Shape;
  entries?: Readonly<Record<string, Shape>>;
  options?: readonly unknown[];
}

export interface Control {
  path: Path;
  /** The path as text, fit for an element's id. */
  key: string;
  type: "text" | "textarea" | "number" | "checkbox" | "select" | "icon" | "chips" | "group" | "rows";
  label?: string;
  hint?: string;
  blank?: string;
  isOptional: boolean;
  /** What the input holds. */
  value?: string | boolean;
  /** The id behind the words of a text input, since two ids may read alike. */
  stored?: string;
  /** The value in words, for the summary of a closed row. */
  summary: string;
  groups?: OptionGroup[];
  /** It also takes words of the GM's own. */
  isOpen?: boolean;
  chips?: Option[];
  children?: Control[];
  rows?: { key: string; number: number; children: Control[] }[];
  /** What a new row starts as. */
  fresh?: Data;
}

const NAMED_SECTIONS = {
  basics: ["name", "id", "ruleset", "group", "description", "icon"],
  counting: ["counting", "pips", "targeted", "cancels", "categories", "saves", "duration"],
  thresholds: ["keys", "tiers", "cap", "overflow"],
  modifiers: ["modifiers"],
  implies: ["implies"],
  ticks: ["ticks"],
  recovery: ["recovery"],
  reminders: ["blocks", "reminders"],
};

const FIELDS: Readonly<Record<string, Shape>> = homebrewSchema.entries;

export const SECTIONS: Readonly<Record<string, string[]>> = {
  ...NAMED_SECTIONS,
  more: Object.keys(FIELDS).filter((key) => !Object.values(NAMED_SECTIONS).flat().includes(key)),
};

/** Whether an empty field could mean anything, given the others of its clause. One that has a value always shows. */
function matters(path: Path, clause: Data, { definition }: Surroundings): boolean {
  const [parent, key] = keysOf(path);
  const isTick = parent === "ticks";
  const rules: Record<string, unknown> = {
    key: clause.on !== "roll",
    trait: clause.per === "trait",
    round: clause.per,
    kind: (clause.effect ?? "damage") === "damage",
    traits: !isTick || clause.effect === "traitDamage",
    condition: !isTick || clause.effect === "add",
    every: [clause.on].flat().includes("clock"),
    of: clause.until,
    choices: clause.type === "choice",
    min: clause.type === "number" || clause.type === "seconds",
    from: definition.tiers?.length,
    below: definition.tiers?.length,
  };
  return !(key in rules) || Boolean(rules[key]);
}

/** An entry's field starts with a value of its own type. */
function initialShape({ type, choices }: Data): Shape {
  if (type === "choice") return { type: "picklist", options: (choices as string[] | undefined) ?? [] };
  return { type: type === "seconds" ? "number" : String(type) };
}

function controlsOf(around: Surroundings, fields: Shape["entries"] = {}, holder: Data, path: Path): Control[] {
  return Object.entries(fields)
    .filter(([key]) => holder[key] !== undefined || matters([...path, key], holder, around))
    .map(([key, shape]) => controlOf(around, shape, holder, [...path, key]));
}

function controlOf(around: Surroundings, declared: Shape, holder: Data, path: Path): Control {
  const [, field] = keysOf(path);
  const value = holder[field];
  const shape = field === "initial" ? initialShape(holder) : (declared.wrapped ?? declared);
  const [label, hint, blank] = ["label", "hint", "blank"].map((word) => fieldWord(path, word));
  const common = { path, key: path.join("-"), label, hint, blank, isOptional: declared.type === "optional" };
  const { entries, item } = shape;
  const items = Array.isArray(value) ? (value as unknown[]) : [];

  if (entries) {
    const children = controlsOf(around, entries, (value ?? {}) as Data, path);
    const summary = children.flatMap((child) => child.summary || []).join(", ");
    return { ...common, type: "group", children, summary };
  }
  if (item?.entries) {
    const rows = items.map((row, index) => {
      const children = controlsOf(around, item.entries, row as Data, [...path, index]);
      return { key: `${common.key}-${index}`, number: index + 1, children };
    });
    const choices = Object.entries(item.entries).filter(([, { type }]) => type === "picklist");
    const fresh = Object.fromEntries(choices.map(([key, { options }]) => [key, options?.[0]]));
    return { ...common, type: "rows", rows, fresh, summary: "" };
  }
  if (shape.type === "boolean")
    return { ...common, type: "checkbox", value: value === true, summary: value ? "✓" : "" };

  const text = String(value ?? "");
  if (shape.type === "number") return { ...common, type: "number", value: text, summary: text };

  const kind = kindOf(path, holder);
  const choices = field === "ruleset" ? Object.keys(rulesets) : (item ?? shape).options?.map(String);
  const word = (name: string): string => {
    if (kind) return nameLabel(around, kind, name);
    if (field === "ruleset") return rulesetName(name);
    return fieldWord(path, `is.${name}`) ?? term(around.ruleset.id, field === "initial" ? "choice" : "moment", name);
  };
  const option = (name: string): Option => ({ value: name, label: word(name) });
  const groups = kind ? optionsFor(around, kind, path) : choices && [{ options: choices.map(option) }];
  const open = kind !== undefined && (kind === "fact" || isOpen(around.ruleset, kind, path));

  if (item) {
    const chips = items.map(String).map(option);
    return {
      ...common,
      type: "chips",
      groups,
      isOpen: open,
      chips,
      summary: chips.map(({ label }) => label).join(", "),
    };
  }
  const summary = text && groups ? word(text) : text;
  if (kind === "icon") return { ...common, type: "icon", groups, value: text, summary };
  if (!groups || open) {
    return {
      ...common,
      type: field === "description" ? "textarea" : "text",
      groups,
      value: summary,
      stored: text,
      summary,
    };
  }
  // A name that the ruleset lacks stays in view until it is mended.
  if (text && !optionsIn(groups).some(({ value }) => value === text)) groups.push({ options: [option(text)] });
  return { ...common, type: "select", groups, value: text, summary };
}

function optionsIn(groups: OptionGroup[] = []): Option[] {
  return groups.flatMap(({ options }) => options);
}

/** The controls for some of a draft's own fields. */
export function formOf(around: Surroundings, keys: readonly string[]): Control[] {
  const fields = Object.entries(FIELDS).filter(([key]) => keys.includes(key));
  fields.sort(([a], [b]) => keys.indexOf(a) - keys.indexOf(b));
  return controlsOf(around, Object.fromEntries(fields), around.definition, []);
}

export function everyControl(controls: readonly Control[]): Control[] {
  return controls.flatMap((control) => [
    control,
    ...everyControl(control.children ?? control.rows?.flatMap(({ children }) => children) ?? []),
  ]);
}

/** Changes one value of a draft. What is left empty goes, unless it is a row. */
export function change(draft: Data, [step = "", ...rest]: Path, make: (old: unknown) => unknown): void {
  if (rest.length > 0) change((draft[step] ??= {}) as Data, rest, make);
  else draft[step] = make(draft[step]);
  const value = draft[step];
  const isEmpty =
    value === undefined || value === "" || (typeof value === "object" && !Object.keys(value ?? {}).length);
  if (isEmpty && typeof step === "string") Reflect.deleteProperty(draft, step);
}

/** Puts what was typed, ticked or picked into a draft. A list takes it as one more item. */
export function enter(draft: Data, { path, type, groups, stored }: Control, input: string | boolean): void {
  change(draft, path, (old) => {
    if (typeof input === "boolean") return input || undefined;
    const text = input.trim();
    if (type === "number") return text && Number(text);
    // The ruleset's own words are stored as their ids, so that they follow the reader's language.
    const options = optionsIn(groups);
    const worded = options.filter(({ label }) => label === text);
    const isId = type === "icon" || (type !== "text" && options.some(({ value }) => value === text));
    const name = isId ? text : ((worded.find(({ value }) => value === stored) ?? worded[0])?.value ?? text);
    return type === "chips" ? [...new Set([...((old ?? []) as string[]), name])].filter(Boolean) : name;
  });
}
