/** Which writes to a weapon, an ability or a piece of gear are let in. */
import { figuresOf, readerOf, usableOf } from "../data/item-actions";
import { withItemRules } from "../data/item-rules";
import { ACTION_LIMITS, chargeLimit, OrdealError, POOL_RECOVERY_MOMENTS, readAction, requireChoice } from "../engine";
import { tellError } from "../text/notify";

/** A fault that is there already must not keep the item from being renamed, sorted or mended. */
function requireSoundItem(item: Item, before?: Item): void {
  const system = usableOf(item);
  if (!system) return;
  const old = before && usableOf(before);
  const known = new Set(old?.actions.map((action) => JSON.stringify(action)));
  const fresh = system.actions.filter((action) => !known.has(JSON.stringify(action)));
  const { max, recovery } = system.charges;

  if (system.actions.length > Math.max(ACTION_LIMITS.actions, old?.actions.length ?? 0)) {
    throw new OrdealError("tooManyActions", { item: item.name, limit: ACTION_LIMITS.actions });
  }
  if (recovery && recovery !== old?.charges.recovery) requireChoice("recovery", recovery, POOL_RECOVERY_MOMENTS);
  if (max && max !== old?.charges.max) chargeLimit(max, readerOf(item, system.ruleset), figuresOf(item));
  for (const stored of fresh) {
    const reader = readerOf(item, system.ruleset);
    const written = readAction(stored, reader, figuresOf(item));
    // What the item adds can take an action past a limit.
    readAction(withItemRules(written, system), reader, figuresOf(item));
  }
}

/** Whether a new item, or with `changes` a changed one, can be saved. If not, the user is told why. */
export function admitsActions(item: Item, changes?: Item.UpdateData): boolean {
  if (!usableOf(item)) return true;
  try {
    if (changes) requireSoundItem(item.clone(changes, { keepId: true }), item);
    else requireSoundItem(item);
    return true;
  } catch (error) {
    tellError(error);
    return false;
  }
}
