/** The row of one creature that an action reaches: an offer or a result, with its rolls and its numbers. */
import type { ActionRow } from "../../../cards/parts";
import { mayReadRow, readingOf } from "../../../cards/readable";
import { findActor } from "../../../data/creature";
import { isAttack } from "../../../engine";
import { applyActionRows, takeBackAttack } from "../../../flows/actions/apply";
import { hasRecordedCost } from "../../../flows/actions/attack-cost";
import { enter } from "../../../flows/actions/edits";
import { enterOwnRoll, enterUserRoll } from "../../../flows/actions/rolling";
import { dropTarget, mayChangeTargets } from "../../../flows/actions/targets";
import { userRollFor } from "../../../flows/actions/user-roll";
import type { ActionCard, Worked } from "../../../flows/actions/work-out";
import { t } from "../../../text/terms";
import type { Click, PartView, ShownCard } from "../part-view";
import { finePrint, type Preview, previewOf } from "../parts/offer";
import { RESULT_VIEW, type ResultContext } from "../parts/result";
import { locate, type RowHead, rowHead } from "../row-head";
import { mayApply, needsUpdate, rollSource, typedNumber } from "./buttons";
import { type NumberField, numberFields, ownFields, type PickField, pickFields } from "./fields";
import { remarks, type Switch, switches } from "./fields";
import { ownRollLines, pastRollLines, type RollLine, userRollLine } from "./roll-lines";
import { shownAction } from "./shown";

/** Past this many targets, a row shows only what it comes to and what waits for a player. The rest folds away. */
const MOST_UNFOLDED = 4;

interface Workings {
  verdict?: { label: string; isSuccess: boolean };
  remarks: string[];
  picks: PickField[];
  ownFields: NumberField[];
}

/** What is under "Adjust". */
interface Fold {
  rolls: RollLine[];
  numbers: NumberField[];
  switches: Switch[];
  mayDrop?: boolean;
}

interface ActionRowContext extends Workings {
  head: RowHead;
  role?: string;
  status: string;
  statusLabel?: string;
  isCrowded: boolean;
  problem?: string;
  /** What Apply has done. */
  result?: ResultContext;
  /** What Apply would do. On a row that is applied, what its changed numbers now come to. */
  preview?: Preview & { nothing?: string };
  finePrint: string[];
  applyLabel?: string;
  mayTakeBack: boolean;
  rolls: RollLine[];
  fold?: Fold;
}

const NO_FOLD: Fold = { rolls: [], numbers: [], switches: [] };

function isRolledAt({ answers }: ActionRow, { head }: ActionCard): boolean {
  return head.action.roll !== undefined && !head.isRepeat && !answers.isUser;
}

function rollLinesOf(row: ActionRow, card: ActionCard, message: ChatMessage, worked?: Worked): RollLine[] {
  const attack = isRolledAt(row, card) && isAttack(card.head.action) ? [userRollLine(card, message, row)] : [];
  return [...attack, ...(worked ? ownRollLines(card, message, row, worked) : pastRollLines(row, card))];
}

function verdictOf(row: ActionRow, card: ActionCard, { outcome }: Worked): Workings["verdict"] {
  if (!isRolledAt(row, card) || !userRollFor(card.use.user, card.head, row)) return undefined;
  const isSuccess = outcome.isHit;
  if (isAttack(card.head.action)) return { label: t(`ORDEAL.Use.${isSuccess ? "hit" : "miss"}`), isSuccess };
  return isSuccess ? undefined : { label: t("ORDEAL.Use.failed"), isSuccess };
}

function workingsOf(row: ActionRow, card: ActionCard, worked?: Worked): Workings {
  if (!worked) return { remarks: [], picks: [], ownFields: [] };
  const result = userRollFor(card.use.user, card.head, row)?.report.verdict.result;
  return {
    verdict: verdictOf(row, card, worked),
    remarks: remarks(card, row, worked, result),
    picks: pickFields(card, row, worked),
    ownFields: ownFields(card, row, worked),
  };
}

/** A crowded card draws a fold's content only once it is opened. */
function rollsAndFold(row: ActionRow, card: ShownCard, isCrowded: boolean): { rolls: RollLine[]; fold?: Fold } {
  const action = shownAction(card);
  const { whole } = action;
  const { worked } = action.row(row);
  const isShut = isCrowded && !card.unfolded.has(row.id);
  const mayAwait = [row, whole.head].some(({ subject }) => findActor(subject.actor)?.hasPlayerOwner);
  const lines = isShut && !mayAwait ? [] : rollLinesOf(row, whole, card.message, worked);
  // "Roll for NPCs" does not make these, so they stay in view.
  const rolls = lines.filter(({ isDue, isOfPlayer }) => !isCrowded || (isDue && isOfPlayer));
  if (isShut) return { rolls, fold: NO_FOLD };

  const fold = {
    rolls: lines.filter((line) => !rolls.includes(line)),
    numbers: worked && game.user.isGM ? numberFields(whole, row, worked) : [],
    switches: worked ? switches(whole, row, worked) : [],
    mayDrop: !row.answers.isUser && mayChangeTargets(game.user, card.message),
  };
  const hasContent = fold.mayDrop || fold.rolls.length + fold.numbers.length + fold.switches.length > 0;
  return { rolls, fold: hasContent || isCrowded ? fold : undefined };
}

