import { describe, expect, it } from "vitest";
import { play } from "./play";

const time = (seconds) => ({ type: "time", seconds });
const A_ROUND = { duration: { rounds: 1 } };
const A_MINUTE = { duration: { seconds: 60 } };
const LONG_REST = { type: "rest", length: "long" };
const MAGICAL = { categories: ["magical"] };

describe.each([
  ["ladders", "mental-trauma"],
  ["severity", "poison"],
  ["wounds", "burning"],
])("in %s, doses of %s", (ruleset, condition) => {
  it("keep their own timers, in either order", () => {
    const lowFirst = play(ruleset).add(condition, 1).add(condition, 3, A_MINUTE);
    expect(lowFirst.value(condition)).toBe(3);
    expect(lowFirst.do(time(60)).value(condition)).toBe(1);
    expect(play(ruleset).add(condition, 3, A_MINUTE).add(condition, 1).do(time(60)).value(condition)).toBe(1);
    expect(play(ruleset).add(condition, 1, A_MINUTE).add(condition, 3).do(time(60)).value(condition)).toBe(3);
  });

  it("keep their own timers when one is set", () => {
    const one = play(ruleset).add(condition, 1);
    expect(one.do({ type: "set", condition, value: 3, ...A_MINUTE }, time(60)).value(condition)).toBe(1);
  });

  it("share an entry when they end alike", () => {
    expect(play(ruleset).add(condition, 1).add(condition, 2).state.entries).toHaveLength(1);
  });
});

describe("no timer undoes death", () => {
  it("on the physical ladder", () => {
    const ladder = "physical-trauma";
    expect(play("ladders").add(ladder, 1, A_ROUND).add(ladder, 7).do(time(6)).has("dead")).toBe(true);
    expect(play("ladders").add(ladder, 7, A_ROUND).do(time(6)).has("dead")).toBe(true);
    expect(play("ladders").add(ladder, 7, A_ROUND).do("turnStart", "turnEnd").has("dead")).toBe(true);
    const raised = play("ladders").add(ladder, 1, A_ROUND).do({ type: "track", track: "physical", value: 0 });
    expect(raised.do(time(6)).has("dead")).toBe(true);
  });

  it("when a timed penalty has shortened the Health track", () => {
    const frail = { type: "bonus", key: "traits.sta", value: -1, ...A_MINUTE };
    const one = play("points").do(frail, { type: "damage", amount: 6, kind: "aggravated" });
    expect(one.do(time(60)).has("dead")).toBe(true);
  });

  it.each(["mental-trauma", "spiritual-trauma"])("on %s", (ladder) => {
    expect(play("ladders").add(ladder, 7, A_ROUND).do(time(6)).tier(ladder)).toBe("dead");
  });

  it.each(["points", "markers", "wounds", "ladders", "severity"])("in %s", (ruleset) => {
    expect(play(ruleset).add("dead", 1, A_ROUND).do(time(60)).has("dead")).toBe(true);
  });
});

describe("doses are cured apart", () => {
  it("leaves a magical poison when the daily Save passes", () => {
    expect(play("severity").add("poison", 2).add("poison", 1, MAGICAL).do(LONG_REST).answer(5).value("poison")).toBe(1);
    expect(play("severity").add("poison", 1, MAGICAL).add("poison", 2).do(LONG_REST).answer(5).value("poison")).toBe(1);
  });

  it("gives each dose its own daily Save, against its own Threshold", () => {
    const one = play("severity").add("poison", 3, { duration: { seconds: 604_800 } });
    one.add("poison", 1).do(LONG_REST);
    expect(one.state.prompts.map(({ check }) => check.tn)).toEqual([4, 2]);
    expect(one.answer(4).value("poison")).toBe(1);
    expect(one.answer(2).value("poison")).toBe(0);
  });

  it("burns once a round, at the higher level and the higher TN", () => {
    const one = play("wounds").add("burning", 1, { tn: 8 });
    one.add("burning", 3, { tn: 5, ...A_MINUTE }).do("roundEnd");
    expect(one.state.prompts.map(({ check }) => check.tn)).toEqual([8]);
    expect(one.answer(-1).value("wounded")).toBe(3);
  });

  it("lifts a creature one rung for each Success, however many doses put it there", () => {
    const one = play("ladders").add("mental-trauma", 2).add("mental-trauma", 3, A_MINUTE).do("turnStart");
    expect(one.state.prompts).toHaveLength(1);
    expect(one.answer(2).value("mental-trauma")).toBe(1);
  });

  it("does not cure a lower rung by coming round from a higher one", () => {
    const one = play("ladders").add("mental-trauma", 2);
    one.add("mental-trauma", 5, { duration: { seconds: 86_400 } }).do(LONG_REST);
    expect(one.answer(2).do(time(86_400)).value("mental-trauma")).toBe(2);
  });
});

