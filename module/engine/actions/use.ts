/** One use of an action: who uses it, from which item, and what people rolled, picked and typed. */
import * as v from "valibot";
import type { View } from "../derive/view";
import type { AreaCentre } from "../model/command";
import { count, integer, name } from "../model/schema";
import { type Action, ACTION_LIMITS } from "./schema";

/** What the rules need to know of the item. A missing number is 0. */
export const itemFigures = v.object({
  name: v.optional(name),
  /** How the item is found again, when a zone or an aura repeats its action. */
  id: v.optional(name),
  damage: v.optional(integer),
  power: v.optional(integer),
  /** The strength that a bow needs. */
  strength: v.optional(integer),
  /** One of the ruleset's ranks. */
  rank: v.optional(v.string()),
  charges: v.optional(integer),
  quantity: v.optional(integer),
  /** The user's other items by name, for a cost in ammunition. */
  others: v.optional(v.record(v.string(), v.object({ charges: v.optional(integer), quantity: v.optional(integer) }))),
});
export type ItemFigures = v.InferOutput<typeof itemFigures>;

export const actionExtras = v.object({ item: v.optional(itemFigures), boost: v.optional(count) });

export const targetList = v.pipe(v.array(v.unknown()), v.maxLength(ACTION_LIMITS.targets));

export interface ActionUse {
  action: Action;
  user: View;
  item?: ItemFigures;
  /** The extra cost that is paid this time. */
  boost?: number;
  /** The action's place among those of its item. */
  index?: number;
  /** Where its area lies. */
  centre?: AreaCentre;
}

/** Values by their step's place in `does`. A list serves as well, and may have gaps. */
function byPlace<T extends v.GenericSchema>(
  value: T,
): v.OptionalSchema<v.GenericSchema<unknown, Partial<Record<number, v.InferOutput<T>>>>, undefined> {
  return v.optional(v.record(v.string(), v.optional(value)));
}

export const actionAnswers = v.object({
  /** The user's result against this creature, before any cap. */
  result: v.optional(integer),
  /** Whether that roll succeeded. If absent, it is judged from the result. */
  hit: v.optional(v.boolean()),
  /** The TN that the roll had, where it may since have changed. */
  tn: v.optional(integer),
  resisted: v.optional(integer),
  saved: byPlace(integer),
  /** How many successes of a shared save go to each step. What is not shared out here goes to them in order. */
  shares: byPlace(count),
  /** The condition that a cure takes. */
  picked: byPlace(name),
  /** From the centre of the area, or else from the user. */
  distance: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
  /** What the creature spends on its defence, before the roll. */
  declared: v.optional(v.object({ successes: v.optional(count), willpower: v.optional(v.boolean()) })),
  /** Numbers that take the place of those worked out. `amounts` come before saves and protections, `finals` after. */
  typed: v.optional(
    v.object({
      successes: v.optional(count),
      margin: v.optional(count),
      amounts: byPlace(integer),
      finals: byPlace(count),
    }),
  ),
});
export type ActionAnswers = v.InferOutput<typeof actionAnswers>;

export interface ActionTarget extends ActionAnswers {
  view: View;
}

/** The name under which what an action does is recorded. */
export function sourceOf({ action, item }: Pick<ActionUse, "action" | "item">): string | undefined {
  return item?.name || action.name || undefined;
}

export function idOf({ context }: View): string | undefined {
  return context.options.self;
}

/** Whether each target is attacked by itself, against its own defence. Any other roll is made once for all. */
export function isAttack({ roll, resist, area }: Action): boolean {
  return roll?.mode !== undefined && resist === undefined && (area === undefined || area.separateAttacks === true);
}
