/** The editor's words for the fields of a definition, and for the names that go in them. */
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
import { conditionName, pairText, t, term, termKey } from "../../text/terms";
import { byLabel, type Choice } from "../forms/choices";

/** A field's `label`, its `hint`, the word for leaving it `blank`, or the word for one of its choices. */
export function fieldWord(path: Path, word: string): string | undefined {
  const [parent, field] = keysOf(path);
  const keys = [`${parent}-${field}`, field].map((each) => `ORDEAL.Homebrew.field.${each}.${word}`);
  const key = keys.find((each) => game.i18n.has(each));
  return key && t(key);
}

/** A path as the user reads it: "Modifiers › 2 › Amount". */
export function pathLabel(path: Path): string {
  const words = path.map((step, index) => {
    if (typeof step === "number") return step + 1;
    return fieldWord(path.slice(0, index + 1), "label") ?? step;
  });
  return words.join(" › ");
}

/** For the kinds of name whose words the language files keep under other kinds. */
const TERM_KINDS: Readonly<Record<string, string[]>> = {
  ownTier: ["tier"],
  routine: ["action"],
  immunity: ["category", "route"],
  fact: ["tag", "check", "trait", "group", "mode"],
  bonus: ["bonusType"],
  is: ["feature"],
  entry: ["field"],
  scene: ["situation"],
  resisting: ["category", "route"],
};

const CONDITION_KINDS = ["condition", "immunity", "has", "resisting"];

/** The facts about whom a roll opposes. */
const RELATIONS = ["rival", "opposed", "others"];

/** The kinds whose names have an order of their own, and are not sorted by their words. */
const ORDERED_KINDS = ["ownTier", "tier", "trait"];

function nameWord(around: Surroundings, kind: string, name: string): string {
  const ruleset = around.ruleset.id;
  if (kind === "setting") return termKey(ruleset, kind, `${name}.name`) ? term(ruleset, kind, `${name}.name`) : name;
  const termKinds = TERM_KINDS[kind] ?? [kind];
  const key = termKinds.map((each) => termKey(ruleset, each, name)).find(Boolean);
  if (key) return t(key);
  if (!CONDITION_KINDS.includes(kind)) return name;
  return around.conditions.get(name)?.name ?? conditionName(ruleset, name);
}

function tierWord(around: Surroundings, tiers: Surroundings["definition"]["tiers"], id: string): string {
  return tiers?.find((tier) => tier.id === id)?.name ?? nameWord(around, "tier", id);
}

/** What follows the `=` of a fact, in words. */
function valueWord(around: Surroundings, prefix: string, subject: string, value: string): string {
  if (prefix === "has") return tierWord(around, around.conditions.get(subject)?.tiers, value);
  const key = prefix === "setting" && termKey(around.ruleset.id, prefix, `${subject}.choices.${value}`);
  return key ? t(key) : nameWord(around, "choice", value);
}

function factWords(around: Surroundings, fact: string): string {
  if (RELATIONS.includes(fact)) return t(`ORDEAL.Homebrew.fact.${fact}`);
  const [prefix, subject, value] = splitFact(fact);
  const key = `ORDEAL.Homebrew.fact.${prefix}`;
  if (!prefix || !game.i18n.has(key)) return nameWord(around, "fact", fact);

  const first = t(key, { name: nameWord(around, prefix, subject) });
  if (value === undefined) return first;
  return pairText(first, valueWord(around, prefix, subject, value));
}

export function nameLabel(around: Surroundings, kind: Kind, name: string): string {
  if (name.startsWith("$")) return t("ORDEAL.Homebrew.fromField", { name: nameWord(around, "field", name.slice(1)) });
  if (kind === "fact") return factWords(around, name);
  if (kind === "ownTier") return tierWord(around, around.definition.tiers, name);
  return nameWord(around, kind, name);
}

/** What may follow the `=` of a fact. */
function factValues(
  { ruleset, definition, conditions }: Surroundings,
  prefix: string,
  name: string,
): readonly string[] {
  if (prefix === "has") return idsOf(conditions.get(name)?.tiers);
  if (prefix === "entry") return definition.fields?.find(({ id }) => id === name)?.choices ?? [];
  if (prefix === "setting") return ruleset.settings?.find(({ id }) => id === name)?.choices ?? [];
  return [];
}

/** Every fact that a clause can test, under the heading that the editor lists it by. */
function factsByHeading(around: Surroundings): Record<string, string[]> {
  const traits = idsOf(around.ruleset.traits);
  const checks = idsOf(around.ruleset.checks);
  const listedApart = new Set([...traits, ...checks, ...RELATIONS]);
  const tags = new Set([
    ...namesFor(around, "tag"),
    ...around.ruleset.checks.flatMap((check) => check.tags ?? []),
    ...namesFor(around, "fact"),
  ]);
  const roll = [...tags].filter((name) => !listedApart.has(name) && !name.includes(":"));

  const facts: Record<string, string[]> = { roll, checks, traits, relations: RELATIONS };
  for (const [prefix, names] of Object.entries(factNames(around))) {
    facts[prefix] = names.flatMap((name) => {
      const withValues = factValues(around, prefix, name).map((value) => `${prefix}:${name}=${value}`);
      return [`${prefix}:${name}`, ...withValues];
    });
  }
  return facts;
}

/** What the editor offers for a field that holds one kind of name. */
export function choicesFor(around: Surroundings, kind: Kind, path: Path): Choice[] {
  function worded(names: string[], group?: string): Choice[] {
    const choices = names.filter(Boolean).map((id) => ({ id, label: nameLabel(around, kind, id), group }));
    return ORDERED_KINDS.includes(kind) ? choices : choices.sort(byLabel);
  }
  if (kind === "icon") {
    const icons = namesFor(around, kind).map((name) => ({ id: iconPath(name), icon: iconPath(name), label: name }));
    return icons.sort(byLabel);
  }
  if (kind !== "fact") return worded(namesFor(around, kind, path));
  const facts = Object.entries(factsByHeading(around));
  return facts.flatMap(([heading, names]) => worded(names, t(`ORDEAL.Homebrew.facts.${heading}`)));
}
