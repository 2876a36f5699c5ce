import { describe, expect, it } from "vitest";
import { check } from "../../module/rules";
import { add, after, attack, conditions, HERO_STARTS, HURT, lineValues, read, rollOf, someone } from "./cast";
import { stat, temporaryHealth, use, wounds } from "./cast";

const SPECIALTY = ["specialty"];

describe("attacks in Points, from the dice to the wound", () => {
  it("a sword pierces some armor", () => {
    const user = someone("hero", { str: 4, weaponry: 3 });
    const target = someone("foe", {}, { armor: 3 });
    const sword = { roll: { mode: "weaponry", pierce: { armor: 1 } }, does: [HURT] };
    const item = { damage: 3 };
    const roll = rollOf(sword, user, target, { item }, SPECIALTY);
    expect([roll.total, lineValues(roll)]).toEqual([7, { specialty: 1, weapon: 3, defense: -5, armorPiercing: 1 }]);

    const hit = use(sword, { result: roll.read([10, 9, 8, 7, 4, 2, 1, 8]) }, { user, target, item });
    expect([hit.row.cap, wounds(hit.target)]).toEqual([10, [0, 4, 0]]);
  });

  it("a pistol meets declared successes", () => {
    // Dexterity 11 and Firearms 5 give three extra successes.
    const user = someone("hero", { dex: 11, firearms: 5 });
    const target = someone("foe", { dex: 8, per: 8, sta: 5 }, { naturalDefense: 6, deflectionDefense: 2 });
    const declared = { successes: 2 };
    const pistol = attack("firearms", HURT);
    const item = { damage: 2 };
    const roll = rollOf(pistol, user, { ...target, declared }, { item }, ["willpower"]);
    expect([roll.total, lineValues(roll).defense, lineValues(roll).highSpeed]).toEqual([8, -18, 5]);

    const shoot = (faces) => use(pistol, { result: roll.read(faces), declared }, { user, target, item });
    expect(wounds(shoot([10, 9, 9, 8, 8, 5, 3, 1, 8]).target)).toEqual([0, 7, 0]);
    const miss = shoot([9, 8, 7, 5, 5, 3, 2, 1]);
    expect([miss.row.isHit, wounds(miss.target)]).toEqual([false, [0, 0, 0]]);
    expect([target, miss.target, after(miss.target, "turnStart")].map((who) => stat(who, "defenseSuccesses"))).toEqual([
      2, 0, 2,
    ]);
  });

  it("a gun is capped, and then softened three times", () => {
    const user = someone("hero", { dex: 6, firearms: 2 });
    const target = after(someone("foe", {}, { armor: 2, bulletproof: 1, reduction: 2 }), temporaryHealth(3));
    const gun = attack("firearms", HURT);
    const item = { damage: 2 };
    const roll = rollOf(gun, user, { ...target, distance: 10 }, { item }, SPECIALTY);
    const result = roll.read([10, 10, 9, 8, 8, 6, 4, 3, 1, 9, 2]);
    expect([roll.total, result]).toEqual([9, 7]);

    const hit = use(gun, { result, distance: 10 }, { user, target, item });
    expect([hit.row.successes, wounds(hit.target), stat(hit.target, "temporaryHealth")]).toEqual([6, [1, 0, 0], 0]);
    expect(hit.done.targets[0].events).toContainEqual({ type: "damage", amount: 6, kind: "lethal", taken: 1 });
  });

  it("protections take the mildest damage, and temporary Health the worst", () => {
    const user = someone("hero", { int: 5, occult: 4 });
    const target = someone("foe", {}, { ignoreDamage: 1, allAbsorption: 2, fireResistance: 2 });
    const fire = { ...HURT, types: ["fire"], portion: { amount: 3, kind: "aggravated" } };
    const flame = { roll: { mode: "spell", tags: ["9-again"] }, does: [fire] };
    const item = { power: 2 };
    const roll = rollOf(flame, user, target, { item }, SPECIALTY);
    const result = roll.read([10, 9, 9, 8, 8, 8, 5, 4, 2, 1, 9, 8, 3, 8]);

    const bare = use(flame, { result }, { user, target, item });
    expect([roll.total, bare.row.cap, result, wounds(bare.target)]).toEqual([10, 11, 9, [0, 1, 3]]);
    expect(wounds(use(flame, { result }, { user, target: after(target, temporaryHealth(2)), item }).target)).toEqual([
      0, 1, 1,
    ]);
  });

  it("an area is rolled once, and dodged by Reflex with armor", () => {
    const user = someone("hero", { int: 4, occult: 2 });
    const target = someone("foe", { dex: 3, athletics: 2 }, { armor: 3 });
    const blast = {
      roll: { mode: "spell", pierce: { armor: 1, speed: 2 } },
      resist: { name: "reflex" },
      does: [{ type: "damage", amount: "@margin" }],
    };
    const item = { power: 2 };
    const roll = rollOf(blast, user, target, { item }, SPECIALTY);
    const result = roll.read([10, 9, 8, 8, 7, 5, 4, 2, 2, 8]);

    const { resist, cap } = use(blast, { result }, { user, target, item }).row;
    const reflex = { ...resist, tags: [...resist.tags, ...SPECIALTY] };
    expect([roll.total, cap, check(target.state, reflex, target.options).total]).toEqual([9, 8, 6]);
    const resisted = read(target, reflex, [9, 8, 6, 5, 3, 1]);
    expect(wounds(use(blast, { result, resisted }, { user, target, item }).target)).toEqual([0, 3, 0]);
  });

  it("a rider reads the damage that got through", () => {
    const user = someone("hero", { str: 3, weaponry: 3 });
    const target = after(someone("foe", { survival: 2 }), temporaryHealth(2));
    const blade = attack("weaponry", HURT, add("freeze", "@damage"));
    const item = { damage: 4 };
    const roll = rollOf(blade, user, target, { item }, SPECIALTY);
    const result = roll.read([10, 9, 9, 8, 8, 6, 5, 2, 1, 9]);
    const { request } = use(blade, { result }, { user, target, item }).row.steps[1].save;

    const hit = use(blade, { result, saved: { 1: read(target, request, [8, 7, 3, 2]) } }, { user, target, item });
    expect([roll.total, request.name, wounds(hit.target), conditions(hit.target)]).toEqual([
      9,
      "fortitude",
      [0, 4, 0],
      { freeze: 3 },
    ]);
    expect(conditions(after(hit.target, add("freeze", 2)))).toEqual({ freeze: 3 });
  });

  it("half a margin becomes points, with a further save", () => {
    const user = someone("hero", { man: 4, intimidation: 4 });
    const target = someone("foe");
    const will = { name: "will" };
    const taunt = {
      roll: { traits: ["man", "intimidation"] },
      resist: will,
      does: [add("dejection", "@margin / 2", { save: will })],
    };
    const answers = {
      result: rollOf(taunt, user, target).read([10, 9, 9, 8, 8, 4, 3, 2, 8]),
      resisted: read(target, will, [9, 6, 4, 1]),
      saved: { 0: read(target, will, [8, 5, 5, 2]) },
    };
    const hit = use(taunt, answers, { user, target });
    expect([hit.row.margin, hit.row.steps[0].amount, conditions(hit.target)]).toEqual([5, 2, { dejection: 1 }]);
  });

  it("a touch wounds, and dazes until the user's next turn starts", () => {
    const user = someone("hero", { dex: 4, brawl: 3 });
    const target = after(someone("foe", { weaponry: 3 }, { armor: 4 }), "parry", "attacked");
    const touch = attack("touch", HURT, add("dazed", 1, { save: false, duration: { rounds: 1 } }));
    const roll = rollOf(touch, user, target);
    const hit = use(touch, { result: roll.read([8, 4, 2]) }, { user, target });
    expect([roll.total, wounds(hit.target)]).toEqual([3, [0, 1, 0]]);

    const roundLater = after(hit.target, "turnStart", "turnEnd", "roundEnd");
    expect([conditions(roundLater), conditions(after(roundLater, HERO_STARTS))]).toEqual([{ dazed: 1 }, {}]);
  });
});
