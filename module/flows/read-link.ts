/** The words after `/condition`, in a link, in chat or in a macro: `pain 3 stacking source="Rusty nail"`. */
import { contextOf, isKnownRuleset } from "../data/world-rules";
import { type CommandOf, COMMANDS, type Definition, OrdealError, parse } from "../engine";
import { rulesetOf, rulesets } from "../rulesets";
import { setting } from "../settings";
import { conditionName } from "../text/terms";

export interface Link {
  ruleset: string;
  definition: Definition;
  command: CommandOf<"add">;
}

const FLAGS = ["stacking", "secret", "lasting"];
const SECONDS = new Map(Object.entries({ seconds: 1, minutes: 60, hours: 3600, days: 86_400 }));

/** An editor may have curled the quotes. */
const WORD = /(?:([\w-]+)=)?(?:["“]([^"”]*)["”]|(\S+))/g;

function readWords(text: string): { name: string; options: Map<string, string> } {
  const name: string[] = [];
  const options = new Map<string, string>();
  for (const [, key, quoted, bare = ""] of text.matchAll(WORD)) {
    if (key) options.set(key, quoted ?? bare);
    else if (FLAGS.includes(bare.toLowerCase())) options.set(bare.toLowerCase(), "true");
    else if (/^[-+−]?[\d.]/.test(bare) && !options.has("amount")) options.set("amount", bare);
    else name.push(quoted ?? bare);
  }
  return { name: name.join(" "), options };
}

/** Holds for a link that cannot be read, too. */
export function isSecret(text: string): boolean {
  return (readWords(text).options.get("secret") ?? "false") !== "false";
}

function find(name: string, among: readonly string[]): Omit<Link, "command"> {
  const slug = (words: string): string => words.toLowerCase().replace(/\s+/g, "-");
  for (const ruleset of among) {
    const { definitions } = contextOf(ruleset);
    const definition =
      definitions.get(slug(name)) ??
      [...definitions.values()].find(({ id }) => slug(conditionName(ruleset, id)) === slug(name));
    if (definition) return { ruleset, definition };
  }
  throw new OrdealError(name ? "noSuchCondition" : "noCondition", { name });
}

/** What is neither a number nor a flag stays text, so that the error can quote it. */
const asNumber = (value: string): number | string => (Number.isFinite(Number(value)) && value ? Number(value) : value);
const asFlag = (value: string): boolean | string => (value === "true" ? true : value === "false" ? false : value);

function commandFor({ id, fields = [] }: Definition, options: ReadonlyMap<string, string>): Link["command"] {
  const command: Record<string, unknown> = { type: "add", condition: id };
  const nest = (field: string, part: object): object => (command[field] = { ...(command[field] as object), ...part });
  for (const [key, value] of options) {
    const field = fields.find((each) => each.id === key);
    const unit = SECONDS.get(key);
    if (FLAGS.includes(key)) command[key] = asFlag(value);
    else if (key === "amount" || key === "tn") command[key] = asNumber(value);
    else if (["source", "against", "note", "route"].includes(key)) command[key] = value;
    else if (key === "categories") command[key] = value.split(/\s*,\s*/);
    else if (key === "save") command[key] = value !== "none" && { name: value };
    else if (key === "rounds" || key === "until") nest("duration", { [key]: asNumber(value) });
    else if (unit) nest("duration", { seconds: Number(value) * unit });
    else if (field) nest("data", { [key]: (field.type === "boolean" ? asFlag : asNumber)(value) });
    else if (key !== "ruleset") throw new OrdealError("fieldUnknown", { field: key });
  }
  if (command.amount === 0) throw new OrdealError("fieldTooSmall", { field: "amount", limit: 1, value: 0 });
  return parse(COMMANDS.add, command);
}

/** Unless the text names a ruleset, the condition is sought in the likely one, then in the world's, then in all. */
export function readLink(text: string, likely = ""): Link {
  const { name, options } = readWords(text);
  const named = options.get("ruleset");
  const among = named ? [rulesetOf(named).id] : [likely, setting("ruleset"), ...Object.keys(rulesets)];
  const found = find(name, among.filter(isKnownRuleset));
  return { ...found, command: commandFor(found.definition, options) };
}
