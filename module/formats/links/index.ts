/** Reads the text after `/condition`, in a link, in chat or in a macro: `pain 3 stacking source="Rusty nail"`. */
import type { CommandOf } from "../../engine/model/command";
import type { Definition } from "../../engine/model/definition";
import { OrdealError } from "../../engine/model/errors";
import { LIMITS } from "../../engine/model/schema";
import { type Catalog, findId } from "./catalog";
import { findCondition } from "./name";
import { commandFor } from "./options";
import { splitLink } from "./words";

export type { Catalog };
export { folded, mentionsSecret } from "./words";

export interface Link {
  ruleset: string;
  definition: Definition;
  command: CommandOf<"add">;
}

/** Room for the longest note, and for the other options. */
const LONGEST_LINK = 2 * LIMITS.text;

function narrowedTo(catalog: Catalog, ruleset: string): Catalog {
  const known = catalog.contexts.map((context) => context.ruleset.id);
  const id = findId(ruleset, known, () => []);
  if (id === undefined) throw new OrdealError("unknownRuleset", { ruleset, known: known.join(", ") });
  return { ...catalog, contexts: catalog.contexts.filter((context) => context.ruleset.id === id) };
}

export function parseLink(text: string, catalog: Catalog): Link {
  if (text.length > LONGEST_LINK) throw new OrdealError("linkTooLong", { limit: LONGEST_LINK });
  const { words, options } = splitLink(text);
  const ruleset = options.get("ruleset");
  const found = findCondition(words, ruleset ? narrowedTo(catalog, ruleset) : catalog);
  const command = commandFor(found, options, catalog);
  return { ruleset: found.context.ruleset.id, definition: found.definition, command };
}
