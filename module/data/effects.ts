/** The changes of ordinary active effects, as the engine's modifiers. */
import { changesOf, type EffectChange } from "../compat";
import { SYSTEM_ID } from "../constants";
import {
  ADDING_PRIORITY,
  effectTarget,
  evaluate,
  type Formula,
  type FormulaPlace,
  isEffectKey,
  LIMITS,
  newCreatureView,
  OrdealError,
  orRefusal,
  type OutsideModifier,
  readCreature,
  View,
} from "../engine";
import { setting } from "../settings";
import { creatureOf, isCreature } from "./creature";
import { GearData, isEquipped } from "./items";
import { contextOf } from "./world-rules";

/** A change that aims at one of Ordeal's keys. */
export interface Bonus extends EffectChange {
  effect: ActiveEffect;
}

export function bonusesOf(effect: ActiveEffect): Bonus[] {
  return changesOf(effect).flatMap((change) => (isEffectKey(change.key) ? { ...change, effect } : []));
}

export function bonusTypeOf(effect: ActiveEffect): string | undefined {
  const type = foundry.utils.getProperty(effect, `flags.${SYSTEM_ID}.bonusType`);
  return typeof type === "string" && type !== "" ? type : undefined;
}

/** Why the item that an effect is on gives nothing, if it does not. */
export function idleReason({ parent }: ActiveEffect): "unequipped" | "usedUp" | undefined {
  if (!(parent instanceof Item)) return undefined;
  if (parent.system instanceof GearData && parent.system.quantity <= 0) return "usedUp";
  return isEquipped(parent) ? undefined : "unequipped";
}

/** The creature that the effects of an actor or an item reach, if there is one. */
export function bearerOf(owner: Actor | Item): Actor | undefined {
  const actor = owner instanceof Item ? owner.actor : owner;
  return isCreature(actor) ? actor : undefined;
}

/** The creature that formulas are tried on: the bearer, or a new one for an item that nobody has. */
export function bearerView(owner: Actor | Item): View {
  const bearer = bearerOf(owner);
  if (bearer) return creatureOf(bearer).view;
  const context = contextOf(String(foundry.utils.getProperty(owner, "system.ruleset") ?? setting("ruleset")));
  return newCreatureView(context);
}

/** Rewrites `@traits.sta` and `@stats.speed` as an action would name them. */
export function inActionTerms(formula: string): string {
  return formula.replace(/@(?:system\.)?(?:traits|stats)\./g, "@user.");
}

/** `traits.sta`, `system.stats.speed` or `user.legendary.str`: a group, and the path inside it. */
const BEARER_NAME = /^(?:system\.)?(traits|stats|user)\.(.+)$/;

/** Secret conditions are left out, or a player could write a formula that shows them. */
function readName({ open }: View, name: string): number | undefined {
  const [, group, path = ""] = BEARER_NAME.exec(name) ?? [];
  if (group === "traits") return Object.hasOwn(open.traits, path) ? open.trait(path) : undefined;
  return group && path ? readCreature(open, open.stats, path) : undefined;
}

/** What an amount comes to for a creature. It throws if that is a formula that cannot be worked out. */
export function requireAmount(amount: Formula, view: View, place: FormulaPlace): number {
  if (typeof amount === "number") return amount;
  const value = evaluate(amount, (name) => readName(view, name), place);
  if (Math.abs(value) > LIMITS.amount) throw new OrdealError("formulaTooLarge", { ...place, limit: LIMITS.amount });
  return value;
}

function valueOrFault({ amount, effect }: Bonus, view: View): number | OrdealError {
  return orRefusal(() => requireAmount(amount, view, { item: effect.name, field: "amount" }));
}

/** Why a bonus gives the creature nothing, if its formula or its trait is at fault. */
export function faultOf(bonus: Bonus, view: View): OrdealError | undefined {
  const { on, key } = effectTarget(bonus.key);
  const isBorne = bonus.effect.target instanceof Actor;
  if (isBorne && on === "trait" && !Object.hasOwn(view.traits, key)) {
    return new OrdealError("unknownTrait", { trait: key, ruleset: view.ruleset.id });
  }
  const value = valueOrFault(bonus, view);
  return typeof value === "number" ? undefined : value;
}

function modifierOf({ key, op, priority, effect }: Bonus, value: number): OutsideModifier {
  const modifier: OutsideModifier = { ...effectTarget(key), op, value, label: effect.name, type: bonusTypeOf(effect) };
  // A creature's history stores these with every change, so what makes no difference is left out.
  if (op !== "add" || priority !== ADDING_PRIORITY) modifier.priority = priority;
  if (modifier.type !== undefined) modifier.from = (effect.parent instanceof Item ? effect.parent : effect).id ?? "";
  return modifier;
}

/**
 * Formulas are worked out in two passes, so that none can depend on itself: those that aim at traits, and then the
 * others. Each pass reads the creature that `viewWith` makes of the modifiers known so far. One at fault is left out.
 */
export function effectModifiers(
  effects: readonly ActiveEffect[],
  viewWith: (modifiers: OutsideModifier[]) => View,
): OutsideModifier[] {
  const bonuses = effects.flatMap(bonusesOf);
  const values = new Map<Bonus, Formula | OrdealError>(bonuses.map((bonus) => [bonus, bonus.amount]));
  const known = (): OutsideModifier[] =>
    [...values].flatMap(([bonus, value]) => (typeof value === "number" ? modifierOf(bonus, value) : []));

  const formulas = bonuses.filter(({ amount }) => typeof amount === "string");
  const onTraits = formulas.filter(({ key }) => effectTarget(key).on === "trait");
  const others = formulas.filter((bonus) => !onTraits.includes(bonus));
  for (const pass of [onTraits, others]) {
    if (pass.length === 0) continue;
    const view = viewWith(known());
    for (const bonus of pass) values.set(bonus, valueOrFault(bonus, view));
  }
  return known();
}
