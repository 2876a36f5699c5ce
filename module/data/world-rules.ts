/** The rules as this world plays them: its settings and its homebrew, read once and kept until one of them changes. */
import { type Context, createContext, type Definition, type Options } from "../engine";
import { DEFAULT_RULESET, rulesetOf, rulesets } from "../rulesets";
import { ruleSettings } from "../settings";
import { homebrewDefinitions } from "./condition-item";

let shared: Pick<Options, "settings" | "definitions"> | undefined;
const contexts = new Map<string, Context>();

export function isKnownRuleset(id: string): boolean {
  return Object.hasOwn(rulesets, id);
}

/** A ruleset that this release lacks is read as the default one, so that its actors still open. */
export function contextOf(ruleset: string): Context {
  shared ??= { settings: ruleSettings(), definitions: homebrewDefinitions() };
  const id = isKnownRuleset(ruleset) ? ruleset : DEFAULT_RULESET;
  const context = contexts.get(id) ?? createContext(rulesetOf(id), shared);
  contexts.set(id, context);
  return context;
}

/** The conditions of all rulesets, homebrew included. */
export function allDefinitions(): { ruleset: string; definition: Definition }[] {
  return Object.keys(rulesets).flatMap((ruleset) =>
    [...contextOf(ruleset).definitions.values()].map((definition) => ({ ruleset, definition })),
  );
}

export function forgetWorldRules(): void {
  shared = undefined;
  contexts.clear();
}
