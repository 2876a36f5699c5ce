import { expect, it } from "vitest";
import { readOne } from "./samples";

const card = (prose: string, fields = "") => readOne("item", `试作\n价格：D+500\n${fields}\n效果：${prose}`);
const FORTITUDE = { name: "fortitude" };
const WILL = { name: "will" };

it.for<[string, object]>([
  ["目标获得3点晕眩点数，以意志豁免。", { does: [{ type: "add", condition: "stun", amount: 3, save: WILL }] }],
  [
    "目标获得相当于你风度值两倍的魅惑，不可豁免，可叠加。",
    { does: [{ type: "add", condition: "charm", amount: "@user.pre * 2", save: false, stacking: true }] },
  ],
  [
    "以操控+掩饰对抗目标的意志，目标获得胜出数一半的沮丧点数。",
    {
      roll: { traits: ["man", "subterfuge"] },
      resist: WILL,
      does: [{ type: "add", condition: "dejection", amount: "@margin / 2" }],
    },
  ],
  [
    "目标进行DC6的强韧检定，若失败则获得差值的疲乏点数。",
    { fixed: 6, resist: FORTITUDE, does: [{ type: "add", condition: "fatigue", amount: "@margin", save: false }] },
  ],
  [
    "目标获得2点麻痹和4点剧痛，分别以强韧豁免。",
    {
      does: [
        { type: "add", condition: "paralysis", amount: 2, save: FORTITUDE },
        { type: "add", condition: "pain", amount: 4, save: FORTITUDE },
      ],
    },
  ],
  [
    "目标获得2点麻痹和4点剧痛，强韧豁免。",
    {
      does: [
        { type: "add", condition: "paralysis", amount: 2, save: FORTITUDE },
        { type: "add", condition: "pain", amount: 4, sharesSave: true },
      ],
    },
  ],
  [
    "目标获得6点燃烧，目标可以进行一次反射检定，每个成功数消除1点燃烧。该点数每轮下降1点。",
    { does: [{ type: "add", condition: "burn", amount: 6, save: { name: "reflex" }, fades: 1 }] },
  ],
  [
    "进行一次施法检定，对半径6米内的所有生物造成等同于成功数的火焰严重伤害，反射豁免。",
    {
      roll: { mode: "spell" },
      area: { radius: 6 },
      resist: { name: "reflex" },
      does: [{ type: "damage", amount: "@margin", kind: "lethal", types: ["fire"] }],
    },
  ],
  [
    "以施法检定进行一次远程接触攻击，若伤害超过目标的体积，则目标倒地。",
    {
      roll: { mode: "spell", tags: ["touch"] },
      does: [
        { type: "damage", amount: "@successes", kind: "lethal" },
        { type: "add", condition: "prone", if: "@damage > @target.size" },
      ],
    },
  ],
  [
    "消耗1点内力，进行一次智力+医学检定，每2个成功数恢复目标1点严重伤害。",
    {
      cost: [{ track: "内力", amount: 1 }],
      roll: { traits: ["int", "medicine"] },
      does: [{ type: "heal", amount: "@successes / 2", kind: "lethal" }],
    },
  ],
  ["移除目标4点不良状态点数。", { does: [{ type: "cure", amount: 4 }] }],
  ["目标的流血点数增加2点。", { does: [{ type: "increase", condition: "bleed", amount: 2 }] }],
  ["你获得5点临时生命。", { does: [{ type: "track", track: "temporaryHealth", value: 5, to: "user" }] }],
  ["目标获得快速医疗2，持续3轮。", { does: [{ type: "regenerate", amount: 2, duration: { rounds: 3 } }] }],
  [
    "目标获得“冻结”点数3点，豁免方式为反射，无法进行叠加。",
    { does: [{ type: "add", condition: "freeze", amount: 3, save: { name: "reflex" }, stacking: false }] },
  ],
  [
    "造成4点毒素伤害，与6点由药力带来的恶心点数，分别以强韧豁免。",
    {
      resist: FORTITUDE,
      does: [
        { type: "damage", amount: "4 - @resisted", types: ["poison"] },
        { type: "add", condition: "nausea", amount: 6, save: FORTITUDE },
      ],
    },
  ],
  ["目标无豁免获得2点耳鸣。", { does: [{ type: "add", condition: "tinnitus", amount: 2, save: false }] }],
  ["目标获得2点耳鸣，可用意志对抗。", { does: [{ type: "add", condition: "tinnitus", amount: 2, save: WILL }] }],
  [
    "目标获得2点耳鸣，耳鸣点数持续1轮/每决心。",
    { does: [{ type: "add", condition: "tinnitus", amount: 2, duration: { rounds: "@user.res" } }] },
  ],
  [
    "對半徑5公尺內的敵人造成3點嚴重傷害，無法以反射迴避。",
    { area: { radius: 5, affects: "enemies" }, does: [{ type: "damage", amount: 3, kind: "lethal" }] },
  ],
  ["恢复人物3点意志力。", { does: [{ type: "track", track: "willpower", by: 3, to: "user" }] }],
  [
    "目标每轮恢复2点严重伤害，持续3轮。",
    { does: [{ type: "regenerate", amount: 2, kind: "lethal", duration: { rounds: 3 } }] },
  ],
])("reads %s", ([prose, action]) => {
  const { values, marks } = card(prose);
  expect(values.actions).toEqual([action]);
  expect(marks).toEqual([]);
});

