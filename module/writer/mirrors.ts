/** Each condition that players may know of is mirrored to one ActiveEffect. The rules never read a mirror. */
import { SYSTEM_ID } from "../constants";
import { creatureOf, findActor } from "../data/creature";
import { enqueue } from "./queue";
import { writerOf } from "./rights";
import { mirrorData, mirroredBy } from "./statuses";
import { leads } from "./tabs";

/** Marks a write as the mending's own, which the effect's class then lets through. */
const MENDING = { [SYSTEM_ID]: { mending: true } };

export function isMending(options: object): boolean {
  return foundry.utils.getProperty(options, `${SYSTEM_ID}.mending`) === true;
}

function difference(actor: Actor): { missing: object[]; surplus: string[] } {
  const { view, isLocked, ruleset } = creatureOf(actor);
  if (isLocked) return { missing: [], surplus: [] };
  const wanted = new Map(view.open.conditions);
  const surplus = actor.effects.contents.flatMap((effect) => {
    const condition = mirroredBy(effect);
    return condition === undefined || (!effect.disabled && wanted.delete(condition)) ? [] : (effect.id ?? []);
  });
  return { missing: [...wanted.values()].map(({ definition }) => mirrorData(ruleset, definition)), surplus };
}

/** Compares an actor's mirrors with its state and mends the difference. The caller holds the actor's queue. */
export async function mend(actor: Actor): Promise<void> {
  // A base actor's mirrors show through its unlinked tokens, so any that are on their way must arrive first.
  const base = actor.token?.baseActor;
  if (base) await enqueue(base.uuid, async () => undefined);
  const { missing, surplus } = difference(actor);
  if (surplus.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", surplus, { ...MENDING } as never);
  if (missing.length > 0)
    await actor.createEmbeddedDocuments("ActiveEffect", missing as never, { ...MENDING, keepId: true });
}

/** Mends, on the writer's client, after anything but a command has changed an actor. */
export async function mendLater(actor: Actor): Promise<void> {
  if (actor.pack || !writerOf([actor])?.isSelf) return;
  const { missing, surplus } = difference(actor);
  if (missing.length + surplus.length === 0 || !(await leads())) return;
  await enqueue(actor.uuid, async () => {
    const current = findActor(actor.uuid);
    if (current) await mend(current);
  });
}
