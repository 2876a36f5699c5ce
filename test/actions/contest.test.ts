/** The user's roll and the target's: when an action hits, and what each of them rolls. */
import { describe, expect, it } from "vitest";
import { check, create, perform, rollFor } from "../../module/rules";
import { add, after, attack, conditions, foe, hero, HURT, lineValues, rollOf, someone, stat, use } from "./cast";

const resisted = (roll) => ({ roll, resist: { name: "will" }, does: [add("pain", 1)] });

describe("a hit", () => {
  it("needs no success if the roll is resisted, unless it has a TN", () => {
    expect(use(resisted({ traits: ["pre"] }), { result: 0 }).row.isHit).toBe(true);
    const withTn = resisted({ traits: ["pre"], tn: 3 });
    expect([2, 3].map((result) => use(withTn, { result }).row.isHit)).toEqual([false, true]);
  });

  it("is ruled out by a condition that makes the roll fail, but not by one that costs dice", () => {
    const isHit = (condition) => {
      const user = after(hero(), add(condition, 1));
      return use(attack("weaponry", HURT), { result: 3 }, { user }).row.isHit;
    };
    expect(["held", "entangle"].map(isHit)).toEqual([false, true]);
  });

  it("stands as it was rolled, although an unskilled Mental roll would fail", () => {
    expect(use({ roll: { traits: ["int", "science"] } }, { result: 2 }).row.isHit).toBe(true);
  });

  it("is judged by each target's own TN", () => {
    const targets = [2, 4].map((res) => ({ ...someone(`res ${res}`, { res }), result: 3 }));
    const { outcome } = perform({ roll: { traits: ["pre"], tn: "@target.res" } }, hero(), targets);
    expect(outcome.targets).toMatchObject([
      { tn: 2, isHit: true },
      { tn: 4, isHit: false },
    ]);
  });

  it("is judged by the TN that the roll had, if that is given", () => {
    expect(use({ roll: { traits: ["pre"], tn: 1 } }, { result: 3, tn: 4 }).row).toMatchObject({ tn: 4, isHit: false });
  });

  it("keeps the TN of the defence that was attacked", () => {
    const fighter = (self) => ({ state: create("wounds", { agility: 2 }), options: { self } });
    const { outcome } = perform(attack("melee"), fighter("hero"), [{ ...fighter("foe"), result: 0 }]);
    expect(outcome.targets[0]).toMatchObject({ tn: 5, isHit: true });
  });
});

describe("the margin", () => {
  it("is counted from the result after its cap", () => {
    const { row } = use(resisted({ traits: ["pre"], cap: 4 }), { result: 9, resisted: 1 });
    expect(row).toMatchObject({ successes: 4, margin: 3 });
  });
});

describe("the user's roll", () => {
  it("takes the action's traits in place of its mode's", () => {
    const { base } = rollOf({ roll: { mode: "weaponry", traits: ["dex", "brawl"] } }, hero(), foe());
    expect(base.map(({ source }) => source)).toEqual(["dex", "brawl"]);
  });

  it("has a line for a bonus, named after the item", () => {
    const lines = (bonus) => rollOf({ roll: { traits: ["pre"], bonus } }, hero(), foe(), { item: { name: "Horn" } });
    expect(lines(2).modifiers).toMatchObject([{ source: "actionBonus", label: "Horn", value: 2 }]);
    expect(lines(0).modifiers).toEqual([]);
  });

  it("is tagged as an area only if it is one", () => {
    const roll = { traits: ["pre"], tags: ["listening"] };
    expect(rollFor({ roll }, hero()).tags).toEqual(["listening"]);
    expect(rollFor({ roll, area: { radius: 2 } }, hero()).tags).toEqual(["listening", "area"]);
  });

  it("meets each Defense in an area of separate attacks, and counts as an attack received", () => {
    const sweep = (separateAttacks) => ({ roll: { mode: "weaponry" }, area: { radius: 2, separateAttacks } });
    expect([true, false].map((each) => rollOf(sweep(each), hero(), foe()).total)).toEqual([4, 9]);
    expect([true, false].map((each) => stat(use(sweep(each)).target, "defense"))).toEqual([4, 5]);
  });
});

describe("the target's roll", () => {
  it("is a roll against an area, where the action has one", () => {
    const target = after(foe(), add("prone"));
    const action = { fixed: 3, area: { radius: 2 }, resist: { name: "reflex", penalty: 1 } };
    const { resist } = use(action, {}, { target }).row;
    expect(lineValues(check(target.state, resist))).toMatchObject({ prone: 2, actionPenalty: -1 });
  });

  it("must match a fixed result against an inherent condition", () => {
    const outcome = (saved) => conditions(use({ fixed: 3, does: [add("prone")] }, { saved: { 0: saved } }).target);
    expect([2, 3].map(outcome)).toEqual([{ prone: 1 }, {}]);
  });

  it("comes after the attack has been counted", () => {
    const { target } = use(attack("weaponry", add("pain", "@target.defense")), { result: 1 });
    expect(conditions(target)).toEqual({ pain: 4 });
  });
});

describe("the damage dealt", () => {
  it("leaves out what a condition deals in answer to it", () => {
    const definitions = [{ id: "brittle", counting: "state", ticks: [{ on: "damaged", kind: "lethal" }] }];
    const target = after({ ...foe(), options: { self: "foe", definitions } }, add("brittle"));
    const done = use({ fixed: 3, does: [HURT] }, {}, { target });
    expect([done.row.damage, stat(done.target, "health")]).toEqual([3, 6]);
  });
});

describe("a save against a step of an area", () => {
  it("is tagged as one", () => {
    const action = { area: { radius: 2 }, does: [add("pain", 2, { save: { name: "reflex" } })] };
    expect(use(action).row.steps[0].save.request.tags).toContain("area");
  });
});
