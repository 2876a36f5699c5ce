import { api } from "./api";
import { registerBoard } from "./ui/board";
import { registerHomebrew } from "./ui/homebrew";
import { registerPaste } from "./ui/paste";
import { registerHud } from "./ui/hud";
import { registerSheets } from "./ui/sheets";
import { registerGmTools } from "./ui/gm-tools";
import { askAboutJump } from "./ui/gm-tools/ask-about-jump";
import { watchNewTokens } from "./documents/clock-marks";
import { watchZones } from "./flows/areas/regions";
import { watchClock } from "./flows/clock";
import { watchCombats } from "./flows/turns";
import { watchHolds } from "./flows/holds";
import { refreshRules, watchWorld } from "./writer/refresh";
import { openRelay } from "./writer/relay";
import { registerStatuses } from "./writer/statuses";
import { joinTabs } from "./writer/tabs";
import { registerCanvas } from "./ui/canvas";
import { registerChat } from "./ui/chat";
import { configureGeneration } from "./compat";
import { CardData } from "./cards/card";
import { ConditionData, homebrewDefinitions } from "./data/condition-item";
import { CreatureData } from "./data/creature";
import { ArmorData, AttackData, GearData } from "./data/items";
import { OrdealActiveEffect } from "./documents/active-effect";
import { OrdealActor } from "./documents/actor";
import { OrdealCombat, OrdealCombatant } from "./documents/combat";
import { watchEffectTimers } from "./documents/effect-expiry";
import { OrdealItem } from "./documents/item";
import { guardSettings } from "./documents/setting-writes";
import { BARS, OrdealTokenDocument } from "./documents/token";
import { ZoneBehavior } from "./documents/zone-behavior";
import { registerLinks } from "./ui/links";
import { registerRolls } from "./ui/roll";
import { registerMigrations } from "./migrations";
import { registerSettings } from "./settings";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = OrdealActor;
  CONFIG.Item.documentClass = OrdealItem;
  CONFIG.ActiveEffect.documentClass = OrdealActiveEffect;
  CONFIG.Token.documentClass = OrdealTokenDocument;
  CONFIG.Combat.documentClass = OrdealCombat;
  CONFIG.Combatant.documentClass = OrdealCombatant;

  Object.assign(CONFIG.Actor.dataModels, { character: CreatureData, npc: CreatureData });
  Object.assign(CONFIG.Item.dataModels, {
    weapon: AttackData,
    ability: AttackData,
    armor: ArmorData,
    gear: GearData,
    condition: ConditionData,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData });
  Object.assign(CONFIG.RegionBehavior.dataModels, { zone: ZoneBehavior });
  Object.assign(CONFIG.RegionBehavior.typeIcons, { zone: "fa-solid fa-radiation" });
  const trackable = { bar: BARS, value: [] };
  CONFIG.Actor.trackableAttributes = { character: trackable, npc: trackable };
}

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  configureGeneration();
  registerSettings(refreshRules);
  guardSettings();
  registerDocuments();
  registerStatuses();

  registerSheets();
  registerHud();
  registerCanvas();
  registerChat();
  registerLinks();
  registerRolls();
  registerBoard();
  registerHomebrew();
  registerPaste();
  registerGmTools();
  registerMigrations();
  watchWorld();
  watchClock(askAboutJump);
  watchNewTokens();
  watchCombats();
  watchHolds();
  watchEffectTimers();
  watchZones();
});

Hooks.once("setup", () => {
  joinTabs();
  openRelay();
  // Actors may have been prepared before the items that define homebrew were.
  if (homebrewDefinitions().length > 0) refreshRules();
});
