/** Finds what is wrong with an action before it is saved or used. */
import * as v from "valibot";
import { proceduresOf } from "../commands/apply";
import type { View } from "../derive/view";
import { definitionOf } from "../model/context";
import { effectTarget } from "../model/effect-key";
import { OrdealError } from "../model/errors";
import { requireChoice, requireTrait } from "../model/fields";
import type { Formula } from "../model/formula";
import { describeIssue, LIMITS } from "../model/schema";
import { namedCheck } from "../rolls/check";
import { type Action, actionSchema } from "./schema";
import { labelOfUse, refusalAt, Scope } from "./scope";
import { type ActionStep, isEngineStep, isStep, type ProcedureStep } from "./step-schema";
import type { ActionUse, ItemFigures } from "./use";

/** The keys that hold a formula wherever they are found in an action. */
const FORMULA_KEYS = new Set([
  ...["amount", "value", "by", "if", "fixed", "fades", "tn", "bonus", "cap", "max", "radius"],
  ...["penalty", "lostSuccesses", "rounds", "seconds", "speed", "armor", "magic"],
]);
/** These hold no formulas, whatever their keys are called. */
const LITERAL_KEYS = new Set(["data", "extra"]);

function checkFormulasIn(scope: Scope, field: string, value: unknown): void {
  const key = field.slice(field.lastIndexOf(".") + 1);
  if (typeof value === "string" && FORMULA_KEYS.has(key)) scope.check(field, value);
  if (typeof value === "number" && FORMULA_KEYS.has(key)) {
    scope.number(field, value, key === "seconds" ? LIMITS.seconds : LIMITS.amount);
  }
  if (typeof value !== "object" || value === null || LITERAL_KEYS.has(key)) return;
  for (const [inner, held] of Object.entries(value)) checkFormulasIn(scope, `${field}.${inner}`, held);
}

function checkRoll(view: View, { name, traits = [] }: { name?: string; traits?: string[] }): void {
  if (name !== undefined) namedCheck(view, name);
  for (const trait of traits) requireTrait(view, trait);
}

function isNamed({ name, traits }: { name?: string; traits?: string[] }): boolean {
  return name !== undefined || Boolean(traits?.length);
}

/** The fields of a ruleset's own command that take a number, with what the step gives for each. */
export function numericFields(view: View, step: ProcedureStep): [id: string, formula: Formula][] {
  const procedure = proceduresOf(view.ruleset).get(step.type);
  if (!procedure) throw new OrdealError("unknownCommand", { type: step.type, ruleset: view.ruleset.id });
  return (procedure.fields ?? []).flatMap(({ id, type }): [string, Formula][] => {
    const given = step[id];
    const isNumeric = type === "number" || type === "seconds";
    return isNumeric && given !== undefined && typeof given !== "boolean" ? [[id, given]] : [];
  });
}

function checkProcedureStep(scope: Scope, field: string, step: ProcedureStep): void {
  const { user } = scope.use;
  for (const [id, formula] of numericFields(user, step)) scope.check(`${field}.${id}`, formula);
  if (step.if !== undefined) scope.check(`${field}.if`, step.if);
  const fields = proceduresOf(user.ruleset).get(step.type)?.fields ?? [];
  const known = ["type", "if", "to", ...fields.map(({ id }) => id)];
  const stray = Object.keys(step).find((key) => !known.includes(key));
  if (stray !== undefined) throw new OrdealError("fieldUnknown", { field: stray });
}

function checkStep(scope: Scope, field: string, step: ActionStep): void {
  if (!isEngineStep(step)) return checkProcedureStep(scope, field, step);
  checkFormulasIn(scope, field, step);
  const { user } = scope.use;
  const { ruleset, context } = user;
  if ("condition" in step) definitionOf(context, step.condition);
  if ("kind" in step && step.kind !== undefined) requireChoice("kind", step.kind, ruleset.damageKinds);
  if ("trait" in step && step.trait !== undefined) requireTrait(user, step.trait);
  if ("categories" in step) step.categories?.forEach((id) => requireChoice("categories", id, ruleset.categories));

  if (step.type === "damage") {
    step.types?.forEach((id) => requireChoice("types", id, ruleset.damageTypes));
    step.qualities?.forEach((id) => requireChoice("qualities", id, ruleset.damageQualities));
    if (step.portion) requireChoice("kind", step.portion.kind, ruleset.damageKinds);
  } else if (step.type === "add") {
    if (step.save) checkRoll(user, step.save);
    if (step.route) requireChoice("route", step.route, ruleset.routes);
  } else if (step.type === "cure") {
    step.conditions?.forEach((id) => definitionOf(context, id));
  } else if (step.type === "track") {
    if (step.value === undefined && step.by === undefined) throw new OrdealError("fieldMissing", { field: "value" });
  } else if (step.type === "bonus") {
    checkEffectKey(user, step.key);
  }
}

