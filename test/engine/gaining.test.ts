/** Gaining points: caps, overflow, tiers and what an entry records. Attributes of 4 give a threshold of 8, a cap of 16. */
import { describe, expect, it } from "vitest";
import { refusal } from "../actions/cast";
import { play } from "../rulesets/play";
import { creature, time } from "../rulesets/points/creature";
import { bearerOf, entriesOf, notesOf, SECRET, STACKING, valuesOf } from "./bearer";

const increase = (condition, amount) => ({ type: "increase", condition, amount });
const set = (condition, value, more = {}) => ({ type: "set", condition, value, ...more });
const step = (condition, by, more = {}) => ({ type: "step", condition, by, ...more });
const edit = (condition, more) => ({ type: "edit", condition, ...more });
const painTraits = (who) => ["sta", "res", "com"].map((id) => who.trait(id));

describe("the cap", () => {
  it("holds the sum of a condition that adds up, and says what is lost", () => {
    const bearer = bearerOf({ id: "rot", cap: 5 }).add("rot", 3).add("rot", 4);
    expect(valuesOf(bearer, "rot")).toEqual([5]);
    expect(notesOf(bearer)).toMatchObject([{ key: "capped", condition: "rot", warning: false, data: { amount: 2 } }]);
  });

  it("holds the stacking total and each dose by itself", () => {
    expect(valuesOf(creature().add("stun", 10).add("stun", 9, STACKING), "stun")).toEqual([10, 9]);
    expect(valuesOf(creature().add("stun", 10, STACKING).add("stun", 9), "stun")).toEqual([10, 9]);
  });

  it("is not mentioned for a condition that is only on or off", () => {
    expect(creature().add("prone", 3).notes()).toEqual([]);
    expect(creature().do(set("prone", 3)).notes()).toEqual([]);
  });

  it("stops a number that is set, and says so", () => {
    const sufferer = creature().do(set("pain", 20));
    expect([sufferer.value("pain"), painTraits(sufferer)]).toEqual([16, [4, 4, 4]]);
    expect(notesOf(sufferer)).toMatchObject([{ key: "atCap", condition: "pain", warning: true, data: { cap: 16 } }]);
  });
});

describe("overflow", () => {
  const rot = (counting) => ({ id: "rot", counting, cap: 5, overflow: ["int", "per"] });
  const damageTo = (who) => ["int", "per"].map((id) => 4 - who.trait(id));

  it("is reported as such", () => {
    expect(notesOf(creature().add("pain", 18))).toMatchObject([{ key: "overflow", data: { amount: 2 } }]);
  });

  it("does not come from a dose that is no higher than one already held", () => {
    expect(damageTo(bearerOf(rot("doses")).add("rot", 5).add("rot", 5))).toEqual([0, 0]);
    const shrunken = creature().add("pain", 16).do({ type: "damage", trait: "res", amount: 1 });
    expect(painTraits(shrunken.add("pain", 16))).toEqual([4, 3, 4]);
  });

  it("comes from stacking points, however high the doses are", () => {
    const bearer = bearerOf(rot("doses")).add("rot", 5).add("rot", 4, STACKING).add("rot", 3, STACKING);
    expect(damageTo(bearer)).toEqual([1, 1]);
  });

  it("comes from a dose, however high the stacking total is", () => {
    const shrunken = creature().add("pain", 16, STACKING).do({ type: "damage", trait: "res", amount: 1 });
    expect(painTraits(shrunken.add("pain", 15))).toEqual([3, 3, 4]);
  });

  it("comes from any gain of a condition that adds up", () => {
    expect(damageTo(bearerOf(rot("sum")).add("rot", 5).add("rot", 1))).toEqual([1, 0]);
  });

  it("comes once from an increase, for the dose in effect", () => {
    const bearer = bearerOf(rot("doses")).add("rot", 4).add("rot", 3).do(increase("rot", 4));
    expect([valuesOf(bearer, "rot"), damageTo(bearer)]).toEqual([
      [5, 5],
      [2, 1],
    ]);
  });

  it("passes over a trait that the creature lacks", () => {
    const lacking = (...absent) => creature({}, { definitions: [rot("sum")] }, { absent }).add("rot", 7);
    expect([lacking("int").trait("per"), lacking("int").notes()]).toEqual([2, ["overflow"]]);
    expect([lacking("int", "per").state.counters, lacking("int", "per").notes()]).toEqual([{}, ["capped"]]);
  });

  it("starts from the first trait again once the condition has ended", () => {
    const bearer = bearerOf(rot("sum")).add("rot", 6).do({ type: "remove", condition: "rot" }).add("rot", 6);
    expect(damageTo(bearer)).toEqual([2, 0]);
  });
});

