/** What a token shows with its effect icons. */
import type { Summary } from "../hud/summary";

/** The dark theme's colours, since a badge always has a black outline. */
const BANDS = ["#e8c860", "#ffa060", "#ff8aa0"];
const SECRET = "#c4a8ff";
const NO_TIER = "#ffffff";

/** A piece of text, by its top left corner. */
export interface Mark {
  name: string;
  text: string;
  fill: string;
  size: number;
  x: number;
  y: number;
}

function colourOf(band?: number): string {
  return band === undefined ? NO_TIER : (BANDS[band] ?? NO_TIER);
}

/**
 * The count, and under it one to three arrowheads for the tier's band. They read best beside the icon, and go on top
 * of it only where another icon has that place.
 */
export function marksOn(icon: PIXI.Sprite, { id, value, isCounted, band, isSecret }: Summary): Mark[] {
  const { y, height } = icon;
  const isCrowded = icon.parent.children.some((other) => other.y === y && other.x > icon.x);
  const x = isCrowded ? icon.x : icon.x + icon.width;
  const fill = isSecret ? SECRET : colourOf(band);
  const count = `${isCounted ? value : ""}${isSecret ? "?" : ""}`;
  const arrowheads = band === undefined ? "" : "▲".repeat(band + 1);
  const marks = [
    { name: id, text: count, fill, size: height * 0.7, x, y: y - height * 0.2 },
    { name: `${id}:tier`, text: arrowheads, fill, size: height * 0.45, x, y: y + height * 0.45 },
  ];
  return marks.filter(({ text }) => text !== "");
}

/** Tells a GM how many conditions have no icon because players must not see them. */
export function secretMark(count: number, right: number, size: number): Mark {
  return { name: ":secret", text: `?${count}`, fill: SECRET, size, x: right - size * 1.5, y: size / 2 };
}

export function drawMark({ name, text, fill, size, x, y }: Mark): PIXI.Text {
  const { PreciseText } = foundry.canvas.containers;
  const style = PreciseText.getTextStyle({
    fill,
    fontSize: size,
    fontWeight: "bold",
    stroke: 0,
    strokeThickness: size / 4,
    dropShadow: false,
  });
  const drawn = new PreciseText(text, style);
  drawn.name = name;
  drawn.position.set(x, y);
  return drawn;
}
