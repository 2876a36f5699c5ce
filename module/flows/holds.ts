/** What a creature holds ends when it dies or is deleted, and comes back if its death is undone. */
import fnv1a from "@sindresorhus/fnv1a";
import type { AppliedDetail } from "../api-types";
import { creatureOf, everyActor, findActor } from "../data/creature";
import { isLive } from "../data/history";
import { tokensOf } from "../data/scene";
import type { Command, Entry } from "../engine";
import { tellError } from "../text/notify";
import { enqueue } from "../writer/queue";
import { postIfNews, writeSteps } from "../writer/steps";
import { runsTheWorld } from "../writer/tabs";
import { undoOwnChange, viewsAround } from "../writer/undo";
import type { Step } from "../writer/write";

/** Holds are ended and restored one task at a time, so that a quick undo finds the release that it must take back. */
const QUEUE = "holds";

function holdsOn(actor: Actor): Entry[] {
  const { view, isLocked } = creatureOf(actor);
  const { holds = [] } = view.ruleset;
  return isLocked ? [] : view.state.entries.filter(({ condition }) => holds.includes(condition));
}

/** The commands that free a creature from the holders whose uuids pass the test. */
function commandsToFree(actor: Actor, isGone: (holder: string) => boolean): Command[] {
  return holdsOn(actor)
    .filter(({ against }) => against !== undefined && isGone(against))
    .map(({ condition, id }) => ({ type: "remove", condition, entry: id }));
}

async function release(isGone: (holder: string) => boolean, idPrefix = "", among = everyActor()): Promise<void> {
  const steps = among.flatMap((actor): Step[] => {
    const commands = commandsToFree(actor, isGone);
    if (commands.length === 0) return [];
    const id = idPrefix + foundry.utils.randomID();
    return [{ actor: actor.uuid, id, command: { type: "batch", commands }, origin: "release" }];
  });
  const { written, errors } = await writeSteps(steps, game.user);
  // The holder and the creature that it held may be deleted one right after the other. That is no failure, and no news.
  await postIfNews(written.filter(({ row }) => findActor(row.subject.actor)));
  if (steps.every(({ actor }) => findActor(actor))) errors.forEach(tellError);
}

/** The ids of the changes that a death set off start with this, which is how they are found again. */
function prefixOfReleases(holder: Actor, deathId: string): string {
  const hash = fnv1a(`${holder.uuid} ${deathId}`, { size: 64 });
  return `release:${hash.toString(36)}:`;
}

/** Undoes the releases whose death no longer happens. One after which the creature was brought back to life stays. */
async function restore(holders: readonly Actor[]): Promise<void> {
  const releases = everyActor().flatMap((actor) =>
    creatureOf(actor)
      .records.filter((record) => isLive(record) && record.origin === "release")
      .map(({ id }) => ({ uuid: actor.uuid, id })),
  );
  if (releases.length === 0) return;
  for (const holder of holders) {
    for (const record of creatureOf(holder).records) {
      const prefix = prefixOfReleases(holder, record.id);
      const setOff = releases.filter(({ id }) => id.startsWith(prefix));
      if (setOff.length === 0 || viewsAround(holder, record.id)?.after.isFinal) continue;
      for (const { uuid, id } of setOff) await undoOwnChange(uuid, id, game.user);
    }
  }
}

/** The id of the change in which a dead creature died, if its history still reaches back to that. */
function deathIdOf(holder: Actor): string | undefined {
  const death = creatureOf(holder).records.findLast(
    (record) => isLive(record) && viewsAround(holder, record.id)?.before.isFinal === false,
  );
  return death?.id;
}

/** Makes up for the deaths, and the undoings of deaths, that came while no GM was there to follow them. */
async function catchUp(): Promise<void> {
  const holders = new Set(everyActor().flatMap((actor) => holdsOn(actor).flatMap(({ against }) => against ?? [])));
  for (const holder of everyActor().filter((actor) => holders.has(actor.uuid) && creatureOf(actor).view.isFinal)) {
    const prefix = prefixOfReleases(holder, deathIdOf(holder) ?? "");
    // A creature that this death has freed once, and that is held all the same, is so by the GM's choice.
    const neverFreed = everyActor().filter(
      (actor) => !creatureOf(actor).records.some(({ id }) => id.startsWith(prefix)),
    );
    await release((uuid) => uuid === holder.uuid, prefix, neverFreed);
  }
  await restore(everyActor());
}

function runInTurn(task: () => Promise<void>): void {
  enqueue(QUEUE, async () => {
    if (await runsTheWorld()) await task();
  }).catch(tellError);
}

function onApplied(holder: Actor, { id, events }: AppliedDetail): void {
  const { context, isFinal } = creatureOf(holder).view;
  const crossesDeath = events.some(
    (event) => event.type === "condition" && context.definitions.get(event.condition)?.final,
  );
  if (!crossesDeath) return;
  if (isFinal) runInTurn(() => release((uuid) => uuid === holder.uuid, prefixOfReleases(holder, id)));
  else runInTurn(() => restore([holder]));
}

/** The uuid of an unlinked token's actor ends with that of its base actor. */
function onActorDeleted({ uuid: deleted }: Actor): void {
  runInTurn(() => release((uuid) => uuid === deleted || uuid.endsWith(`.${deleted}`)));
}

/** A linked actor outlives its token, and lets go when its last one is gone. */
function onTokenDeleted({ uuid: deleted, actorLink, actorId }: TokenDocument): void {
  const linked = actorLink ? findActor(`Actor.${actorId}`) : undefined;
  const hasLeft = linked !== undefined && tokensOf(linked).length === 0;
  runInTurn(() => release((uuid) => uuid.startsWith(`${deleted}.`) || (hasLeft && uuid === linked.uuid)));
}

export function watchHolds(): void {
  Hooks.on("ordeal.applied", onApplied);
  Hooks.once("ready", () => runInTurn(catchUp));
  Hooks.on("userConnected", (user, isConnected) => {
    if (user.isGM && !isConnected) runInTurn(catchUp);
  });
  Hooks.on("deleteActor", onActorDeleted);
  Hooks.on("deleteToken", onTokenDeleted);
}
