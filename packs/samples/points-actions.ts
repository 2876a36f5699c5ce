/** One item for each thing that an action can do. docs/actions.md builds three of them. */
import type { Samples } from "./types";

const FORTITUDE = { name: "fortitude" };
const REFLEX = { name: "reflex" };
const WILL = { name: "will" };

const samples: Samples = {
  ruleset: "points",
  actors: [],
  items: [
    {
      type: "weapon",
      name: "Butcher's Hook",
      icon: "icons/meat-hook.svg",
      description: "The deeper it goes in, the worse it comes out.",
      cn: { name: "屠夫肉钩", description: "扎得越深，拔出来时伤得越重。" },
      damage: 2,
      pierce: { armor: 1 },
      actions: [
        {
          roll: { mode: "weaponry" },
          does: [
            { type: "damage", amount: "@successes" },
            { type: "add", condition: "bleed", amount: "@damage / 2", stacking: true },
          ],
        },
      ],
    },
    {
      type: "weapon",
      name: "Belfry Maul",
      icon: "icons/thor-hammer.svg",
      description: "Its head was a bell's clapper. One save has to cover both the ringing and the reeling.",
      cn: { name: "钟楼大槌", description: "槌头原是一口钟的钟舌。耳鸣和眩晕只能共用一次豁免。" },
      damage: 3,
      actions: [
        {
          roll: { mode: "weaponry" },
          does: [
            { type: "damage", amount: "@successes", kind: "bashing", types: ["blunt"] },
            { type: "add", condition: "stun", amount: "@item.damage", save: FORTITUDE },
            { type: "add", condition: "tinnitus", amount: 4, sharesSave: true },
          ],
        },
      ],
    },
    {
      type: "weapon",
      name: "Harpoon Gun",
      icon: "icons/harpoon-chain.svg",
      description: "Fired loose, it goes through armor. Fired on its line, it ties up whatever is too slow.",
      cn: {
        name: "鱼叉枪",
        description: "不带绳发射能穿透盔甲；带绳发射则会缠住动作太慢的目标。",
        words: { Loose: "不带绳", "On the line": "带绳" },
      },
      damage: 3,
      ammunition: "Harpoon",
      actions: [
        {
          name: "Loose",
          roll: { mode: "firearms", pierce: { armor: 3 } },
          does: [{ type: "damage", amount: "@successes", types: ["piercing"] }],
        },
        {
          name: "On the line",
          roll: { mode: "firearms" },
          does: [
            { type: "damage", amount: "@successes", types: ["piercing"] },
            { type: "add", condition: "entangle", amount: "@damage * 2 - @target.dex", save: false },
          ],
        },
      ],
    },
    {
      type: "gear",
      name: "Harpoon",
      icon: "icons/barbed-spear.svg",
      description: "Each shot of the harpoon gun spends one.",
      cn: { name: "鱼叉", description: "鱼叉枪每发射一次就消耗一支。" },
      quantity: 5,
    },
    {
      type: "ability",
      name: "Doorbreaker",
      icon: "icons/charging-bull.svg",
      description: "A shoulder first, and the rest of the body behind it.",
      cn: {
        name: "破门冲撞",
        description: "肩膀在前，整个身体跟着压上去。",
        words: { "The user ends up next to the target.": "使用者停在目标身旁。" },
      },
      actions: [
        {
          roll: { mode: "brawl", bonus: 1 },
          does: [
            { type: "damage", amount: "@successes", kind: "bashing" },
            { type: "add", condition: "prone", if: "@damage > @target.str", save: false },
            { type: "text", text: "The user ends up next to the target." },
          ],
        },
      ],
    },
    {
      type: "ability",
      name: "Lamprey Kiss",
      icon: "icons/lamprey-mouth.svg",
      description: "What the victim loses, the biter partly gains.",
      cn: { name: "七鳃鳗之吻", description: "受害者失去的，有一部分归咬人者所有。" },
      damage: 1,
      actions: [
        {
          roll: { mode: "brawl" },
          does: [
            { type: "damage", amount: "@successes" },
            { type: "heal", amount: "@damage / 2", to: "user" },
          ],
        },
      ],
    },
    {
      type: "ability",
      name: "Rime Burst",
      icon: "icons/snowflake-2.svg",
      description: "The air cracks with cold around one creature, and around all who stand near it.",
      cn: { name: "霜爆", description: "寒气在一个生物周围炸开，站在附近的也躲不过。" },
      rank: "D",
      power: 2,
      actions: [
        {
          cost: [{ track: "willpower", amount: 1 }],
          roll: { mode: "spell" },
          resist: REFLEX,
          area: { radius: 4, from: "token" },
          does: [
            { type: "damage", amount: "@margin", types: ["cold"] },
            { type: "add", condition: "freeze", amount: "@damage", save: FORTITUDE },
          ],
        },
      ],
    },
    {
      type: "ability",
      name: "Cinder Lance",
      icon: "icons/fire-ray.svg",
      description: "It is paid from a pool named Mana, and each extra point feeds the flames.",
      cn: {
        name: "余烬之矛",
        description: "从名为“法力”的能量池中支付，每多付一点，火势就更旺一分。",
        words: { Mana: "法力" },
      },
      rank: "D",
      power: 2,
      actions: [
        {
          cost: [{ track: "Mana", amount: 1 }],
          boost: { max: 3 },
          roll: { mode: "spell", pierce: { magic: 1 } },
          does: [
            { type: "damage", amount: "@successes", types: ["fire"] },
            { type: "add", condition: "burn", amount: "@boost + 1", if: "@damage > 0" },
          ],
        },
      ],
    },
    {
      type: "ability",
      name: "Glass Scream",
      icon: "icons/screaming.svg",
      description: "A note that empties window frames. Ears recover from it quickly.",
      cn: { name: "碎窗尖啸", description: "一声能震碎窗玻璃的尖啸。耳朵很快就能缓过来。" },
      actions: [
        {
          roll: { traits: ["pre", "expression"] },
          area: { radius: 6 },
          does: [{ type: "add", condition: "tinnitus", amount: "@successes", save: FORTITUDE, fades: 1 }],
        },
      ],
    },
    {
      type: "ability",
      name: "Last Rites",
      icon: "icons/tombstone.svg",
      description: "Reads the target its own funeral, until one of the two looks away.",
      cn: { name: "临终祷词", description: "当面为目标念诵它的悼词，直到有一方移开目光。" },
      actions: [
        {
          roll: { traits: ["man", "intimidation"] },
          resist: WILL,
          does: [{ type: "add", condition: "dejection", amount: "@margin", save: false }],
        },
      ],
    },
    {
      type: "ability",
      name: "Parade-Ground Bark",
      icon: "icons/shouting.svg",
      description: "It needs no roll, and works once in a fight.",
      cn: { name: "操场怒喝", description: "无需检定，每场战斗只能用一次。" },
      charges: { value: 1, max: "1", recovery: "combatEnd" },
      actions: [
        {
          area: { radius: 10, affects: "enemies" },
          does: [{ type: "add", condition: "fear", amount: "@user.pre", save: WILL, duration: { rounds: 2 } }],
        },
      ],
    },
    {
      type: "ability",
      name: "Creeping Mire",
      icon: "icons/swamp.svg",
      description: "The floor turns to mud, which pulls at all who enter it or linger.",
      cn: { name: "蔓延泥沼", description: "地面化为烂泥，拖住每一个踏入或停留的人。" },
      rank: "C",
      power: 4,
      actions: [
        {
          cost: [{ track: "willpower", amount: 2 }],
          roll: { mode: "spell" },
          resist: REFLEX,
          area: { radius: 4, from: "token" },
          zone: { on: ["turnStart", "enter"], duration: { rounds: "@item.power" } },
          does: [{ type: "add", condition: "entangle", amount: "@margin", save: false }],
        },
      ],
    },
    {
      type: "ability",
      name: "Charnel Reek",
      icon: "icons/fly.svg",
      description: "The smell goes wherever its owner goes.",
      cn: { name: "停尸间恶臭", description: "主人走到哪里，这股气味就跟到哪里。" },
      actions: [
        {
          fixed: "@user.sta",
          resist: FORTITUDE,
          area: { radius: 3, affects: "enemies" },
          aura: { duration: { scene: true } },
          does: [{ type: "add", condition: "nausea", amount: "@margin", save: false, route: "inhaled" }],
        },
      ],
    },
    {
      type: "ability",
      name: "Coat of Ash",
      icon: "icons/magic-shield.svg",
      description: "A grey crust that takes the first blows and flakes away.",
      cn: { name: "灰烬外衣", description: "一层灰色硬壳，替人挡下最初几击后剥落。" },
      rank: "D",
      power: 2,
      actions: [
        {
          cost: [{ track: "willpower", amount: 1 }],
          does: [{ type: "track", track: "temporaryHealth", by: "@item.power * 2" }],
        },
      ],
    },
    {
      type: "ability",
      name: "Spotter's Call",
      icon: "icons/binoculars.svg",
      description: "Tells an ally exactly where to strike.",
      cn: { name: "观察手报点", description: "告诉同伴该往哪里下手。" },
      actions: [{ does: [{ type: "bonus", key: "system.rolls.attack", value: 2, duration: { rounds: 1 } }] }],
    },
    {
      type: "gear",
      name: "Magnesium Bomb",
      icon: "icons/flash-grenade.svg",
      description: "The nearer the eyes, the longer they see only white.",
      cn: { name: "镁光弹", description: "离得越近，眼前白茫茫的时间就越长。" },
      quantity: 2,
      actions: [
        {
          area: { radius: 6, from: "token", includesUser: true },
          does: [{ type: "add", condition: "dazzle", amount: "8 - @distance", save: REFLEX, fades: 2 }],
        },
      ],
    },
    {
      type: "gear",
      name: "Cellar Spider Venom",
      icon: "icons/poison-bottle.svg",
      description: "Whatever the victim's body cannot fight off goes numb.",
      cn: { name: "地窖蜘蛛毒液", description: "身体抵抗不住多少，就麻木多少。" },
      quantity: 3,
      actions: [
        {
          fixed: 5,
          resist: FORTITUDE,
          does: [{ type: "add", condition: "paralysis", amount: "@margin", save: false, categories: ["poison"] }],
        },
      ],
    },
    {
      type: "gear",
      name: "Night-Shift Bag",
      icon: "icons/first-aid-kit.svg",
      description: "It has something for most complaints, and is restocked overnight.",
      cn: { name: "夜班急救包", description: "大多数毛病都能对付，过一夜就能补满。" },
      charges: { value: 3, max: "3", recovery: "longRest" },
      actions: [{ roll: { traits: ["int", "medicine"] }, does: [{ type: "cure", amount: "@successes" }] }],
    },
    {
      type: "gear",
      name: "Knitting Serum",
      icon: "icons/syringe.svg",
      description: "Wounds close while you watch, and it is tiring work.",
      cn: { name: "愈合血清", description: "伤口眼看着就合拢了，只是很耗体力。" },
      quantity: 2,
      actions: [
        {
          does: [
            { type: "regenerate", amount: 1, duration: { rounds: 4 } },
            { type: "add", condition: "fatigue", amount: 2, stacking: true, save: false },
          ],
        },
      ],
    },
    {
      type: "armor",
      name: "Furnace Coat",
      icon: "icons/lab-coat.svg",
      description: "Made for foundry work. It does more against fire than against bullets.",
      cn: { name: "炉前工作服", description: "为铸造车间而制，防火胜过防弹。" },
      armor: 2,
      rangedArmor: 1,
      protections: [{ id: "fireResistance", value: 3 }],
    },
  ],
};

export default samples;
