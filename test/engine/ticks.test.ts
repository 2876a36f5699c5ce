/** Ticks and recoveries, as docs/homebrew.md describes them, and the rolls that they call for. */
import { describe, expect, it } from "vitest";
import { refusal } from "../actions/cast";
import { play } from "../rulesets/play";
import { act, creature, damage, SHORT_REST, time } from "../rulesets/points/creature";
import { bearerOf, eventsOf, FORTITUDE, rollsOwed, STACKING, valuesOf } from "./bearer";

const ticking = (tick, more) => bearerOf({ id: "rot", ticks: [{ on: "turnEnd", ...tick }], ...more });
const recovering = (recovery, more) => bearerOf({ id: "rot", recovery: [{ on: ["turnEnd"], ...recovery }], ...more });

describe("a tick", () => {
  it("adds points that stack", () => {
    expect(
      ticking({ effect: "add", condition: "pain", value: 2 }).add("rot").do("turnEnd", "turnEnd").value("pain"),
    ).toBe(4);
  });

  it("does nothing if it adds a condition that is missing, or comes to 0", () => {
    expect(ticking({ effect: "add", condition: "gone" }).add("rot").do("turnEnd").last.events).toEqual([]);
    const harmless = { definitions: [{ id: "rot", counting: "sum", ticks: [{ on: "turnEnd", value: 0 }] }] };
    expect(play("ladders", {}, harmless).add("rot").do("turnEnd").state.prompts).toEqual([]);
  });

  it("comes once for a separate condition that is only implied", () => {
    const bearer = bearerOf(
      { id: "curse", implies: [{ condition: "rot", value: 2 }] },
      { id: "rot", counting: "separate", ticks: [{ on: "turnEnd", kind: "lethal", per: "point" }] },
    );
    expect(bearer.add("curse").do("turnEnd").stat("lethal")).toBe(2);
  });

  it("with a roll falls only on a failure, and is not left to choice", () => {
    const rolled = (result) =>
      ticking({ check: FORTITUDE, kind: "lethal", value: 2 }).add("rot").do("turnEnd").answer(result);
    expect([rolled(0).stat("lethal"), rolled(1).stat("lethal")]).toEqual([2, 0]);
    expect(ticking({ check: FORTITUDE }).add("rot").do("turnEnd").state.prompts).toMatchObject([{ label: "harm" }]);
  });

  it("is refused if it names a routine that the ruleset lacks", () => {
    const error = refusal(() => ticking({ routine: "explode" }).add("rot").do("turnEnd"));
    expect(error.message).toBe('Unknown routine "explode" in the points ruleset.');
  });

  it("is refused if it and another set each other off for ever", () => {
    const ticks = [{ on: "damaged", kind: "bashing" }];
    const bearer = bearerOf({ id: "rot", ticks }, { id: "mould", ticks });
    bearer.options.modifiers = [{ on: "trait", key: "size", value: 100 }];
    expect(refusal(() => bearer.add("rot").add("mould").do(damage(1))).message).toMatch(/^The ticks of "(rot|mould)"/);
  });
});

