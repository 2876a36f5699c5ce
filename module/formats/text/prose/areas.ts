/** Whom an action reaches: a radius, its centre, and a side. */
import type { ActionArea } from "../../../engine";
import type { Findings } from "../findings";
import type { Passage } from "../passage";
import { type Amount, amountAt } from "./amounts";

export interface FoundArea {
  area?: ActionArea;
  /** Where the words for its radius start in the typed text. */
  typedAt?: number;
  /** Where the inner band ends, if there are two. */
  innerRadius?: number;
  /** Whether the text speaks of an area, even one that is no circle. */
  isArea: boolean;
}

/** An inner and an outer radius: `半径5/10米`. */
const BANDS = /(?:半径为?)?(?<inner>\d{1,4})\/(?<outer>\d{1,4})米/;
/** Rectangles, cones and lines, which Ordeal does not measure: `5米*10米的区域`, `锥形`. */
const OTHER_SHAPE = /\d+米?[*X]\d+米的?(?:区域|范围)|锥形|锥状|扇形|直线|线[形状]|宽度?\d|米[长宽]|[长宽]度|圆柱/;
/** Words for many targets that give no radius: `范围内`, `所有敌人`. */
const MANY_TARGETS = /范围内|区域内|范围伤害|所有[^,。检]{0,8}(?:敌|目标|生物|单位|友|人)/;
const METRES = /[/*]?[米M]/;
/** The words that make a length a radius: `10米半径`, `10米内`. One target within a range is no area. */
const AFTER_RADIUS = /[/*]?[米M]的?(?:半径|(?:范围)?[之以]?内(?!的?(?:任意?)?(?:一|单|1))|范围(?!内))/;
const CLAUSE_LENGTH = 24;

interface Radius extends Amount {
  start: number;
}

/** A radius may read the user and the item, and nothing that is known only after the roll. */
function isKnownBeforehand({ formula }: Amount): boolean {
  return !/@(?!user|item)/.test(String(formula));
}

function findRadius(passage: Passage, isField: boolean): Radius | undefined {
  for (const word of passage.findAll(/半径[为是:]?/)) {
    const amount = amountAt(passage, word.end);
    const unit = amount && passage.matchAt(METRES, amount.end);
    // In `10米/智力` the unit stands inside the amount.
    const hasUnit = amount && (unit ?? passage.slice(word.end, amount.end).find(METRES));
    if (hasUnit) return { formula: amount.formula, start: word.start, end: unit?.end ?? amount.end };
  }
  for (const unit of passage.findAll(AFTER_RADIUS)) {
    for (let start = Math.max(0, unit.start - CLAUSE_LENGTH); start < unit.start; start += 1) {
      const amount = amountAt(passage, start);
      const isWhole = !/[\d.+*/-]/.test(passage.text.charAt(start - 1));
      if (amount?.end === unit.start && isWhole) return { formula: amount.formula, start, end: unit.end };
    }
  }
  const amount = isField ? amountAt(passage, 0) : undefined;
  const unit = amount && passage.matchAt(/(?:[/*]?[米M])?$/, amount.end);
  return amount && unit && passage.has(METRES) ? { formula: amount.formula, start: 0, end: unit.end } : undefined;
}

function sideOf(text: string): ActionArea["affects"] {
  const hasEnemies = /敌[人方对]/.test(text);
  const hasAllies = /友[方军]|盟友|队友|己方/.test(text);
  if (hasEnemies === hasAllies) return undefined;
  return hasEnemies ? "enemies" : "allies";
}

/** `以你为中心`, `周围` */
const AROUND_USER = /以?(?:你|自身|自己|持有者|使用者|施法者|其)为(?:中心|圆心)|周围|身边/;
/** `以目标为中心`, `指定` */
const AROUND_POINT = /一点为|目标为[中圆]心|指定|爆炸|落点|射程/;

/** `context` is all the text that may say where the centre is, and who is reached. */
export function readArea(passage: Passage, isField: boolean, context: string, findings: Findings): FoundArea {
  const shape = passage.find(OTHER_SHAPE);
  if (shape) {
    findings.mark("notRead", isField ? passage : shape.passage);
    return { isArea: true };
  }
  const affects = sideOf(context);
  const isAroundUser = AROUND_USER.test(context);
  const isAroundPoint = AROUND_POINT.test(context);
  const place = { ...(isAroundPoint && !isAroundUser && { from: "token" as const }), ...(affects && { affects }) };

  const bands = findings.take("area", passage, BANDS);
  if (bands) {
    const area = { radius: Number(bands.groups.outer), ...place };
    return { area, innerRadius: Number(bands.groups.inner), isArea: true };
  }
  const radius = findRadius(passage, isField);
  if (!radius || !isKnownBeforehand(radius)) return { isArea: passage.has(MANY_TARGETS) };
  findings.read("area", passage.slice(radius.start, radius.end));
  return { area: { radius: radius.formula, ...place }, typedAt: passage.starts[radius.start], isArea: true };
}
