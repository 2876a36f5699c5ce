/** Formulas such as `@damage / 2`. jsep reads one into a tree, and this file walks the tree: nothing runs as code. */
import jsep from "jsep";
import * as v from "valibot";
import { OrdealError } from "./errors";

export const FORMULA_LIMITS = { length: 300, brackets: 10 } as const;

export type Formula = number | string;

export const formula = v.union([
  v.pipe(v.number(), v.finite()),
  v.pipe(v.string(), v.maxLength(FORMULA_LIMITS.length)),
]);

/** Where a formula is written, so that an error can say so. */
export interface FormulaPlace {
  item: string;
  field: string;
}

/** Gives the value of a name, written without its `@`, or `undefined` if there is no such name. */
export type NameReader = (name: string) => number | undefined;

type Term =
  | { kind: "number"; value: number }
  | { kind: "name"; index: number }
  | { kind: "operation"; operator: string; left: Term; right: Term }
  | { kind: "call"; run: (...values: number[]) => number; terms: Term[] };

/** Rounding forgives the error of binary fractions, so that `1 / 49 * 49` is 1. */
const TOLERANCE = 1e-9;

function roundDown(value: number): number {
  return Math.floor(value + TOLERANCE);
}

/** The first less the second, where a difference that is only such an error counts as none. */
function difference(left: number, right: number): number {
  return Math.abs(left - right) < TOLERANCE ? 0 : left - right;
}

const FUNCTIONS = new Map([
  ["min", { run: Math.min, mostTerms: Infinity }],
  ["max", { run: Math.max, mostTerms: Infinity }],
  ["floor", { run: roundDown, mostTerms: 1 }],
  ["ceil", { run: (value: number) => -roundDown(-value), mostTerms: 1 }],
]);

const OPERATORS = new Map<string, (left: number, right: number) => number | boolean>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => left / right],
  ["<", (left, right) => difference(left, right) < 0],
  ["<=", (left, right) => difference(left, right) <= 0],
  [">", (left, right) => difference(left, right) > 0],
  [">=", (left, right) => difference(left, right) >= 0],
  ["==", (left, right) => difference(left, right) === 0],
  ["!=", (left, right) => difference(left, right) !== 0],
  ["&&", (left, right) => left !== 0 && right !== 0],
  ["||", (left, right) => left !== 0 || right !== 0],
]);

const ALLOWED_CHARACTERS = /^[\p{L}\w\s@.:,+\-*/()<>=!&|]*$/u;
/**
 * A name may be a GM's own, in any script, as `@user.crafts:锻造` is. A hyphen before a function, as in
 * `@damage-min(1, 2)`, is a minus sign and ends the name.
 */