describe("a recovery", () => {
  it.for([
    ["all", 0, 5],
    ["all", 2, 0],
    ["one", 2, 4],
    ["successes", 2, 3],
  ])("that removes %s, at %i successes, leaves %i of 5 points", ([removes, result, left]) => {
    expect(recovering({ check: FORTITUDE, removes }).add("rot", 5).do("turnEnd").answer(result).value("rot")).toBe(
      left,
    );
  });

  it("removes a point for each success, even below its TN", () => {
    const bearer = recovering({ check: { ...FORTITUDE, tn: 3 }, removes: "successes" });
    expect(bearer.add("rot", 5).do("turnEnd").answer(2).value("rot")).toBe(3);
  });

  it("lowers every dose when it fades, and the highest when it is rolled for", () => {
    const dosed = (recovery) => recovering(recovery, { counting: "doses" }).add("rot", 4).add("rot", 3).do("turnEnd");
    expect(valuesOf(dosed({ removes: "one" }), "rot")).toEqual([3, 2]);
    expect(valuesOf(dosed({ check: FORTITUDE, removes: "successes" }).answer(3), "rot")).toEqual([2, 2]);
  });

  it("lowers the total that the roller picks", () => {
    const bearer = recovering({ check: FORTITUDE, removes: "one" }, { counting: "doses" }).add("rot", 6);
    bearer
      .add("rot", 2, { ...STACKING, source: "Bog" })
      .add("rot", 1, STACKING)
      .do("turnEnd");
    expect(valuesOf(bearer.answer({ result: 1, entry: bearer.state.entries[2].id }), "rot")).toEqual([6, 1, 1]);
  });

  it("works on the points that are not lasting", () => {
    const bearer = recovering({}).add("rot", 2, { lasting: true }).add("rot", 3).do("turnEnd");
    expect(bearer.value("rot")).toBe(2);
  });

  it.for([
    [{ on: ["turnEnd"], removes: "one" }, "turnEnd", 5],
    [{ on: ["turnEnd"], removes: "all" }, "turnEnd", 0],
    [{ on: ["combatEnd"], removes: "one" }, "combatEnd", 4],
    [{ on: ["turnEnd", "combatEnd"], removes: "one" }, "combatEnd", 4],
  ])("%j at %s leaves %i of 5 points that fade by their own rule", ([recovery, moment, left]) => {
    expect(recovering(recovery).add("rot", 5, { fades: 2 }).do(moment).value("rot")).toBe(left);
  });

  it("is rolled for against such points as against any others", () => {
    const bearer = recovering({ check: FORTITUDE, removes: "one" }).add("rot", 5, { fades: 2 });
    expect(bearer.do("turnEnd").answer(1).value("rot")).toBe(4);
  });

  it("calls for no roll once another has ended the condition", () => {
    const recovery = [{ on: ["turnEnd"], check: FORTITUDE }, { on: ["turnEnd"] }];
    expect(bearerOf({ id: "rot", recovery }).add("rot").do("turnEnd").state.prompts).toEqual([]);
  });

  it("calls for no save where the condition allows none", () => {
    expect(
      recovering({ check: { name: "save" } }, { counting: "state" })
        .add("rot")
        .do("turnEnd").state.prompts,
    ).toEqual([]);
  });

  it("is a matter of choice only as a button, or when it is shared", () => {
    const isOptional = (who) => who.state.prompts.map(({ optional }) => optional);
    const bearer = (more) => recovering({ on: ["turnEnd", "action"], check: FORTITUDE, ...more }).add("rot");
    expect(isOptional(bearer().do("turnEnd"))).toEqual([undefined]);
    expect(isOptional(bearer().do(act("rot", "recover")))).toEqual([true]);
    expect(isOptional(bearer({ shared: true }).do("turnEnd"))).toEqual([true]);
  });

  it("gives up a turn's chance for the next, but owes each of the clock's", () => {
    const bearer = (more) => recovering({ on: ["turnEnd", "clock"], every: 60, check: FORTITUDE, ...more }).add("rot");
    expect(rollsOwed(bearer().do("turnEnd", "turnEnd"))).toBe(1);
    expect(rollsOwed(bearer().do(time(180)))).toBe(3);
    expect(bearer({ shared: true }).do(time(6000)).state.prompts).toMatchObject([{ uses: 1 }]);
  });
});

describe("the roll of a recovery", () => {
  const checks = (who) => who.do("turnEnd").state.prompts.map(({ check }) => check);
  const usingTn = (counting) => recovering({ check: { ...FORTITUDE, tn: 1 }, usesTn: true }, { counting });

  it.for([
    ["doses", [3]],
    ["highest", [2, 3, 5]],
    ["separate", [2, 3, 5]],
  ])("for %s entries is against the TNs %j", ([counting, tns]) => {
    const lasting = (seconds) => ({ duration: { seconds } });
    const bearer = usingTn(counting).add("rot", 1, { tn: 2 });
    bearer.add("rot", 4, { tn: 3, ...lasting(60) }).add("rot", 2, { tn: 5, ...lasting(90) });
    expect(checks(bearer).map(({ tn }) => tn)).toEqual(tns);
  });

  it("is against the clause's TN where the source gave none", () => {
    expect(checks(usingTn("doses").add("rot"))).toMatchObject([{ tn: 1 }]);
  });

  it("is the save against the worst dose, with that dose's categories and opponent", () => {
    const bearer = recovering(
      { check: { name: "save", tags: ["extended"] } },
      { counting: "doses", saves: [FORTITUDE] },
    );
    bearer.add("rot", 1, { categories: ["disease"] }).add("rot", 3, { categories: ["poison"], against: "adder" });
    expect(checks(bearer)).toEqual([
      { ...FORTITUDE, tags: ["save", "extended"], resisting: ["rot", "poison"], against: "adder" },
    ]);
  });
});

