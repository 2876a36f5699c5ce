/** Which of an item's actions is used, and with what boost. */
import { creatureOf } from "../../data/creature";
import { actionsOf, type ItemAction, type UnreadableAction, usableOf } from "../../data/item-actions";
import { withItemRules } from "../../data/item-rules";
import { GearData, type UsableData } from "../../data/items";
import { disabledItems } from "../../data/outside";
import { type ActionUse, boostLimit, costOf, LIMITS, OrdealError, refusalOf } from "../../engine";
import { actorName, rulesetName, t } from "../../text/terms";
import { requireOwner } from "../../writer/rights";
import type { AskedAmount } from "../roll-plan";

export type ActionOption = ItemAction | UnreadableAction;

/** Lets a person pick one of several actions, and gives nothing if they call it off. */
export type AskAction = (item: Item, options: ActionOption[]) => Promise<ActionOption | undefined>;

/** Refuses an item that this user cannot use now. */
export function requireUsable(item: Item): UsableData {
  const system = usableOf(item);
  const user = item.actor;
  if (!system) throw new OrdealError("notUsable", { name: item.name });
  if (!user) return system;

  requireOwner(game.user, user);
  const { view, ruleset } = creatureOf(user);
  const names = { name: actorName(user), card: rulesetName(system.ruleset), actor: rulesetName(ruleset) };
  if (ruleset !== system.ruleset) throw new OrdealError("otherRuleset", names);
  if (disabledItems(view.state, view.context).has(item.id ?? "")) {
    throw new OrdealError("itemDisabled", { name: item.name });
  }
  const { system: stock } = item;
  if (stock instanceof GearData && stock.quantity <= 0) throw new OrdealError("noneLeft", { name: item.name });
  return system;
}

/** An item that is only text has one action, which does nothing but cost what using the item costs. */
function optionsOf(item: Item, system: UsableData): ActionOption[] {
  const { actions, unreadable } = actionsOf(item);
  const options = [...actions, ...unreadable].toSorted((a, b) => a.index - b.index);
  return options.length > 0 ? options : [{ index: 0, action: withItemRules({}, system), written: {}, isStored: false }];
}

/** `wanted` is an action's place or its name. With neither that nor a way to ask, the first is used. */
export async function chooseAction(
  item: Item,
  wanted?: number | string,
  ask?: AskAction,
): Promise<ItemAction | undefined> {
  const options = optionsOf(item, requireUsable(item));
  let [chosen] = options;
  if (wanted !== undefined) {
    chosen = options.find((option) => option.index === wanted || ("action" in option && option.action.name === wanted));
    if (!chosen) throw new OrdealError("noSuchAction", { name: item.name, action: wanted });
  } else if (ask && options.length > 1) {
    chosen = await ask(item, options);
  }
  if (chosen && "error" in chosen) throw chosen.error;
  return chosen;
}

export const BOOST = "boost";

/** Boosts are tried up to this one. A user who can pay for it is not limited by the cost. */
const HIGHEST_TRIED = 100;

function canPay(use: ActionUse, boost: number): boolean {
  return refusalOf(() => costOf({ ...use, boost })) === undefined;
}

/** Its `max` is the highest boost that the action allows and its user can pay for. */
export function boostQuestion(use: ActionUse): AskedAmount {
  const question = { id: BOOST, label: t("ORDEAL.Use.boost") };
  let max = 0;
  while (max < HIGHEST_TRIED && canPay(use, max + 1)) max += 1;
  if (max === HIGHEST_TRIED) return { ...question, max: boostLimit(use) ?? LIMITS.amount };
  return { ...question, max, hint: t("ORDEAL.Use.boostLimit", { max }) };
}
