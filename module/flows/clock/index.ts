/** What a GM or a combat can ask of the clock: to pass time, to rest, or to play rounds. */
import * as v from "valibot";
import type { PartyRest } from "../../api-types";
import type { Heading } from "../../cards/card";
import { creatureOf, everyActor, requireActor } from "../../data/creature";
import type { TurnMark } from "../../data/history";
import { pendingSeconds } from "../../data/pending-time";
import { secondsNotRun } from "../../data/world-clock";
import { contextOf } from "../../data/world-rules";
import { applyTo, type Command, COMMANDS, OrdealError, restUnderWay } from "../../engine";
import { setting } from "../../settings";
import { defineJob } from "../../writer/define-job";
import { idSchema, type Receipt, targetList } from "../../writer/jobs";
import { enqueue } from "../../writer/queue";
import { requireGM } from "../../writer/rights";
import { writableView } from "../../writer/save";
import { isWarning, postIfNews, receiptOf, writeSteps } from "../../writer/steps";
import type { Step, Written } from "../../writer/write";
import { advance, skipToWorldTime, stepBack } from "./advance";
import { CLOCK_QUEUE, report, sweep } from "./sweep";

export { watchClock } from "./watch";

export function roundSeconds(): number {
  return contextOf(setting("ruleset")).ruleset.time.round;
}

/** One step for each actor. It throws before the clock has moved if there is nobody, or if a step would be refused. */
function checkedSteps(commands: ReadonlyMap<string, Command>): Step[] {
  if (commands.size === 0) throw new OrdealError("noTarget");
  const id = foundry.utils.randomID();
  for (const [uuid, command] of commands) applyTo(writableView(requireActor(uuid), game.user), command);
  return [...commands].map(([actor, command]) => ({ actor, id, command }));
}

interface Outcome {
  written: Written[];
  errors: unknown[];
}

/** After the clock has moved: lets the span pass for whoever it has not reached, and reports all on one card. */
async function finishSpan(span: number, heading: Heading, ...outcomes: Outcome[]): Promise<Receipt> {
  const own = outcomes.flatMap((outcome) => outcome.written);
  const done = new Set(own.map(({ row }) => row.subject.actor));
  const others = everyActor().filter((actor) => !done.has(actor.uuid) || pendingSeconds(actor) > 0);
  const written = [...own, ...(span > 0 ? await sweep(others, span) : [])];
  const isPosted = await report(written, heading);
  const errors = outcomes.flatMap((outcome) => outcome.errors);
  if (errors.length > 0) throw errors[0];
  return receiptOf(written, isPosted);
}

async function passTime(seconds: number): Promise<Receipt> {
  return finishSpan(await advance(seconds), { key: "ORDEAL.Card.timePasses", span: seconds });
}

function canBeginRest(actor: string, length: PartyRest["length"]): boolean {
  const { state } = applyTo(writableView(requireActor(actor), game.user), { type: "beginRest", length });
  return restUnderWay(state) !== undefined;
}

async function takeRest(seconds: number, { length, actors }: PartyRest): Promise<Receipt> {
  const steps = checkedSteps(new Map(actors.map(({ actor, mode }) => [actor, { type: "rest", length, mode }])));
  // A rest that was only begun would be finished by these same hours, and so count twice.
  const begun = steps.filter(({ actor }) => restUnderWay(creatureOf(requireActor(actor)).view.state));
  const endings = begun.map(({ actor, id }) => ({ actor, id: `${id}:end`, command: { type: "endRest" } as const }));
  const { errors } = await writeSteps(endings, game.user);
  if (errors.length > 0) throw errors[0];

  // Time in a state that forbids rest counts toward none. Such a creature is refused now, before that state can end.
  const unable = steps.filter(({ actor }) => !canBeginRest(actor, length));
  const able = steps.filter((step) => !unable.includes(step));
  const refused = await writeSteps(unable, game.user);
  const span = await advance(seconds);
  const rested = await writeSteps(able, game.user);
  return finishSpan(span, { key: `ORDEAL.Card.${length}Rest`, span: seconds }, rested, refused);
}

async function passRound(actors: readonly string[]): Promise<Receipt> {
  const round: Command = {
    type: "batch",
    commands: [{ type: "turnStart" }, { type: "turnEnd" }, { type: "roundEnd" }],
  };
  const played = await writeSteps(checkedSteps(new Map(actors.map((actor) => [actor, round]))), game.user);
  // A creature whose round could not be written lives these seconds by the clock, and so does not lose them.
  const fighters = actors.filter((actor) => played.written.some(({ row }) => row.subject.actor === actor));
  return finishSpan(await advance(roundSeconds(), new Set(fighters)), { key: "ORDEAL.Card.roundPasses" }, played);
}

const restSchema = v.strictObject({
  length: v.picklist(["short", "long"]),
  actors: targetList(v.strictObject({ actor: idSchema, mode: v.optional(idSchema) })),
});

const timeJob = defineJob(
  "time",
  v.strictObject({ seconds: COMMANDS.time.entries.seconds, rest: v.optional(restSchema) }),
  ({ seconds, rest }, sender) => {
    requireGM(sender);
    return enqueue(CLOCK_QUEUE, () => (rest ? takeRest(seconds, rest) : passTime(seconds)));
  },
);

const roundJob = defineJob("round", v.strictObject({ actors: targetList(idSchema) }), ({ actors }, sender) => {
  requireGM(sender);
  return enqueue(CLOCK_QUEUE, () => passRound(actors));
});

const countFromNowJob = defineJob("countFromNow", v.strictObject({}), (_, sender) => {
  requireGM(sender);
  return enqueue(CLOCK_QUEUE, async () => {
    if (secondsNotRun() < 0) await skipToWorldTime();
    return { results: [], isPosted: false };
  });
});

/** Moves the world clock and runs the rules for that span; those named in `rest` then finish a rest. For GMs. */
export function sendTime(seconds: number, rest?: PartyRest): Promise<Receipt> {
  return timeJob({ seconds, rest }, []);
}

/** Plays one round for these actors outside combat, harm and all. For GMs. */
export function sendRound(actors: readonly Actor[]): Promise<Receipt> {
  return roundJob({ actors: actors.map(({ uuid }) => uuid) }, actors);
}

/** Lets the rules run from the present time, after the clock was set back on purpose. For GMs. */
export function countFromNow(): Promise<Receipt> {
  return countFromNowJob({}, []);
}

/**
 * A combat's rounds move the clock, forward or back. Its fighters have had those rounds already, and count them once.
 * The card about everyone else carries `turn`, by which a rewind finds it.
 */
export function passCombatRounds(rounds: number, fighters: ReadonlySet<string>, turn?: TurnMark): Promise<void> {
  return enqueue(CLOCK_QUEUE, async () => {
    if (rounds < 0) return stepBack(-rounds * roundSeconds(), fighters);
    const span = await advance(rounds * roundSeconds(), fighters);
    const written = await sweep(everyActor(), span, { warns: false });
    await postIfNews(written, { key: "ORDEAL.Card.elsewhere", turn }, ({ events, prompts }) => {
      return prompts.length > 0 || !events.every(isWarning);
    });
  });
}
