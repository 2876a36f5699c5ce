/** Carries a job to the writer's tab, and its receipt or its refusal back. */
import * as v from "valibot";
import { jsonCopy, OrdealError, requirePlainData } from "../engine";
import { errorText } from "../text/notify";
import { compendiumUuids, fetchActors } from "./compendium";
import { type Job, type Receipt, runJob } from "./jobs";
import { writerOf } from "./rights";
import { emit, listen } from "./socket";
import { leads } from "./tabs";

/** How often a waiting sender asks whether the writer is still at work, in milliseconds. */
const POLL_INTERVAL = 5000;

/** The sender gives up after this many questions in a row have gone unanswered. */
const MOST_UNANSWERED = 2;

/** A job that this tab has sent, and whose answer has not come yet. */
interface SentJob {
  writer: User;
  unanswered: number;
  resolve(receipt: Receipt): void;
  reject(error: OrdealError): void;
}

/** A ticket is the random id by which an answer finds its job. */
const ticketSchema = v.string();
const ticketsSchema = v.array(ticketSchema);

const jobMessage = v.object({
  type: v.literal("job"),
  ticket: ticketSchema,
  writer: v.string(),
  job: v.unknown(),
  /** The job's actors that lie in compendiums. */
  fetch: v.optional(v.array(v.string()), []),
});
const pollMessage = v.object({ type: v.literal("poll"), tickets: ticketsSchema });
const workingMessage = v.object({ type: v.literal("working"), tickets: ticketsSchema });
const doneMessage = v.object({
  type: v.literal("done"),
  ticket: ticketSchema,
  receipt: v.custom<Receipt>((receipt) => typeof receipt === "object"),
});
const refusedMessage = v.object({
  type: v.literal("refused"),
  ticket: ticketSchema,
  code: v.string(),
  data: v.fallback(v.record(v.string(), v.union([v.string(), v.number()])), {}),
});

const sentJobs = new Map<string, SentJob>();
/** The tickets of the jobs that this tab is running for others. */
const runningTickets = new Set<string>();
let pollTimer: ReturnType<typeof setInterval> | undefined;

function stopWaiting(ticket: string): SentJob | undefined {
  const sent = sentJobs.get(ticket);
  sentJobs.delete(ticket);
  if (sentJobs.size === 0) {
    clearInterval(pollTimer);
    pollTimer = undefined;
  }
  return sent;
}

/** Nobody can say whether a silent writer ran the job, so it is never sent again. Its sender is told instead. */
function giveUp(ticket: string): void {
  stopWaiting(ticket)?.reject(new OrdealError("noAnswer"));
}

function pollWriters(): void {
  for (const [ticket, sent] of sentJobs) {
    sent.unanswered += 1;
    if (sent.unanswered > MOST_UNANSWERED) giveUp(ticket);
  }
  if (sentJobs.size > 0) emit({ type: "poll", tickets: [...sentJobs.keys()] });
}

/** Has the one writer for these actors run a job. */
export async function submit(job: Job, actors: readonly Actor[]): Promise<Receipt> {
  requirePlainData("command", job);
  const fetch = compendiumUuids(actors);
  const writer = writerOf(actors);
  if (!writer) throw new OrdealError("needsGM");
  if (writer.isSelf && (await leads())) {
    if (fetch.length > 0) await fetchActors(fetch);
    return runJob(job, game.user);
  }
  return new Promise((resolve, reject) => {
    const ticket = foundry.utils.randomID();
    sentJobs.set(ticket, { writer, unanswered: 0, resolve, reject });
    pollTimer ??= setInterval(pollWriters, POLL_INTERVAL);
    emit({ type: "job", ticket, writer: writer.id, job: jsonCopy(job), fetch });
  });
}

/** Anything but a refusal is a fault in Ordeal, and goes to the writer's console too. */
function asRefusal(error: unknown): OrdealError {
  if (error instanceof OrdealError) return error;
  console.error(error);
  return new OrdealError("writerFailed", { reason: errorText(error) });
}

async function serve({ ticket, writer, job, fetch }: v.InferOutput<typeof jobMessage>, sender: User): Promise<void> {
  if (writer !== game.user.id || !(await leads())) return;
  runningTickets.add(ticket);
  try {
    if (fetch.length > 0) await fetchActors(fetch);
    const receipt = await runJob(job, sender);
    emit({ type: "done", ticket, receipt: jsonCopy(receipt) });
  } catch (error) {
    const { code, data } = asRefusal(error);
    emit({ type: "refused", ticket, code, data });
  } finally {
    runningTickets.delete(ticket);
  }
}

function isAwaitedFrom(user: User, ticket: string): boolean {
  return sentJobs.get(ticket)?.writer === user;
}

function listenAsWriter(): void {
  listen(jobMessage, serve);
  listen(pollMessage, (message) => {
    const tickets = message.tickets.filter((ticket) => runningTickets.has(ticket));
    if (tickets.length > 0) emit({ type: "working", tickets });
  });
}

function listenAsSender(): void {
  listen(workingMessage, ({ tickets }, writer) => {
    for (const ticket of tickets) {
      const sent = sentJobs.get(ticket);
      if (sent?.writer === writer) sent.unanswered = 0;
    }
  });
  listen(doneMessage, ({ ticket, receipt }, writer) => {
    if (isAwaitedFrom(writer, ticket)) stopWaiting(ticket)?.resolve(receipt);
  });
  listen(refusedMessage, ({ ticket, code, data }, writer) => {
    if (isAwaitedFrom(writer, ticket)) stopWaiting(ticket)?.reject(new OrdealError(code, data));
  });
  Hooks.on("userConnected", (user, isConnected) => {
    if (isConnected) return;
    for (const ticket of sentJobs.keys()) {
      if (isAwaitedFrom(user, ticket)) giveUp(ticket);
    }
  });
}

export function openRelay(): void {
  listenAsWriter();
  listenAsSender();
}
