import { describe, expect, it } from "vitest";
import { apply, check, inspect } from "../../module/rules";
import { add, after, attack, conditions, foe, hero, HURT, lineValues, refusal, rollOf, stat } from "./cast";
import { temporaryHealth, use, wounds } from "./cast";

const withEffects = (who, ...modifiers) => ({ ...who, options: { ...who.options, modifiers } });
const onStat = (key, value, type) => ({ on: "stat", key, value, type });
const defense = (who, ...tags) => check(who.state, { name: "defense", tags }, who.options).total;

describe("Defense", () => {
  const PARTS = { armor: 3, shield: 1, naturalDefense: 2, equipmentDefense: 1, speedDefense: 1 };
  const knight = foe({}, { ...PARTS, deflectionDefense: 2, forceDefense: 1, coverDefense: 4 });
  const linesOf = (roll, target = knight, user = hero()) => lineValues(rollOf({ roll, does: [HURT] }, user, target));

  it("adds up every part, of which a touch ignores armor, shield and natural", () => {
    expect([defense(knight), defense(knight, "touch")]).toEqual([20, 14]);
  });

  it("shows an ordinary creature no new stat but temporary Health, and no new line", () => {
    const { stats } = inspect(foe().state);
    expect(Object.keys(stats).filter((id) => /natural|Resistance|Immunity|Piercing|Successes/.test(id))).toEqual([]);
    expect(linesOf({ mode: "weaponry" }, foe())).toEqual({ defense: -5 });
  });

  it("loses to each kind of piercing only its own parts, and never cover", () => {
    const pierce = { speed: 99, armor: 99, magic: 99 };
    expect(linesOf({ mode: "weaponry", pierce })).toEqual({
      defense: -20,
      highSpeed: 6,
      armorPiercing: 7,
      magicPiercing: 3,
    });
  });

  it("sorts a typed bonus to the whole of Defense by its type", () => {
    const bonuses = [onStat("defense", 1, "natural"), onStat("defense", 2, "luck"), onStat("defense", 4, "cover")];
    const target = withEffects(foe(), ...bonuses);
    expect(linesOf({ mode: "weaponry", pierce: { armor: 9, magic: 9 } }, target)).toEqual({
      defense: -12,
      armorPiercing: 1,
      magicPiercing: 2,
    });
    expect(defense(target, "touch")).toBe(11);
  });

  it("adds the piercing of an effect on the attacker to the action's", () => {
    const user = hero({}, { armorPiercing: 2 });
    expect(linesOf({ mode: "weaponry", pierce: { armor: 1 } }, knight, user).armorPiercing).toBe(3);
  });

  it("meets a gun's high-speed only beyond 5 metres", () => {
    expect([5, 6].map((distance) => linesOf({ mode: "firearms" }, { ...foe(), distance }).highSpeed)).toEqual([
      undefined,
      5,
    ]);
  });

  it("uses armor's own figure at range", () => {
    const guard = foe({}, { armor: 3, rangedArmor: 2 });
    expect([defense(guard, "melee"), defense(guard, "ranged")]).toEqual([8, 7]);
  });

  it("swaps armor for Will against a mental attack", () => {
    const roll = rollOf(attack("spell", { ...HURT, types: ["mental"] }), hero(), foe({}, { armor: 3 }));
    expect(lineValues(roll).defense).toBe(-15);
  });

  it("counts Base twice in a full defense, until the next turn", () => {
    const wary = after(foe(), "fullDefense");
    expect([defense(wary), defense(after(wary, "turnStart"))]).toEqual([10, 5]);
  });

  it("makes a called shot harder, and more so against a target that can dodge", () => {
    const roll = { mode: "weaponry", tags: ["called-shot"] };
    expect(linesOf(roll, foe())).toEqual({ calledShot: -4, defense: -9 });
    expect(linesOf(roll, after(foe(), add("flat-footed", 1)))).toEqual({ calledShot: -4 });
  });

  it("gains 3 for a point of Willpower", () => {
    const declared = { willpower: true };
    expect(linesOf({ mode: "weaponry" }, { ...foe(), declared }).willpowerDefense).toBe(-3);
    expect(stat(use(attack("weaponry", HURT), { declared }).target, "willpower")).toBe(9);
  });

  it("has no Legendary extra successes to declare once high-speed has taken all of Base", () => {
    const target = { ...foe({ dex: 6, per: 6 }), declared: { successes: 2 } };
    expect(linesOf({ mode: "weaponry", pierce: { speed: 7 } }, target).declaredSuccesses).toBe(-2);
    expect(refusal(() => linesOf({ mode: "weaponry", pierce: { speed: 8 } }, target)).code).toBe("tooManyDeclared");
  });
});

