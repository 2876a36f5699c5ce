import { describe, expect, it } from "vitest";
import { createContext, poolIdFor, readPools, View } from "../../../module/engine";
import { rulesets } from "../../../module/rulesets";
import { play } from "../play";

const creature = (traits, own, options = {}) => play("points", traits, options, own);
const extraSuccesses = ({ modifiers }) => modifiers.find(({ source }) => source === "extraSuccesses")?.value ?? 0;

describe("a sub-skill", () => {
  const smith = () => creature({ int: 3, crafts: 1, "crafts:锻造": 5 });
  const forging = { traits: ["int", "crafts:锻造"] };

  it("rolls its own rank, and is its own Specialty, once", () => {
    expect(smith().check(forging).total).toBe(3 + 5 + 1);
    expect(smith().check({ ...forging, tags: ["specialty"] }).total).toBe(9);
    expect(extraSuccesses(smith().check(forging))).toBe(1);
  });

  it("takes what is aimed at its Skill's rolls, and at Mental rolls", () => {
    const modifiers = [{ on: "roll", key: "crafts", value: 2 }];
    const bound = creature({ int: 3, "crafts:锻造": 5 }, {}, { modifiers }).add("mental-bind", 1);
    expect(bound.check(forging).total).toBe(9 + 2 - 1);
  });

  it("fails at rank 0, as a Mental Skill does", () => {
    expect(creature({ "crafts:锻造": 0 }).check(forging).autoFail).toBe(true);
  });

  it.each([
    ["brawl:Claws", 1, "unknownTrait"],
    ["crafts:a.b", 1, "unknownTrait"],
    ["crafts:Forging", -1, "fieldTooSmall"],
  ])("refuses %s at %i", (trait, rank, code) => {
    expect(() => creature({ [trait]: rank })).toThrow(expect.objectContaining({ code }));
  });
});

describe("an absent Attribute", () => {
  it("adds nothing to a pool, whatever is aimed at it", () => {
    const modifiers = [{ on: "trait", key: "int", value: 3 }];
    const leech = creature({ int: 4, occult: 2 }, { absent: ["int"] }, { modifiers });
    expect(leech.trait("int")).toBe(0);
    expect(leech.check({ traits: ["int", "occult"] }).total).toBe(2);
  });

  it("adds nothing to a threshold", () => {
    const { conditions } = creature({ res: 3, com: 4 }, { absent: ["com"] })
      .add("mental-bind", 1)
      .inspect();
    expect(conditions["mental-bind"].threshold).toBe(3);
  });

  it("cannot be damaged, and says so", () => {
    const leech = creature({}, { absent: ["int"] }).do({ type: "damage", amount: 2, trait: "int" });
    expect(leech.state.counters).toEqual({});
    expect(leech.notes()).toEqual(["absentTrait"]);
  });

  it("does not kill a creature that has no Stamina", () => {
    const skeleton = creature({ size: 5 }, { absent: ["sta"] });
    expect(skeleton.has("dead")).toBe(false);
    expect(skeleton.stat("healthMax")).toBe(5);
  });
});

describe("printed figures", () => {
  const printed = { healthMax: 14, willpowerMax: 7, initiative: 9, speed: 8, flySpeed: 20 };
  const monster = () => creature({ str: 4, dex: 3, sta: 5, size: 4 }, { printed });

  it("stand in for the formulas", () => {
    expect(monster().inspect().stats).toMatchObject({ health: 14, willpower: 7, speed: 8, flySpeed: 20 });
    expect(monster().check("initiative").total).toBe(9);
    expect(monster().check("will").total).toBe(7);
  });

  it("are lowered by conditions and by Attribute damage", () => {
    expect(monster().add("paralysis", 2).inspect().stats).toMatchObject({ speed: 6, flySpeed: 18 });
    expect(monster().do({ type: "damage", amount: 2, trait: "sta" }).stat("healthMax")).toBe(12);
  });

  it("decide when the creature dies", () => {
    const hurt = monster().do({ type: "damage", amount: 13, kind: "aggravated" });
    expect(hurt.has("dead")).toBe(false);
    expect(hurt.do({ type: "damage", amount: 1, kind: "aggravated" }).has("dead")).toBe(true);
  });
});

describe("innate stats", () => {
  it("count in Defense, and a touch goes past a hide", () => {
    const beast = creature({}, { innate: { naturalDefense: 3 } });
    expect(beast.stat("defense")).toBe(2 + 3);
    expect(beast.check({ name: "defense", tags: ["touch"] }).total).toBe(2);
  });

  it("take a negative Dodge off the whole Defense", () => {
    expect(creature({}, { innate: { naturalDefense: 4, dodgeDefense: -2 } }).stat("defense")).toBe(2 + 4 - 2);
  });

  it("stop damage", () => {
    const beast = creature({}, { innate: { reduction: 2 } }).do({ type: "damage", amount: 5 });
    expect(beast.stat("lethal")).toBe(3);
  });
});

describe("an energy pool", () => {
  const viewOf = ({ state }) => View.of(state, createContext(rulesets.points));

  it.each(["Mana", "魔力", "Speed", "3rd Eye", "constructor", "!"])("gets a free id from the name %s", (name) => {
    const view = viewOf(creature());
    expect(readPools(view, [{ id: poolIdFor(view, name), name, max: 3 }])).toHaveLength(1);
  });

  it("carries its name in the event of a change", () => {
    const mage = creature({}, { pools: [{ id: "qi", name: "内力", max: 5 }] });
    const { events } = mage.do({ type: "track", track: "qi", by: -2 }).last;
    expect(events).toEqual([{ type: "track", track: "qi", label: "内力", from: 5, to: 3 }]);
  });
});
