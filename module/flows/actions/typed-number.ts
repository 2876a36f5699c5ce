/** Which numbers a field of an action's card takes. The schemas refuse the same, but name a path and not a field. */
import { type Action, isStep, LIMITS, OrdealError } from "../../engine";

export function requireWhole(value: number, isSigned = false): void {
  const max = LIMITS.amount;
  const min = isSigned ? -max : 0;
  if (!Number.isInteger(value) || value < min || value > max) throw new OrdealError("notWhole", { value, min, max });
}

const AMOUNT_PATH = /^typed\.amounts\.(\d+)$/;

/** `path` is the field's place among a row's answers. Only a modifier, or a track's change, can be negative. */
export function requireFitting({ does = [] }: Action, path: string, value: unknown): void {
  if (typeof value !== "number" || path === "distance") return;
  const step = does[Number(AMOUNT_PATH.exec(path)?.[1])];
  requireWhole(value, isStep(step, "bonus") || isStep(step, "track"));
}
