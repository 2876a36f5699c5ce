import { describe, expect, it } from "vitest";
import { simpleAction } from "../../module/engine";
import { ACTION_LIMITS, apply, create, FORMULA_LIMITS, perform, rulesets, undo } from "../../module/rules";
import { add, after, attack, conditions, foe, hero, HERO_STARTS, HURT, refusal, stat, use, wounds } from "./cast";

describe("perform", () => {
  const burst = {
    cost: [{ track: "willpower", amount: 2 }],
    roll: { mode: "spell" },
    resist: { name: "reflex" },
    does: [
      { type: "damage", amount: "@margin", kind: "lethal" },
      add("freeze", "@damage / 2", { save: { name: "fortitude" } }),
      { type: "add", condition: "prone", if: "@damage > @target.size", save: false },
      add("fatigue", 1, { to: "user", save: false }),
    ],
  };
  const answers = { result: 7, resisted: 1, saved: { 1: 1 } };

  it("runs the steps in order, for creatures with no options", () => {
    const done = perform(burst, { state: hero().state }, [{ state: foe().state, ...answers }]);
    expect([wounds(done.targets[0]), conditions(done.targets[0])]).toEqual([[0, 6, 0], { freeze: 2, prone: 1 }]);
    expect([stat(done.user, "willpower"), conditions(done.user)]).toEqual([8, { fatigue: 1 }]);
  });

  it("gives each creature one change, which undo takes back from under a later one", () => {
    const {
      user,
      targets: [target],
    } = use(burst, answers).done;
    const later = apply(target.state, { type: "damage", amount: 6 });
    expect(wounds({ state: undo(later.state, target.change, [later.change]) })).toEqual([0, 6, 0]);
    expect(undo(user.state, user.change)).toEqual(hero().state);
  });

  it("lets nothing reach a target on a miss but the attack's cost to its Defense", () => {
    const { target } = use(attack("weaponry", add("pain", 3)), { result: 0 });
    expect([conditions(target), stat(target, "defense")]).toEqual([{}, 4]);
  });

  it("counts a margin of 0 as no miss", () => {
    const action = { ...burst, does: [add("pain", 3)] };
    expect(conditions(use(action, { result: 2, resisted: 5 }).target)).toEqual({ pain: 3 });
  });

  it("deals no damage when the roll fails by its TN, by a condition or by the caller's word", () => {
    const sword = attack("weaponry", HURT);
    const misses = [
      use({ ...sword, roll: { mode: "weaponry", tn: 4 } }, { result: 3 }),
      use(sword, { result: 3 }, { user: after(hero(), add("unconscious", 1)) }),
      use(sword, { result: 3, hit: false }),
    ];
    expect(misses.map(({ target }) => stat(target, "health"))).toEqual([10, 10, 10]);
  });

  it("gives a user that targets itself one result", () => {
    const { done } = use(burst, answers, { target: hero() });
    expect(done.targets[0]).toBe(done.user);
    expect([stat(done.user, "willpower"), conditions(done.user)]).toEqual([8, { freeze: 2, prone: 1, fatigue: 1 }]);
  });

  it("works out again what follows from a typed number", () => {
    const typed = (numbers) =>
      use(burst, { ...answers, typed: numbers }, { target: foe({}, { reduction: 2 }) }).row.steps.map(
        ({ final }) => final,
      );
    expect(typed({})).toEqual([4, 1, undefined]);
    expect(typed({ margin: 8 })).toEqual([6, 2, 1]);
    expect(typed({ finals: { 0: 8 } })).toEqual([8, 3, 1]);
    expect(typed({ amounts: { 1: 5, 2: 1 } })).toEqual([4, 4, 1]);
    expect(typed({ finals: { 1: 5 } })).toEqual([4, 5, undefined]);
  });

  it.each([
    [
      [
        { track: "willpower", amount: 6 },
        { track: "willpower", amount: 5 },
      ],
      "costUnpaid",
    ],
    [[{ item: "charges", amount: 3 }], "costNoCharges"],
    [[{ item: "quantity" }], "costUsedUp"],
    [[{ item: "quantity", of: "Bolts", amount: 4 }], "costUsedUp"],
    [[{ item: "quantity", of: "Bolts", amount: 3 }], undefined],
  ])("answers the cost %j with %s", (cost, code) => {
    const item = { charges: 2, quantity: 0, others: { Bolts: { quantity: 3 } } };
    expect(refusal(() => use({ cost }, {}, { item }))?.code).toBe(code);
  });

  it("charges a boost once where the cost's formula reads it", () => {
    const action = { cost: [{ track: "willpower", amount: "1 + 2 * @boost" }] };
    expect(stat(use(action, {}, { boost: 2 }).user, "willpower")).toBe(5);
  });
});

