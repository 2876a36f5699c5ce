import { describe, expect, it } from "vitest";
import { LIMITS } from "../../module/engine";
import { play } from "../rulesets/play";

const MINUTE = 60;
const HOUR = 3600;
const DAY = 24 * HOUR;
const time = (seconds) => ({ type: "time", seconds });
const times = (count, seconds) => Array(count).fill(time(seconds));
const lasting = (seconds) => ({ duration: { seconds } });
const rest = (length) => ({ type: "rest", length });
const beginRest = (length) => ({ type: "beginRest", length });
const remove = (condition) => ({ type: "remove", condition });
const owed = (who) => who.state.prompts.reduce((sum, { times = 1 }) => sum + times, 0);
const points = (traits, options) => play("points", traits, options);
const NEEDS = { settings: { needs: true } };

describe("parts of a round", () => {
  it.each([
    [12, 1],
    [120, 0.1],
    [36, 1 / 3],
    [1, 12],
  ])("thaw 2 freeze in %d spans of %d s", (count, seconds) => {
    const who = points().add("freeze", 3);
    expect(who.do(...times(count, seconds)).value("freeze")).toBe(1);
  });

  it("bring breath back", () => {
    const who = points({ sta: 3 }).do("holdBreath", ...Array(13).fill("roundEnd"), remove("suffocating"));
    expect([who.do(time(3)).stat("breath"), who.do(time(3)).stat("breath")]).toEqual([2, 7]);
  });

  it("end what lasts until a turn", () => {
    const who = points().add("prone", 1, { duration: { until: "turnEnd" } });
    expect([who.do(time(5)).has("prone"), who.do(time(1)).has("prone")]).toEqual([true, false]);
  });

  it("count from the moment that a condition is gained, and leave nothing behind", () => {
    const who = play("markers").add("blinded", 2).do(time(5)).add("frozen").do(time(1));
    expect([who.value("blinded"), who.value("frozen")]).toEqual([1, 1]);
    expect(who.do(remove("frozen")).add("frozen").do(time(5)).value("frozen")).toBe(1);
  });
});

describe("what ends or begins within a span", () => {
  it("lets breath return after suffocation ends", () => {
    const who = points()
      .add("suffocating", 1, lasting(MINUTE))
      .do(...Array(5).fill("roundEnd"));
    expect([who.stat("breath"), who.do(time(HOUR)).stat("breath")]).toEqual([5, 10]);
  });

  it("makes a statue hungry 12 hours after it is restored", () => {
    const who = points({}, NEEDS).add("petrified", 1, lasting(HOUR));
    expect(who.do(time(13 * HOUR - 1)).has("hunger-and-thirst")).toBe(false);
    expect(who.do(time(1)).has("hunger-and-thirst")).toBe(true);
  });

  it("pauses a statue's hunger and addiction where they were", () => {
    const who = points()
      .add("hunger-and-thirst")
      .add("addiction")
      .do(time(20 * HOUR))
      .add("petrified");
    expect(who.do(time(3 * DAY)).state.prompts).toEqual([]);
    who.do(remove("petrified"));
    expect([owed(who.do(time(3 * HOUR))), owed(who.do(time(HOUR)))]).toEqual([0, 1]);
    expect([who.has("pain"), who.do(time(4 * HOUR)).value("pain")]).toEqual([false, 2]);
  });

  it("gives the sick their check once the cold has passed", () => {
    const who = play("markers")
      .add("sick", 1, { data: { hits: 2 } })
      .add("cold", 1, lasting(HOUR))
      .do(time(DAY));
    expect([who.stat("hits"), who.state.prompts.map(({ kind }) => kind)]).toEqual([8, ["fightSickness"]]);
  });

  it("runs the clock of an implied condition", () => {
    const definitions = [
      { id: "curse", counting: "state", implies: [{ condition: "ache" }] },
      { id: "ache", counting: "state", ticks: [{ on: "clock", every: HOUR, kind: "bashing" }] },
    ];
    const who = points({}, { definitions }).add("curse", 1, lasting(2.5 * HOUR));
    expect(who.do(time(DAY)).state.counters).toEqual({ bashing: 2 });
  });
});

