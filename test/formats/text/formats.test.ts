import { describe, expect, it } from "vitest";
import { readText, TEXT_LIMITS } from "../../../module/formats/text";
import { readOne, SAMPLES } from "./samples";

const ATTRIBUTES = "力量2 敏捷2 耐力2 智力2 感知2 决心2 风度2 操控2 沉着2";
const block = (lines: string) => readOne("creature", `石像 D级怪物\n${ATTRIBUTES}\n${lines}`);
const names = (text: string) => readText(text).things.map(({ values }) => values.name);

describe("a stat block", () => {
  const { values, marks } = readOne("creature", SAMPLES.monster);

  it("gives every printed number", () => {
    expect(values).toMatchObject({ name: "井底蟾", rank: "C", absent: ["int"], features: ["undead"] });
    expect(values.traits).toEqual({ str: 7, dex: 3, sta: 8, per: 5, res: 3, pre: 1, man: 1, com: 2, size: 6 });
    expect(values.printed).toEqual({ healthMax: 21, willpowerMax: 9, initiative: 4, speed: 12, swimSpeed: 30 });
    expect(values.skills).toEqual([
      { id: "athletics", value: 2, specialties: ["跳跃", "游泳"] },
      { id: "brawl", value: 4, specialties: ["噬咬", "擒抱"] },
      { id: "intimidation", value: 1, specialties: [] },
      { id: "stealth", value: 3, specialties: ["潜行"] },
    ]);
    expect(Object.fromEntries(values.stats.map(({ id, value }) => [id, value]))).toEqual({
      naturalDefense: 5,
      dodgeDefense: -1,
      reductionExceptHoly: 2,
      hardness: 3,
      regeneration: 1,
    });
    expect(marks).toEqual([]);
  });

  it("gives its weapons, feats and traits, and puts a rider on the weapon that it names", () => {
    const [tongue, teeth, ...others] = values.items;
    expect(tongue).toMatchObject({ name: "长舌", damage: 3, pierce: { speed: 2 } });
    expect(tongue?.actions).toEqual([
      { roll: { mode: "brawl" }, does: [{ type: "damage", amount: "@successes", kind: "bashing" }] },
    ]);
    expect(teeth).toMatchObject({ name: "利齿", damage: 5, pierce: { armor: 2 } });
    expect(teeth?.actions).toEqual([
      {
        roll: { mode: "brawl", tags: ["9-again"] },
        does: [
          { type: "damage", amount: "@successes", kind: "lethal" },
          { type: "add", condition: "nausea", amount: 3, save: { name: "fortitude" }, if: "@damage > 0" },
        ],
      },
    ]);
    expect(others.map(({ name }) => name)).toEqual(["硬皮2", "夜视", "耐饿 3", "毒腺", "鼓噪"]);
    expect(others.at(-1)?.actions).toEqual([
      {
        area: { radius: 8, affects: "enemies" },
        does: [{ type: "add", condition: "tinnitus", amount: 2, save: false }],
      },
    ]);
  });

  it("is the same on one line", () => {
    const line = readOne("creature", SAMPLES.monster.replace("不死生物", "").replace(/\n+/g, " ")).values;
    expect([line.traits, line.skills, line.printed, line.stats]).toEqual([
      values.traits,
      values.skills,
      values.printed,
      values.stats,
    ]);
    expect(line.items.map(({ name }) => name)).toEqual(values.items.map(({ name }) => name));
  });

  it("may be a loose one, whose missing Attributes are marked", () => {
    const mount = readOne(
      "creature",
      "铜鹿\n体积：7\n力量（出力）：6 体魄：5 敏捷：4\n格斗2（角） 表达-鸣叫3\n攻击：2L鹿角\n防御：拥有3点天生防御",
    );
    expect(mount.values).toMatchObject({
      name: "铜鹿",
      traits: { size: 7, str: 6, sta: 5, dex: 4 },
      skills: [{ id: "brawl" }, { id: "expression", subSkill: "鸣叫", value: 3 }],
      stats: [{ id: "naturalDefense", value: 3 }],
      items: [{ name: "鹿角", damage: 2 }],
    });
    expect(mount.marks).toEqual(["attributesMissing"]);
  });

  it.for([
    ["速度：9", { speed: 9 }],
    ["速度：40米 单移动飞行", { speed: 40, flySpeed: 40 }],
    ["速度：巡航300公里/小时，飞行速度70米，步行速度15米", { speed: 15, flySpeed: 70 }],
    ["速度：10米（攀爬5米）\n先攻：1D10+7", { speed: 10, climbSpeed: 5, initiative: 7 }],
    ["生命30，移动速度25米", { healthMax: 30, speed: 25 }],
    ["专长：顽强意志5\n意志：0", { willpowerMax: 0 }],
  ] as const)("reads %s", ([lines, printed]) => {
    expect(block(lines).values.printed).toEqual(printed);
  });

  it.for([
    ["天生武器：尾锤，4B", "尾锤", 4, "brawl"],
    ["攻击：\n石矛：6L，体积4", "石矛", 6, "weaponry"],
    ["攻击：\n眼炮：武器伤害9A，基础射程50米", "眼炮", 9, "firearms"],
    ["攻击：它拥有天生武器伤害为7L的石爪", "石爪", 7, "brawl"],
  ] as const)("finds the weapon in %s", ([lines, name, damage, mode]) => {
    expect(block(lines).values.items).toMatchObject([{ name, damage, actions: [{ roll: { mode } }] }]);
  });

  it("marks what it cannot hold, and takes no numbers from a variant", () => {
    const { values, marks } = block("| 政治：2 |\n生命：99999\n特性：\n大号石像：\n防御：再生4");
    expect([values.printed, values.stats]).toEqual([{}, []]);
    expect(marks).toEqual(["notRead 政治：2", "tooLarge 生命：99999", "notRead 防御：再生4"]);
  });

  it.for([
    "大号石像：",
    "大号石像",
    "防御：再生1\n大号石像：",
    "特性：\n夜视：能在暗处视物。\n大号石像",
    "特性：\n变种：大号石像",
  ])("marks and leaves out the weapon of a variant after %j", (heading) => {
    const { values, marks } = block(`攻击：爪子3L\n${heading}\n攻击：巨爪6L`);
    expect(values.items.filter(({ type }) => type === "weapon").map(({ name }) => name)).toEqual(["爪子"]);
    expect(marks).toEqual(["notRead 攻击：巨爪6L"]);
  });

  it("keeps weapons that only stand under several labels", () => {
    const { values } = block("攻击：\n天生武器：爪子3L\n天生武器：牙齿2L\n远程：\n武器：短弓2L");
    expect(values.items.map(({ name }) => name)).toEqual(["爪子", "牙齿", "短弓"]);
  });

  it("tells apart traits that have only a space between them", () => {
    const traits = [
      "夜视：能在暗处视物",
      "吸附：命中后，目标获得2点流血",
      "毒雾：标准动作，目标获得 以下效果：2点恶心",
    ];
    const actions = (gap: string) =>
      block(`攻击：爪子3L\n特性：\n${traits.join(gap)}`).values.items.map(({ name, actions }) => [name, actions]);
    expect(actions(" ").map(([name]) => name)).toEqual(["爪子", "夜视", "吸附", "毒雾"]);
    expect(actions(" ")).toEqual(actions("\n"));
  });
});