describe("the roll of a tick", () => {
  const tnFor = (counting, ...tns) => {
    const bearer = ticking({ check: { ...FORTITUDE, tn: 1 }, usesTn: true }, { counting });
    tns.forEach((tn, place) => bearer.add("rot", 1, { tn, duration: { rounds: 5 + place } }));
    return bearer.do("turnEnd").state.prompts.map(({ check }) => check.tn);
  };

  it.for(["state", "highest"])("is one roll against the highest TN of several %s entries", (counting) => {
    expect(tnFor(counting, 2, 4, undefined)).toEqual([4]);
    expect(tnFor(counting, undefined, undefined)).toEqual([1]);
  });
});

describe("the clock", () => {
  const EACH_MINUTE = { on: "clock", every: 60 };

  it("runs a recovery, counted from the oldest entry", () => {
    const bearer = recovering({ on: ["clock"], every: 60, removes: "one" })
      .add("rot", 2)
      .do(time(40));
    bearer.add("rot", 2, { source: "Bog" });
    expect([bearer.do(time(19)).value("rot"), bearer.do(time(1)).value("rot")]).toEqual([4, 3]);
  });

  it("does not run a clause of another moment, although it has a period", () => {
    const bearer = bearerOf({
      id: "rot",
      ticks: [{ on: "attacked", every: 60 }],
      recovery: [{ on: ["combatEnd"], every: 60 }],
    });
    const { state } = bearer.add("rot");
    expect(bearer.do(time(120)).state).toEqual(state);
  });

  it("adds up the parts of a period for an implied condition, and forgets them when it ends", () => {
    const bearer = bearerOf(
      { id: "curse", implies: [{ condition: "rot" }] },
      { id: "rot", ticks: [{ ...EACH_MINUTE, kind: "lethal" }] },
    );
    expect(bearer.add("curse").do(time(30), time(30), time(30)).stat("lethal")).toBe(1);
    expect(bearer.do({ type: "remove", condition: "curse" }).add("curse").do(time(30)).stat("lethal")).toBe(1);
  });

  it("deals each tick by itself, so that a protection meets each", () => {
    const bearer = ticking({ ...EACH_MINUTE, kind: "lethal", value: 2 });
    bearer.options.modifiers = [{ on: "stat", key: "ignoreDamage", value: 2 }];
    expect(bearer.add("rot").do(time(86_400)).stat("lethal")).toBe(0);
  });

  it("deals every tick that falls within one round of combat", () => {
    const bearer = ticking({ on: "clock", every: 1, effect: "add", condition: "mould", value: 2 });
    bearer.options.definitions.push({ id: "mould", counting: "sum" });
    expect(bearer.add("rot").do("roundEnd").value("mould")).toBe(12);
  });

  it("owes a roll for every tick of a long span, in at most 40 prompts", () => {
    const bearer = ticking({ ...EACH_MINUTE, check: FORTITUDE })
      .add("rot")
      .do(time(100 * 60));
    expect([bearer.state.prompts.length, rollsOwed(bearer)]).toEqual([40, 100]);
  });

  it("owes a save for every hit that a long span deals", () => {
    const definitions = [{ id: "rot", counting: "sum", ticks: [{ on: "clock", every: 1 }] }];
    expect(rollsOwed(play("ladders", {}, { definitions }).add("rot").do("roundEnd"))).toBe(6);
  });

  it("ends only the entries whose own round has passed", () => {
    const UNTIL_TURN = { duration: { until: "turnEnd" } };
    const bearer = creature().add("pain", 1, UNTIL_TURN).do(time(3)).add("stun", 1, UNTIL_TURN).do(time(3));
    expect([bearer.has("pain"), bearer.has("stun")]).toEqual([false, true]);
  });

  it("fades a condition once a round, whatever else its clause is for", () => {
    const bearer = recovering({ on: ["turnEnd", "combatEnd"], removes: "one" }).add("rot", 5);
    expect(
      bearer
        .add("rot", 1, { duration: { until: "turnEnd" }, lasting: true })
        .do(time(12))
        .value("rot"),
    ).toBe(3);
  });

  it("does not fade a condition that harms each turn, even by its own rule", () => {
    const bleeding = creature().add("bleed", 3, { fades: 1 }).do(time(60));
    expect([bleeding.value("bleed"), bleeding.notes()]).toEqual([3, ["stillHarming"]]);
  });
});

