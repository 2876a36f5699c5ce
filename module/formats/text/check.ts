/** Holds draft actions to the rules that saving an item does, so that what the reader gives can always be saved. */
import { type Action, ACTION_LIMITS, createContext, newCreatureView, readAction, refusalOf, View } from "../../engine";
import type { Findings } from "./findings";
import { GAME } from "./game";
import type { Passage } from "./passage";
import type { ItemValues } from "./values";

let anyCreature: View | undefined;

function isSound(action: Action): boolean {
  anyCreature ??= newCreatureView(createContext(GAME));
  const user = anyCreature;
  return refusalOf(() => readAction(action, user)) === undefined;
}

export function soundActions({ actions }: ItemValues, whole: Passage, findings: Findings): Action[] {
  const sound = actions.slice(0, ACTION_LIMITS.actions).filter(isSound);
  if (sound.length < actions.length) findings.markMissing("actionRefused", whole);
  return sound;
}
