import { describe, expect, it } from "vitest";
import { aurasOf, createContext, resolveRepeat, View, zoneOf } from "../../module/engine";
import { check, inspect, perform, rulesets } from "../../module/rules";
import { add, after, attack, conditions, foe, hero, HERO_STARTS, HURT, lineValues, refusal, rollOf } from "./cast";
import { stat, use, wounds } from "./cast";

const viewOf = ({ state, options }) => View.of(state, createContext(rulesets.points, options));
const gained = (...args) => conditions(use(...args).target);
const WILL = { name: "will" };
const FORTITUDE = { name: "fortitude" };

describe("an amount of points", () => {
  it("Hoarfrost Sweep: an attack roll's successes reach an area, with another save, and fall by 1 a round", () => {
    const freeze = add("freeze", "@successes", { save: { name: "reflex" }, fades: 1 });
    const sweep = { roll: { mode: "weaponry" }, area: { radius: 5 }, does: [freeze] };
    const { target, row } = use(sweep, { result: 6, saved: { 0: 2 } });
    expect([rollOf(sweep, hero(), foe()).total, row.steps[0].save.request.name, stat(target, "defense")]).toEqual([
      9,
      "reflex",
      1,
    ]);
    expect([target, after(target, "roundEnd")].map(conditions)).toEqual([{ freeze: 4 }, { freeze: 3 }]);
  });

  it("Still Gaze: successes are capped at a sum of its own", () => {
    const roll = { traits: ["int", "occult"], bonus: 3, cap: "@user.int + @user.occult + 3" };
    const gaze = { roll, does: [add("paralysis", "@successes", { save: FORTITUDE })] };
    expect([rollOf(gaze, hero()).total, gained(gaze, { result: 14, saved: { 0: 3 } })]).toEqual([12, { paralysis: 9 }]);
  });

  it("Rime Edge: a wound raises the points that are already there", () => {
    const edge = attack("weaponry", HURT, { type: "increase", condition: "freeze", amount: 6, if: "@damage" });
    const chilled = (stats) => ({ target: after(foe({}, stats), add("freeze", 2)) });
    expect([{}, { hardness: 1 }].map((stats) => gained(edge, { result: 1 }, chilled(stats)).freeze)).toEqual([8, 2]);
  });

  it("Thorn Lash: an attack roll becomes area damage, and half of it bleeds", () => {
    const does = [{ type: "damage", amount: "@margin" }, add("bleed", "@damage / 2")];
    const lash = {
      roll: { mode: "weaponry" },
      resist: { name: "reflex" },
      area: { radius: "10 + @user.willpowerMax" },
      does,
    };
    const targets = [1, 8].map((resisted) => ({ state: foe().state, result: 8, resisted }));
    const results = perform(lash, hero(), targets).targets;
    expect(results.map((each) => [wounds(each)[1], conditions(each)])).toEqual([
      [7, { bleed: 3 }],
      [0, {}],
    ]);
  });

  it("Snare Shot: the damage less a trait of the target's, with no save", () => {
    const shot = attack("firearms", HURT, add("entangle", "@damage - @target.dex", { save: false }));
    expect([8, 4].map((result) => gained(shot, { result, saved: { 1: 9 } }, { item: { damage: 4 } }))).toEqual([
      { entangle: 3 },
      {},
    ]);
  });

  it("Jolt Rod: the weapon's own figure, which stacks", () => {
    const rod = attack("weaponry", HURT, add("paralysis", "@item.damage", { stacking: true, if: "@damage > 0" }));
    const item = { name: "Jolt Rod", damage: 2 };
    expect(gained(rod, { result: 1 }, { item, target: use(rod, { result: 1 }, { item }).target })).toEqual({
      paralysis: 4,
    });
  });

  it("Lion's Bellow: a trait less Legendary levels, for a scene, with the user as its object", () => {
    const amount = "@user.str - @target.legendary.res - @target.legendary.com";
    const { target } = use(
      { does: [add("fear", amount, { duration: { scene: true } })] },
      {},
      { target: foe({ res: 6, com: 11 }) },
    );
    expect(inspect(target.state).conditions.fear).toMatchObject({ value: 2, entries: [{ against: "hero" }] });
    expect(conditions(after(target, "combatEnd"))).toEqual({});
  });

  it("Joy Leech: a margin takes one kind of points before it gives another, and a tier brings a state", () => {
    const held = add("held", 1, { if: "@target.points.dejection >= @target.threshold.dejection", save: false });
    const leech = {
      roll: WILL,
      resist: WILL,
      does: [add("dejection", "@margin / 2", { stacking: true, save: false }), held],
    };
    const first = use(leech, { result: 14, resisted: 2 }, { target: after(foe(), add("elation", 2)) }).target;
    expect(conditions(first)).toEqual({ dejection: 4 });
    expect(gained(leech, { result: 14, resisted: 2 }, { target: first })).toMatchObject({ dejection: 10, held: 1 });
  });

  it("Adder Glove: the shortfall against a set DC", () => {
    const venom = { fixed: 7, resist: FORTITUDE, does: [add("nausea", "@margin", { save: false })] };
    expect([3, 7].map((resisted) => gained(venom, { resisted }))).toEqual([{ nausea: 4 }, {}]);
  });

  it("Glare Bomb: bands by distance, a save by a bare trait, and the item used up", () => {
    const dazzle = add("dazzle", "3 + 2 * (@distance <= 5)", { save: { traits: ["sta"] }, fades: 1 });
    const bomb = { cost: [{ item: "quantity" }], area: { radius: 10, from: "token" }, does: [dazzle] };
    const [near, far] = [5, 8].map((distance) => use(bomb, { distance }, { item: { quantity: 1 } }));
    expect([conditions(near.target), conditions(far.target)]).toEqual([{ dazzle: 5 }, { dazzle: 3 }]);
    expect([near.row.steps[0].save.request.traits, near.done.spent]).toEqual([
      ["sta"],
      [{ item: "quantity", amount: 1 }],
    ]);
    expect(conditions(after(near.target, { type: "time", seconds: 12 }))).toEqual({ dazzle: 3 });
  });

  it("Static Shell: the points end after three of the user's turns, and spare machines", () => {
    const shell = { does: [add("paralysis", 6, { duration: { rounds: 3 }, if: "@target.is.construct == 0" })] };
    const twoLater = after(use(shell).target, HERO_STARTS, "turnStart", "turnEnd", "roundEnd", HERO_STARTS);
    expect([conditions(twoLater), conditions(after(twoLater, HERO_STARTS))]).toEqual([{ paralysis: 6 }, {}]);
    expect(gained(shell, {}, { target: { state: { ...foe().state, features: ["construct"] } } })).toEqual({});
  });

  it("Cold Feint: points take the place of damage, and what remains of them leaves an opening", () => {
    const opening = add("flat-footed", 1, { if: "@target.points.freeze > 0", save: false });
    const feint = attack("weaponry", add("freeze", "@successes"), opening);
    const { target } = use(feint, { result: 3, saved: { 0: 1 } });
    expect([wounds(target), conditions(target)]).toEqual([[0, 0, 0], { freeze: 2, "flat-footed": 1 }]);
    expect(conditions(use(attack("weaponry"), {}, { target }).target)).toEqual({ freeze: 2 });
    expect(gained(feint, { result: 3, saved: { 0: 3 } })).toEqual({});
  });
});

