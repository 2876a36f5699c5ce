import { type Data, fail } from "../../shared/data";
import { CONFIG } from "../core/state";

export interface DieResult {
  result: number;
  active: boolean;
  exploded?: boolean;
  success?: boolean;
  count?: number;
}

const MODIFIER = /(xo|x|cs)(>=|<=|>|<|=)?(\d+)?/g;
const MOST_DICE = 999;

function compare(value: number, comparison: string, target: number): boolean {
  return (
    (comparison.includes("=") && value === target) ||
    (comparison.includes(">") && value > target) ||
    (comparison.includes("<") && value < target)
  );
}

export class Die {
  readonly number: number;
  readonly faces: number;
  readonly modifiers: string[];
  readonly results: DieResult[];
  readonly options: Data;

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options = {} }: Partial<Die> = {}) {
    if (number > MOST_DICE) fail(`At most ${MOST_DICE} dice can be rolled at once.`);
    [this.number, this.faces, this.modifiers, this.results, this.options] = [
      number,
      faces,
      modifiers,
      results,
      options,
    ];
  }

  get expression(): string {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }
  get formula(): string {
    return this.expression + flavorOf(this.options);
  }
  get values(): number[] {
    return this.results.map(({ result }) => result);
  }
  get total(): number {
    return this.results.reduce((sum, { count, result }) => sum + (count ?? result), 0);
  }
  toJSON(): Data {
    return { ...(this as object), class: "Die" };
  }

  _evaluate(): void {
    while (this.results.length < this.number) this.#roll();
    for (const [, name, comparison = "=", target = this.faces] of this.modifiers.join("").matchAll(MODIFIER)) {
      // An array's iterator reaches the dice that explosions add; a copy's does not.
      for (const die of name === "xo" ? [...this.results] : this.results) {
        const hit = compare(die.result, comparison, Number(target));
        if (name === "cs") Object.assign(die, { success: hit, count: Number(hit) });
        else if (hit) {
          die.exploded = true;
          this.#roll();
        }
      }
    }
  }

  #roll(): void {
    if (this.results.length > 2 * MOST_DICE) fail(`${this.expression} never stops exploding.`);
    this.results.push({ result: Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces), active: true });
  }
}

export class NumericTerm {
  readonly number: number;
  readonly options: Data;

  constructor({ number = 0, options = {} }: Partial<NumericTerm>) {
    [this.number, this.options] = [number, options];
  }

  get total(): number {
    return this.number;
  }
  get formula(): string {
    return this.number + flavorOf(this.options);
  }
  toJSON(): Data {
    return { ...(this as object), class: "NumericTerm" };
  }
}

export class OperatorTerm {
  readonly operator: string;

  constructor({ operator = "+" }: Partial<OperatorTerm>) {
    this.operator = operator;
  }

  get formula(): string {
    return ` ${this.operator} `;
  }
  toJSON(): Data {
    return { operator: this.operator, class: "OperatorTerm" };
  }
}

/** Parentheses, with or without `floor` before them. */
export class GroupTerm {
  constructor(
    readonly fn: string,
    readonly terms: Term[],
  ) {}

  get total(): number {
    return this.fn ? Math.floor(sumTerms(this.terms)) : sumTerms(this.terms);
  }
  get formula(): string {
    return `${this.fn}(${this.terms.map(({ formula }) => formula).join("")})`;
  }
  toJSON(): Data {
    return { fn: this.fn, terms: this.terms.map((term) => term.toJSON()), class: "GroupTerm" };
  }
}

export type Term = Die | NumericTerm | OperatorTerm | GroupTerm;

export function diceIn(terms: Term[]): Die[] {
  return terms.flatMap((term) => (term instanceof GroupTerm ? diceIn(term.terms) : term instanceof Die ? term : []));
}

const flavorOf = ({ flavor }: Data): string => (flavor ? `[${flavor}]` : "");

export function reviveTerm({ class: name, ...data }: Data): Term {
  if (name === "GroupTerm") return new GroupTerm(String(data.fn), (data.terms as Data[]).map(reviveTerm));
  return name === "Die" ? new Die(data) : name === "NumericTerm" ? new NumericTerm(data) : new OperatorTerm(data);
}

export function parseTerms(formula: string): Term[] {
  const pattern =
    /\s*(?:([-+*/])|(floor)?\((.*)\)|(?:(\d*)d(\d+)((?:(?:xo|x|cs)[<>=]*\d*)*)|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?)\s*/gy;
  const matches = [...formula.matchAll(pattern)];
  const terms = matches.map(([, operator, fn = "", group, count, faces, modifiers = "", number, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (group) return new GroupTerm(fn, parseTerms(group));
    if (!faces) return new NumericTerm({ number: Number(number), options });
    return new Die({
      number: Number(count || 1),
      faces: Number(faces),
      modifiers: modifiers.match(MODIFIER) ?? [],
      options,
    });
  });
  const shape = terms.map((term) => (term instanceof OperatorTerm ? term.operator : "n")).join("");
  const whole = matches.map(([text]) => text).join("") === formula && /^[-+]*n([-+*/][-+]*n)*$/.test(shape);
  return whole ? terms : fail(`The preview cannot read the formula "${formula}".`);
}

export function sumTerms(terms: Term[]): number {
  const products: number[] = [];
  let sign = 1;
  let operator = "+";
  for (const term of terms) {
    if (!(term instanceof OperatorTerm)) {
      const value = sign * term.total;
      products.push(operator === "+" ? value : (products.pop() ?? 0) * (operator === "*" ? value : 1 / value));
      [sign, operator] = [1, "+"];
    } else if (term.operator === "-") sign = -sign;
    else if (term.operator !== "+") operator = term.operator;
  }
  return products.reduce((sum, value) => sum + value, 0);
}
