/** The conditions on a sheet, and what they call for. All of it is read from the view that this user may know of. */
import { creatureOf } from "../../data/creature";
import { readerOf } from "../../data/readers";
import {
  type Briefing,
  briefView,
  capOf,
  entryFor,
  isState,
  nextTier,
  type Prompt,
  restUnderWay,
  sum,
  tierOf,
  tierStart,
  type Tracker,
  type Upcoming,
  type View,
} from "../../engine";
import { promptName } from "../../text/terms";
import { bandOf } from "../../text/tiers";
import { costsOf } from "./costs";
import { type GrantRow, grantRows } from "./grants";

/** Past this, pips cannot be counted at a glance. */
const MOST_PIPS = 20;

/** An entry that has only its id, its condition and its value says no more than its tracker does. */
const BARE_KEYS = 3;

/** The stretch of a condition's bar that one tier takes. */
interface Band {
  id: string;
  from: number;
  to: number;
  /** It has no end. */
  isOpen: boolean;
  size: number;
  filled: number;
  band: number;
}

interface TrackerRow extends Tracker {
  tier: string | null;
  isState: boolean;
  next: { tier: string; count: number } | null;
  band: number;
  bands: Band[];
  pips: boolean[];
  costs: string[];
  isSecret: boolean;
  hasDetails: boolean;
}

interface PromptRow {
  name: string;
  count: number;
  isHelped: boolean;
}

export interface ConditionsContext {
  shown: View;
  briefing: Briefing;
  trackers: TrackerRow[];
  grants: GrantRow[];
  prompts: PromptRow[];
  damagedCount: number;
  resting: ReturnType<typeof restUnderWay>;
  canUndo: boolean;
}

/** One band for each tier that has any width. The last runs to the cap, if there is one. */
function bandsOf({ definition, threshold, value }: Tracker): Band[] {
  const { tiers = [] } = definition;
  const cap = capOf(definition, threshold);
  return tiers.flatMap(({ id, at }, index) => {
    const from = tierStart(at, threshold);
    const next = tiers[index + 1];
    const isOpen = !next && cap === Infinity;
    const to = next ? tierStart(next.at, threshold) - 1 : Math.max(from, value, isOpen ? 0 : cap);
    const size = to - from + 1;
    const filled = Math.max(0, Math.min(size, value - from + 1));
    return size > 0 ? { id, from, to, isOpen, size, filled, band: bandOf(definition, id) } : [];
  });
}

function trackerRow(view: View, tracker: Tracker, upcoming: Upcoming[]): TrackerRow {
  const { definition, value, entries } = tracker;
  const tier = tierOf(tracker);
  const next = nextTier(tracker);
  const holdsByCause = new Map(tracker.holds.map((hold) => [hold.by ?? hold.reason, hold]));
  return {
    ...tracker,
    tier,
    isState: isState(definition),
    next: next && { tier: next.tier, count: next.at - value },
    band: bandOf(definition, tier),
    bands: bandsOf(tracker),
    pips: definition.pips ? Array<boolean>(Math.min(value, MOST_PIPS)).fill(true) : [],
    costs: value > 0 ? costsOf(view, tracker, upcoming) : [],
    holds: [...holdsByCause.values()],
    entries: entries.map((entry) => (view.has(entry.boundTo ?? "") ? entry : { ...entry, boundTo: undefined })),
    isSecret: entries.some(({ secret }) => secret),
    hasDetails: entries.length > 1 || entries.some((entry) => Object.keys(entry).length > BARE_KEYS),
  };
}

/** Conditions with tiers come first, and plain states last. */
function placeOf({ definition }: Tracker): number {
  if (definition.tiers) return 0;
  return isState(definition) ? 2 : 1;
}

/** Open prompts, with those that read alike together. */
export function promptGroups({ state, ruleset }: View): Map<string, Prompt[]> {
  const groups = new Map<string, Prompt[]>();
  for (const prompt of state.prompts) {
    const name = promptName(ruleset.id, prompt);
    groups.set(name, [...(groups.get(name) ?? []), prompt]);
  }
  return groups;
}

export function conditionsContext(actor: Actor): ConditionsContext {
  const { view, shown, damaged, records } = creatureOf(actor);
  // The condition that brought an entry may be a secret.
  const readable = (tracker: Tracker): Tracker => ({
    ...tracker,
    entries: tracker.entries.map((entry) => entryFor(readerOf(game.user, actor), entry, view)),
  });
  const briefing = briefView(shown);
  const trackers = [...shown.conditions.values(), ...shown.dormant].sort((a, b) => placeOf(a) - placeOf(b));
  return {
    shown,
    briefing,
    trackers: trackers.map((tracker) => trackerRow(shown, readable(tracker), briefing.upcoming)),
    grants: grantRows(shown),
    prompts: [...promptGroups(shown)].map(([name, prompts]) => ({
      name,
      count: sum(prompts.map(({ times = 1 }) => times)),
      isHelped: prompts.some(({ helper }) => helper),
    })),
    damagedCount: damaged.length,
    resting: restUnderWay(shown.state),
    canUndo: records.some(({ change, by }) => change && (game.user.isGM || by === game.user.id)),
  };
}