describe("saves", () => {
  const fists = attack("brawl", add("pain", 5, { save: WILL }), add("mental-bind", 5, { sharesSave: true }));

  it("Ogre Fists: one save covers two kinds of points, in order or as it is shared out", () => {
    expect(gained(fists, { result: 1, saved: { 0: 7 } })).toEqual({ "mental-bind": 3 });
    expect(gained(fists, { result: 1, saved: { 0: 7 }, shares: { 1: 4 } })).toEqual({ pain: 2, "mental-bind": 1 });
    expect(gained(fists, { result: 1, saved: { 0: 4 }, shares: { 0: 4, 1: 4 } })).toEqual({
      pain: 1,
      "mental-bind": 5,
    });
  });

  it("Sleep Dart: a hit for no damage still poisons, with a save for each kind", () => {
    const poison = { categories: ["poison"], save: FORTITUDE };
    const dart = attack("firearms", HURT, add("stun", 5, poison), add("paralysis", 5, poison));
    const answers = { result: 1, saved: { 1: 1, 2: 3 } };
    expect(gained(dart, answers, { target: foe({}, { hardness: 4 }) })).toEqual({ stun: 4, paralysis: 2 });
    const { row } = use(dart, answers, { target: { state: { ...foe().state, features: ["undead"] } } });
    expect([row.steps[1].final, row.steps[1].save]).toEqual([0, undefined]);
  });

  it("Crushing Will: the user's roll takes dice, or successes, off the save", () => {
    const save = { ...FORTITUDE, penalty: "@successes", lostSuccesses: "@successes - 1" };
    const { request } = use({ roll: WILL, does: [add("pain", 4, { save })] }, { result: 3 }).row.steps[0].save;
    const roll = check(foe().state, request);
    expect([roll.total, lineValues(roll).lostSuccesses]).toEqual([2, -2]);
  });

  it("Leg Sweep: the save against an inherent condition must match the user's roll", () => {
    const sweep = attack("brawl", add("prone", 1));
    expect([2, 3].map((result) => gained(sweep, { result: 3, saved: { 0: result } }))).toEqual([{ prone: 1 }, {}]);
  });
});

