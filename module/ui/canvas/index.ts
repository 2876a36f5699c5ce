import { OrdealToken } from "./token";

/** Called in `init`. */
export function registerCanvas(): void {
  Object.assign(CONFIG.Token, { objectClass: OrdealToken });
  // Core redraws the icons when a mirror comes or goes. A new count needs only the badges.
  Hooks.on("ordeal.refresh", (actors) => {
    for (const actor of actors)
      for (const token of actor.getActiveTokens(true)) token.renderFlags.set({ refreshEffects: true });
  });
}