describe("a gain that brings nothing", () => {
  it("says that the save took it all", () => {
    expect(notesOf(creature().add("pain", 2, { saved: 2 }))).toEqual([
      { type: "note", key: "resisted", warning: false, condition: "pain", data: {} },
    ]);
    expect(notesOf(creature().add("pain", 2, { saved: 2, ...SECRET }))).toMatchObject([{ only: "gm" }]);
    expect(creature().add("pain", 0).notes()).toEqual([]);
  });

  it("says that there was nothing to increase", () => {
    expect(notesOf(creature().do(increase("pain", 2)))).toMatchObject([
      { key: "nothingToIncrease", condition: "pain" },
    ]);
  });

  it("does not start a rest over", () => {
    const resting = creature().do({ type: "beginRest", length: "short" }, time(600));
    expect(resting.add("pain", 2, { saved: 2 }).do(time(300)).notes()).toContain("shortRest");
  });
});

describe("cancelling", () => {
  it("says how much it took", () => {
    expect(notesOf(creature().add("elation", 2).add("dejection", 5))).toMatchObject([
      { key: "cancelled", condition: "elation", data: { parent: "dejection", amount: 2 } },
    ]);
    expect(creature().add("dejection", 5).notes()).toEqual([]);
  });

  it("leaves points that are bound to a condition", () => {
    const bearer = creature().add("prone").add("elation", 2, { boundTo: "prone" }).add("dejection", 3);
    expect([bearer.value("elation"), bearer.value("dejection")]).toEqual([2, 3]);
  });

  it("takes a step up point for point, and never a step down", () => {
    const stepped = (by) => creature().add("elation", 3).do(step("dejection", by));
    expect([2, 5, -1].map((by) => [stepped(by).value("elation"), stepped(by).value("dejection")])).toEqual([
      [1, 0],
      [0, 2],
      [3, 0],
    ]);
  });
});

describe("a lasting consequence", () => {
  const scarring = (implication = {}) => ({
    id: "rot",
    tiers: [
      { id: "mild", at: 1 },
      { id: "severe", at: 3 },
      { id: "devastating", at: 5 },
    ],
    implies: [{ condition: "deafened", lasting: true, from: "severe", ...implication }],
  });
  const cure = { type: "remove", condition: "deafened" };

  it("is not ended by its source or by the points", () => {
    const bearer = bearerOf(scarring()).add("rot", 3).do({ type: "remove", condition: "rot" });
    expect(entriesOf(bearer, "deafened")).toMatchObject([{ lasting: true }]);
    expect(entriesOf(bearer, "deafened")[0].secret).toBeUndefined();
  });

  it("stays cured while the points only rise further", () => {
    expect(bearerOf(scarring()).add("rot", 3).do(cure).add("rot", 1).has("deafened")).toBe(false);
    expect(
      bearerOf(scarring({ from: undefined }))
        .add("rot", 1)
        .do(cure)
        .add("rot", 1)
        .has("deafened"),
    ).toBe(false);
  });

  it("comes again when its tier is reached again", () => {
    const bearer = bearerOf(scarring()).add("rot", 3).do(cure, step("rot", -1));
    expect(bearer.add("rot", 1).has("deafened")).toBe(true);
  });

  it("comes with the first point, if it names no tier", () => {
    expect(
      bearerOf(scarring({ from: undefined }))
        .add("rot", 1)
        .has("deafened"),
    ).toBe(true);
  });

  it("is kept once for each cause", () => {
    const bearer = bearerOf(scarring(), { ...scarring(), id: "mould" }).add("deafened");
    bearer.add("rot", 3).do(step("rot", -1), step("rot", 1));
    expect(entriesOf(bearer, "deafened")).toHaveLength(2);
    expect(entriesOf(bearer.add("mould", 3), "deafened")).toHaveLength(3);
  });

  it("is as secret as its cause", () => {
    expect(entriesOf(bearerOf(scarring()).add("rot", 3, SECRET), "deafened")).toMatchObject([SECRET]);
  });

  it("comes from gaining points, and not from a threshold that falls", () => {
    const weakened = creature().add("tinnitus", 14).do({ type: "damage", trait: "per", amount: 1 });
    expect([weakened.tier("tinnitus"), entriesOf(weakened, "deafened")]).toEqual(["devastating", []]);
    expect(entriesOf(weakened.add("tinnitus", 3), "deafened")).toEqual([]);
    expect(entriesOf(weakened.add("tinnitus", 14), "deafened")).toHaveLength(1);
  });
});

