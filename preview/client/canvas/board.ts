import { AccessibilityManager, Container, EventSystem, extensions, Renderer } from "pixi.js";
import { el } from "../core/dom";
import { Hooks } from "../core/hooks";
import { canvas, CONFIG, extend, game, only, ui } from "../core/state";
import type { Scene } from "../documents/token";
import type { TokenHUD } from "./hud";
import { TokenLayer } from "./layer";
import { listenToPointer } from "./pointer";
import { RegionLayer } from "./regions";
import { CELL } from "./token";

export interface Point {
  x: number;
  y: number;
}

export interface Board {
  initialized: boolean;
  ready: boolean;
  scene: Scene | null;
  stage: Container;
  tokens: TokenLayer;
  _regions: RegionLayer;
  hud: { token: TokenHUD };
  grid: { size: number };
  dimensions: { size: number; uiScale: number };
  interface: { _scrolled: string[]; createScrollingText(origin: Point, text: string): Promise<void> };
  clientCoordinatesFromCanvas(point: Point): Point;
  canvasCoordinatesFromClient(point: Point): Point;
  pan(to?: Partial<Point> & { scale?: number }): void;
  animatePan(to: Partial<Point>): Promise<void>;
  _draw(scene: Scene | null): void;
  _show(origin: Point, scale: number): void;
  _repaint(): void;
}

/** The room that the preview's panels take from each side of the window. */
const MARGIN = { left: 130, top: 70, right: 360, bottom: 90 };
const view = el("canvas", { id: "board" });
const map = el("img", { id: "map", alt: "" });
let renderer: Renderer | undefined;
let frame = 0;
let isPainted = true;

/** There is no ticker, and no WebGL context until there is a token to draw: without a graphics card both are dear. */
function paint(): void {
  frame = 0;
  if (!renderer && canvas.tokens.children.length === 0) return;
  if (!renderer) extensions.remove(EventSystem, AccessibilityManager);
  renderer ??= new Renderer({
    view,
    backgroundAlpha: 0,
    resolution: devicePixelRatio,
    width: innerWidth,
    height: innerHeight,
  });
  if (renderer.screen.width !== innerWidth || renderer.screen.height !== innerHeight)
    renderer.resize(innerWidth, innerHeight);
  renderer.render(canvas.stage);
}

const members: Omit<Board, "tokens" | "_regions" | "hud"> = {
  initialized: true,
  ready: false,
  scene: null,
  stage: new Container(),
  grid: { size: CELL },
  dimensions: { size: CELL, uiScale: 1 },

  interface: {
    /** Every text that has scrolled over the canvas, for tests to read. */
    _scrolled: [],

    async createScrollingText(origin: Point, text: string): Promise<void> {
      this._scrolled.push(text);
      const { x, y } = canvas.clientCoordinatesFromCanvas(origin);
      const label: HTMLElement = el(
        "div",
        { class: "scrolling-text", style: `left: ${x}px; top: ${y}px`, onanimationend: () => label.remove() },
        text,
      );
      document.getElementById("hud")?.append(label);
    },
  },

  clientCoordinatesFromCanvas: ({ x, y }: Point): Point => canvas.stage.toGlobal({ x, y }),
  canvasCoordinatesFromClient: ({ x, y }: Point): Point => canvas.stage.toLocal({ x, y }),

  /** Puts a point of the scene in the middle of the window. */
  pan({ x, y, scale = canvas.stage.scale.x }: Partial<Point> & { scale?: number } = {}): void {
    const middle = canvas.canvasCoordinatesFromClient({ x: innerWidth / 2, y: innerHeight / 2 });
    canvas._show({ x: innerWidth / 2 - (x ?? middle.x) * scale, y: innerHeight / 2 - (y ?? middle.y) * scale }, scale);
  },

  async animatePan(to: Partial<Point>): Promise<void> {
    canvas.pan(to);
  },

  _draw(scene: Scene | null): void {
    canvas.scene = scene;
    canvas._regions._sync();
    canvas.tokens._sync();
    const src = scene?.background.src;
    map.hidden = !src;
    if (src) Object.assign(map, { src, width: scene.width, height: scene.height });
    document.body.style.background = src ? scene.backgroundColor : "";
    if (scene?.initial.x === undefined) fitBoard();
    else canvas.pan(scene.initial);
    if (ui.combat.rendered) void ui.combat.render();
    canvas.ready = true;
    Hooks.callAll("canvasReady", canvas);
  },

  /** Puts the scene's origin at a point of the window. */
  _show({ x, y }: Point, scale: number): void {
    canvas.stage.setTransform(x, y, scale, scale);
    Object.assign(view.style, {
      backgroundPosition: `${x}px ${y}px`,
      backgroundSize: `${CELL * scale}px ${CELL * scale}px`,
    });
    map.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    canvas.hud.token.setPosition();
    canvas._repaint();
  },

  _repaint(): void {
    if (isPainted) frame ||= requestAnimationFrame(paint);
  },
};

/** Unpainted, tokens still make their display objects and answer the pointer. */
export function prepareBoard({ painted }: { painted: boolean }): void {
  isPainted = painted;
  extend(canvas, { ...members, ...only(14, { level: null }), tokens: undefined, hud: undefined });
}

/** Zooms out, if it must, until every token is clear of the panels. */
function fitBoard(): void {
  const reach = (edge: "right" | "bottom"): number =>
    Math.max(CELL, ...canvas.tokens.placeables.map(({ bounds }) => bounds[edge]));
  const fit = Math.min(
    1,
    (innerWidth - MARGIN.left - MARGIN.right) / reach("right"),
    (innerHeight - MARGIN.top - MARGIN.bottom) / reach("bottom"),
  );
  canvas._show({ x: MARGIN.left, y: MARGIN.top }, Math.max(fit, 0.3));
}

export function drawBoard(): void {
  Object.assign(canvas, {
    _regions: canvas.stage.addChild(new RegionLayer()),
    tokens: canvas.stage.addChild(new TokenLayer()),
    hud: { token: new CONFIG.Token.hudClass() },
  });
  document.body.prepend(map, view, el("div", { id: "hud" }));
  listenToPointer(view);
  addEventListener("resize", canvas._repaint);
  canvas._draw(game.scenes.active ?? null);
}
