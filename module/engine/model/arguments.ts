/** Checks on what a caller hands to the rules besides a command: a state, options, traits and settings. */
import * as v from "valibot";
import type { Options } from "./context";
import { OPERATIONS } from "./definition";
import { OrdealError } from "./errors";
import type { Ruleset, SettingDefinition } from "./ruleset";
import { count, integer, parse, scalar } from "./schema";
import { entrySchema, promptSchema, type State } from "./state";
import { poolsSchema } from "./pool";

const finite = v.pipe(v.number(), v.finite());
const texts = v.array(v.string());

/**
 * Checking a state field by field would take as long as inspecting it. So a quick test passes what is plainly sound,
 * and the schema is left to say what is wrong with the rest.
 */
function unlessSound(isSound: (input: object) => boolean, schema: v.GenericSchema): v.GenericSchema {
  const anything = v.unknown();
  return v.lazy((input) => (typeof input === "object" && input !== null && isSound(input) ? anything : schema));
}

const ENTRY_FIELDS = new Map<string, v.GenericSchema>(Object.entries(entrySchema.entries));

/** An entry has few of the fields that it could have, so only those are looked at. */
function isSoundEntry(entry: object): boolean {
  if (!("id" in entry && "condition" in entry && "value" in entry)) return false;
  return Object.entries(entry).every(([key, value]) => {
    const field = ENTRY_FIELDS.get(key);
    return field !== undefined && v.is(field, value);
  });
}

const numbers = unlessSound((record) => Object.values(record).every(Number.isFinite), v.record(v.string(), finite));

/** A stored trait may lie outside the limits that `create` holds a new one to. */
const stateSchema = v.object({
  ruleset: v.string(),
  traits: numbers,
  counters: v.record(v.string(), v.pipe(finite, v.minValue(0))),
  entries: v.array(unlessSound(isSoundEntry, entrySchema)),
  prompts: v.array(promptSchema),
  features: texts,
  immunities: texts,
  resistances: numbers,
  pools: v.optional(poolsSchema),
  absent: v.optional(texts),
  printed: v.optional(numbers),
  innate: v.optional(numbers),
});

const modifierSchema = v.object({
  on: v.picklist(["roll", "trait", "stat"]),
  key: v.string(),
  value: finite,
  op: v.optional(v.picklist(OPERATIONS)),
  type: v.optional(v.string()),
  label: v.optional(v.string()),
  priority: v.optional(finite),
  from: v.optional(v.string()),
});

/** Each definition is checked in full when a context is made of it. */
const optionsSchema = v.object({
  settings: v.optional(v.record(v.string(), v.optional(scalar))),
  modifiers: v.optional(v.array(modifierSchema)),
  definitions: v.optional(v.array(v.object({}))),
  situation: v.optional(texts),
  present: v.optional(texts),
  self: v.optional(v.string()),
});

export const outcomeSchema = v.object({ result: v.optional(integer), faces: v.optional(v.array(count)) });

/** Refuses what JSON cannot hold, such as an object that contains itself. */
export function requirePlainData(field: string, value: unknown): void {
  try {
    JSON.stringify(value);
  } catch {
    throw new OrdealError("notPlainData", { field });
  }
}

/** A state is never mutated, so each is checked only the first time that it is seen. */
const soundStates = new WeakSet<State>();

export function requireState(state: State): void {
  if (soundStates.has(state)) return;
  parse(stateSchema, state, "state");
  requirePlainData("prompts", state.prompts);
  soundStates.add(state);
}

function settingSchema({ range, choices }: SettingDefinition): v.GenericSchema {
  if (range) return v.pipe(integer, v.minValue(range.min), v.maxValue(range.max));
  return choices ? v.picklist(choices) : v.unknown();
}

export function requireSetting(definition: SettingDefinition, value: unknown): void {
  parse(settingSchema(definition), value, definition.id);
}

/** The allowed value that is nearest to a stored one, so that a world with a bad setting still opens. */
export function nearestSetting(definition: SettingDefinition, value: unknown): SettingDefinition["initial"] {
  const { range, choices, initial } = definition;
  if (choices) return choices.find((choice) => choice === value) ?? initial;
  if (!range) return typeof initial === "boolean" ? Boolean(value) : String(value);
  if (!v.is(finite, value)) return initial;
  return Math.max(range.min, Math.min(range.max, Math.floor(value)));
}

/** The settings of other rulesets are passed over, so one object can serve them all. */
export function requireOptions(ruleset: Ruleset, options: Options | undefined): void {
  if (options === undefined) return;
  parse(optionsSchema, options, "options");
  const { settings = {} } = options;
  for (const definition of ruleset.settings ?? []) {
    if (Object.hasOwn(settings, definition.id)) requireSetting(definition, settings[definition.id]);
  }
}