describe("zones and auras", () => {
  it("Omen Field: a zone repeats the first roll as a DC, with a boost, and costs nothing more", () => {
    const action = {
      cost: [{ track: "willpower" }],
      boost: { max: 2 },
      roll: { mode: "spell" },
      resist: WILL,
      area: { radius: "@user.man * @item.power", affects: "enemies" },
      zone: { duration: { rounds: "@item.power" } },
      does: [add("fear", "1 + @boost", { if: "@margin", save: false }), add("fatigue", 1, { to: "user" })],
    };
    const cast = { action, user: viewOf(hero()), item: { power: 2 }, boost: 2 };
    expect(zoneOf(cast, 4)).toMatchObject({ radius: 10, on: ["turnStart"], duration: { rounds: 2, turnsOf: "self" } });
    const rows = resolveRepeat(
      cast,
      4,
      [3, 4].map((resisted) => ({ view: viewOf(foe()), resisted })),
    );
    expect(rows.map(({ commands }) => conditions(after(foe(), ...commands)))).toEqual([{ fear: 3 }, {}]);
    expect(stat(use(action, {}, { item: { power: 2 }, boost: 2 }).user, "willpower")).toBe(7);
    expect(refusal(() => use(action, {}, { boost: 3 })).code).toBe("boostTooHigh");
  });

  it("Dread Presence: an aura keeps its result, and ends with its span or its bearer", () => {
    const aura = { duration: { rounds: 2 } };
    const action = {
      roll: { traits: ["str", "intimidation"] },
      resist: WILL,
      area: { radius: 8 },
      aura,
      does: [add("fear", "@margin")],
    };
    const { state } = perform(action, { ...hero(), result: 5 }, [], {
      item: { name: "Dread Presence", id: "item-1" },
    }).user;
    const bearer = { ...hero(), state };
    expect(aurasOf(viewOf(bearer))).toMatchObject([{ item: "item-1", successes: 5, radius: 8, affects: "all" }]);
    const later = [after(bearer, "turnStart"), after(bearer, "turnStart", "turnStart"), after(bearer, add("dead", 1))];
    expect(later.map((who) => aurasOf(viewOf(who)).length)).toEqual([1, 0, 0]);
  });
});

describe("cures and other help", () => {
  it("Cleansing Cut: each success takes a point off the kind that is picked", () => {
    const cut = { roll: { traits: ["str", "weaponry"] }, does: [{ type: "cure", amount: "@successes" }] };
    const target = after(foe(), add("pain", 5), add("stun", 4), add("prone", 1));
    const waiting = use(cut, { result: 3 }, { target }).row;
    expect([waiting.steps[0].choices.map(({ condition }) => condition), waiting.commands]).toEqual([
      ["pain", "stun"],
      [],
    ]);
    expect(gained(cut, { result: 3, picked: { 0: "stun" } }, { target })).toEqual({ pain: 5, stun: 1, prone: 1 });
  });

  it("Antivenom: a cure for one category leaves the rest of the condition", () => {
    const antivenom = { does: [{ type: "cure", categories: ["poison"] }] };
    const target = after(foe(), add("stun", 5, { categories: ["poison"] }), add("stun", 2), add("pain", 3));
    expect(gained(antivenom, {}, { target })).toEqual({ stun: 2, pain: 3 });
  });

  it("Prayer Beads: each charge spent takes 4 points off", () => {
    const charm = { cost: [{ item: "charges" }], does: [{ type: "cure", amount: "4 * (1 + @boost)", to: "user" }] };
    const done = perform(charm, after(hero(), add("pain", 9)), [], { item: { charges: 6 }, boost: 1 });
    expect([conditions(done.user), done.spent]).toEqual([{ pain: 1 }, [{ item: "charges", amount: 2 }]]);
  });

  it("Leech Fang: the user gains once, from the damage to all targets, and pays a price of its own", () => {
    const does = [
      HURT,
      { type: "heal", amount: "@damage / 2", to: "user" },
      add("fatigue", 1, { to: "user", save: false }),
    ];
    const targets = [3, 5, 0].map((result) => ({ state: foe().state, result }));
    const { user } = perform({ roll: { mode: "brawl" }, does }, after(hero(), { type: "damage", amount: 6 }), targets);
    expect([wounds(user), conditions(user)]).toEqual([[0, 2, 0], { fatigue: 1 }]);
  });

  it("Grit Chant: a ruleset's own command takes a formula, and text is passed on", () => {
    const does = [
      { type: "endure", condition: "pain", amount: "@user.pre - 3" },
      { type: "text", text: "Hums along." },
    ];
    const { target, row } = use({ does }, {}, { target: after(foe({ sta: 6 }), add("pain", 5)) });
    expect([conditions(target), row.steps[1].text]).toEqual([{ pain: 3 }, "Hums along."]);
  });
});
