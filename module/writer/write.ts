/** Runs one command on one actor, once, and records it. */
import type { CommandRow } from "../cards/parts";
import { type OfferPart, offerPart } from "../cards/parts/offer";
import { resultPart } from "../cards/parts/result";
import { creatureOf, requireActor } from "../data/creature";
import type { HistoryRecord, Origin, TurnMark } from "../data/history";
import type { Thrown } from "../dice/throw";
import {
  type Change,
  type Command,
  differenceBetween,
  differenceOf,
  isEmpty,
  type Prompt,
  promptsRaisedBy,
} from "../engine";
import { catchUpForCommand } from "./catch-up";
import { refillCharges } from "./charges";
import { withTrackers } from "./forecasts";
import { isWorthRecording } from "./idle-steps";
import { mend } from "./mirrors";
import { play } from "./play";
import { enqueue } from "./queue";
import { requireNoVeto, save, writableView } from "./save";

export { writableView };

export interface Step {
  actor: string;
  id: string;
  command: Command;
  turn?: TurnMark;
  origin?: Origin;
  /** The GM whose card holds the command. It then reaches secrets, whoever presses Apply. */
  author?: User;
  /** Rolls the prompts that these pick, whatever the setting says. */
  rolls?: (prompt: Prompt) => boolean;
}

export interface Written {
  row: CommandRow;
  rolls: Thrown[];
  /** The id had run before, so nothing was done. */
  isRepeat: boolean;
}

/** The answer to a prompt belongs to the turn that raised it, and is rewound with it. */
function turnOf(step: Step, change: Change, records: readonly HistoryRecord[]): TurnMark | undefined {
  if (step.turn || (step.command.type !== "resolve" && !step.rolls)) return step.turn;
  const answered = new Set<unknown>(change.runs?.flatMap(({ command }) => ("prompt" in command ? command.prompt : [])));
  const raiser = records.findLast((record) => record.change?.prompts.some(({ after }) => answered.has(after?.id)));
  return raiser?.turn;
}

function recordOf(step: Step, change: Change, sender: User, records: readonly HistoryRecord[]): HistoryRecord {
  const origin = step.command.type === "attacked" ? "attacked" : step.origin;
  return { id: step.id, by: sender.id ?? "", change, turn: turnOf(step, change, records), origin };
}

/** A card's own copy of a change. It is undone by difference, if the history no longer reaches back to it. */
export function copyOf(change: Change | undefined): Change | undefined {
  return change && !isEmpty(change) ? differenceOf(change) : undefined;
}

/** A step as a card would offer it. */
export function rowFor(actor: Actor, { id, command, turn }: Omit<Step, "actor">): OfferPart {
  return offerPart(actor, [command], { changeId: id, turn });
}

async function writeNew(actor: Actor, step: Step, sender: User): Promise<Written> {
  const { id, command } = step;
  const stored = writableView(actor, step.author ?? sender);
  requireNoVeto(actor, command);
  // Pending time comes first, and is written in the same update under a record of its own.
  const earlier = await catchUpForCommand(actor);
  const before = earlier.records.length > 0 ? withTrackers(stored, earlier.state) : stored;
  const played = await play(actor, before, step);
  const { view, change } = played;
  // Nobody should sleep through a fire unwarned, though other commands need not repeat the warning.
  const warnings = command.type === "rest" ? earlier.warnings : [];
  const events = [...earlier.events, ...warnings, ...played.events];
  const rolls = [...earlier.rolls, ...played.rolls];

  const others = [...creatureOf(actor).records.filter((record) => record.id !== id), ...earlier.records];
  const records = [...others, recordOf(step, change, sender, others)];
  const detail = earlier.hasNews || !isEmpty(change) ? { id, command, events } : undefined;
  if (detail || isWorthRecording(step, view, others)) await save(actor, view.state, records, detail, earlier.time);
  const refills = await refillCharges(actor, step, events);

  const row = resultPart(rowFor(actor, step), {
    change: copyOf(change),
    events: [...events, ...refills],
    prompts: promptsRaisedBy(earlier.hasNews ? differenceBetween(stored.state, view.state) : change),
    rolls: rolls.map(({ report }) => report),
  });
  return { row, rolls, isRepeat: false };
}

export function writeStep(step: Step, sender: User): Promise<Written> {
  return enqueue(step.actor, async () => {
    const actor = requireActor(step.actor);
    const earlier = creatureOf(actor).records.find(({ id }) => id === step.id);
    // A turn that was rewound ticks again when it comes again.
    if (!earlier || (earlier.ending === "rewound" && step.turn)) return writeNew(actor, step, sender);

    await mend(actor);
    const offer = rowFor(actor, step);
    const isApplied = earlier.change !== undefined || earlier.ending === "expired";
    const outcome = { events: [], prompts: [], rolls: [], change: copyOf(earlier.change) };
    return { row: isApplied ? resultPart(offer, outcome) : { ...offer, status: "undone" }, rolls: [], isRepeat: true };
  });
}
