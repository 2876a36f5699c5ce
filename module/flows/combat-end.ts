/**
 * The end of a combat. A deleted combat can keep no progress, so what its end owes the fighters is noted in a setting
 * first. Any GM's client can then take it up, if the one that should run it drops out or a write fails.
 */
import * as v from "valibot";
import { progressOf, tickSchema } from "../data/combat-progress";
import { findActor } from "../data/creature";
import { saveSetting, setting } from "../settings";
import { tellError } from "../text/notify";
import { enqueue } from "../writer/queue";
import { postIfNews, writeSteps } from "../writer/steps";
import { runsTheWorld } from "../writer/tabs";
import type { Written } from "../writer/write";
import { fighters, isWorthRetrying, runTicks } from "./ticks";

const QUEUE = "combatEnd";

const endingSchema = v.object({
  combat: v.string(),
  /** The ticks that the combat still owed. */
  owed: v.array(tickSchema),
  /** The uuids of the fighters for whom it has yet to end. */
  actors: v.array(v.string()),
});
type Ending = v.InferOutput<typeof endingSchema>;

function endingOf(combat: Combat): Ending {
  const actors = fighters(combat).map(({ uuid }) => uuid);
  return { combat: combat.id ?? "", owed: progressOf(combat)?.owed ?? [], actors };
}

function notedEndings(): Ending[] {
  const readings = Object.values(setting("combatEndings")).map((stored) => v.safeParse(endingSchema, stored));
  return readings.flatMap((reading) => (reading.success ? reading.output : []));
}

/** An ending that owes nothing is struck off. */
async function note(ending: Ending): Promise<void> {
  const { [ending.combat]: _, ...others } = setting("combatEndings");
  const isOwed = ending.owed.length + ending.actors.length > 0;
  await saveSetting("combatEndings", isOwed ? { ...others, [ending.combat]: ending } : others);
}

/** Runs on the client that is about to delete the combat. */
export function noteCombatEnd(combat: Combat): Promise<void> {
  return note(endingOf(combat));
}

/** Returns what could not be written. */
async function runEnding({ combat, owed, actors }: Ending): Promise<Ending> {
  if (setting("ticks") === "off") return { combat, owed: [], actors: [] };
  const ticked = await runTicks(owed);
  const left: string[] = [];
  const endFor = async (actor: string): Promise<Written[]> => {
    const step = { actor, id: `${combat}:end`, command: { type: "combatEnd" } } as const;
    const { written, errors } = await writeSteps([step], game.user);
    errors.forEach(tellError);
    if (errors.some(isWorthRetrying)) left.push(actor);
    return written;
  };
  const ended = await Promise.all(actors.filter(findActor).map(endFor));
  await postIfNews([...ticked.written, ...ended.flat()], { key: "ORDEAL.Card.combatEnd" });
  return { combat, owed: ticked.owed, actors: left };
}

/** `latest` is the ending of a combat that has just gone, which holds even if noting it failed. */
export function finishCombatEnds(latest?: Ending): Promise<void> {
  return enqueue(QUEUE, async () => {
    if (!(await runsTheWorld())) return;
    // A combat that is still there was kept by a module, or its deletion is on the way.
    const earlier = notedEndings().filter(({ combat }) => combat !== latest?.combat && !game.combats.has(combat));
    for (const ending of latest ? [...earlier, latest] : earlier) await note(await runEnding(ending));
  });
}

/** It waits in the combat's own queue, behind the turns that are still being ticked. */
export function endCombat(combat: Combat): Promise<void> {
  const { actors } = endingOf(combat);
  return enqueue(combat.uuid, () => finishCombatEnds({ ...endingOf(combat), actors }));
}
