import { SYSTEM_ID } from "../../constants";
import { OrdealItemSheet } from "../item/sheet";
import { CharacterSheet, NpcSheet } from "./actor-sheet";
import { registerWords } from "./words";
import { ITEM_TYPES } from "../../formats/item-types";

/** Called in `init`. */
export function registerSheets(): void {
  registerWords();
  const options = { makeDefault: true, label: "ORDEAL.Sheet.label" };
  const config = foundry.applications.apps.DocumentSheetConfig;
  config.registerSheet(Actor, SYSTEM_ID, CharacterSheet, { ...options, types: ["character"] });
  config.registerSheet(Actor, SYSTEM_ID, NpcSheet, { ...options, types: ["npc"] });
  config.registerSheet(Item, SYSTEM_ID, OrdealItemSheet, { ...options, types: [...ITEM_TYPES] });
}
