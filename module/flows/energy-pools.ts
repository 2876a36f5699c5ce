/** What is spent of a pool is kept under its id, where a later pool of the same name would find it. */
import * as v from "valibot";
import { creatureOf, requireActor } from "../data/creature";
import { findTrack } from "../engine";
import { defineJob } from "../writer/define-job";
import { idSchema, POSTED } from "../writer/jobs";
import { requireOwner } from "../writer/rights";
import { writeStep } from "../writer/write";

const refillJob = defineJob(
  "refillPool",
  v.strictObject({ actor: idSchema, pool: idSchema }),
  async ({ actor: uuid, pool }, sender) => {
    const actor = requireActor(uuid);
    requireOwner(sender, actor);
    const { view } = creatureOf(actor);
    const value = view.stats[findTrack(view, pool)?.max ?? ""];
    if (value === undefined) return POSTED;
    const command = { type: "track", track: pool, value } as const;
    await writeStep({ actor: uuid, id: foundry.utils.randomID(), command, origin: "cost" }, sender);
    return POSTED;
  },
);

/** For a pool that is about to be deleted. It goes into the history, so that no replay spends the pool again. */
export async function forgetSpending(actor: Actor, pool: string): Promise<void> {
  await refillJob({ actor: actor.uuid, pool }, [actor]);
}
