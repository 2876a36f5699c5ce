/** What each kind of step does, when it is left out, and whom it reaches. */
import { describe, expect, it } from "vitest";
import { areaOf, resolveRepeat, simpleAction, zoneOf } from "../../module/engine";
import { perform, rulesets } from "../../module/rules";
import { add, after, attack, conditions, foe, HERO_STARTS, hero, HURT, someone } from "./cast";
import { stat, temporaryHealth, use, viewOf, wounds } from "./cast";

const doing = (...does) => ({ does });
const entries = (who) => who.state.entries;
const RUN_OUT = { rounds: "@margin" };

describe("a step that is left out", () => {
  it.for([
    { type: "damage", amount: "@margin" },
    { type: "heal", amount: "@margin" },
    { type: "add", condition: "prone", amount: "@margin - 2" },
    { type: "increase", condition: "pain", amount: 0 },
    { type: "remove", condition: "pain", amount: 0 },
    { type: "cure", amount: 0 },
    { type: "track", track: "willpower", by: 0 },
    { type: "regenerate", amount: 0 },
    { type: "bonus", key: "system.stats.speed", value: 0 },
    { type: "endure", condition: "pain", amount: 0 },
  ])("is a $type whose amount is 0", (step) => {
    const { row } = use(doing(step), {}, { target: after(foe(), add("pain", 2)) });
    expect(row.commands).toEqual([]);
    expect(row.steps).toMatchObject([{ amount: 0, final: 0 }]);
  });

  it.for([
    add("pain", 2, { duration: RUN_OUT }),
    add("pain", 2, { duration: { seconds: 0 } }),
    { ...temporaryHealth(2), duration: RUN_OUT },
    { type: "regenerate", amount: 2, duration: RUN_OUT },
    { type: "bonus", key: "system.stats.speed", value: 2, duration: RUN_OUT },
  ])("is a $type whose duration is 0", (step) => {
    const { row } = use(doing(step));
    expect(row.commands).toEqual([]);
    expect(row.steps).toMatchObject([{ amount: 2, final: 0 }]);
  });

  it.for([{ type: "damage", amount: 3 }, add("pain", 3)])("is a $type whose final number is typed as 0", (step) => {
    const { row } = use(doing(step), { typed: { finals: { 0: 0 } } });
    expect(row.commands).toEqual([]);
    expect(row.steps).toMatchObject([{ amount: 3, final: 0 }]);
  });

  it("is not a bonus that sets a number to 0", () => {
    const { target } = use(doing({ type: "bonus", key: "system.stats.speed", op: "set", value: 0 }));
    expect(stat(target, "speed")).toBe(0);
  });

  it("is a drain of a pool that only the user has", () => {
    const user = { ...hero(), state: { ...hero().state, pools: [{ id: "mana", name: "Mana", max: 6 }] } };
    expect(use(doing({ type: "track", track: "Mana", by: -2 }), {}, { user }).row.commands).toEqual([]);
  });

  it("is a rider of a hit that temporary Health took whole, but no other step", () => {
    const target = after(foe(), add("pain", 2), add("stun", 2), {
      type: "bolster",
      track: "temporaryHealth",
      amount: 5,
    });
    const riders = [{ type: "increase", condition: "pain" }, add("bleed", 1), { type: "remove", condition: "stun" }];
    const hit = use(attack("weaponry", HURT, ...riders), { result: 3 }, { target });
    expect(hit.row.steps.map(({ skipped }) => skipped)).toEqual([undefined, "absorbed", "absorbed", undefined]);
    expect(conditions(hit.target)).toEqual({ pain: 2 });
  });
});

describe("a step with no amount", () => {
  const target = after(foe(), add("pain", 4));

  it("increases by 1, and removes all", () => {
    expect(conditions(use(doing({ type: "increase", condition: "pain" }), {}, { target }).target)).toEqual({ pain: 5 });
    expect(conditions(use(doing({ type: "remove", condition: "pain" }), {}, { target }).target)).toEqual({});
  });

  it("adds as many points as are typed for it", () => {
    expect(conditions(use(doing(add("stun")), { typed: { amounts: { 0: 3 } } }).target)).toEqual({ stun: 3 });
  });
});

describe("a step on a track", () => {
  const willpowerAfter = (fields) => {
    return stat(use(doing({ type: "track", track: "willpower", ...fields })).target, "willpower");
  };

  it("sets it, or moves it", () => {
    expect([{ value: 3 }, { value: 0 }, { by: "-@user.str + 1" }].map(willpowerAfter)).toEqual([3, 0, 6]);
  });

  it("finds a pool by its name", () => {
    const target = { ...foe(), state: { ...foe().state, pools: [{ id: "mana", name: "Blue Mana", max: 6 }] } };
    expect(stat(use(doing({ type: "track", track: "Blue Mana", by: -2 }), {}, { target }).target, "mana")).toBe(4);
  });

  it("can take temporary Health away", () => {
    const { target } = use(doing(temporaryHealth(5)));
    const left = (fields) => {
      const drain = doing({ type: "track", track: "temporaryHealth", ...fields });
      return stat(use(drain, {}, { target }).target, "temporaryHealth") ?? 0;
    };
    expect([{ by: -2 }, { value: 0 }].map(left)).toEqual([3, 0]);
  });
});

