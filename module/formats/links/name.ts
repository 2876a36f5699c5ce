/** Tells a condition's name from its amount and flags. A name may hold a number or a flag's word: `Stage 2 Rot 3`. */
import type { Context } from "../../engine/model/context";
import type { Definition } from "../../engine/model/definition";
import { OrdealError } from "../../engine/model/errors";
import { type Catalog, findId } from "./catalog";
import type { Word } from "./words";

export const FLAGS = ["stacking", "secret", "lasting"];

/** One way to read the words. */
interface Split {
  name: string;
  amount?: string;
  flags: string[];
}

export interface NamedCondition extends Split {
  context: Context;
  definition: Definition;
}

function isFlag({ text, isQuoted }: Word): boolean {
  return !isQuoted && FLAGS.includes(text.toLowerCase());
}

function isAmount({ text, isQuoted }: Word): boolean {
  return !isQuoted && /^[-+]?[\d.]/.test(text);
}

/** The ways to take a run of the words as the name, and leave over only flags and at most one amount. */
function splitsOf(words: readonly Word[]): Split[] {
  // Beside the name stand at most an amount and each flag, so it starts and ends near the ends of the text.
  const reach = FLAGS.length + 1;
  const splits: Split[] = [];
  for (let start = 0; start <= reach; start++) {
    for (let end = words.length; end > start && end >= words.length - reach; end--) {
      const others = words.toSpliced(start, end - start);
      const [amount, ...extra] = others.filter((word) => !isFlag(word));
      if (extra.length > 0 || (amount && !isAmount(amount))) continue;
      const name = words.slice(start, end).map(({ text }) => text);
      const flags = others.filter(isFlag).map(({ text }) => text.toLowerCase());
      splits.push({ name: name.join(" "), amount: amount?.text, flags });
    }
  }
  return splits;
}

/** Chinese puts no space before a number, and may count it in points: `恶心3`, `恶心3点`. */
function withAttachedAmount(split: Split): Split[] {
  const [, name, amount] = /^(.*[^\d\s.-])(\d[\d.]*点?)$/.exec(split.name) ?? [];
  return name ? [{ ...split, name, amount }] : [];
}

/** A number is an amount if it can be, so `rot 2` is two points of `rot` even if there is a `rot-2`. */
function likeliestFirst(words: readonly Word[]): Split[] {
  const splits = splitsOf(words);
  const withAmount = splits.filter(({ amount }) => amount !== undefined);
  const without = splits.filter(({ amount }) => amount === undefined);
  const attached = words.some(({ isQuoted }) => isQuoted) ? [] : without.flatMap(withAttachedAmount);
  return [...withAmount, ...without, ...attached];
}

export function findDefinition(name: string, context: Context, catalog: Catalog): Definition | undefined {
  const { definitions, ruleset } = context;
  const id = findId(name, [...definitions.keys()], (each) => {
    const ownName = definitions.get(each)?.name;
    return ownName ? [ownName] : catalog.wordsFor(ruleset.id, "condition", each);
  });
  return id === undefined ? undefined : definitions.get(id);
}

export function findCondition(words: readonly Word[], catalog: Catalog): NamedCondition {
  const splits = likeliestFirst(words);
  for (const context of catalog.contexts) {
    for (const split of splits) {
      const definition = findDefinition(split.name, context, catalog);
      if (definition) return { ...split, context, definition };
    }
  }
  const nameWords = words.filter((word) => !isFlag(word));
  const last = nameWords.at(-1);
  if (last && isAmount(last)) nameWords.pop();
  const name = nameWords.map(({ text }) => text).join(" ");
  throw new OrdealError(name ? "noSuchCondition" : "noCondition", { name });
}
