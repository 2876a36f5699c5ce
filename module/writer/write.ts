/** The one place where an actor's trackers are written: a command or its undo, in one update, with its record. */
import { SYSTEM_ID } from "../constants";
import type { Row } from "../cards/card";
import { creatureOf, requireActor } from "../data/creature";
import { isUnseen, liveView } from "../data/scene";
import { type HistoryRecord, type TurnMark, writtenData } from "../data/stored";
import { outcomeOf, type Thrown, throwPrompt } from "../dice/throw";
import {
  applyTo,
  type Change,
  differenceBetween,
  type Command,
  type Event,
  eventsBetween,
  isEmpty,
  OrdealError,
} from "../engine";
import type { AppliedDetail } from "../api-types";
import { jsonCopy, type Prompt, revert, type State, View } from "../engine";
import { setting } from "../settings";
import { actorName } from "../text/terms";
import { mend } from "./mirrors";
import { enqueue } from "./queue";

export interface Step {
  actor: string;
  id: string;
  command: Command;
  turn?: TurnMark;
  /** Rolls the prompts that these pick, whatever the setting says. */
  rolls?: (prompt: Prompt) => boolean;
}

export interface Written {
  row: Row;
  rolls: Thrown[];
  /** The id had run before, so nothing was done. */
  isRepeat: boolean;
}

/** No chain of automatic rolls is longer; what is left waits as prompts. */
const MAX_ROLLS = 100;

/** The commands whose prompts come unasked, and which the setting "off" therefore drops. */
const UNASKED = new Set(["turnStart", "turnEnd", "roundEnd", "time", "rest"]);

function stepsOf(command: Command): Command[] {
  return command.type === "batch" ? (command.commands as Command[]) : [command];
}

export function writableView(actor: Actor, sender: User): View {
  if (creatureOf(actor).isLocked) throw new OrdealError("newerFormat", { name: actorName(actor) });
  return liveView(actor, { veiled: !sender.isGM });
}

async function save(actor: Actor, state: State, history: HistoryRecord[], detail: AppliedDetail): Promise<void> {
  const system = writtenData(creatureOf(actor).stored, state, history);
  // A vetoed or invalid update may resolve to nothing instead of rejecting.
  const saved = await actor.update(jsonCopy({ system }) as never, { [SYSTEM_ID]: jsonCopy(detail) } as never);
  if (!saved) throw new OrdealError("writeRefused", { name: actorName(actor) });
  await mend(actor);
}

/** Runs a command, and with it the rolls that the table has left to Ordeal. */
async function play(
  actor: Actor,
  before: View,
  { id, command, rolls: picked }: Step,
): Promise<{ view: View; events: Event[]; rolls: Thrown[] }> {
  const mode = setting("saves");
  const reported: Event[] = [];
  const rolls: Thrown[] = [];
  let view = before;
  const run = (next: Command): void => {
    const result = applyTo(view, next);
    reported.push(...result.events.filter(({ type }) => ["note", "damage", "relay"].includes(type)));
    view = result.view;
  };
  run({ ...command, id });

  const fresh = (): Prompt[] =>
    view.state.prompts.filter((prompt) => !before.state.prompts.some((old) => old.id === prompt.id));
  if (mode === "off" && stepsOf(command).some(({ type }) => UNASKED.has(type)))
    for (const prompt of fresh()) run({ type: "dismiss", prompt: prompt.id });
  const due = (): Prompt | undefined =>
    (picked && view.state.prompts.find(picked)) ??
    (mode === "auto" ? fresh().find(({ optional, helper }) => !optional && !helper) : undefined);
  for (let prompt = due(); prompt && rolls.length < MAX_ROLLS; prompt = due()) {
    const thrown = await throwPrompt(actor, view, prompt);
    rolls.push(thrown);
    run({ type: "resolve", id: `${id.slice(0, 180)}:${rolls.length}`, prompt: prompt.id, ...outcomeOf(thrown.report) });
  }
  return { view, events: eventsBetween(before, view, reported), rolls };
}

/** The answer to a prompt belongs to the turn that raised it, and is rewound with it. */
function inheritedTurn(records: readonly HistoryRecord[], { prompts }: Change): TurnMark | undefined {
  const answered = new Set(prompts.map(({ before }) => before?.id));
  return records.find(
    ({ turn, change }) => turn && change?.prompts.some(({ after }) => after && answered.has(after.id)),
  )?.turn;
}

export function rowFor(actor: Actor, { id, command, turn }: Omit<Step, "actor">): Row {
  const about = {
    actor: actor.uuid,
    name: actorName(actor),
    ruleset: creatureOf(actor).ruleset,
    hidden: isUnseen(actor),
  };
  return { ...about, status: "offered", commands: [command], id, turn };
}

export function writeStep(step: Step, sender: User): Promise<Written> {
  return enqueue(step.actor, async () => {
    const { id, command } = step;
    const actor = requireActor(step.actor);
    const row: Row = { ...rowFor(actor, step), status: "applied" };
    const earlier = creatureOf(actor).records.find((record) => record.id === id);
    if (earlier) {
      await mend(actor);
      return {
        row: { ...row, status: earlier.change ? "applied" : "undone", change: earlier.change },
        rolls: [],
        isRepeat: true,
      };
    }

    const before = writableView(actor, sender);
    if (!Hooks.call("ordeal.preApply", actor, command)) throw new OrdealError("vetoed", { name: actorName(actor) });
    const { view, events, rolls } = await play(actor, before, step);
    const change = differenceBetween(before.state, view.state);
    if (!isEmpty(change)) {
      const { records } = creatureOf(actor);
      const turn = step.turn ?? (command.type === "resolve" || step.rolls ? inheritedTurn(records, change) : undefined);
      await save(actor, view.state, [...records, { id, by: sender.id ?? "", change, turn }], { id, command, events });
    }
    const prompts = change.prompts.flatMap(({ before: was, after }) => (was || !after ? [] : after));
    const reports = rolls.map(({ report }) => report);
    return {
      row: { ...row, change: isEmpty(change) ? undefined : change, events, prompts, rolls: reports },
      rolls,
      isRepeat: false,
    };
  });
}

/**
 * Reverses the records that `pick` gives, newest first, and returns what that did. An undone record stays in the
 * history so that its id still does nothing, unless it is to be forgotten: a rewound turn must be able to tick again.
 */
export function writeUndo(
  uuid: string,
  sender: User,
  pick: (records: HistoryRecord[]) => HistoryRecord[],
  { forget = false } = {},
): Promise<Event[] | undefined> {
  return enqueue(uuid, async () => {
    const actor = requireActor(uuid);
    const { records } = creatureOf(actor);
    const picked = pick(records).filter(({ change }) => change ?? forget);
    const last = picked.at(-1);
    if (!last) return undefined;

    const before = writableView(actor, sender);
    const state = picked.reduceRight((next, { change }) => (change ? revert(next, change) : next), before.state);
    const events = eventsBetween(before, View.of(state, before.context));
    const others = records.filter(({ id }) => !picked.some((record) => record.id === id));
    const undone = forget ? [] : picked.map((record) => ({ ...record, change: undefined }));
    await save(actor, state, [...others, ...undone], { id: last.id, events });
    return events;
  });
}
