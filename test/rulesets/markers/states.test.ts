import { describe, expect, it } from "vitest";
import { rulesets } from "../../../module/rules";
import { play } from "../play";

const DAY = { type: "time", seconds: 86_400 };
const rest = (length) => ({ type: "rest", length });
const act = (condition, action) => ({ type: "act", condition, action });
const damage = (amount, kind) => ({ type: "damage", amount, kind });
const holding = (...states) => states.reduce((hero, state) => hero.add(state), play("markers"));

it("has the 18 states, and dead", () => {
  const named =
    "bleeding blinded burdened burning cold dead down exhausted flustered frenzied frozen hot injured out poisoned shaken sick strapped stunned";
  expect(rulesets.markers.conditions.map(({ id }) => id).sort()).toEqual(named.split(" "));
});

describe("the target of a check, from a score of 8", () => {
  const strength = { traits: ["strength"] };
  const sense = { traits: ["sense"] };
  it.each([
    [["injured"], sense, 6],
    [["flustered"], strength, 6],
    [["shaken"], "buy", 6],
    [["injured", "shaken", "blinded"], sense, 6],
    [["injured", "blinded", "stunned"], sense, 4],
    [["injured"], { ...sense, tags: ["bonus"] }, 8],
    [["injured", "shaken"], { ...sense, tags: ["bonus"] }, 6],
    [["injured", "shaken"], { ...sense, off: ["condition:injured"] }, 6],
    [["burdened"], strength, 6],
    [["burdened"], "fortitude", 6],
    [["burdened"], { traits: ["athletics"] }, 6],
    [["burdened"], { traits: ["sense", "notice"] }, 8],
    [["down"], { traits: ["sense", "notice"] }, 6],
    [["down"], "attack", 6],
    [["down"], sense, 8],
    [["frenzied"], strength, 10],
    [["frenzied"], "attack", 10],
    [["frenzied"], { ...strength, tags: ["bonus", "attack"] }, 10],
    [["frenzied"], { ...sense, tags: ["attack"] }, 10],
    [["frenzied"], "defense", 6],
    [["frenzied", "injured", "shaken", "flustered"], sense, 8],
    [["frenzied", "injured"], strength, 10],
    [["frenzied", "blinded"], strength, 8],
    [["exhausted"], { ...sense, tags: ["bonus"] }, 8],
    [["exhausted", "frenzied", "blinded"], strength, 6],
    [["injured", "stunned"], "initiative", 8],
  ])("with %j, on %j, is %i", (states, request, total) => {
    expect(holding(...states).check(request).total).toBe(total);
  });
});

describe("a state gained again", () => {
  it("costs 1 grit, and stays one state", () => {
    const hero = holding("down", "down");
    expect([hero.value("down"), hero.stat("grit"), hero.state.entries.length]).toEqual([1, 7, 1]);
  });

  it("forces a resolve check when no grit is left", () => {
    expect(holding("cold").do(damage(8, "grit")).add("cold").last.prompts).toMatchObject([
      { check: { name: "resolve", tn: 1 } },
    ]);
  });

  it("costs nothing when it is only set to what it is", () => {
    expect(holding("down").do({ type: "set", condition: "down", value: 1 }).stat("grit")).toBe(8);
  });
});

describe.each([
  ["hits", "hits", "injured"],
  ["wits", "wits", "flustered"],
  ["grit", "resolve", "shaken"],
])("damage to %s", (track, name, state) => {
  it("forces no check up to the end of the track", () => {
    const hero = play("markers").do(damage(8, track));
    expect([hero.stat(track), hero.state.prompts]).toEqual([0, []]);
  });

  it("past the end needs a margin that meets the excess", () => {
    const struck = () => play("markers").do(damage(11, track));
    expect(struck().last.prompts).toMatchObject([{ check: { name, tn: 3 } }]);
    expect(
      struck()
        .answer({ faces: [5] })
        .has(state),
    ).toBe(false);
    expect(
      struck()
        .answer({ faces: [6] })
        .has(state),
    ).toBe(true);
  });

  it("puts out whoever fails twice, and then asks no more", () => {
    const hero = play("markers").do(damage(9, track)).answer(-1);
    expect(hero.has("out")).toBe(false);
    expect(hero.do(damage(1, track)).answer(0).has("out")).toBe(true);
    expect(hero.do(damage(1, track)).state.prompts).toEqual([]);
  });
});

it("keeps the check that a last bleeding marker forces", () => {
  expect(holding("bleeding").do(damage(8, "hits"), "turnStart").answer(0).has("injured")).toBe(true);
});

it("does not put out the injured for failing another kind of check", () => {
  const hero = holding("injured").do(damage(9, "grit")).answer(-1);
  expect([hero.has("shaken"), hero.has("out")]).toEqual([true, false]);
});

it.each([
  ["fortitude", "exhausted"],
  ["buy", "strapped"],
  ["resolve", "shaken"],
])("gives for a failed %s check the state %s", (check, state) => {
  const called = () => play("markers").do({ type: "callCheck", check });
  expect([called().answer(0).has(state), called().answer(-1).has(state)]).toEqual([false, true]);
});

it("reminds the strapped of their limit, and throws them out on a failure", () => {
  const hero = holding("strapped");
  expect([hero.check("buy").reminders.length, hero.check("hits").reminders.length]).toEqual([1, 0]);
  expect(hero.do({ type: "callCheck", check: "buy" }).answer(-1).notes()).toContain("thrownOut");
  expect(hero.has("out")).toBe(false);
});

