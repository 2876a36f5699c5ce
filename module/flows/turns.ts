/**
 * Keeps a combat's ticks in step with its tracker. Foundry's own turn events also fire when the order changes, not at
 * all on a rewind, and not while the GM is away. So Ordeal compares where the combat is with how far its ticks have run.
 */
import { dequal } from "dequal/lite";
import { type CombatProgress, progressOf, type Roster, saveProgress, type TurnTick } from "../data/combat-progress";
import type { TurnMark } from "../data/history";
import { attempt } from "../text/notify";
import { enqueue } from "../writer/queue";
import { runsTheWorld } from "../writer/tabs";
import { passCombatRounds, roundSeconds } from "./clock";
import { finishCombatEnds } from "./combat-end";
import { mendRegions } from "./areas/regions";
import { legsOf, repeatAfter } from "./areas/turn-starts";
import { rewindTurns } from "./rewind";
import { stretchesBetween, withRoundsPlayed } from "./rosters";
import { fighters, planTicks, runTicks, type Ticked } from "./ticks";
import { postTurnCard } from "./turn-card";
import { isAfter, isAhead, type Lineup, momentsBetween, type Position, positionIn } from "./turn-order";

/** Why a combat is looked at: someone stepped it on or back, a GM has taken it over, or its order changed. */
type Cause = "step" | "resume" | "reorder";

/** The oldest are given up, if a module refuses every write. */
const MAX_OWED = 200;

function lineupOf({ round, turn, turns }: Combat): Lineup {
  return { round, turn: turn ?? -1, order: turns.map(({ id }) => id ?? "") };
}

/** Where the ticks stand in the present order, if any lie between there and now. A new order alone ticks nobody. */
function startOf(progress: CombatProgress, now: Lineup, cause: Cause): Position {
  const from = positionIn(now.order, progress);
  const hasMoved = progress.round !== now.round || progress.turn !== now.turn;
  if (cause === "step") return from;
  // When a combatant leaves, the turn may pass on, but it never goes back.
  if (progress.order.some((id) => !now.order.includes(id))) return isAfter(now, from) ? from : now;
  return cause === "resume" && hasMoved ? from : now;
}

/** Runs the ticks that are owed and those up to `now`, and returns the ones that could not be written. */
async function advance(
  combat: Combat,
  from: Position,
  now: Lineup,
  owed: TurnTick[],
  cause: Cause,
): Promise<TurnTick[]> {
  const id = combat.id ?? "";
  // A zone may still lack its region: a rewind has just brought it back, or it began while no GM was online.
  await mendRegions(fighters(combat));
  const { earlier, last } = legsOf(combat, momentsBetween(id, now.order, from, now));
  const results: Ticked[] = [];
  for (const leg of [...earlier, last]) {
    const overdue = results.length === 0 ? owed : [];
    results.push(await runTicks([...overdue, ...planTicks(combat, leg)]));
    if (leg !== last) await repeatAfter(combat, leg);
  }
  const written = results.flatMap((result) => result.written);
  const turn: TurnMark = { combat: id, round: now.round, combatant: now.order[now.turn] ?? "", moment: "turnStart" };
  await attempt(() => postTurnCard(combat, turn, written, cause === "resume"));
  await repeatAfter(combat, last);
  return results.flatMap((result) => result.owed).slice(-MAX_OWED);
}

/** Undoes the ticks that lie ahead of `now`, and returns those of the owed ones that do not. */
async function rewind(combat: Combat, now: Lineup, owed: TurnTick[]): Promise<TurnTick[]> {
  const isRewound = (turn: TurnMark): boolean => turn.combat === combat.id && isAhead(turn, now.order, now);
  await attempt(() => rewindTurns(isRewound));
  return owed.filter(({ turn }) => !isRewound(turn));
}

/** Moves the clock by the rounds that the combat has moved, and returns the rosters as they then stand. */
async function moveClock(combat: Combat, progress: CombatProgress, now: Position, cause: Cause): Promise<Roster[]> {
  const from = Math.max(1, progress.round);
  const to = Math.max(1, now.round);
  const present = fighters(combat).map(({ uuid }) => uuid);
  const known = progress.rosters ?? [{ round: 1, actors: present }];
  const rosters = to > from ? withRoundsPlayed(known, from, to, present) : known;
  // The GM may have dropped out after the clock had moved, and before the progress was saved.
  if (cause === "resume" && game.time.worldTime === progress.time + (to - from) * roundSeconds()) return rosters;

  const turn: TurnMark = { combat: combat.id ?? "", round: now.round - 1, combatant: "", moment: "roundEnd" };
  for (const { rounds, actors } of stretchesBetween(rosters, from, to)) {
    await attempt(() => passCombatRounds(rounds, new Set(actors), turn));
  }
  return rosters;
}

async function catchUp(combat: Combat, progress: CombatProgress, now: Lineup, cause: Cause): Promise<CombatProgress> {
  const from = startOf(progress, now, cause);
  let { owed, rosters } = progress;
  if (isAfter(from, now)) owed = await rewind(combat, now, owed);
  else if (isAfter(now, from) || (cause === "resume" && owed.length > 0))
    owed = await advance(combat, from, now, owed, cause);
  if (from.round !== now.round) rosters = await moveClock(combat, progress, now, cause);
  return { ...now, owed, time: game.time.worldTime, ...(rosters && { rosters }) };
}

/** `before` is where a step began. It stands in for the progress of a combat that has none. */
function followCombat(combat: Combat, cause: Cause, before?: Position): Promise<void> {
  const now = lineupOf(combat);
  // The last combatant has left during their own turn, and the next round is on its way.
  if (now.turn >= now.order.length) return Promise.resolve();
  return enqueue(combat.uuid, async () => {
    if (!(await runsTheWorld())) return;
    const known = progressOf(combat);
    if (now.round === 0 && known?.round === 0) return;
    const progress = known ?? { ...now, ...before, owed: [], time: game.time.worldTime };
    const next = await catchUp(combat, progress, now, cause);
    if (!dequal({ ...next, time: known?.time }, known)) await saveProgress(combat, next);
  });
}

export function stepCombat(combat: Combat, before: Position): Promise<void> {
  return followCombat(combat, "step", before);
}

export function reorderCombat(combat: Combat): Promise<void> {
  return followCombat(combat, "reorder");
}

/** Runs what combats have missed, when this client arrives or takes over from another GM. */
export function watchCombats(): void {
  function resumeAll(): void {
    void attempt(() => finishCombatEnds());
    for (const combat of game.combats) void attempt(() => followCombat(combat, "resume"));
  }
  Hooks.once("ready", resumeAll);
  Hooks.on("createCombat", () => void attempt(() => finishCombatEnds()));
  Hooks.on("userConnected", (user, isConnected) => {
    if (user.isGM && !isConnected) resumeAll();
  });
}
