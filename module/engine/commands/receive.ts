/** The way by which all points reach a creature, whichever command brings them. */
import type { Gain } from "../model/command";
import { isAvailable } from "../model/context";
import { OrdealError } from "../model/errors";
import { checkDetails } from "./details";
import type { Draft } from "./draft";
import { admitsGain } from "./gate";
import { interruptRest } from "./rest";

/** Throws if the gain is bad input. Returns whether the creature is spared it, after saying why. */
export function isBarred(draft: Draft, gain: Gain): boolean {
  const definition = draft.definition(gain.condition);
  if (!isAvailable(draft.context, definition)) throw new OrdealError("conditionOff", { condition: gain.condition });
  checkDetails(draft, definition, gain);
  return !admitsGain(draft, gain);
}

/** Lets each of the ruleset's scripts change the gain, or stop it. */
function admit(draft: Draft, offered: Gain): Gain | undefined {
  let gain: Gain | undefined = offered;
  for (const script of draft.ruleset.scripts) {
    if (gain && script.admit) gain = script.admit(draft, gain);
  }
  return gain;
}

/** Checks a gain, has `place` record what the scripts let through, and then tells the scripts of it. */
export function receive(draft: Draft, offered: Gain, place: (gain: Gain) => void): void {
  draft.because(draft.cause, offered.secret ?? false, () => {
    if (isBarred(draft, offered) || offered.amount === 0) return;
    const gain = admit(draft, offered);
    if (!gain || gain.amount === 0) return;
    place(gain);
    interruptRest(draft);
    for (const script of draft.ruleset.scripts) script.gained?.(draft, gain);
  });
}
