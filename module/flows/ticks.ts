/** Gives each creature the moments of a combat that concern it. */
import { anyPlayerReading } from "../cards/readable";
import type { TurnTick } from "../data/combat-progress";
import { actorsOf, creatureOf, findActor, isCreature } from "../data/creature";
import type { TurnMark } from "../data/history";
import { liveView } from "../data/scene";
import { applyTo, eventsFor, isEmpty, OrdealError, promptsFor } from "../engine";
import { setting } from "../settings";
import { tellError } from "../text/notify";
import { writeSteps } from "../writer/steps";
import { rowFor, type Written } from "../writer/write";

export function fighters(combat: Combat): Actor[] {
  return actorsOf(combat.combatants).filter((actor) => !creatureOf(actor).isLocked);
}

/** For each creature's uuid, the fighters with a condition that lasts until a moment of that creature's. */
function watchersIn(combat: Combat): Map<string, Set<string>> {
  const watchers = new Map<string, Set<string>>();
  for (const actor of fighters(combat)) {
    for (const { untilOf } of creatureOf(actor).view.state.entries) {
      if (untilOf !== undefined) watchers.set(untilOf, new Set(watchers.get(untilOf)).add(actor.uuid));
    }
  }
  return watchers;
}

function hasRun({ actor: uuid, id }: TurnTick): boolean {
  const actor = findActor(uuid);
  return (
    actor !== undefined && creatureOf(actor).records.some((record) => record.id === id && record.ending !== "rewound")
  );
}

/** The ticks of these moments that are still to run, in order. */
export function planTicks(combat: Combat, marks: readonly TurnMark[]): TurnTick[] {
  const watchers = watchersIn(combat);
  const ticks = marks.flatMap((turn): TurnTick[] => {
    const { round, combatant, moment } = turn;
    const actor = combat.combatants.get(combatant)?.actor;
    if (!isCreature(actor) || creatureOf(actor).isLocked) return [];
    // An actor with two places in the order has two turns, but one end of the round.
    const id = [combat.id, round, moment === "roundEnd" ? "all" : combatant, moment].join(":");
    const witnesses = [...(watchers.get(actor.uuid) ?? [])].map((watcher): TurnTick => ({
      actor: watcher,
      id: `${id}:${combatant}`,
      command: { type: "witness", moment, of: actor.uuid },
      turn,
    }));
    return [{ actor: actor.uuid, id, command: { type: moment }, turn }, ...witnesses];
  });
  return ticks.filter((tick) => !hasRun(tick));
}

/** Under "ask", a tick that would show waits on the card. One that only keeps count runs at once. */
function offerOf(actor: Actor, tick: TurnTick): Written | undefined {
  if (setting("ticks") !== "ask") return undefined;
  const { events, prompts, change, view } = applyTo(liveView(actor), tick.command);
  if (isEmpty(change) || events.length + prompts.length === 0) return undefined;
  const { reader } = anyPlayerReading(actor.uuid);
  const isSecret = eventsFor(reader, events, view).length + promptsFor(reader, prompts, view).length === 0;
  return { row: { ...rowFor(actor, tick), privateTo: isSecret ? [] : undefined }, rolls: [], isRepeat: false };
}

/** A refusal by the rules, or a module's veto of the command, would come again. A failed write may not. */
export function isWorthRetrying(error: unknown): boolean {
  return !(error instanceof OrdealError) || error.code === "writeRefused";
}

export interface Ticked {
  written: Written[];
  /** The ticks that could not be written. */
  owed: TurnTick[];
}

async function runTick(tick: TurnTick): Promise<Ticked> {
  const actor = findActor(tick.actor);
  if (!actor) return { written: [], owed: [] };
  try {
    const offer = offerOf(actor, tick);
    if (offer) return { written: [offer], owed: [] };
  } catch (error) {
    tellError(error);
    return { written: [], owed: [] };
  }
  const { written, errors } = await writeSteps([tick], game.user);
  errors.forEach(tellError);
  return { written, owed: errors.some(isWorthRetrying) ? [tick] : [] };
}

/** Different creatures tick side by side, and one that fails does not stop the others. */
export async function runTicks(ticks: readonly TurnTick[]): Promise<Ticked> {
  const results = setting("ticks") === "off" ? [] : await Promise.all(ticks.map(runTick));
  return { written: results.flatMap(({ written }) => written), owed: results.flatMap(({ owed }) => owed) };
}