describe("cards", () => {
  const [spell, sword, armor, shout] = readText(SAMPLES.cards).things;

  it("are told apart, with or without a row of = between them", () => {
    expect(names(SAMPLES.cards)).toEqual(["寒露咒", "蜂针剑", "守桥甲", "战嚎"]);
    expect(names(SAMPLES.sheet + SAMPLES.monster + SAMPLES.cards)).toHaveLength(6);
    expect(names("甲 价格：D+500 效果：目标获得1点流血。====乙 价格：D+500 效果：目标获得2点流血。")).toEqual([
      "甲",
      "乙",
    ]);
    expect([spell, sword, armor, shout].flatMap((thing) => thing?.marks)).toEqual([]);
  });

  it("give a weapon's and an armor's figures", () => {
    expect(sword?.values).toMatchObject({
      ...{ type: "weapon", rank: "D", damage: 3, strength: 2, pierce: { armor: 1, magic: 2 } },
      actions: [
        {
          roll: { mode: "weaponry", tags: ["8-again"] },
          does: [
            { type: "damage", kind: "lethal", qualities: ["magic"] },
            { type: "add", condition: "pain", amount: "@damage / 2", save: { name: "will" }, stacking: true },
          ],
        },
      ],
    });
    expect(armor?.values).toMatchObject({
      type: "armor",
      stats: [
        { id: "armor", value: 4 },
        { id: "rangedArmor", value: 1 },
        { id: "reduction", value: 1 },
        { id: "bulletproof", value: 1 },
      ],
    });
  });

  it("keep their whole text, and report a heading as passed over", () => {
    expect(spell?.values).toMatchObject({ rank: "D", power: 2, text: SAMPLES.cards.split("\n=")[0] });
    expect(readText(`# 目录\n===\n${SAMPLES.cards}`).skipped).toEqual([{ start: 0, end: 4 }]);
  });

  it.for(["价格C+1000", "价格；c＋10 00", "价格：C+\n1000", "价格 CC+1000"])("read the Rank in %s", (price) => {
    expect(readOne("item", `火舌\n${price}\n效果：目标获得1点燃烧。`).values).toMatchObject({
      name: "火舌",
      rank: "C",
    });
  });

  it("read a gun, gloves and a grenade", () => {
    const gun = readOne("item", "鸦铳\n分类：手枪\n基础属性：5L，高速4，基础射程30米，装弹量6+1").values;
    expect(gun).toMatchObject({
      damage: 5,
      pierce: { speed: 4 },
      magazine: 7,
      actions: [{ roll: { mode: "firearms" } }],
    });
    const gloves = readOne("item", "铁指\n分类：拳套\n武器基本属性：提升徒手伤害2L").values;
    expect(gloves).toMatchObject({ damage: 2, actions: [{ roll: { mode: "brawl" } }] });
    const grenade = readOne(
      "item",
      "胡椒雷\n分类：手雷\n武器基本属性：0B\n爆炸：3/6米内的生物获得4/1点目眩，耐力豁免。",
    ).values;
    expect(grenade).toMatchObject({ type: "gear", isConsumable: true });
    expect(grenade.actions).toMatchObject([
      {
        area: { radius: 6, from: "token" },
        does: [
          { condition: "dazzle", amount: "(@distance <= 3) * 4 + (@distance > 3) * 1", save: { traits: ["sta"] } },
        ],
      },
    ]);
  });

  it("take only a changing weapon's first form, and find rules that follow the flavour", () => {
    const text =
      "折刀：“晨”\n分类：刀\n描述：一把旧刀。\n命中后目标获得1点流血点数。\n武器基本属性：1L\n武器基本属性：6L，破甲4";
    const { values, marks } = readOne("item", text);
    expect(values).toMatchObject({ name: "折刀：“晨”", damage: 1, actions: [{ does: [{}, { condition: "bleed" }] }] });
    expect(values.pierce).toBeUndefined();
    expect(marks).toEqual(["repeated 武器基本属性：6L，破甲4"]);
  });

  it("stay cards when they print the Attributes of what they summon", () => {
    const { values } = readOne("item", "唤鸦\n威力值：2\n效果：召来一只乌鸦。\n力量1 敏捷4 耐力1");
    expect(values).toMatchObject({ type: "ability", power: 2 });
  });

  it("read an old card, whose save has a field and whose rules have no label", () => {
    const { values, marks } = readOne(
      "item",
      "睡莲\n花费：3\n对抗：意志\n持续时间：一个场景\n目标获得4点欲睡点数。\n增幅：再多2点。",
    );
    expect(values.actions).toEqual([
      {
        cost: [{ track: "willpower", amount: 3 }],
        does: [{ type: "add", condition: "drowsiness", amount: 4, save: { name: "will" }, duration: { scene: true } }],
      },
    ]);
    expect(marks).toEqual(["poolAssumed 3", "optionLeftOut 增幅：再多2点。"]);
  });
});

