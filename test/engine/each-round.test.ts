/** What is granted for a while, and what comes back or wears off each round. */
import { describe, expect, it } from "vitest";
import { aurasOf } from "../../module/engine";
import { viewOf } from "../actions/cast";
import { play } from "../rulesets/play";
import { act, creature, damage, LONG_REST, SHORT_REST, time } from "../rulesets/points/creature";
import { bearerOf, FORTITUDE, notesOf, STACKING, valuesOf } from "./bearer";

const speed = (fields) => ({ type: "bonus", key: "system.stats.speed", value: 2, source: "Haste", ...fields });
const regenerate = (fields) => ({ type: "regenerate", amount: 1, source: "Serum", ...fields });
const bolster = (amount, fields) => ({ type: "bolster", track: "temporaryHealth", amount, ...fields });
const aura = (fields) => ({
  ...{ type: "aura", item: "reek", index: 0, source: "Reek" },
  ...{ successes: 1, radius: 3, affects: "all", includesUser: false, ...fields },
});

describe("a grant", () => {
  it.for([
    ["source", speed(), speed({ source: "Boots" })],
    ["lack of a source", speed({ source: undefined }), speed({ source: undefined })],
    ["key", speed(), speed({ key: "system.stats.defense" })],
    ["kind of key", speed({ key: "system.rolls.str" }), speed({ key: "system.traits.str" })],
    ["operation", speed(), speed({ op: "multiply" })],
    ["type", speed(), speed({ bonusType: "luck" })],
    ["kind of healing", regenerate({ kind: "lethal" }), regenerate({ kind: "bashing" })],
    ["item", aura(), aura({ item: "glow" })],
    ["action", aura(), aura({ index: 1 })],
  ])("stands beside another that differs in its %s", ([, first, second]) => {
    expect(creature().do(first, second).state.entries).toHaveLength(2);
  });

  it("is reported with its source and amount, and as ended only when it ends", () => {
    const bearer = creature().do(speed());
    expect(notesOf(bearer)).toMatchObject([{ key: "bonusGranted", data: { source: "Haste", amount: 2 } }]);
    expect(notesOf(bearer.do(regenerate({ amount: 3 })))).toMatchObject([
      { key: "healingGranted", data: { amount: 3 } },
    ]);
    expect(
      creature()
        .do(speed({ source: undefined }))
        .notes(),
    ).toEqual([]);
  });

  it.for([regenerate({ amount: 0 }), bolster(0, { source: "Coat" })])(
    "of $type with an amount of 0 is nothing",
    (command) => {
      expect(creature().do(command).state.entries).toEqual([]);
    },
  );

  it("of an aura ends with its bearer", () => {
    const bearer = creature().do(aura());
    expect(aurasOf(viewOf(bearer))).toHaveLength(1);
    expect(aurasOf(viewOf(bearer.add("dead")))).toEqual([]);
  });
});

describe("temporary Health", () => {
  const setTo = (value) => ({ type: "track", track: "temporaryHealth", value });
  const gauge = (who) => [who.stat("temporaryHealth"), who.stat("temporaryHealthMax")];

  it("shows what is left of the most that it held", () => {
    const bearer = creature().do(bolster(5));
    expect([gauge(bearer.do(setTo(2))), gauge(bearer.do(setTo(7)))]).toEqual([
      [2, 5],
      [7, 7],
    ]);
    expect(creature().do(setTo(0)).state.entries).toEqual([]);
  });

  it("says why a second amount was not taken", () => {
    const bearer = creature().do(bolster(5, { source: "Coat" }));
    expect(notesOf(bearer.do(bolster(6, { source: "Coat" })))).toMatchObject([
      { key: "onceAScene", data: { source: "Coat" } },
    ]);
    expect(notesOf(bearer.do(bolster(4)))).toMatchObject([{ key: "doesNotAddUp", data: { amount: 5 } }]);
  });

  it("is renewed by an equal amount, and can come again if it has no source", () => {
    const bearer = creature().do(bolster(5, { duration: { seconds: 6 } }), bolster(5), time(6));
    expect([bearer.stat("temporaryHealth"), bearer.state.entries.length]).toEqual([5, 1]);
  });
});

