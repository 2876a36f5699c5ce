import { expect, it } from "vitest";
import { readOne } from "./samples";

const ROW = "力量4 敏捷3 耐力6 智力1 感知4 决心2 风度1 操控1 沉着2";
const monster = (lines: string) => readOne("creature", `泥偶 D级怪物\n${ROW}\n${lines}`);
const weapon = (lines: string, name = "试作") => readOne("item", `${name}\n${lines}`);

it("gives every attack the dice and the Attribute that head the attacks", () => {
  const { values, marks } = monster("攻击：攻击检定-2DP，以敏捷作为攻击检定\n天生武器：爪子3L\n石斧：5L");
  expect(values.items.map(({ actions }) => actions[0]?.roll)).toEqual([
    { mode: "brawl", bonus: -2, traits: ["dex", "brawl"] },
    { mode: "weaponry", bonus: -2, traits: ["dex", "weaponry"] },
  ]);
  expect(marks).toEqual([]);
});

it("tells weapons apart that only spaces separate", () => {
  const { items } = monster("攻击：牙齿2L 破甲1 爪子3L").values;
  expect(items.map(({ name, damage, pierce }) => [name, damage, pierce?.armor])).toEqual([
    ["牙齿", 2, 1],
    ["爪子", 3, undefined],
  ]);
});

it("asks whether what follows a list of weapons is meant for all", () => {
  expect(monster("天生武器：牙齿2L，爪子3L，【破甲2】").marks).toEqual(["lastWeaponOnly 【破甲2】"]);
  expect(monster("天生武器：牙齿2L，破甲1，爪子3L，破甲2").marks).toEqual([]);
});

it("reads a creature type that a trait gives, and a speed with no unit", () => {
  const { values, marks } = monster("体形：3\n速度：14（飞行）\n特性：\n陶身：获得构装体特性。");
  expect(values).toMatchObject({ traits: { size: 3 }, printed: { flySpeed: 14 }, features: ["construct"] });
  expect(marks).toEqual([]);
});

it("adds what a trait plainly gives to its weapon", () => {
  const { values, marks } = weapon(
    "种类：步枪\n武器基本属性：6L\n线圈：本武器攻击时获得3点高速，获得【8加骰】特性。\n灼弹：命中时造成火焰严重伤害。",
  );
  expect(values.pierce).toEqual({ speed: 3 });
  expect(values.actions).toEqual([
    {
      roll: { mode: "firearms", tags: ["8-again"] },
      does: [{ type: "damage", amount: "@successes", kind: "lethal", types: ["fire"] }],
    },
  ]);
  expect(marks).toEqual([]);
});

it("takes the attack from the kind of weapon before its name, and from its keywords last", () => {
  const rollOf = (lines: string, name: string) => weapon(lines, name).values.actions[0]?.roll;
  expect(rollOf("分类：手枪\n武器基本属性：4L", "掌心炮")).toEqual({ mode: "firearms" });
  expect(rollOf("武器基本属性：2L，射程10米\n特殊武器属性：【轻投掷武器】", "铁饼")).toEqual({ mode: "thrown" });
});

it("marks only the keywords and choices that it does not act on", () => {
  const { values, marks } = weapon(
    "分类：棍\n武器基本属性：3L，造成钝击伤害\n武器特殊属性：【魔法】【威猛】【双手】\n留手：你可以造成冲击伤害。",
  );
  expect(values.actions[0]?.does).toMatchObject([{ kind: "lethal", types: ["blunt"], qualities: ["magic"] }]);
  expect(marks).toEqual(["notRead 【威猛】", "notRead 造成冲击伤害"]);
});

it("reads only the first form of an armor that has upgrades", () => {
  const { values } = weapon("盔甲基本属性：盔甲防御2\n升级：C+1000\n盔甲基本属性：盔甲防御5\n盔甲特殊属性：【防弹】");
  expect(values.stats).toEqual([{ id: "armor", value: 2 }]);
});
