import { SYSTEM_ID } from "../../constants";
import { conditionOf, homebrewDefinitions } from "../../data/condition-item";
import { type Homebrew, keyOf } from "../../formats/homebrew";
import { attempt, notify } from "../../text/notify";
import { addDirectoryButton } from "../directory-button";
import { followIdChange } from "./follow-id";
import { HomebrewManager } from "./manager";
import { ConditionSheet } from "./sheet";
import { bearers, orphanText } from "./world";

function shownManager(): foundry.applications.api.ApplicationV2.Any | undefined {
  return foundry.applications.instances.get(HomebrewManager.DEFAULT_OPTIONS.id);
}

async function openManager(): Promise<void> {
  const manager = shownManager() ?? new HomebrewManager();
  await manager.render({ force: true });
}

function offerManager(_directory: unknown, element: HTMLElement): void {
  if (!game.user.isGM) return;
  addDirectoryButton(element, { className: "ordeal-open-homebrew", label: "ORDEAL.Homebrew.title", open: openManager });
}

/** What an item defined before this client changed or deleted it. Other clients do not see the `pre` hooks. */
const formerDefinitions = new WeakMap<Item, Homebrew | undefined>();

function rememberDefinition(item: Item): void {
  const data = conditionOf(item);
  if (data?.isInWorld) formerDefinitions.set(item, data.homebrew);
}

/** If a write took an id out of the world, this says who has points under it, and follows it to its new id. */
async function afterWrite(item: Item): Promise<void> {
  const former = formerDefinitions.get(item);
  formerDefinitions.delete(item);
  if (!former || !game.user.isGM) return;
  if (homebrewDefinitions().some((homebrew) => keyOf(homebrew) === keyOf(former))) return;

  const names = bearers().get(keyOf(former));
  if (names) notify("warn", orphanText(former.id, names));
  const present = conditionOf(item)?.homebrew;
  if (present?.ruleset === former.ruleset && present.id !== former.id) {
    await followIdChange({ ruleset: former.ruleset, from: former.id, to: present.id });
  }
}

/** Called in `init`. */
export function registerHomebrew(): void {
  foundry.applications.apps.DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ConditionSheet, {
    types: ["condition"],
    makeDefault: true,
    label: "ORDEAL.Homebrew.sheet",
  });
  game.settings.registerMenu(SYSTEM_ID, "homebrew", {
    name: "ORDEAL.Homebrew.title",
    label: "ORDEAL.Homebrew.open",
    hint: "ORDEAL.Homebrew.hint",
    icon: "fa-solid fa-flask",
    type: HomebrewManager,
    restricted: true,
  });
  Hooks.on("renderItemDirectory", offerManager);

  for (const hook of ["preUpdateItem", "preDeleteItem"] as const) Hooks.on(hook, rememberDefinition);
  for (const hook of ["updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item) => attempt(() => afterWrite(item)));
  }
  // One write of many items draws the list once.
  const redraw = foundry.utils.debounce(() => shownManager()?.render(), 50);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const) {
    Hooks.on(hook, (item: Item) => {
      if (conditionOf(item)) redraw();
    });
  }
}
