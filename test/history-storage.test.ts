import { expect, it } from "vitest";
import { isCopyCurrent, latestForgottenTurn, readHistory, standingOf, storedHistory } from "../module/data/history";
import { apply, create } from "../module/rules";

function record(id, fields = {}, { sta = 3, note = undefined } = {}) {
  const { change } = apply(create("points", { sta }), { type: "add", condition: "pain", id, note });
  return { id, by: "gm", change, ...fields };
}

const many = (count, options?) => Array.from({ length: count }, (_, index) => record(`r${index}`, {}, options));
const stored = (records) => JSON.parse(JSON.stringify(storedHistory({ records, damaged: [] })));
const reread = (records) => readHistory(stored(records)).records;

it("stores what changes read only when it differs, and reads all of it back", () => {
  const records = [record("a"), record("b"), record("c", {}, { sta: 5 })];
  expect(stored(records).map(({ change }) => change.inputs)).toEqual([
    { traits: { sta: 3 } },
    undefined,
    { traits: { sta: 5 } },
  ]);
  expect(reread(records)).toEqual(records);
});

it("keeps the latest 60 changes whole, and fewer if they are large", () => {
  expect(reread(many(70))).toEqual(many(70).slice(10));
  expect(reread(many(70, { note: "x".repeat(5000) }))).toHaveLength(8);
});

it("remembers what became of changes that are too old to keep", () => {
  const turn = { combat: "fight", round: 1, combatant: "a", moment: "turnEnd" };
  const dropped = record("dropped");
  dropped.change.dropped = true;
  const old = [record("tick", { turn }), record("revised", { revised: true }), dropped, { id: "undone", by: "gm" }];
  const records = reread(reread([...old, ...many(60)]));
  const ids = ["tick", "revised", "dropped", "undone", "r0"];
  expect(ids.map((id) => standingOf(records, id))).toEqual(["beyond", "beyond", "dropped", "undone", "stands"]);
  expect(ids.filter((id) => isCopyCurrent(records, id))).toEqual(["tick"]);
  expect(latestForgottenTurn(records)).toEqual(turn);
});

it("trusts no card's copy once it may have forgotten an undo", () => {
  const records = reread(Array.from({ length: 101 }, (_, index) => ({ id: `u${index}`, by: "gm" })));
  expect(standingOf(records, "u0")).toBe("beyond");
  expect(isCopyCurrent(records, "u0")).toBe(false);
});

it("does not replay a change with another's traits when the record between them is damaged", () => {
  const [first, second, third] = stored([record("a"), record("b", {}, { sta: 5 }), record("c", {}, { sta: 5 })]);
  const { records, damaged } = readHistory([first, { ...second, by: 7 }, third]);
  expect(damaged).toHaveLength(1);
  expect(records[1].change).toEqual({ counters: [], entries: third.change.entries, prompts: [] });
});