describe("the cap", () => {
  const user = hero({ str: 11, dex: 6 });
  const capOf = (action) =>
    use({ does: [HURT], ...action }, { result: 99 }, { user, item: { damage: 3, power: 2, strength: 2 } }).row
      .successes;

  it.each([
    ["weaponry", 11 + 4 + 3 + 3],
    ["thrown", 11 + 4 + 3 + 3],
    ["archery", 6 + 4 + 3 + 2 + 3],
    ["firearms", 2 * 3 + 4],
    ["spell", 5 + 4 + 2],
  ])("of %s is %i", (mode, cap) => expect(capOf({ roll: { mode } })).toBe(cap));

  it("is Attribute + Skill for another roll, and can be set or lifted", () => {
    const traits = ["pre", "intimidation"];
    expect([{ traits }, { traits, cap: "@user.pre" }, { traits, cap: false }].map((roll) => capOf({ roll }))).toEqual([
      9, 5, 99,
    ]);
  });

  it("does not hold an opposed roll", () => {
    expect(capOf({ roll: { mode: "spell" }, resist: { name: "will" }, does: [] })).toBe(99);
  });

  it("leaves out fixed damage, and extra damage, which is reduced by itself", () => {
    const does = [
      { type: "damage", amount: "@successes + 2" },
      { type: "damage", amount: 3 },
    ];
    const hit = use({ roll: { mode: "weaponry", cap: 4 }, does }, { result: 9 }, { target: foe({}, { reduction: 1 }) });
    expect(hit.row.steps.map(({ final }) => final)).toEqual([5, 2]);
  });

  it("comes with Legendary Strength's dice", () => {
    expect(lineValues(rollOf(attack("weaponry"), user, foe())).legendaryStrength).toBe(2);
  });
});

describe("protections", () => {
  const through = (stats, blow) => 10 - stat(after(foe({}, stats), { type: "damage", amount: 6, ...blow }), "health");

  it.each([
    [{ fireImmunity: 1 }, ["fire"], 0],
    [{ fireImmunity: 1 }, ["fire", "blunt"], 6],
    [{ physicalImmunity: 1 }, ["slashing"], 0],
    [{ ignoreDamage: 2 }, ["mental"], 4],
    [{ ignoreDamage: 2, allAbsorption: 2, negation: 2 }, ["poison"], 6],
    [{ hardness: 2 }, [], 4],
    [{ hardness: 2 }, ["cold"], 4],
    [{ hardness: 2 }, ["lightning"], 6],
    [{ absorption: 2 }, ["falling"], 4],
    [{ absorption: 2 }, ["fire"], 6],
    [{ absorption: 2, allAbsorption: 1 }, [], 4],
    [{ reduction: 2 }, ["force"], 4],
    [{ reductionExceptBlunt: 3 }, ["force"], 6],
    [{ reductionExceptBlunt: 3, reduction: 1 }, ["slashing"], 3],
    [{ reductionExceptBlunt: 3, reduction: 1 }, ["blunt"], 5],
    [{ fireResistance: 4, reduction: 1 }, ["fire", "slashing"], 5],
    [{ coldResistance: 1, energyResistance: 2 }, ["cold"], 4],
    [{ ignoreDamage: 1, hardness: 1, absorption: 1, reduction: 1, negation: 1 }, [], 1],
  ])("%o lets 6 of %j through as %i", (stats, types, taken) => expect(through(stats, { types })).toBe(taken));

  it("give way to a weakness, and to unavoidable damage", () => {
    expect(through({ reductionExceptSilver: 5 }, { qualities: ["silver"] })).toBe(6);
    expect(through({ physicalImmunity: 1, hardness: 3 }, { unavoidable: true })).toBe(6);
  });

  it("count only the best source in a step, and name each step that stops something", () => {
    const who = withEffects(foe(), onStat("hardness", 2), onStat("hardness", 3), onStat("reduction", 1));
    const notes = apply(who.state, { type: "damage", amount: 6 }, who.options).events.filter(
      ({ type }) => type === "note",
    );
    expect(notes.map(({ key, data }) => [key, data.amount])).toEqual([
      ["hardness", 3],
      ["reduction", 1],
    ]);
  });

  it("spare the lifeless from poison, and an object from half of most energy", () => {
    const being = (feature) => ({ ...foe(), state: { ...foe().state, features: [feature] } });
    const hurt = (feature, type) => wounds(after(being(feature), { type: "damage", amount: 5, types: [type] }))[1];
    expect([hurt("undead", "poison"), hurt("object", "fire"), hurt("object", "acid")]).toEqual([0, 2, 5]);
  });

  it("treat a burn as fire", () => {
    expect(wounds(after(foe({}, { fireResistance: 2, reduction: 9 }), add("burn", 3), "turnEnd"))).toEqual([0, 1, 0]);
  });

  it("lose Hardness to the armor-piercing that is left, and bulletproofing with the armor", () => {
    const target = foe({}, { armor: 2, hardness: 3, bulletproof: 1 });
    const shoot = (armor) =>
      wounds(use({ roll: { mode: "firearms", pierce: { armor } }, does: [HURT] }, { result: 4 }, { target }).target);
    expect([1, 2, 4].map(shoot)).toEqual([
      [1, 0, 0],
      [0, 1, 0],
      [0, 3, 0],
    ]);
  });

  it("keep off no rider by taking a hit to 0, unless temporary Health took it", () => {
    const sting = attack("weaponry", HURT, add("pain", 2));
    expect(conditions(use(sting, { result: 3 }, { target: foe({}, { hardness: 5 }) }).target)).toEqual({ pain: 2 });
    const shielded = use(sting, { result: 3 }, { target: after(foe(), temporaryHealth(3)) });
    expect([conditions(shielded.target), shielded.row.steps[1].skipped]).toEqual([{}, "absorbed"]);
  });
});

describe("types of bonus", () => {
  it.each([
    ["size", 3, -3],
    ["extra", 3, -3],
    ["circumstance", 2, -3],
    ["luck", 2, -2],
  ])("%s: bonuses of 1 and 2 give %i, and such penalties %i", (type, bonus, penalty) => {
    const change = (sign) =>
      stat(withEffects(foe(), onStat("speed", sign, type), onStat("speed", 2 * sign, type)), "speed") - 15;
    expect([change(1), change(-1)]).toEqual([bonus, penalty]);
  });
});
