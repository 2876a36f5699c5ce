import { describe, expect, it } from "vitest";
import { check, create, judge, odds, perform, rulesets, undo } from "../../module/rules";
import { add, after, attack, conditions, foe, hero, HERO_STARTS, HURT, rollOf, stat, use, wounds } from "./cast";
import { temporaryHealth } from "./cast";

function creature(ruleset, self, armor = 0) {
  return { state: create(ruleset), options: { self, modifiers: [{ on: "stat", key: "armor", value: armor }] } };
}

const pair = (ruleset, armor = 0) => ({ user: creature(ruleset, "hero"), target: creature(ruleset, "foe", armor) });
const speed = (value, more = {}) => ({ type: "bonus", key: "system.stats.speed", value, ...more });

describe("the damage that got through", () => {
  const blow = { roll: { mode: "melee" }, does: [{ type: "damage", amount: 7 }] };

  it.each([
    ["markers", 4],
    ["wounds", 4],
  ])("is what armor leaves in %s", (ruleset, left) => {
    const { row, done } = use(blow, { result: 1 }, pair(ruleset, 3));
    expect(row.damage).toBe(left);
    expect(done.targets[0].events.find(({ type }) => type === "damage").taken).toBe(left);
  });

  it.each(["markers", "wounds"])("passes armor in %s when it is unavoidable, or typed as final", (ruleset) => {
    const unavoidable = { ...blow, does: [{ type: "damage", amount: 2, unavoidable: true }] };
    expect(use(blow, { result: 1 }, pair(ruleset, 7)).row.damage).toBe(0);
    expect(use(unavoidable, { result: 1 }, pair(ruleset, 7)).row.damage).toBe(2);
    expect(use(blow, { result: 1, typed: { finals: { 0: 3 } } }, pair(ruleset, 7)).row.damage).toBe(3);
  });
});

describe.each(Object.keys(rulesets))("in %s", (ruleset) => {
  const trait = rulesets[ruleset].traits[0].id;

  it("successes that an action takes off a roll come off its result", () => {
    const resisting = (lostSuccesses) => {
      const { row, target } = use({ fixed: 1, resist: { traits: [trait], lostSuccesses } }, {}, pair(ruleset));
      return odds(target.state, row.resist).distribution.at(-1).result;
    };
    expect(resisting(1)).toBe(resisting(0) - 1);
  });

  it("every condition can be inflicted, and each change is undone whole", () => {
    const { user, target } = pair(ruleset);
    for (const { id } of rulesets[ruleset].conditions.filter(({ id }) => !id.startsWith("marker-"))) {
      const does = [HURT, add(id, "@margin", { duration: { rounds: 1 } }), { ...HURT, to: "user" }];
      const done = perform({ fixed: 2, does }, user, [target]);
      expect(undo(done.user.state, done.user.change)).toEqual(user.state);
      expect(undo(done.targets[0].state, done.targets[0].change)).toEqual(target.state);
    }
  });
});

it("reads dice with their lost successes outside Points too", () => {
  const request = { traits: ["sense"], extra: [{ id: "lostSuccesses", value: -2, op: "result" }] };
  const plain = judge(create("markers"), { traits: ["sense"] }, { faces: [3] }).result;
  expect(judge(create("markers"), request, { faces: [3] }).result).toBe(plain - 2);
});

it("gives a ruleset's own command the creature on the other side", () => {
  const { user } = use({ does: [{ type: "grapple", to: "user" }] }, {}, pair("wounds"));
  expect(user.state.entries).toMatchObject([{ condition: "grappling", against: "foe" }]);
});

it("compares fractions as they are written", () => {
  const { target } = use({ fixed: 3, does: [add("pain", "1 + (@successes * 0.1 > 0.3) + (0.1 + 0.2 == 0.3)")] });
  expect(conditions(target)).toEqual({ pain: 2 });
  expect(conditions(use({ fixed: 3, does: [add("pain", "@successes * 0.1 <= 0.3")] }).target)).toEqual({ pain: 1 });
});