describe("a cure", () => {
  const cure = (fields, target, answers = {}) => use(doing({ type: "cure", ...fields }), answers, { target });
  const choices = (fields, target) => cure(fields, target).row.steps[0].choices.map(({ condition }) => condition);
  const ill = after(foe(), add("pain", 3, { categories: ["poison"] }), add("fear", 2), add("prone"));

  it.for([
    ["all that the target has", {}, ["fear", "pain", "prone"]],
    ["only points, if it has an amount", { amount: 1 }, ["fear", "pain"]],
    ["the conditions that it names", { amount: 1, conditions: ["prone", "stun"] }, ["prone"]],
    ["what is of any of its categories", { categories: ["poison", "disease"] }, ["pain"]],
  ])("offers %s", ([, fields, expected]) => {
    expect(choices(fields, ill).toSorted()).toEqual(expected);
  });

  it("lowers every dose of the picked condition", () => {
    const target = after(foe(), add("pain", 2, { source: "Nail" }), add("pain", 4, { source: "Hook" }));
    expect(entries(cure({ amount: 1 }, target).target).map(({ value }) => value)).toEqual([1, 3]);
  });

  it("takes the worst dose that it works on, where some are beyond it", () => {
    const poison = (amount, source) => add("pain", amount, { source, categories: ["poison"] });
    const target = after(foe(), poison(2, "Wasp"), poison(4, "Adder"), poison(3, "Ant"), add("pain", 5));
    const cured = cure({ categories: ["poison"] }, target).target;
    expect(entries(cured).map(({ value }) => value)).toEqual([2, 3, 5]);
  });

  it("takes a dose that an earlier step of the same action added", () => {
    const poison = add("pain", 4, { categories: ["poison"] });
    const action = doing(poison, add("pain", 2), { type: "cure", categories: ["poison"] });
    expect(conditions(use(action).target)).toEqual({ pain: 2 });
  });

  it("takes a secret condition only when that is picked", () => {
    const secret = after(foe(), add("pain", 3, { secret: true }));
    expect(conditions(cure({}, secret).target)).toEqual({ pain: 3 });
    expect(conditions(cure({}, after(secret, add("stun", 1))).target)).toEqual({ pain: 3 });
    expect(conditions(cure({}, secret, { picked: { 0: "pain" } }).target)).toEqual({});
  });
});

describe("a shared save", () => {
  const shared = { sharesSave: true };

  it("keeps for a later step only the successes that it was given", () => {
    const action = doing(add("pain", 2), add("stun", 4, shared), add("dazzle", 4, shared));
    const { target } = use(action, { saved: { 0: 5 }, shares: { 0: 1, 2: 2 } });
    expect(conditions(target)).toEqual({ pain: 1, stun: 2, dazzle: 2 });
  });

  it("is not shared with a step that has a save of its own", () => {
    const action = doing(add("pain", 2), add("stun", 4, shared), add("dazzle", 4));
    const { row, target } = use(action, { saved: { 0: 3, 2: 1 } });
    expect(conditions(target)).toEqual({ stun: 3, dazzle: 3 });
    expect(row.steps.map(({ save }) => save.share)).toEqual([2, 1, undefined]);
  });

  it("counts whole against a condition without points", () => {
    const action = doing(add("pain", 3), add("prone", 1, shared));
    expect(conditions(use(action, { saved: { 0: 2 } }).target)).toEqual({ pain: 1 });
  });
});

describe("a step's duration", () => {
  const lasts = (duration, ...commands) => {
    const { target } = use(doing(add("pain", 1, { duration })));
    return "pain" in conditions(after(target, ...commands));
  };

  it("ends at a moment of the bearer's, of the user's or of another creature's", () => {
    const heroEnds = { type: "witness", moment: "turnEnd", of: "hero" };
    const priestEnds = { ...heroEnds, of: "priest" };
    const survives = (of) => ["turnEnd", heroEnds, priestEnds].map((end) => lasts({ until: "turnEnd", of }, end));
    expect(survives(undefined)).toEqual([false, true, true]);
    expect(survives("user")).toEqual([true, false, true]);
    expect(survives("priest")).toEqual([true, true, false]);
  });

  it("counts rounds by the user's turns, and seconds by the bearer's own", () => {
    expect([lasts({ rounds: 1 }, HERO_STARTS), lasts({ rounds: 1 }, "turnStart", "turnEnd")]).toEqual([false, true]);
    expect([lasts({ seconds: 6 }, HERO_STARTS), lasts({ seconds: 6 }, "turnStart", "turnEnd")]).toEqual([true, false]);
  });

  it("ends on the user as its own next turn starts", () => {
    const { user } = use(doing(add("pain", 1, { to: "user", duration: { rounds: 1 } })));
    expect(conditions(after(user, "turnEnd"))).toEqual({ pain: 1 });
    expect(conditions(after(user, "turnEnd", "turnStart"))).toEqual({});
  });
});

