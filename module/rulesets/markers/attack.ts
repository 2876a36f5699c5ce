import { type AttackRules, checkView, sum } from "../../engine";
import { mode } from "../shared/parts";
import { attackLines } from "../shared/steps";
import { STEP, STEP_TYPE } from "./dialect";

export const attack: AttackRules = {
  modes: [mode("melee", "strength", "fight"), mode("ranged", "sense", "shoot"), mode("will", "heart", "persuade")],

  /** One roll settles an attack: a penalty on the target's defense check is the attacker's bonus, and the reverse. */
  aim({ strike, target }, roll) {
    const guard = target ? sum(checkView(target, { name: "defense" }).modifiers.map(({ value }) => value)) : 0;
    const targetDefense = { id: "targetDefense", value: -Math.sign(guard) * STEP, type: STEP_TYPE };
    return { ...roll, extra: attackLines(strike, targetDefense) };
  },

  steps: ({ damage, kind, inflicts }) => [{ type: "damage", amount: damage, kind }, ...inflicts],

  /** Armor takes its value off the hits that an attack deals. */
  completeDamage({ target, details }, command) {
    const isArmored = details?.isAttack && (command.kind ?? "hits") === "hits" && !command.unavoidable;
    const amount = command.amount - (isArmored ? (target?.stats.armor ?? 0) : 0);
    return amount > 0 ? { ...command, amount } : undefined;
  },
};
