/** What a caller hands in besides a command, and the words in which a bad value is refused. */
import { describe, expect, it } from "vitest";
import { exactSeconds, nearestSetting, untilNextPeriod, withoutSecrets } from "../../module/engine";
import { apply, create, inspect } from "../../module/rules";
import { refusal } from "../actions/cast";
import { play } from "../rulesets/play";
import { creature } from "../rulesets/points/creature";

const messageOf = (command) => refusal(() => creature().do(command)).message;
const pain = (fields) => ({ type: "add", condition: "pain", ...fields });

describe("a stored state", () => {
  const entry = { id: "a", condition: "pain", value: 2 };
  const faultIn = (fields) => refusal(() => inspect({ ...create("points"), ...fields }))?.data.field;

  it.for([
    ["entries.0", null],
    ["entries.0", "pain"],
    ["entries.0.id", { condition: "pain", value: 2 }],
    ["entries.0.condition", { id: "a", value: 2 }],
    ["entries.0.value", { id: "a", condition: "pain" }],
    ["entries.0.value", { ...entry, value: 0 }],
    ["entries.0.secret", { ...entry, secret: "yes" }],
  ])("is refused at %s for the entry %j", ([field, bad]) => {
    expect(faultIn({ entries: [bad] })).toBe(field);
  });

  it("keeps a field of a later release", () => {
    const state = { ...create("points"), entries: [{ ...entry, colour: "red" }] };
    expect(apply(state, { type: "increase", condition: "pain" }).state.entries).toMatchObject([{ colour: "red" }]);
  });

  it("is refused if any one trait is not a number", () => {
    expect(faultIn({ traits: { str: 2, dex: Infinity } })).toBe("traits.dex");
    expect(faultIn({ traits: null })).toBe("traits");
  });

  it("is refused if a prompt contains itself", () => {
    const data = {};
    data.self = data;
    const error = refusal(() => inspect({ ...create("points"), prompts: [{ id: "a", kind: "save", data }] }));
    expect(error).toMatchObject({ code: "notPlainData", data: { field: "prompts" } });
  });

  it("loses its secret prompts for players, although no entry is secret", () => {
    const { state } = creature().do(pain({ type: "expose" }), { type: "expose", condition: "stun", secret: true });
    expect(state.prompts).toHaveLength(2);
    expect(withoutSecrets(state).prompts).toEqual([state.prompts[0]]);
  });
});

describe("a new creature", () => {
  it("has no features and no immunities", () => {
    expect(create("points")).toMatchObject({ features: [], immunities: [] });
  });

  it("takes a trait of the GM's own only where the ruleset has those", () => {
    expect(create("severity", { juggling: 2 }).traits.juggling).toBe(2);
    expect(refusal(() => create("severity", { "no id": 2 })).code).toBe("unknownTrait");
    expect(refusal(() => create("points", { juggling: 2 })).data).toEqual({ trait: "juggling", ruleset: "points" });
  });

  it("holds such a trait to the floor of the Talents", () => {
    expect(create("severity", { juggling: 0 }).traits.juggling).toBe(0);
    expect(refusal(() => create("severity", { juggling: -1 })).code).toBe("fieldTooSmall");
  });
});

describe("homebrew in the options", () => {
  it("never replaces a built-in condition", () => {
    const definitions = [{ id: "pain", counting: "state" }];
    expect(creature({}, { definitions }).add("pain", 3).value("pain")).toBe(3);
  });

  it("counts only in its own ruleset", () => {
    const definitions = [{ id: "rot", ruleset: "wounds", counting: "sum" }];
    expect(play("wounds", {}, { definitions }).add("rot", 3).value("rot")).toBe(3);
    expect(refusal(() => creature({}, { definitions }).add("rot")).code).toBe("unknownCondition");
  });
});

describe("a stored setting that is not allowed", () => {
  it.for([
    [{ initial: 4, range: { min: 2, max: 6 } }, [1, 3.9, 7, "many", NaN], [2, 3, 6, 4, 4]],
    [{ initial: "sum", choices: ["sum", "higher"] }, ["higher", "lower"], ["higher", "sum"]],
    [{ initial: false }, [1, 0], [true, false]],
    [{ initial: "d20" }, [12], ["12"]],
  ])("counts as the nearest value that %j allows", ([setting, stored, expected]) => {
    expect(stored.map((value) => nearestSetting({ id: "setting", ...setting }, value))).toEqual(expected);
  });
});

describe("the fields of an entry", () => {
  const fields = [
    { id: "part", type: "trait" },
    { id: "brings", type: "condition" },
    { id: "kind", type: "choice", choices: ["wet", "dry"] },
  ];
  const rot = (data) => creature({}, { definitions: [{ id: "rot", counting: "sum", fields }] }).add("rot", 1, { data });

  it("must name a trait, a condition or a choice that exists", () => {
    const bad = [{ part: "luck" }, { brings: "gout" }, { kind: "damp" }];
    expect(bad.map((data) => refusal(() => rot(data)).code)).toEqual([
      "unknownTrait",
      "unknownCondition",
      "fieldInvalid",
    ]);
  });

  it("may be left blank", () => {
    expect(rot({ part: "", brings: "" }).has("rot")).toBe(true);
  });
});

describe("the words of a refusal", () => {
  it.for([
    [pain({ amuont: 1 }), 'There is no field "amuont".'],
    [pain({ rounds: 1 }), 'There is no field "rounds".'],
    [pain({ amount: 1.23456 }), "The amount must be a whole number, not 1.23456."],
    [pain({ amount: -2000 }), "The amount must be at least 0, not -2,000."],
    [pain({ amount: 1e15 }), "The amount must be at most 10,000, not 1e+15."],
    [pain({ categories: Array(101).fill("poison") }), "The list of categories is too long: the limit is 100 items."],
    [pain({ categories: ["poison", 3] }), "The no. 2 (in list of categories) must be text, not 3."],
    [
      pain({ duration: { seconds: 0.12345 } }),
      "The span of time (in duration) must be at least 1 second, not 0.12345 seconds.",
    ],
    [{ type: "time", seconds: -90 }, "The span of time must be at least 0 seconds, not -90 seconds."],
    [{ type: "time", seconds: -7200 }, "The span of time must be at least 0 seconds, not -2 hours."],
  ])("for %j", ([command, message]) => {
    expect(messageOf(command)).toBe(message);
  });

  it("name a trait without the record that holds it", () => {
    const state = { ...create("points"), traits: { str: Infinity } };
    expect(refusal(() => inspect(state)).message).toBe("The str must be an ordinary number.");
  });

  it("quote only the start of a long value", () => {
    expect(messageOf(pain({ amount: "many ".repeat(1000) })).length).toBeLessThan(120);
  });

  it("say that a field is to be left out where the ruleset has no choice for it", () => {
    const error = refusal(() => play("wounds").do({ type: "damage", amount: 1, types: ["fire"] }));
    expect(error.message).toBe("The list of damage types must be left out, not fire.");
  });
});

describe("seconds", () => {
  it("lose the error of binary fractions, and nothing else", () => {
    expect([0.1 + 0.2, 1 / 3].map(exactSeconds)).toEqual([0.3, 1 / 3]);
  });

  it("count down to the end of a period", () => {
    expect([0, 2, 6, 11.5].map((elapsed) => untilNextPeriod(elapsed, 6))).toEqual([6, 4, 6, 0.5]);
  });
});
