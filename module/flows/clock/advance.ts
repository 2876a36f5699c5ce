/** Ordeal's own moves of the clock. The caller holds the clock's queue. */
import { everyActor, findActor } from "../../data/creature";
import { markOf, timeFor } from "../../data/pending-time";
import { runWorldClock, secondsNotRun, setWorldClock, worldClock } from "../../data/world-clock";
import { exactSeconds } from "../../engine";
import { tellError } from "../../text/notify";
import { doubtForecasts } from "../../writer/forecasts";
import { takeBackTime } from "../../writer/write-time";
import { prepareForMove, report, sweep } from "./sweep";

/** A longer jump from outside Ordeal is more likely a calendar being set than time being lived. */
const LONGEST_JUMP = 30 * 86_400;

export function isJumpUndecided(): boolean {
  return secondsNotRun() > LONGEST_JUMP;
}

/** Runs the rules up to the world's time, and reports on one card. */
export async function runToWorldTime(): Promise<void> {
  const span = secondsNotRun();
  if (span <= 0) return;
  await prepareForMove();
  await runWorldClock(span);
  await report(await sweep(everyActor(), span), { key: "ORDEAL.Card.timePasses", span });
}

/** Makes the world's present time the rules' own, with no time passing for anyone. */
export async function skipToWorldTime(): Promise<void> {
  await setWorldClock({ ...worldClock(), worldTime: game.time.worldTime });
}

/** Moves the rules' time, but not for the creatures that play these seconds as rounds. */
async function moveRulesTime(seconds: number, fighters: ReadonlySet<string>): Promise<void> {
  const clock = worldClock();
  const fought = new Map([...clock.fought].filter(([uuid]) => findActor(uuid)));
  for (const uuid of fighters) fought.set(uuid, Math.max(0, exactSeconds((fought.get(uuid) ?? 0) + seconds)));
  await setWorldClock({
    worldTime: exactSeconds(clock.worldTime + seconds),
    elapsed: exactSeconds(clock.elapsed + seconds),
    fought,
  });
}

/** Moves the world's clock forward. Returns the seconds that pass for the rules: fewer after the clock was set back. */
export async function advance(seconds: number, fighters: ReadonlySet<string> = new Set()): Promise<number> {
  if (!isJumpUndecided()) await runToWorldTime();
  if (seconds === 0) return 0;
  await prepareForMove();
  const span = Math.max(0, exactSeconds(seconds + Math.min(0, secondsNotRun())));
  if (fighters.size > 0) {
    // The rules go first here. Otherwise a dropped link would leave seconds that pass for the fighters too.
    if (span > 0) await moveRulesTime(span, fighters);
    await game.time.advance(seconds);
  } else {
    await game.time.advance(seconds);
    if (span > 0) await runWorldClock(span);
  }
  return span;
}

/** Takes rounds of a combat back from the world's clock, and from everyone who lived them by the clock. */
export async function stepBack(seconds: number, fighters: ReadonlySet<string>): Promise<void> {
  // Rounds that were played while the clock was set back have passed for nobody.
  const hasPassed = secondsNotRun() >= 0;
  await game.time.advance(-seconds);
  if (!hasPassed) return;
  await moveRulesTime(-seconds, fighters);

  const actors = everyActor();
  doubtForecasts(actors);
  const ahead = actors.filter((actor) => markOf(actor) > timeFor(actor));
  await Promise.all(ahead.map(({ uuid }) => takeBackTime(uuid).catch(tellError)));
}
