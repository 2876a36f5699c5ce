/** How every click, macro and link asks for a change. Each function tells the user of a failure, and then rejects. */
import { creatureOf } from "../data/creature";
import { type Command, OrdealError } from "../engine";
import { tellError } from "../text/notify";
import { commandJob, rollJob, undoJob } from "./command-jobs";
import type { Receipt } from "./jobs";
import { requireOwner } from "./rights";

function requireOwn(actors: readonly Actor[]): void {
  try {
    if (actors.length === 0) throw new OrdealError("noTarget");
    for (const actor of actors) requireOwner(game.user, creatureOf(actor).parent);
  } catch (error) {
    tellError(error);
    throw error;
  }
}

/** Runs one command on each actor, and makes at most one card. A command's `id` makes a repeat do nothing. */
export async function send(actors: readonly Actor[], command: Command): Promise<Receipt> {
  requireOwn(actors);
  const id = command?.id ?? foundry.utils.randomID();
  return commandJob({ id, actors: actors.map(({ uuid }) => uuid), command }, actors);
}

/** Undoes the change with this id, or else the latest that the user may undo. */
export async function sendUndo(actor: Actor, id?: string): Promise<Receipt> {
  requireOwn([actor]);
  return undoJob({ actor: actor.uuid, id }, [actor]);
}

/** Rolls open prompts with no dialog, and reports them all on one card. */
export async function sendRolls(prompts: readonly { actor: Actor; ids: string[] }[]): Promise<Receipt> {
  const actors = prompts.map(({ actor }) => actor);
  requireOwn(actors);
  const wanted = prompts.map(({ actor, ids }) => ({ actor: actor.uuid, ids }));
  return rollJob({ id: foundry.utils.randomID(), prompts: wanted }, actors);
}
