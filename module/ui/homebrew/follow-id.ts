/** When a homebrew condition gets another id, whatever in the world named it by the old one follows. */
import { dequal } from "dequal/lite";
import { FORMAT } from "../../constants";
import { conditionOf } from "../../data/condition-item";
import { creatureOf, everyActor } from "../../data/creature";
import { itemData } from "../../data/homebrew-item";
import { redirected, redirectedData } from "../../formats/homebrew";
import { notify } from "../../text/notify";
import { actorName, listOf, t } from "../../text/terms";
import type { Values } from "../forms/controls";

interface IdChange {
  ruleset: string;
  from: string;
  to: string;
}

/** The fields of a document's stored `system` that name the old id, as they should now be. */
function changedFields(system: Values, { from, to }: IdChange): Values {
  const fields = Object.entries(redirectedData(system, from, to));
  return Object.fromEntries(fields.filter(([field, value]) => !dequal(value, system[field])));
}

/** Resolves to whether the item was changed. */
async function updateItem(item: Item.Implementation, change: IdChange): Promise<boolean> {
  const system: Values = item.toObject().system;
  if (system.ruleset !== change.ruleset || Number(system.format) > FORMAT) return false;
  const homebrew = conditionOf(item)?.homebrew;
  if (homebrew) {
    const following = redirected(homebrew, change.from, change.to);
    return !dequal(following, homebrew) && Boolean(await item.update(itemData(following)));
  }
  const fields = changedFields(system, change);
  return Object.keys(fields).length > 0 && Boolean(await item.update({ system: fields }));
}

/** Resolves to whether the creature was changed. Its points stay under the old id. */
async function updateImmunities(actor: Actor, change: IdChange): Promise<boolean> {
  const { ruleset, isLocked } = creatureOf(actor);
  if (ruleset !== change.ruleset || isLocked) return false;
  const { immunities, resistances } = creatureOf(actor).toObject();
  const fields = changedFields({ immunities, resistances }, change);
  return Object.keys(fields).length > 0 && Boolean(await actor.update({ system: fields }));
}

export async function followIdChange(change: IdChange): Promise<void> {
  const names = new Set<string>();
  for (const item of game.items) {
    if (await updateItem(item, change)) names.add(item.name);
  }
  for (const actor of everyActor()) {
    if (await updateImmunities(actor, change)) names.add(actorName(actor));
    for (const item of actor.items) {
      if (await updateItem(item, change)) names.add(item.name);
    }
  }
  if (names.size > 0) notify("info", t("ORDEAL.Homebrew.followed", { id: change.to, names: listOf([...names]) }));
}
