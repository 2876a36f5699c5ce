import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createContext, findTrack, poolIdFor, readPools, secondsUntilDue, View } from "../../module/engine";
import { apply, check, create, inspect, perform, rulesets, undo } from "../../module/rules";
import { add, after, conditions, foe, hero, HERO_STARTS, lineValues, refusal, stat, temporaryHealth } from "./cast";
import { use, wounds } from "./cast";

const viewOf = ({ state, options }) => View.of(state, createContext(rulesets.points, options));
const time = (seconds) => ({ type: "time", seconds });
const damage = (amount, kind = "lethal") => ({ type: "damage", amount, kind });

const MANA = { id: "mana", name: "Moon Mana", max: "@user.int + @user.res", recovery: { on: "shortRest", amount: 2 } };
const withPools = (who, ...pools) => ({ ...who, state: { ...who.state, pools } });

describe("temporary Health", () => {
  const ward = (name, value, target) => use({ does: [temporaryHealth(value)] }, {}, { target, item: { name } }).target;
  const left = (who) => stat(who, "temporaryHealth");

  it("does not stack: the higher amount stays", () => {
    expect([2, 5].map((value) => left(ward("Bark", value, ward("Moss", 3))))).toEqual([3, 5]);
  });

  it("comes once a scene from one ability", () => {
    const spent = after(ward("Moss", 3), damage(3));
    expect([left(ward("Moss", 3, spent)), left(ward("Moss", 3, after(spent, "combatEnd")))]).toEqual([0, 3]);
  });

  it("lasts a scene, and leaves nothing behind", () => {
    const warded = ward("Moss", 3);
    expect(left(after(warded, time(3599)))).toBe(3);
    for (const end of ["combatEnd", time(3600)]) expect(after(warded, end).state).toEqual(foe().state);
  });
});

describe("healing each round", () => {
  it("comes as the bearer's turn starts, for as long as it lasts", () => {
    const salve = { does: [{ type: "regenerate", amount: 2, duration: { rounds: 2 } }] };
    const { target } = use(salve, {}, { target: after(foe(), damage(3), damage(4, "bashing")) });
    expect(wounds(after(target, "turnStart", HERO_STARTS, "turnStart", HERO_STARTS, "turnStart"))).toEqual([3, 0, 0]);
    expect(wounds(after(target, time(600)))).toEqual([3, 0, 0]);
  });

  it("heals aggravated damage only from one source of 4 or more", () => {
    const healed = (stats) => wounds(after(foe({}, stats), damage(2, "aggravated"), "turnStart"))[2];
    expect([{ regeneration: 4 }, { regeneration: 2, fastHealing: 2 }].map(healed)).toEqual([1, 2]);
  });

  it("does not stop the clock while there is nothing to heal, and does not raise the dead", () => {
    const troll = foe({}, { regeneration: 5 });
    expect([troll, after(troll, damage(1))].map((who) => secondsUntilDue(viewOf(who)))).toEqual([Infinity, 6]);
    expect(wounds(after(troll, damage(10, "aggravated"), "turnStart", time(60)))).toEqual([0, 0, 10]);
  });

  it("works in another ruleset", () => {
    const hurt = after({ state: create("severity") }, { type: "damage", amount: 5 }, { type: "regenerate", amount: 2 });
    expect(stat(after(hurt, "turnStart"), "health")).toBe(15);
  });
});

describe("a timed bonus", () => {
  const bonus = (key, value) => ({ type: "bonus", key, value, duration: { rounds: 1 } });
  const does = [
    bonus("system.stats.naturalDefense", "@item.power"),
    bonus("system.traits.str", 1),
    bonus("system.rolls.attack", -2),
  ];
  const bless = (target) => use({ does }, {}, { target, item: { name: "Bark", power: 2 } }).target;

  it("reaches a stat, a trait or a roll as a named line, and is no condition", () => {
    const who = bless();
    const roll = check(who.state, { traits: ["dex"], tags: ["attack"] });
    expect([stat(who, "defense"), inspect(who.state).traits.str, lineValues(roll), conditions(who)]).toEqual([
      7,
      6,
      { Bark: -2 },
      {},
    ]);
  });

  it("is renewed by its source and not doubled", () => {
    expect(inspect(bless(bless()).state).traits.str).toBe(6);
  });

  it("ends by the user's turn or by the clock, and says so", () => {
    for (const end of [HERO_STARTS, time(6)]) {
      const { state, events } = apply(bless().state, end);
      expect(state.entries).toEqual([]);
      expect(events).toContainEqual(expect.objectContaining({ key: "grantEnded", data: { source: "Bark" } }));
    }
  });
});

