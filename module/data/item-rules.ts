/** What an item adds to each of its actions: its piercing, and the cost of using it. */
import { type Action, type ActionCost, type ActionRoll, type Formula, jsonCopy } from "../engine";
import { AttackData, GearData, type UsableData } from "./items";

function added(formula: Formula | undefined, amount: number): Formula | undefined {
  if (amount === 0) return formula;
  return typeof formula === "string" ? `(${formula}) + ${amount}` : (formula ?? 0) + amount;
}

function withPiercing(roll: ActionRoll, { pierce }: AttackData): ActionRoll {
  if (roll.mode === undefined || Object.values(pierce).every((amount) => amount === 0)) return roll;
  const speed = added(roll.pierce?.speed, pierce.speed);
  const armor = added(roll.pierce?.armor, pierce.armor);
  const magic = added(roll.pierce?.magic, pierce.magic);
  return { ...roll, pierce: { speed, armor, magic } };
}

/** A use spends one charge if the item has charges, or else one of a piece of gear that is used up. */
function costOfItself(system: UsableData): ActionCost[] {
  if (system.charges.max) return [{ item: "charges" }];
  return system instanceof GearData && system.consumable ? [{ item: "quantity" }] : [];
}

function costOfAmmunition({ roll }: Action, system: UsableData): ActionCost[] {
  const ammunition = system instanceof AttackData ? system.ammunition : "";
  return ammunition && roll?.mode !== undefined ? [{ item: "quantity", of: ammunition }] : [];
}

/** An action that names its own cost in the item, or in ammunition, pays that in place of the usual one. */
export function withItemRules(action: Action, system: UsableData): Action {
  const own = action.cost ?? [];
  const cost = [...own];
  if (!own.some(({ item, of }) => item !== undefined && of === undefined)) cost.push(...costOfItself(system));
  if (!own.some(({ of }) => of !== undefined)) cost.push(...costOfAmmunition(action, system));
  const roll = action.roll && system instanceof AttackData ? withPiercing(action.roll, system) : action.roll;
  return jsonCopy({ ...action, roll, cost: cost.length > 0 ? cost : undefined });
}