describe("a .st line", () => {
  const changes = (text: string) => readOne("sheet", text).values.changes;

  it("names a character and sets its numbers", () => {
    expect(readOne("sheet", SAMPLES.sheet).values).toEqual({
      name: "林晚",
      changes: [
        ...Object.entries({ str: 2, dex: 3, sta: 3, int: 4, occult: 3, per: 3 }).map(([target, value]) => ({
          target,
          value,
        })),
        { target: "crafts", name: "木工", value: 2 },
        { target: "willpowerMax", value: 6 },
        { target: "pool", name: "魔力", value: 8 },
      ],
    });
  });

  it.for([
    ["!st 力量+1", [{ target: "str", value: 1, isRelative: true }]],
    ["/st 生命-=2+1", [{ target: "healthMax", value: -3, isRelative: true }]],
    [".st 生命-2+1", [{ target: "healthMax", value: -1, isRelative: true }]],
    [".st 体魄=(1+2)*2", [{ target: "sta", value: 6 }]],
    [".st 力量4str4", [{ target: "str", value: 4 }]],
    [".st 手艺-制陶2", [{ target: "crafts", name: "制陶", value: 2 }]],
    [
      ".st 智力- 感知3",
      [
        { target: "int", isAbsent: true },
        { target: "per", value: 3 },
      ],
    ],
  ] as const)("reads %s", ([text, expected]) => {
    expect(changes(text)).toEqual(expected);
  });

  it("reads an export, and gives each named character its own thing", () => {
    expect(readOne("sheet", ".st clr\n.st 力量3\n.nn Old Wu").values).toMatchObject({ name: "Old Wu" });
    expect(names(".st 七号#力量3\n.st R2-力量4")).toEqual(["七号", "R2"]);
  });

  it("marks unknown names, dice and contradictions", () => {
    const { marks } = readOne("sheet", ".st Luck50 敏捷1d6 力量2 力量3");
    expect(marks).toEqual(["unknownName Luck50", "notRead 敏捷1d6", "repeated 力量3"]);
  });
});

