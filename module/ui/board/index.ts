import { SYSTEM_ID } from "../../constants";
import { Toggle } from "../toggle";
import { Board } from "./board";
import { PlayerPanel } from "./panel";
import type { Roster } from "./roster";
import { drawCounts, refreshTrackers } from "./tracker";

/** The parts of a token that its row shows. */
const TOKEN_KEYS = ["name", "hidden", "texture"];

/** The board for a GM, and their own panel for a player. */
export const roster = new Toggle<Roster>(() => (game.user.isGM ? new Board() : new PlayerPanel()));

/** The actors to redraw in the pass that is due, if one is. */
let dueActors: Set<Actor | null> | undefined;

function syncNow(): void {
  const actors = dueActors;
  dueActors = undefined;
  void roster.shown?.sync(actors);
}

/** Foundry calls a hook for each document of a batch. They all share one pass over the list. */
function syncSoon(actors: Iterable<Actor | null> = []): void {
  if (!roster.shown) return;
  if (!dueActors) {
    dueActors = new Set();
    setTimeout(syncNow);
  }
  for (const actor of actors) dueActors.add(actor);
}

function registerControls(): void {
  game.keybindings.register(SYSTEM_ID, "board", {
    name: "ORDEAL.Board.key",
    editable: [{ key: "KeyB" }],
    onDown: roster.press,
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    tokens.tools.ordealBoard = {
      name: "ordealBoard",
      title: game.user.isGM ? "ORDEAL.Board.title" : "ORDEAL.Board.panel",
      order: Object.keys(tokens.tools).length + 1,
      icon: "fa-solid fa-heart-pulse",
      button: true,
      onChange: roster.press,
    };
  });
}

/** Called in `init`. */
export function registerBoard(): void {
  registerControls();
  Hooks.on("renderCombatTracker", (tracker) => drawCounts(tracker));
  Hooks.on("ordeal.refresh", (actors) => {
    syncSoon(actors);
    refreshTrackers(actors);
  });
  Hooks.on("updateToken", ({ actor }, changes) => {
    if (TOKEN_KEYS.some((key) => key in changes)) syncSoon([actor]);
  });

  // These change who is listed, or in which order. New tokens come through `ordeal.refresh`.
  const sceneHooks = ["canvasReady", "deleteToken", "deleteActor", "updateUser"] as const;
  const combatHooks = [
    "updateCombat",
    "deleteCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
  ] as const;
  for (const hook of [...sceneHooks, ...combatHooks]) {
    Hooks.on(hook, () => syncSoon());
  }
}
