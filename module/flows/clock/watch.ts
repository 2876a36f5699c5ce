/** Follows what happens outside Ordeal: the world's clock, changes of scene, and GMs coming and going. */
import { actorsOf, creatureOf, everyActor, findActor } from "../../data/creature";
import { secondsNotRun, watchWorldClock } from "../../data/world-clock";
import { restUnderWay } from "../../engine";
import { attempt, notify } from "../../text/notify";
import { t } from "../../text/terms";
import { doubtForecasts, keepForecastsOf } from "../../writer/forecasts";
import { enqueue } from "../../writer/queue";
import { runsTheWorld } from "../../writer/tabs";
import { isJumpUndecided, runToWorldTime, skipToWorldTime } from "./advance";
import { catchUp, CLOCK_QUEUE } from "./sweep";

/** Asks the GM whether the creatures have lived through a jump of so many seconds. */
export type AskAboutJump = (seconds: number) => Promise<boolean>;

/** Milliseconds between two redrawings of the time that is left. */
const REDRAW_PAUSE = 250;

let isAsking = false;
let isRedrawDue = false;

/** Does the work in the clock's queue, on the one client that runs the world. */
async function asTimekeeper(work: () => Promise<void>): Promise<void> {
  if (!game.ready || !game.user.isGM) return;
  await attempt(() =>
    enqueue(CLOCK_QUEUE, async () => {
      if (await runsTheWorld()) await work();
      else keepForecastsOf([]);
    }),
  );
}

/** The question waits outside the queue, so that play goes on meanwhile. */
async function decideJump(ask: AskAboutJump): Promise<void> {
  if (isAsking) return;
  isAsking = true;
  const isLived = await attempt(() => ask(secondsNotRun()));
  isAsking = false;
  await asTimekeeper(async () => {
    // The date may have been corrected while the question was open.
    if (isJumpUndecided()) await (isLived ? runToWorldTime() : skipToWorldTime());
  });
}

async function followWorldTime(ask: AskAboutJump): Promise<void> {
  if (isJumpUndecided()) void decideJump(ask);
  else await runToWorldTime();
}

function reconsider(actors: readonly Actor[]): Promise<void> {
  doubtForecasts(actors);
  return asTimekeeper(() => catchUp(actors.flatMap(({ uuid }) => findActor(uuid) ?? [])));
}

function hasTimer(actor: Actor): boolean {
  const { state } = creatureOf(actor).storedView;
  return restUnderWay(state) !== undefined || state.entries.some(({ remaining }) => remaining !== undefined);
}

/** No actor is written when only timers move, so the windows that show them are told here. */
function redrawTimers(): void {
  isRedrawDue = false;
  const timed = everyActor().filter(hasTimer);
  for (const actor of timed) actor.render();
  const inScene = new Set(actorsOf(canvas.scene?.tokens ?? []));
  const listed = timed.filter((actor) => inScene.has(actor) || actor.hasPlayerOwner);
  if (listed.length > 0) Hooks.callAll("ordeal.refresh", new Set(listed));
}

function redrawTimersSoon(): void {
  if (isRedrawDue) return;
  isRedrawDue = true;
  setTimeout(redrawTimers, REDRAW_PAUSE);
}

/** Where a creature stands decides what time does to it, and a base actor lives only while no token copies it. */
function watchSurroundings(): void {
  const onToken = ({ actor, baseActor }: TokenDocument): Promise<void> =>
    reconsider(actorsOf([{ actor }, { actor: baseActor }]));
  Hooks.on("createToken", onToken);
  Hooks.on("deleteToken", ({ baseActor }) => reconsider(actorsOf([{ actor: baseActor }])));
  Hooks.on("updateToken", async (_token, changes) => {
    if ("actorLink" in changes || "actorId" in changes) await reconsider(everyActor());
  });
  Hooks.on("updateScene", async (_scene, changes) => {
    if ("flags" in changes || "active" in changes) await reconsider(everyActor());
  });
  for (const hook of ["createScene", "deleteScene", "canvasReady"] as const) {
    Hooks.on(hook, () => reconsider(everyActor()));
  }
  Hooks.on("ordeal.refresh", (actors) =>
    asTimekeeper(() => catchUp([...actors].flatMap(({ uuid }) => findActor(uuid) ?? []))),
  );
}

export function watchClock(ask: AskAboutJump): void {
  watchWorldClock(redrawTimersSoon);
  watchSurroundings();
  Hooks.on("updateWorldTime", (_worldTime, delta) =>
    asTimekeeper(async () => {
      if (delta < 0 && secondsNotRun() < 0) notify("info", t("ORDEAL.Clock.setBack"));
      await followWorldTime(ask);
    }),
  );

  const resume = (): Promise<void> =>
    asTimekeeper(async () => {
      await followWorldTime(ask);
      await catchUp(everyActor());
    });
  Hooks.once("ready", resume);
  Hooks.on("userConnected", async (user) => {
    if (user.isGM) await resume();
  });
}