describe("a formula", () => {
  const item = { name: "Lamp", power: 4 };
  const target = after(foe({ "animal-ken": 3 }), add("flat-footed", 1));
  const run = (amount) =>
    use({ fixed: 7, does: [{ type: "heal", amount }] }, { distance: 2.5 }, { item, target }).row.steps[0].amount;

  it.each([
    ["1 + 2 * 3 - 4 / 2", 5],
    ["@successes / 2", 3],
    ["@successes / 2 * 2", 7],
    ["1 / 49 * 49", 1],
    ["ceil(@successes / 2) + floor(@distance)", 6],
    ["min(9, @item.power, 5) + max(-1, 1)", 5],
    ["2 - 9", 0],
    ["(3 > 2) + (3 <= 2) + (2 == 2) + (2 != 2) + (5 && 3) + (0 || 4)", 4],
    ["@resisted > 0 && 6 / @resisted", 0],
    ["@target.points.flat-footed", 1],
    ["@target.animal-ken-1", 2],
    ["@successes-@target.points.flat-footed-min(1, 2)", 5],
    ["@target.threshold.mental-bind", 10],
    ["（＠successes＋１）／２", 4],
  ])("%s is %i", (formula, value) => expect(run(formula)).toBe(value));

  it.each([
    ["", "formulaUnreadable"],
    ["1 +", "formulaUnreadable"],
    ["1 2", "formulaUnreadable"],
    ["damage", "formulaUnreadable"],
    ["alert(1)", "formulaUnreadable"],
    ["min.constructor(1)", "formulaUnreadable"],
    ["floor(1, 2)", "formulaUnreadable"],
    ["'1'", "formulaUnreadable"],
    ["@dammage", "formulaUnknownName"],
    ["@user.constructor", "formulaUnknownName"],
    ["@target.points.freeze-burn", "formulaUnknownName"],
    ["1 / @resisted", "formulaDividesByZero"],
    ["9999 * 9999", "formulaTooLarge"],
    [`${"(".repeat(11)}1${")".repeat(11)}`, "formulaTooDeep"],
    ["1+".repeat(FORMULA_LIMITS.length) + "1", "actionInvalid"],
  ])("%s is refused, naming the item and the field", (formula, code) => {
    const error = refusal(() => run(formula));
    expect([error.code, error.data.field]).toEqual([code, "does.0.amount"]);
    expect(error.message).toMatch(/^Lamp, amount/);
  });
});

