/** What a token shows with its effect icons. */
import type { Summary } from "../hud/summary";

/** The dark theme's colours, since a badge always has a black outline. */
const BANDS = ["#e8c860", "#ffa060", "#ff8aa0"];
const SECRET = "#c4a8ff";

/** A piece of text, by its top left corner. */
export interface Mark {
  name: string;
  text: string;
  fill: string;
  size: number;
  x: number;
  y: number;
}

/**
 * The count, and under it one to three arrowheads for the tier's band. They read best beside the icon, and go on top
 * of it only where another icon has that place.
 */
export function marksOn(icon: PIXI.Sprite, { id, value, isCounted, band = -1, isSecret }: Summary): Mark[] {
  const { y, height } = icon;
  const isCrowded = icon.parent.children.some((other) => other.y === y && other.x > icon.x);
  const place = { fill: isSecret ? SECRET : (BANDS[band] ?? "#ffffff"), x: icon.x + (isCrowded ? 0 : icon.width) };
  const count = `${isCounted ? value : ""}${isSecret ? "?" : ""}`;
  return [
    { ...place, name: id, text: count, size: height * 0.7, y: y - height * 0.2 },
    { ...place, name: `${id}:tier`, text: "▲".repeat(band + 1), size: height * 0.45, y: y + height * 0.45 },
  ].filter(({ text }) => text);
}

/** Tells a GM how many conditions have no icon because players must not see them. */
export function secretMark(count: number, right: number, size: number): Mark {
  return { name: ":secret", text: `?${count}`, fill: SECRET, size, x: right - size * 1.5, y: size / 2 };
}

export function drawMark({ text, fill, size, ...place }: Mark): PIXI.Text {
  const { PreciseText } = foundry.canvas.containers;
  const style = { fill, fontSize: size, fontWeight: "bold", stroke: 0, strokeThickness: size / 4 } as const;
  return Object.assign(new PreciseText(text, PreciseText.getTextStyle({ ...style, dropShadow: false })), place);
}
