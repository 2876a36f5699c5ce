/** The saves against what a card offers. Each lands on its row, before Apply or after it, and can be changed. */
import * as v from "valibot";
import type { CommandRow } from "../cards/parts";
import type { OfferPart } from "../cards/parts/offer";
import type { ResultPart } from "../cards/parts/result";
import { commandOf, type RolledSave, saveSchema } from "../cards/parts/row";
import { mayReadCommand, readingOf } from "../cards/readable";
import { standingOfResult } from "../cards/standing";
import { subjectName } from "../cards/subject";
import { creatureOf, findActor } from "../data/creature";
import { userMayRead } from "../data/readers";
import { liveView } from "../data/scene";
import { AUTOMATIC, requirePossible, throwCheck, withPurpose } from "../dice/throw";
import {
  type CheckRequest,
  checkView,
  COMMANDS,
  gainOf,
  isImmune,
  OrdealError,
  saveAgainst,
  type View,
} from "../engine";
import { setting } from "../settings";
import { pairText, promptName } from "../text/terms";
import { owns, requireOwner } from "../writer/rights";
import { replaceCardChange, undoMethod, viewsAround } from "../writer/undo";
import { actorOfRow, defineCardPress } from "./card-press";
import { rollOntoCard, type RollOptions } from "./roll";

/** A card remembers this many of the results that a save has replaced. */
const MOST_REPLACED = 5;

export interface AllowedSave {
  row: CommandRow;
  actor: Actor;
  /** The creature as it faces the commands. After Apply, that is as it was just before. */
  view: View;
  index: number;
  condition: string;
  secret?: boolean;
  request: CheckRequest;
}

function viewFacing(row: CommandRow, actor: Actor): View | undefined {
  if (row.type === "offer") return liveView(actor);
  const isOpen = row.wasOffered && standingOfResult(row) === "stands";
  return isOpen ? viewsAround(actor, row.changeId)?.before : undefined;
}

/** All the saves that a row's commands allow, whether they have been rolled or not. */
function savesOf(row: CommandRow): AllowedSave[] {
  const actor = findActor(row.subject.actor);
  // An action's saves change its later steps, so its rows keep them among their answers.
  if (!actor || row.answers || setting("saves") === "off" || creatureOf(actor).ruleset !== row.ruleset) return [];
  const view = row.commands.some(({ type }) => type === "add") ? viewFacing(row, actor) : undefined;
  if (!view) return [];
  return row.commands.flatMap((command, index) => {
    if (!v.is(COMMANDS.add, command) || !view.context.definitions.has(command.condition)) return [];
    const request = isImmune(view, command) ? undefined : saveAgainst(view, gainOf(command));
    return request ? [{ row, actor, view, index, condition: command.condition, secret: command.secret, request }] : [];
  });
}

/** The saves that a user may roll or change: their own creature's, unless the condition or the roll is kept from them. */
export function allowedSaves(row: CommandRow, user: User): AllowedSave[] {
  const actor = findActor(row.subject.actor);
  if (!actor || !owns(user, actor)) return [];
  if (row.type === "result" && !undoMethod(user, actor, { id: row.changeId })) return [];
  const reading = readingOf(user, actor.uuid);
  return savesOf(row).filter(({ index }) => {
    const command = row.commands[index];
    const privateTo = row.saves.find((save) => save.index === index)?.privateTo;
    return command && mayReadCommand(reading, row, command) && userMayRead(user, actor, { about: "roll", privateTo });
  });
}

function withSaves<R extends CommandRow>(row: R, rolled: readonly RolledSave[]): R {
  const saves = new Map(row.saves.map((save) => [save.index, save]));
  for (const save of rolled) {
    const old = saves.get(save.index);
    const replaced = old && [...(old.replaced ?? []), old.result].slice(-MOST_REPLACED);
    saves.set(save.index, { ...save, replaced });
  }
  return { ...row, saves: [...saves.values()] };
}

/** Rolls the saves that nobody has, for a world that leaves them to Ordeal. */
export async function withAutomaticSaves(offer: OfferPart): Promise<OfferPart> {
  const rolled: RolledSave[] = [];
  for (const { actor, view, index, condition, secret, request } of savesOf(offer)) {
    if (offer.saves.some((save) => save.index === index)) continue;
    const thrown = await throwCheck(actor, view, checkView(view, request), undefined, AUTOMATIC);
    const { report } = withPurpose(thrown, { kind: "save", condition, secret });
    rolled.push({ index, result: report.verdict.result, report });
  }
  return withSaves(offer, rolled);
}

/** Works a result out again with its new saves, and with it all that has happened to the creature since. */
async function reapply(row: ResultPart, sender: User): Promise<ResultPart> {
  const replaced = await replaceCardChange({ actor: row.subject.actor, id: row.changeId }, commandOf(row), sender);
  return { ...row, ...replaced };
}

const pressSave = defineCardPress("save", v.array(saveSchema), ({ row, data, sender }) => {
  if (row.type === "use") return undefined;
  requireOwner(sender, actorOfRow(row, sender));
  const allowed = allowedSaves(row, sender);
  for (const { index, result } of data) {
    const save = allowed.find((each) => each.index === index);
    if (!save) throw new OrdealError("saveClosed", { result });
    requirePossible(save.view, save.request, result);
  }
  const saved = withSaves(row, data);
  return async () => [saved.type === "result" ? await reapply(saved, sender) : saved];
});

async function rollSave(
  message: ChatMessage,
  save: AllowedSave,
  options: RollOptions,
): Promise<RolledSave | undefined> {
  const { row, actor, view, index, condition, secret, request } = save;
  const purpose = { kind: "save", condition, secret };
  const title = pairText(subjectName(row.subject), promptName(row.ruleset, purpose));
  const isSecret = secret || row.subject.hidden;
  const pastView = row.type === "result" ? view : undefined;
  const plan = { title, rollers: [actor] as const, request: () => request, isSecret, pastView };
  const rolled = await rollOntoCard(message, plan, options);
  if (!rolled) return undefined;
  const { report } = withPurpose(rolled.thrown, purpose);
  return { index, result: report.verdict.result, report, privateTo: rolled.privateTo };
}

/** Rolls saves in turn, and stops where a dialog is closed. Those that were rolled land on the card together. */
export async function rollSaves(
  message: ChatMessage,
  saves: readonly AllowedSave[],
  options: RollOptions,
): Promise<void> {
  const byRow = new Map<CommandRow, RolledSave[]>();
  for (const save of saves) {
    const rolled = await rollSave(message, save, options);
    if (!rolled) break;
    byRow.set(save.row, [...(byRow.get(save.row) ?? []), rolled]);
  }
  const rows = [...byRow].map(([row, data]) => ({ row, data }));
  if (rows.length > 0) await pressSave(message, rows);
}
