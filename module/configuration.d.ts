/** What Ordeal tells Foundry's types: its documents, data models, flags, settings and hooks. */
import type { OrdealHooks } from "./api-types";
import type { CardData } from "./cards/card";
import type { CombatProgress } from "./data/combat-progress";
import type { ConditionData } from "./data/condition-item";
import type { CreatureData } from "./data/creature";
import type { ArmorData, AttackData, GearData } from "./data/items";
import type { ZoneData } from "./data/zone-behavior";
import type { OrdealActiveEffect } from "./documents/active-effect";
import type { OrdealActor } from "./documents/actor";
import type { OrdealCombat, OrdealCombatant } from "./documents/combat";
import type { OrdealItem } from "./documents/item";
import type { OrdealTokenDocument } from "./documents/token";
import type { Scalar } from "./engine";
import type { OwnSettings } from "./settings";

type OwnSettingConfig = { [Key in keyof OwnSettings as `ordeal.${Key}`]: OwnSettings[Key] };

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  /** Only `init` runs before `game` is whole, and it uses nothing but settings and keybindings. */
  interface AssumeHookRan {
    ready: never;
  }

  interface DocumentClassConfig {
    ActiveEffect: typeof OrdealActiveEffect<ActiveEffect.SubType>;
    Actor: typeof OrdealActor<Actor.SubType>;
    Combat: typeof OrdealCombat<Combat.SubType>;
    Combatant: typeof OrdealCombatant<Combatant.SubType>;
    Item: typeof OrdealItem<Item.SubType>;
    Token: typeof OrdealTokenDocument;
  }

  interface ConfiguredActiveEffect<SubType extends ActiveEffect.SubType> {
    document: OrdealActiveEffect<SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: OrdealActor<SubType>;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: OrdealCombat<SubType>;
  }

  interface ConfiguredCombatant<SubType extends Combatant.SubType> {
    document: OrdealCombatant<SubType>;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: OrdealItem<SubType>;
  }

  interface DataModelConfig {
    Actor: { character: typeof CreatureData; npc: typeof CreatureData };
    Item: {
      weapon: typeof AttackData;
      ability: typeof AttackData;
      armor: typeof ArmorData;
      gear: typeof GearData;
      condition: typeof ConditionData;
    };
    ChatMessage: { card: typeof CardData };
    RegionBehavior: { zone: typeof ZoneData };
  }

  /** `scratch` marks the documents that the self-check makes. */
  interface FlagConfig {
    Actor: { ordeal: { unfiled?: object[]; scratch?: boolean } };
    ActiveEffect: { ordeal: { scratch?: boolean; mirror?: string; bonusType?: string }; core: { overlay?: boolean } };
    Combat: { ordeal: { progress?: CombatProgress; scratch?: boolean } };
    Region: { ordeal: { zoneOf?: string } };
    JournalEntry: { ordeal: { ruleset?: string } };
    Scene: { ordeal: { scratch?: boolean; situation?: string[]; sampleFight?: string } };
    Token: { ordeal: { scratch?: boolean; format?: number; placedAt?: number; initiative?: number } };
  }

  interface SettingConfig extends OwnSettingConfig {
    /** The settings that the rulesets declare. */
    [key: `ordeal.${string}`]: Scalar;
    /** v14's name for `core.rollMode`. */
    "core.messageMode": string;
  }

  namespace Hooks {
    interface HookConfig extends OrdealHooks<Actor> {}
  }
}