describe("healing each round", () => {
  it("heals only the kind that it names, whatever other sources can heal", () => {
    const bearer = creature().do(damage(2), damage(2, "bashing"), regenerate({ kind: "bashing" }), "turnStart");
    expect([bearer.stat("bashing"), bearer.stat("lethal")]).toEqual([1, 2]);
    expect(
      creature()
        .do(damage(2, "aggravated"), regenerate(), regenerate({ amount: 4, source: "Troll" }), time(6))
        .stat("aggravated"),
    ).toBe(1);
  });

  it("waits for no round while only Willpower is spent", () => {
    const bearer = creature().do(regenerate({ kind: "lethal" }), { type: "track", track: "willpower", by: -1 });
    expect(bearer.state).toEqual(bearer.do(time(3)).state);
  });

  it("heals one hurt track of several", () => {
    const bearer = play("markers").do({ type: "damage", amount: 2 }, regenerate(), "turnStart");
    expect(bearer.stat("hits")).toBe(7);
  });
});

describe("points that fade by their own rule", () => {
  it("fall as the round ends, and at no other moment", () => {
    const bearer = creature().add("pain", 5, { fades: 2 }).add("pain", 3).add("stun", 5, { fades: 1 });
    expect(valuesOf(bearer.do("turnStart", "turnEnd"), "pain")).toEqual([5, 3]);
    expect([valuesOf(bearer.do("roundEnd"), "pain"), bearer.value("stun")]).toEqual([[3, 3], 4]);
  });

  it("fall together at the fastest rate, where they stack", () => {
    const bearer = creature()
      .add("pain", 3, { ...STACKING, fades: 1 })
      .add("pain", 4, { ...STACKING, fades: 2 });
    expect(bearer.do(time(12)).value("pain")).toBe(3);
  });

  it("stay if they are lasting, or if their homebrew is deleted", () => {
    const entries = [{ id: "a", condition: "gone", value: 3, fades: 1 }];
    const bearer = creature({}, {}, { entries }).add("pain", 3, { fades: 1, lasting: true }).do("roundEnd", time(6));
    expect(bearer.state.entries.map(({ value }) => value)).toEqual([3, 3]);
  });
});

describe("an energy pool", () => {
  const MOMENTS = ["turnStart", time(12), "combatEnd", SHORT_REST, LONG_REST];

  function regained(recovery, command) {
    const pools = [{ id: "mana", name: "Mana", max: 9, recovery }];
    return creature({}, {}, { pools }).do({ type: "track", track: "mana", value: 0 }, command).stat("mana");
  }

  it.for([
    [{ on: "turnStart", amount: 2 }, [2, 4, 0, 0, 0]],
    [{ on: "combatEnd" }, [0, 0, 9, 0, 0]],
    [{ on: "longRest", amount: "@user.res" }, [0, 0, 0, 0, 4]],
    [{ on: "turnStart", amount: "0 - 1" }, [0, 0, 0, 0, 0]],
    [undefined, [0, 0, 0, 0, 0]],
  ])("with the recovery %j regains only then", ([recovery, expected]) => {
    expect(MOMENTS.map((command) => regained(recovery, command))).toEqual(expected);
  });

  it("that a short rest fills is filled by a long rest too", () => {
    const pools = [{ id: "mana", name: "Mana", max: 9, recovery: { on: "shortRest" } }];
    const spent = () => play("wounds", {}, {}, { pools }).do({ type: "track", track: "mana", value: 0 });
    expect(MOMENTS.map((command) => spent().do(command).stat("mana"))).toEqual([0, 0, 0, 9, 9]);
  });
});

describe("rounds that a user's turns count", () => {
  const heroStarts = { type: "witness", moment: "turnStart", of: "hero" };

  it("come off one for each round that the user misses", () => {
    const bearer = creature().add("pain", 1, { duration: { rounds: 2, turnsOf: "hero" } });
    expect([1, 2, 3].map(() => bearer.do("roundEnd").has("pain"))).toEqual([true, true, false]);
  });

  it("are not those of an entry that lasts until the user's turn ends", () => {
    const until = (more) => creature().add("pain", 1, { duration: { until: "turnEnd", of: "hero", ...more } });
    expect(until().do(heroStarts, "roundEnd", "roundEnd").has("pain")).toBe(true);
    expect(until({ rounds: 1 }).do(heroStarts).has("pain")).toBe(true);
  });
});

