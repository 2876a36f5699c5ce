/**
 * Between an item's stored fields and its sheet's draft. The draft lists the action of the simple fields (`mode`,
 * `inflicts` and the rest) like any other. It becomes a stored action when the list is first edited.
 */
import { simpleActionOf, usableOf } from "../../data/item-actions";
import { AttackData } from "../../data/items";
import { contextOf } from "../../data/world-rules";
import { type Action, isStep, jsonCopy, simpleAction } from "../../engine";
import type { Values } from "../forms/controls";
import { listIn } from "../forms/draft";

const BLANK_ATTACK = { mode: "", kind: "", bonus: 0, traits: [], tags: [] };

function hasSimpleFields(item: Item): boolean {
  const { system } = item;
  if (usableOf(item)?.inflicts.length) return true;
  if (!(system instanceof AttackData)) return false;
  return Boolean(
    system.mode || system.kind || system.bonus || system.damage || system.traits.length + system.tags.length,
  );
}

/** A weapon with nothing filled in. Giving it damage stores an attack that follows the ruleset's full rules. */
export function isNewWeapon(item: Item): boolean {
  return item.type === "weapon" && usableOf(item)?.actions.length === 0 && !hasSimpleFields(item);
}

function firstAttack(ruleset: string): Action {
  // Some rulesets give a weapon of no damage no step to deal it.
  const { simple: _, ...action } = simpleAction(contextOf(ruleset).ruleset, { isWeapon: true, damage: 1 });
  return action;
}

/** Damage that was copied from the item goes on following the item's figure. */
function forEditing({ roll, does = [], simple }: Action): Action {
  const steps = does.map((step) => {
    return isStep(step, "damage") && typeof step.amount === "number" ? { ...step, amount: "@item.damage" } : step;
  });
  const traits = roll?.traits?.length ? roll.traits : undefined;
  const tags = roll?.tags?.length ? roll.tags : undefined;
  // Bare damage means the same by the full rules, which a roll that is added later should then follow.
  const isBareDamage = !roll && does.every(({ type }) => type === "damage");
  return jsonCopy({
    simple: isBareDamage ? undefined : simple,
    roll: roll && { ...roll, traits, tags, bonus: roll.bonus || undefined },
    does: steps,
  });
}

export function draftOf(item: Item): Values {
  const stored: Values = item.toObject().system;
  const system = usableOf(item);
  if (!system) return stored;
  if (isNewWeapon(item)) return { ...stored, actions: [forEditing(firstAttack(system.ruleset))] };
  const hasSimpleAction = system.actions.length === 0 || system.inflictions.length > 0;
  const simple = hasSimpleAction ? simpleActionOf(item, "user") : undefined;
  return simple ? { ...stored, actions: [...listIn(stored.actions), forEditing(simple)] } : stored;
}

/** The changes to `system` that save these fields of a draft. */
export function changesFor(item: Item, edits: Values): Values {
  const system = usableOf(item);
  const actions = edits.actions ?? (isNewWeapon(item) && "damage" in edits ? draftOf(item).actions : undefined);
  if (!system || actions === undefined) return edits;
  // The inflictions are steps now. Those that could not be read never were, and stay.
  const readable = new Set<object>(system.inflictions);
  const inflicts = system.inflicts.filter((each) => !readable.has(each));
  // With no stored action left, the simple fields would count again.
  const attack = system instanceof AttackData && listIn(actions).length === 0 ? BLANK_ATTACK : {};
  return jsonCopy({ ...edits, ...attack, actions, inflicts });
}
