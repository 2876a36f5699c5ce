/** What a creature is and has: features, immunities, resistances and items. */
import { creatureOf } from "../../data/creature";
import { disabledItems } from "../../data/outside";
import { toPairs } from "../../data/stored";

export const ITEM_TYPES = ["weapon", "ability", "armor", "gear"] as const;

export function belongingsContext(actor: Actor): object {
  const { shown } = creatureOf(actor);
  const { state, context } = shown;
  const sealed = disabledItems(state, context);
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return {
    itemGroups: ITEM_TYPES.map((type) => ({
      type,
      items: items.flatMap((item) => (item.type === type ? { item, isSealed: sealed.has(item.id ?? "") } : [])),
    })),
    itemNames: Object.fromEntries(items.map(({ id, name }) => [id, name])),
    features: state.features.map((id) => ({ id })),
    immunities: [...new Set(shown.innateImmunities())].map((id) => ({ id, isFixed: !state.immunities.includes(id) })),
    resistances: toPairs(state.resistances),
  };
}
