import { expect, it } from "vitest";
import { hasRunOut } from "../module/data/effect-time";

const timer = (given) => ({ seconds: 0, rounds: 0, turns: 0, startTime: 0, startRound: 0, startTurn: 0, ...given });
const at = (time) => ({ time, roundSeconds: 6 });
/** A fight of three that began at time 0. */
const inFight = (round, turn) => ({ ...at((round - 1) * 6), fight: { round, turn, turnsInRound: 3 } });
const IN_ROUND_2 = { startTime: 6, startRound: 2, startTurn: 1 };

it.each([
  ["60 seconds", { seconds: 60, startTime: 5 }, at(64), at(65)],
  ["2 rounds outside a fight", { rounds: 2 }, at(11), at(12)],
  ["a turn outside a fight", { turns: 1 }, at(0), at(6)],
  ["2 rounds from just before a fight", { rounds: 2 }, inFight(2, 2), inFight(3, 0)],
  ["a round from the middle of one", { rounds: 1, ...IN_ROUND_2 }, inFight(3, 0), inFight(3, 1)],
  ["2 turns", { turns: 2, ...IN_ROUND_2 }, inFight(2, 2), inFight(3, 0)],
  ["3 rounds that outlast their fight", { rounds: 3, ...IN_ROUND_2 }, at(18), at(24)],
])("an effect of %s ends on time", (_, given, before, after) => {
  expect([hasRunOut(timer(given), before), hasRunOut(timer(given), after)]).toEqual([false, true]);
});

it("does not come back when its fight is over, nor in the next", () => {
  const spent = timer({ rounds: 1, ...IN_ROUND_2 });
  expect(hasRunOut(spent, at(12))).toBe(true);
  expect(hasRunOut(spent, { ...inFight(1, 0), time: 600 })).toBe(true);
});
