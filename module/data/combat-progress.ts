/** How far a combat's ticks have run. It is kept on the combat, so that any GM's client can take up what is left. */
import * as v from "valibot";
import { SYSTEM_ID } from "../constants";
import { commandEnvelope } from "../engine";
import { turnMarkSchema } from "./history";

export const tickSchema = v.object({
  actor: v.string(),
  id: v.string(),
  command: commandEnvelope,
  turn: turnMarkSchema,
});

/** One moment of a combat, for one creature. Its id comes from the moment, and so it runs once. */
export type TurnTick = v.InferOutput<typeof tickSchema>;

const rosterSchema = v.object({ round: v.number(), actors: v.array(v.string()) });

/** The uuids of those who played the rounds turn by turn, from `round` until the next roster. */
export type Roster = v.InferOutput<typeof rosterSchema>;

const progressSchema = v.object({
  round: v.number(),
  /** The place in `order` of the turn that started last. */
  turn: v.number(),
  /** The ids of the combatants, as they stood then. */
  order: v.array(v.string()),
  /** The world time then. */
  time: v.number(),
  /** Ticks whose write failed, and which are tried again. */
  owed: v.array(tickSchema),
  rosters: v.optional(v.array(rosterSchema)),
});
export type CombatProgress = v.InferOutput<typeof progressSchema>;

export const NOT_STARTED: CombatProgress = { round: 0, turn: -1, order: [], time: 0, owed: [] };

/** Progress whose own write has failed. It still holds for as long as this client runs the combat. */
const unsaved = new WeakMap<Combat, CombatProgress>();

/** `undefined` for a combat that began under format 1. */
export function progressOf(combat: Combat): CombatProgress | undefined {
  const stored = combat.flags.ordeal?.progress;
  return unsaved.get(combat) ?? (v.is(progressSchema, stored) ? stored : undefined);
}

export async function saveProgress(combat: Combat, progress: CombatProgress): Promise<void> {
  unsaved.set(combat, progress);
  if (!game.combats.has(combat.id ?? "")) return;
  const saved = await combat.update({ flags: { [SYSTEM_ID]: { progress } } }, { turnEvents: false });
  if (saved) unsaved.delete(combat);
}
