import { describe, expect, it } from "vitest";
import { aimAttack, checkView, createContext, verdictOf, View } from "../../../module/engine";
import { create, judge, odds } from "../../../module/rules";
import { ladders } from "../../../module/rulesets/ladders";
import { play } from "../play";
import { simpleHit } from "../simple-hit";

/** Each use, with how many of its levels one point buys. */
const GLOSSARY = [
  ["might", "active", { "physical-damage": 4, "physical-grapple": 8 }],
  ["might", "passive", { "physical-damage-save": 4, "physical-grapple-save": 8 }],
  ["quickness", "active", { strike: 4, chase: 8, touch: 16, "smell-palate": 16 }],
  ["quickness", "passive", { dodge: 4, flee: 8 }],
  ["body", "active", { "physical-virulence": 4, "physical-endurance": 8, "physical-healing": 8 }],
  ["body", "passive", { "physical-virulence-save": 4, "physical-survival": 8, "physical-trauma": 8 }],
  ["knowledge", "active", { "mental-damage": 4, "mental-grapple": 8, recall: 8 }],
  ["knowledge", "passive", { "mental-damage-save": 4, "mental-grapple-save": 8, know: 8 }],
  ["wits", "active", { shoot: 4, sneak: 8, spot: 16, listen: 16 }],
  ["wits", "passive", { duck: 4, hide: 8, see: 16, hear: 16 }],
  ["mind", "active", { "mental-virulence": 4, "mental-endurance": 8, "mental-healing": 8 }],
  ["mind", "passive", { "mental-virulence-save": 4, "mental-survival": 8, "mental-trauma": 8 }],
  ["aura", "active", { "spiritual-damage": 4, "spiritual-grapple": 8, "recall-spirit": 8 }],
  ["aura", "passive", { "spiritual-damage-save": 4, "spiritual-grapple-save": 8, "know-spirit": 8 }],
  ["influence", "active", { spell: 4, "detect-spirit": 4 }],
  ["influence", "passive", { dispel: 4, "sense-spirit": 4 }],
  ["soul", "active", { "spiritual-virulence": 4, "spiritual-endurance": 8, "spiritual-healing": 8 }],
  ["soul", "passive", { "spiritual-virulence-save": 4, "spiritual-survival": 8, "spiritual-trauma": 8 }],
].flatMap(([characteristic, side, uses]) => Object.entries(uses).map(([id, per]) => [id, characteristic, side, per]));

describe("the glossary", () => {
  it.each(GLOSSARY)("%s adds %s and its %s group, at 1/%i a level", (id, characteristic, side, per) => {
    const creature = play("ladders", {
      [characteristic]: 1,
      [`active-${characteristic}`]: 2,
      [`passive-${characteristic}`]: 4,
      [id]: 7,
    });
    expect(creature.check(id).total).toBe(side === "active" ? 10 : 12);
    expect(creature.stat("cost") + creature.stat("costSixteenths") / 16).toBe(1 + 1 + 2 + 7 / per);
  });

  it("rolls both kinds of Strike from the same levels", () => {
    const creature = play("ladders", { quickness: 2, strike: 3 });
    expect(["direct-strike", "indirect-strike"].map((name) => creature.check(name).total)).toEqual([5, 5]);
  });

  it.each([
    [0, 16],
    [2, 64],
    [-1, 8],
    [-5, 0],
  ])("gives Know %i its %i points", (level, points) => {
    expect(play("ladders", { know: level }).stat("proficiencyPoints")).toBe(points);
    expect(play("ladders", { aura: level }).stat("attunementPoints")).toBe(points);
  });

  it("adds each domain's armor to its damage save", () => {
    const creature = play("ladders", { armor: 1, "mental-armor": 2, "spiritual-armor": 3 });
    expect(["physical", "mental", "spiritual"].map((domain) => creature.check(`${domain}-damage-save`).total)).toEqual([
      1, 2, 3,
    ]);
  });
});

describe("degrees", () => {
  it.each([
    [10, 1],
    [14, 1],
    [15, 2],
    [20, 3],
    [9, -1],
    [6, -1],
    [5, -2],
    [1, -2],
  ])("reads %i against 10 as %i", (face, result) => {
    expect(judge(create("ladders"), { name: "spot" }, { faces: [face] })).toMatchObject({
      result,
      success: result > 0,
    });
  });

  it("gives exact odds", () => {
    // At +2 against 13: faces 1, 2–6, 7–10, 11–15 and 16–20.
    const { success, distribution } = odds(create("ladders", { wits: 2 }), { name: "spot", tn: 13 });
    expect(success).toBeCloseTo(0.5, 10);
    expect(distribution.map(({ result, chance }) => [result, Math.round(chance * 20)])).toEqual([
      [-3, 1],
      [-2, 5],
      [-1, 4],
      [1, 5],
      [2, 5],
    ]);
  });
});

describe("an attack", () => {
  const defender = () => play("ladders", { dodge: 1, duck: 2, dispel: 3, armor: 1 });

  function attack(more, target = defender()) {
    const view = (state) => View.of(state, createContext(ladders));
    const strike = {
      label: "Power",
      mode: "strike",
      bonus: 0,
      damage: 3,
      kind: "physical",
      by: "a",
      inflicts: [],
      ...more,
    };
    const attacker = view(create("ladders", { might: 2, knowledge: 1, body: 4 }));
    const context = { strike, attacker, target: view(target.state) };
    const roll = checkView(attacker, aimAttack(context));
    return { roll, hit: (result) => simpleHit(context, verdictOf(attacker, roll, { result })) };
  }

  it.each([
    ["strike", 11, 5],
    ["indirect-strike", 11, 5],
    ["grapple", 11, 5],
    ["shoot", 12, -5],
    ["spell", 13, -5],
  ])("by %s is against %i, and at %i on the prone", (mode, tn, total) => {
    expect(attack({ mode }).roll).toMatchObject({ tn, total: 0 });
    expect(attack({ mode }, defender().add("prone")).roll.total).toBe(total);
  });

  it("deals the Power's damage, the domain's Damage, and 1 for each extra Success", () => {
    expect(attack({}).hit(-1)).toEqual([]);
    expect(attack({}).hit(1)).toEqual([{ type: "damage", amount: 5, kind: "physical" }]);
    expect(attack({ mode: "spell", kind: "mental" }).hit(3)).toEqual([{ type: "damage", amount: 6, kind: "mental" }]);
  });

  it("delivers Virulence only with more Successes than the armor", () => {
    const { hit } = attack({ mode: "indirect-strike", inflicts: [{ type: "add", condition: "asleep" }] });
    expect(hit(1)).toEqual([]);
    expect(hit(2)).toEqual([{ type: "add", condition: "asleep", save: { name: "physical-virulence-save", tn: 17 } }]);
  });

  it("grapples at its Successes plus the domain's Grapple", () => {
    expect(attack({ mode: "grapple" }).hit(2)).toEqual([
      { type: "add", condition: "grappled", tn: 14, against: "a", data: { domain: "physical" } },
    ]);
  });
});