describe("a faulty action", () => {
  it.each([
    [{ cost: [{ track: "willpower", amount: "@damage" }] }, "cost.0.amount"],
    [{ cost: [{ amount: 1 }] }, "cost.0"],
    [{ roll: { mode: "kazoo" } }, "roll"],
    [{ roll: { mode: "spell" }, fixed: 1 }, "fixed"],
    [{ resist: {} }, "resist"],
    [{ zone: {} }, "area"],
    [{ does: [add("gloom", 1, { if: 0 })] }, "does.0"],
    [{ does: [add("pain", 1, { if: 0, duration: { rounds: "@nothing" } })] }, "does.0.duration.rounds"],
    [{ does: [add("pain", 1, { sharesSave: true })] }, "does.0"],
    [{ does: [{ ...HURT, types: ["jam"] }] }, "does.0"],
    [{ does: [{ type: "bonus", key: "system.stats.luck", value: 1 }] }, "does.0"],
    [{ does: [{ type: "turnEnd" }] }, "does.0"],
    [{ does: Array(ACTION_LIMITS.steps + 1).fill(HURT) }, "does"],
  ])("%# is refused before anything happens", (action, field) => {
    expect(refusal(() => use(action, {}, { item: { name: "Lamp" } })).data).toMatchObject({ item: "Lamp", field });
  });
});

describe("an item with only the simple fields", () => {
  function strike(id, fields, result, { traits = {}, modifiers = [] } = {}) {
    const action = simpleAction(rulesets[id], { isWeapon: true, damage: 3, by: "hero", ...fields });
    const user = { state: create(id), options: { self: "hero" } };
    const target = { state: create(id, traits), options: { self: "foe", modifiers } };
    return use(action, { result }, { user, target, item: { name: "Axe", damage: fields.damage ?? 3 } });
  }
  const commands = (...args) => strike(...args).row.commands;

  it("has no cap in Points, deals no damage by touch, and counts the bearer's turns", () => {
    expect(commands("points", {}, 30)).toEqual([{ type: "damage", amount: 30, kind: "lethal" }]);
    const inflicts = [add("pain", 1, { duration: { rounds: 1 } }), add("stun", 1, { route: "injury" })];
    const { target } = strike("points", { mode: "touch", inflicts }, 2);
    expect([wounds(target), conditions(after(target, HERO_STARTS))]).toEqual([[0, 0, 0], { pain: 1 }]);
    expect(conditions(after(target, "turnStart", "turnEnd"))).toEqual({});
  });

  it("deals its damage outright when it makes no attack", () => {
    expect(commands("points", { isWeapon: false, inflicts: [add("prone", 1)] })).toEqual([
      { type: "damage", amount: 3, kind: "lethal" },
      { type: "add", condition: "prone", amount: 1, source: "Axe" },
    ]);
  });

  it("loses damage to armor in Markers", () => {
    const armored = (value) => ({ modifiers: [{ on: "stat", key: "armor", value }] });
    expect(commands("markers", {}, 0, armored(1))).toEqual([{ type: "damage", amount: 2, kind: "hits" }]);
    expect([commands("markers", {}, 0, armored(3)), commands("markers", {}, -1)]).toEqual([[], []]);
  });

  it("adds the margin in Wounds, where a grapple is held by its user", () => {
    const inflicts = [add("grappling", 1)];
    expect(commands("wounds", { inflicts }, 2)).toMatchObject([
      { amount: 5 },
      { condition: "grappling", against: "hero", tn: 5 },
    ]);
    expect(commands("wounds", { inflicts }, -1)).toEqual([]);
  });

  it("adds the successes past Defense in Severity", () => {
    expect([1, 2, 4].map((result) => commands("severity", {}, result)[0]?.amount)).toEqual([undefined, 3, 5]);
  });

  it("strikes, grapples or delivers in Ladders", () => {
    expect(commands("ladders", { mode: "spell", kind: "mental" }, 3)).toEqual([
      { type: "damage", amount: 5, kind: "mental" },
    ]);
    expect(strike("ladders", { damage: 0 }, 1).done.targets[0].prompts).toMatchObject([{ check: { tn: 10 } }]);
    expect(commands("ladders", { mode: "grapple" }, 2)).toMatchObject([
      { condition: "grappled", tn: 12, against: "hero" },
    ]);
    expect(commands("ladders", { mode: "indirect-strike", inflicts: [add("impaired", 1)] }, 1)).toMatchObject([
      { condition: "impaired", save: { name: "physical-virulence-save", tn: 13 } },
    ]);
  });
});
