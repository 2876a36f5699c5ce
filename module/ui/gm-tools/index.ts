import { SYSTEM_ID } from "../../constants";
import { attempt } from "../../text/notify";
import { Toggle } from "../toggle";
import { openNewWorld } from "./new-world";
import { cleanUpAfterSelfCheck, SelfCheckWindow } from "./self-check/window";
import { TimeWindow } from "./time-window";

const timeWindow = new Toggle(() => new TimeWindow());

export function registerGmTools(): void {
  const title = "ORDEAL.Time.title";
  game.keybindings.register(SYSTEM_ID, "time", {
    name: title,
    // The installed types brand the names of modifier keys, which are plain strings.
    editable: [{ key: "KeyT", modifiers: ["Alt" as never] }],
    restricted: true,
    onDown: timeWindow.press,
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const tool = { name: "ordealTime", title, icon: "fa-solid fa-hourglass-half", order: 101, button: true };
    tokens.tools[tool.name] = { ...tool, visible: game.user.isGM, onChange: timeWindow.press };
  });
  const redraw = foundry.utils.debounce(() => void timeWindow.shown?.render(), 30);
  const changes = ["ordeal.refresh", "updateWorldTime", "updateScene", "canvasReady", "controlToken"] as const;
  for (const hook of [...changes, "deleteActor", "deleteToken"] as const) Hooks.on(hook, () => void redraw());

  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "ORDEAL.SelfCheck.title",
    label: "ORDEAL.SelfCheck.open",
    hint: "ORDEAL.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
  Hooks.once("ready", cleanUpAfterSelfCheck);
  Hooks.once("ready", () => void attempt(openNewWorld));
}
