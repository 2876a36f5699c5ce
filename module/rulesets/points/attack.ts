import type { ActionStep, AttackContext, AttackRules, CommandOf, SimpleAttack, View } from "../../engine";
import { aim, declarable, declaredCost, declaredLine, resist } from "./aim";
import { cap } from "./caps";
import { PHYSICAL_TYPES } from "./damage-types";
import { layersOf, piercingOf, sheetAgainst } from "./piercing";
import { TEMPORARY_HEALTH } from "./protection";
import { OUTRANKING, outranksImmunity } from "./ranks";

function mode(id: string, traits: string[], ...tags: string[]): AttackRules["modes"][number] {
  return { id, roll: { traits, tags } };
}

const MODES = [
  mode("weaponry", ["str", "weaponry"], "melee"),
  mode("brawl", ["str", "brawl"], "melee"),
  mode("firearms", ["dex", "firearms"], "ranged"),
  mode("archery", ["dex", "archery"], "ranged"),
  mode("thrown", ["dex", "athletics"], "ranged"),
  mode("spell", ["int", "occult"], "ranged", "spell"),
  mode("touch", ["dex", "brawl"], "melee", "touch"),
];

/** A hit is enough for a contact poison. An injury poison, and an increase, need a wound. */
function steps({ mode, kind, inflicts }: SimpleAttack): ActionStep[] {
  const riders = inflicts.map((step) => {
    const needsWound = step.type === "increase" || step.route === "injury";
    return needsWound ? { ...step, if: "@damage > 0" } : step;
  });
  return mode === "touch" ? riders : [{ type: "damage", amount: "@successes", kind }, ...riders];
}

/** The save against an inherent condition is opposed to the user's roll. An attack catches a target out only once. */
function completeAdd(context: AttackContext, command: CommandOf<"add">, successes?: number): CommandOf<"add"> {
  const { attacker, details } = context;
  const isInherent = attacker.context.definitions.get(command.condition)?.counting === "state";
  const isForOneAttack = command.condition === "flat-footed" && details?.isAttack;
  const completed = {
    ...(isInherent && successes !== undefined && { tn: successes }),
    ...(isForOneAttack && { data: { oneAttack: true } }),
    ...command,
  };
  return outranksImmunity(context) ? { ...completed, data: { ...completed.data, [OUTRANKING]: true } } : completed;
}

/** The qualities that matter only against this target. */
function qualitiesAgainst(context: AttackContext, target: View, types: readonly string[]): string[] {
  const isShot = context.strike.mode === "firearms" && context.details?.isAttack;
  const isBullet = isShot && types.every((type) => PHYSICAL_TYPES.includes(type));
  const qualities = isBullet && target.stats.bulletproof ? ["bullet"] : [];
  return outranksImmunity(context) ? [...qualities, OUTRANKING] : qualities;
}

/** Armor-piercing that Defense did not use up lowers Hardness, and armor that it strips bare stops no bullet. */
function completeDamage(context: AttackContext, command: CommandOf<"damage">): CommandOf<"damage"> {
  const { strike, target, details } = context;
  if (!target) return command;
  const { types = [], qualities = [] } = command;
  const added = qualitiesAgainst(context, target, types);
  const marked = added.length > 0 ? { ...command, qualities: [...qualities, ...added] } : command;

  const piercing = piercingOf(context).armor;
  if (piercing === 0) return marked;
  const modeTags = MODES.find(({ id }) => id === strike.mode)?.roll.tags ?? [];
  const sheet = sheetAgainst(context, target, [...modeTags, ...(details?.tags ?? [])]);
  const { shield = 0, armor = 0 } = sheet.values;
  const left = piercing - layersOf(sheet).solid;
  return {
    ...marked,
    pierce: left > 0 ? left : undefined,
    piercesArmor: (armor > 0 && piercing >= shield + armor) || undefined,
  };
}

export const attack: AttackRules = {
  modes: MODES,
  aim,
  cap,
  resist,
  declarable,
  declaredLine,
  declaredCost,
  steps,
  completeAdd,
  completeDamage,
  stopsRiders: (events) => events.some((event) => event.type === "note" && event.key === TEMPORARY_HEALTH),
};
