/** Running steps on the writer's client, and reporting them on one card. */
import type { Heading } from "../cards/card";
import type { CommandRow } from "../cards/parts";
import type { ResultPart } from "../cards/parts/result";
import { crossesTier, postResults } from "../cards/post";
import { GM_READING, speaksTo } from "../cards/readable";
import { findActor } from "../data/creature";
import type { Event } from "../engine";
import type { Receipt } from "./jobs";
import { mayApplyCard, owns } from "./rights";
import { rowFor, type Step, writeStep, type Written } from "./write";

/** A command for two may be answered, as a grapple is. Nothing goes back and forth more often than this. */
const MAX_HOPS = 3;

/** Writes a step, and the other creature's steps that it calls for. One that the sender may not make waits for the GM. */
async function writeWithPartners(step: Step, sender: User, hops = 0): Promise<Written[]> {
  const written = await writeStep(step, sender);
  const events = written.row.type === "result" ? written.row.events : [];
  const relayed = events.map(async (event, index): Promise<Written[]> => {
    const other = event.type === "relay" && hops < MAX_HOPS && findActor(event.to);
    if (!other) return [];
    const { turn, origin } = step;
    const next = { actor: other.uuid, id: `${step.id}:r${index}`, command: event.command, turn, origin };
    if (mayApplyCard(sender, other) && owns(game.user, other)) return writeWithPartners(next, sender, hops + 1);
    return [{ row: { ...rowFor(other, next), status: "requested" }, rolls: [], isRepeat: false }];
  });
  return [written, ...(await Promise.all(relayed)).flat()];
}

/** Steps for different actors run side by side, and one that fails does not stop the others. */
export async function writeSteps(
  steps: readonly Step[],
  sender: User,
): Promise<{ written: Written[]; errors: unknown[] }> {
  const outcomes = await Promise.allSettled(steps.map((step) => writeWithPartners(step, sender)));
  return {
    written: outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? outcome.value : [])),
    errors: outcomes.flatMap((outcome) => (outcome.status === "rejected" ? outcome.reason : [])),
  };
}

/** Commands that a single click sends. They make a card only for what the click does not show by itself. */
const CLICKS = new Set(["add", "remove", "set", "step", "increase", "edit", "track", "dismiss", "attacked", "endRest"]);

export function isWarning(event: Event): boolean {
  return event.type === "note" && event.warning;
}

function isNews({ commands, events, prompts, rolls, ruleset }: ResultPart): boolean {
  if (prompts.length + rolls.length > 0) return true;
  if (!commands.every(({ type }) => CLICKS.has(type))) return events.some((event) => !isWarning(event));
  return events.some((event) => crossesTier(ruleset, event) || ["damage", "trait", "reminder"].includes(event.type));
}

/** The rows that have anything to tell a GM. */
export function tellingRows(written: readonly Written[]): CommandRow[] {
  return written.flatMap(({ row, isRepeat }) => (!isRepeat && speaksTo(GM_READING, row) ? row : []));
}

/** Posts one card for all the steps, if any of them is news. An offer always is. Returns whether it did. */
export async function postIfNews(written: readonly Written[], heading?: Heading, isWorthIt = isNews): Promise<boolean> {
  const rows = tellingRows(written);
  if (!rows.some((row) => row.type === "offer" || isWorthIt(row))) return false;
  const rolls = written.flatMap((each) => each.rolls);
  await postResults({ heading, rows }, rolls);
  return true;
}

export function receiptOf(written: readonly Written[], isPosted: boolean): Receipt {
  const results = written.map(({ row }) => {
    const { events, prompts } = row.type === "result" ? row : { events: [], prompts: [] };
    return { actor: row.subject.actor, ruleset: row.ruleset, id: row.changeId, events, prompts };
  });
  return { results, isPosted };
}
