import type { AttackRules } from "../../engine";
import { mode } from "../shared/parts";
import { attackLines } from "../shared/steps";

/** Defense is the Threshold, and each success past it adds 1 to the weapon's damage. */
export const attack: AttackRules = {
  modes: [mode("melee", "body", "strike"), mode("ranged", "speed", "strike"), mode("mystic", "wit", "odd")],
  aim: ({ strike, target }, roll) => ({ ...roll, tn: target?.stats.defense, extra: attackLines(strike) }),
  steps({ damage, kind, inflicts }) {
    const harm = { type: "damage", amount: "@item.damage + @successes - @tn", kind };
    return damage > 0 ? [harm, ...inflicts] : [...inflicts];
  },
};
