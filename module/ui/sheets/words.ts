/** The template helper `ordealWord`, which words an id of some kind for the sheet's ruleset. It gives plain text. */
import { contextOf } from "../../data/world-rules";
import type { Line } from "../../engine";
import * as terms from "../../text/terms";

/** The word for an id, from the first kind that has one. */
export function firstTerm(ruleset: string, kinds: string[], id: string): string {
  return terms.term(ruleset, kinds.find((kind) => terms.termKey(ruleset, kind, id)) ?? "", id);
}

/** Immunities, resistances and saves can be against a condition, a category or a route. */
export function threatName(ruleset: string, id: string): string {
  const isCondition = contextOf(ruleset).definitions.has(id);
  return isCondition ? terms.conditionName(ruleset, id) : firstTerm(ruleset, ["category", "route"], id);
}

/** A stat or a check, named so that it is clear outside its group: "Natural Defense" for "Natural". */
export function figureName(ruleset: string, id: string): string {
  return firstTerm(ruleset, ["fact", "stat", "check"], id);
}

/** Templates are not type-checked, so each kind states for itself what its subject is. */
interface Wording {
  word(ruleset: string, subject: unknown): string;
}

/** The kinds that are more than a look-up. Those that are types of field word a field's value. */
const WORDS: Partial<Record<string, Wording["word"]>> = {
  condition: terms.conditionName,
  icon: terms.conditionIcon,
  about: terms.conditionText,
  line: terms.lineLabel,
  request: terms.checkName,
  threat: threatName,
  figure: figureName,
  effect: (_, line: Line) => terms.lineEffect(line),
  actor: (_, uuid: string) => terms.creatureName(uuid),
  seconds: (ruleset, seconds: number) => terms.spanText(seconds, contextOf(ruleset).ruleset.time.round),
};

export function registerWords(): void {
  Handlebars.registerHelper("ordealWord", (kind: string, subject: string, { data }: Handlebars.HelperOptions) => {
    const { ruleset } = data.root as { ruleset: string };
    return WORDS[kind]?.(ruleset, subject) ?? terms.term(ruleset, kind, subject);
  });
  Handlebars.registerHelper("ordealTier", (condition: string, tier: string, { data }: Handlebars.HelperOptions) => {
    const { ruleset } = data.root as { ruleset: string };
    return terms.tierName(ruleset, condition, tier);
  });
}
