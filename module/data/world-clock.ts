/**
 * The rules' own time, which never runs backward when the world's clock is set back. It is counted in seconds from the
 * moment that the world first ran with it, and only the GM's client moves it.
 *
 * Two settings hold it. `clockMark` is the latest world time that the rules have run to, and a running clock writes
 * only that. `clockAnchor` ties one world time to the rules' time, and is written when the two move differently.
 */
import * as v from "valibot";
import { SYSTEM_ID } from "../constants";
import { exactSeconds, OrdealError } from "../engine";
import { saveSetting, setting } from "../settings";

const number = v.pipe(v.number(), v.finite());

const anchorSchema = v.object({
  worldTime: number,
  elapsed: number,
  fought: v.array(v.object({ actor: v.string(), seconds: number })),
});

export interface WorldClock {
  /** The latest world time that the rules have run to. */
  worldTime: number;
  /** The rules' time at that moment. */
  elapsed: number;
  /** The seconds that each creature has played as rounds, by its uuid. The clock does not run those again. */
  fought: ReadonlyMap<string, number>;
}

/** The value of `clockMark` until the clock first moves. */
const NO_MARK = -1;

let known: WorldClock | undefined;
let worldTimeAtLoad: number | undefined;

function readClock(): WorldClock {
  const mark = setting("clockMark") === NO_MARK ? undefined : setting("clockMark");
  const anchor = setting("clockAnchor");
  if (!v.is(anchorSchema, anchor)) {
    worldTimeAtLoad ??= game.time.worldTime;
    return { worldTime: mark ?? worldTimeAtLoad, elapsed: 0, fought: new Map() };
  }
  const worldTime = Math.max(anchor.worldTime, mark ?? anchor.worldTime);
  return {
    worldTime,
    elapsed: exactSeconds(anchor.elapsed + worldTime - anchor.worldTime),
    fought: new Map(anchor.fought.map(({ actor, seconds }) => [actor, seconds])),
  };
}

export function worldClock(): WorldClock {
  known ??= readClock();
  return known;
}

/** How far the world's clock is ahead of the rules. It is negative after the clock was set back. */
export function secondsNotRun(): number {
  return exactSeconds(game.time.worldTime - worldClock().worldTime);
}

async function saveAnchor({ worldTime, elapsed, fought }: WorldClock): Promise<void> {
  const anchor = { worldTime, elapsed, fought: [...fought].map(([actor, seconds]) => ({ actor, seconds })) };
  await saveSetting("clockAnchor", anchor);
  // A write that a module vetoes resolves like any other.
  const isSaved = JSON.stringify(setting("clockAnchor")) === JSON.stringify(anchor);
  if (!isSaved) throw new OrdealError("clockRefused");
}

/** Sets the rules' time. If the link drops between two of the writes, the old time or the new one holds whole. */
export async function setWorldClock(clock: WorldClock): Promise<void> {
  if (clock.worldTime < setting("clockMark")) {
    // The mark cannot be lowered until the anchor alone tells the present time.
    await saveAnchor(worldClock());
    await saveSetting("clockMark", clock.worldTime);
    const isSaved = setting("clockMark") === clock.worldTime;
    if (!isSaved) throw new OrdealError("clockRefused");
  }
  await saveAnchor(clock);
  if (setting("clockMark") !== clock.worldTime) await saveSetting("clockMark", clock.worldTime);
}

/** Lets seconds pass for every creature. */
export async function runWorldClock(seconds: number): Promise<void> {
  const before = worldClock();
  const worldTime = exactSeconds(before.worldTime + seconds);
  if (v.is(anchorSchema, setting("clockAnchor"))) await saveSetting("clockMark", worldTime);
  if (worldClock().worldTime === worldTime) return;
  await setWorldClock({ ...before, worldTime, elapsed: exactSeconds(before.elapsed + seconds) });
}

/** Calls `onMove` on this client whenever the rules' time has moved. */
export function watchWorldClock(onMove: () => void): void {
  const keys = [`${SYSTEM_ID}.clockMark`, `${SYSTEM_ID}.clockAnchor`];
  for (const hook of ["createSetting", "updateSetting"] as const) {
    Hooks.on(hook, ({ key }: Setting) => {
      if (!keys.includes(key)) return;
      known = undefined;
      onMove();
    });
  }
  // A world whose clock has never moved starts from the time that it has now.
  Hooks.once("ready", () => {
    worldClock();
  });
}