describe("temporary Health", () => {
  const shielded = (who) => after(who, temporaryHealth(3));

  it("stays when a gift of more comes to nothing, and goes at a written 0", () => {
    const drain = attack("brawl", HURT, { ...temporaryHealth("@damage"), to: "user" });
    expect(stat(use(drain, { result: 0 }, { user: shielded(hero()) }).user, "temporaryHealth")).toBe(3);
    expect(stat(use({ does: [temporaryHealth(0)] }, {}, { target: shielded(foe()) }).target, "temporaryHealth")).toBe(
      0,
    );
  });

  it("keeps off every kind of rider when it takes the whole blow", () => {
    const drain = { type: "track", track: "willpower", by: -1 };
    const bite = attack("brawl", HURT, speed(-3), drain, { type: "damage", trait: "sta", amount: 1 });
    const bitten = (result) => {
      const { target } = use(bite, { result }, { target: shielded(foe()) });
      return ["speed", "willpower", "healthMax"].map((id) => stat(target, id));
    };
    expect(bitten(3)).toEqual([15, 10, 10]);
    expect(bitten(4)).toEqual([12, 9, 9]);
  });
});

describe("what one ability grants", () => {
  const cast = (target, ...does) => use({ name: "Tailwind", does }, {}, { target }).target;

  it.each([undefined, "enhancement"])("adds up within one use, as type %s, and not over two", (bonusType) => {
    const steps = [speed(2, { bonusType }), speed(3, { bonusType })];
    expect(stat(cast(cast(foe(), ...steps), ...steps), "speed")).toBe(20);
  });

  it("is not cut short by a weaker use, which takes over afterwards", () => {
    const strong = cast(foe(), speed(5, { duration: { rounds: 1 } }));
    const both = cast(strong, speed(2, { duration: { rounds: 3 } }));
    expect([stat(both, "speed"), stat(after(both, HERO_STARTS), "speed")]).toEqual([20, 17]);
  });

  it("heals by the stronger of two uses", () => {
    const hurt = after(foe(), { type: "damage", amount: 8 });
    const mending = cast(cast(hurt, { type: "regenerate", amount: 3 }), { type: "regenerate", amount: 1 });
    expect(wounds(after(mending, "turnStart"))).toEqual([0, 5, 0]);
  });

  it.each([0.5, "1 / 2"])("can multiply by %s", (factor) => {
    expect(stat(cast(foe(), speed(factor, { op: "multiply" })), "speed")).toBe(7);
  });
});

describe("extra successes from an effect", () => {
  it("count only after a rolled success, on a line of their own", () => {
    const roll = rollOf(attack("weaponry", HURT), hero({}, { attackSuccesses: 2 }), foe());
    expect([roll.total, roll.read([8, 1, 1, 1]), roll.read([7, 1, 1, 1])]).toEqual([4, 3, 0]);
    expect(roll.modifiers).toContainEqual(expect.objectContaining({ label: "attackSuccesses", op: "result" }));
  });

  it("reach only their kind of roll, and can be granted or taken by an action", () => {
    const { target } = use({ does: [{ type: "bonus", key: "system.stats.willSuccesses", value: -1 }] });
    const onResult = (name) => check(target.state, { name }).modifiers.filter(({ op }) => op === "result");
    expect([onResult("will"), onResult("reflex")]).toMatchObject([[{ value: -1 }], []]);
  });
});

describe("an immunity", () => {
  const does = [
    { type: "damage", amount: 1, types: ["fire"] },
    { type: "damage", amount: 2, types: ["poison"] },
    add("pain", 3, { categories: ["poison"] }),
  ];

  function struck(rank, stats, nature) {
    const target = foe({}, { fireImmunity: 1, ...stats });
    const options = { target: { ...target, state: { ...target.state, ...nature } }, item: { rank } };
    const { row, target: hit } = use({ does }, {}, options);
    return [row.damage, conditions(hit).pain ?? 0];
  }

  it.each([
    [undefined, [0, 0]],
    ["C", [0, 0]],
    ["B", [3, 3]],
  ])("of Rank C meets a source of Rank %s", (rank, expected) => {
    expect(struck(rank, { immunityRank: 2 }, { immunities: ["poison"] })).toEqual(expected);
  });

  it("stops every Rank if it has none, or follows from what the creature is", () => {
    expect(struck("S", {}, { immunities: ["poison"] })).toEqual([0, 0]);
    expect(struck("S", { immunityRank: 2 }, { features: ["undead"] })).toEqual([1, 0]);
  });
});

it("a shell deals its own figure, and its user's successes come off the Reflex pool", () => {
  const shell = {
    roll: { traits: ["int", "firearms"], cap: false },
    resist: { name: "reflex", penalty: "@successes" },
    does: [{ type: "damage", amount: "@item.damage - @resisted" }],
  };
  const { row, target } = use(shell, { result: 3, resisted: 1 }, { item: { damage: 6 } });
  expect([check(foe().state, row.resist).total, row.damage, wounds(target)]).toEqual([2, 5, [0, 5, 0]]);
});
