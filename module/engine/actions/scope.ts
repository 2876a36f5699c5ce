/** Works out the formulas of one use of an action, and names the item and the field in whatever goes wrong. */
import { readCreature } from "../derive/names";
import type { View } from "../derive/view";
import { OrdealError } from "../model/errors";
import { checkFormula, evaluate, exactValue, type Formula, type FormulaPlace } from "../model/formula";
import { LIMITS } from "../model/schema";
import type { ActionUse } from "./use";

export const ITEM_FIGURES = ["damage", "power", "strength", "charges", "quantity"] as const;

/** The names that stand alone. Each is known only from the stage of the action at which it has a value. */
export type Figures = Partial<Record<"distance" | "successes" | "tn" | "resisted" | "margin" | "damage", number>>;

/** What an error calls an action that has neither an item nor a name. */
const UNNAMED = "Action";

export function labelOfUse({ action, item }: Partial<Pick<ActionUse, "action" | "item">>): string {
  const names = [item?.name, action?.name].filter((name) => typeof name === "string" && name !== "");
  return [...new Set(names)].join(": ") || UNNAMED;
}

/** Restates a refusal so that it names the item and the field. */
export function refusalAt(place: FormulaPlace, error: OrdealError): OrdealError {
  if ("item" in error.data) return error;
  const reason = { reason: error.message, reasonCode: error.code, reasonData: JSON.stringify(error.data) };
  return new OrdealError("actionInvalid", { ...place, ...reason });
}

function withinLimit(value: number, limit: number, place: FormulaPlace): number {
  if (Math.abs(value) > limit) throw new OrdealError("formulaTooLarge", { ...place, limit });
  return value;
}

export class Scope {
  constructor(
    readonly use: ActionUse,
    private readonly figures: Figures = {},
    /** `null` where there could be a target and is none, so that its names read 0. Absent where none can be. */
    private readonly target?: View | null,
  ) {}

  /** A whole number within the limits, which may be negative. */
  number(field: string, formula: Formula, limit: number = LIMITS.amount): number {
    const place = this.#place(field);
    const value = evaluate(formula, (name) => this.#read(name), place);
    return withinLimit(value, limit, place);
  }

  /** A number to multiply by. It keeps its fraction, or a half would be 0. */
  factor(field: string, formula: Formula): number {
    const place = this.#place(field);
    const value = exactValue(formula, (name) => this.#read(name), place);
    return withinLimit(value, LIMITS.amount, place);
  }

  /** A whole number that is at least 0. */
  amount(field: string, formula: Formula, limit?: number): number {
    return Math.max(0, this.number(field, formula, limit));
  }

  optional(field: string, formula: Formula | undefined): number | undefined {
    return formula === undefined ? undefined : this.number(field, formula);
  }

  check(field: string, formula: Formula): void {
    checkFormula(formula, (name) => this.#read(name), this.#place(field));
  }

  /** Does work that belongs to one field of the action. */
  at<T>(field: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof OrdealError ? refusalAt(this.#place(field), error) : error;
    }
  }

  #place(field: string): FormulaPlace {
    return { item: labelOfUse(this.use), field };
  }

  #read(name: string): number | undefined {
    const { user, item, boost = 0 } = this.use;
    if (name === "boost") return boost;
    if (Object.hasOwn(this.figures, name)) return this.figures[name as keyof Figures];

    const [owner, ...path] = name.split(".");
    const rest = path.join(".");
    if (owner === "user") return readCreature(user, user.stats, rest);
    if (owner === "target") return this.#readTarget(rest);
    const figure = ITEM_FIGURES.find((id) => id === rest);
    return owner === "item" && figure ? (item?.[figure] ?? 0) : undefined;
  }

  /** A pool or a custom trait that the user has and the target lacks is 0. */
  #readTarget(name: string): number | undefined {
    const { target, use } = this;
    if (target === undefined) return undefined;
    const value = target ? readCreature(target, target.stats, name) : undefined;
    if (value !== undefined) return value;
    return readCreature(use.user, use.user.stats, name) === undefined ? undefined : 0;
  }
}
