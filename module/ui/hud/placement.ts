/** The HUD zooms with the canvas. The palette has words to read, so it keeps its size, and stays in sight. */

/** The room that the palette leaves beside the window's edge and the hotbar, in pixels. */
const MARGIN = 8;

/** Where the sidebar would cover the palette, it goes to the token's other side. */
function shiftSideways({ left, right }: DOMRect, token: DOMRect): number {
  const edge = document.getElementById("sidebar")?.getBoundingClientRect().left ?? innerWidth;
  const toOtherSide = token.left + token.right - left - right;
  return Math.max(MARGIN - left, right > edge ? toOtherSide : 0);
}

/** The lowest that the palette may reach between these two sides. */
function floorBetween(left: number, right: number): number {
  const hotbar = document.getElementById("hotbar")?.getBoundingClientRect();
  const isInTheWay = hotbar !== undefined && hotbar.height > 0 && hotbar.left < right && left < hotbar.right;
  return (isInTheWay ? Math.min(hotbar.top, innerHeight) : innerHeight) - MARGIN;
}

/** Moves the box of core's that holds the palette. In a low window, the palette is shortened too. */
export function placePalette(palette: HTMLElement, hud: HTMLElement): void {
  const box = palette.parentElement;
  if (!box?.offsetWidth) return;
  const token = hud.getBoundingClientRect();
  const zoom = token.width / hud.offsetWidth || 1;
  box.style.scale = String(1 / zoom);
  box.style.translate = "none";
  palette.style.maxHeight = "";

  const natural = box.getBoundingClientRect();
  const x = shiftSideways(natural, token);
  const floor = floorBetween(natural.left + x, natural.right + x);
  const excess = natural.height - (floor - MARGIN);
  if (excess > 0) palette.style.maxHeight = `${palette.offsetHeight - excess}px`;

  const { top, bottom } = box.getBoundingClientRect();
  const y = Math.max(MARGIN - top, Math.min(0, floor - bottom));
  box.style.translate = `${x / zoom}px ${y / zoom}px`;
}
