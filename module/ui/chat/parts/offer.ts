/** An offer shows what Apply would do now. The preview runs the very command that Apply sends. */
import { isClaim } from "../../../cards/card";
import type { CommandRow } from "../../../cards/parts";
import type { OfferPart } from "../../../cards/parts/offer";
import { commandOf, stepsOf } from "../../../cards/parts/row";
import { type Reading, readingOf, speaksTo } from "../../../cards/readable";
import { creatureOf, findActor } from "../../../data/creature";
import { liveView } from "../../../data/scene";
import { applyTo, type Command, mayRead, OrdealError, promptsFor, type View } from "../../../engine";
import { actorOfRow } from "../../../flows/card-press";
import { applyRows } from "../../../flows/offers";
import { allowedSaves, rollSaves } from "../../../flows/saves";
import { errorText } from "../../../text/notify";
import { promptName, t, term } from "../../../text/terms";
import { causeFirst, type EventLine, eventLines } from "../event-lines";
import type { FooterButton, PartView, ShownCard } from "../part-view";
import type { ReportContext } from "../reports";
import { answerContext, locate, type RowHead, rowHead } from "../row-head";
import { isDue, pressSave, type SaveLines, saveLines } from "../save-lines";

export interface Preview {
  events: EventLine[];
  /** The rolls that it would call for. */
  coming: string[];
  problem?: string;
}

interface OfferContext extends Preview {
  head: RowHead;
  status: OfferPart["status"];
  statusLabel?: string;
  answer?: ReportContext;
  nothing?: string;
  finePrint: string[];
  saves: SaveLines;
  mayApply: boolean;
}

function problemOf(error: unknown): Preview {
  if (!(error instanceof OrdealError)) throw error;
  return { events: [], coming: [], problem: errorText(error) };
}

/** What a row's commands would do to the creature as `before` has it. */
export function previewOf(row: CommandRow, before: View, reading: Reading): Preview {
  const { reader } = reading;
  try {
    // The preview would give away a save that the user may not read.
    const saves = row.saves.filter(({ privateTo }) => mayRead(reader, { about: "roll", privateTo }));
    const { events, prompts, view } = applyTo(before, { ...commandOf({ ...row, saves }), id: row.changeId });
    // What is applied already may have been hidden since.
    const judged = row.type === "result" ? reading.view : view;
    const coming = promptsFor(reader, prompts, judged).map((prompt) => promptName(row.ruleset, prompt));
    return {
      events: eventLines(row.ruleset, row.answers ? causeFirst(events) : events, { reader, view: judged }),
      coming: [...new Set(coming)],
    };
  } catch (error) {
    return problemOf(error);
  }
}

function preview(row: OfferPart, reading: Reading): Preview {
  try {
    return previewOf(row, liveView(actorOfRow(row, game.user), { veiled: !reading.reader.isGM }), reading);
  } catch (error) {
    return problemOf(error);
  }
}

/** The commands whose whole effect a preview shows, unless they have one of the fields below. */
const PREVIEWED_TYPES = new Set(["add", "increase", "damage", "heal", "attacked", "resolve", "act"]);
const UNPREVIEWED_FIELDS = ["secret", "lasting", "boundTo", "saved"];

/** An action's card says all its steps in a sentence, and shows its saves. Only these fields would go unseen. */
const UNSPOKEN_FIELDS = ["lasting", "boundTo"];

/** A player wrote this row, so the GM is also shown each command that does more than its preview can say. */
export function finePrint(row: CommandRow, card: ShownCard): string[] {
  if (!game.user.isGM || !isClaim(card.message, row)) return [];
  const isPreviewed = (command: Command): boolean => {
    if (row.answers) return !UNSPOKEN_FIELDS.some((field) => field in command);
    return PREVIEWED_TYPES.has(command.type) && !UNPREVIEWED_FIELDS.some((field) => field in command);
  };
  return stepsOf(row)
    .filter((command) => !isPreviewed(command))
    .map((command) => JSON.stringify(command));
}

/** An owner can press Apply. So can the card's author, whose press may then wait for the GM. */
function mayApply(row: OfferPart, { message }: ShownCard): boolean {
  const actor = findActor(row.subject.actor);
  // Rolls that the writer made are not kept as commands, so once undone they are rolled anew from their prompts.
  if (!actor || creatureOf(actor).ruleset !== row.ruleset || stepsOf(row).length === 0) return false;
  return actor.isOwner || (message.isAuthor && row.status !== "requested");
}

function nothingText(row: OfferPart): string {
  const isAttack = row.commands.some(({ type }) => type === "attacked");
  return isAttack ? term(row.ruleset, "moment", "attacked") : t("ORDEAL.Card.nothing");
}

function offerContext(row: OfferPart, card: ShownCard): OfferContext | undefined {
  const reading = readingOf(game.user, row.subject.actor);
  if (!speaksTo(reading, row)) return undefined;
  const { events, coming, problem } = preview(row, reading);
  const isBlank = !problem && events.length + coming.length === 0;
  return {
    head: rowHead(row),
    status: row.status,
    statusLabel: row.status === "offered" ? undefined : t(`ORDEAL.Card.status.${row.status}`),
    answer: answerContext(row, reading),
    events,
    coming,
    problem,
    nothing: isBlank ? nothingText(row) : undefined,
    finePrint: finePrint(row, card),
    saves: saveLines(row, reading),
    mayApply: !problem && mayApply(row, card),
  };
}

function offerFooter(rows: OfferPart[], card: ShownCard): FooterButton[] {
  const buttons: FooterButton[] = [];
  const npcSaves = rows
    .flatMap((row) => allowedSaves(row, game.user))
    .filter((save) => isDue(save) && !save.actor.hasPlayerOwner);
  if (rows.length > 1 && npcSaves.length > 0) {
    buttons.push({
      id: "saveAll",
      label: t("ORDEAL.Card.saveAll"),
      press: () => rollSaves(card.message, npcSaves, {}),
    });
  }
  const open = rows.filter((row) => !row.answers && mayApply(row, card));
  if (open.length > 1) {
    const press = (): Promise<void> => applyRows(card.message, open);
    buttons.push({ id: "applyAll", label: t("ORDEAL.Card.applyAll"), isPrimary: true, press });
  }
  return buttons;
}

export const OFFER_VIEW: PartView<OfferPart, OfferContext> = {
  template: "chat/parts/offer",
  context: offerContext,
  buttons: {
    apply: (row, { card }) => applyRows(card.message, [row]),
    save: pressSave,
    locate,
  },
  footer: offerFooter,
};
