import type { Data } from "../../shared/data";
import { TextEditor } from "../apps/text-editor";
import { followPointer } from "../core/dom";
import { Hooks } from "../core/hooks";
import { canvas, game, ui } from "../core/state";
import type { Actor } from "../documents/actor";
import { documentClass } from "../documents/document";
import { regionAt } from "./regions";
import { CELL, type Token } from "./token";

const DOUBLE_CLICK = 250;
const SHORTEST_DRAG = 5;

function tokenAt(event: MouseEvent): Token | undefined {
  const { x, y } = canvas.canvasCoordinatesFromClient(event);
  return canvas.tokens.placeables.findLast((token) => token.isVisible && token.bounds.contains(x, y));
}

function dragTokens(event: PointerEvent, grabbed: Token): void {
  const tokens = canvas.tokens.controlled;
  let dragged = false;
  followPointer(
    event,
    (dx, dy) => {
      dragged ||= Math.hypot(dx, dy) > SHORTEST_DRAG;
      if (!dragged) return;
      const { x: scale } = canvas.stage.scale;
      for (const token of tokens) token.position.set(token.document.x + dx / scale, token.document.y + dy / scale);
      canvas._repaint();
    },
    () => {
      if (!dragged) return void grabbed.control();
      const snap = (value: number): number => Math.round(value / CELL) * CELL;
      const moves = tokens.map(({ id, x, y }) => ({ _id: id, x: snap(x), y: snap(y) }));
      return void canvas.scene?.updateEmbeddedDocuments("Token", moves, { diff: false });
    },
  );
}

function onLeftPress(event: PointerEvent, token?: Token): void {
  void canvas.hud.token.close();
  if (!token) canvas.tokens.releaseAll();
  else if (event.shiftKey && token.controlled) token.release();
  else if (token.control({ releaseOthers: !event.shiftKey && !token.controlled }) && !event.shiftKey)
    dragTokens(event, token);
}

let lastRightPress: { token?: Token; time: number } = { time: 0 };

function onRightPress(event: PointerEvent, token?: Token): void {
  const double = lastRightPress.token === token && event.timeStamp - lastRightPress.time < DOUBLE_CLICK;
  lastRightPress = { token, time: event.timeStamp };
  if (!token) {
    const { x, y, scale } = canvas.stage;
    followPointer(event, (dx, dy) => canvas._show({ x: x + dx, y: y + dy }, scale.x));
  } else if (double && (token.hasActiveHUD || !token.isOwner))
    token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  else if (token.hasActiveHUD) void canvas.hud.token.close();
  else if (token.control({ releaseOthers: !token.controlled && !event.shiftKey })) void canvas.hud.token.bind(token);
}

async function onDrop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const { x, y } = canvas.canvasCoordinatesFromClient(event);
  const data: Data = { ...TextEditor.getDragEventData(event), x, y };
  if (!Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!game.user.isGM) return void ui.notifications.warn("Only a GM can place tokens.");
  const dropped = await documentClass("Actor").fromDropData(data);
  const actor = (dropped.pack ? await documentClass("Actor").create(dropped) : dropped) as Actor;
  const token = await actor.getTokenDocument({ x: Math.floor(x / CELL) * CELL, y: Math.floor(y / CELL) * CELL });
  await canvas.scene?.createEmbeddedDocuments("Token", [token]);
}

function onDoubleClick(event: MouseEvent): void {
  const token = tokenAt(event);
  if (token?.actor?.visible) void token.actor.sheet.render({ force: true });
  if (token || !game.user.isGM) return;
  const behaviors = regionAt(canvas.canvasCoordinatesFromClient(event))?.behaviors.contents ?? [];
  for (const behavior of behaviors) void behavior.sheet.render({ force: true });
}

function hover(token?: Token): void {
  for (const each of canvas.tokens.placeables) {
    if (each.hover === (each === token)) continue;
    each.hover = each === token;
    Hooks.callAll("hoverToken", each, each.hover);
  }
}

export function listenToPointer(view: HTMLElement): void {
  view.addEventListener("pointerdown", (event) =>
    (event.button === 2 ? onRightPress : onLeftPress)(event, tokenAt(event)),
  );
  view.addEventListener("pointermove", (event) => hover(tokenAt(event)));
  view.addEventListener("pointerleave", () => hover());
  view.addEventListener("dblclick", onDoubleClick);
  view.addEventListener(
    "wheel",
    ({ deltaY }) => {
      canvas.pan({ scale: Math.max(0.3, Math.min(3, canvas.stage.scale.x * 1.1 ** -Math.sign(deltaY))) });
    },
    { passive: true },
  );
  view.addEventListener("dragover", (event) => event.preventDefault());
  view.addEventListener("drop", onDrop);
}
