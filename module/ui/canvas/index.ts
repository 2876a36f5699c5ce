import { OrdealToken } from "./token";

/**
 * Core redraws a token's icons when a mirror comes or goes, but a new count changes only the badges. The bars are
 * derived, so an item or a setting can move them too.
 */
function refreshTokens(actors: ReadonlySet<Actor>): void {
  for (const actor of actors) {
    for (const token of actor.getActiveTokens(true)) token.renderFlags.set({ refreshEffects: true, refreshBars: true });
  }
}

/** Called in `init`. */
export function registerCanvas(): void {
  Object.assign(CONFIG.Token, { objectClass: OrdealToken });
  Hooks.on("ordeal.refresh", refreshTokens);
}
