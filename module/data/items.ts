/** Weapons, abilities, armor and gear. Their numbers mean what their ruleset's attack rules make of them. */
import * as v from "valibot";
import { type CommandOf, COMMANDS, nameSchema } from "../engine";
import { setting } from "../settings";
import {
  flagField,
  formatField,
  htmlField,
  integerField,
  Model,
  optionalIntegerField,
  recordsField,
  textField,
  textsField,
} from "./fields";

const { SchemaField } = foundry.data.fields;

export type Infliction = CommandOf<"add"> | CommandOf<"increase">;

const inflictionSchema = v.union([COMMANDS.add, COMMANDS.increase]);

const protectionSchema = v.object({ id: nameSchema, value: v.pipe(v.number(), v.integer()) });

/** A stat that worn armor gives, such as a resistance. */
export type Protection = v.InferOutput<typeof protectionSchema>;

/** What an ability can be marked as. */
export const ABILITY_CATEGORIES = ["feat", "flaw"] as const;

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
  return {
    ...itemSchema(),
    /** The effects of an item that is not equipped do nothing. */
    equipped: flagField(true),
    bulky: flagField(),
    /** One of the ruleset's ranks, or blank. */
    rank: textField(),
    power: integerField(),
    charges: new SchemaField({
      value: integerField(),
      /** A number or a formula. It is blank for an item that has no charges. */
      max: textField(),
      /** The moment at which they all come back, as for a pool. It is blank if they are refilled by hand. */
      recovery: textField(),
    }),
    /** Read these, and `inflicts`, through `actionsOf`. */
    actions: recordsField(),
    inflicts: recordsField(),
  };
}
type UsableSchema = ReturnType<typeof usableSchema>;

/** An item that can be used on a target. */
export abstract class UsableData<Schema extends UsableSchema = UsableSchema> extends ItemData<Schema> {
  declare equipped: boolean;
  declare bulky: boolean;
  declare actions: object[];
  declare inflicts: object[];

  /** Those of `inflicts` that can be read. */
  get inflictions(): Infliction[] {
    return this.inflicts.filter((command) => v.is(inflictionSchema, command));
  }
}

export function isUsable({ system }: { system: unknown }): boolean {
  return system instanceof UsableData;
}

/** An item of a type that cannot be put away counts as equipped. */
export function isEquipped({ system }: { system: unknown }): boolean {
  return system instanceof UsableData || system instanceof ArmorData ? system.equipped : true;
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
    /** The strength that a bow needs. */
    strength: integerField(),
    /** Added to that of each action that is rolled by an attack mode. */
    pierce: new SchemaField({ speed: integerField(), armor: integerField(), magic: integerField() }),
    /** The name of another item of the owner's. Each attack spends one of it. */
    ammunition: textField(),
    /** The heading that an ability is listed under, in its owner's words. */
    group: textField(),
    /** One of `ABILITY_CATEGORIES`, or blank. */
    category: textField(),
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
  return {
    ...usableSchema(),
    quantity: integerField(1),
    /** Each use spends one, unless the gear has charges to spend. */
    consumable: flagField(true),
  };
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
    /** Takes the place of `armor` against ranged attacks, unless it is blank. */
    rangedArmor: optionalIntegerField(),
    shield: integerField(),
    /** Read these through `readableProtections`. */
    protections: recordsField(),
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

  get readableProtections(): Protection[] {
    return this.protections.filter((protection) => v.is(protectionSchema, protection));
  }
}
