/** The conditions on a sheet, and what they call for. All of it is read from the view that this user may know of. */
import { creatureOf } from "../../data/creature";
import { readerOf } from "../../data/readers";
import {
  briefView,
  capOf,
  entryFor,
  isState,
  nextTier,
  type Prompt,
  restUnderWay,
  tierOf,
  tierStart,
  type Tracker,
  type Upcoming,
  type View,
} from "../../engine";
import { promptName } from "../../text/terms";
import { bandOf } from "../../text/tiers";
import { costsOf } from "./costs";

/** Past this, pips cannot be counted at a glance. */
const MOST_PIPS = 20;

/** An entry that has only its id, its condition and its value says no more than its tracker does. */
const BARE_KEYS = 3;

/** One stretch of the bar for each tier that has any width. The last runs to the cap, if there is one. */
function bandsOf({ definition, threshold, value }: Tracker): object[] {
  const { tiers = [] } = definition;
  const cap = capOf(definition, threshold);
  return tiers.flatMap(({ id, at }, index) => {
    const [from, next] = [tierStart(at, threshold), tiers[index + 1]];
    const isOpen = !next && cap === Infinity;
    const to = next ? tierStart(next.at, threshold) - 1 : Math.max(from, value, isOpen ? 0 : cap);
    const size = to - from + 1;
    const filled = Math.max(0, Math.min(size, value - from + 1));
    return size > 0 ? { id, from, to, isOpen, size, filled, band: bandOf(definition, id) } : [];
  });
}

function trackerContext(view: View, tracker: Tracker, upcoming: Upcoming[]): object {
  const { definition, value, entries } = tracker;
  const [tier, next] = [tierOf(tracker), nextTier(tracker)];
  return {
    ...tracker,
    endured: tracker.suppressed,
    tier,
    isState: isState(definition),
    next: next && { tier: next.tier, count: next.at - value },
    band: bandOf(definition, tier),
    bands: bandsOf(tracker),
    pips: definition.pips && Array<boolean>(Math.min(value, MOST_PIPS)).fill(true),
    costs: value > 0 && costsOf(view, tracker, upcoming),
    holds: [...new Map(tracker.holds.map((hold) => [hold.by ?? hold.reason, hold])).values()],
    entries: entries.map((entry) => ({ ...entry, boundTo: view.has(entry.boundTo ?? "") && entry.boundTo })),
    isSecret: entries.some(({ secret }) => secret),
    hasDetails: entries.some((entry, index) => index > 0 || Object.keys(entry).length > BARE_KEYS),
  };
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

export function conditionsContext(actor: Actor): object {
  const { view, shown, damaged, records } = creatureOf(actor);
  // The condition that brought an entry may be a secret.
  const readable = (tracker: Tracker): Tracker => ({
    ...tracker,
    entries: tracker.entries.map((entry) => entryFor(readerOf(game.user, actor), entry, view)),
  });
  const briefing = briefView(shown);
  const weight = ({ definition }: Tracker): number => (definition.tiers ? 0 : isState(definition) ? 2 : 1);
  return {
    briefing,
    trackers: [...shown.conditions.values(), ...shown.dormant]
      .sort((a, b) => weight(a) - weight(b))
      .map((tracker) => trackerContext(shown, readable(tracker), briefing.upcoming)),
    prompts: [...promptGroups(shown)].map(([name, prompts]) => ({
      name,
      count: prompts.reduce((sum, { times = 1 }) => sum + times, 0),
      isHelped: prompts.some(({ helper }) => helper),
    })),
    shown,
    damaged,
    resting: restUnderWay(shown.state),
    canUndo: records.some(({ change, by }) => change && (game.user.isGM || by === game.user.id)),
  };
}
