import { describe, expect, test } from "vitest";
import { type Slot, slotsOn } from "../module/ui/canvas/badge-layout";

const SIDES = [0.5, 1, 2, 3];
const FRAMES = [50, 70, 100, 256].flatMap((cell) =>
  SIDES.flatMap((wide) => SIDES.map((high) => ({ width: wide * cell, height: high * cell, cell }))),
);

const boxOf = ({ x, y, size }: Slot) => ({ left: x, top: y, right: x + size, bottom: y + size });

function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return across > 0.001 && down > 0.001;
}

test("a token of one cell has eight slots of a quarter of its side, and six smaller ones", () => {
  const sizes = slotsOn({ width: 100, height: 100, cell: 100 }).map(({ size }) => Math.round(size));
  expect(sizes).toEqual([...Array(8).fill(25), ...Array(6).fill(17)]);
});

describe("on a token of any size, on any grid", () => {
  test("no two slots overlap", () => {
    for (const frame of FRAMES) {
      const boxes = slotsOn(frame).map(boxOf);
      expect(boxes.length).toBeGreaterThanOrEqual(14);
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
    }
  });

  test("slots stay on the token, and off the middle half of it", () => {
    for (const frame of FRAMES) {
      const { width, height } = frame;
      const face = { left: width / 4, top: height / 4, right: width * 0.75, bottom: height * 0.75 };
      const isOff = ({ left, top, right, bottom }) => Math.min(left, top, width - right, height - bottom) < -0.001;
      const boxes = slotsOn(frame).map(boxOf);
      expect(boxes.filter((box) => isOff(box) || overlap(box, face))).toEqual([]);
    }
  });
});