describe("what counts as rest", () => {
  it("takes 8 unbroken hours asleep as a night's sleep", () => {
    const sleeper = () => points().add("sleep-deprivation").add("asleep");
    expect(
      sleeper()
        .do(time(8 * HOUR))
        .has("sleep-deprivation"),
    ).toBe(false);
    const woken = sleeper().do(time(4 * HOUR), remove("asleep"));
    expect(
      woken
        .add("asleep")
        .do(time(4 * HOUR))
        .has("sleep-deprivation"),
    ).toBe(true);
  });

  it("starts the waking day anew after such a night", () => {
    const who = points({}, NEEDS)
      .do(time(20 * HOUR))
      .add("asleep");
    expect(who.do(time(14 * HOUR)).has("sleep-deprivation")).toBe(false);
    expect(who.do(time(19 * HOUR)).has("sleep-deprivation")).toBe(true);
  });

  it("allows no save against freeze in a cold scene", () => {
    const who = points({ str: 4, dex: 4 }, { situation: ["cold"] }).add("freeze", 4);
    expect([who.do(rest("short")).state.prompts, who.value("freeze")]).toEqual([[], 4]);
  });

  it("takes the rest-and-eat button as a rest", () => {
    const restAndEat = { type: "act", condition: "exhausted", action: "restAndEat" };
    const who = play("markers").do({ type: "damage", kind: "grit", amount: 2 }).add("exhausted").add("cold");
    expect([who.do(restAndEat).has("exhausted"), who.notes()]).toEqual([true, ["cannotRest"]]);
    expect([who.do(remove("cold"), restAndEat).has("exhausted"), who.stat("grit")]).toEqual([false, 8]);
  });

  it("counts no time in the cold toward a rest", () => {
    const who = play("markers").do({ type: "damage", kind: "hits", amount: 3 }, beginRest("long"));
    who.add("cold", 1, lasting(7 * HOUR));
    expect([who.do(time(8 * HOUR)).stat("hits"), who.do(time(7 * HOUR)).stat("hits")]).toEqual([5, 8]);
  });

  it("counts no time spent dying toward a rest", () => {
    const who = play("wounds").do({ type: "damage", kind: "fatigue", amount: 3 }, beginRest("short"));
    who.add("dying").do(time(9 * MINUTE), remove("dying"));
    expect([who.do(time(6 * MINUTE)).stat("fatigue"), who.do(time(9 * MINUTE)).stat("fatigue")]).toEqual([3, 0]);
  });

  it("lets homebrew forbid rest in any ruleset", () => {
    const definitions = [{ id: "itch", counting: "state", blocks: [{ action: "rest" }] }];
    const who = points({}, { definitions }).do({ type: "damage", kind: "bashing", amount: 1 }).add("itch");
    expect([who.do(rest("short")).stat("bashing"), who.notes()]).toEqual([1, ["restForbidden"]]);
  });

  it.each([
    ["physical", 4, "long"],
    ["mental", 2, "short"],
    ["spiritual", 3, "long"],
  ])("gives %s rung %d one Healing check after a %s rest", (domain, rung, length) => {
    const who = play("ladders").add(`${domain}-trauma`, rung).do(rest(length));
    expect(who.state.prompts.map(({ check }) => check.name)).toEqual([`${domain}-healing`]);
  });
});

describe("time in Markers", () => {
  it("exhausts after more than a day without rest, with markersNeeds on", () => {
    const who = play("markers", {}, { settings: { markersNeeds: true } });
    expect([who.do(time(DAY)).has("exhausted"), who.do(time(HOUR)).has("exhausted")]).toEqual([false, true]);
    expect(who.do(time(9 * DAY)).stat("grit")).toBe(8);
    expect(who.do(rest("short"), time(DAY)).has("exhausted")).toBe(false);
  });

  it("only reminds the GM, and only once, with it off", () => {
    const who = play("markers").do(time(25 * HOUR));
    expect(who.last.events).toMatchObject([{ key: "dayWithoutRest", only: "gm" }]);
    expect([who.do(time(9 * DAY)).notes(), who.has("exhausted")]).toEqual([[], false]);
  });

  it("ends Injured when the day's recover check passes", () => {
    const after = (result) => play("markers").add("injured").add("sick").do(time(DAY)).answer(result).has("injured");
    expect([after(0), after(-1)]).toEqual([false, true]);
  });

  it("ends Shaken, but not in a round of combat", () => {
    const who = play("markers").add("shaken");
    expect([who.do("roundEnd").has("shaken"), who.do(time(HOUR)).has("shaken")]).toEqual([true, false]);
  });
});

describe("unanswered prompts", () => {
  it("merge when they are alike, and every roll is still owed", () => {
    const who = play("wounds")
      .add("dying")
      .do(...times(30, DAY));
    expect([who.state.prompts.length, owed(who)]).toEqual([40, 30 * 144]);
  });

  it("are capped when they all differ", () => {
    const who = play("markers");
    const calls = (from) => Array.from({ length: 100 }, (_, at) => ({ type: "callCheck", margin: from + at }));
    for (let from = 0; from < 700; from += 100) who.do({ type: "batch", commands: calls(from) });
    expect([who.state.prompts.length, who.state.prompts.at(-1).check.tn]).toEqual([600, 699]);
    expect(who.notes()).toContain("tooManyPrompts");
  });

  it("owe each roll of a century", () => {
    const dying = play("wounds").add("dying").do(time(LIMITS.seconds));
    const freezing = play("markers")
      .add("sick", 1, { data: { hits: 2 } })
      .add("cold")
      .do(time(LIMITS.seconds));
    // The first four days take the 8 hits, and each later one calls for a check against its 2.
    expect([owed(dying), owed(freezing)]).toEqual([36_500 * 144, 36_500 - 4]);
    expect(new Set(freezing.state.prompts.map(({ check }) => check.tn))).toEqual(new Set([2]));
  });
});

describe("a prompt's clause", () => {
  const check = { traits: ["sta"], tn: 1 };
  const mild = { id: "mild", on: "turnEnd", kind: "bashing", check };
  const grave = { id: "grave", on: "turnStart", kind: "aggravated", check };
  const withTicks = (...ticks) => ({ definitions: [{ id: "rot", counting: "state", ticks }] });

  it("is found by its id after the clauses are reordered", () => {
    const who = points({}, withTicks(mild, grave)).add("rot").do("turnEnd");
    who.options = withTicks(grave, mild);
    expect(who.answer(0).state.counters).toEqual({ bashing: 1 });
  });

  it("is found by its place for a prompt of format 1", () => {
    const who = points({}, withTicks(mild, grave)).add("rot");
    const prompt = { id: "old", kind: "harm", condition: "rot", check, data: { index: 1, amount: 1 } };
    who.state = { ...who.state, prompts: [prompt] };
    expect(who.answer(0).state.counters).toEqual({ aggravated: 1 });
  });
});
