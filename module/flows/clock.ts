/**
 * The world clock. The setting `clockMark` holds the latest time that the rules have run to, so moving the clock back
 * does nothing, and moving it forward again does not run the same span twice.
 */
import * as v from "valibot";
import type { PartyRest } from "../api-types";
import type { Heading } from "../cards/card";
import type { ResultPart } from "../cards/parts/result";
import { creatureOf, everyActor, requireActor } from "../data/creature";
import { liveView, placedTokens } from "../data/scene";
import { contextOf } from "../data/world-rules";
import { applyTo, type Command, isEmpty, LIMITS } from "../engine";
import { saveSetting, setting } from "../settings";
import { notify, tellError } from "../text/notify";
import { t } from "../text/terms";
import { defineJob } from "../writer/define-job";
import { idSchema, POSTED, type Receipt, targetList } from "../writer/jobs";
import { requireGM } from "../writer/rights";
import { isWarning, writeSteps, postIfNews } from "../writer/steps";
import { enqueue } from "../writer/queue";
import { runsTheWorld } from "../writer/tabs";
import type { Step } from "../writer/write";

const QUEUE = "clock";

export function roundSeconds(): number {
  return contextOf(setting("ruleset")).ruleset.time.round;
}

/** An actor that only serves as the pattern for unlinked tokens is not alive, and its changes would show through them. */
function isLiving(actor: Actor): boolean {
  if (creatureOf(actor).isLocked) return false;
  const tokens = actor.isToken ? [] : placedTokens(actor);
  return tokens.length === 0 || tokens.some(({ actorLink }) => actorLink);
}

/** A step for each living actor to whom the span would make a difference, but for those in `others`. */
function timeSteps(span: number, others: ReadonlySet<string>): Step[] {
  const command = { type: "time", seconds: Math.min(span, LIMITS.seconds) } as const;
  const isAffected = (actor: Actor): boolean => {
    const { events, change } = applyTo(liveView(actor), { ...command, id: QUEUE });
    return events.length > 0 || !isEmpty(change);
  };
  const id = foundry.utils.randomID();
  const actors =
    span > 0 ? everyActor().filter((actor) => !others.has(actor.uuid) && isLiving(actor) && isAffected(actor)) : [];
  return actors.map(({ uuid }) => ({ actor: uuid, id, command }));
}

async function run(
  steps: Step[],
  heading: Heading,
  isWorthIt: (row: ResultPart) => boolean = () => true,
): Promise<void> {
  const { written, errors } = await writeSteps(steps, game.user);
  await postIfNews(written, heading, isWorthIt);
  errors.forEach(tellError);
}

/** Moves the mark up to a time, and returns the seconds that are new. */
async function markUpTo(time: number, from: number): Promise<number> {
  const mark = setting("clockMark") === -1 ? from : setting("clockMark");
  const latest = Math.max(mark, time);
  if (latest !== setting("clockMark")) await saveSetting("clockMark", latest);
  return latest - mark;
}

/** The mark goes first, so that the hook which follows finds nothing left to run. */
async function advance(seconds: number): Promise<number> {
  const { worldTime } = game.time;
  const fresh = await markUpTo(worldTime + seconds, worldTime);
  if (seconds !== 0) await game.time.advance(seconds);
  return fresh;
}

function playWith(seconds: number, own: Map<string, Command[]>, heading: Heading): Promise<void> {
  return enqueue(QUEUE, async () => {
    const id = foundry.utils.randomID();
    const steps = [...own].map(([actor, commands]) => ({ actor, id, command: { type: "batch", commands } }));
    for (const { actor, command } of steps) applyTo(liveView(requireActor(actor)), command);
    await advance(seconds);
    await run([...steps, ...timeSteps(seconds, new Set(own.keys()))], heading);
  });
}

function passTime(seconds: number, rest?: PartyRest): Promise<void> {
  const resting = rest?.actors.map(({ actor, mode }): [string, Command[]] => {
    return [actor, [{ type: "endRest" }, { type: "time", seconds }, { type: "rest", length: rest.length, mode }]];
  });
  return playWith(seconds, new Map(resting), {
    key: rest ? `ORDEAL.Card.${rest.length}Rest` : "ORDEAL.Card.timePasses",
    span: seconds,
  });
}

function passRound(actors: readonly string[]): Promise<void> {
  const round = ["turnStart", "turnEnd", "roundEnd"].map((type) => ({ type }));
  return playWith(roundSeconds(), new Map(actors.map((actor) => [actor, round])), { key: "ORDEAL.Card.roundPasses" });
}

const restSchema = v.strictObject({
  length: v.picklist(["short", "long"]),
  actors: targetList(v.strictObject({ actor: idSchema, mode: v.optional(idSchema) })),
});

const timeJob = defineJob(
  "time",
  v.strictObject({ seconds: v.pipe(v.number(), v.minValue(0)), rest: v.optional(restSchema) }),
  async ({ seconds, rest }, sender) => {
    requireGM(sender);
    await passTime(seconds, rest);
    return POSTED;
  },
);

const roundJob = defineJob("round", v.strictObject({ actors: targetList(idSchema) }), async ({ actors }, sender) => {
  requireGM(sender);
  await passRound(actors);
  return POSTED;
});

/** Moves the world clock and runs the rules for that span; those named in `rest` then finish a rest. For GMs. */
export function sendTime(seconds: number, rest?: PartyRest): Promise<Receipt> {
  return timeJob({ seconds, rest }, []);
}

/** Plays one round for these actors outside combat, harm and all. For GMs. */
export function sendRound(actors: readonly Actor[]): Promise<Receipt> {
  return roundJob({ actors: actors.map(({ uuid }) => uuid) }, actors);
}

/** A combat's rounds move the clock. Its combatants have had those rounds already, and count them once. */
export function passCombatRounds(rounds: number, combatants: ReadonlySet<string>): Promise<void> {
  return enqueue(QUEUE, async () => {
    const span = await advance(rounds * roundSeconds());
    const isNews = ({ events, prompts }: ResultPart): boolean => prompts.length > 0 || !events.every(isWarning);
    await run(timeSteps(span, combatants), { key: "ORDEAL.Card.elsewhere" }, isNews);
  });
}

/** Lets the rules run from the present time, after the clock was set back on purpose. */
export function countFromNow(): Promise<void> {
  return saveSetting("clockMark", game.time.worldTime);
}

export function watchClock(): void {
  Hooks.on("updateWorldTime", async (worldTime, delta) => {
    if (!(await runsTheWorld())) return;
    await enqueue(QUEUE, async () => {
      const span = await markUpTo(worldTime, worldTime - delta);
      if (delta < -roundSeconds()) notify("info", t("ORDEAL.Clock.setBack"));
      if (span > 0) await run(timeSteps(span, new Set()), { key: "ORDEAL.Card.timePasses", span });
    });
  });
}