describe("a step on the user", () => {
  const onUser = { to: "user", save: false };

  it("runs on a miss too", () => {
    const { user } = use(attack("weaponry", add("fatigue", 1, onUser)), { result: 0 });
    expect(conditions(user)).toEqual({ fatigue: 1 });
  });

  it("reads the target with the highest margin", () => {
    const action = { fixed: 6, resist: { name: "will" }, does: [add("elation", "@margin + @target.str", onUser)] };
    const targets = [
      { ...someone("first", { str: 1 }), resisted: 4 },
      { ...someone("second", { str: 3 }), resisted: 1 },
      { ...someone("third", { str: 2 }), resisted: 3 },
    ];
    expect(conditions(perform(action, hero(), targets).user)).toEqual({ elation: 8 });
  });

  it("does not make the user the object of its own fear", () => {
    const { user, target } = use(doing(add("fear", 1), add("fear", 1, onUser)));
    expect([entries(target)[0].against, entries(user)[0].against]).toEqual(["hero", undefined]);
  });

  it("does not count the user's own wounds as damage dealt", () => {
    const action = doing({ type: "damage", amount: 3, to: "user" }, add("pain", "@damage + 1", onUser));
    expect(conditions(use(action).user)).toEqual({ pain: 1 });
  });

  it("keeps its place among the steps when the user is also a target", () => {
    const action = {
      cost: [{ track: "willpower", amount: 2 }],
      area: { radius: 3, includesUser: true },
      aura: {},
      does: [add("pain", "@target.willpower"), { type: "remove", condition: "pain", amount: 3, to: "user" }],
    };
    const done = perform(action, hero(), [hero()]);
    expect(conditions(done.user)).toEqual({ pain: 5 });
    expect(done.user.change.runs[0].command.commands.map(({ type }) => type)).toEqual([
      "track",
      "add",
      "remove",
      "aura",
    ]);
  });
});

describe("an area", () => {
  const useOf = (fields) => ({ action: { area: { radius: 4 }, ...fields }, user: viewOf(hero()) });

  it("is centred on its user, spares its user, and is one roll for all", () => {
    expect(areaOf(useOf())).toEqual({
      radius: 4,
      from: "user",
      affects: "all",
      includesUser: false,
      separateAttacks: false,
    });
  });

  it("leaves a zone only if it says so, and for more than no time", () => {
    const lingering = useOf({ zone: { duration: { rounds: "@successes" } } });
    expect(zoneOf(lingering, 2)).toMatchObject({ on: ["turnStart"], duration: { rounds: 2 } });
    expect(zoneOf(lingering, 0)).toBeUndefined();
    expect(zoneOf(useOf(), 2)).toBeUndefined();
  });

  it("leaves no aura that would last no time", () => {
    const auraOf = (fixed) => use({ fixed, area: { radius: 4 }, aura: { duration: { rounds: "@successes" } } });
    expect(auraOf(2).done.outcome.user.commands).toMatchObject([{ type: "aura", duration: { rounds: 2 } }]);
    expect(auraOf(0).done.outcome.user.commands).toEqual([]);
  });

  it("does not repeat the steps on its user", () => {
    const does = [add("pain", 3, { to: "user" }), add("stun", "1 + @user.points.pain")];
    const [row] = resolveRepeat(useOf({ aura: {}, does }), 0, [{ view: viewOf(foe()) }]);
    expect(row.commands).toMatchObject([{ condition: "stun", amount: 1 }]);
  });
});

describe("an item with simple fields and no roll", () => {
  it("deals its damage, if it has any, and then inflicts", () => {
    const inflicts = [{ type: "increase", condition: "pain", amount: 2, id: "old" }];
    const action = (damage) => simpleAction(rulesets.points, { damage, kind: "bashing", inflicts });
    const { target } = use(action(3), {}, { target: after(foe(), add("pain", 1)) });
    expect([wounds(target), conditions(target)]).toEqual([[3, 0, 0], { pain: 3 }]);
    expect(action(0).does.map(({ type }) => type)).toEqual(["increase"]);
  });

  it("counts rounds by the bearer's turns", () => {
    const action = simpleAction(rulesets.points, { inflicts: [add("pain", 1, { duration: { rounds: 1 } })] });
    const { target } = use(action);
    expect(conditions(after(target, HERO_STARTS))).toEqual({ pain: 1 });
    expect(conditions(after(target, "turnStart", "turnEnd"))).toEqual({});
  });
});
