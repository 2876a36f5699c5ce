/** Wound slots: where a wound lands, what it brings, and death when there is no room for it. */
import { dealHarm, type Draft, type Entry, type Script, type TrackDefinition, type View } from "../../engine";
import { track } from "../shared/parts";
import { inflict } from "../shared/steps";
import { FATAL, type Level, LEVELS, LIGHT, setting } from "./settings";

type Body = Pick<View, "state" | "settings">;

export function woundsOf({ state }: Body): Entry[] {
  return state.entries.filter(({ condition }) => condition === "wounded");
}

/** Negative where healing has brought more wounds down to a level than it has slots. */
function room(body: Body, { level, slots }: Level): number {
  return setting(body.settings, slots) - woundsOf(body).filter(({ value }) => value === level).length;
}

export function freeSlots(body: Body, level: Level): number {
  return Math.max(0, room(body, level));
}

function allFreeSlots(body: Body): number {
  return LEVELS.reduce((free, level) => free + freeSlots(body, level), 0);
}

export function wound(draft: Draft, level: number): void {
  inflict(draft, "wounded", level);
}

function die(draft: Draft, reason: string): void {
  if (draft.view.isFinal) return;
  draft.note(reason, { condition: "wounded" });
  draft.run({ type: "add", condition: "dead" });
}

export const slots: Script = {
  admit(draft, gain) {
    if (gain.condition !== "wounded" || gain.via === "set") return gain;
    if (gain.via === "increase") {
      // Raising every wound would overfill their slots. The levels above the worst one are always free.
      draft.run({ type: "step", condition: "wounded", by: gain.amount });
      return undefined;
    }
    const free = LEVELS.find((each) => each.level >= Math.min(gain.amount, FATAL) && room(draft, each) > 0);
    if (!free) die(draft, "anotherFatalWound");
    else if (free.level > gain.amount) draft.note("slotsFull", { condition: "wounded", tier: free.id });
    return free && { ...gain, amount: free.level };
  },
  gained(draft, { condition, amount, via }) {
    if (condition !== "wounded") return;
    // The other commands worsen the worst wound, and their amount is only the step.
    const level = via === "add" ? amount : draft.view.value("wounded");
    if (level >= setting(draft.settings, "woundsExhaustedFrom")) draft.run({ type: "add", condition: "exhausted" });
    if (allFreeSlots(draft) === 0) die(draft, "allSlotsFilled");
    // A wound is harm wherever it comes from, as when bleeding or fire deals it.
    dealHarm(draft, () => true);
  },
  // Not a tick, which would fall once for each wound.
  before(draft, moment) {
    if (moment !== "roundEnd" || draft.view.isFinal || draft.view.value("wounded") < FATAL) return;
    draft.because("wounded", draft.view.isSecret("wounded"), () => {
      draft.note("fatalWound");
      wound(draft, LIGHT);
    });
  },
  afterTime(draft) {
    if (draft.view.value("wounded") >= FATAL) draft.warn("stillHarming", { condition: "wounded" });
  },
};

function levelTrack(level: Level): TrackDefinition {
  return {
    id: level.id,
    value: `${level.id}Free`,
    max: `${level.id}Slots`,
    set(draft, wanted) {
      for (let free = freeSlots(draft, level); free > wanted; free -= 1) wound(draft, level.level);
      for (const entry of woundsOf(draft).toReversed()) {
        if (entry.value === level.level && freeSlots(draft, level) < wanted) draft.drop(entry);
      }
    },
  };
}

/** The health bar counts free slots of every level. It fills and frees the mildest first. */
function setHealth(draft: Draft, wanted: number): void {
  for (let free = allFreeSlots(draft); free > wanted; free -= 1) wound(draft, LIGHT);
  for (const entry of woundsOf(draft).toSorted((a, b) => a.value - b.value)) {
    if (allFreeSlots(draft) < wanted) draft.drop(entry);
  }
}

export const TRACKS: TrackDefinition[] = [{ ...track("health", "health"), set: setHealth }, ...LEVELS.map(levelTrack)];
