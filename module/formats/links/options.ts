/** Turns a link's options into a command. Each value is checked here, so that a wrong link says so when it is read. */
import * as v from "valibot";
import { type CommandOf, COMMANDS } from "../../engine/model/command";
import type { Field } from "../../engine/model/definition";
import { OrdealError } from "../../engine/model/errors";
import { integer, MOMENTS, parse, seconds } from "../../engine/model/schema";
import { type Catalog, findId } from "./catalog";
import { findDefinition, FLAGS, type NamedCondition } from "./name";
import { folded, normalized } from "./words";

const SECONDS_IN = new Map(Object.entries({ seconds: 1, minutes: 60, hours: 3600, days: 86_400 }));

/** Text that is not a number stays text, so that the error can quote it. */
function asNumber(text: string): number | string {
  const digits = normalized(text).replace(/点$/, "");
  return digits.trim() !== "" && Number.isFinite(Number(digits)) ? Number(digits) : text;
}

function asFlag(text: string): boolean | string {
  if (folded(text) === "true") return true;
  return folded(text) === "false" ? false : text;
}

/** Checks one value, and names its option in the error. */
function checked<T>(option: string, schema: v.GenericSchema<T>, value: unknown): T {
  return parse(schema, value, option);
}

class CommandReader {
  readonly fields: Record<string, unknown> = {};
  readonly duration: { seconds?: number; rounds?: unknown; until?: string } = {};
  readonly data: Record<string, unknown> = {};

  constructor(
    private readonly found: NamedCondition,
    private readonly catalog: Catalog,
  ) {}

  read(key: string, text: string): void {
    const { categories, routes } = this.found.context.ruleset;
    const unit = SECONDS_IN.get(key);
    if (FLAGS.includes(key)) this.fields[key] = asFlag(text);
    else if (key === "amount") this.fields.amount = checked(key, v.pipe(integer, v.minValue(1)), asNumber(text));
    else if (key === "tn") this.fields.tn = asNumber(text);
    else if (["source", "against", "note"].includes(key)) this.fields[key] = text;
    else if (key === "route") this.fields.route = this.#choose(key, text, "route", routes);
    else if (key === "categories") this.fields.categories = this.#chooseMany(key, text, "category", categories);
    else if (key === "save") this.fields.save = this.#save(text);
    else if (key === "rounds") this.duration.rounds = asNumber(text);
    else if (key === "until") this.duration.until = this.#choose(key, text, "moment", MOMENTS);
    else if (unit) this.duration.seconds = (this.duration.seconds ?? 0) + checked(key, seconds, asNumber(text)) * unit;
    else this.#readOwnField(key, text);
  }

  #find(text: string, kind: string, ids: readonly string[]): string | undefined {
    return findId(text, ids, (id) => this.catalog.wordsFor(this.found.context.ruleset.id, kind, id));
  }

  #choose(option: string, text: string, kind: string, ids: readonly string[] = []): string {
    const id = this.#find(text, kind, ids);
    if (id !== undefined) return id;
    throw new OrdealError("fieldInvalid", { field: option, value: text, expected: ids.join(" | ") || "—" });
  }

  #chooseMany(option: string, text: string, kind: string, ids?: readonly string[]): string[] {
    const items = text.split(/[,，、]/).filter((item) => item.trim() !== "");
    return items.map((item) => this.#choose(option, item, kind, ids));
  }

  #save(text: string): false | { name: string } {
    const checks = this.found.context.ruleset.checks.filter(({ passive }) => !passive).map(({ id }) => id);
    const name = this.#choose("save", text, "check", [...checks, "none"]);
    return name === "none" ? false : { name };
  }

  #readOwnField(key: string, text: string): void {
    const field = this.found.definition.fields?.find(({ id }) => id.toLowerCase() === key);
    if (!field) throw new OrdealError("fieldUnknown", { field: key });
    this.data[field.id] = this.#ownValue(field, text);
  }

  #ownValue({ id, type, choices, min = 0 }: Field, text: string): unknown {
    const { context } = this.found;
    if (type === "boolean") return checked(id, v.boolean(), asFlag(text));
    if (type === "number") return checked(id, v.pipe(integer, v.minValue(min)), asNumber(text));
    if (type === "seconds") return checked(id, v.pipe(seconds, v.minValue(min)), asNumber(text));
    if (choices?.length) return this.#choose(id, text, type, choices);
    if (type === "trait") {
      const traits = context.ruleset.traits.map((trait) => trait.id);
      // A creature may have a trait of the GM's own, which only the creature can confirm.
      if (context.ruleset.customTraits) return this.#find(text, type, traits) ?? text;
      return this.#choose(id, text, type, traits);
    }
    if (type !== "condition") return text;
    const definition = findDefinition(text, context, this.catalog);
    if (!definition) throw new OrdealError("noSuchCondition", { name: text });
    return definition.id;
  }
}

export function commandFor(
  found: NamedCondition,
  options: ReadonlyMap<string, string>,
  catalog: Catalog,
): CommandOf<"add"> {
  const reader = new CommandReader(found, catalog);
  if (found.amount !== undefined) reader.read("amount", found.amount);
  for (const flag of found.flags) reader.read(flag, "true");
  for (const [key, text] of options) {
    if (key !== "ruleset") reader.read(key, text);
  }

  const { fields, duration, data } = reader;
  if (Object.keys(duration).length > 0) fields.duration = duration;
  if (Object.keys(data).length > 0) fields.data = data;
  return parse(COMMANDS.add, { type: "add", condition: found.definition.id, ...fields });
}
