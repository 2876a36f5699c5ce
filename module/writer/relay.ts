/** Carries a job to the writer's tab, and its receipt or its refusal back. */
import * as v from "valibot";
import { type ErrorData, OrdealError, jsonCopy } from "../engine";
import { errorText } from "../text/notify";
import { type Job, type Receipt, runJob } from "./jobs";
import { writerOf } from "./rights";
import { emit, listen } from "./socket";
import { leads } from "./tabs";

/** How often a waiting sender asks whether the writer is still at work, in milliseconds. Two silences end the wait. */
const POLL = 5000;

interface Waiting {
  writer: User;
  silences: number;
  resolve(receipt: Receipt): void;
  reject(error: OrdealError): void;
}

const waiting = new Map<string, Waiting>();
const working = new Set<string>();
let poller: ReturnType<typeof setInterval> | undefined;

function take(ticket: string): Waiting | undefined {
  const request = waiting.get(ticket);
  waiting.delete(ticket);
  if (waiting.size === 0) {
    clearInterval(poller);
    poller = undefined;
  }
  return request;
}

/** A job is never sent twice: after a writer has gone, nobody can say for sure whether it ran, so its sender is told. */
function poll(): void {
  for (const [ticket, request] of waiting)
    if (++request.silences > 2) take(ticket)?.reject(new OrdealError("noAnswer"));
  if (waiting.size > 0) emit({ type: "poll", tickets: [...waiting.keys()] });
}

/** Has the one writer for these actors run a job. */
export async function submit(job: Job, actors: readonly Actor[]): Promise<Receipt> {
  const writer = writerOf(actors);
  if (!writer) throw new OrdealError("needsGM");
  if (writer.isSelf && (await leads())) return runJob(job, game.user);
  return new Promise((resolve, reject) => {
    const ticket = foundry.utils.randomID();
    waiting.set(ticket, { writer, silences: 0, resolve, reject });
    poller ??= setInterval(poll, POLL);
    emit({ type: "job", ticket, writer: writer.id, job: jsonCopy(job) });
  });
}

async function serve(ticket: string, job: unknown, sender: User): Promise<void> {
  if (!(await leads())) return;
  working.add(ticket);
  try {
    emit({ type: "done", ticket, receipt: jsonCopy(await runJob(job, sender)) });
  } catch (error) {
    if (!(error instanceof OrdealError)) console.error(error);
    const { code, data } =
      error instanceof OrdealError ? error : new OrdealError("writerFailed", { reason: errorText(error) });
    emit({ type: "refused", ticket, code, data });
  } finally {
    working.delete(ticket);
  }
}

export function openRelay(): void {
  const [ticket, tickets] = [v.string(), v.array(v.string())];
  const isAwaited = (id: string, from: User): boolean => waiting.get(id)?.writer === from;

  listen(v.object({ type: v.literal("job"), ticket, writer: v.string(), job: v.unknown() }), (message, sender) => {
    if (message.writer === game.user.id) void serve(message.ticket, message.job, sender);
  });
  listen(v.object({ type: v.literal("poll"), tickets }), (message) => {
    const own = message.tickets.filter((id) => working.has(id));
    if (own.length > 0) emit({ type: "working", tickets: own });
  });
  listen(v.object({ type: v.literal("working"), tickets }), (message, sender) => {
    for (const id of message.tickets) if (isAwaited(id, sender)) Object.assign(waiting.get(id) ?? {}, { silences: 0 });
  });
  listen(v.object({ type: v.literal("done"), ticket, receipt: v.unknown() }), (message, sender) => {
    if (isAwaited(message.ticket, sender)) take(message.ticket)?.resolve(message.receipt as Receipt);
  });
  listen(v.object({ type: v.literal("refused"), ticket, code: v.string(), data: v.unknown() }), (message, sender) => {
    if (isAwaited(message.ticket, sender))
      take(message.ticket)?.reject(new OrdealError(message.code, message.data as ErrorData));
  });
  Hooks.on("userConnected", (user, isConnected) => {
    for (const id of isConnected ? [] : [...waiting.keys()])
      if (isAwaited(id, user)) take(id)?.reject(new OrdealError("noAnswer"));
  });
}
