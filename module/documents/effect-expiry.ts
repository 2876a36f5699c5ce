/** Ends ordinary effects on time. v13 ends none by itself, and v14 only while a GM is connected. */
import { isMarkedExpired, timerOf } from "../compat";
import { everyActor } from "../data/creature";
import { hasRunOut, type Present } from "../data/effect-time";
import { roundSeconds } from "../flows/clock";
import { refresh } from "../writer/refresh";

function present(): Present {
  const fights = game.combats.filter(({ started }) => started);
  const combat = fights.find(({ active }) => active) ?? fights[0];
  const turnsInRound = Math.max(1, combat?.combatants.size ?? 0);
  const fight = combat && { round: combat.round, turn: combat.turn ?? 0, turnsInRound };
  return { time: game.time.worldTime, roundSeconds: roundSeconds(), fight };
}

export function hasEnded(effect: ActiveEffect): boolean {
  if (isMarkedExpired(effect)) return true;
  // The first actors are prepared before the combats are. They are looked at again once the game is ready.
  const timer = game.ready ? timerOf(effect) : undefined;
  return timer !== undefined && hasRunOut(timer, present());
}

/** Nothing is written: each client prepares again the actors on which an effect has ended, or has come back. */
function followTime(): void {
  for (const actor of everyActor()) {
    const changed = [...actor.allApplicableEffects()].filter((effect) => effect.hasEnded !== hasEnded(effect));
    if (changed.length === 0) continue;
    actor.reset();
    for (const owner of new Set([actor, ...changed.map(({ parent }) => parent)])) owner?.render();
    for (const token of actor.getActiveTokens()) token.renderFlags.set({ redrawEffects: true });
    refresh(actor);
  }
}

export function watchEffectTimers(): void {
  Hooks.once("ready", followTime);
  for (const hook of ["updateWorldTime", "updateCombat", "deleteCombat"] as const) Hooks.on(hook, followTime);
}
