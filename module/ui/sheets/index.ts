import { SYSTEM_ID } from "../../constants";
import { CharacterSheet, NpcSheet } from "./actor-sheet";
import { ITEM_TYPES } from "./belongings";
import { OrdealItemSheet } from "./item-sheet";
import { registerWords } from "./words";

/** Called in `init`. */
export function registerSheets(): void {
  registerWords();
  const sheets = [
    [Actor, CharacterSheet, ["character"]],
    [Actor, NpcSheet, ["npc"]],
    [Item, OrdealItemSheet, ITEM_TYPES],
  ] as const;
  for (const [documentClass, sheet, types] of sheets) {
    const options = { types: [...types], makeDefault: true, label: "ORDEAL.Sheet.label" };
    foundry.applications.apps.DocumentSheetConfig.registerSheet(documentClass, SYSTEM_ID, sheet as never, options);
  }
}
