/** What makes up a check, how its dice are read, and what a save rolls. */
import { describe, expect, it } from "vitest";
import { create, judge, odds, saveFor } from "../../module/rules";
import { refusal } from "../actions/cast";
import { play } from "../rulesets/play";
import { creature } from "../rulesets/points/creature";

const ATTACK = { traits: ["str", "brawl"], tags: ["attack"] };
const sources = (lines) => lines.map(({ source }) => source);

describe("a check", () => {
  it.for([
    [{ name: "luck" }, { code: "unknownCheck", data: { check: "luck", ruleset: "points" } }],
    [{ traits: ["str", "luck"] }, { code: "unknownTrait", data: { trait: "luck", ruleset: "points" } }],
    [{ tags: ["attack"] }, { code: "emptyCheck" }],
  ])("is refused for %j", ([request, error]) => {
    expect(refusal(() => creature().check(request))).toMatchObject(error);
  });

  it("starts from its traits, or from its stat", () => {
    expect(creature({ brawl: 3 }).check(ATTACK).base).toMatchObject([
      { id: "trait:str", origin: "trait", source: "str", value: 4 },
      { id: "trait:brawl", origin: "trait", source: "brawl", value: 3 },
    ]);
    expect(creature().check("will").base).toMatchObject([{ origin: "stat", value: 8 }]);
  });

  it("takes only the effects that are aimed at it, or at all rolls", () => {
    const modifiers = ["attack", "all", "spell"].map((key) => ({ on: "roll", key, value: 1, label: key }));
    const { total, modifiers: lines } = creature({ brawl: 3 }, { modifiers }).check(ATTACK);
    expect([total, lines.map(({ label }) => label)]).toEqual([9, ["attack", "all"]]);
  });

  it("lists apart the lines that are switched off", () => {
    const sick = creature({ brawl: 3 }).add("nausea", 1).add("stun", 2);
    const off = sick.check(ATTACK).modifiers.filter(({ source }) => source === "stun");
    const { total, modifiers, ignored } = sick.check({ ...ATTACK, off: off.map(({ id }) => id) });
    expect([total, sources(modifiers), sources(ignored)]).toEqual([6, ["nausea"], ["stun"]]);
    expect(sick.check(ATTACK).ignored).toEqual([]);
  });

  it("lets only the GM switch off a secret line", () => {
    const sick = creature({ brawl: 3 }).add("nausea", 1).add("stun", 2, { secret: true });
    const request = { ...ATTACK, off: sick.check(ATTACK).modifiers.map(({ id }) => id) };
    expect(sick.check(request).total).toBe(7);
    sick.options = { veiled: true };
    expect(sick.check(request).total).toBe(5);
  });

  it("explains a number that others roll against", () => {
    const defense = play("wounds", { agility: 2 }).check("defense");
    expect(defense).toMatchObject({ total: 5, base: [{ origin: "stat", value: 5 }], ignored: [], autoFail: false });
  });
});

describe("Initiative in Points", () => {
  const INITIATIVE = { name: "initiative" };

  it("is the die plus DEX and COM, whatever else is on the roll", () => {
    expect(judge(creature().state, INITIATIVE, { faces: [7] })).toMatchObject({ result: 15, success: true });
    expect(judge(creature().add("elation", 2).state, INITIATIVE, { faces: [7] }).result).toBe(13);
    expect(judge(creature().add("elation", 2).add("deafened").state, INITIATIVE, { faces: [7] }).result).toBe(6);
  });

  it("has ten equal chances", () => {
    const { mean, distribution } = odds(creature().state, INITIATIVE);
    expect(distribution.map(({ result }) => result)).toEqual([9, 10, 11, 12, 13, 14, 15, 16, 17, 18]);
    expect(mean).toBeCloseTo(13.5);
  });

  it("takes one face of a d10", () => {
    const read = (faces) => refusal(() => judge(creature().state, INITIATIVE, { faces }));
    expect(read([0]).code).toBe("badFace");
    expect(read([3, 4])).toMatchObject({ code: "faceCount", data: { count: 2, expected: 1 } });
  });
});

describe("a check that fails by rule", () => {
  it.for([
    ["points", "str", 0],
    ["wounds", "power", -1],
    ["ladders", "might", -1],
  ])("has no chance in %s", ([ruleset, trait, result]) => {
    const request = { traits: [trait], extra: [{ id: "ruling", op: "fail", value: 0 }] };
    expect(judge(create(ruleset), request, {})).toEqual({ result, success: false, successes: 0, label: "autoFail" });
    expect(odds(create(ruleset), request)).toEqual({ success: 0, mean: result, distribution: [{ result, chance: 1 }] });
  });
});

describe("the odds", () => {
  it("run from the worst result to the best", () => {
    const results = odds(create("markers"), { traits: ["strength"] }).distribution.map(({ result }) => result);
    expect([results[0], results.at(-1)]).toEqual([8 - 20, 8 - 1]);
  });
});

describe("a save", () => {
  it("resists the condition, its categories and its route", () => {
    const saveAgainst = (fields) => saveFor(creature().state, { type: "add", condition: "pain", ...fields });
    expect(saveAgainst({})).toMatchObject({ tags: ["save"], resisting: ["pain"] });
    expect(saveAgainst({ categories: ["poison"], route: "injury" }).resisting).toEqual(["pain", "poison", "injury"]);
  });

  it("is the better of the condition's, and never one that must fail", () => {
    const saves = [{ name: "reflex" }, { name: "fortitude" }];
    const options = { definitions: [{ id: "snare", counting: "state", saves }] };
    const nameFor = ({ state }) => saveFor(state, { type: "add", condition: "snare" }, options).name;
    expect(nameFor(creature({ dex: 5 }))).toBe("reflex");
    expect(nameFor(creature({ sta: 5 }))).toBe("fortitude");
    expect(nameFor(creature({ dex: 5 }).add("helpless"))).toBe("fortitude");
  });

  it("changes nothing where none is allowed", () => {
    expect(creature().add("pain", 3, { save: false, saved: 2 }).value("pain")).toBe(3);
  });
});
