import { OrdealTokenHUD } from "./token-hud";

/** Called in `init`. */
export function registerHud(): void {
  Object.assign(CONFIG.Token, { hudClass: OrdealTokenHUD });
  const refresh = (actors?: ReadonlySet<Actor>): void => {
    const hud: unknown = canvas?.ready && canvas.hud?.token;
    if (hud instanceof OrdealTokenHUD) hud.refreshConditions(actors);
  };
  Hooks.on("ordeal.refresh", refresh);
  Hooks.on("controlToken", () => refresh());
}
