/** Goes through the creatures when the clock has moved, writes those to whom something has happened, and reports it. */
import type { Heading } from "../../cards/card";
import { resultPart } from "../../cards/parts/result";
import { creatureOf, everyActor, findActor } from "../../data/creature";
import { isStandingWarning } from "../../data/pending-time";
import { type Event, OrdealError } from "../../engine";
import { errorText, notify } from "../../text/notify";
import { actorName, t } from "../../text/terms";
import { isDue, keepForecastsOf, renewForecast, standingWarnings } from "../../writer/forecasts";
import { postIfNews } from "../../writer/steps";
import { rowFor, type Written } from "../../writer/write";
import { writePendingTime } from "../../writer/write-time";

/** Everything that moves the clock or writes its time runs in this queue. */
export const CLOCK_QUEUE = "clock";

/** The creatures whose failure the GM has been told of, by uuid. A running clock would repeat it every second. */
const failing = new Set<string>();

/** The warnings that each creature has been given and that still hold, by uuid. */
const warned = new Map<string, Set<string>>();

function tellFailure(actor: Actor, error: unknown): void {
  // A creature may be deleted while its write is on the way, and then nothing is lost.
  if (failing.has(actor.uuid) || !findActor(actor.uuid)) return;
  failing.add(actor.uuid);
  if (!(error instanceof OrdealError)) console.error(error);
  notify("error", t("ORDEAL.Clock.failed", { name: actorName(actor), reason: errorText(error) }));
}

/** Writes the pending time of the actors that need it. One that fails is named, keeps its time, and stops no other. */
async function writeWhere(actors: readonly Actor[], isNeeded: (actor: Actor) => boolean, span = 0): Promise<Written[]> {
  const writes = actors.map(async (actor) => {
    try {
      if (!isNeeded(actor)) return [];
      const written = await writePendingTime(actor.uuid, span);
      failing.delete(actor.uuid);
      return written ?? [];
    } catch (error) {
      tellFailure(actor, error);
      return [];
    }
  });
  return (await Promise.all(writes)).flat();
}

function needsWriting(actor: Actor): boolean {
  return !renewForecast(actor) || isDue(actor);
}

/** A warning is given again only for a new instance of its condition. */
function warningKey(actor: Actor, event: Event): string {
  const condition = "condition" in event ? event.condition : undefined;
  const entry = creatureOf(actor).storedView.state.entries.find((each) => each.condition === condition);
  return `${condition} ${entry?.id}`;
}

/** Leaves out the standing warnings that a creature has had, and remembers the others. */
function withoutOldWarnings(actor: Actor, events: readonly Event[]): Event[] {
  const old = warned.get(actor.uuid);
  const keys = events.filter(isStandingWarning).map((event) => warningKey(actor, event));
  if (keys.length > 0) warned.set(actor.uuid, new Set(keys));
  return events.filter((event) => !isStandingWarning(event) || !old?.has(warningKey(actor, event)));
}

/** A row that only warns. Nothing is written for it. */
function warningRow(actor: Actor, seconds: number): Written[] {
  const events = withoutOldWarnings(actor, standingWarnings(actor));
  if (events.length === 0) return [];
  const row = rowFor(actor, { id: foundry.utils.randomID(), command: { type: "time", seconds } });
  return [{ row: resultPart(row, { events, prompts: [], rolls: [] }), rolls: [], isRepeat: false }];
}

/** Writes what a span has brought to these actors, and returns the rows for its card. */
export async function sweep(actors: readonly Actor[], span: number, { warns = true } = {}): Promise<Written[]> {
  const written = new Map((await writeWhere(actors, needsWriting, span)).map((each) => [each.row.subject.actor, each]));
  return actors.flatMap((actor) => {
    const own = written.get(actor.uuid);
    if (own?.row.type !== "result") return warns ? warningRow(actor, span) : [];
    return { ...own, row: { ...own.row, events: withoutOldWarnings(actor, own.row.events) } };
  });
}

/** Posts one card, if any of the rows has something to say. Returns whether it did. */
export function report(written: readonly Written[], heading: Heading): Promise<boolean> {
  return postIfNews(written, heading, () => true);
}

/** Must come before each move of the clock, so that a changed scene, effect or setting counts only from its moment. */
export async function prepareForMove(): Promise<void> {
  const actors = everyActor();
  keepForecastsOf(actors);
  const outdated = new Set<Actor>();
  const written = await writeWhere(actors, (actor) => {
    if (!renewForecast(actor)) outdated.add(actor);
    return outdated.has(actor);
  });
  for (const actor of outdated) renewForecast(actor);
  await report(written, { key: "ORDEAL.Clock.caughtUp" });
}

/** Writes what is overdue while the clock stands still: after a GM has come back, a change of scene, or an undo. */
export async function catchUp(actors: readonly Actor[]): Promise<void> {
  await report(await sweep(actors, 0, { warns: false }), { key: "ORDEAL.Clock.caughtUp" });
}
