import { conditionOf } from "../data/condition-item";
import { admitsItem } from "./item-writes";
import { admitsChange, admitsNew } from "./condition-writes";

export class OrdealItem<out Type extends Item.SubType = Item.SubType> extends Item<Type> {
  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean> {
    if ((await super._preCreate(...args)) === false) return false;
    const condition = conditionOf(this);
    if (!condition) return admitsItem(this);
    return !condition.definition || admitsNew(condition, args[1]);
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean> {
    if ((await super._preUpdate(...args)) === false) return false;
    const condition = conditionOf(this);
    if (!condition) return admitsItem(this, args[0]);
    return admitsChange(condition, args[0], args[1]);
  }
}