describe("setting a number", () => {
  it("cuts every dose above it, and leaves those below", () => {
    const bearer = creature().add("pain", 6).add("pain", 2).add("pain", 5, STACKING).do(set("pain", 3));
    expect(valuesOf(bearer, "pain")).toEqual([3, 2, 3]);
  });

  it("changes nothing if it is the number already", () => {
    const bearer = creature().add("pain", 3);
    expect(bearer.state).toBe(bearer.do(set("pain", 3)).state);
    expect(bearer.last.events).toEqual([]);
  });

  it("leaves endured points out of the number, and clears them with 0", () => {
    const enduring = creature({ sta: 6 }).add("pain", 5).do({ type: "endure", condition: "pain", amount: 2 });
    expect(enduring.do(set("pain", 4)).value("pain")).toBe(4);
    expect(valuesOf(enduring.do(set("pain", 0)), "pain")).toEqual([]);
  });

  it("keeps points that were added by hand apart from a source's", () => {
    const bearer = bearerOf({ id: "rot" }).add("rot", 2, { source: "Tomb" }).do(set("rot", 5));
    expect(bearer.do({ type: "endSource", source: "Tomb" }).value("rot")).toBe(3);
  });

  it("gives a timed rise of the highest dose an entry of its own", () => {
    const raised = (details) =>
      bearerOf({ id: "rot", counting: "highest" })
        .add("rot", 1)
        .do(set("rot", 3, details));
    expect(
      raised({ duration: { seconds: 60 } })
        .do(time(60))
        .value("rot"),
    ).toBe(1);
    expect(valuesOf(raised({ categories: ["poison"] }), "rot")).toEqual([1, 3]);
    expect(valuesOf(raised({}), "rot")).toEqual([3]);
  });

  it("hides a secret rise behind the open dose", () => {
    const bearer = creature()
      .add("pain", 2)
      .do(set("pain", 5, SECRET), set("pain", 6));
    expect(entriesOf(bearer, "pain").map(({ value, secret }) => [value, secret])).toEqual([
      [2, undefined],
      [6, true],
    ]);
  });

  it("hides a separate entry whole when it is raised in secret", () => {
    const bearer = bearerOf({ id: "rot", counting: "separate" })
      .add("rot", 2)
      .do(set("rot", 5, SECRET));
    expect(entriesOf(bearer, "rot")).toMatchObject([{ value: 5, secret: true }]);
  });
});

