/** The editor's words for fields, and for the names that go in them. */
import { iconPath } from "../../constants";
import {
  factNames,
  idsOf,
  keysOf,
  type Kind,
  namesFor,
  type Path,
  splitFact,
  type Surroundings,
} from "../../formats/homebrew";
import { conditionName, t, term, termKey } from "../../text/terms";

export interface Option {
  value: string;
  label: string;
}

export interface OptionGroup {
  label?: string;
  options: Option[];
}

/** A field's `label`, its `hint`, the word for leaving it `blank`, or the word for one of its choices. */
export function fieldWord(path: Path, word: string): string | undefined {
  const [parent, key] = keysOf(path);
  const keys = [`${parent}-${key}`, key].map((field) => `ORDEAL.Homebrew.field.${field}.${word}`);
  const found = keys.find((each) => game.i18n.has(each));
  return found && t(found);
}

/** "Modifiers › 2 › Amount". */
export function pathLabel(path: Path): string {
  const word = (step: Path[number], index: number): string | number =>
    typeof step === "number" ? step + 1 : (fieldWord(path.slice(0, index + 1), "label") ?? step);
  return path.map(word).join(" › ");
}

/** Where the language files keep the words for a kind of name, if not under that kind. */
const WORDED_AS: Readonly<Record<string, string[]>> = {
  ownTier: ["tier"],
  routine: ["action"],
  immunity: ["category", "route"],
  fact: ["tag", "check", "trait", "group"],
  is: ["feature"],
  entry: ["field"],
  scene: ["situation"],
  resisting: ["category", "route"],
};

function nameWord(around: Surroundings, kind: string, name: string): string {
  const { id } = around.ruleset;
  if (kind === "setting") return termKey(id, kind, `${name}.name`) ? term(id, kind, `${name}.name`) : name;
  const key = (WORDED_AS[kind] ?? [kind]).map((each) => termKey(id, each, name)).find(Boolean);
  if (key) return t(key);
  const isCondition = ["condition", "immunity", "has", "resisting"].includes(kind);
  return isCondition ? (around.conditions.get(name)?.name ?? conditionName(id, name)) : name;
}

const RELATIONS = ["rival", "opposed", "others"];

export function nameLabel(around: Surroundings, kind: Kind, name: string): string {
  if (name.startsWith("$")) return t("ORDEAL.Homebrew.fromField", { name: nameWord(around, "field", name.slice(1)) });
  if (kind === "icon") return iconPath(name);
  if (kind !== "fact") return nameWord(around, kind, name);
  if (RELATIONS.includes(name)) return t(`ORDEAL.Homebrew.fact.${name}`);
  const [prefix, subject, value] = splitFact(name);
  const key = `ORDEAL.Homebrew.fact.${prefix}`;
  if (!prefix || !game.i18n.has(key)) return nameWord(around, kind, name);
  const fact = t(key, { name: nameWord(around, prefix, subject) });
  if (value === undefined) return fact;
  return t("ORDEAL.Text.pair", { first: fact, second: nameWord(around, prefix === "has" ? "tier" : "choice", value) });
}

/** The facts that `facts.ts` reads, by what they are facts of. */
function facts(around: Surroundings): Record<string, string[]> {
  const { ruleset, definition, conditions } = around;
  const values: Record<string, (name: string) => readonly string[] | undefined> = {
    has: (name) => idsOf(conditions.get(name)?.tiers),
    entry: (name) => definition.fields?.find(({ id }) => id === name)?.choices,
    setting: (name) => ruleset.settings?.find(({ id }) => id === name)?.choices,
  };
  const prefixed = Object.entries(factNames(around)).map(([prefix, names]) => [
    prefix,
    names
      .flatMap((name) => [name, ...(values[prefix]?.(name) ?? []).map((value) => `${name}=${value}`)])
      .map((rest) => `${prefix}:${rest}`),
  ]);
  const [traits, checks] = [idsOf(ruleset.traits), idsOf(ruleset.checks)];
  const listed = new Set([...traits, ...checks, ...RELATIONS]);
  const tags = [
    ...namesFor(around, "tag"),
    ...ruleset.checks.flatMap(({ tags = [] }) => tags),
    ...namesFor(around, "fact"),
  ];
  const roll = [...new Set(tags)].filter((name) => !listed.has(name) && !name.includes(":"));
  return { roll, checks, traits, relations: RELATIONS, ...Object.fromEntries(prefixed) };
}

export function optionsFor(around: Surroundings, kind: Kind, path: Path): OptionGroup[] {
  const worded = (names: string[]): Option[] => {
    const options = names.filter(Boolean).map((value) => ({ value, label: nameLabel(around, kind, value) }));
    const isOrdered = ["ownTier", "tier", "trait"].includes(kind);
    return isOrdered ? options : options.sort((a, b) => a.label.localeCompare(b.label));
  };
  if (kind !== "fact") return [{ options: worded(namesFor(around, kind, path)) }];
  return Object.entries(facts(around))
    .map(([group, names]) => ({ label: t(`ORDEAL.Homebrew.facts.${group}`), options: worded(names) }))
    .filter(({ options }) => options.length > 0);
}
