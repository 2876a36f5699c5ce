import { apply, create } from "../../dist/rules.js";
import { openWorld } from "../browser/harness";
import { idle } from "../browser/table";
import { type Figure, median, ratio, sideBySide } from "./measure";

const DAY = 86_400;
const CALLS = 20;
const ACTORS = 1000;
const TICKS = 10;

function bleeding(entries: number) {
  let state = create("wounds");
  for (let count = 0; count < entries; count += 1) ({ state } = apply(state, { type: "add", condition: "bleeding" }));
  return state;
}

function millisecondsOfADay(state): number {
  const start = performance.now();
  for (let call = 0; call < CALLS; call += 1) apply(state, { type: "time", seconds: DAY });
  return (performance.now() - start) / CALLS;
}

export async function measureBleedingDay(): Promise<Figure> {
  const few = bleeding(20);
  const many = bleeding(200);
  const times = await sideBySide(
    15,
    () => millisecondsOfADay(few),
    () => millisecondsOfADay(many),
  );
  return ratio("A day with 200 Wounds bleeding entries, against 20", times, 20);
}

/** Counts the writes to anything but the clock's own settings, and times the GM's client, over several ticks. */
export async function measureTick(): Promise<Figure> {
  const world = await openWorld({ generation: 14 });
  const gm = await world.join("gm");
  await gm.evaluate(async (length) => {
    const system = { entries: [{ id: "timer", condition: "blinded", value: 1, remaining: 3600 }] };
    await Actor.createDocuments(Array.from({ length }, (_, at) => ({ name: `Guard ${at}`, type: "npc", system })));
  }, ACTORS);
  // Each actor's mirror is still to be written.
  await gm.waitForFunction(() => game.actors.contents.every(({ effects }) => effects.size > 0), null, { timeout: 0 });
  await idle(gm);

  let writes = 0;
  const session = await gm.context().newCDPSession(gm);
  await session.send("Network.enable");
  session.on("Network.webSocketFrameSent", ({ response }) => {
    const { operation } = JSON.parse(response.payloadData);
    if (operation && operation.type !== "Setting") writes += 1;
  });
  const times: number[] = [];
  for (let tick = 0; tick < TICKS; tick += 1) {
    const milliseconds = await gm.evaluate(async () => {
      const start = performance.now();
      await game.time.advance(6);
      await game.system.api.idle();
      return performance.now() - start;
    });
    times.push(milliseconds);
  }
  await idle(gm);
  const left = await gm.evaluate(() => game.system.api.inspect(game.actors.contents[0]).conditions.blinded.entries[0]);
  await world.close();
  return {
    work: "Writes of a 6 s tick among 1,000 actors whose timers are all running",
    measured: `${writes} (the tick takes ${median(times).toFixed(0)} ms)`,
    bar: "0",
    holds: writes === 0 && left.remaining === 3600 - 6 * TICKS,
  };
}