function rowPreview(row: ActionRow, { view, outcome }: Worked): ActionRowContext["preview"] {
  const preview = previewOf({ ...row, commands: outcome.commands }, view, readingOf(game.user, row.subject.actor));
  const isBlank = !preview.problem && preview.events.length + preview.coming.length === 0;
  return {
    ...preview,
    nothing: isBlank && (outcome.isHit || row.answers.isUser) ? t("ORDEAL.Card.nothing") : undefined,
  };
}

function statusOf(row: ActionRow, result?: ResultContext): Pick<ActionRowContext, "status" | "statusLabel"> {
  if (row.type === "result") return { status: result?.standing ?? "stands", statusLabel: result?.statusLabel };
  return {
    status: row.status,
    statusLabel: row.status === "offered" ? undefined : t(`ORDEAL.Card.status.${row.status}`),
  };
}

function actionRowContext(row: ActionRow, card: ShownCard): ActionRowContext | undefined {
  if (!mayReadRow(readingOf(game.user, row.subject.actor), row)) return undefined;
  const action = shownAction(card);
  const { worked, problem } = action.row(row);
  const isCrowded = action.whole.targets.length > MOST_UNFOLDED;
  const result = row.type === "result" ? RESULT_VIEW.context(row, card) : undefined;
  const preview = worked && (row.type === "offer" || needsUpdate(row, card)) ? rowPreview(row, worked) : undefined;
  const commands = worked?.outcome.commands ?? [];
  const isOwner = Boolean(findActor(row.subject.actor)?.isOwner);
  const isApplicable = !preview?.problem && mayApply(row, card);
  return {
    ...workingsOf(row, action.whole, worked),
    ...rollsAndFold(row, card, isCrowded),
    ...statusOf(row, result),
    head: rowHead(row),
    role: row.answers.isUser ? t("ORDEAL.Use.user") : undefined,
    isCrowded,
    problem: problem ?? preview?.problem,
    result,
    preview,
    finePrint: preview ? finePrint({ ...row, commands }, card) : [],
    applyLabel: isApplicable ? t(result ? "ORDEAL.Use.update" : "ORDEAL.Card.apply") : undefined,
    mayTakeBack: !result && commands.length === 0 && (isOwner || card.message.isAuthor) && hasRecordedCost(row),
  };
}

function setAnswer(row: ActionRow, { card, data }: Click, value: unknown): Promise<void> {
  return enter(card.message, [{ row, edits: [{ path: data.path ?? "", value }] }]);
}

/** The buttons of an ordinary result: Undo, and those of the rolls that it has called for. */
const resultButtons = Object.entries(RESULT_VIEW.buttons).map(([name, press]) => {
  return [name, (row: ActionRow, click: Click) => row.type === "result" && press(row, click)] as const;
});

export const ACTION_ROW_VIEW: PartView<ActionRow, ActionRowContext> = {
  template: "chat/action/row",
  context: actionRowContext,
  buttons: {
    ...Object.fromEntries(resultButtons),
    locate,
    apply: (row, { card }) => applyActionRows(card.message, shownAction(card).whole, [row]),
    takeBack: (row, { card }) => takeBackAttack(card.message, row),
    drop: (row, { card }) => dropTarget(card.message, shownAction(card).whole, row),
    number: (row, click) => setAnswer(row, click, typedNumber(click)),
    pick: (row, click) => setAnswer(row, click, click.value || undefined),
    toggle: (row, click) => setAnswer(row, click, click.data.value ? click.data.value === "true" : undefined),
    userRoll(row, click) {
      const source = rollSource(click);
      return source !== undefined && enterUserRoll(click.card.message, shownAction(click.card).whole, row, source);
    },
    ownRoll(row, click) {
      const { card, data, isQuick } = click;
      const { key = "" } = data;
      // An NPC's first roll needs no dialog. Making it again opens one.
      const isRoutine = !row.answers.rolls?.[key] && !findActor(row.subject.actor)?.hasPlayerOwner;
      const source = rollSource(click, isQuick || isRoutine);
      return source !== undefined && enterOwnRoll(card.message, shownAction(card).whole, row, key, source);
    },
  },
};