describe("entries of one state", () => {
  const escape = (one, against, outcome) => {
    const entry = one.state.entries.find((each) => each.against === against).id;
    return one.do({ type: "act", condition: "grappled", action: "physicalEscape", entry, ...outcome });
  };
  const twoHolds = () =>
    play("ladders").add("grappled", 1, { tn: 12 }).add("grappled", 1, { tn: 18, against: "troll" });

  it("are escaped one by one, each at its own TN", () => {
    const offered = twoHolds().brief().actions;
    expect(offered.map(({ check }) => check.tn)).toEqual([12, 18]);
    expect(escape(twoHolds(), "troll", { faces: [13] }).state.entries).toHaveLength(2);
    expect(escape(twoHolds(), "troll", { faces: [18] }).state.entries).toMatchObject([{ tn: 12 }]);
    expect(escape(twoHolds(), undefined, { faces: [13] }).state.entries).toMatchObject([{ tn: 18 }]);
  });

  it("still answer a waiting Escape when the other hold has ended", () => {
    const one = escape(twoHolds(), "troll");
    escape(one, undefined, { result: 1 });
    expect(one.answer(1).has("grappled")).toBe(false);
  });

  it("give a grappler one hold, the firmer", () => {
    const seize = (tn) => ({ type: "add", condition: "grappled", against: "troll", tn });
    const one = play("ladders").do(seize(14), seize(18), seize(12));
    expect(one.state.entries).toMatchObject([{ tn: 18 }]);
    expect(escape(one, "troll", { result: 1 }).has("grappled")).toBe(false);
  });

  it.each([
    ["wounds", "hobbled", "treat"],
    ["points", "infatuated", "resistOrder"],
  ])("in %s, each %s has its own roll", (ruleset, condition, action) => {
    const one = play(ruleset).add(condition, 1, { tn: 2, against: "a" }).add(condition, 1, { tn: 6, against: "b" });
    const offered = one.brief().actions.filter((each) => each.action === action);
    expect(offered.map(({ check }) => check.tn)).toEqual([2, 6]);
    one.do({ type: "act", condition, action, entry: offered[0].entry, result: 3 });
    expect(one.state.entries).toMatchObject([{ tn: 6 }]);
  });

  it("make a sickness that is caught again cost only grit", () => {
    const flu = { type: "add", condition: "sick", data: { hits: 1 } };
    const one = play("markers").do(flu, time(86_400)).answer(1);
    one.do({ ...flu, source: "rat" }, time(86_400)).answer(-1);
    expect([one.stat("hits"), one.stat("grit")]).toEqual([7, 7]);
  });
});

describe.each([
  ["markers", "", "inflicts"],
  ["points", "marker-", "markerInflicts"],
])("toxins in %s", (ruleset, prefix, field) => {
  const condition = `${prefix}poisoned`;
  const poisoned = (...states) => {
    const one = play(ruleset, {}, { settings: { markers: true } });
    for (const state of states) one.add(condition, 1, { data: { [field]: prefix + state } });
    return one;
  };
  const gained = (one, states) => {
    const before = states.map((state) => one.value(prefix + state));
    one.do("turnStart");
    return states.map((state, index) => one.value(prefix + state) - before[index]);
  };

  it("all act after a check has removed a marker", () => {
    expect(gained(poisoned("blinded", "frozen").do("turnStart").answer(5), ["blinded", "frozen"])).toEqual([1, 1]);
  });

  it.each([
    { type: "remove", condition, amount: 2 },
    { type: "set", condition, value: 1 },
    { type: "step", condition, by: -2 },
  ])("all act after $type has left one marker", (command) => {
    const states = ["blinded", "frozen", "stunned"];
    expect(gained(poisoned(...states).do(command), states)).toEqual([1, 1, 1]);
  });

  it("stop when their own entry is taken off", () => {
    const one = poisoned("blinded", "frozen");
    one.do({ type: "remove", condition, entry: one.state.entries[0].id });
    expect(gained(one, ["blinded", "frozen"])).toEqual([0, 1]);
  });
});

describe("a track whose maximum falls", () => {
  it.each([
    ["points", { res: 4, com: 4 }, "res", "willpower", 8],
    ["markers", {}, "strength", "hits", 8],
    ["markers", {}, "heart", "grit", 8],
    ["severity", {}, "body", "health", 18],
  ])("in %s keeps what was lost", (ruleset, traits, trait, track, max) => {
    const one = play(ruleset, traits).do({ type: "track", track, by: -max });
    one.do({ type: "damage", amount: 2, trait }, { type: "track", track, by: -1 }, { type: "heal", amount: 2, trait });
    expect([one.stat(track), one.stat(`${track}Max`)]).toEqual([0, max]);
  });
});

describe.each([
  ["points", "lethal", "bashing", "sta"],
  ["markers", "hits", "wits", "strength"],
  ["wounds", "physical", "fatigue", "power"],
  ["ladders", "physical", "mental", "body"],
  ["severity", "health", "health", "body"],
])("healing in %s", (ruleset, kind, otherKind, trait) => {
  const hurt = () => {
    const one = play(ruleset);
    return ruleset === "ladders" ? one.add("physical-wound", 1) : one.do({ type: "damage", amount: 1, kind });
  };

  it("says so when the creature lacks that kind of damage", () => {
    const one = kind === otherKind ? play(ruleset) : hurt();
    expect(one.do({ type: "heal", amount: 1, kind: otherKind }).notes()).toEqual(["nothingToHeal"]);
    expect(one.do({ type: "heal", amount: 1, trait }).notes()).toEqual(["noTraitDamage"]);
  });

  it("says nothing of the kind when it heals", () => {
    expect(hurt().do({ type: "heal", amount: 5, kind }).notes()).toEqual([]);
  });
});
