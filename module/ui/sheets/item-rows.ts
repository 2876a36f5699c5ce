/** A creature's items, in the groups and rows of its sheet. */
import { creatureOf } from "../../data/creature";
import { actionsOf, type ItemAction, maxChargesOf, usableOf } from "../../data/item-actions";
import { ABILITY_CATEGORIES, ArmorData, AttackData, isEquipped } from "../../data/items";
import { disabledItems } from "../../data/outside";
import { type Action, actionRequest, type ActionUse, findTrack, unlessRefused, type View } from "../../engine";
import { actionSentence, costText } from "../../text/action-sentence";
import { pairText } from "../../text/terms";
import { type RollFigure, rollFigure } from "./roll-figure";
import { say } from "./shared";
import { figureName } from "./words";
import { ITEM_TYPES } from "../../formats/item-types";

interface ActionRow {
  index: number;
  name?: string;
  /** Names its button for a screen reader. */
  label: string;
  sentence: string;
  cost: string;
  figure?: RollFigure;
}

interface ItemRow {
  item: Item;
  isSealed: boolean;
  /** Only where it matters: for armor, for an item with effects, and for one that is put away. */
  showsEquipped: boolean;
  rank?: string;
  facts: string[];
  charges?: { value: number; max: number };
  /** The action of an item that has exactly one. */
  only?: ActionRow;
  several: ActionRow[];
  hasUseButton: boolean;
  hasUnreadableActions: boolean;
  /** The description of an item that has no action to sum it up. */
  excerpt: string;
}

interface ItemGroup {
  key: string;
  title: string;
  /** What its button gives a new item. */
  type: string;
  group?: string;
  category?: string;
  items: ItemRow[];
}

export interface ItemsContext {
  /** In the order of `ITEM_TYPES`. Abilities are split into their owner's groups, feats and flaws. */
  itemGroups: ItemGroup[];
  itemTypes: readonly string[];
  itemNames: Record<string, string>;
}

/** The roll with no target. An action whose formula fails just now shows none, and says why when it is used. */
function figureOf(use: ActionUse): RollFigure | undefined {
  return unlessRefused(() => {
    const request = actionRequest(use);
    return request && rollFigure(use.user, request);
  });
}

/** A cost may name a pool by its id, which means nothing to a reader. */
function withPoolNames(view: View, action: Action): Action {
  const cost = action.cost?.map((each) => {
    const label = each.track === undefined ? undefined : findTrack(view, each.track)?.label;
    return label === undefined ? each : { ...each, track: label };
  });
  return { ...action, cost };
}

/** "Damage 3". A figure of 0 is left out. */
function fact(name: string, value: number | null): string[] {
  return value ? [say("cost.number", { name, effect: value })] : [];
}

function factsOf({ ruleset }: View, { system }: Item): string[] {
  if (system instanceof AttackData)
    return [...fact(say("row.damage"), system.damage), ...fact(say("row.power"), system.power)];
  if (!(system instanceof ArmorData)) return [];
  const protections = system.readableProtections.flatMap(({ id, value }) => {
    const name = figureName(system.ruleset, id);
    return value > 0 && ruleset.flagStats?.includes(id) ? name : fact(name, value);
  });
  return [
    ...fact(say("row.armor"), system.armor),
    ...fact(figureName(system.ruleset, "rangedArmor"), system.rangedArmor),
    ...fact(say("row.shield"), system.shield),
    ...protections,
  ];
}

/** `@UUID[Item.abc]{Sword}`, with the label as its group. */
const LABELLED_LINK = /@\w+\[[^\]]*\]\{([^}]*)\}/g;

/** Plain text, without the secret passages, and with each link as its label. */
function excerptOf(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const hidden of body.querySelectorAll(".secret, script, style")) hidden.remove();
  for (const block of body.querySelectorAll("p, li, br")) block.after(" ");
  return body.textContent.replaceAll(LABELLED_LINK, "$1").trim();
}

function categoryOf({ system }: Item): string | undefined {
  return ABILITY_CATEGORIES.find((category) => system instanceof AttackData && system.category === category);
}

function itemRow(view: View, item: Item, isSealed: boolean): ItemRow {
  const usable = usableOf(item);
  const ruleset = usable?.ruleset ?? view.ruleset.id;
  const showsDice = ruleset === view.ruleset.id && view.ruleset.dice.total === "pool";
  const { actions, unreadable, figures } = actionsOf(item);

  function actionRow({ index, action }: ItemAction, place: number): ActionRow {
    const worded = withPoolNames(view, action);
    return {
      index,
      name: action.name,
      label: pairText(item.name, action.name ?? place + 1),
      sentence: actionSentence(ruleset, worded),
      cost: costText(ruleset, worded),
      figure: showsDice ? figureOf({ action, user: view, item: figures }) : undefined,
    };
  }
  const rows = actions.map(actionRow);
  const maxCharges = maxChargesOf(item);
  // An ability that is only text can still be shown in chat. A feat, a flaw or plain gear is not something to use.
  const canBeShown = item.system instanceof AttackData && categoryOf(item) === undefined;
  return {
    item,
    isSealed,
    showsEquipped: item.type === "armor" || item.effects.size > 0 || !isEquipped(item),
    rank: usable?.rank,
    facts: factsOf(view, item),
    charges: usable && maxCharges !== undefined ? { value: usable.charges.value, max: maxCharges } : undefined,
    only: rows.length === 1 ? rows[0] : undefined,
    several: rows.length > 1 ? rows : [],
    hasUseButton: rows.length === 1 || (rows.length === 0 && canBeShown),
    hasUnreadableActions: unreadable.length > 0,
    excerpt: usable && rows.length === 0 ? excerptOf(usable.description) : "",
  };
}

function groupNameOf({ item: { system } }: ItemRow): string {
  return system instanceof AttackData ? system.group : "";
}

/** Feats and flaws are always offered in a ruleset with a profile. Elsewhere they are listed only if there are any. */
function abilityGroups({ ruleset }: View, rows: readonly ItemRow[]): ItemGroup[] {
  const plain = rows.filter(({ item }) => categoryOf(item) === undefined);
  const named = [...new Set(["", ...plain.map(groupNameOf)])].map((group) => ({
    key: `group:${group}`,
    title: group || say("heading.ability"),
    type: "ability",
    group,
    items: plain.filter((row) => groupNameOf(row) === group),
  }));
  const categories = ABILITY_CATEGORIES.map((category) => ({
    key: category,
    title: say(`category.${category}`),
    type: "ability",
    category,
    items: rows.filter(({ item }) => categoryOf(item) === category),
  }));
  return [...named, ...categories.filter(({ items }) => items.length > 0 || ruleset.profile)];
}

export function itemsContext(actor: Actor): ItemsContext {
  const { view, shown } = creatureOf(actor);
  const sealed = disabledItems(shown.state, shown.context);
  const items = actor.items.contents.toSorted((first, second) => first.sort - second.sort);
  const itemGroups = ITEM_TYPES.flatMap((type) => {
    const ofType = items.filter((item) => item.type === type);
    const rows = ofType.map((item) => itemRow(view, item, sealed.has(item.id ?? "")));
    return type === "ability"
      ? abilityGroups(view, rows)
      : { key: type, title: say(`heading.${type}`), type, items: rows };
  });
  return { itemGroups, itemTypes: ITEM_TYPES, itemNames: Object.fromEntries(items.map(({ id, name }) => [id, name])) };
}
