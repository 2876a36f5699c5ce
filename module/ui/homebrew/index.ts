import { SYSTEM_ID } from "../../constants";
import { conditionOf, homebrewDefinitions } from "../../data/condition-item";
import { type Homebrew, keyOf } from "../../formats/homebrew/shape";
import { attempt, notify } from "../../text/notify";
import { listOf, t } from "../../text/terms";
import { HomebrewManager } from "./manager";
import { ConditionSheet } from "./sheet";
import { bearers } from "./world";

function shownManager(): foundry.applications.api.ApplicationV2.Any | undefined {
  return foundry.applications.instances.get(HomebrewManager.DEFAULT_OPTIONS.id);
}

async function openManager(): Promise<void> {
  const manager = shownManager() ?? new HomebrewManager();
  await manager.render({ force: true });
}

function addDirectoryButton(_: unknown, element: HTMLElement): void {
  if (!game.user.isGM || element.querySelector(".ordeal-open-homebrew")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "ordeal-open-homebrew",
    textContent: t("ORDEAL.Homebrew.title"),
    onclick: () => attempt(openManager),
  });
  element.querySelector(".header-actions")?.append(button);
}

/** What an item defined before this client changed or deleted it. */
const formerly = new WeakMap<Item, Homebrew | undefined>();

function remember(item: Item): void {
  const data = conditionOf(item);
  if (data?.isInWorld) formerly.set(item, data.homebrew);
}

function tellOfOrphans(item: Item): void {
  const lost = formerly.get(item);
  formerly.delete(item);
  if (!lost || !game.user.isGM || homebrewDefinitions().some((each) => keyOf(each) === keyOf(lost))) return;
  const names = bearers().get(keyOf(lost));
  if (names) notify("warn", t("ORDEAL.Homebrew.kept", { id: lost.id, names: listOf([...names]) }));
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
  Hooks.on("renderItemDirectory", addDirectoryButton);

  for (const hook of ["preUpdateItem", "preDeleteItem"] as const) Hooks.on(hook, remember);
  for (const hook of ["updateItem", "deleteItem"] as const) Hooks.on(hook, tellOfOrphans);
  // One write of many items draws the list once.
  const redraw = foundry.utils.debounce(() => shownManager()?.render(), 50);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item) => conditionOf(item) && redraw());
}
