/** Enters a roll, a pick or a typed number on an action's card, and works out again all that follows from it. */
import * as v from "valibot";
import { type ActionRow, isActionRow, type Part, type Row } from "../../cards/parts";
import { answersSchema, enteredRollSchema, replacing } from "../../cards/parts/answers";
import { SHARED_ROLL, type UsePart, usePartSchema, userRollSchema } from "../../cards/parts/use";
import { findActor } from "../../data/creature";
import { userMayRead } from "../../data/readers";
import { requirePossible } from "../../dice/throw";
import { actionRequest, jsonCopy, OrdealError, parse } from "../../engine";
import { nameFor } from "../../text/names";
import { idSchema, targetList } from "../../writer/jobs";
import { owns, requireGM, requireOwner } from "../../writer/rights";
import { actorOfRow, defineCardEdit, runTasks } from "../card-press";
import { reworkTasks } from "./apply";
import { redeclare } from "./attack-cost";
import { isSecretRoll } from "./own-rolls";
import { requireFitting } from "./typed-number";
import { ActionCard, type OwnRoll } from "./work-out";

/** `path` names a place among a row's answers, or in the card's head. With no value, what was there is cleared. */
const editSchema = v.strictObject({ path: idSchema, value: v.optional(v.unknown()) });
export type Edit = v.InferOutput<typeof editSchema>;

const ROLL_PATH = /^rolls\.(\w+)$/;
const OWNER_PATH = /^(?:shares\.\d+|declared\.(?:successes|willpower))$/;
const PICK_PATH = /^picked\.\d+$/;
const GM_PATH = /^(?:hit|distance|typed\.(?:successes|margin|(?:amounts|finals)\.\d+))$/;

function ownsRow(user: User, { subject }: Row): boolean {
  const actor = findActor(subject.actor);
  return actor !== undefined && owns(user, actor);
}

/** A cure's condition is picked by the healer or the patient. All else but a creature's own choices is the GM's. */
export function mayEnter(user: User, { head }: ActionCard, row: ActionRow, path: string): boolean {
  if (PICK_PATH.test(path)) return ownsRow(user, row) || ownsRow(user, head);
  if (ROLL_PATH.test(path) || OWNER_PATH.test(path)) return ownsRow(user, row);
  return GM_PATH.test(path) && user.isGM;
}

/** A player can change neither a roll that is kept from them, nor a save against a secret. */
export function mayReadOwnRoll(user: User, { head }: ActionCard, row: ActionRow, roll: OwnRoll): boolean {
  const { privateTo } = row.answers.rolls?.[roll.key] ?? {};
  return userMayRead(user, undefined, { about: "roll", privateTo, secret: isSecretRoll(head.action, row, roll) });
}

function checkedRoll(card: ActionCard, row: ActionRow, key: string, value: unknown, sender: User): unknown {
  const roll = parse(enteredRollSchema, value);
  const { result } = roll.report.verdict;
  const worked = card.workOut(row);
  const open = worked?.rolls.find((each) => each.key === key);
  if (!worked || !open || !mayReadOwnRoll(sender, card, row, open)) throw new OrdealError("saveClosed", { result });
  requirePossible(worked.view, open.request, result);
  return replacing(row.answers.rolls?.[key], roll);
}

/** Refuses a pick of a condition that the sender may not know of, and more of a defence than the target has. */
function requireAllowed(card: ActionCard, row: ActionRow, { path, value }: Edit, sender: User): void {
  const worked = card.workOut(row);
  if (!worked) throw new OrdealError("beyondHistory", { name: nameFor(sender, actorOfRow(row, sender)) });
  if (path.startsWith("declared.")) {
    const { declared, distance } = row.answers;
    actionRequest(card.use, { view: card.attacked(row) ?? worked.view, declared, distance });
  }
  if (!PICK_PATH.test(path) || value === undefined) return;
  const choices = worked.outcome.steps.flatMap(({ choices = [] }) => choices);
  const isOffered = choices.some(({ condition, isSecret }) => condition === value && (sender.isGM || !isSecret));
  if (!isOffered) throw new OrdealError("cardChanged");
}

function withEdit(card: ActionCard, row: ActionRow, edit: Edit, sender: User): ActionRow {
  const { path, value } = edit;
  if (!mayEnter(sender, card, row, path)) {
    requireOwner(sender, actorOfRow(row, sender));
    throw new OrdealError("gmOnly");
  }
  requireFitting(card.head.action, path, value);
  const key = ROLL_PATH.exec(path)?.[1];
  const answers = jsonCopy(row.answers);
  foundry.utils.setProperty(answers, path, key === undefined ? value : checkedRoll(card, row, key, value, sender));
  const entered = { ...row, answers: parse(answersSchema, jsonCopy(answers)) };
  requireAllowed(card, entered, edit, sender);
  return entered;
}

function withHeadEdit({ use, targets }: ActionCard, head: UsePart, { path, value }: Edit, sender: User): UsePart {
  const key = ROLL_PATH.exec(path)?.[1];
  if (key === undefined) {
    requireGM(sender);
    requireFitting(head.action, path, value);
    return { ...head, result: parse(v.pick(usePartSchema, ["result"]), { result: value }).result };
  }
  requireOwner(sender, actorOfRow(head, sender));
  if (key !== SHARED_ROLL && !targets.some(({ id }) => id === key)) throw new OrdealError("cardChanged");
  const roll = parse(userRollSchema, value);
  requirePossible(use.user, roll.report.check ?? {}, roll.report.verdict.result);
  return { ...head, rolls: { ...head.rolls, [key]: replacing(head.rolls[key], roll) } };
}

function withEdits(card: ActionCard, row: Row, edits: Edit[], sender: User): Row {
  if (row.type === "use") return edits.reduce((head, edit) => withHeadEdit(card, head, edit, sender), row);
  return isActionRow(row) ? edits.reduce((each, edit) => withEdit(card, each, edit, sender), row) : row;
}

function replaced(parts: Part[], row: Row): Part[] {
  return parts.map((part) => (part.id === row.id ? row : part));
}

const pressEnter = defineCardEdit("enter", targetList(editSchema), async ({ pressed, sender, card: shown }) => {
  const before = new ActionCard(shown.parts, sender);
  let parts = pressed.reduce((all, { row, data }) => replaced(all, withEdits(before, row, data, sender)), shown.parts);

  // The head bears on every row, and every row bears on the user's.
  const isTouched = (row: ActionRow): boolean =>
    row.answers.isUser === true || pressed.some((press) => press.row.id === row.id || press.row.type === "use");
  // A number that breaks a formula is refused here, before anything is written.
  const entered = before.with(parts);
  for (const row of parts.filter(isActionRow).filter(isTouched)) entered.workOut(row);

  for (const row of entered.targets) {
    const edits = pressed.find((press) => press.row.id === row.id)?.data ?? [];
    const hasDeclared = edits.some(({ path }) => path.startsWith("declared."));
    if (hasDeclared) parts = replaced(parts, await redeclare(entered, row, sender));
  }
  const card = new ActionCard(parts, sender);
  const applied = parts.filter(isActionRow).filter((row) => row.type === "result" && isTouched(row));
  return runTasks(
    parts,
    applied.flatMap((row) => reworkTasks(card, row, sender)),
  );
});

export async function enter(message: ChatMessage, rows: readonly { row: Row; edits: Edit[] }[]): Promise<void> {
  const pressed = rows.flatMap(({ row, edits }) => (edits.length > 0 ? [{ row, data: jsonCopy(edits) }] : []));
  if (pressed.length > 0) await pressEnter(message, pressed);
}
