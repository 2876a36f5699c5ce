import { isUserKey, type UserKey } from "../shared/protocol";
import { Store } from "../shared/store";
import { defineElements } from "./apps/elements";
import { registerHelpers } from "./apps/helpers";
import { drawBoard, prepareBoard } from "./canvas/board";
import { DOCUMENTS } from "./core/config";
import { connect, startListening } from "./core/connection";
import { castPlayers, isBorrowed, loadDemo } from "./core/demo";
import { el } from "./core/dom";
import { createDocuments, createGame } from "./core/game";
import { exposeGlobals } from "./core/globals";
import { Hooks } from "./core/hooks";
import { extendPrimitives } from "./core/primitives";
import { game, host, ui } from "./core/state";
import { backend } from "./documents/backend";
import { configOf } from "./documents/schema";
import { setTheme, showBanner, showJoinPage } from "./ui/banner";
import { createInterface, registerCoreKeys, renderInterface, UI_CLASSES } from "./ui/interface";
import { Notifications } from "./ui/notifications";

const query = new URLSearchParams(location.search);

async function loadSystem(): Promise<void> {
  const { id, styles = [], esmodules = [] } = host.manifest;
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "/systems/${id}/${src}"${layer ? ` layer(${layer})` : ""};`;
  });
  const styled = new Promise((onload, onerror) =>
    document.head.append(el("style", { onload, onerror }, imports.join("\n"))),
  );
  for (const path of esmodules) await import(/* @vite-ignore */ `/systems/${id}/${path}`);
  if (imports.length > 0) await styled;
}

async function translate(): Promise<void> {
  await game.i18n.initialize();
  for (const { documentName } of Object.values(DOCUMENTS)) {
    for (const model of Object.values(configOf(documentName).dataModels)) game.i18n.labelFields(model);
  }
}

async function boot(user: UserKey): Promise<void> {
  const welcome = await connect(user);
  const { generation, manifest, tables } = welcome;
  Object.assign(host, { generation, manifest, backend, store: new Store(tables) });
  Object.assign(ui, Object.fromEntries(Object.keys(UI_CLASSES).map((name) => [name, undefined])), {
    notifications: new Notifications(),
  });
  const lang = manifest.languages?.find((each) => each.lang === query.get("lang"))?.lang ?? "en";
  document.documentElement.lang = lang === "cn" ? "zh-Hans" : lang;
  extendPrimitives();
  registerHelpers();
  defineElements();
  prepareBoard({ painted: query.get("paint") !== "false" });
  createGame(welcome, lang);
  exposeGlobals();
  await loadSystem();

  Hooks.callAll("init");
  registerCoreKeys();
  game.keybindings.initialize();
  await translate();
  Hooks.callAll("i18nInit");
  createDocuments(welcome);
  Hooks.callAll("setup");

  createInterface();
  showBanner(query);
  drawBoard();
  await renderInterface();
  startListening();
  if (welcome.isDemo) castPlayers();
  if (welcome.demoPending) await loadDemo();
  if (isBorrowed()) {
    parent.dispatchEvent(new Event("demo-loaded"));
    return;
  }
  game.ready = true;
  Hooks.callAll("ready");
}

setTheme(query.get("theme"));
const user = query.get("user");
if (!isUserKey(user)) showJoinPage();
else {
  boot(user).catch((error: unknown) => {
    document.body.append(
      el("main", { id: "join" }, el("h1", {}, "The preview could not start"), el("p", {}, String(error))),
    );
    reportError(error);
  });
}
