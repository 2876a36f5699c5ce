/** From entries to conditions: tiers, implied conditions, endured points, pools and what formulas can read. */
import { describe, expect, it } from "vitest";
import { isState, poolIdFor, readCreature, readPools, tracksOf } from "../../module/engine";
import { refusal, viewOf } from "../actions/cast";
import { play } from "../rulesets/play";
import { act, creature } from "../rulesets/points/creature";
import { bearerOf, FORTITUDE } from "./bearer";

const TIERS = [
  { id: "mild", at: 2 },
  { id: "severe", at: 4 },
];

describe("a condition's report", () => {
  it("names its tier and the next", () => {
    const reportAt = (value) => bearerOf({ id: "rot", tiers: TIERS }).add("rot", value).inspect().conditions.rot;
    expect([1, 2, 4].map(reportAt)).toMatchObject([
      { tier: null, next: { tier: "mild", at: 2 }, impliedBy: [] },
      { tier: "mild", next: { tier: "severe", at: 4 } },
      { tier: "severe", next: null },
    ]);
  });

  it("has the sum of its key traits as threshold, where the ruleset has no rule for that", () => {
    const definitions = [{ id: "rot", counting: "sum", keys: ["power", "agility"] }];
    expect(play("wounds", { power: 3 }, { definitions }).add("rot").inspect().conditions.rot.threshold).toBe(5);
  });

  it("names no parent for what follows from the numbers", () => {
    expect(creature().do({ type: "damage", amount: 9 }).inspect().conditions.unconscious.impliedBy).toEqual([]);
  });

  it("is only on or off for a state, or for a cap of 1 that cannot move", () => {
    const kinds = [{ counting: "state" }, { cap: 1 }, { cap: 2 }, { cap: 1, keys: ["sta"] }, {}];
    expect(kinds.map((kind) => isState({ counting: "sum", ...kind }))).toEqual([true, true, false, false, false]);
    expect(creature().add("prone", 3).value("prone")).toBe(1);
  });

  it("is missing for deleted homebrew, whose entries are set aside", () => {
    const entries = [{ id: "a", condition: "gone", value: 2 }];
    const bearer = creature({}, {}, { entries }).do({ type: "regenerate", amount: 1 });
    expect([bearer.inspect().conditions, viewOf(bearer).orphans]).toEqual([{}, entries]);
  });
});

describe("an implied condition", () => {
  it("has the value that is implied, within its cap, and the tier of that value", () => {
    const reportAt = (value) => {
      const bearer = bearerOf(
        { id: "curse", implies: [{ condition: "rot", value }] },
        { id: "rot", tiers: TIERS, cap: 5 },
      );
      return bearer.add("curse").inspect().conditions.rot;
    };
    expect([1, 2, 9].map(reportAt)).toMatchObject([
      { value: 1, tier: null },
      { value: 2, tier: "mild" },
      { value: 5, tier: "severe" },
    ]);
  });

  it("can bring on what an earlier condition implies", () => {
    const bearer = bearerOf(
      { id: "rot", implies: [{ condition: "deafened", all: ["has:prone"] }] },
      { id: "curse", implies: [{ condition: "prone" }] },
    );
    expect(bearer.add("rot").add("curse").has("deafened")).toBe(true);
  });

  it("can be held against the same creature as its parent", () => {
    const bearer = bearerOf({ id: "awe", targeted: true, implies: [{ condition: "flat-footed", sameTarget: true }] });
    bearer.add("awe", 1, { against: "king" });
    expect(["king", "page"].map((against) => bearer.check({ name: "defense", against }).total)).toEqual([0, 4]);
  });
});

describe("endured points", () => {
  const endure = (condition) => ({ type: "endure", condition, amount: 2 });
  const rot = { id: "rot", counting: "doses", keys: ["sta", "res"] };
  const enduring = (definition) => creature({ sta: 6 }, { definitions: [{ ...rot, ...definition }] });

  it("do nothing, even if they are all that there is", () => {
    const bearer = enduring({ ticks: [{ on: "turnEnd" }] })
      .add("rot", 2)
      .do(endure("rot"), "turnEnd");
    expect([bearer.inspect().conditions, bearer.last.events]).toEqual([{}, []]);
  });

  it("are counted apart for each condition", () => {
    const view = viewOf(enduring().add("rot", 2).add("pain", 3).do(endure("rot")));
    expect(["rot", "pain"].map((condition) => view.suppressed(condition))).toEqual([2, 0]);
  });

  it("can be saved against, by a clause that goes entry by entry too", () => {
    const recovery = [{ on: ["action"], check: FORTITUDE, removes: "successes", all: ["category:poison"] }];
    const bearer = enduring({ recovery }).add("rot", 2, { categories: ["poison"] });
    expect(bearer.do(endure("rot"), act("rot", "recover", 2)).state.entries).toEqual([]);
  });
});

describe("what a formula reads of a creature", () => {
  const read = (who, name) => readCreature(viewOf(who), viewOf(who).stats, name);

  it("is 0 for a protection that it lacks", () => {
    expect(read(creature(), "fireResistance")).toBe(0);
  });

  it.for(["is.odd", "odd.str", "legendary.odd", "points.pain.more"])("is not %s", (name) => {
    expect(read(creature(), name)).toBeUndefined();
  });

  it.for(["is.undead", "legendary.power"])("is not %s in a ruleset that has none", (name) => {
    expect(read(play("wounds"), name)).toBeUndefined();
  });
});

describe("an energy pool", () => {
  const mana = { id: "mana", name: "Blue Mana", max: 5 };
  const withPools = (...pools) => creature({}, {}, { pools });

  it("gets its id from its name, and the id of a pool that has that name already", () => {
    const idFor = (name, ...pools) => poolIdFor(viewOf(withPools(...pools)), name);
    expect(["Ki Pool 2!", "9 Lives", "Speed"].map((name) => idFor(name))).toEqual(["kipool2", "pool9lives", "speed2"]);
    expect(["blue mana", "Rage"].map((name) => idFor(name, mana))).toEqual(["mana", "rage"]);
    expect(idFor("Speed", { ...mana, id: "speed2" })).toBe("speed3");
    expect(idFor("内力")).not.toBe(idFor("真元"));
    expect(idFor("long ".repeat(30))).toHaveLength(40);
  });

  it("never takes the place of one of the ruleset's own numbers", () => {
    const bearer = withPools({ ...mana, id: "speed" }, { ...mana, id: "health" });
    expect([bearer.inspect().stats, tracksOf(viewOf(bearer))]).toEqual([
      creature().inspect().stats,
      tracksOf(viewOf(creature())),
    ]);
  });

  it("is spent without harm", () => {
    expect(withPools(mana).add("asleep").do({ type: "track", track: "mana", by: -1 }).has("asleep")).toBe(true);
  });

  it.for([
    [{ id: "health" }, { id: "health" }],
    [{ max: "@item.str" }, { item: "Blue Mana", field: "max" }],
    [{ recovery: { on: "longRest", amount: "@user.luck" } }, { item: "Blue Mana", field: "recovery.amount" }],
  ])("is not saved with %j", ([fields, data]) => {
    expect(refusal(() => readPools(viewOf(creature()), [{ ...mana, ...fields }])).data).toMatchObject(data);
  });
});
