/** The clock's own writes to an actor: its pending time, and taking time back when a combat is rewound. */
import { resultPart } from "../cards/parts/result";
import { creatureOf, requireActor } from "../data/creature";
import { isLive, type LiveRecord } from "../data/history";
import { markOf, pendingSeconds, timeFor } from "../data/pending-time";
import { differenceBetween, exactSeconds, promptsRaisedBy } from "../engine";
import { runPendingTime } from "./catch-up";
import { refillCharges } from "./charges";
import { enqueue } from "./queue";
import { amendHistory } from "./revise";
import { requireNoVeto, save } from "./save";
import { copyOf, rowFor, type Written } from "./write";

/** Writes all of an actor's pending time, of which `latest` seconds are new. Gives nothing if none was left. */
export function writePendingTime(uuid: string, latest: number): Promise<Written | undefined> {
  return enqueue(uuid, async () => {
    const actor = requireActor(uuid);
    const seconds = pendingSeconds(actor);
    if (seconds === 0) return undefined;
    const command = { type: "time", seconds } as const;
    requireNoVeto(actor, command);

    const id = foundry.utils.randomID();
    const { records: earlier, storedView } = creatureOf(actor);
    const { state, time, records, events, rolls } = await runPendingTime(actor, id, latest > 0 ? latest : seconds);
    await save(actor, state, [...earlier, ...records], { id, command, events }, time);
    const refills = await refillCharges(actor, { id, command }, events);

    const row = resultPart(rowFor(actor, { id, command }), {
      change: copyOf(records.find((record) => record.id === id)?.change),
      events: [...events, ...refills],
      prompts: promptsRaisedBy(differenceBetween(storedView.state, state)),
      rolls: rolls.map(({ report }) => report),
    });
    return { row, rolls, isRepeat: false };
  });
}

function secondsOf({ change }: LiveRecord): number {
  const command = change.runs?.[0]?.command;
  return command?.type === "time" ? Number(command.seconds) : 0;
}

/**
 * Takes back the time that an actor has lived beyond the present, latest span first. If its history does not reach
 * that far, its mark stays ahead and it waits for the clock.
 */
export function takeBackTime(uuid: string): Promise<void> {
  return enqueue(uuid, async () => {
    const actor = requireActor(uuid);
    const now = timeFor(actor);
    const spans = creatureOf(actor)
      .records.filter(isLive)
      .filter(({ origin }) => origin === "clock");

    const whole: LiveRecord[] = [];
    let time = markOf(actor);
    let last = spans.pop();
    while (last && exactSeconds(time - secondsOf(last)) >= now) {
      whole.unshift(last);
      time = exactSeconds(time - secondsOf(last));
      last = time > now ? spans.pop() : undefined;
    }
    if (whole.length > 0) await amendHistory(actor, game.user, { targets: whole, edit: "rewind", time });
    if (!last || time <= now) return;

    const shorter = { type: "time", id: last.id, seconds: exactSeconds(secondsOf(last) - (time - now)) } as const;
    await amendHistory(actor, game.user, { targets: [last], edit: shorter, time: now });
  });
}