function checkEffectKey({ traits, stats, ruleset }: View, path: string): void {
  const { on, key } = effectTarget(path);
  const known = {
    roll: true,
    trait: Object.hasOwn(traits, key) || ruleset.customTraits !== undefined,
    stat: Object.hasOwn(stats, key) || Object.values(ruleset.optionalStats ?? {}).some((ids) => ids.includes(key)),
  };
  if (!known[on]) throw new OrdealError("actionEffectKey", { key: path });
}

/** The place of the step whose save covers this one: its own, unless it shares that of an earlier `add`. */
export function savePlaceOf(does: readonly ActionStep[], place: number): number {
  const step = does[place];
  if (!isStep(step, "add") || !step.sharesSave) return place;
  const isForUser = step.to === "user";
  return does.findLastIndex((other, index) => {
    return index < place && isStep(other, "add") && !other.sharesSave && (other.to === "user") === isForUser;
  });
}

function refuseIf(isWrong: boolean, code: string): void {
  if (isWrong) throw new OrdealError(code);
}

function checkParts(scope: Scope): void {
  const { action, user } = scope.use;
  const { cost = [], roll, fixed, resist, area, zone, aura } = action;
  scope.at("fixed", () => refuseIf(roll !== undefined && fixed !== undefined, "actionRollAndFixed"));
  scope.at("aura", () => refuseIf(zone !== undefined && aura !== undefined, "actionZoneAndAura"));
  scope.at("area", () => refuseIf((zone ?? aura) !== undefined && area === undefined, "actionNeedsArea"));
  cost.forEach(({ track, item }, index) => {
    scope.at(`cost.${index}`, () => refuseIf((track === undefined) === (item === undefined), "actionCostSource"));
  });
  scope.at("roll", () => {
    if (!roll) return;
    const modes = user.ruleset.attack.modes.map(({ id }) => id);
    if (roll.mode === undefined) refuseIf(!isNamed(roll), "emptyCheck");
    else requireChoice("mode", roll.mode, modes);
    checkRoll(user, roll);
  });
  scope.at("resist", () => {
    if (!resist) return;
    refuseIf(!isNamed(resist), "emptyCheck");
    checkRoll(user, resist);
  });
}

/** Each part of an action may read only what is known by the time that it is worked out. */
function checkUse(use: ActionUse, target: View | null): void {
  const { action } = use;
  const atStart = new Scope(use);
  const atRoll = new Scope(use, { distance: 0 }, target);
  const afterRoll = new Scope(use, { distance: 0, successes: 0, tn: 0 }, target);
  const atSteps = new Scope(use, { distance: 0, successes: 0, tn: 0, resisted: 0, margin: 0, damage: 0 }, target);

  checkParts(atStart);
  for (const part of ["cost", "boost", "area"] as const) checkFormulasIn(atStart, part, action[part]);
  for (const part of ["roll", "fixed"] as const) checkFormulasIn(atRoll, part, action[part]);
  checkFormulasIn(afterRoll, "resist", action.resist);
  for (const part of ["zone", "aura"] as const) checkFormulasIn(new Scope(use, { successes: 0 }), part, action[part]);
  action.does?.forEach((step, place, does) => {
    const field = `does.${place}`;
    atSteps.at(field, () => {
      refuseIf(savePlaceOf(does, place) < 0, "actionNoSaveToShare");
      checkStep(atSteps, field, step);
    });
  });
}

/**
 * Reads an action, or throws an `OrdealError` that names the item and the field. `user` is the item's owner, or else
 * a new creature of its ruleset. Traits and pools that only `target` has are known names too.
 */
export function readAction(input: unknown, user: View, item?: ItemFigures, target: View | null = null): Action {
  const result = v.safeParse(actionSchema, input, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const named = v.is(v.object({ name: v.string() }), input) ? { name: input.name.slice(0, 60) } : {};
    const place = { item: labelOfUse({ action: named, item }), field: v.getDotPath(issue) ?? "" };
    throw refusalAt(place, describeIssue(issue, place.field.split(".").at(-1)));
  }
  checkUse({ action: result.output, user, item }, target);
  return result.output;
}
