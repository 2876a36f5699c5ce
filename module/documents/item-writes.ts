/** Which writes to a weapon, an ability, armor or gear are let in. */
import { formulaFaults, plainFaults } from "../data/item-faults";
import { ItemData } from "../data/items";
import { tellError } from "../text/notify";

/** Whether a new item, or with `changes` a changed one, can be saved. If not, the user is told why. */
export function admitsItem(item: Item, changes?: Item.UpdateData): boolean {
  if (!(item.system instanceof ItemData)) return true;
  const before = changes ? item : undefined;
  const wanted = changes ? item.clone(changes, { keepId: true }) : item;
  const [fault] = [
    ...plainFaults(wanted.name, wanted.toObject().system, before?.toObject().system),
    ...formulaFaults(wanted, before),
  ];
  if (fault) tellError(fault.error);
  return fault === undefined;
}
