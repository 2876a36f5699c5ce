import { describe, expect, it } from "vitest";
import { aimAttack, checkView, createContext, verdictOf, View } from "../../../module/engine";
import { create, inspect, judge, odds, rulesets } from "../../../module/rules";
import { boxes, creature, damage, DAY, defenses, LONG_REST, NIMBLE, SHORT_REST, time } from "./creature";
import { simpleHit } from "../simple-hit";

const { points } = rulesets;

describe("stats", () => {
  it("start from Attributes of 2 and size 5", () => {
    expect(inspect(create("points")).stats).toMatchObject({
      healthMax: 7,
      health: 7,
      willpower: 4,
      speed: 9,
      defense: 2,
      breath: 10,
    });
  });

  it("add Legendary levels", () => {
    const who = creature({ sta: 11, dex: 6, per: 11, res: 6, com: 11, survival: 2, athletics: 3 });
    expect(who.inspect().stats).toMatchObject({ healthMax: 19, willpowerMax: 20, speed: 18, defense: 9 });
    expect(["fortitude", "reflex", "will", "initiative"].map((name) => who.check(name).total)).toEqual([13, 9, 21, 19]);
  });
});

describe("dice", () => {
  const roll = (traits, tags, faces) => judge(creature(traits).state, { traits: Object.keys(traits), tags }, { faces });

  it.each([
    ["8 or more succeeds", { str: 4 }, [], [7, 8, 9, 1], 2],
    ["a 10 rolls again", { str: 2 }, [], [10, 2, 10, 8], 3],
    ["9-again", { str: 1 }, ["9-again"], [9, 8], 2],
    ["8-again", { str: 1 }, ["8-again"], [8, 8, 1], 2],
    ["a chance die needs a 10", { str: 0 }, [], [9], 0],
    ["a chance die can succeed", { str: 0 }, [], [10, 8], 1],
    ["extra successes follow a rolled one", { str: 6, brawl: 5 }, [], [8, ...Array(10).fill(2)], 3],
    ["extra successes need a rolled one", { str: 6, brawl: 5 }, [], Array(11).fill(2), 0],
    ["a Skill of 13 gives four", { str: 1, brawl: 13 }, [], [8, ...Array(13).fill(2)], 5],
    ["an unskilled success is lost before extra ones count", { str: 6, brawl: 0 }, [], [8, 2, 2, 2, 2, 2], 0],
    ["unskilled Social loses 2", { pre: 3, socialize: 0 }, [], [8, 8, 8], 1],
    ["unskilled Mental fails", { int: 2, science: 0 }, [], [8, 8], 0],
    ["a save is never unskilled", { sta: 1, survival: 0 }, ["save"], [8], 1],
  ])("%s", (_, traits, tags, faces, result) => {
    expect(roll(traits, tags, faces).result).toBe(result);
  });

  it("botches only on a chance die", () => {
    expect([0, 1].map((str) => roll({ str }, [], [1]).label)).toEqual(["botch", "failure"]);
  });

  it("refuses faces that the pool could not show", () => {
    for (const faces of [[8], [8, 8, 8], [8, 11]]) expect(() => roll({ str: 2 }, [], faces)).toThrow(/face|d10/);
  });

  it("lets the unskilled line be switched off", () => {
    expect(creature().check({ traits: ["int", "science"], off: ["rule:unskilled"] }).autoFail).toBe(false);
  });

  it("adds a Specialty and Willpower, and can halve a Skill without a Specialty", () => {
    const pool = (tags, settings) =>
      creature({ brawl: 3 }, { settings }).check({ traits: ["str", "brawl"], tags }).total;
    expect([pool([]), pool(["specialty"]), pool(["willpower"])]).toEqual([7, 8, 10]);
    expect([[], ["specialty"]].map((tags) => pool(tags, { specialties: true }))).toEqual([5, 8]);
    const spent = creature().do(...Array(8).fill(points.tags.find(({ id }) => id === "willpower").cost));
    expect([spent.stat("willpower"), spent.check({ traits: ["str"], tags: ["willpower"] }).total]).toEqual([0, 4]);
  });

  it("stacks only perfect and dodge bonuses", () => {
    const twice = (type) =>
      creature({}, { modifiers: [2, 3].map((value) => ({ on: "roll", key: "all", value, type })) }).check({
        traits: ["str"],
      }).total;
    expect(["morale", "perfect", "dodge"].map(twice)).toEqual([7, 9, 9]);
  });

  it.each([
    [3, [], "3d10x>=10cs>=8"],
    [3, ["9-again"], "3d10x>=9cs>=8"],
    [0, ["8-again"], "1d10x>=10cs>=10"],
    [3, ["coup-de-grace"], "3d10cs>=1"],
  ])("writes %i dice with %j as %s", (str, tags, formula) => {
    expect(points.dice.formula(creature({ str }).check({ traits: ["str"], tags }), {})).toBe(formula);
  });

  /** The chance of exactly `wanted` successes, by throwing each face of each die in turn. */
  function enumerate(dice, wanted, target, again) {
    if (wanted < 0) return 0;
    if (dice === 0) return Number(wanted === 0);
    let chance = 0;
    for (let face = 1; face <= 10; face += 1) {
      chance += enumerate(dice - Number(face < again), wanted - Number(face >= target), target, again) / 10;
    }
    return chance;
  }

  it.each([
    [3, [], 8, 10],
    [2, ["9-again"], 8, 9],
    [2, ["8-again"], 8, 8],
    [0, [], 10, 10],
  ])("gives exact odds for %i dice with %j", (str, tags, target, again) => {
    const { distribution, success } = odds(creature({ str }).state, { traits: ["str"], tags });
    const exactly = (wanted) => enumerate(Math.max(1, str), wanted, target, again);
    for (const wanted of [0, 1, 2, 3, 4]) expect(distribution[wanted].chance).toBeCloseTo(exactly(wanted), 10);
    expect(success).toBeCloseTo(1 - exactly(0), 10);
  });

  it("halves the successes of the blind in the odds too", () => {
    const { success } = odds(creature({ str: 3 }).add("blinded").state, { traits: ["str"] });
    expect(success).toBeCloseTo(1 - enumerate(3, 0, 8, 10) - enumerate(3, 1, 8, 10), 10);
  });
});

