/** Which modifiers count, and what they make of a number. A creature here has Attributes of 4 and a speed of 13. */
import { describe, expect, it } from "vitest";
import { viewOf } from "../actions/cast";
import { play } from "../rulesets/play";
import { creature, NIMBLE } from "../rulesets/points/creature";
import { bearerOf } from "./bearer";

const STRENGTH = { traits: ["str"] };
const onSpeed = (op, value, more = {}) => ({ on: "stat", key: "speed", op, value, ...more });
const onStrength = (op, value, more = {}) => ({ on: "trait", key: "str", op, value, ...more });
const rotting = (...modifiers) => bearerOf({ id: "rot", modifiers }).add("rot");
const withEffects = (...modifiers) => creature({}, { modifiers });
const amounts = (lines) => lines.map(({ source, value }) => [source, value]);

describe("the operations on a number", () => {
  it.for([
    ["flat amounts come before factors", [onSpeed("multiply", 2), onSpeed("add", -3)], 20],
    ["the highest lower bound holds", [onSpeed("atLeast", 20), onSpeed("atLeast", 15)], 20],
    ["a lower bound lowers nothing", [onSpeed("atLeast", 5)], 13],
    ["the lowest upper bound holds", [onSpeed("atMost", 5), onSpeed("atMost", 9)], 5],
    ["the lowest number that is set overrides all", [onSpeed("set", 2), onSpeed("set", 7), onSpeed("atLeast", 20)], 2],
  ])("%s", ([, modifiers, speed]) => {
    expect(withEffects(...modifiers).stat("speed")).toBe(speed);
  });

  it("do not halve a number that is below 0 already", () => {
    const extra = [
      { id: "ruling", value: -10 },
      { id: "half", op: "halve", value: 0 },
    ];
    expect(creature().check({ ...STRENGTH, extra }).total).toBe(-6);
  });

  it("reach only what they are aimed at", () => {
    expect(
      withEffects({ on: "roll", key: "speed", value: 5 }, onStrength("add", 1, { key: "luck" })).inspect(),
    ).toEqual(creature().inspect());
  });
});

describe("a condition counts once, by its strongest clause", () => {
  it.for([
    ["add", -2, -5, 8],
    ["add", 2, 5, 18],
    ["multiply", 2, 3, 39],
    ["multiply", 0.5, 0.25, 3],
    ["multiply", 0.5, 0, 0],
    ["atLeast", 15, 20, 20],
    ["atMost", 6, 2, 2],
    ["set", 6, 0, 0],
  ])("of %s %d and %d", ([op, weaker, stronger, speed]) => {
    expect(rotting(onSpeed(op, weaker), onSpeed(op, stronger)).stat("speed")).toBe(speed);
    expect(rotting(onSpeed(op, stronger), onSpeed(op, weaker)).stat("speed")).toBe(speed);
  });

  it("and once more for its bonus", () => {
    const { total, modifiers } = rotting({ on: "roll", value: -3 }, { on: "roll", value: 1 }).check(STRENGTH);
    expect([total, modifiers.map(({ id }) => id)]).toEqual([2, ["condition:rot", "condition:rot:bonus"]]);
  });
});

describe("of one type of bonus", () => {
  const luck = (op, value) => onSpeed(op, value, { type: "luck" });

  it.for([
    [
      "the best bonus and the worst penalty count",
      [luck("add", 2), luck("add", 3), luck("add", -1), luck("add", -4)],
      12,
    ],
    ["one of two equal bonuses counts", [luck("add", 2), luck("add", 2)], 15],
    ["a factor does not displace a flat amount", [luck("add", 1), luck("multiply", 2)], 28],
    ["the best factor and the worst count", [luck("multiply", 4), luck("multiply", 0.5), luck("multiply", 0.25)], 13],
    ["the tightest upper bound counts", [luck("atMost", 9), luck("atMost", 5)], 5],
    ["the highest replacement counts", [luck("set", 20), luck("set", 30)], 30],
  ])("%s", ([, modifiers, speed]) => {
    expect(withEffects(...modifiers).stat("speed")).toBe(speed);
  });
});

describe("a protection of which the best source counts", () => {
  const hardness = (value, op) => ({ on: "stat", key: "hardness", value, op });

  it("still takes every penalty and factor", () => {
    expect(
      withEffects(hardness(3), hardness(6), hardness(-1), hardness(-2), hardness(2, "multiply")).stat("hardness"),
    ).toBe(6);
  });
});

