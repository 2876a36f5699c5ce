/** The usual shapes of a formula, which a person can pick from lists and which can be said in words. */
import type { Formula } from "../engine";

/** The names that an amount can be taken from, without their `@`. */
export const NAMED_SOURCES = [
  "successes",
  "damage",
  "margin",
  "resisted",
  "distance",
  "item.damage",
  "item.power",
  "boost",
] as const;

export const SCALES = ["half", "double", "negative"] as const;

export interface Amount {
  from: (typeof NAMED_SOURCES)[number] | "number" | "user" | "target" | "formula";
  number?: number;
  /** The trait or stat of the `user` or the `target`. */
  trait?: string;
  scale?: (typeof SCALES)[number];
  /** A trait or stat of the target, which comes off the rest. */
  less?: string;
  formula?: string;
}

/** What follows the `@` of a name: `successes`, `user.legendary.str`, `target.points.mental-bind`. */
const PATH = String.raw`[\p{L}\w.:]+(?:-\p{L}[\p{L}\w]*)*`;
/** A name that may be negated, halved or doubled, less a number of the target's: `@successes/2-@target.sta`. */
const USUAL_AMOUNT = new RegExp(String.raw`^(-)?@(${PATH})(/2|\*2)?(?:-@target\.(${PATH}))?$`, "u");

function withoutSpaces(formula: Formula): string {
  return String(formula).replace(/\s/g, "");
}

function sourceOf(name: string): Pick<Amount, "from" | "trait"> | undefined {
  const [owner, ...path] = name.split(".");
  if (owner === "user" || owner === "target") return { from: owner, trait: path.join(".") };
  const from = NAMED_SOURCES.find((source) => source === name);
  return from && { from };
}

/** A formula of no usual shape is kept as it was written. */
export function readAmount(formula: Formula): Amount {
  if (typeof formula === "number") return { from: "number", number: formula };
  const [, minus, name = "", factor, less] = USUAL_AMOUNT.exec(withoutSpaces(formula)) ?? [];
  const source = sourceOf(name);
  if (!source || (minus && factor)) return { from: "formula", formula };
  const amount: Amount = source;
  if (minus) amount.scale = "negative";
  if (factor) amount.scale = factor === "/2" ? "half" : "double";
  if (less) amount.less = less;
  return amount;
}

/** Gives `undefined` while the number or the formula is still blank. */
export function writeAmount({ from, number, trait = "", scale, less, formula }: Amount): Formula | undefined {
  if (from === "number") return number;
  if (from === "formula") return formula;
  const name = from === "user" || from === "target" ? `@${from}.${trait}` : `@${from}`;
  const scaled = { half: `${name} / 2`, double: `${name} * 2`, negative: `-${name}` };
  const amount = scale ? scaled[scale] : name;
  return less ? `${amount} - @target.${less}` : amount;
}

/** The usual tests of a step's `if`. One that ends in a dot goes on with a trait, a condition or a feature. */
const TEST_FORMULAS = {
  damage: "@damage > 0",
  noDamage: "@damage == 0",
  margin: "@margin > 0",
  noMargin: "@margin == 0",
  damageAbove: "@damage > @target.",
  marginAbove: "@margin > @target.",
  has: "0 < @target.points.",
  lacks: "0 == @target.points.",
  is: "0 < @target.is.",
  isNot: "0 == @target.is.",
};

export type UsualTest = keyof typeof TEST_FORMULAS;

export const USUAL_TESTS = Object.keys(TEST_FORMULAS) as UsualTest[];

export interface Test {
  when: UsualTest | "formula";
  trait?: string;
  condition?: string;
  feature?: string;
  formula?: string;
}

/** What a test needs beside its name. */
export function subjectOfTest(when: unknown): "trait" | "condition" | "feature" | undefined {
  if (when === "is" || when === "isNot") return "feature";
  if (when === "damageAbove" || when === "marginAbove") return "trait";
  return when === "has" || when === "lacks" ? "condition" : undefined;
}

export function readTest(formula: Formula): Test {
  const written = withoutSpaces(formula);
  for (const when of USUAL_TESTS) {
    const start = withoutSpaces(TEST_FORMULAS[when]);
    if (!written.startsWith(start)) continue;
    const rest = written.slice(start.length);
    const subject = subjectOfTest(when);
    if (!subject && rest === "") return { when };
    if (subject && new RegExp(`^${PATH}$`, "u").test(rest)) return { when, [subject]: rest };
  }
  return { when: "formula", formula: String(formula) };
}

export function writeTest(test: Test): Formula | undefined {
  if (test.when === "formula") return test.formula;
  const subject = subjectOfTest(test.when);
  return TEST_FORMULAS[test.when] + (subject ? (test[subject] ?? "") : "");
}

/** What a person typed, as a formula. A whole number is kept as a number, and anything else as its text. */
export function typedFormula(text: string): Formula {
  return /^-?\d+$/.test(text) ? Number(text) : text;
}
