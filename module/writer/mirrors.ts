/** Each condition that players may know of is mirrored to one ActiveEffect. The rules never read a mirror. */
import { SYSTEM_ID } from "../constants";
import { creatureOf, findActor } from "../data/creature";
import { enqueue } from "./queue";
import { writerOf } from "./rights";
import { mirrorData, mirroredBy } from "./statuses";
import { leads } from "./tabs";

/** The options of a write to mirrors. The effect's class would turn any other such write into a command. */
export function mendingOptions(): { render: true; [SYSTEM_ID]: { mending: true } } {
  return { render: true, [SYSTEM_ID]: { mending: true } };
}

interface Difference {
  missing: ActiveEffect.CreateData[];
  /** The ids of the mirrors that should go. */
  surplus: string[];
}

export function isMending(options: object): boolean {
  return foundry.utils.getProperty(options, `${SYSTEM_ID}.mending`) === true;
}

function differenceOf(actor: Actor): Difference {
  const { view, isLocked, ruleset } = creatureOf(actor);
  if (isLocked) return { missing: [], surplus: [] };
  const unmirrored = new Map(view.open.conditions);
  const surplus: string[] = [];
  for (const effect of actor.effects) {
    const condition = mirroredBy(effect);
    if (condition === undefined || !effect.id) continue;
    if (!effect.disabled && unmirrored.has(condition)) unmirrored.delete(condition);
    else surplus.push(effect.id);
  }
  const missing = [...unmirrored.values()].map(({ definition }) => mirrorData(ruleset, definition));
  return { missing, surplus };
}

function isNowSecret(actor: Actor, effectId: string): boolean {
  const effect = actor.effects.get(effectId);
  return effect !== undefined && creatureOf(actor).view.isSecret(mirroredBy(effect) ?? "");
}

/** Compares an actor's mirrors with its state and mends the difference. Call it from inside the actor's queue. */
export async function mend(actor: Actor): Promise<void> {
  // A base actor's mirrors show through its unlinked tokens, so any that are on their way must arrive first.
  const base = actor.token?.baseActor;
  if (base) await enqueue(base.uuid, async () => undefined);
  const { missing, surplus } = differenceOf(actor);
  if (surplus.length > 0) {
    // Core floats the name of a deleted effect over its token, which would name a condition that is being hidden.
    const options = { ...mendingOptions(), animate: !surplus.some((id) => isNowSecret(actor, id)) };
    await actor.deleteEmbeddedDocuments("ActiveEffect", surplus, options);
  }
  if (missing.length > 0) {
    await actor.createEmbeddedDocuments("ActiveEffect", missing, { ...mendingOptions(), keepId: true });
  }
}

/** Queues a mending if this tab is the writer. It is for changes that did not come from a command. */
export async function mendLater(actor: Actor): Promise<void> {
  if (actor.pack || !writerOf([actor])?.isSelf) return;
  const { missing, surplus } = differenceOf(actor);
  if (missing.length + surplus.length === 0 || !(await leads())) return;
  await enqueue(actor.uuid, async () => {
    const current = findActor(actor.uuid);
    if (current) await mend(current);
  });
}
