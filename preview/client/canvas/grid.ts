import { fail } from "../../shared/data";
import type { Point } from "./board";

export interface ElevatedPoint extends Point {
  elevation: number;
}

export interface GridData {
  size: number;
  distance: number;
  units: string;
}

/** The only grid here is of squares, on which a diagonal step counts as one. */
export class SquareGrid implements GridData {
  readonly size: number;
  readonly distance: number;
  readonly units: string;

  constructor({ size, distance, units }: GridData) {
    this.size = size;
    this.distance = distance;
    this.units = units;
  }

  measurePath([from, to, ...others]: ElevatedPoint[]): { distance: number } {
    if (!from || !to || others.length > 0) fail("The preview measures only between two points.");
    const across = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    return { distance: Math.max((across / this.size) * this.distance, Math.abs(to.elevation - from.elevation)) };
  }

  /** Where diagonals count as one, all that lies within a radius is a square. */
  getCircle({ x, y }: Point, radius: number): Point[] {
    const reach = (radius / this.distance) * this.size;
    return [
      { x: x + reach, y: y + reach },
      { x: x - reach, y: y + reach },
      { x: x - reach, y: y - reach },
      { x: x + reach, y: y - reach },
    ];
  }
}