describe("what an entry records", () => {
  const fields = [
    { id: "depth", type: "number", initial: 1 },
    { id: "place", type: "text", required: true },
  ];

  it("is only what was given, and the fields that have a first value", () => {
    const [plain] = creature().add("pain", 2, { source: "", categories: [], secret: false, data: {} }).state.entries;
    expect(Object.keys(plain)).toEqual(["id", "condition", "value"]);
    expect(bearerOf({ id: "rot", fields }).add("rot").state.entries[0].data).toEqual({ depth: 1 });
  });

  it("is stacking only for a condition that counts doses", () => {
    expect(
      valuesOf(bearerOf({ id: "rot", counting: "separate" }).add("rot", 2, STACKING).add("rot", 2, STACKING), "rot"),
    ).toEqual([2, 2]);
  });

  it.for([
    [{ route: "post" }, "route"],
    [{ categories: ["odd"] }, "categories"],
    [{ data: { "a.b": 1 } }, "data.a.b"],
    [{ data: { depth: "deep" } }, "depth"],
  ])("is refused for %j", ([details, field]) => {
    expect(refusal(() => bearerOf({ id: "rot", fields }).add("rot", 1, details)).data.field).toBe(field);
  });

  it("cannot be bound to an unknown condition", () => {
    expect(refusal(() => creature().add("pain", 1, { boundTo: "gout" })).code).toBe("unknownCondition");
  });

  it("is changed by an edit only in the named entry, and only in the named details", () => {
    const bearer = creature().add("pain", 2, { tn: 3, fades: 1, source: "Nail" }).add("pain", 4);
    const [first, second] = bearer.state.entries;
    bearer.do(edit("pain", { entry: first.id, source: "", note: "Deep" }));
    expect(bearer.state.entries).toEqual([{ ...first, source: undefined, note: "Deep" }, second]);
    expect(bearer.notes()).toEqual([]);
  });

  it("cannot be edited where there is no entry", () => {
    expect(notesOf(creature().do(edit("pain", { note: "Deep" })))).toMatchObject([
      { key: "noEntry", condition: "pain" },
    ]);
  });

  it("keeps the first source of two equal highest doses, and no TN if neither gave one", () => {
    const fire = play("wounds").add("burning", 2, { source: "Torch" }).add("burning", 2, { source: "Oil" });
    expect(entriesOf(fire, "burning").map(({ source, tn }) => [source, tn])).toEqual([["Torch", undefined]]);
  });
});

describe("the limits of what is stored", () => {
  /** Data that takes this many characters as JSON. */
  function dataOf(length, prefix = "a") {
    const data = {};
    for (let place = 10; place < 59; place += 1) data[`${prefix}${place}`] = "x".repeat(194);
    data.z = "x".repeat(length - JSON.stringify({ ...data, z: "" }).length);
    return data;
  }

  it("are 10,000 characters of data", () => {
    expect(
      creature()
        .add("pain", 1, { data: dataOf(10_000) })
        .has("pain"),
    ).toBe(true);
    expect(refusal(() => creature().add("pain", 1, { data: dataOf(10_001) })).message).toBe(
      "The data is too long: the limit is 10,000 characters.",
    );
  });

  it("let larger data stay, but not grow", () => {
    const entries = [{ id: "old", condition: "pain", value: 1, data: dataOf(10_010) }];
    const bearer = creature({}, {}, { entries })
      .add("stun")
      .do(edit("pain", { data: { a10: "y".repeat(194) } }));
    expect(refusal(() => bearer.do(edit("pain", { data: { more: 1 } }))).code).toBe("fieldTooLong");
  });

  it("are 500 entries", () => {
    const entries = Array.from({ length: 499 }, (_, place) => ({ id: `${place}`, condition: "gone", value: 1 }));
    const bearer = creature({}, {}, { entries }).add("pain");
    expect(refusal(() => bearer.add("stun"))).toMatchObject({ code: "tooManyEntries", data: { limit: 500 } });
  });

  it("stop a prompt's TN at 10,000", () => {
    const hit = play("ladders").do({ type: "damage", amount: 1 }, { type: "damage", amount: 10_000 });
    expect(hit.state.prompts.at(-1).check.tn).toBe(10_000);
  });
});