describe("Health", () => {
  it("follows the example of mixed damage", () => {
    const who = creature({ size: 16 }).do(damage(3, "bashing"), damage(4), damage(5, "aggravated"));
    expect(boxes(who)).toEqual([8, 3, 4, 5]);
    expect(boxes(who.do(damage(10, "bashing"), damage(10)))).toEqual([0, 0, 14, 6]);
  });

  it("turns the mildest box aggravated", () => {
    expect(boxes(creature().do(damage(2, "bashing"), damage(7), damage(3, "aggravated")))).toEqual([0, 0, 6, 3]);
  });

  it("is unconscious with no unhurt box, and dead when all are aggravated or Stamina is 0", () => {
    const who = creature();
    expect([8, 1].map((amount) => who.do(damage(amount)).has("unconscious"))).toEqual([false, true]);
    expect([8, 1].map((amount) => who.do(damage(amount)).has("dead"))).toEqual([false, true]);
    expect(creature().do({ type: "damage", amount: 4, trait: "sta" }).has("dead")).toBe(true);
  });

  it("takes an edit of the bar", () => {
    const who = creature().do(damage(2, "bashing"));
    expect([4, 7].map((value) => boxes(who.do({ type: "track", track: "health", value })))).toEqual([
      [4, 2, 3, 0],
      [7, 0, 2, 0],
    ]);
  });

  it("heals lethal in 2 days, aggravated in 7, and Attribute damage in 1 day of rest", () => {
    const who = creature().do(damage(4), damage(2, "aggravated"), { type: "damage", amount: 3, trait: "str" });
    const after = (days) => [...boxes(who.do(time(days * DAY))).slice(2), who.trait("str")];
    expect([1, 1, 5].map(after)).toEqual([
      [4, 2, 2],
      [3, 2, 3],
      [1, 1, 4],
    ]);
    expect(
      creature()
        .do({ type: "damage", amount: 1, trait: "str" }, { type: "beginJourney", provisions: 9 }, time(3 * DAY))
        .trait("str"),
    ).toBe(3);
  });
});

