/** The head of an action's card: what the action does, its user's roll, its cost, and the buttons for all its rows. */
import { isActionRow } from "../../../cards/parts";
import { type CostLine, SHARED_ROLL, type UsePart } from "../../../cards/parts/use";
import { mayReadRow, readingOf } from "../../../cards/readable";
import { subjectName } from "../../../cards/subject";
import { findActor } from "../../../data/creature";
import { findTrack, isAttack, OrdealError, type View } from "../../../engine";
import { applyActionRows } from "../../../flows/actions/apply";
import { refund, reprice } from "../../../flows/actions/costs";
import { enter } from "../../../flows/actions/edits";
import { enterDueRolls, enterUserRoll } from "../../../flows/actions/rolling";
import { reachesOthers } from "../../../flows/actions/rows";
import { addTargets, mayChangeTargets } from "../../../flows/actions/targets";
import { dueRolls } from "../../../flows/actions/work-out";
import { targetsOf } from "../../../flows/areas/targets";
import { undoRows } from "../../../flows/offers";
import { actionSentence } from "../../../text/action-sentence";
import { t, term } from "../../../text/terms";
import { rollOptions } from "../../roll/dialog";
import type { Click, FooterButton, PartView, ShownCard } from "../part-view";
import { undoMethodOf } from "../parts/result";
import { mayApply, rollSource, typedNumber } from "./buttons";
import type { NumberField } from "./fields";
import { type RollLine, userRollLine } from "./roll-lines";
import { shownAction } from "./shown";

interface CostContext {
  lines: { index: number; name: string; amount: number }[];
  isRefunded: boolean;
  mayRefund: boolean;
  mayReprice: boolean;
}

interface HeadContext {
  /** Given only where the message's header names someone else. */
  who?: string;
  sentence?: string;
  roll?: RollLine;
  result?: NumberField;
  boost?: string;
  cost?: CostContext;
  hasNoTarget: boolean;
  mayAdd: boolean;
}

function costName({ from, id }: CostLine, user: View, actor?: Actor): string {
  if (from === "track") return findTrack(user, id)?.label ?? term(user.ruleset.id, "track", id);
  const name = actor?.items.get(id)?.name ?? t("ORDEAL.Use.itemGone");
  return from === "charges" ? t("ORDEAL.Use.chargesOf", { name }) : name;
}

function costContext({ paid, subject }: UsePart, user: View): CostContext | undefined {
  if (!paid) return undefined;
  const actor = findActor(subject.actor);
  const { isRefunded = false } = paid;
  const mayRefund = !isRefunded && Boolean(actor?.isOwner);
  const lines = paid.lines.map((line, index) => ({ index, name: costName(line, user, actor), amount: line.amount }));
  return { lines, isRefunded, mayRefund, mayReprice: mayRefund && game.user.isGM };
}

function resultField({ action, isRepeat, result }: UsePart, card: ShownCard): NumberField | undefined {
  if (!game.user.isGM || !(action.fixed !== undefined || (isRepeat && action.roll))) return undefined;
  const shown = shownAction(card);
  const [first] = card.parts.filter(isActionRow);
  const value = result ?? (first && shown.row(first).worked?.outcome.successes);
  return { path: "result", label: t("ORDEAL.Use.result"), value, isTyped: result !== undefined && !isRepeat };
}

/** What an NPC's item says and costs is for those who may read its sheet. Its roll is for all. */
function headContext(head: UsePart, card: ShownCard): HeadContext {
  const { whole } = shownAction(card);
  const { action, subject, ruleset, rolls, boost } = head;
  const isObserver = readingOf(game.user, subject.actor).reader.permission === "observer" || game.user.isGM;
  const hasTargets = whole.targets.length > 0;
  const hasSteps = Boolean(action.does?.length);
  const isOthers = subject.actor !== "" && subject.actor !== card.heading.speaker?.actor;
  return {
    who: isOthers ? subjectName(subject) : undefined,
    sentence:
      isObserver && hasSteps ? actionSentence(ruleset, { ...action, cost: undefined, boost: undefined }) : undefined,
    roll: rolls[SHARED_ROLL] && !(isAttack(action) && hasTargets) ? userRollLine(whole, card.message) : undefined,
    result: resultField(head, card),
    boost: isObserver && boost ? t("ORDEAL.Use.boosted", { boost }) : undefined,
    cost: isObserver ? costContext(head, whole.use.user) : undefined,
    hasNoTarget: !hasTargets && reachesOthers(action),
    mayAdd: reachesOthers(action) && mayChangeTargets(game.user, card.message),
  };
}

