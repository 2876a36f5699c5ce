import { describe, expect, it } from "vitest";
import { creature, ROLLS } from "./creature";

const withEffects = (...modifiers) => creature({}, { modifiers });
const onRolls = (value, type, from?) => ({ on: "roll", key: "all", value, type, from });
const onStat = (key, value, type) => ({ on: "stat", key, value, type });

describe("types of bonus", () => {
  const added = (...modifiers) => withEffects(...modifiers).check(ROLLS.stamina).total - 4;

  it.each(["enhancement", "morale", "luck", "feat", "untyped"])(
    "%s: the best counts, with the worst penalty",
    (type) => {
      expect(added(...[1, 3, -1, -2].map((value) => onRolls(value, type)))).toBe(3 - 2);
    },
  );

  it.each(["perfect", "dodge", "base", "size", "roleplay", "extra"])("%s always stacks", (type) => {
    expect(added(...[1, 4, -1, -2].map((value) => onRolls(value, type)))).toBe(5 - 3);
  });

  it.each(["equipment", "speed", "circumstance"])("%s: only penalties stack", (type) => {
    expect(added(...[1, 3, -1, -2].map((value) => onRolls(value, type)))).toBe(3 - 3);
  });

  it("adds up those of one source, and sets the sum against the others", () => {
    const ring = [onRolls(2, "luck", "ring"), onRolls(2, "luck", "ring")];
    expect(added(...ring, onRolls(3, "luck", "charm"))).toBe(4);
    expect(added(...ring, onRolls(5, "luck", "charm"))).toBe(5);
  });

  it("counts a bonus to an Attribute apart from one to the dice", () => {
    expect(added({ on: "trait", key: "sta", value: 1, type: "luck" }, onRolls(2, "luck"))).toBe(3);
  });

  it("sets an armor bonus to Defense against the armor that is worn, in melee and at range", () => {
    const suit = [onStat("armor", 3, "armor"), onStat("rangedArmor", 1, "armor")];
    const warded = withEffects(...suit, onStat("defense", 2, "armor"), onStat("defense", 1, "luck"));
    expect(warded.stat("defense")).toBe(4 + 3 + 1);
    expect(warded.check({ name: "defense", tags: ["ranged"] }).total).toBe(4 + 2 + 1);
  });
});

describe("priority", () => {
  const step = (on, key, op, value, priority?) => ({ on, key, op, value, priority });

  it.each([
    ["trait", "sta", (who) => who.check(ROLLS.stamina).total],
    ["stat", "speed", (who) => who.stat("speed")],
    ["roll", "all", (who) => who.check(ROLLS.stamina).total],
  ])("orders the effects on a %s", (on, key, read) => {
    const result = (...steps) => read(withEffects(...steps.map((each) => step(on, key, ...each))));
    expect(result(["add", 2], ["set", 6, 10])).toBe(8);
    expect(result(["add", 2], ["set", 6, 50])).toBe(6);
    expect(result(["add", 2, 60], ["set", 6, 50], ["multiply", 2, 70], ["atMost", 15, 80])).toBe(15);
    expect(result(["set", 3, 50], ["set", 6, 50])).toBe(6);
    expect(result(["multiply", 2, 10], ["add", 1])).toBe(result() * 2 + 1);
  });

  it("does not let an effect move a creature that a condition holds still", () => {
    const winged = withEffects(step("stat", "speed", "set", 30, 50), step("stat", "speed", "add", 2, 60));
    expect(winged.stat("speed")).toBe(32);
    expect(winged.add("imprisoned", 1).stat("speed")).toBe(0);
  });
});
