/**
 * Handles a condition or a link that is dropped on a token, a sheet or the hotbar, and an item on a token or the hotbar.
 * A handler returns false if it took the drop, which stops Foundry from handling it too.
 */
import { iconPath } from "../../constants";
import { conditionOf } from "../../data/condition-item";
import { actorsOf } from "../../data/creature";
import { isUsable } from "../../data/items";
import { useOnTargets } from "../../flows/actions/use";
import { readLink } from "../../flows/read-link";
import { useLink } from "../../flows/use-link";
import { attempt } from "../../text/notify";
import { gainName } from "../../text/terms";
import { useOptions } from "../use/options";

export const LINK_DRAG = "OrdealCondition";

const USABLE_TYPES = ["weapon", "ability", "gear"];

export interface Dropped {
  type?: string;
  uuid?: string;
  words?: string;
  x?: number;
  y?: number;
}

/** A hook must answer at once, so an item in a compendium is judged by its entry in the index. */
function itemTypeOf({ type, uuid }: Dropped): string | undefined {
  const item = type === "Item" && uuid ? (fromUuidSync(uuid, { strict: false }) as { type?: string } | null) : null;
  return item?.type;
}

function isCondition(dropped: Dropped): boolean {
  return dropped.type === LINK_DRAG || itemTypeOf(dropped) === "condition";
}

async function wordsOf({ uuid, words = "" }: Dropped): Promise<string> {
  const item = uuid && (await fromUuid(uuid));
  const system = item instanceof Item ? conditionOf(item) : undefined;
  return system ? `"${system.condition}" ruleset=${system.ruleset}` : words;
}

function dropOn(targets: Actor[], dropped: Dropped): false {
  void attempt(async () => useLink(await wordsOf(dropped), { now: true, targets }));
  return false;
}

function actorsUnder({ x = 0, y = 0 }: Dropped): Actor[] {
  const under = canvas.tokens?.placeables.filter((token) => token.isVisible && token.bounds.contains(x, y)) ?? [];
  // Where tokens overlap, the one that is drawn on top takes the drop.
  under.sort(({ document: a }, { document: b }) => a.elevation - b.elevation || a.sort - b.sort);
  return actorsOf(under).slice(-1);
}

/** An item that is dropped on a token is used on it. One that is dropped beside any is left to modules, as loot. */
export function dropOnCanvas(dropped: Dropped): boolean {
  const targets = actorsUnder(dropped);
  if (isCondition(dropped)) return dropOn(targets, dropped);
  if (targets.length === 0 || !USABLE_TYPES.includes(itemTypeOf(dropped) ?? "")) return true;
  void attempt(async () => {
    const item = await fromUuid(dropped.uuid ?? "");
    if (item instanceof Item) await useOnTargets(item, { ...useOptions(false), targets });
  });
  return false;
}

/** Only links are handled here, since the sheet itself takes items. */
export function dropOnSheet(actor: Actor, dropped: Dropped): boolean {
  if (dropped.type !== LINK_DRAG) return true;
  return dropOn([actor], dropped);
}

interface MacroData {
  type: "chat" | "script";
  name: string;
  img: string | null;
  command: string;
}

/** This is a chat macro, so that a link's text is never run as code, and a player needs no right to run scripts. */
async function conditionMacro(dropped: Dropped): Promise<MacroData> {
  const words = (await wordsOf(dropped)).replace(/\s+/g, " ");
  const { ruleset, definition, command } = await readLink(words);
  const name = gainName(ruleset, command);
  return { type: "chat", name, img: iconPath(definition.icon), command: `/condition ${words}` };
}

/** Only the item's uuid goes into the script. */
function itemMacro({ name, img, uuid }: Item): MacroData {
  const command = `const quick = event?.shiftKey;
const item = await fromUuid(${JSON.stringify(uuid)});
if (item) await game.system.api.useItem(item, { quick });
else ui.notifications.warn("ORDEAL.Links.itemGone", { localize: true });`;
  return { type: "script", name, img, command };
}

async function assign(data: MacroData, slot: number): Promise<void> {
  const made = game.macros.find(({ command, isOwner }) => isOwner && command === data.command);
  const macro = made ?? (await Macro.implementation.create(data));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function dropOnHotbar(dropped: Dropped, slot: number): boolean {
  if (isCondition(dropped)) {
    void attempt(async () => assign(await conditionMacro(dropped), slot));
    return false;
  }
  const item = dropped.type === "Item" && dropped.uuid ? fromUuidSync(dropped.uuid, { strict: false }) : null;
  if (!(item instanceof Item) || !item.actor || !isUsable(item)) return true;
  void attempt(() => assign(itemMacro(item), slot));
  return false;
}
