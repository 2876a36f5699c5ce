/** How a badge looks: a dark tile with an icon, a count in the colour of its tier, and one to three notches for the tier. */
import type { Summary } from "../hud/summary";
import type { Slot } from "./badge-layout";

/** The dark theme's colours, since a tile is always dark. */
const BANDS = [0xe8c860, 0xffa060, 0xff8aa0];
const SECRET = 0xc4a8ff;
const NO_TIER = 0xffffff;
const DARK = 0x14161a;

export interface Badge {
  /** The condition's id, or a word after a colon for a badge that stands for several. */
  name: string;
  text: string;
  colour: number;
  notches: number;
  /** Without an icon, the text has the whole tile. */
  hasIcon: boolean;
}

export type PlacedBadge = Badge & Slot;

/** The icon of an effect that is none of Ordeal's conditions. */
export const PLAIN_BADGE: Badge = { name: "", text: "", colour: NO_TIER, notches: 0, hasIcon: true };

export function conditionBadge({ id, value, isCounted, band, isSecret }: Summary): Badge {
  const tierColour = band === undefined ? NO_TIER : (BANDS[band] ?? NO_TIER);
  return {
    name: id,
    text: `${isCounted ? value : ""}${isSecret ? "?" : ""}`,
    colour: isSecret ? SECRET : tierColour,
    notches: band === undefined ? 0 : band + 1,
    hasIcon: true,
  };
}

/** Tells a GM how many conditions have no icon because players must not see them. */
export function secretsBadge(count: number): Badge {
  return { name: ":secret", text: `?${count}`, colour: SECRET, notches: 0, hasIcon: false };
}

/** Stands for the icons that there is no room for. */
export function restBadge(count: number): Badge {
  return { name: ":rest", text: `+${count}`, colour: NO_TIER, notches: 0, hasIcon: false };
}

/** An icon that has a count makes way for it, towards the top left. */
export function placeIcon(icon: PIXI.Sprite, { x, y, size, text }: PlacedBadge): void {
  const margin = size * 0.06;
  icon.position.set(x + margin, y + margin);
  icon.width = size * (text === "" ? 0.88 : 0.74);
  icon.height = icon.width;
}

/** What lies under the icon. */
export function drawTile(ground: PIXI.Graphics, { x, y, size, colour, notches }: PlacedBadge): void {
  const line = size * 0.04;
  ground.lineStyle({ width: line, color: colour, alpha: notches > 0 ? 1 : 0.45, alignment: 0 });
  ground.beginFill(DARK, 0.92).drawRoundedRect(x, y, size - line, size - line, size * 0.12);
  ground.lineStyle(0).beginFill(colour);
  for (let notch = 0; notch < notches; notch += 1) {
    ground.drawRect(x + size * (0.08 + notch * 0.16), y + size * 0.8, size * 0.12, size * 0.16);
  }
  ground.endFill();
}

export function drawText({ name, text, colour, hasIcon, x, y, size }: PlacedBadge): PIXI.Text {
  const { PreciseText } = foundry.canvas.containers;
  const style = PreciseText.getTextStyle({
    fill: colour,
    fontSize: size * 0.68,
    fontWeight: "bold",
    stroke: DARK,
    strokeThickness: size * 0.16,
    dropShadow: false,
  });
  const drawn = new PreciseText(text, style);
  drawn.name = name;
  // A long number is narrowed, so that it stays on its own tile.
  drawn.width = Math.min(drawn.width, size * (hasIcon && text.length < 3 ? 0.84 : 1));
  drawn.anchor.set(hasIcon ? 1 : 0.5, 0.5);
  drawn.position.set(x + size * (hasIcon ? 1 : 0.5), y + size * (hasIcon ? 0.64 : 0.5));
  return drawn;
}