it.each([
  ["down", act("down", "getUp")],
  ["cold", act("cold", "warmShelter")],
  ["hot", act("hot", "coolShelter")],
  ["flustered", act("flustered", "gainFocus")],
  ["strapped", act("strapped", "gainCurrency")],
  ["out", act("out", "comeRound")],
  ["injured", { ...act("injured", "recover"), result: 0 }],
  ["shaken", "combatEnd"],
  ["frenzied", "combatEnd"],
  ["frenzied", { type: "time", seconds: 30 }],
  ["exhausted", rest("short")],
  ["exhausted", rest("long")],
])("ends %s by %j, and not by a turn", (state, command) => {
  const hero = holding(state).do("turnStart", "turnEnd", "roundEnd");
  expect([hero.has(state), hero.do(command).has(state)]).toEqual([true, false]);
});

it("keeps injured after a failed recover check", () => {
  expect(holding("injured").do(rest("long")).answer(-1).has("injured")).toBe(true);
});

it("waits for the referee's narration before out ends", () => {
  const hero = holding("out").do("combatEnd");
  expect([hero.has("out"), hero.notes()]).toEqual([true, ["narrate"]]);
});

it.each([
  [0, 5],
  [3, 2],
  [6, 4],
])("ends a frenzy begun after %i rounds %i rounds later", (before, lasts) => {
  const rounds = (count) => Array(count).fill("roundEnd");
  const hero = play("markers")
    .do(...rounds(before))
    .add("frenzied")
    .do(...rounds(lasts - 1));
  expect([hero.has("frenzied"), hero.do("roundEnd").has("frenzied")]).toEqual([true, false]);
});

it("stops the down", () => {
  expect([holding().stat("speed"), holding("down").stat("speed")]).toEqual([6, 0]);
});

it.each([
  [2, false, 7],
  [3, true, 4],
])("with stamina 2 and %i bulky items, burdened is %s and speed 7 is %i", (value, burdened, speed) => {
  const hero = play("markers", { strength: 10, speed: 7 }, { modifiers: [{ on: "stat", key: "bulk", value }] });
  expect([hero.has("burdened"), hero.stat("speed")]).toEqual([burdened, speed]);
});

describe("grit and rest", () => {
  it.each(["cold", "hot", "exhausted", "sick"])("recovers hits but no grit while %s", (state) => {
    const hero = holding(state).do(damage(3, "grit"), damage(3, "hits"));
    hero.do({ type: "heal", amount: 2, kind: "grit" }, { type: "heal", amount: 2, kind: "hits" });
    expect([hero.stat("grit"), hero.stat("hits")]).toEqual([5, 7]);
  });

  it.each(["cold", "hot"])("allows no rest while %s", (state) => {
    const hero = holding(state, "exhausted").do(rest("long"));
    expect([hero.notes(), hero.has("exhausted")]).toEqual([["cannotRest"], true]);
  });

  it.each([
    ["short", [5, 5, 8]],
    ["long", [8, 8, 8]],
  ])("leaves the tracks after a %s rest at %j", (length, tracks) => {
    const ids = ["hits", "wits", "grit"];
    const hero = holding("exhausted").do(...ids.map((id) => damage(3, id)), rest(length));
    expect(ids.map(hero.stat)).toEqual(tracks);
  });

  it("speaks once of more than a day without rest", () => {
    const hero = play("markers");
    const heard = [DAY, DAY, DAY, rest("long"), DAY, DAY].map((command) =>
      hero.do(command).notes().includes("dayWithoutRest"),
    );
    expect(heard).toEqual([false, true, false, false, false, true]);
  });
});

describe("sickness", () => {
  const after = (margins, data = {}) =>
    margins.reduce(
      (hero, margin) => hero.do(DAY).answer(margin),
      play("markers").add("sick", 1, { data: { hits: 2, ...data } }),
    );

  it.each([
    [[0, 0], {}, true, 8],
    [[0, 0, 0], {}, false, 8],
    [[0, 0, -1, 0, 0], {}, true, 6],
    [[0, 0, 0, 0], { needsCure: true }, true, 8],
    [[0], { needsCure: true, hasCure: true }, false, 8],
    [[-1], { needsCure: true, hasCure: true }, true, 6],
  ])("after margins %j with %j, sick is %s and hits are %i", (margins, data, sick, hits) => {
    const hero = after(margins, data);
    expect([hero.has("sick"), hero.stat("hits")]).toEqual([sick, hits]);
  });

  it("asks once for each day of a jump", () => {
    expect(after([]).do({ type: "time", seconds: 3 * 86_400 }).last.prompts).toMatchObject(
      Array(3).fill({ condition: "sick", check: { name: "recover" } }),
    );
  });

  it("fumbles each day without rest, and starts the count again", () => {
    const hero = after([0, 0])
      .add("cold")
      .do({ type: "time", seconds: 2 * 86_400 });
    expect([hero.state.prompts, hero.stat("hits")]).toEqual([[], 4]);
    expect(hero.do(act("cold", "warmShelter"), DAY).answer(0).has("sick")).toBe(true);
    expect(after([], { noRest: true }).do(DAY).stat("hits")).toBe(6);
  });

  it("can bring another state as a symptom", () => {
    expect(after([-1], { inflicts: "exhausted" }).has("exhausted")).toBe(true);
  });
});
