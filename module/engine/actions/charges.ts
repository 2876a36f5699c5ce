import type { View } from "../derive/view";
import type { Formula } from "../model/formula";
import { Scope } from "./scope";
import type { ItemFigures } from "./use";

/** The most charges that an item holds. The formula reads `@user` and `@item`; a bad one throws an `OrdealError`. */
export function chargeLimit(max: Formula, user: View, item?: ItemFigures): number {
  return new Scope({ action: {}, user, item }).amount("charges.max", max);
}
