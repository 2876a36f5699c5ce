/** A result shows what its commands did, whether that still stands, and the rolls that it has called for. */
import { dequal } from "dequal/lite";
import { isClaim } from "../../../cards/card";
import type { ResultPart } from "../../../cards/parts/result";
import { commandOf } from "../../../cards/parts/row";
import { readingOf, speaksTo } from "../../../cards/readable";
import { standingOfResult } from "../../../cards/standing";
import { openPrompts } from "../../../cards/thread";
import { creatureOf, findActor, requireActor } from "../../../data/creature";
import type { HistoryRecord, Standing } from "../../../data/history";
import {
  applyTo,
  type Change,
  type Command,
  type Event,
  eventsBetween,
  isReported,
  jsonCopy,
  unlessRefused,
} from "../../../engine";
import { statesBefore, View } from "../../../engine";
import { rollPrompts } from "../../../flows/answers";
import { answerPrompt } from "../../../flows/check";
import { changeOfRow, undoRows } from "../../../flows/offers";
import { listOf, pairText, t } from "../../../text/terms";
import { send } from "../../../writer/send";
import { undoMethod, viewsAround } from "../../../writer/undo";
import { ask } from "../../forms/form";
import { rollOptions } from "../../roll/dialog";
import { causeFirst, type EventLine, eventLines } from "../event-lines";
import type { Click, FooterButton, PartView, ShownCard } from "../part-view";
import { type AlikePrompts, closedPrompts, promptGroups, type PromptLine, promptLines } from "../prompt-lines";
import { type ReportContext, reportContext } from "../reports";
import { answerContext, locate, type RowHead, rowHead } from "../row-head";
import { pressSave, type SaveLines, saveLines } from "../save-lines";

export interface ResultContext {
  head: RowHead;
  standing: Standing;
  statusLabel: string;
  explanation?: string;
  answer?: ReportContext;
  rolls: ReportContext[];
  events: EventLine[];
  nothing?: string;
  saves: SaveLines;
  prompts: PromptLine[];
  closed: string[];
  mayUndo: boolean;
}

function recordOf(row: ResultPart): HistoryRecord | undefined {
  const actor = findActor(row.subject.actor);
  return actor && creatureOf(actor).records.find(({ id }) => id === row.changeId);
}

/** A replay may have changed which protections an action met. `undefined` if its one command cannot be run again. */
function eventsOfReplay({ runs = [] }: Change, before: View): Event[] | undefined {
  const [run, ...followers] = runs;
  if (!run || followers.length > 0) return undefined;
  return unlessRefused(() => applyTo(before, run.command).events);
}

/** The stored events are out of date once a replay has revised the change, and prove nothing on a player's card. */
function presentEvents(row: ResultPart, card: ShownCard): Event[] {
  const record = recordOf(row);
  const isInDoubt = record?.revised || isClaim(card.message, row);
  if (!record?.change || record.change.dropped || !isInDoubt) return row.events;
  const views = viewsAround(requireActor(row.subject.actor), row.changeId);
  if (!views) return row.events;
  const events = (row.answers && record.revised && eventsOfReplay(record.change, views.before)) || row.events;
  return eventsBetween(views.before, views.after, events.filter(isReported));
}

/** A player can point their row at any change. Undo is offered only if the history holds the row's own commands. */
function isOwnChange(row: ResultPart, card: ShownCard): boolean {
  const ran = recordOf(row)?.change?.runs?.[0]?.command;
  if (!ran || !isClaim(card.message, row)) return true;
  return dequal(jsonCopy({ ...ran, id: undefined }), jsonCopy({ ...commandOf(row), id: undefined }));
}

export function undoMethodOf(row: ResultPart, card: ShownCard): ReturnType<typeof undoMethod> {
  const actor = findActor(row.subject.actor);
  if (!actor || !isOwnChange(row, card) || !(actor.isOwner || card.message.isAuthor)) return undefined;
  return undoMethod(game.user, actor, changeOfRow(card.message, row));
}

