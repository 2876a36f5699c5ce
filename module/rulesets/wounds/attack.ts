import { type AttackRules, checkView, type Command } from "../../engine";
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
  hit(context, { success, result }) {
    if (!success) return [];
    const { strike, attacker } = context;
    const inflicts = strike.inflicts.map((command): Command =>
      command.type === "add" && command.condition === "grappling"
        ? { against: attackerOf(context), tn: attacker.stats.powerDefense, ...command }
        : command,
    );
    const damage: Command = { type: "damage", amount: strike.damage + result, kind: strike.kind || undefined };
    return strike.damage > 0 ? [damage, ...inflicts] : inflicts;
  },
};
