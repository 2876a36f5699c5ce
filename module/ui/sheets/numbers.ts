/** A creature's tracks, traits, checks and stats. Secret penalties count in them, unnamed. */
import { checkView, statsFor, type TrackDefinition, type TraitDefinition, type View } from "../../engine";
import { term } from "../../text/terms";

/** A longer track is drawn as a bar. */
const MOST_BOXES = 20;

function trackContext(view: View, track: TrackDefinition): object {
  const { ruleset } = view;
  const stats = statsFor(game.user, view);
  const [value = 0, max = 0] = [stats[track.value], stats[track.max]];
  const parts = (track.parts ?? []).map((id, band) => {
    return { id, band: Math.min(2, band), letter: term(ruleset.id, "stat", id)[0], count: stats[id] ?? 0 };
  });
  const lost = parts.flatMap((part) => Array<object>(part.count).fill(part));
  const box = (_: unknown, index: number): object => lost[index - value] ?? { isFull: index < value };
  return { id: track.id, value, max, parts, boxes: max <= MOST_BOXES && Array.from({ length: max }, box) };
}

/** The ruleset's traits, and then the GM's own. */
export function traitsOf({ ruleset, state }: View): (TraitDefinition & { isCustom?: boolean })[] {
  const custom = Object.keys(state.traits).filter((id) => !ruleset.traits.some((trait) => trait.id === id));
  const group = ruleset.customTraits ?? "";
  return [...ruleset.traits, ...custom.map((id) => ({ id, group, initial: 0, isCustom: true }))];
}

function grouped<T extends { group: string }>(traits: T[]): Record<string, T[]> {
  const groups: Record<string, T[]> = {};
  for (const trait of traits) (groups[trait.group] ??= []).push(trait);
  return groups;
}

/** The ruleset's groups of stats, with those of its optional stats that the creature has. */
function statGroupsOf({ ruleset, stats }: View): [group: string, ids: readonly string[]][] {
  const groups = { ...ruleset.statGroups };
  for (const [group, optional] of Object.entries(ruleset.optionalStats ?? {})) {
    const present = optional.filter((id) => Object.hasOwn(stats, id));
    if (present.length > 0) groups[group] = [...(groups[group] ?? []), ...present];
  }
  return Object.entries(groups);
}

/** `unfolded` are the traits that the compact sheet shows even at their defaults, in the order of their coming. */
export function numbersContext(view: View, unfolded: Set<string>): object {
  const { ruleset } = view;
  const traits = traitsOf(view).map((trait) => {
    const { id } = trait;
    const lines = view.marked(view.traitLines.get(id) ?? []);
    return { ...trait, stored: view.state.traits[id], value: view.trait(id), lines };
  });
  const others = traits.filter(({ primary }) => !primary);
  for (const { id, initial, stored, isCustom, lines } of others)
    if (isCustom || stored !== initial || lines.length > 0) unfolded.add(id);

  const stats = statsFor(game.user, view);
  const stat = (id: string): object => {
    const { base, lines } = view.sheet.explain(id);
    return {
      id,
      value: stats[id] ?? 0,
      base: stats[id] === view.stats[id] ? base : stats[id],
      lines: view.marked(lines),
    };
  };
  return {
    tracks: ruleset.tracks
      .filter(({ temporary, max }) => !temporary || (stats[max] ?? 0) > 0)
      .map((track) => trackContext(view, track)),
    primaryGroups: grouped(traits.filter(({ primary }) => primary)),
    otherGroups: grouped(others),
    unfolded: [...unfolded].flatMap((id) => others.filter((trait) => trait.id === id)),
    statGroups: statGroupsOf(view).map(([id, ids]) => ({ id, stats: ids.map(stat) })),
    // A check that a trait rolls is not listed twice.
    checks: ruleset.checks
      .filter(({ id, passive }) => !passive && !traits.some(({ roll }) => roll && roll.name === id))
      .map(({ id }) => checkView(view, { name: id })),
  };
}
