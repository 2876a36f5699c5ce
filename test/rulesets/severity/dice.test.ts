import { describe, expect, it } from "vitest";
import { aimAttack, createContext, View } from "../../../module/engine";
import { check, create, judge, odds, rulesets } from "../../../module/rules";
import { play } from "../play";
import { simpleHit } from "../simple-hit";

const body = { traits: ["body"] };

it.each([
  [[5, 5, 6], 3],
  [[6, 4, 1], 2],
  [[1, 5, 6], 1],
  [[1, 2, 3], 0],
  [[4, 1, 6], 1],
])("reads %j, wild die first, as %i", (faces, result) => {
  expect(judge(create("severity"), body, { faces }).result).toBe(result);
});

it("refuses the wrong number of faces", () => {
  expect(() => judge(create("severity"), body, { faces: [5] })).toThrow(expect.objectContaining({ code: "faceCount" }));
});

it.each([1, 2, 3, 4])("gives %i dice the odds that counting every throw does", (dice) => {
  const counts = [];
  for (let index = 0; index < 6 ** dice; index += 1) {
    const faces = [...index.toString(6).padStart(dice, "0")].map((digit) => Number(digit) + 1);
    const result = Math.max(
      0,
      faces.filter((face) => face > 4).length + Number(faces[0] === 6) - Number(faces[0] === 1),
    );
    counts[result] = (counts[result] ?? 0) + 1 / 6 ** dice;
  }
  const { distribution, success } = odds(create("severity", { body: dice }), { ...body, tn: 2 });
  expect(distribution).toEqual(counts.map((chance, result) => ({ result, chance: expect.closeTo(chance, 9) })));
  expect(success).toBeCloseTo(1 - counts[0] - counts[1], 9);
});

it("rolls a GM's own Talent", () => {
  expect(
    play("severity", { stealth: 2 })
      .add("leg-injury")
      .check({ traits: ["speed", "stealth"] }).total,
  ).toBe(4);
});

it.each([
  [2, 0, 1],
  [3, 0, 2],
  [3, 2, 2],
  [4, 2, 3],
])("gives Speed %i and armor %i a Defense of %i", (speed, armor, defense) => {
  expect(play("severity", { speed, armor }).stat("defense")).toBe(defense);
});

it("attacks the target's present Defense, and adds successes past it to the damage", () => {
  const { severity } = rulesets;
  const viewOf = ({ state }) => View.of(state, createContext(severity));
  const hero = play("severity", { strike: 2 });
  const strike = { label: "Sword", mode: "melee", bonus: 1, damage: 4, kind: "health", inflicts: [] };
  const context = { strike, attacker: viewOf(hero), target: viewOf(play("severity", { speed: 6 }).add("leg-injury")) };
  const request = aimAttack(context);
  const roll = check(hero.state, request);
  const hit = (result) => simpleHit(context, judge(hero.state, request, { result }));
  expect(roll).toMatchObject({ total: 6, tn: 2 });
  expect([hit(1), hit(3)]).toEqual([[], [{ type: "damage", amount: 5, kind: "health" }]]);
});

describe("Health", () => {
  const hurt = (amount) => play("severity", { body: 4, fortitude: 2 }).do({ type: "damage", amount });

  it("gains Body from a short rest", () => {
    expect(hurt(20).do({ type: "rest", length: "short" }).stat("health")).toBe(8);
  });

  it("gains Body, and a d6 for each die of Fortitude, from a long rest", () => {
    const hero = hurt(20).do({ type: "rest", length: "long" });
    expect(hero.answer({ faces: [2, 5] }).stat("health")).toBe(15);
  });

  it("warns when a blow or a falling maximum leaves none", () => {
    expect([hurt(23).notes(), hurt(30).notes(), hurt(20).add("poison").notes()]).toEqual([
      [],
      ["noHealth"],
      ["noHealth"],
    ]);
  });
});
