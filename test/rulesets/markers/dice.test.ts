import { expect, it } from "vitest";
import { aimAttack, createContext, View } from "../../../module/engine";
import { check, create, inspect, judge, odds, rulesets } from "../../../module/rules";
import { play } from "../play";
import { simpleHit } from "../simple-hit";

const strength = { traits: ["strength"] };

it.each([
  [7, 1],
  [9, 1],
  [10, 2],
  [12, 2],
  [13, 3],
  [15, 3],
  [16, 4],
])("gives a score of %i a control of %i, and a full track", (score, control) => {
  expect(inspect(create("markers", { strength: score, sense: score, heart: score })).stats).toMatchObject({
    ...{ stamina: control, intellect: control, will: control },
    ...{ hits: score, wits: score, grit: score },
  });
});

it.each([
  [12, 5, 7, "success"],
  [12, 12, 0, "success"],
  [12, 13, -1, "failure"],
  [22, 20, 2, "fumble"],
])("reads, against %i, a roll of %i as a margin of %i and a %s", (score, face, result, label) => {
  expect(judge(create("markers", { strength: score }), strength, { faces: [face] })).toMatchObject({
    result,
    label,
    success: label === "success",
  });
});

it.each([
  [8, 0, 20, 8],
  [8, 3, 20, 5],
  [25, 0, 20, 19],
  [8, 9, 20, 0],
  [16, 0, 12, 11],
])("succeeds under %i, by a margin of %i, with a d%i on %i faces", (score, tn, sides, faces) => {
  const chances = odds(
    create("markers", { strength: score }),
    { ...strength, tn },
    { settings: { markersDie: sides } },
  );
  expect(chances.success).toBeCloseTo(faces / sides);
});

it("turns a target's defense penalty into a bonus, and takes its armor from the hits", () => {
  const { markers } = rulesets;
  const viewOf = ({ state }) => View.of(state, createContext(markers));
  const hero = play("markers", { strength: 10, fight: 1 });
  const inflicts = [{ type: "add", condition: "bleeding" }];
  const strike = { label: "Axe", mode: "melee", bonus: 1, damage: 3, kind: "hits", inflicts };
  const context = { strike, attacker: viewOf(hero), target: viewOf(play("markers", { armor: 1 }).add("frenzied")) };
  const request = aimAttack(context);
  const roll = check(hero.state, request);
  const hit = (face) => simpleHit(context, judge(hero.state, request, { faces: [face] }));
  expect(roll.total).toBe(14);
  expect([hit(14), hit(15)]).toEqual([[{ type: "damage", amount: 2, kind: "hits" }, ...inflicts], []]);
});
