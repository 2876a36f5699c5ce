/** A creature's tracks, checks and stats. Secret penalties count in them, unnamed. */
import { type Line, type Numbers, statsFor, type TrackDefinition, tracksOf, type View } from "../../engine";
import { term } from "../../text/terms";
import { type RollFigure, rollFigure } from "./roll-figure";

/** A longer track is drawn as a bar. */
const MOST_BOXES = 20;

/** The colours of harm run from band 0 to this one. */
const WORST_BAND = 2;

/** One kind of box that fills what a track has lost. */
interface TrackPart {
  id: string;
  band: number;
  letter: string;
  count: number;
}

interface TrackContext {
  id: string;
  label: string;
  isPool: boolean;
  value: number;
  max: number;
  parts: TrackPart[];
  /** Absent for a track that is drawn as a bar. */
  boxes?: (TrackPart | { isFull: boolean })[];
}

interface StatContext {
  id: string;
  value: number;
  base: number;
  lines: Line[];
  isPrinted: boolean;
  /** The creature has it or not, and its number means nothing. */
  isFlag: boolean;
}

export interface NumbersContext {
  tracks: TrackContext[];
  /** The ruleset's first group of stats, which is always in view. */
  mainStats: StatContext[];
  statGroups: { id: string; stats: StatContext[] }[];
  checks: { id: string; figure: RollFigure }[];
}

function boxesOf(value: number, max: number, parts: readonly TrackPart[]): TrackContext["boxes"] {
  if (max > MOST_BOXES) return undefined;
  const lost = parts.flatMap((part) => Array<TrackPart>(part.count).fill(part));
  return Array.from({ length: max }, (_, index) => lost[index - value] ?? { isFull: index < value });
}

function trackContext(ruleset: string, stats: Numbers, track: TrackDefinition): TrackContext {
  const value = stats[track.value] ?? 0;
  const max = stats[track.max] ?? 0;
  const parts = (track.parts ?? []).map((id, index) => ({
    id,
    band: Math.min(WORST_BAND, index),
    letter: term(ruleset, "stat", id).charAt(0),
    count: stats[id] ?? 0,
  }));
  const label = track.label ?? term(ruleset, "track", track.id);
  return {
    id: track.id,
    label,
    isPool: track.label !== undefined,
    value,
    max,
    parts,
    boxes: boxesOf(value, max, parts),
  };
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

function statContext(view: View, stats: Numbers, id: string): StatContext {
  const { base, lines } = view.sheet.explain(id);
  const value = stats[id] ?? 0;
  const leavesSecretsOut = stats[id] !== view.stats[id];
  return {
    id,
    value,
    base: leavesSecretsOut || lines.length === 0 ? value : base,
    lines: view.marked(lines),
    isPrinted: view.state.printed?.[id] === base,
    isFlag: value > 0 && (view.ruleset.flagStats?.includes(id) ?? false),
  };
}

export function numbersContext(view: View): NumbersContext {
  const { ruleset } = view;
  const stats = statsFor(game.user, view);
  const tracks = tracksOf(view).filter(({ temporary, max }) => !temporary || (stats[max] ?? 0) > 0);
  const [main, ...statGroups] = statGroupsOf(view).map(([id, ids]) => ({
    id,
    stats: ids.map((stat) => statContext(view, stats, stat)),
  }));
  // A check that a trait rolls is not listed twice.
  const checks = ruleset.checks.filter(
    ({ id, passive }) => !passive && !ruleset.traits.some(({ roll }) => roll && roll.name === id),
  );
  return {
    tracks: tracks.map((track) => trackContext(ruleset.id, stats, track)),
    mainStats: main?.stats ?? [],
    statGroups,
    checks: checks.map(({ id }) => ({ id, figure: rollFigure(view, { name: id }) })),
  };
}
