import { describe, expect, it } from "vitest";
import { boxes, creature, damage } from "./creature";

const seal = (amount, trait = "sta") => ({ type: "add", condition: "sealed", amount, data: { trait } });
const UNSEAL = { type: "remove", condition: "sealed" };
const effect = (value, key = "sta") => ({ modifiers: [{ on: "trait", key, value }] });

describe("a seal", () => {
  it.each([
    [50, "aggravated", true],
    [9, "aggravated", true],
    [8, "aggravated", false],
    [18, "lethal", true],
    [17, "lethal", false],
    [27, "bashing", true],
    [26, "bashing", false],
  ])("does not change whether %i %s damage kills", (amount, kind, isDead) => {
    expect(creature().do(damage(amount, kind)).has("dead")).toBe(isDead);
    for (const trait of ["sta", "size"]) {
      expect(creature().do(seal(2, trait), damage(amount, kind)).has("dead")).toBe(isDead);
    }
  });

  it("does not kill by taking a Legendary level, or Size", () => {
    expect(creature({ sta: 6 }).do(damage(11, "aggravated"), seal(1)).has("dead")).toBe(false);
    expect(creature().do(damage(8, "aggravated"), seal(3, "size")).has("dead")).toBe(false);
  });

  it("shortens the track that a blow fills", () => {
    expect(boxes(creature().do(seal(2), damage(8)))).toEqual([0, 0, 6, 1]);
  });

  it("moves thresholds, and moves them back", () => {
    const one = creature().do(seal(2)).add("stun", 6);
    expect(one.tier("stun")).toBe("severe");
    expect(one.do(UNSEAL).tier("stun")).toBe("mild");
  });
});

describe("damage that a shorter track hides", () => {
  it("outlasts a blow under a seal", () => {
    expect(boxes(creature().do(damage(9), seal(2), damage(1), UNSEAL))).toEqual([0, 0, 8, 1]);
  });

  it("outlasts a blow under Stamina damage", () => {
    const stamina = { amount: 2, trait: "sta" };
    const one = creature().do(damage(9), { type: "damage", ...stamina }, damage(1), { type: "heal", ...stamina });
    expect(boxes(one)).toEqual([0, 0, 8, 1]);
  });

  it("outlasts a blow while an effect is off", () => {
    const one = creature({ sta: 2 }, effect(3)).do(damage(10));
    one.options = {};
    one.do(damage(1, "bashing"));
    one.options = effect(3);
    expect(boxes(one)).toEqual([0, 0, 9, 1]);
  });

  it("gives way when the bar is raised", () => {
    const one = creature().do(damage(9), seal(2), { type: "track", track: "health", value: 2 });
    expect(boxes(one)).toEqual([2, 0, 5, 0]);
  });
});

describe("a threshold that moves", () => {
  it("changes the tier and changes it back, with nothing lasting", () => {
    const one = creature({ per: 2 }).add("dazzle", 7);
    one.options = effect(-3);
    expect(one.add("prone").tier("dazzle")).toBe("devastating");
    one.add("dazzle", 1);
    one.options = {};
    expect(one.tier("dazzle")).toBe("severe");
    expect(one.do({ type: "remove", condition: "dazzle" }).has("blinded")).toBe(false);
  });

  it("does not latch a devastating stage", () => {
    const one = creature().add("bleed", 12).do(seal(3));
    expect(one.tier("bleed")).toBe("devastating");
    expect(one.do(UNSEAL).tier("bleed")).toBe("severe");
  });

  it("brings the consequence when points are gained up to it", () => {
    const one = creature({ per: 2 }, effect(-3)).add("dazzle", 6);
    one.options = {};
    expect(one.do({ type: "remove", condition: "dazzle" }).has("blinded")).toBe(true);
  });

  it("does not bring back a consequence that was cured", () => {
    const one = creature().add("dazzle", 16).do({ type: "remove", condition: "blinded" });
    one.options = effect(1);
    one.add("prone");
    one.options = {};
    one.add("stall");
    expect(one.do({ type: "remove", condition: "dazzle" }).has("blinded")).toBe(false);
  });
});

describe("overflow", () => {
  const stack = (amount, condition = "pain") => ({ type: "add", condition, amount, stacking: true });
  const traits = (one, ids = ["sta", "res", "com"]) => ids.map(one.trait);

  it("carries on from the Attribute where it stopped", () => {
    expect(traits(creature().do(stack(17), stack(1)))).toEqual([3, 3, 4]);
    expect(traits(creature().do(stack(17), stack(1), stack(1)))).toEqual([3, 3, 3]);
    const tired = creature().do(stack(18, "fatigue"), stack(2, "fatigue"));
    expect(traits(tired, ["str", "dex", "sta"])).toEqual([2, 3, 3]);
  });

  it("starts from the first Attribute again once the condition has ended", () => {
    const one = creature().do(stack(17), { type: "remove", condition: "pain" }, stack(15));
    expect(traits(one)).toEqual([2, 4, 4]);
  });

  it("does not come from a dose that is no higher than one already there", () => {
    const one = creature().add("pain", 19).add("pain", 14);
    expect(traits(one)).toEqual([3, 3, 3]);
    expect(one.state.entries).toHaveLength(2);
  });
});

describe("endured points", () => {
  const endure = (condition, amount) => ({ type: "endure", condition, amount });

  it("fade", () => {
    const one = creature({ str: 6 }).add("freeze", 2).do(endure("freeze", 2), "roundEnd", "roundEnd", "stopEnduring");
    expect(one.value("freeze")).toBe(0);
  });

  it("can be saved against", () => {
    const one = creature({ sta: 6 }).add("stun", 2).do(endure("stun", 2), { type: "rest", length: "short" });
    expect(one.answer(1).do("stopEnduring").value("stun")).toBe(1);
  });

  it("count again, undoubled, when the limit falls", () => {
    const hurt = () => creature({ sta: 6 }).add("stun", 5).do(endure("stun", 2));
    expect(hurt().do({ type: "damage", amount: 1, trait: "sta" }).value("stun")).toBe(5);
    expect(hurt().do(seal(1)).value("stun")).toBe(5);
    const weakened = hurt();
    weakened.options = effect(-1);
    expect(weakened.inspect().conditions.stun).toMatchObject({ value: 5, endured: 0 });
  });
});
