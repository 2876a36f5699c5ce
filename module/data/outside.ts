/** What an actor's items and ordinary effects add. The engine takes it beside the state, so it is never saved. */
import { type Context, type OutsideModifier, type State, View } from "../engine";
import { effectModifiers } from "./effects";
import { ArmorData, GearData, isEquipped, UsableData } from "./items";

/** The ids of the items that a condition has put out of use. */
export function disabledItems({ entries }: State, { definitions }: Context): Set<string> {
  const named = entries.flatMap(({ condition, data }) => {
    const fields = data && definitions.get(condition)?.fields?.filter(({ type }) => type === "item");
    return fields?.map(({ id }) => String(data?.[id])) ?? [];
  });
  return new Set(named);
}

/** What one item adds to one stat or trait. The key is absent if the ruleset has no such thing. */
interface Contribution {
  item: Item;
  key: string | undefined;
  value: number;
  type?: string;
}

interface WornArmor {
  item: Item;
  system: ArmorData;
}

function bulkOf({ system }: Item): number {
  if (system instanceof GearData) return system.bulky ? system.quantity : 0;
  const isBulky = (system instanceof UsableData || system instanceof ArmorData) && system.bulky;
  return isBulky ? 1 : 0;
}

/** The types keep two suits of armor from adding up, while a suit and a shield do. */
function armorContributions({ item, system }: WornArmor, { ruleset }: Context): Contribution[] {
  const offered = Object.values(ruleset.items?.protections ?? {}).flat();
  const protections = system.readableProtections.filter(({ id }) => offered.includes(id));
  return [
    { item, key: ruleset.equipment.armor, value: system.armor, type: "armor" },
    { item, key: ruleset.equipment.shield, value: system.shield, type: "shield" },
    ...protections.map(({ id, value }) => ({ item, key: id, value })),
  ];
}

/** Once one suit has a figure against ranged attacks, every suit competes for that stat. A figure of 0 counts too. */
function rangedContributions(worn: readonly WornArmor[], { ruleset }: Context): Contribution[] {
  if (worn.every(({ system }) => system.rangedArmor === null)) return [];
  const suits = worn.filter(({ system }) => system.rangedArmor !== null || system.armor !== 0);
  return suits.map(({ item, system }) => ({
    item,
    key: ruleset.equipment.rangedArmor,
    value: system.rangedArmor ?? system.armor,
    type: "armor",
  }));
}

function itemModifiers(
  items: readonly Item[],
  inUse: readonly Item[],
  state: State,
  context: Context,
): OutsideModifier[] {
  const worn = inUse.flatMap((item) => (item.system instanceof ArmorData ? { item, system: item.system } : []));
  const amounts: Contribution[] = [
    ...worn.flatMap((armor) => armorContributions(armor, context)),
    ...items.map((item) => ({ item, key: context.ruleset.equipment.bulk, value: bulkOf(item) })),
  ];
  const contributions = [...amounts.filter(({ value }) => value !== 0), ...rangedContributions(worn, context)];
  return contributions.flatMap(({ item, key, value, type }) => {
    if (key === undefined) return [];
    return { on: Object.hasOwn(state.traits, key) ? "trait" : "stat", key, value, label: item.name, type };
  });
}

export function outsideModifiers(actor: Actor, state: State, context: Context): OutsideModifier[] {
  const disabled = disabledItems(state, context);
  const isInUse = (item: Item): boolean => isEquipped(item) && !disabled.has(item.id ?? "");
  const effects = actor.appliedEffects.filter(({ parent }) => !(parent instanceof Item) || isInUse(parent));
  const items = actor.items.contents;
  const ofItems = itemModifiers(items, items.filter(isInUse), state, context);
  const viewWith = (known: OutsideModifier[]): View =>
    View.of(state, { ...context, options: { ...context.options, modifiers: [...known, ...ofItems] } });
  return [...effectModifiers(effects, viewWith), ...ofItems];
}