function resultContext(row: ResultPart, card: ShownCard): ResultContext | undefined {
  const reading = readingOf(game.user, row.subject.actor);
  const happened = presentEvents(row, card);
  const prompts = promptLines(row, card);
  if (prompts.length === 0 && !speaksTo(reading, { ...row, events: happened })) return undefined;

  const standing = standingOfResult(row);
  const events = eventLines(row.ruleset, row.answers ? causeFirst(happened) : happened, reading);
  const isSilent = events.length + prompts.length === 0;
  // The prompts of an answer are listed on the row that it answers.
  const closed = isSilent && !row.follows ? closedPrompts(row, reading) : [];
  return {
    head: rowHead(row),
    standing,
    statusLabel: t(`ORDEAL.Card.status.${standing}`),
    explanation: standing === "dropped" ? t("ORDEAL.Card.whyDropped") : undefined,
    answer: answerContext(row, reading),
    rolls: row.rolls.flatMap((report) => reportContext(report, reading) ?? []),
    events,
    nothing: isSilent && closed.length === 0 ? t("ORDEAL.Card.nothing") : undefined,
    saves: saveLines(row, reading),
    prompts,
    closed,
    mayUndo: undoMethodOf(row, card) !== undefined,
  };
}

/** Past the history's reach, Undo can only take the card's copy off the creature as it is now. So it says what that does. */
async function undo(row: ResultPart, { card }: Click): Promise<void> {
  if (undoMethodOf(row, card) !== "subtract" || !row.change) return undoRows(card.message, [row]);
  const { view } = creatureOf(requireActor(row.subject.actor));
  const [without = view.state] = statesBefore(view.state, [row.change]);
  const events = eventsBetween(view, View.of(without, view.context));
  const lines = eventLines(row.ruleset, events, readingOf(game.user, row.subject.actor));
  const effect = lines.length > 0 ? listOf(lines.map(({ text }) => text)) : t("ORDEAL.Card.nothing");
  await ask({
    title: pairText(rowHead(row).name, t("ORDEAL.Card.undo")),
    text: t("ORDEAL.Card.subtract", { effect }),
    buttons: { undo: () => undoRows(card.message, [row]) },
  });
}

/** Makes a button's handler from work on the group of alike prompts that the button stands for. */
function onPrompts(
  work: (prompts: AlikePrompts, row: ResultPart, click: Click) => Promise<unknown>,
): (row: ResultPart, click: Click) => Promise<void> {
  return async (row, click) => {
    const group = promptGroups(row, click.card).find(([first]) => first.id === click.data.prompt);
    if (group) await work(group, row, click);
  };
}

/** One press rolls every prompt that needs no helper and no choice. A rest's shared attempts go worst first. */
function resultFooter(rows: ResultPart[], card: ShownCard): FooterButton[] {
  const rollable = rows.flatMap((row) => {
    const prompts = findActor(row.subject.actor)?.isOwner ? openPrompts(row, card, game.user) : [];
    const due = prompts.filter(({ helper, optional, group }) => !helper && (!optional || group !== undefined));
    return due.length > 0 ? [{ row, due, ids: due.map(({ id }) => id) }] : [];
  });
  const all = rollable.flatMap(({ due }) => due);
  if (all.length < 2 && !all.some(({ uses = 1 }) => uses > 1)) return [];
  const press = (): Promise<void> => rollPrompts(card.message, rollable);
  return [{ id: "rollAll", label: t("ORDEAL.Card.rollAll"), press }];
}

export const RESULT_VIEW: PartView<ResultPart, ResultContext> = {
  template: "chat/parts/result",
  context: resultContext,
  buttons: {
    undo,
    save: pressSave,
    locate,
    roll: onPrompts(([prompt], row, { card, isQuick }) =>
      answerPrompt(requireActor(row.subject.actor), prompt, rollOptions(isQuick), {
        message: card.message,
        row,
        age: 0,
      }),
    ),
    rollAlike: onPrompts((prompts, row, { card }) =>
      rollPrompts(card.message, [{ row, ids: prompts.map(({ id }) => id) }]),
    ),
    dismiss: onPrompts((prompts, row) => {
      const commands = prompts.map(({ id }): Command => ({ type: "dismiss", prompt: id }));
      return send([requireActor(row.subject.actor)], { type: "batch", commands });
    }),
  },
  footer: resultFooter,
};
