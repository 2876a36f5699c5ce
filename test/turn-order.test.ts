import fc from "fast-check";
import { expect, it } from "vitest";
import { stretchesBetween, withRoundsPlayed } from "../module/flows/rosters";
import { isAhead, momentsBetween, positionIn } from "../module/flows/turn-order";

const order = ["a", "b", "c"];
const between = (from, to) => momentsBetween("fight", order, from, to);
const names = (marks) => marks.map(({ round, combatant, moment }) => `${round}${combatant} ${moment}`);
const at = (index) => ({ round: 1 + Math.floor(index / order.length), turn: index % order.length });

it("starts a combat with one turn's start", () => {
  expect(names(between({ round: 0, turn: -1 }, at(0)))).toEqual(["1a turnStart"]);
});

it("ends the last turn, then the round for all, and then starts the next", () => {
  expect(names(between(at(2), at(3)))).toEqual([
    "1c turnEnd",
    "1a roundEnd",
    "1b roundEnd",
    "1c roundEnd",
    "2a turnStart",
  ]);
});

it("makes a jump the same as its steps, and a rewind take back exactly those", () => {
  const index = fc.integer({ min: 0, max: 12 });
  const property = fc.property(index, index, index, (...three) => {
    const [first, middle, last] = three.toSorted((a, b) => a - b).map(at);
    const whole = between(first, last);
    expect(whole).toEqual([...between(first, middle), ...between(middle, last)]);
    expect(whole.filter((mark) => isAhead(mark, order, middle))).toEqual(between(middle, last));
  });
  fc.assert(property, { seed: 7 });
});

it.each([
  ["the current combatant", 1, ["a", "c"], { round: 1, turn: 1 }, ["1c turnStart"]],
  ["the first, in their turn", 0, ["b", "c"], { round: 1, turn: 0 }, ["1b turnStart"]],
  ["the last, in their turn", 2, ["a", "b"], { round: 2, turn: 0 }, ["1a roundEnd", "1b roundEnd", "2a turnStart"]],
  ["one who has acted", 1, ["b", "c"], { round: 1, turn: 0 }, []],
])("neither loses nor repeats a moment when %s leaves", (_, turn, remaining, to, expected) => {
  const from = positionIn(remaining, { round: 1, turn, order });
  expect(names(momentsBetween("fight", remaining, from, to))).toEqual(expected);
});

it("takes rounds back from those who played them, whoever has joined since", () => {
  const rosters = withRoundsPlayed(withRoundsPlayed([], 1, 3, ["a"]), 3, 4, ["a", "b"]);
  expect(stretchesBetween(rosters, 4, 2)).toEqual([
    { rounds: -1, actors: ["a", "b"] },
    { rounds: -1, actors: ["a"] },
  ]);
  expect(stretchesBetween(withRoundsPlayed(rosters, 2, 4, ["b"]), 2, 4)).toEqual([{ rounds: 2, actors: ["b"] }]);
});

it("leaves to the clock exactly the rounds that a long jump does not play", () => {
  const ends = between(at(0), { round: 26, turn: 0 }).filter(({ moment }) => moment === "roundEnd");
  const played = ends.length / order.length;
  expect(stretchesBetween(withRoundsPlayed([], 1, 26, order), 1, 26)).toEqual([
    { rounds: 25 - played, actors: [] },
    { rounds: played, actors: order },
  ]);
});
