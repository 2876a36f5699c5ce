/** Weapons, abilities, armor and gear. Their numbers mean what their ruleset's attack rules make of them. */
import * as v from "valibot";
import { type CommandOf, COMMANDS } from "../engine";
import { setting } from "../settings";
import { flagField, formatField, htmlField, integerField, Model, recordsField, textField, textsField } from "./fields";

export type Infliction = CommandOf<"add"> | CommandOf<"increase">;

const inflictionSchema = v.union([COMMANDS.add, COMMANDS.increase]);

function itemSchema() {
  return { format: formatField(), description: htmlField(), ruleset: textField(() => setting("ruleset")) };
}
export type ItemSchema = ReturnType<typeof itemSchema>;

export abstract class ItemData<Schema extends ItemSchema = ItemSchema> extends Model<Schema, Item> {
  static override defineSchema(): ItemSchema {
    return itemSchema();
  }
}

function usableSchema() {
  return { ...itemSchema(), bulky: flagField(), inflicts: recordsField() };
}
type UsableSchema = ReturnType<typeof usableSchema>;

/** An item that can be used on a target. */
export abstract class UsableData<Schema extends UsableSchema = UsableSchema> extends ItemData<Schema> {
  declare inflicts: object[];

  /** Those of `inflicts` that can be read. */
  get inflictions(): Infliction[] {
    return this.inflicts.filter((command) => v.is(inflictionSchema, command));
  }
}

export function isUsable({ system }: { system: unknown }): boolean {
  return system instanceof UsableData;
}

function attackSchema() {
  return {
    ...usableSchema(),
    /** An attack mode of the ruleset. Blank is its first for a weapon, and no attack roll for an ability. */
    mode: textField(),
    /** Rolled in place of the mode's own traits. */
    traits: textsField(),
    tags: textsField(),
    bonus: integerField(),
    damage: integerField(),
    /** Blank is the ruleset's first kind of damage. */
    kind: textField(),
  };
}
type AttackSchema = ReturnType<typeof attackSchema>;

/** A weapon or an ability. */
export class AttackData extends UsableData<AttackSchema> {
  static override defineSchema(): AttackSchema {
    return attackSchema();
  }
}

function gearSchema() {
  return { ...usableSchema(), quantity: integerField(1) };
}
type GearSchema = ReturnType<typeof gearSchema>;

export class GearData extends UsableData<GearSchema> {
  static override defineSchema(): GearSchema {
    return gearSchema();
  }
}

function armorSchema() {
  return {
    ...itemSchema(),
    armor: integerField(),
    shield: integerField(),
    equipped: flagField(true),
    bulky: flagField(),
  };
}
type ArmorSchema = ReturnType<typeof armorSchema>;

/** Armor or a shield. */
export class ArmorData extends ItemData<ArmorSchema> {
  static override defineSchema(): ArmorSchema {
    return armorSchema();
  }
}