describe("the lines of a roll", () => {
  it("leave out a clause that comes to 0", () => {
    const nothing = { on: "roll", per: "excess", value: -1 };
    expect(rotting(nothing, { ...nothing, op: "result" }).check(STRENGTH).modifiers).toEqual([]);
  });

  it("take a clause that has a stray key", () => {
    expect(rotting({ on: "roll", key: "speed", value: -1 }).check(STRENGTH).total).toBe(3);
  });

  it("say where each comes from, under an id by which it can be switched off", () => {
    const bearer = withEffects({ on: "roll", key: "all", value: 1, label: "Blessing" });
    const request = { traits: ["str", "dex"], extra: [{ id: "ruling", value: 2 }] };
    bearer.do(...["str", "dex"].map((trait) => ({ type: "damage", trait, amount: 1 })));
    const { modifiers } = bearer.check(request);
    expect(modifiers.map(({ origin, source }) => `${origin} ${source}`)).toEqual([
      "rule traitDamage",
      "rule traitDamage",
      "effect Blessing",
      "rule ruling",
    ]);
    expect(modifiers.map(({ id }) => bearer.check({ ...request, off: [id] }).total)).toEqual([10, 10, 8, 7]);
    expect(bearer.check({ ...request, off: ["rule:ruling"] }).total).toBe(7);
  });

  it("show of a penalty to a trait only the part above its floor, after the bonuses", () => {
    const named = (op, value) => onStrength(op, value, { label: op + value });
    expect(amounts(withEffects(named("add", -9), named("add", 2)).check(STRENGTH).modifiers)).toEqual([
      ["add2", 2],
      ["add-9", -6],
    ]);
    expect(
      amounts(withEffects(named("multiply", 0.5), named("add", -2), named("add", 2)).check(STRENGTH).modifiers),
    ).toEqual([
      ["add2", 2],
      ["multiply0.5", -3],
      ["add-2", -1],
    ]);
  });
});

describe("a trait", () => {
  it("stops at its own floor, and one of the GM's own at that of its group", () => {
    const traits = ["body", "strike", "juggling"];
    const weakened = play("severity", { body: 3, strike: 2, juggling: 2 });
    weakened.do(...traits.map((trait) => ({ type: "damage", trait, amount: 5 })));
    expect(traits.map((trait) => weakened.trait(trait))).toEqual([1, 0, 0]);
  });

  it("is moved although another is absent", () => {
    const bearer = creature(
      {},
      { modifiers: [onStrength("add", 2), onStrength("add", 2, { key: "int" })] },
      { absent: ["int"] },
    );
    expect([bearer.trait("str"), bearer.trait("int")]).toEqual([6, 0]);
  });

  it("keeps an untyped effect where an immunity keeps out another", () => {
    const modifiers = [onStrength("add", 2, { type: "morale" }), onStrength("add", 1, { key: "dex" })];
    const bearer = creature({}, { modifiers }, { features: ["mindless"] });
    expect([bearer.trait("str"), bearer.trait("dex")]).toEqual([4, 5]);
  });
});

describe("the explanation of a sum", () => {
  it("starts from its whole value, and shows each cause once with all that it took", () => {
    const modifiers = [{ on: "stat", key: "dodgeDefense", value: 2, label: "Cloak" }];
    const { base, lines } = viewOf(creature(NIMBLE, { modifiers }).add("pain", 7)).sheet.explain("defense");
    expect(base).toBe(8);
    expect(Object.fromEntries(amounts(lines))).toEqual({ Cloak: 2, pain: -7 });
    expect(lines.map(({ op }) => op)).toEqual(["add", "add"]);
  });

  it("leaves out a cause that found nothing left to take", () => {
    const modifiers = [{ on: "stat", key: "dodgeDefense", value: -2, label: "Mud" }];
    expect(viewOf(creature({}, { modifiers })).sheet.explain("defense")).toEqual({ base: 4, lines: [] });
  });
});

describe("the order of effects", () => {
  it("puts conditions just after priority 20", () => {
    const doubledAt = (priority) =>
      withEffects(onSpeed("multiply", 2, { priority }))
        .add("stall", 3)
        .stat("speed");
    expect([20, 21].map(doubledAt)).toEqual([23, 20]);
  });
});

describe("within one source", () => {
  const ring = (op, value) => onSpeed(op, value, { type: "luck", from: "ring" });

  it("only the bonuses of a type add up", () => {
    expect(withEffects(ring("add", 1), ring("add", 2)).stat("speed")).toBe(16);
    expect(withEffects(ring("add", -1), ring("add", -2)).stat("speed")).toBe(11);
    expect(withEffects(ring("multiply", 2), ring("multiply", 3)).stat("speed")).toBe(39);
  });
});
