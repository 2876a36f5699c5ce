import { type AttackRules, checkView } from "../../engine";
import { attackerOf, attackLines } from "../shared/steps";

export const attack: AttackRules = {
  modes: [
    { id: "melee", roll: { name: "melee", tags: ["melee"] } },
    { id: "ranged", roll: { name: "ranged", tags: ["ranged"] } },
  ],
  aim(context, roll) {
    const { strike, target } = context;
    const tn = target && checkView(target, { name: "defense", tags: roll.tags, against: attackerOf(context) }).total;
    return { ...roll, tn, extra: attackLines(strike) };
  },
  steps({ damage, kind, inflicts, by }) {
    const riders = inflicts.map((step) => {
      const isGrapple = step.type === "add" && step.condition === "grappling";
      return isGrapple ? { against: by, tn: "@user.powerDefense", ...step } : step;
    });
    const harm = { type: "damage", amount: "@item.damage + @successes", kind };
    return damage > 0 ? [harm, ...riders] : riders;
  },
};
