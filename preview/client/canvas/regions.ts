import { Container, Graphics, Text } from "pixi.js";
import { canvas, game } from "../core/state";
import { REGION_VISIBILITY, type RegionDocument } from "../documents/region";
import type { Point } from "./board";

/** There is no tool for regions here, so a GM sees them all. */
function shownRegions(): RegionDocument[] {
  return (
    canvas.scene?.regions.filter(({ visibility }) => game.user.isGM || visibility === REGION_VISIBILITY.ALWAYS) ?? []
  );
}

export function regionAt({ x, y }: Point): RegionDocument | undefined {
  return shownRegions().findLast(({ polygons }) => polygons.some((polygon) => polygon.contains(x, y)));
}

function drawingOf({ name, color, polygons, bounds }: RegionDocument): Container {
  const drawing = new Graphics().lineStyle(3, color).beginFill(color, 0.2);
  for (const polygon of polygons) drawing.drawPolygon(polygon);
  const label = drawing.addChild(new Text(name, { fill: color, fontSize: 24, fontFamily: "sans-serif" }));
  label.position.set(bounds.x + 8, bounds.y + 6);
  return drawing;
}

export class RegionLayer extends Container {
  _sync(): void {
    for (const drawing of this.removeChildren()) drawing.destroy({ children: true });
    for (const region of shownRegions()) this.addChild(drawingOf(region));
    canvas._repaint();
  }
}
