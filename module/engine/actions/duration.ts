import type { View } from "../derive/view";
import { type Duration, LIMITS, OWN_TURNS, SCENE } from "../model/schema";
import type { Scope } from "./scope";
import type { ActionDuration } from "./step-schema";
import { idOf } from "./use";

/** Whose turns count the rounds. The bearer's own turn ends do, where nobody could tell it of the user's turn. */
function counterOf(scope: Scope, isOnUser: boolean): string | undefined {
  if (scope.use.action.simple) return undefined;
  return isOnUser ? OWN_TURNS : idOf(scope.use.user);
}

export function isSameCreature(first: View, second: View): boolean {
  return idOf(first) !== undefined && idOf(first) === idOf(second);
}

/** A duration with its formulas worked out, or `undefined` if its span comes to nothing. */
export function durationOf(
  scope: Scope,
  field: string,
  given: ActionDuration,
  isOnUser: boolean,
): Duration | undefined {
  if (given.scene) return SCENE;
  const rounds = scope.amount(`${field}.rounds`, given.rounds ?? 0);
  const seconds = scope.amount(`${field}.seconds`, given.seconds ?? 0, LIMITS.seconds);
  const hasSpan = given.rounds !== undefined || given.seconds !== undefined;
  if (hasSpan && rounds + seconds === 0) return undefined;

  const userId = isOnUser ? undefined : idOf(scope.use.user);
  const of = given.of === "user" ? userId : given.of;
  const turnsOf = rounds > 0 && given.until === undefined ? counterOf(scope, isOnUser) : undefined;
  return { rounds: rounds || undefined, seconds: seconds || undefined, until: given.until, of, turnsOf };
}
