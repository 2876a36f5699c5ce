import { SYSTEM_ID } from "../../constants";
import { Toggle } from "../toggle";
import { Board } from "./board";
import { PlayerPanel } from "./panel";
import type { Roster } from "./roster";
import { drawCounts, openTrackers } from "./tracker";

/** The board for a GM, and their own panel for a player. */
const roster = new Toggle<Roster>(() => (game.user.isGM ? new Board() : new PlayerPanel()));

let waiting: Set<Actor | null> | undefined;

/** Hooks come one for each document, so those of one batch share a pass over the list. */
function syncSoon(actors: Iterable<Actor | null> = []): void {
  if (!roster.shown) return;
  if (!waiting) {
    setTimeout(() => {
      void roster.shown?.sync(waiting);
      waiting = undefined;
    });
  }
  waiting ??= new Set();
  for (const actor of actors) waiting.add(actor);
}

/** Called in `init`. */
export function registerBoard(): void {
  game.keybindings.register(SYSTEM_ID, "board", {
    name: "ORDEAL.Board.key",
    editable: [{ key: "KeyB" }],
    onDown: roster.press,
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const [name, title] = ["ordealBoard", game.user.isGM ? "ORDEAL.Board.title" : "ORDEAL.Board.panel"];
    const order = Object.keys(tokens.tools).length + 1;
    tokens.tools[name] = { name, title, order, icon: "fa-solid fa-heart-pulse", button: true, onChange: roster.press };
  });

  Hooks.on("renderCombatTracker", (tracker) => drawCounts(tracker));
  Hooks.on("ordeal.refresh", (actors) => {
    syncSoon(actors);
    for (const tracker of openTrackers()) drawCounts(tracker, actors);
  });
  Hooks.on("updateToken", ({ actor }, changes) => {
    if (["name", "hidden", "texture"].some((key) => key in changes)) syncSoon([actor]);
  });
  // `ordeal.refresh` tells of new tokens; these change who is listed, or in which order.
  const hooks = ["canvasReady", "deleteToken", "deleteActor", "updateUser", "updateCombat", "deleteCombat"] as const;
  for (const hook of [...hooks, "createCombatant", "updateCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, () => syncSoon());
}
