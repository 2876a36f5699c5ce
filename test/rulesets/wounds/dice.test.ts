import { describe, expect, it } from "vitest";
import { aimAttack, checkView, createContext, verdictOf, View } from "../../../module/engine";
import { check, create, judge, odds } from "../../../module/rules";
import { wounds } from "../../../module/rulesets/wounds";
import { play } from "../play";
import { simpleHit } from "../simple-hit";

const state = create("wounds");
const plain = { name: "fortitude", tn: 3 };
const wild = { ...plain, tags: ["wild"] };
const FACES = [1, 2, 3, 4, 5, 6];

describe("a check", () => {
  it.each([
    [plain, [4, 3], 0, "success"],
    [plain, [3, 3], -1, "failure"],
    [plain, [6, 1], 4, "success"],
    [plain, [2, 6], -5, "criticalFailure"],
    [wild, [6, 1, 1], 5, "criticalSuccess"],
    [wild, [2, 6, 6, 3], -14, "criticalFailure"],
    [wild, [6, 4, 6, 2], 1, "success"],
  ])("%j reads %j as %i", (request, faces, result, label) => {
    expect(judge(state, request, { faces })).toMatchObject({ result, label, success: result >= 0 });
  });

  it.each([
    [plain, [3]],
    [plain, [7, 1]],
    [plain, [6, 1, 1]],
    [wild, [6, 1]],
    [wild, [1, 1, 6]],
    [wild, [1, 2, 3]],
  ])("%j refuses %j", (request, faces) => {
    expect(() => judge(state, request, { faces })).toThrow(/faces|cannot show/);
  });

  it("names its dice", () => {
    expect([plain, wild].map((request) => wounds.dice.formula(check(state, request), {}))).toEqual([
      "1d6 - 1d6 + 2",
      "1d6x - 1d6x + 2",
    ]);
  });

  it.each([-4, 0, 2, 3, 7, 8, 15])("has exact odds against TN %i", (tn) => {
    const die = (depth) =>
      FACES.flatMap((face) =>
        face === 6 && depth > 0 ? die(depth - 1).map(([total, chance]) => [6 + total, chance / 6]) : [[face, 1 / 6]],
      );
    const chance = (rolls) =>
      rolls.flatMap(([a, p]) => rolls.map(([b, q]) => (2 + a - b >= tn ? p * q : 0))).reduce((x, y) => x + y);
    expect(odds(state, { ...plain, tn }).success).toBeCloseTo(chance(die(0)), 10);
    expect(odds(state, { ...wild, tn }).success).toBeCloseTo(chance(die(20)), 10);
  });

  it("follows the settings for the die and the critical margin", () => {
    const settings = { woundsDie: 10, woundsCriticalMargin: 9 };
    expect(judge(state, plain, { faces: [10, 1] }, { settings })).toMatchObject({ result: 8, label: "success" });
  });
});

describe("an attack", () => {
  function attack(target, faces, more = {}) {
    const view = (of, self) => View.of(of, createContext(wounds, { self }));
    const strike = {
      label: "Sabre",
      mode: "melee",
      bonus: 1,
      damage: 3,
      kind: "physical",
      by: "a",
      inflicts: [],
      ...more,
    };
    const context = { strike, attacker: view(state, "a"), target: view(target.state, "b") };
    const roll = checkView(context.attacker, aimAttack(context));
    return simpleHit(context, verdictOf(context.attacker, roll, { faces }));
  }

  it("must meet Defense, and adds its margin to the damage", () => {
    expect(attack(play("wounds"), [2, 1])).toEqual([]);
    expect(attack(play("wounds"), [4, 1])).toEqual([{ type: "damage", amount: 4, kind: "physical" }]);
  });

  it("finds the immobile defense of one who grapples another", () => {
    expect(attack(play("wounds").add("grappling", 1, { against: "c" }), [1, 3])).toMatchObject([{ amount: 3 }]);
  });

  it("starts a grapple with the attacker", () => {
    const grab = { damage: 0, inflicts: [{ type: "add", condition: "grappling" }] };
    expect(attack(play("wounds"), [6, 1], grab)).toEqual([
      { type: "add", condition: "grappling", against: "a", tn: 5 },
    ]);
  });
});
