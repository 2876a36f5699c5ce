import type { Data } from "../../shared/data";
import { TextEditor } from "../apps/text-editor";
import { button, el, startDrag } from "../core/dom";
import { Hooks } from "../core/hooks";
import { CONFIG, game } from "../core/state";
import { documentClass } from "../documents/document";
import { Fixture, renderOnChange } from "./tab";

interface Tool {
  name: string;
  title: string;
  order?: number;
  visible?: boolean;
  toggle?: boolean;
  active?: boolean;
  onChange?(event: Event, active: boolean): unknown;
}

export class SceneControls extends Fixture {
  static override DEFAULT_OPTIONS: Data = { id: "scene-controls" };

  protected build(): Node[] {
    const controls: Record<string, { name: string; tools: Record<string, Tool> }> = {
      tokens: { name: "tokens", tools: {} },
    };
    Hooks.callAll("getSceneControlButtons", controls);
    const tools = Object.values(controls)
      .flatMap((control) => Object.values(control.tools))
      .filter(({ visible = true }) => visible);
    return tools
      .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
      .map((tool) =>
        button(
          game.i18n.localize(tool.title),
          (event) => tool.onChange?.(event, (tool.active = !tool.toggle || !tool.active)),
          { class: "control tool", "data-tool": tool.name },
        ),
      );
  }
}

const SLOTS = 10;

async function dropOnSlot(hotbar: Hotbar, event: DragEvent, slot: number): Promise<void> {
  event.preventDefault();
  const data = TextEditor.getDragEventData(event);
  if (!Hooks.call("hotbarDrop", hotbar, data, slot) || data.type !== "Macro") return;
  const Macro = documentClass("Macro");
  const dropped = await Macro.fromDropData(data);
  const [macro] = dropped.pack
    ? await Macro.createDocuments([{ ...dropped.toObject(), author: game.userId }])
    : [dropped];
  await game.user.assignHotbarMacro(macro ?? null, slot);
}

export class Hotbar extends Fixture {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar" };

  constructor() {
    super();
    renderOnChange(this, "User", "Macro");
  }

  protected build(): Node[] {
    return Array.from({ length: SLOTS }, (_, index) => {
      const slot = index + 1;
      const macro = game.macros.get(game.user.hotbar[slot]);
      return el(
        "button",
        {
          type: "button",
          class: "slot",
          draggable: String(!!macro),
          "data-slot": slot,
          "data-tooltip-text": macro?.name,
          "aria-label": macro?.name ?? `Empty slot ${slot % SLOTS}`,
          onclick: () => macro?.execute(),
          oncontextmenu: () => macro?.sheet.render({ force: true }),
          ondragstart: (event: DragEvent) => startDrag(event, macro?.toDragData()),
          ondragover: (event: DragEvent) => event.preventDefault(),
          ondrop: (event: DragEvent) => dropOnSlot(this, event, slot),
        },
        macro ? el("img", { src: macro.img, alt: "" }) : String(slot % SLOTS),
      );
    });
  }
}

const HOUR = 3600;
const DAY = 86_400;

/** Foundry leaves the clock's controls to modules; the preview has these few. */
export class WorldClock extends Fixture {
  static override DEFAULT_OPTIONS: Data = { id: "world-clock" };

  constructor() {
    super();
    Hooks.on("updateWorldTime", () => void this.render());
  }

  protected build(): Node[] {
    const now = game.time.worldTime;
    const steps = Object.entries(game.user.isGM ? { round: CONFIG.time.roundTime || 6, hour: HOUR, day: DAY } : {});
    const step = (label: string, seconds: number): Node =>
      button(label, () => game.time.advance(seconds), { "data-seconds": seconds });
    return [
      el("time", {}, `Day ${Math.floor(now / DAY) + 1}, ${new Date(now * 1000).toISOString().slice(11, 19)}`),
      ...steps.flatMap(([unit, seconds]) => [step(`−${unit}`, -seconds), step(`+${unit}`, seconds)]),
    ];
  }
}
