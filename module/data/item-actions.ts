/** What an item can do. Its stored actions and its simple fields are both read here, so that there is one path. */
import {
  type Action,
  ACTION_LIMITS,
  chargeLimit,
  type ItemFigures,
  newCreatureView,
  OrdealError,
  readAction,
  simpleAction,
  unlessRefused,
  View,
} from "../engine";
import { creatureOf, isCreature } from "./creature";
import { withItemRules } from "./item-rules";
import { AttackData, GearData, UsableData } from "./items";
import { contextOf } from "./world-rules";

export interface ItemAction {
  /** Its place in `system.actions`. The action of the simple fields comes after the last of those. */
  index: number;
  /** Ready for use: the item's piercing, ammunition, charges and quantity are worked in. */
  action: Action;
  /** Without what the item adds. */
  written: Action;
  /** `false` for the action that is read from the simple fields. */
  isStored: boolean;
}

/** A stored action that cannot be read. It does nothing, and every write keeps it. */
export interface UnreadableAction {
  index: number;
  error: OrdealError;
}

export interface ItemActions {
  actions: ItemAction[];
  unreadable: UnreadableAction[];
  figures: ItemFigures;
}

export function usableOf({ system }: { system: unknown }): UsableData | undefined {
  return system instanceof UsableData ? system : undefined;
}

/** The creature whose names an item's formulas may use: its owner, or else a new creature of its ruleset. */
export function userViewOf(item: Item, ruleset: string): View {
  const owner = isCreature(item.actor) ? creatureOf(item.actor) : undefined;
  if (owner?.ruleset === ruleset) return owner.view;
  return newCreatureView(contextOf(ruleset));
}

function stockOf(item: Item): { charges?: number; quantity?: number } {
  const { system } = item;
  return { charges: usableOf(item)?.charges.value, quantity: system instanceof GearData ? system.quantity : 1 };
}

/** The owner's items that can pay for ammunition, by name. Of several, it is the first that is not used up. */
function ammunitionOf(actor: Actor | null): Map<string, Item> {
  const byName = new Map<string, Item>();
  for (const item of actor?.items.filter((each) => usableOf(each) !== undefined) ?? []) {
    const earlier = byName.get(item.name);
    if (!earlier || (stockOf(earlier).quantity === 0 && stockOf(item).quantity !== 0)) byName.set(item.name, item);
  }
  return byName;
}

export function ammunitionNamed(actor: Actor | null, name: string): Item | undefined {
  return ammunitionOf(actor).get(name);
}

export function figuresOf(item: Item): ItemFigures {
  const { system, actor } = item;
  const attack = system instanceof AttackData ? system : undefined;
  const others = [...ammunitionOf(actor)].map(([name, other]) => [name, stockOf(other)] as const);
  return {
    name: item.name,
    id: item.id ? item.uuid : undefined,
    damage: attack?.damage,
    strength: attack?.strength,
    power: usableOf(item)?.power,
    rank: usableOf(item)?.rank || undefined,
    ...stockOf(item),
    others: Object.fromEntries(others),
  };
}

/** The simple fields as an action, or `undefined` if they do nothing. `by` is the uuid of the user. */
export function simpleActionOf(item: Item, by?: string): Action | undefined {
  const system = usableOf(item);
  if (!system) return undefined;
  const { mode, traits, tags, bonus, damage, kind }: Partial<AttackData> = system instanceof AttackData ? system : {};
  const fields = { mode, traits, tags, bonus, damage, kind, inflicts: system.inflictions };
  const action = simpleAction(contextOf(system.ruleset).ruleset, { ...fields, isWeapon: item.type === "weapon", by });
  return action.roll || action.does?.length ? action : undefined;
}

/**
 * An item's actions, and the figures that they read. Stored actions take the place of the simple fields, unless
 * `inflicts` holds something. The list is empty for an item that is only text.
 */
export function actionsOf(item: Item): ItemActions {
  const found: ItemActions = { actions: [], unreadable: [], figures: figuresOf(item) };
  const system = usableOf(item);
  if (!system) return found;

  system.actions.slice(0, ACTION_LIMITS.actions).forEach((stored, index) => {
    try {
      const written = readAction(stored, userViewOf(item, system.ruleset), found.figures);
      found.actions.push({ index, action: withItemRules(written, system), written, isStored: true });
    } catch (error) {
      if (!(error instanceof OrdealError)) throw error;
      found.unreadable.push({ index, error });
    }
  });

  const hasSimpleAction = system.actions.length === 0 || system.inflictions.length > 0;
  const written = hasSimpleAction ? simpleActionOf(item, item.actor?.uuid) : undefined;
  if (written) {
    const index = system.actions.length;
    found.actions.push({ index, action: withItemRules(written, system), written, isStored: false });
  }
  return found;
}

/** The most charges that the item holds, or `undefined` if it has none or its formula has stopped working. */
export function maxChargesOf(item: Item): number | undefined {
  const system = usableOf(item);
  if (!system?.charges.max) return undefined;
  return unlessRefused(() => chargeLimit(system.charges.max, userViewOf(item, system.ruleset), figuresOf(item)));
}
