import type { Context } from "../../engine/model/context";
import { folded } from "./words";

/** What a link is read against. */
export interface Catalog {
  /** The rulesets to look in, the likeliest first. */
  contexts: readonly Context[];
  /** The words for an id of some kind, such as `condition` or `check`, in every language. */
  wordsFor(ruleset: string, kind: string, id: string): readonly string[];
}

/** The id that some text stands for: the id itself, or else a word for it in any language. */
export function findId(
  text: string,
  ids: readonly string[],
  wordsFor: (id: string) => readonly string[],
): string | undefined {
  if (ids.includes(text)) return text;
  const wanted = folded(text);
  const byId = ids.find((id) => folded(id) === wanted);
  return byId ?? ids.find((id) => wordsFor(id).some((word) => folded(word) === wanted));
}
