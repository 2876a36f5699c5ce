/** Saves pasted text as actors and items. */
import { OrdealError } from "../../engine";
import { readText } from "../../formats/text";
import { notify } from "../../text/notify";
import { t } from "../../text/terms";
import { enqueue } from "../../writer/queue";
import { send } from "../../writer/send";
import type { ActorPlan } from "./actor-plan";
import { entriesOf, type PasteEntry, markTexts, requireReceiver, RULESET } from "./entries";
import { itemData, nameOrDefault } from "./item-data";
import { placeEntries, type Placement, requireSound } from "./plan";

/** Foundry drops a write that a module refuses, and says nothing. */
function requireWritten<T>(document: T | undefined, name: string): T {
  if (!document) throw new OrdealError("pasteRefused", { name });
  return document;
}

/** Pasting a stat block again does not double its items. */
function newItemsOf({ ownItems, actor }: ActorPlan): Item.CreateData[] {
  const data = ownItems.map(itemData);
  const description = (item: object): unknown => foundry.utils.getProperty(item, "system.description");
  return data.filter(
    (fresh) => !actor?.items.some((item) => item.name === fresh.name && description(item) === description(fresh)),
  );
}

/** Gives the actor, and whether the actor itself was made or changed. */
async function saveActor(plan: ActorPlan): Promise<{ actor: Actor; isChanged: boolean }> {
  const system = plan.changes();
  const items = newItemsOf(plan);
  const name = nameOrDefault(plan.name ?? plan.actor?.name);
  const isChanged = Object.keys(system).length > 0;
  let { actor } = plan;
  if (actor) {
    const sharesName = !actor.isToken && actor.prototypeToken.name === actor.name;
    const changes = { name, system, ...(sharesName && { prototypeToken: { name } }) };
    if (isChanged) requireWritten(await actor.update(changes), name);
    if (items.length > 0) await actor.createEmbeddedDocuments("Item", items);
  } else {
    const data = { type: plan.type, name, system: { ruleset: RULESET, ...system }, items };
    actor = requireWritten(await Actor.implementation.create(data), name);
  }
  for (const command of plan.commands) await send([actor], command);
  return { actor, isChanged };
}

async function saveItem(data: Item.CreateData, parent?: Actor): Promise<Item> {
  const made = parent ? await parent.createEmbeddedDocuments("Item", [data]) : [await Item.implementation.create(data)];
  return requireWritten(made?.[0], data.name);
}

async function saveNow(entries: readonly PasteEntry[]): Promise<(Actor | Item)[]> {
  const placements = placeEntries(entries);
  requireSound(placements);

  const saved = new Map<ActorPlan, Awaited<ReturnType<typeof saveActor>>>();
  const documents: (Actor | Item)[] = [];
  for (const { owner, item } of placements) {
    if (owner && !saved.has(owner)) saved.set(owner, await saveActor(owner));
    const parent = owner && saved.get(owner)?.actor;
    if (item) documents.push(await saveItem(itemData(item), parent));
    else if (parent) documents.push(parent);
  }
  const changed = [...saved.values()].flatMap(({ actor, isChanged }) => (isChanged ? [actor] : []));
  return [...new Set([...documents, ...changed])];
}

/**
 * All is checked before anything is written. It gives each entry's document, and then any other actor that changed.
 * Pastes take turns, since each is worked out from what those before it have saved.
 */
export function saveEntries(entries: readonly PasteEntry[]): Promise<(Actor | Item)[]> {
  return enqueue("paste", () => saveNow(entries));
}

export function poolRemarks({ assumedPools }: Placement): string[] {
  return assumedPools.map((name) => t("ORDEAL.Paste.poolAdded", { name }));
}

/** With no review to show them, the marks are written under the text that is kept, and the user is told so. */
export async function importText(text: string, actor?: Actor): Promise<(Actor | Item)[]> {
  if (actor) requireReceiver(actor);
  const reading = readText(text);
  const entries = entriesOf(text, reading, actor);
  let count = 0;
  const remarked = placeEntries(entries).map((placement, index) => {
    const thing = reading.things[index];
    const remarks = [...(thing ? markTexts(text, thing) : []), ...poolRemarks(placement)];
    const lines = remarks.map((remark) => t("ORDEAL.Paste.remark", { remark }));
    count += remarks.length;
    return { ...placement.entry, text: [placement.entry.text, ...lines].join("\n") };
  });
  const documents = await saveEntries(remarked);
  if (count > 0) notify("warn", t("ORDEAL.Paste.remarked", { count }));
  return documents;
}
