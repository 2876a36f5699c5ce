import type { OutsideModifier } from "./context";
import { OrdealError } from "./errors";

const EFFECT_KEY = /^(?:system\.)?(trait|stat|roll)s\.([^.]+)$/;

/** Whether the key of an active effect's change is one of Ordeal's. */
export function isEffectKey(path: string): boolean {
  return path.startsWith("system.") && EFFECT_KEY.test(path);
}

/** What an effect key such as `system.stats.speed` aims at. */
export function effectTarget(path: string): Pick<OutsideModifier, "on" | "key"> {
  const [, on, key] = EFFECT_KEY.exec(path) ?? [];
  if (key === undefined) throw new OrdealError("actionEffectKey", { key: path });
  return { on: on as OutsideModifier["on"], key };
}
