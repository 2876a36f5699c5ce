/** What the palette's template shows. */
import { type Definition, isAvailable, type View } from "../../engine";
import { matchesCondition } from "../../text/search";
import { conditionText, term } from "../../text/terms";
import { summarize, type Summary } from "./summary";

export interface TypedNumber {
  condition: string;
  digits: string;
}

interface Tile extends Summary {
  text: string;
  /** The digits that have been typed over the tile and not yet sent. */
  typed?: string;
}

interface TileGroup {
  id: string;
  name: string;
  tiles: Tile[];
}

export interface PaletteContext {
  groups: TileGroup[];
  /** The condition that was last edited, which has the stepper. */
  touched?: Summary;
  /** How many creatures an edit reaches. */
  count: number;
  isGM: boolean;
  secret?: true;
}

function groupOf({ group, name }: Definition): string {
  // Only homebrew carries its own name.
  return group ?? (name ? "homebrew" : "custom");
}

/** The conditions that the creature has or could gain, and that the search finds. */
export function tileGroups(shown: View, query: string, typed?: TypedNumber): TileGroup[] {
  const ruleset = shown.ruleset.id;
  const groups = new Map<string, TileGroup>();
  for (const definition of shown.context.definitions.values()) {
    const { id } = definition;
    const isOffered = isAvailable(shown.context, definition) || shown.has(id);
    if (!isOffered || !matchesCondition(ruleset, id, query)) continue;

    const groupId = groupOf(definition);
    const group = groups.get(groupId) ?? { id: groupId, name: term(ruleset, "group", groupId), tiles: [] };
    groups.set(groupId, group);
    group.tiles.push({
      ...summarize(shown, definition),
      text: conditionText(ruleset, id),
      typed: typed?.condition === id ? typed.digits : undefined,
    });
  }
  return [...groups.values()];
}
