import { OrdealTokenHUD } from "./token-hud";

/** With no `actors`, the palette is redrawn whichever actor it shows. */
function refreshPalette(actors?: ReadonlySet<Actor>): void {
  if (!canvas?.ready) return;
  const hud: unknown = canvas.hud?.token;
  if (hud instanceof OrdealTokenHUD) hud.refreshConditions(actors);
}

/** Called in `init`. */
export function registerHud(): void {
  Object.assign(CONFIG.Token, { hudClass: OrdealTokenHUD });
  Hooks.on("ordeal.refresh", refreshPalette);
  Hooks.on("controlToken", () => refreshPalette());
}
