import { registerChatCommand } from "../chat-commands";
import { CONDITION_COMMAND } from "./chat-command";
import { dropOnCanvas, dropOnHotbar, dropOnSheet, type Dropped } from "./drops";
import { bindLink, enrichLink, LINK_PATTERN } from "./enricher";

export function registerLinks(): void {
  // Core's inline rolls leave alone a command that they do not know.
  const enricher = {
    id: "ordeal-condition",
    pattern: LINK_PATTERN,
    enricher: enrichLink,
    onRender: bindLink,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
  registerChatCommand(CONDITION_COMMAND);
  Hooks.on("dropCanvasData", (_canvas, data) => dropOnCanvas(data as Dropped));
  Hooks.on("dropActorSheetData", (actor, _sheet, data) => dropOnSheet(actor, data as Dropped));
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => dropOnHotbar(data as Dropped, slot));
}
