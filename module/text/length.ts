import { t } from "./terms";

/** A distance in a scene's units, which may have no name. */
export function lengthText(length: number, units: string): string {
  return t("ORDEAL.Area.length", { length, units }).trim();
}