describe("a banished creature", () => {
  const banished = (who = creature()) => who.add("banished", 1, { source: "Rift" });

  it.for([
    speed(),
    regenerate(),
    bolster(3),
    { type: "track", track: "temporaryHealth", value: 3 },
    { type: "track", track: "health", value: 9 },
  ])("is out of reach of $type", (command) => {
    const bearer = banished(creature().do(damage(2)));
    expect(bearer.state).toEqual(bearer.do(command).state);
    expect(notesOf(bearer)).toMatchObject([{ key: "outOfReach", condition: "banished" }]);
  });

  it("can spend its own Willpower, and be banished for longer", () => {
    const bearer = banished().do({ type: "track", track: "willpower", by: -1 }).add("banished", 1, { source: "Gate" });
    expect([bearer.stat("willpower"), valuesOf(bearer, "banished")]).toEqual([7, [1, 1]]);
  });

  it("loses the roll that a helper was to make for it", () => {
    const bearer = bearerOf({ id: "rot", recovery: [{ on: ["turnEnd"], helper: true, check: FORTITUDE }] });
    expect(bearer.add("rot").do("turnEnd").state.prompts).toHaveLength(1);
    expect(banished(bearer).state.prompts).toEqual([]);
  });

  it("can be helped against what banishes it, and against nothing else", () => {
    const wayOut = { recovery: [{ on: ["action"], helper: true, check: FORTITUDE }], counting: "separate" };
    const bearer = bearerOf({ id: "rot", ...wayOut }, { id: "exile", implies: [{ condition: "banished" }], ...wayOut });
    bearer.add("rot").add("exile");
    expect(bearer.do(act("rot", "recover")).notes()).toEqual(["outOfReach"]);
    expect(bearer.do(act("exile", "recover")).answer(1).has("banished")).toBe(false);
  });
});

describe("a creature that cannot act", () => {
  const dazed = (...recovery) => bearerOf({ id: "rot", recovery }).add("rot").add("dazed");

  it("is told why a way out is shut", () => {
    const bearer = dazed({ on: ["action"], check: FORTITUDE }).do(act("rot", "recover", 1));
    expect(notesOf(bearer)).toMatchObject([{ key: "unable", condition: "dazed" }]);
  });

  it("still makes a roll that a moment calls for", () => {
    expect(dazed({ on: ["action", "turnEnd"], check: FORTITUDE }).do("turnEnd").state.prompts).toHaveLength(1);
  });

  it("can be helped by a way out of the same name", () => {
    const bearer = dazed({ on: ["action"], cost: "standard" }, { on: ["action"], helper: true });
    expect(bearer.do(act("rot", "recover")).has("rot")).toBe(false);
  });

  it("is told that the way out of a condition which it lacks has lapsed", () => {
    const bearer = dazed({ on: ["action"], check: FORTITUDE }).do({ type: "remove", condition: "rot" });
    expect(bearer.do(act("rot", "recover", 1)).notes()).toEqual(["lapsed"]);
  });
});

describe("over a long span", () => {
  it("healing goes on round after round", () => {
    const bearer = creature({ size: 50 }).do(damage(50), regenerate(), time(30 * 6));
    expect(bearer.stat("lethal")).toBe(20);
  });

  it("only the points with a fading rule of their own fall", () => {
    const bearer = creature().add("pain", 5, { fades: 2 }).add("pain", 3).do(time(600));
    expect(valuesOf(bearer, "pain")).toEqual([3]);
  });
});

describe("a helper's roll against one entry", () => {
  it("reaches a banished creature if that entry's source also banishes it", () => {
    const recovery = [{ on: ["action"], helper: true, check: FORTITUDE }];
    const tried = (source) => {
      const bearer = bearerOf({ id: "rot", counting: "separate", recovery }).add("rot", 1, { source });
      return bearer.do(act("rot", "recover")).add("banished", 1, { source: "Rift" });
    };
    expect(tried("Bog").state.prompts).toEqual([]);
    expect(tried("Rift").state.prompts).toHaveLength(1);
  });
});
