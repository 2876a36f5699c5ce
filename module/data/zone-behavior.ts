/** The behavior that makes a region repeat an item's action. Foundry draws its form from this schema. */
import { LIMITS } from "../engine";
import { flagField } from "./fields";

const { fields, regionBehaviors } = foundry.data;

function countField(least: number) {
  return new fields.NumberField({
    required: true,
    nullable: false,
    integer: true,
    initial: least,
    min: least,
    max: LIMITS.amount,
  });
}

function zoneSchema() {
  return {
    item: new fields.DocumentUUIDField({ type: "Item" }),
    /** Counted from 1, since a GM types it. */
    action: countField(1),
    successes: countField(0),
    boost: countField(0),
    onTurnStart: flagField(true),
    onEnter: flagField(),
  };
}
type ZoneSchema = ReturnType<typeof zoneSchema>;

export class ZoneData extends regionBehaviors.RegionBehaviorType<ZoneSchema> {
  static override LOCALIZATION_PREFIXES = ["ORDEAL.Zone"];

  static override defineSchema(): ZoneSchema {
    return zoneSchema();
  }
}
