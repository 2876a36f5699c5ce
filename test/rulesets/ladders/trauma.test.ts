import { describe, expect, it } from "vitest";
import { play } from "../play";

const short = { type: "rest", length: "short" };
const long = { type: "rest", length: "long" };

describe.each([
  ["physical", "body", "mental"],
  ["mental", "mind", "spiritual"],
  ["spiritual", "soul", "physical"],
])("the %s domain", (domain, vigor, other) => {
  const [ladder, wound, fatigue, healing] = ["trauma", "wound", "fatigue", "healing"].map(
    (kind) => `${domain}-${kind}`,
  );
  const at = (rung) => play("ladders").add(ladder, rung);
  const hit = { type: "damage", amount: 4, kind: domain };

  it.each([
    [1, "dazed", ["reaction"], false, false],
    [2, "staggered", ["reaction", "freeMove"], false, false],
    [3, "stunned", ["reaction", "freeMove"], false, false],
    [4, "incapacitated", ["reaction", "freeMove", "action"], true, false],
    [5, "unconscious", ["reaction", "freeMove", "action"], true, true],
    [6, "dying", ["reaction", "freeMove", "action"], true, true],
    [7, "dead", ["reaction", "freeMove", "action"], true, true],
  ])("has rung %i, %s", (rung, tier, lost, defenseless, unaware) => {
    const creature = at(rung);
    expect([creature.tier(ladder), creature.brief().blocks.map(({ action }) => action)]).toEqual([tier, lost]);
    expect(["defenseless", "unaware", "dead"].map(creature.has)).toEqual([
      defenseless,
      unaware,
      rung === 7 && domain === "physical",
    ]);
    expect(creature.last.events.some(({ text }) => text === "fallsProne")).toBe(rung >= 4);
  });

  it.each([
    [1, 0, [0, 0, 0, 0, 0]],
    [2, 0, [1, 0, 0, 0, 0]],
    [3, 0, [2, 1, 0, 0, 0]],
    [4, 1, [3, 2, 1, 0, 0]],
    [5, 2, [4, 3, 2, 1, 0]],
    [6, 2, [4, 3, 2, 1, 0]],
  ])("recovers from rung %i at its own moment, and after any longer pause", (rung, moment, after) => {
    const moments = ["turnStart", short, long];
    expect(
      moments.map((each) =>
        at(rung)
          .do(each)
          .last.prompts.map(({ check }) => check.name),
      ),
    ).toEqual(moments.map((_, index) => (index >= moment ? [healing] : [])));
    expect([-2, 1, 2, 3, 4, 5].map((result) => at(rung).do(moments[moment]).answer(result).value(ladder))).toEqual([
      rung,
      ...after,
    ]);
  });

  it("never recovers from dead", () => {
    expect(at(7).do("turnStart", short, long).state.prompts).toEqual([]);
  });

  it("drops a recovery that a worse rung does not allow", () => {
    expect(at(5).do(long).add(ladder, 7).state.prompts).toEqual([]);
    expect(at(2).do("turnStart").add(ladder, 4).state.prompts).toEqual([]);
  });

  it("takes each wound and fatigue off its own Trauma and Healing checks alone", () => {
    const creature = play("ladders", { [vigor]: 4 })
      .add(wound)
      .add(wound)
      .add(fatigue, 3);
    expect(
      [ladder, healing, `${domain}-endurance`, `${other}-healing`].map((name) => creature.check(name).total),
    ).toEqual([-1, -1, 4, 0]);
  });

  it.each([
    [short, 3, 2, [3, 2]],
    [long, 3, 2, [1, 2]],
    [long, 3, -1, [3, 4]],
    [long, 0, 3, [0, 1]],
  ])("heals with one check after %j, from %i wounds with %i", (rest, wounds, result, left) => {
    const creature = play("ladders").add(wound, wounds).add(fatigue, 4).do(rest);
    expect(creature.state.prompts.map(({ check }) => check.name)).toEqual([healing]);
    expect([wound, fatigue].map(creature.answer(result).value)).toEqual(left);
  });

  it("prompts a damage save, which on a Success is the end of it", () => {
    const creature = play("ladders").do(hit);
    expect(creature.last.prompts).toMatchObject([{ check: { name: `${domain}-damage-save`, tn: 14 } }]);
    expect([creature.answer({ faces: [14] }).state.prompts, creature.state.entries]).toEqual([[], []]);
  });

  it.each([
    [-1, 0],
    [-3, 2],
  ])("follows %i with a Trauma save that ignores its %i new wounds", (result, wounds) => {
    const creature = play("ladders").add(wound).do(hit).answer(result);
    const [{ check }] = creature.last.prompts;
    expect([check.name, creature.check(check).total]).toEqual([ladder, -1]);
    expect([creature.answer({ faces: [6] }).value(ladder), creature.value(wound)]).toEqual([2, 1 + wounds]);
  });

  it("counts an earlier hit's wounds against a Trauma save and not a later one's, in whatever order they are rolled", () => {
    const creature = play("ladders", { [vigor]: 3 })
      .do(hit, hit)
      .answer(-3)
      .answer(-3);
    const totals = () => creature.state.prompts.map(({ check }) => creature.check(check).total);
    expect([creature.value(wound), totals()]).toEqual([4, [3, 1]]);
    creature.do({ type: "resolve", prompt: creature.state.prompts[1], result: 1 });
    expect(totals()).toEqual([3]);
  });

  it("gives a waiting Trauma save no bonus for wounds that have healed", () => {
    const creature = play("ladders").do(hit).answer(-3).do({ type: "heal", amount: 2, kind: domain });
    expect(creature.check(creature.state.prompts[0].check).total).toBe(0);
  });

  it.each([
    [1, 3],
    [-2, 3],
    [-4, 4],
    [-12, 7],
  ])("takes a stunned creature with a Trauma save of %i to rung %i", (result, rung) => {
    expect(at(3).do(hit).answer(-1).answer(result).value(ladder)).toBe(rung);
  });

  it("sets the rung from its track, and heals wounds", () => {
    const creature = at(1)
      .add(wound, 3)
      .do({ type: "track", track: domain, value: 4 }, { type: "heal", amount: 2, kind: domain });
    expect([ladder, wound].map(creature.value)).toEqual([3, 1]);
  });
});

it("says that the mentally dead may linger", () => {
  expect(play("ladders").add("mental-trauma", 7).last.events).toContainEqual(
    expect.objectContaining({ text: "bodyLingers" }),
  );
});
