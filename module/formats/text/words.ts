/** The game's words and their aliases, by the ids that the Points ruleset has for them. All are in folded form. */
import { Lexicon } from "./lexicon";

export const ATTRIBUTES = new Lexicon({
  str: "力量",
  dex: "敏捷",
  sta: "耐力 体魄 体质",
  int: "智力",
  per: "感知",
  res: "决心",
  pre: "风度",
  man: "操控 操纵",
  com: "沉着",
});

export const SKILLS = new Lexicon({
  athletics: "运动 体育",
  brawl: "肉搏 格斗",
  drive: "驾驶",
  firearms: "枪械",
  larceny: "手上功夫 盗窃",
  stealth: "隐藏 躲藏 潜行 隐蔽",
  survival: "求生 生存",
  weaponry: "白刃",
  archery: "弓箭",
  academics: "学识",
  computer: "电脑",
  crafts: "手艺",
  investigation: "调查",
  medicine: "医学 医疗",
  occult: "神秘学",
  science: "科学",
  "animal-ken": "动物沟通 驯兽",
  empathy: "感受",
  expression: "表达",
  intimidation: "胁迫 威吓",
  socialize: "交际 说服",
  subterfuge: "掩饰",
});

export const TRAITS = new Lexicon({ ...ATTRIBUTES.entries, ...SKILLS.entries, size: "体积 体型 体形" });

export const SUB_SKILLED = new Lexicon({ crafts: SKILLS.entries.crafts, expression: SKILLS.entries.expression });

/** The stats for which a stat block prints a figure. */
export const FIGURES = new Lexicon({
  healthMax: "生命 生命值",
  willpowerMax: "意志 意志值 意志力",
  initiative: "先攻 先攻值",
  speed: "速度 基础速度 移动速度 基础移动速度",
});

export const SAVES = new Lexicon({ fortitude: "强韧 坚韧", reflex: "反射", will: "意志" });

export const CHECK = /检定|判定|鉴定/;

/** The text never says which limb, so the reader takes this one and leaves a mark. */
export const ASSUMED_LIMBS = ["impaired-right-arm", "crippled-right-arm"];

/** The conditions that are counted in points. */
export const POINTS = new Lexicon({
  freeze: "冻结",
  tinnitus: "耳鸣",
  dazzle: "目眩",
  nausea: "恶心",
  crystallization: "晶化",
  "mental-bind": "精神束缚",
  entangle: "纠缠",
  paralysis: "麻痹",
  pain: "剧痛",
  stun: "眩晕 晕眩",
  charm: "魅惑",
  fatigue: "疲乏",
  dejection: "沮丧",
  elation: "亢奋",
  fear: "恐惧",
  anger: "愤怒",
  drowsiness: "欲眠 欲睡",
  "impaired-right-arm": "肢体妨害 肢体妨碍",
  stall: "失速",
  burn: "燃烧",
  bleed: "流血 出血",
});

/** The inherent conditions, which a creature has or has not. */
export const STATES = new Lexicon({
  "flat-footed": "措手不及",
  helpless: "无助",
  airborne: "浮空",
  prone: "倒地",
  dazed: "震慑",
  suffocating: "窒息",
  banished: "放逐",
  imprisoned: "禁锢",
  silenced: "沉默",
  frozen: "冰封",
  deafened: "耳聋",
  blinded: "目盲",
  nauseated: "反胃",
  petrified: "石化",
  held: "定身",
  unconscious: "昏迷",
  infatuated: "迷情",
  exhausted: "力竭",
  "world-weary": "厌世",
  manic: "狂躁",
  terrified: "惊惧",
  enraged: "狂怒",
  asleep: "睡眠",
  "crippled-right-arm": "肢体残障",
});

export const DAMAGE_KINDS = new Lexicon({ bashing: "冲击 B", lethal: "严重 致命 L", aggravated: "恶性 A" });

export const ENERGIES = new Lexicon({
  pure: "纯能量",
  fire: "火焰 灼热",
  cold: "寒冰 寒冷 冰冻 冻寒",
  lightning: "闪电 雷电 电击",
  acid: "腐蚀 酸蚀 强酸",
  sonic: "音波",
  light: "光能",
  holy: "神圣",
  unholy: "亵渎",
});

export const DAMAGE_TYPES = new Lexicon({
  ...ENERGIES.entries,
  physical: "物理",
  slashing: "挥砍",
  piercing: "穿刺",
  blunt: "钝击",
  mental: "精神",
  force: "力场",
  poison: "毒素 毒性",
  falling: "坠落",
});

export const ACTIVATIONS = /标准|移动|迅捷|自由|反射|整轮|全回合/;

export const WILLPOWER = /意志[力值点]?/;

/** The usual energy pools. A pool is known by its name, so these have no ids. */
export const POOLS = /魔力|法力|内力|灵力|妖力|道力|佛力|神力|念力|念动力|原力|精神力|瞳力|真气|真元|斗气|查克拉|能量/;

export const FEATURES = new Lexicon({
  undead: "不死生物",
  construct: "构装体 构装生物",
  incorporeal: "虚体生物 虚体",
  spirit: "灵体生物 灵体",
  elemental: "元素生物",
  blindsight: "盲视",
  blindsense: "盲感",
});
