/** The labels of ability and item cards. */
import { Layout } from "./fields";
import { Lexicon } from "./lexicon";

function propertyLabels(thing: string): string {
  return ["基本", "基础", "特殊", ""].map((sort) => `${thing}${sort}属性 ${sort}${thing}属性`).join(" ");
}

const LABELS = new Lexicon({
  name: "名称 名字",
  nature: "本质",
  keywords: "关键字 关键词",
  needs: "前提 先决 前置 先决条件 使用前提",
  school: "专业",
  book: "专有",
  power: "威力值 威力",
  price: "价格 分数",
  activation: "动作 施展时间 施法时间 使用时间",
  cost: "能耗 花费 消耗",
  components: "成分 成份",
  save: "对抗 豁免",
  range: "射程 距离",
  target: "目标",
  area: "范围",
  duration: "持续 持续时间",
  kind: "分类 种类 类别 类型",
  size: "体积 体型",
  weapon: `${propertyLabels("武器")} 基础属性 基本属性 特殊属性`,
  armor: ["盔甲", "盾牌", "防具"].map(propertyLabels).join(" "),
  flavor: "描述",
  effect: "效果",
  traits: "特性",
  option: "增幅 研发 升阶 升级 特殊",
});

export type CardLabel = keyof typeof LABELS.entries;

/** The fields that hold sentences. Every other holds a few words. */
export const PROSE_LABELS: readonly CardLabel[] = ["flavor", "effect", "traits", "option"];

export const CARD = new Layout(LABELS, PROSE_LABELS);