describe("unanswered prompts", () => {
  const promptsOf = (count, dataOf) => {
    return Array.from({ length: count }, (_, place) => ({ id: `${place}`, kind: "save", data: dataOf(place) }));
  };
  const settled = (prompts) => creature({}, {}, { prompts }).do("turnStart");
  const times = (who) => who.state.prompts.map((prompt) => prompt.times ?? 1);

  it("pile up to 40 of a kind, and the last of them counts the rest", () => {
    const bearer = settled(promptsOf(44, (place) => ({ isOdd: place === 0 })));
    expect([times(bearer), bearer.notes()]).toEqual([[...Array(40).fill(1), 4], []]);
  });

  it("merge at once in a list of 120", () => {
    const bearer = settled(promptsOf(122, (place) => ({ kind: Math.min(place, 119) })));
    expect(times(bearer)).toEqual([...Array(119).fill(1), 3]);
  });
});

describe("the briefing", () => {
  it("says what ticks and recovers next, and what can be tried", () => {
    const tick = { on: "turnEnd", per: "point", label: "Festers" };
    const recovery = { on: ["clock", "action"], every: 60 };
    const { upcoming, actions } = bearerOf({ id: "rot", ticks: [tick], recovery: [recovery] })
      .add("rot", 3)
      .brief();
    expect(upcoming).toEqual([
      { kind: "tick", condition: "rot", on: "turnEnd", label: "Festers", tick, amount: 3 },
      { kind: "recovery", condition: "rot", on: "clock", every: 60, recovery },
    ]);
    expect(actions).toEqual([{ condition: "rot", action: "recover" }]);
  });

  it("keeps all but the turn's reminders for the dead", () => {
    const reminders = ["turn", "sheet"].map((on) => ({ on, text: on }));
    const { reminders: shown } = bearerOf({ id: "rot", reminders }).add("rot").add("dead").brief();
    expect(shown.filter(({ condition }) => condition === "rot").map(({ on }) => on)).toEqual(["sheet"]);
  });

  it("puts parrying on the turn card, and not a journey", () => {
    const inCombat = creature({ weaponry: 2 })
      .brief()
      .procedures.filter((procedure) => procedure.inCombat);
    expect(inCombat.map(({ id }) => id)).toContain("parry");
    expect(inCombat.map(({ id }) => id).join()).not.toMatch(/journey/i);
  });
});

describe("harm", () => {
  it("wakes a sleeper if it is to a trait, but not if nothing gets through", () => {
    const isAsleepAfter = (command) => {
      const modifiers = [{ on: "stat", key: "ignoreDamage", value: 2 }];
      return creature({}, { modifiers }).add("asleep").do(command).has("asleep");
    };
    const toTrait = (amount) => ({ type: "damage", trait: "str", amount });
    const health = (value) => ({ type: "track", track: "health", value });
    expect([toTrait(1), toTrait(0), damage(2), health(9)].map(isAsleepAfter)).toEqual([false, true, true, true]);
  });

  it("is not reported where the ruleset leaves it to a save", () => {
    expect(eventsOf(play("ladders").do({ type: "damage", amount: 3 }), "damage")).toEqual([]);
  });

  it.for([
    ["kind", { type: "damage", amount: 1, kind: "odd" }],
    ["qualities", { type: "damage", amount: 1, qualities: ["odd"] }],
    ["kind", { type: "regenerate", amount: 1, kind: "odd" }],
    ["track", { type: "track", track: "odd", value: 1 }],
    ["value", { type: "track", track: "health" }],
    ["track", { type: "bolster", track: "health", amount: 1 }],
    ["mode", { ...SHORT_REST, mode: "odd" }],
  ])("is refused at %s for %j", ([field, command]) => {
    expect(refusal(() => creature().do(command)).data.field).toBe(field);
  });

  it("can be healed by 0 without a warning", () => {
    const heal = (fields) => creature().do({ type: "heal", ...fields }).last.events;
    expect([heal({ amount: 0 }), heal({ amount: 0, trait: "str" })]).toEqual([[], []]);
    expect(heal({ amount: 1, trait: "str" })).toMatchObject([{ key: "noTraitDamage", data: { trait: "str" } }]);
  });

  it("to a spendable track can be made good in part", () => {
    const willpower = (by) => ({ type: "track", track: "willpower", by });
    expect(creature().do(willpower(-5), willpower(2)).stat("willpower")).toBe(5);
  });
});