it("gives a casting roll that is no attack the spell's dice and cap, and no Defense", () => {
  const { values } = card("进行施法检定，目标获得等同于成功数的冻结点数。");
  expect(values.actions[0]?.roll).toEqual({
    traits: ["int", "occult"],
    tags: ["spell"],
    bonus: "@item.power",
    cap: "@user.int + @user.occult + @item.power",
  });
});

it("makes a zone of an area that acts as each turn starts", () => {
  const fields = "威力值：4\n范围：半径3米/每感知\n持续：决心*1轮";
  expect(card("范围内的敌人每轮行动开始时获得等同于威力值的纠缠点数。", fields).values.actions).toEqual([
    {
      area: { radius: "3 * @user.per", affects: "enemies" },
      zone: { duration: { rounds: "@user.res" } },
      does: [{ type: "add", condition: "entangle", amount: "@item.power" }],
    },
  ]);
});

it("lets points take the place of a weapon's damage, as a second way to attack", () => {
  const { values } = readOne(
    "item",
    "雪杖\n分类：棍\n武器基本属性：2B\n凝霜：命中后，你可以改为使目标获得等同于成功数的冻结点数。",
  );
  expect(values.actions.map(({ name, does }) => [name, does])).toEqual([
    [undefined, [{ type: "damage", amount: "@successes", kind: "bashing" }]],
    ["凝霜", [{ type: "add", condition: "freeze", amount: "@successes" }]],
  ]);
});

it("leaves out what has a premise that it cannot test, if something else always happens", () => {
  const { values, marks } = card("目标获得2点恐惧。若今晚是满月，5米内的敌人获得9点沮丧。");
  expect(values.actions).toEqual([{ does: [{ type: "add", condition: "fear", amount: 2 }] }]);
  expect(marks).toEqual(["premiseIgnored 若今晚是满月", "notRead 获得9点沮丧"]);
});

it.for(["将伤害转化为等量的冻结点数", "傷害轉換為凍結點數", "命中后改为造成等同于伤害值的冻结点数"])(
  "counts successes for %s",
  (words) => {
    const [action] = card(`进行一次白刃攻击，${words}。`).values.actions;
    expect(action?.does).toEqual([{ type: "add", condition: "freeze", amount: "@successes" }]);
  },
);

it("rolls a spell whose damage then sets a DC", () => {
  const prose = "目标受到成功数的严重伤害。目标进行耐力检定，DC为伤害值，若失败则获得差值的剧痛。";
  expect(card(prose, "威力：2").values.actions).toMatchObject([
    {
      roll: { traits: ["int", "occult"] },
      does: [{ amount: "@successes" }, { amount: "@damage", save: { traits: ["sta"] } }],
    },
  ]);
});

it("does not give the save of an effect that it could not read to the one before", () => {
  const { values } = card("目标获得4点疲乏，强韧豁免。疲乏过半者另计少许晕眩点数，不可豁免。");
  expect(values.actions).toEqual([{ does: [{ type: "add", condition: "fatigue", amount: 4, save: FORTITUDE }] }]);
});

it("leaves out what the user may pay for besides", () => {
  const { values, marks } = card("目标获得2点恐惧。你可以再花费一个迅捷动作使其获得3点沮丧。");
  expect(values.actions).toEqual([{ does: [{ type: "add", condition: "fear", amount: 2 }] }]);
  expect(marks).toEqual(["notRead 获得3点沮丧"]);
});

it("casts a Taoist spell with Presence", () => {
  const { values } = card("进行施法检定，目标获得等同于成功数的燃烧点数。", "专业：道术");
  expect(values.actions[0]?.roll?.traits).toEqual(["pre", "occult"]);
});

it("makes an action of each choice", () => {
  const { values } = card("目标获得2点恐惧，或者获得3点沮丧。");
  expect(values.actions.map(({ does }) => does)).toMatchObject([[{ condition: "fear" }], [{ condition: "dejection" }]]);
});

it.for<[string, string[]]>([
  ["你的影子会替你开门。", ["noAction"]],
  ["目标获得1D6点流血点数。", ["amountMissing 获得1D6点流血点数"]],
  ["目标获得等同于成功数的流血点数。", ["rollMissing"]],
  ["若今晚是满月，目标获得2点恐惧。", ["premiseIgnored 若今晚是满月"]],
  ["目标获得2点恐惧。它的速度减半。", ["notRead 它的速度减半"]],
  ["目标获得2点肢体妨碍点数。", ["limbAssumed 获得2点肢体妨碍点数"]],
  ["对5米内的敌人造成4点严重伤害。", ["saveAssumed"]],
  ["锥形区域中的目标获得2点目眩。", ["notRead 锥形", "areaShape"]],
  ["若豁免失败，目标获得2点目眩。", ["premiseIgnored 获得2点目眩"]],
  ["目标获得2点目眩。旁观者另做DC4的意志检定。", ["notRead DC4的意志检定"]],
  ["目标获得2点目眩。对构装体无效。", ["notRead 对构装体无效"]],
  ["进行一次白刃攻击，命中后目标获得2点流血。", ["weaponNeeded"]],
])("says what is missing or assumed in %s", ([prose, marks]) => {
  expect(card(prose).marks).toEqual(marks);
});
