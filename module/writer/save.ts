/** The one place where an actor's trackers are written: the new state and its history, in one update. */
import type { AppliedDetail } from "../api-types";
import { SYSTEM_ID } from "../constants";
import { creatureOf } from "../data/creature";
import { type HistoryRecord, storedHistory } from "../data/history";
import { markOf, storedMark } from "../data/pending-time";
import { liveView } from "../data/scene";
import { storedTrackers } from "../data/stored";
import { type Command, jsonCopy, OrdealError, type State, type View } from "../engine";
import { actorName } from "../text/terms";
import { mend } from "./mirrors";

export function writableView(actor: Actor, sender: User): View {
  if (creatureOf(actor).isLocked) throw new OrdealError("newerFormat", { name: actorName(actor) });
  return liveView(actor, { veiled: !sender.isGM });
}

/** Lets modules stop a command. */
export function requireNoVeto(actor: Actor, command: Command): void {
  if (!Hooks.call("ordeal.preApply", actor, command)) throw new OrdealError("vetoed", { name: actorName(actor) });
}

/**
 * `detail` goes to the hook `ordeal.applied` on every client, and `time` is the time that `state` has been run to. The
 * caller holds the actor's queue.
 */
export async function save(
  actor: Actor,
  state: State,
  records: HistoryRecord[],
  detail?: AppliedDetail,
  time = markOf(actor),
): Promise<void> {
  const { stored, pastChanges } = creatureOf(actor);
  const system = {
    ...storedTrackers(stored, state),
    history: storedHistory({ ...pastChanges, records }),
    clock: storedMark(actor, time),
  };
  const options = jsonCopy({ diff: true, [SYSTEM_ID]: detail ?? {} });
  // A vetoed or invalid update may resolve to nothing instead of rejecting.
  const saved = await actor.update(jsonCopy({ system }), options);
  if (!saved) throw new OrdealError("writeRefused", { name: actorName(actor) });
  await mend(actor);
}