describe("rounds that the user's turns count", () => {
  const dazed = (rounds) => use({ does: [add("dazed", 1, { duration: { rounds } })] }).target;

  it("still run out when the user takes no more turns", () => {
    const missed = after(dazed(1), "roundEnd");
    expect([conditions(missed), conditions(after(missed, "roundEnd"))]).toEqual([{ dazed: 1 }, {}]);
  });

  it("are left to the clock when the fight ends", () => {
    const afterFight = after(dazed(3), "combatEnd");
    expect([17, 18].map((seconds) => conditions(after(afterFight, time(seconds))))).toEqual([{ dazed: 1 }, {}]);
    expect(conditions(after(dazed(1), "combatEnd"))).toEqual({});
  });
});

describe("an energy pool", () => {
  const mage = withPools(hero(), MANA);
  const cast = (user, amount, track = "mana") => ({
    ...user,
    state: perform({ cost: [{ track, amount }] }, user).user.state,
  });

  it("has a maximum by formula, pays by id or by name, and recovers by its rule", () => {
    const spent = cast(cast(mage, 3), 4, "moon mana");
    const rested = after(spent, { type: "rest", length: "short" });
    expect([stat(mage, "manaMax"), stat(spent, "mana"), stat(rested, "mana")]).toEqual([10, 3, 5]);
  });

  it("refuses what it cannot pay, and a user that lacks it", () => {
    expect(refusal(() => cast(mage, 11)).message).toContain("11 Moon Mana");
    expect(refusal(() => cast(hero(), 1)).code).toBe("costNoTrack");
  });

  it("still pays for what names it as it was first called", () => {
    const view = viewOf(withPools(hero(), { ...MANA, id: poolIdFor(viewOf(hero()), "魔力") }));
    expect([findTrack(view, "魔力")?.label, findTrack(view, "内力")]).toEqual(["Moon Mana", undefined]);
  });

  it("follows effects, and is empty while its formula is broken", () => {
    expect(stat(withPools(hero({}, { manaMax: 2 }), MANA), "mana")).toBe(12);
    expect(stat(withPools(hero(), { ...MANA, max: "1 / 0" }), "mana")).toBe(0);
  });

  it("is checked before it is saved", () => {
    const codeOf = (...pools) => refusal(() => readPools(viewOf(mage), pools))?.code;
    expect([
      codeOf(MANA),
      codeOf(MANA, MANA),
      codeOf({ ...MANA, id: "speed" }),
      codeOf({ ...MANA, max: "@user.luck" }),
    ]).toEqual([undefined, "poolIdTaken", "poolIdTaken", "formulaUnknownName"]);
  });
});

describe("all that an action grants", () => {
  const start = withPools(foe({}, { fastHealing: 1 }), { ...MANA, recovery: { on: "turnStart", amount: 1 } });
  const amount = fc.integer({ min: 1, max: 5 });
  const duration = fc.constantFrom(undefined, { seconds: 10 }, { rounds: 3, turnsOf: "hero" });
  const command = fc.oneof(
    amount.map((value) => damage(value)),
    amount.map((value) => damage(value, "aggravated")),
    amount.map((value) => ({ type: "track", track: "mana", by: -value })),
    fc.record({ type: fc.constant("regenerate"), amount, duration }),
    fc.record({ type: fc.constant("bolster"), track: fc.constant("temporaryHealth"), amount, duration }),
    fc.record({ type: fc.constant("bonus"), key: fc.constant("system.traits.sta"), value: amount, duration }),
    fc.record({ type: fc.constant("add"), condition: fc.constantFrom("freeze", "pain"), amount, fades: fc.nat(2) }),
    fc.constantFrom(time(4), { type: "turnStart" }, { type: "roundEnd" }, HERO_STARTS),
  );
  const commands = fc.array(command, { minLength: 1, maxLength: 7 });
  const withoutIds = (state) => ({ ...state, entries: state.entries.map(({ id: _, ...entry }) => entry) });

  it("ends alike however a span is cut", () => {
    const property = fc.property(
      commands,
      fc.array(fc.integer({ min: 1, max: 20 }), { maxLength: 6 }),
      (setup, spans) => {
        const who = after(start, ...setup);
        const whole = spans.reduce((total, seconds) => total + seconds, 0);
        expect(after(who, ...spans.map(time)).state).toEqual(after(who, time(whole)).state);
      },
    );
    fc.assert(property, { seed: 11, numRuns: 80 });
  });

  it("is undone as if it had never been", () => {
    const property = fc.property(commands, (played) => {
      let { state } = start;
      const [first, ...later] = played.map((each) => {
        const result = apply(state, each, start.options);
        state = result.state;
        return result.change;
      });
      expect(withoutIds(undo(state, first, later, start.options))).toEqual(
        withoutIds(after(start, ...played.slice(1)).state),
      );
    });
    fc.assert(property, { seed: 11, numRuns: 80 });
  });
});
