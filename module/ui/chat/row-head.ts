/** The top of a row: whose it is, and where their token stands. */
import type { CommandRow, Row } from "../../cards/parts";
import { type Reading, readingOf } from "../../cards/readable";
import { subjectName, tokenOf } from "../../cards/subject";
import { canSee } from "../../data/sight";
import { notify } from "../../text/notify";
import { t } from "../../text/terms";
import { type ReportContext, reportContext } from "./reports";

export interface RowHead {
  name: string;
  /** An answer stands under the row that it answers, and does not repeat the name. */
  isAnswer: boolean;
  hasToken: boolean;
}

/** The row's token, if it is on the canvas and this user can see it. */
function visibleToken({ subject }: Row): Token | undefined {
  const token = tokenOf(subject);
  if (!token?.object) return undefined;
  return token.isOwner || canSee(game.user, token) ? token.object : undefined;
}

export function rowHead(row: Row): RowHead {
  const token = tokenOf(row.subject);
  return {
    name: subjectName(row.subject),
    isAnswer: row.follows !== undefined,
    hasToken: token !== undefined && (game.user.isGM || !token.hidden),
  };
}

/** Brings the row's token to the middle of the screen, and selects it for its owner. */
export async function locate(row: Row): Promise<void> {
  const token = visibleToken(row);
  if (!token) return notify("info", t("ORDEAL.Card.notInView"));
  if (token.isOwner) token.control();
  await canvas.animatePan(token.center);
}

/** The roll that answered a prompt. A helper's secrets are the helper's own, so its lines are judged by that creature. */
export function answerContext({ answer }: CommandRow, reading: Reading): ReportContext | undefined {
  if (!answer) return undefined;
  const { report, helper } = answer;
  const context = reportContext(report, helper ? readingOf(game.user, helper.actor) : reading);
  return context && { ...context, who: helper && subjectName(helper) };
}
