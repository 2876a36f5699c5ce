/** The editor's controls. They are made from the schema of a definition, so that no field can be left out. */
import { homebrewSchema, isOpen, keysOf, kindOf, type Path, type Surroundings } from "../../formats/homebrew";
import { rulesets } from "../../rulesets";
import { rulesetName, term } from "../../text/terms";
import type { Choice } from "../forms/choices";
import type { Control, InputControl, Values } from "../forms/controls";
import { listIn } from "../forms/draft";
import { choicesFor, fieldWord, nameLabel } from "./words";

/** The parts of a valibot schema that decide its control. */
interface Schema {
  type: string;
  wrapped?: Schema;
  item?: Schema;
  entries?: Entries;
  options?: readonly unknown[];
}

type Entries = Readonly<Record<string, Schema>>;

const FIELDS: Entries = homebrewSchema.entries;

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

/** The fields on each page of the editor. A field that no page lists goes under "More". */
export const SECTIONS: Readonly<Record<string, string[]>> = {
  ...NAMED_SECTIONS,
  more: Object.keys(FIELDS).filter((field) => !Object.values(NAMED_SECTIONS).flat().includes(field)),
};

/** Whether a field can mean anything, given the other fields of its clause. */
function isRelevant(path: Path, clause: Values, { definition }: Surroundings): boolean {
  const [parent, field] = keysOf(path);
  const isTick = parent === "ticks";
  const hasTiers = Boolean(definition.tiers?.length);
  const relevance: Record<string, boolean> = {
    key: clause.on !== "roll",
    trait: clause.per === "trait",
    round: clause.per !== undefined,
    kind: (clause.effect ?? "damage") === "damage",
    traits: !isTick || clause.effect === "traitDamage",
    condition: !isTick || clause.effect === "add",
    every: [clause.on].flat().includes("clock"),
    of: clause.until !== undefined,
    choices: clause.type === "choice",
    min: clause.type === "number" || clause.type === "seconds",
    id: (!isTick && parent !== "recovery") || clause.check !== undefined,
    from: hasTiers,
    below: hasTiers,
  };
  return relevance[field] ?? true;
}

/** A detail's initial value is of the type that the detail declares. */
function initialSchema({ type, choices }: Values): Schema {
  if (type === "choice") return { type: "picklist", options: listIn(choices) };
  return { type: type === "seconds" ? "number" : String(type) };
}

/** A new row starts with the first option of each choice that must be made. */
function newRow(entries: Entries): Values {
  const picklists = Object.entries(entries).filter(([, schema]) => schema.type === "picklist");
  return Object.fromEntries(picklists.map(([field, schema]) => [field, schema.options?.[0]]));
}

/** The choices of a field whose options the schema itself lists. */
function listedChoices(around: Surroundings, schema: Schema, path: Path): Choice[] | undefined {
  const [, field] = keysOf(path);
  if (field === "ruleset") return Object.keys(rulesets).map((id) => ({ id, label: rulesetName(id) }));
  const kind = field === "initial" ? "choice" : "moment";
  return schema.options?.map(String).map((id) => ({
    id,
    label: fieldWord(path, `is.${id}`) ?? term(around.ruleset.id, kind, id),
  }));
}

type InputKind = Pick<InputControl, "type" | "choices" | "takesOwnWords">;

/** How to ask for a field that holds one word, or a list of words. */
function wordInput(around: Surroundings, schema: Schema, clause: Values, path: Path): InputKind {
  const [, field] = keysOf(path);
  const kind = kindOf(path, clause);
  if (!kind) {
    const choices = listedChoices(around, schema.item ?? schema, path);
    if (schema.item) return { type: "tags", choices, takesOwnWords: !choices };
    if (choices) return { type: "choice", choices };
    return { type: field === "description" ? "note" : "text" };
  }

  const choices = choicesFor(around, kind, path);
  if (kind === "icon") return { type: "icon", choices };
  const takesOwnWords = kind === "fact" || isOpen(around.ruleset, kind, path);
  if (!schema.item) return { type: takesOwnWords ? "text" : "choice", choices };

  // A stored fact that the list lacks can still be put into words.
  const stored = listIn(clause[field]).map(String);
  const unlisted = stored.filter((id) => takesOwnWords && !choices.some((choice) => choice.id === id));
  const worded = unlisted.map((id) => ({ id, label: nameLabel(around, kind, id) }));
  return { type: "tags", choices: [...choices, ...worded], takesOwnWords };
}

function controlOf(around: Surroundings, declared: Schema, clause: Values, path: Path): Control {
  const [, id] = keysOf(path);
  const schema = id === "initial" ? initialSchema(clause) : (declared.wrapped ?? declared);
  const common = { id, label: fieldWord(path, "label") ?? id, hint: fieldWord(path, "hint") };
  const blank = fieldWord(path, "blank");

  const groupEntries = schema.entries;
  if (groupEntries) {
    return { ...common, type: "group", controls: (group) => controlsOf(around, groupEntries, group, path) };
  }
  const rowEntries = schema.item?.entries;
  if (rowEntries) {
    return {
      ...common,
      type: "list",
      addLabel: blank ?? common.label,
      newRow: newRow(rowEntries),
      controls: (row, index) => controlsOf(around, rowEntries, row, [...path, index]),
    };
  }
  const input = { ...common, blank, required: declared.type !== "optional" };
  if (schema.type === "boolean" || schema.type === "number") return { ...input, type: schema.type };
  return { ...input, ...wordInput(around, schema, clause, path) };
}

/** A field that has a value is always shown, so that it can be cleared. */
function controlsOf(around: Surroundings, entries: Entries, clause: Values, path: Path): Control[] {
  return Object.entries(entries)
    .filter(([field]) => clause[field] !== undefined || isRelevant([...path, field], clause, around))
    .map(([field, schema]) => controlOf(around, schema, clause, [...path, field]));
}

/** The controls for some of a definition's top-level fields, in the order given. */
export function definitionControls(around: Surroundings, fields: readonly string[]): Control[] {
  const entries: Record<string, Schema> = {};
  for (const field of fields) {
    if (FIELDS[field]) entries[field] = FIELDS[field];
  }
  return controlsOf(around, entries, around.definition, []);
}
