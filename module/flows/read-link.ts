import { contextOf, isKnownRuleset } from "../data/world-rules";
import { type Link, parseLink } from "../formats/links";
import { rulesets } from "../rulesets";
import { setting } from "../settings";
import { prepareSearch, wordsInEveryLanguage } from "../text/search";

/**
 * Reads a link against this world's conditions, with the same result in every user's language. Unless the text names a
 * ruleset, the condition is sought in the likely one, then in the world's, and then in the others.
 */
export async function readLink(text: string, likelyRuleset = ""): Promise<Link> {
  await prepareSearch();
  const order = new Set([likelyRuleset, setting("ruleset"), ...Object.keys(rulesets)]);
  const contexts = [...order].filter(isKnownRuleset).map((ruleset) => contextOf(ruleset));
  return parseLink(text, { contexts, wordsFor: wordsInEveryLanguage });
}