describe("rests", () => {
  const weary = () =>
    creature().do(damage(3, "bashing"), { type: "track", track: "willpower", by: -2 }).add("pain", 5).add("stun", 4);

  it("heal 1 bashing when short, with one save against one kind", () => {
    const who = weary().do(SHORT_REST);
    expect([who.stat("bashing"), who.last.prompts.map(({ condition }) => condition)]).toEqual([2, ["pain", "stun"]]);
    expect([who.answer(3, "stun").value("stun"), who.value("pain"), who.state.prompts]).toEqual([1, 5, []]);
  });

  it("restore 1 Willpower when long, or count as 32 short ones", () => {
    expect(weary().do(LONG_REST).inspect().stats).toMatchObject({ willpower: 7, bashing: 3 });
    const who = weary().do({ ...LONG_REST, mode: "short-rests" });
    expect(who.inspect().stats).toMatchObject({ willpower: 6, bashing: 0 });
    for (let save = 0; save < 31; save += 1) who.answer(0, "pain");
    expect([who.answer(4, "stun").has("stun"), who.state.prompts]).toEqual([false, []]);
  });

  it("count as 32 short ones when long, if Willpower is full", () => {
    const who = creature().do(damage(3, "bashing")).add("pain", 2).do(LONG_REST);
    expect([who.stat("bashing"), who.last.prompts]).toMatchObject([0, [{ condition: "pain", uses: 32 }]]);
  });

  it("give the manic only Health, and the save against elation", () => {
    const who = weary().add("elation", 8).do(LONG_REST, SHORT_REST);
    expect([who.stat("willpower"), who.stat("bashing"), who.state.prompts.map(({ condition }) => condition)]).toEqual([
      6,
      2,
      ["elation"],
    ]);
  });
});

describe("attacks", () => {
  const viewOf = ({ state, options }) => View.of(state, createContext(points, options));

  function strike(target, fields = {}, tags = []) {
    const attacker = viewOf(creature({ weaponry: 3 }, { self: "a" }));
    const weapon = {
      label: "Axe",
      mode: "weaponry",
      bonus: 0,
      damage: 2,
      kind: "lethal",
      by: "a",
      inflicts: [],
      ...fields,
    };
    const context = { strike: weapon, attacker, target: viewOf(target) };
    const check = checkView(attacker, aimAttack(context, { tags }));
    return { check, hit: (outcome) => simpleHit(context, verdictOf(attacker, check, outcome), "Axe") };
  }

  it("take the target's present Defense off the pool, and deal 1 damage a success", () => {
    const { check, hit } = strike(creature());
    expect([check.total, hit({ result: 0 }), hit({ result: 3 })]).toEqual([5, [], [damage(3)]]);
    expect(strike(creature().add("prone")).check.total).toBe(7);
    expect(strike(creature().add("flat-footed", 1, { against: "a" })).check.total).toBe(9);
  });

  it("ignore armor on a touch", () => {
    const knight = creature({}, { modifiers: [{ on: "stat", key: "armor", value: 3 }] });
    expect([[], ["touch"]].map((tags) => knight.check({ name: "defense", tags }).total)).toEqual([7, 4]);
  });

  it("carry a contact poison on any hit, and an injury poison or an increase only with a wound", () => {
    const inflicts = [
      { type: "add", condition: "pain", route: "contact" },
      { type: "add", condition: "stun", route: "injury" },
      { type: "increase", condition: "freeze" },
    ];
    const carried = (target, result, mode = "weaponry") =>
      strike(target, { inflicts, mode })
        .hit({ result })
        .flatMap(({ condition }) => condition ?? []);
    expect(carried(creature(), 0)).toEqual([]);
    expect(carried(creature(), 1)).toEqual(["pain", "stun", "freeze"]);
    expect(carried(creature(), 1, "touch")).toEqual(["pain"]);
    expect(carried(creature().add("petrified"), 3)).toEqual(["pain"]);
  });

  it("name the attacker and the roll to beat in what they inflict", () => {
    const inflicts = [{ type: "add", condition: "terrified" }];
    expect(strike(creature(), { inflicts }).hit({ result: 2 })[1]).toEqual({
      ...inflicts[0],
      source: "Axe",
      against: "a",
      tn: 2,
    });
  });

  it("wear down Parry, then Dodge, then Base within a round, twice as fast on the deaf", () => {
    const who = creature(NIMBLE).do("parry", ...Array(5).fill("attacked"));
    expect(defenses(who)).toEqual([5, 0, 0, 1]);
    expect(defenses(who.do("roundEnd"))).toEqual([6, 1, 3, 1]);
    expect(defenses(who.add("deafened").do("attacked"))).toEqual([6, 1, 1, 1]);
    expect(defenses(who.do("roundEnd", "turnStart"))).toEqual([6, 1, 0, 1]);
  });

  it("make every die a success in a coup de grace, but only on the helpless", () => {
    expect(strike(creature().add("asleep"), {}, ["coup-de-grace"]).hit({ faces: Array(9).fill(1) })).toEqual([
      damage(9),
    ]);
    expect(strike(creature(), {}, ["coup-de-grace"]).check.autoFail).toBe(true);
  });
});
