import { expect, it } from "vitest";
import { merge } from "../module/ui/forms/merge";

const pain = (amount, more = {}) => ({ type: "add", condition: "pain", amount, ...more });
const heal = (amount) => ({ type: "heal", amount });
const NOTE = { type: "text", text: "Hm" };

it.for([
  ["edits of two rows", [pain(5), heal(1)], [pain(2), heal(4)], [pain(5), heal(4)]],
  ["two fields of a row", [pain(5), heal(1)], [pain(2, { tn: 3 }), heal(1)], [pain(5, { tn: 3 }), heal(1)]],
  ["one value, of which ours counts", [pain(5), heal(1)], [pain(7), heal(4)], [pain(5), heal(4)]],
  ["an edit and their new row", [pain(5), heal(1)], [pain(2), heal(1), NOTE], [pain(5), heal(1), NOTE]],
  ["an edit and their removal", [pain(2), heal(4)], [heal(1)], [heal(4)]],
  ["our removal and their edit", [heal(1)], [pain(2), heal(4)], [heal(4)]],
  ["an edit of a row that they removed", [pain(5), heal(1)], [heal(1)], [pain(5), heal(1)]],
  ["an edit of a row whose type they changed", [pain(5), heal(1)], [NOTE, heal(1)], [pain(5), heal(1)]],
])("joins %s", ([, ours, theirs, expected]) => {
  expect(merge([pain(2), heal(1)], ours, theirs)).toEqual(expected);
});