const NAME = /@([\p{L}\w.:]+(?:-(?!\w+\s*\()[\p{L}\w]+)*)/gu;
const ZERO: Term = { kind: "number", value: 0 };

/** A hyphen may be part of an id or a minus sign. The longest start of the text that is a known name is the name. */
function nameAtStart(text: string, read: NameReader): string | undefined {
  const words = text.split("-");
  for (let count = words.length; count > 0; count -= 1) {
    const name = words.slice(0, count).join("-");
    const isCutInsideId = /^[a-z]/i.test(words[count] ?? "");
    if (!isCutInsideId && read(name) !== undefined) return name;
  }
  return undefined;
}

function bracketDepth(text: string): number {
  let depth = 0;
  let deepest = 0;
  for (const character of text) {
    if (character === "(") depth += 1;
    if (character === ")") depth -= 1;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

function callTerm({ callee, arguments: given }: jsep.CallExpression): Term {
  const known = callee.type === "Identifier" ? FUNCTIONS.get(String(callee.name)) : undefined;
  if (!known || given.length === 0 || given.length > known.mostTerms) throw new SyntaxError("Not a known call");
  return { kind: "call", run: known.run, terms: given.map(termOf) };
}

/** Keeps the few kinds of node that a formula may hold, out of all that jsep can read. */
function termOf(expression: jsep.Expression): Term {
  const node = expression as jsep.CoreExpression;
  if (node.type === "Literal" && typeof node.value === "number") return { kind: "number", value: node.value };
  if (node.type === "Identifier" && /^\$\d+$/.test(node.name)) {
    return { kind: "name", index: Number(node.name.slice(1)) };
  }
  if (node.type === "UnaryExpression" && ["+", "-", "!"].includes(node.operator)) {
    const operator = node.operator === "!" ? "==" : node.operator;
    return { kind: "operation", operator, left: ZERO, right: termOf(node.argument) };
  }
  if (node.type === "BinaryExpression" && OPERATORS.has(node.operator)) {
    return { kind: "operation", operator: node.operator, left: termOf(node.left), right: termOf(node.right) };
  }
  if (node.type === "CallExpression") return callTerm(node);
  throw new SyntaxError("Not arithmetic");
}

/** Reads a formula into a tree, and the values of its names in the order in which they are written. */
function compile(written: string, read: NameReader, place: FormulaPlace): { term: Term; values: number[] } {
  if (written.length > FORMULA_LIMITS.length) {
    throw new OrdealError("formulaTooLong", { ...place, limit: FORMULA_LIMITS.length });
  }
  // A Chinese keyboard types full-width brackets and signs.
  const text = written.normalize("NFKC");
  if (!ALLOWED_CHARACTERS.test(text)) throw new OrdealError("formulaUnreadable", { ...place, formula: written });
  if (bracketDepth(text) > FORMULA_LIMITS.brackets) {
    throw new OrdealError("formulaTooDeep", { ...place, limit: FORMULA_LIMITS.brackets });
  }

  // jsep knows nothing of `@` or of hyphens in names, so it is given `$0`, `$1` and so on in their place.
  const values: number[] = [];
  const numbered = text.replace(NAME, (_, found: string) => {
    const name = nameAtStart(found, read);
    if (name === undefined) throw new OrdealError("formulaUnknownName", { ...place, name: `@${found}` });
    values.push(read(name) ?? 0);
    return ` $${values.length - 1} ${found.slice(name.length)}`;
  });
  try {
    return { term: termOf(jsep(numbered)), values };
  } catch {
    throw new OrdealError("formulaUnreadable", { ...place, formula: written });
  }
}

function valueOf(term: Term, values: readonly number[], place: FormulaPlace): number {
  if (term.kind === "number") return term.value;
  if (term.kind === "name") return values[term.index] ?? 0;
  if (term.kind === "call") return term.run(...term.terms.map((each) => valueOf(each, values, place)));

  const left = valueOf(term.left, values, place);
  // The right side is skipped where it cannot matter, so `@margin > 0 && 6 / @margin > 1` is safe.
  if (term.operator === "&&" && left === 0) return 0;
  if (term.operator === "||" && left !== 0) return 1;
  const right = valueOf(term.right, values, place);
  if (term.operator === "/" && right === 0) throw new OrdealError("formulaDividesByZero", { ...place });
  return Number(OPERATORS.get(term.operator)?.(left, right));
}

/** Whether a zero is written as a divisor. One that a name comes to is found only when the formula is worked out. */
function dividesByZero(term: Term): boolean {
  if (term.kind === "call") return term.terms.some(dividesByZero);
  if (term.kind !== "operation") return false;
  const { operator, left, right } = term;
  const isByZero = operator === "/" && right.kind === "number" && right.value === 0;
  return isByZero || dividesByZero(left) || dividesByZero(right);
}

/** Refuses a formula that cannot be read, holds an unknown name or plainly divides by zero. It works nothing out. */
export function checkFormula(written: Formula, read: NameReader, place: FormulaPlace): void {
  if (typeof written !== "string") return;
  if (dividesByZero(compile(written, read, place).term)) throw new OrdealError("formulaDividesByZero", { ...place });
}

/** The value of a formula, with its fraction. A comparison is 1 if it holds, and otherwise 0. */
export function exactValue(written: Formula, read: NameReader, place: FormulaPlace): number {
  if (typeof written === "number") return written;
  const { term, values } = compile(written, read, place);
  const value = valueOf(term, values, place);
  if (!Number.isFinite(value)) throw new OrdealError("formulaTooLarge", { ...place, limit: Number.MAX_SAFE_INTEGER });
  return value;
}

/** The value of a formula, rounded down. */
export function evaluate(written: Formula, read: NameReader, place: FormulaPlace): number {
  return roundDown(exactValue(written, read, place));
}