/** The targeted tokens are added. If all of those are on the card already, the selected ones are. */
function addFromCanvas(head: UsePart, { card, isQuick }: Click): Promise<void> {
  const onCard = new Set(shownAction(card).whole.targets.map(({ subject }) => subject.actor));
  const user = findActor(head.subject.actor) ?? null;
  const targeted = targetsOf(game.user.targets, head.centre, user);
  const selected = targetsOf(canvas.tokens?.controlled ?? [], head.centre, user);
  const isNew = targeted.some(({ actor }) => !onCard.has(actor.uuid));
  // A user's own token is mostly selected, and is meant only by one who has no target at all.
  const others = onCard.size > 0 ? selected.filter(({ actor }) => actor.uuid !== head.subject.actor) : selected;
  if (!isNew && others.length === 0) throw new OrdealError("noNewTarget");
  return addTargets(card.message, isNew ? targeted : others, rollOptions(isQuick));
}

function actionFooter(_: UsePart[], card: ShownCard): FooterButton[] {
  const shown = shownAction(card);
  const rows = card.parts.filter(isActionRow).filter((row) => mayReadRow(readingOf(game.user, row.subject.actor), row));
  const buttons: FooterButton[] = [];
  const rolling = rows.filter((row) => {
    const actor = findActor(row.subject.actor);
    const { worked } = shown.row(row);
    return actor?.isOwner && !actor.hasPlayerOwner && worked && dueRolls(row, worked).length > 0;
  });
  // A single roll has a button of its own.
  const hasSeveralRolls = rolling.some((row) => (shown.row(row).worked?.rolls.length ?? 0) > 1);
  if (hasSeveralRolls || (rolling.length > 0 && rows.length > 1)) {
    const press = (): Promise<void> => enterDueRolls(card.message, shown.whole, rolling);
    buttons.push({ id: "rollNPCs", label: t("ORDEAL.Use.rollNPCs"), isPrimary: true, press });
  }
  // With no GM online, a player's press can reach only their own creatures.
  const isReachable = (uuid: string): boolean => Boolean(game.users.activeGM ?? findActor(uuid)?.isOwner);
  const open = rows.filter((row) => mayApply(row, card) && isReachable(row.subject.actor));
  if (open.length > 1) {
    const press = (): Promise<void> => applyActionRows(card.message, shown.whole, open);
    buttons.push({ id: "applyAction", label: t("ORDEAL.Card.applyAll"), isPrimary: rolling.length === 0, press });
  }
  const applied = rows.flatMap((row) => {
    return row.type === "result" && isReachable(row.subject.actor) && undoMethodOf(row, card) === "replay" ? row : [];
  });
  if (applied.length > 1) {
    buttons.push({ id: "undoAction", label: t("ORDEAL.Use.undoAll"), press: () => undoRows(card.message, applied) });
  }
  return buttons;
}

export const USE_VIEW: PartView<UsePart, HeadContext> = {
  template: "chat/action/head",
  context: headContext,
  buttons: {
    add: addFromCanvas,
    refund: (head, { card }) => refund(card.message, head),
    reprice: (head, click) => reprice(click.card.message, head, Number(click.data.index), typedNumber(click) ?? 0),
    number: (row, click) =>
      enter(click.card.message, [{ row, edits: [{ path: "result", value: typedNumber(click) }] }]),
    userRoll(_, click) {
      const source = rollSource(click);
      return (
        source !== undefined && enterUserRoll(click.card.message, shownAction(click.card).whole, undefined, source)
      );
    },
  },
  footer: actionFooter,
};
