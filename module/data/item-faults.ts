/** What keeps a weapon, an ability, armor or gear from being saved. */
import * as v from "valibot";
import { ACTION_LIMITS, chargeLimit, LIMITS, nameSchema, OrdealError, parse, refusalOf } from "../engine";
import { POOL_RECOVERY_MOMENTS, readAction, refusalAt } from "../engine";
import { figuresOf, userViewOf, usableOf } from "./item-actions";
import { withItemRules } from "./item-rules";

type Fields = Record<string, unknown>;

export interface ItemFault {
  /** Inside `system`. */
  path: string[];
  /** It names the item and the field. */
  error: OrdealError;
}

const whole = v.pipe(v.number(), v.integer(), v.minValue(-LIMITS.amount), v.maxValue(LIMITS.amount));
const count = v.pipe(whole, v.minValue(0));

/** The fields that hold no formula, by their paths. */
const PLAIN_FIELDS: Record<string, v.GenericSchema> = {
  damage: whole,
  bonus: whole,
  power: count,
  strength: count,
  quantity: count,
  "pierce.speed": count,
  "pierce.armor": count,
  "pierce.magic": count,
  "charges.value": count,
  "charges.recovery": v.union([v.literal(""), v.picklist(POOL_RECOVERY_MOMENTS)]),
  armor: whole,
  rangedArmor: v.nullable(whole),
  shield: whole,
  protections: v.pipe(v.array(v.object({ id: nameSchema, value: whole })), v.maxLength(LIMITS.list)),
  group: nameSchema,
  ammunition: nameSchema,
};

export function faultAt(path: readonly (string | number)[], error: OrdealError): ItemFault {
  const inner = String(error.data.field ?? "").split(".");
  return { path: [...path.map(String), ...inner].filter(Boolean), error };
}

/** Checks the fields as they were given, since Foundry would round a fraction in silence. */
export function plainFaults(name: string, given: Fields, before: Fields = {}): ItemFault[] {
  return Object.entries(PLAIN_FIELDS).flatMap(([field, schema]) => {
    const value = foundry.utils.getProperty(given, field);
    const isSame = JSON.stringify(value) === JSON.stringify(foundry.utils.getProperty(before, field));
    const error = value === undefined || isSame ? undefined : refusalOf(() => parse(schema, value, field));
    return error ? { path: field.split("."), error: refusalAt({ item: name, field }, error) } : [];
  });
}

/** A fault that `before` has already must not keep the item from being renamed, sorted or mended. */
export function formulaFaults(item: Item, before?: Item): ItemFault[] {
  const system = usableOf(item);
  if (!system) return [];
  const old = before && usableOf(before);
  if (system.actions.length > Math.max(ACTION_LIMITS.actions, old?.actions.length ?? 0)) {
    return [faultAt(["actions"], new OrdealError("tooManyActions", { item: item.name, limit: ACTION_LIMITS.actions }))];
  }

  const known = new Set(old?.actions.map((action) => JSON.stringify(action)));
  const faults = system.actions.flatMap((stored, index) => {
    if (known.has(JSON.stringify(stored))) return [];
    const error = refusalOf(() => {
      const user = userViewOf(item, system.ruleset);
      const written = readAction(stored, user, figuresOf(item));
      // What the item adds can take an action past a limit.
      readAction(withItemRules(written, system), user, figuresOf(item));
    });
    return error ? faultAt(["actions", index], error) : [];
  });

  const { max } = system.charges;
  if (!max || max === old?.charges.max) return faults;
  const error = refusalOf(() => chargeLimit(max, userViewOf(item, system.ruleset), figuresOf(item)));
  return error ? [faultAt([], error), ...faults] : faults;
}
