/** An amount in words, such as `等同于成功数一半的` or `智力值*10`, as a number or a formula. */
import { type EngineStep, type Formula, LIMITS } from "../../../engine";
import { Lexicon } from "../lexicon";
import { type Passage, pattern } from "../passage";
import { ATTRIBUTES, CHECK, TRAITS } from "../words";

export interface Amount {
  formula: Formula;
  /** Where its words end. */
  end: number;
}

/** Digits, or a Chinese numeral below a hundred: `12`, `二十五`. */
export const NUMBER = /\d+|[二三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九]/;
const DIGITS = "一二三四五六七八九";

export function numberOf(word: string): number {
  if (/\d/.test(word)) return Number(word);
  const digit = (character: string): number => DIGITS.indexOf(character.replace("两", "二")) + 1;
  const [tens = "", units] = word.split("十");
  if (units === undefined) return digit(tens);
  return 10 * (tens === "" ? 1 : digit(tens)) + (units === "" ? 0 : digit(units));
}

const FIGURES = new Lexicon({
  "@successes": "成功数",
  "@margin": "胜出数 胜出点数 胜利数 失败数 差值 差额",
  "@item.damage": "武器伤害 武器伤害值 武器伤害数 天生武器伤害",
  "@item.power": "威力值 威力 法术威力 法术威力值",
  "@damage": "伤害 伤害值 伤害数 伤害量 伤害点数",
  "@user.willpowerMax": "意志值",
});

/** Words that only say whose figure it is, or of which roll. */
const LEAD_IN = pattern`
  (?:等同于?|相当于|等于|[本该此这][次个]?|法术|能力|施法者|使用者|持有者|施法骰?|${CHECK}|(?:近战|远程|白刃|肉搏)?攻击中?|
  所?(?:造成|受到)|最终|实际|他们在|你|自身|自己|其|的){0,9}`;

/** One number or name of an amount: `3`, `一半的成功数`, `目标的耐力`, `传奇力量`. */
const OPERAND = pattern`
  ${LEAD_IN}(?<half>(?:一半|1/2)的?)?${LEAD_IN}(?:
    (?<number>${NUMBER})(?![半\d]|D\d|\.\d)|
    (?<figure>${FIGURES})|
    (?<target>(?:目标|对方|伤者)的?)?(?:
      传奇(?<legendary>${ATTRIBUTES})|(?<bonusOf>${ATTRIBUTES})上?的?附加成功数?|(?<trait>${TRAITS})(?:技能)?(?:等级|值|数)?
    )
  )`;
/** What may follow an amount: `的一半`, `两倍`. */
const SCALE = pattern`的?(?:(?<half>一半)|(?<times>${NUMBER})倍)`;
/** A slash before a number divides. Before anything else it means "per", which multiplies. */
const OPERATOR = /[点米]?(?<sign>(?<per>\/(?!\d)每?点?|\*?每点?)|[-+*X/]|减去|加上|乘以)/;
const SIGNS: Readonly<Record<string, string>> = { X: "*", 减去: "-", 加上: "+", 乘以: "*" };
const MOST_OPERANDS = 6;

function bracketed(formula: Formula): string {
  return / [+-] /.test(String(formula)) ? `(${formula})` : String(formula);
}

export function times(first: Formula, second: Formula): Formula {
  if (first === 1 || second === 1) return first === 1 ? second : first;
  return `${bracketed(first)} * ${bracketed(second)}`;
}

export function divided(formula: Formula, divisor: number): Formula {
  return divisor <= 1 ? formula : `${bracketed(formula)} / ${divisor}`;
}

export function amountOf(step: EngineStep): Formula | undefined {
  return "amount" in step ? step.amount : undefined;
}

export function reads(formula: Formula | undefined, name: string): boolean {
  return typeof formula === "string" && formula.includes(name);
}

function operandAt(passage: Passage, index: number): Amount | undefined {
  const match = passage.matchAt(OPERAND, index);
  if (!match) return undefined;
  const { half, number, figure, target, legendary = match.groups.bonusOf, trait } = match.groups;
  const owner = target ? "@target" : "@user";
  let formula: Formula = FIGURES.idOf(figure) ?? `${owner}.${TRAITS.idOf(trait)}`;
  if (legendary) formula = `${owner}.legendary.${ATTRIBUTES.idOf(legendary)}`;
  if (number) formula = numberOf(number);
  if (typeof formula === "number" && formula > LIMITS.amount) return undefined;
  return { formula: half ? divided(formula, 2) : formula, end: match.end };
}

function scaled(passage: Passage, amount: Amount): Amount {
  const scale = passage.matchAt(SCALE, amount.end);
  if (!scale) return amount;
  const factor = scale.groups.times;
  return { formula: factor ? times(amount.formula, numberOf(factor)) : divided(amount.formula, 2), end: scale.end };
}

function joined(left: Formula, sign: string, right: Formula): Formula {
  if (sign !== "*") return `${left} ${sign} ${right}`;
  return left === 1 || right === 1 ? times(left, right) : `${left} * ${right}`;
}

function chainAt(passage: Passage, index: number): Amount | undefined {
  let amount = operandAt(passage, index);
  for (let count = 1; amount && count < MOST_OPERANDS; count += 1) {
    const operator = passage.matchAt(OPERATOR, amount.end);
    const next = operator && operandAt(passage, operator.end);
    if (!operator || !next) break;
    const { sign = "", per } = operator.groups;
    if (sign === "/" && next.formula === 0) return undefined;
    amount = { formula: joined(amount.formula, per ? "*" : (SIGNS[sign] ?? sign), next.formula), end: next.end };
  }
  return amount;
}

/** The start of an amount in brackets: `等同于(`. */
const OPENING = pattern`${LEAD_IN}\(`;

/** The amount whose words start exactly here, if there is one. Its unit is not part of it. */
export function amountAt(passage: Passage, index: number): Amount | undefined {
  const opening = passage.matchAt(OPENING, index);
  const amount = chainAt(passage, opening?.end ?? index);
  if (!amount) return undefined;
  if (!opening) return scaled(passage, amount);
  return passage.text[amount.end] === ")" ? scaled(passage, { ...amount, end: amount.end + 1 }) : undefined;
}
