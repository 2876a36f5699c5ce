import { describe, expect, it } from "vitest";
import { perform } from "../../module/rules";
import samples from "../../packs/samples/points-actions";
import { add, after, conditions, foe, hero, stat, use, wounds } from "./cast";

/** A sample's action, and what `perform` is told of its item. */
function sample(wanted, index = 0) {
  const { name, actions, damage, power } = samples.items.find((item) => item.name === wanted);
  return { action: actions[index], item: { name, damage, power } };
}

function used(name, answers, { index, ...more } = {}) {
  const { action, item } = sample(name, index);
  return use(action, answers, { item, ...more });
}

describe("the sample items", () => {
  it.for([
    ["Butcher's Hook", { result: 5 }, [0, 5, 0], { bleed: 2 }],
    ["Belfry Maul", { result: 2, saved: { 1: 4 } }, [2, 0, 0], { tinnitus: 3 }],
    ["Doorbreaker", { result: 6 }, [6, 0, 0], { prone: 1 }],
    ["Doorbreaker", { result: 5 }, [5, 0, 0], {}],
    ["Rime Burst", { result: 6, resisted: 2, saved: { 1: 1 } }, [0, 4, 0], { freeze: 3 }],
    ["Glass Scream", { result: 4, saved: { 0: 1 } }, [0, 0, 0], { tinnitus: 3 }],
    ["Last Rites", { result: 5, resisted: 2 }, [0, 0, 0], { dejection: 3 }],
    ["Parade-Ground Bark", { saved: { 0: 2 } }, [0, 0, 0], { fear: 3 }],
    ["Creeping Mire", { result: 5, resisted: 1 }, [0, 0, 0], { entangle: 4 }],
    ["Charnel Reek", { resisted: 2 }, [0, 0, 0], { nausea: 3 }],
    ["Magnesium Bomb", { distance: 3, saved: { 0: 1 } }, [0, 0, 0], { dazzle: 4 }],
    ["Cellar Spider Venom", { resisted: 2 }, [0, 0, 0], { paralysis: 3 }],
  ])("%s, given %j, deals %j and inflicts %j", ([name, answers, damage, points]) => {
    const { target } = used(name, answers);
    expect([wounds(target), conditions(target)]).toEqual([damage, points]);
  });

  it("Harpoon Gun entangles only on its line", () => {
    const shots = [0, 1].map((index) => conditions(used("Harpoon Gun", { result: 4 }, { index }).target));
    expect(shots).toEqual([{}, { entangle: 3 }]);
  });

  it("Lamprey Kiss heals its user", () => {
    const user = after(hero(), { type: "damage", amount: 4 });
    expect(wounds(used("Lamprey Kiss", { result: 5 }, { user }).user)).toEqual([0, 2, 0]);
  });

  it("Cinder Lance takes its boost from a pool", () => {
    const { action, item } = sample("Cinder Lance");
    const mage = { ...hero(), state: { ...hero().state, pools: [{ id: "mana", name: "Mana", max: 6 }] } };
    const done = perform(action, mage, [{ ...foe(), result: 2 }], { item, boost: 2 });
    expect([stat(done.user, "mana"), conditions(done.targets[0])]).toEqual([3, { burn: 3 }]);
  });

  it("Coat of Ash takes the first 4 damage", () => {
    expect(wounds(after(used("Coat of Ash").target, { type: "damage", amount: 5 }))).toEqual([0, 1, 0]);
  });

  it("Night-Shift Bag takes a point off for each success", () => {
    const target = after(foe(), add("pain", 5));
    expect(conditions(used("Night-Shift Bag", { result: 3 }, { target }).target)).toEqual({ pain: 2 });
  });

  it("Knitting Serum heals as each turn starts, and tires", () => {
    const { target } = used("Knitting Serum", {}, { target: after(foe(), { type: "damage", amount: 5 }) });
    const later = after(target, "turnStart", "turnStart");
    expect([wounds(later), conditions(later)]).toEqual([[0, 3, 0], { fatigue: 2 }]);
  });

  it("Spotter's Call raises attack rolls", () => {
    const { command } = used("Spotter's Call").row.steps[0];
    expect(command).toMatchObject({ type: "bonus", key: "system.rolls.attack", value: 2, duration: { rounds: 1 } });
  });
});