it.for([
  ["", "pasteEmpty"],
  [" \r\n　", "pasteEmpty"],
  ["今晚七点开团\n记得带零食。", "pasteUnreadable"],
  ["Goblin\nHP: 7, AC: 15", "pasteUnreadable"],
  [".st", "pasteNoPairs"],
  [".st 力量3d6", "pasteNoPairs"],
  [".st show 力量", "pasteCommand"],
  [".st clr", "pasteCommand"],
  [".ww set a8", "pasteCommand"],
  [".st &攻击=力量+2", "pasteFormula"],
  ["力".repeat(TEXT_LIMITS.characters + 1), "pasteTooLong"],
  ["甲 价格：D+500\n".repeat(TEXT_LIMITS.things + 1), "pasteTooMany"],
])("text that cannot be read says why (%#)", ([text = "", code]) => {
  expect(() => readText(text)).toThrow(expect.objectContaining({ name: "OrdealError", code }));
});

it("marks a sub-skill whose name no trait can have, and reads the rest of its line", () => {
  const { values, marks } = readOne("sheet", ".st 手艺:木.工2 力量3");
  expect(values.changes).toEqual([
    { name: "木.工", value: 2 },
    { target: "str", value: 3 },
  ]);
  expect(marks).toEqual(["unknownName 手艺:木.工2"]);
});
