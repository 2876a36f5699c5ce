/**
 * Where badges go on a token. They frame it from the inside, so that they cover neither its face nor the badges of
 * the token beside it. All is in the token's own pixels.
 */

export interface Slot {
  x: number;
  y: number;
  size: number;
}

export interface Frame {
  width: number;
  height: number;
  /** The side of a grid cell. */
  cell: number;
}

/** A large token gets more badges, rather than ever larger ones. */
const LARGEST_SHARE_OF_CELL = 1 / 3;

function badgeSize({ width, height, cell }: Frame): number {
  return Math.min(width / 4, height / 4, cell * LARGEST_SHARE_OF_CELL);
}

/** The offsets of as many squares as fit in a length. */
function offsetsIn(length: number, size: number): number[] {
  const roundingError = 1e-6;
  return Array.from({ length: Math.floor(length / size + roundingError) }, (_, index) => index * size);
}

/** In the order of filling: the left edge, the right edge, then smaller slots under the top bar and over the bottom one. */
export function slotsOn(frame: Frame): Slot[] {
  const { width, height } = frame;
  const size = badgeSize(frame);
  const small = (size * 2) / 3;
  const column = (x: number): Slot[] => offsetsIn(height, size).map((y) => ({ x, y, size }));
  const row = (y: number): Slot[] => offsetsIn(width - 2 * size, small).map((x) => ({ x: size + x, y, size: small }));
  return [...column(0), ...column(width - size), ...row(size - small), ...row(height - size)];
}

/** The stretch of the token's width that is left for its bars, between the badges in its corners. */
export function roomForBars(frame: Frame, taken: readonly Slot[]): { x: number; width: number } {
  const size = badgeSize(frame);
  const left = taken.length > 0 ? size : 0;
  const right = taken.length > offsetsIn(frame.height, size).length ? size : 0;
  return { x: left, width: frame.width - left - right };
}
