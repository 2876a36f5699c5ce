/** One step of an action in words: "inflicts 3 Freeze (Fortitude save)". */
import { contextOf } from "../data/world-rules";
import { type ActionStep, type EngineStep, isEngineStep, isState, type OpposingRoll, type StepOf } from "../engine";
import { amountText, durationPhrases, effectKeyText, formulaText, phrase, testText } from "./formula-words";
import { checkName, conditionName, term } from "./terms";

/** A phrase that is left out is `false` or `undefined`. */
export type Phrases = (string | false | undefined)[];

export function joined(phrases: Phrases, separator = "comma"): string {
  return phrases.filter(Boolean).join(phrase(separator));
}

/** Puts remarks after a phrase, in brackets. */
export function withRemarks(text: string, remarks: Phrases): string {
  return remarks.some(Boolean) ? phrase("remarks", { text, remarks: joined(remarks) }) : text;
}

export function opposingRemarks(ruleset: string, { tn, penalty, lostSuccesses }: OpposingRoll): Phrases {
  return Object.entries({ tn, penalty, lostSuccesses }).map(([key, formula]) => {
    return formula !== undefined && phrase(key, { amount: formulaText(ruleset, formula) });
  });
}

function saveRemarks(ruleset: string, { save, sharesSave }: StepOf<"add">): Phrases {
  if (sharesSave) return [phrase("sharesSave")];
  if (save === undefined) return [];
  if (save === false) return [phrase("noSave")];
  const check = checkName(ruleset, save);
  // Some rulesets have the word in a check's own name.
  const isCalledSave = check.toLowerCase().endsWith(phrase("save", { check: "" }).trim());
  return [check && (isCalledSave ? check : phrase("save", { check })), ...opposingRemarks(ruleset, save)];
}

function addText(ruleset: string, step: StepOf<"add">): string {
  const { condition, amount = 1, tn, fades } = step;
  const definition = contextOf(ruleset).definitions.get(condition);
  const name = conditionName(ruleset, condition);
  const isUncounted = definition && (isState(definition) || (definition.counting !== "doses" && !step.amount));
  const what = isUncounted ? name : amountText(ruleset, amount, name);
  return withRemarks(phrase("step.add", { what }), [
    ...saveRemarks(ruleset, step),
    ...opposingRemarks(ruleset, { tn }),
    step.stacking && phrase("stacking"),
    fades !== undefined && phrase("fades", { amount: formulaText(ruleset, fades) }),
    ...durationPhrases(ruleset, step.duration),
    step.secret && phrase("secret"),
  ]);
}

/** "Lethal damage", or "damage to Stamina". */
function harmName(ruleset: string, { kind, trait }: { kind?: string; trait?: string }): string {
  if (trait) return phrase("traitDamage", { trait: term(ruleset, "trait", trait) });
  return kind ? phrase("kindOfDamage", { kind: term(ruleset, "damage", kind) }) : phrase("damage");
}

function damageText(ruleset: string, step: StepOf<"damage">): string {
  const { types = [], qualities = [], portion } = step;
  return withRemarks(phrase("step.damage", { what: amountText(ruleset, step.amount, harmName(ruleset, step)) }), [
    ...types.map((id) => term(ruleset, "damageType", id)),
    ...qualities.map((id) => term(ruleset, "damageQuality", id)),
    portion && phrase("portion", { what: amountText(ruleset, portion.amount, harmName(ruleset, portion)) }),
    step.unavoidable && phrase("unavoidable"),
  ]);
}

function cureText(ruleset: string, { amount, conditions = [], categories = [] }: StepOf<"cure">): string {
  const text =
    amount === undefined ? phrase("step.cureAll") : phrase("step.cure", { amount: formulaText(ruleset, amount) });
  const names = conditions.map((id) => conditionName(ruleset, id));
  return withRemarks(text, [...names, ...categories.map((id) => term(ruleset, "category", id))]);
}

function trackText(ruleset: string, { track, value, by = 0, duration }: StepOf<"track">): string {
  const name = term(ruleset, "track", track);
  const remarks = durationPhrases(ruleset, duration);
  if (value !== undefined) return withRemarks(phrase("op.set", { name, amount: formulaText(ruleset, value) }), remarks);
  const isLoss = typeof by === "number" && by < 0;
  const what = amountText(ruleset, isLoss ? -by : by, name);
  return withRemarks(phrase(isLoss ? "step.take" : "step.give", { what }), remarks);
}

function bonusText(ruleset: string, { key, value, op = "add", bonusType, duration }: StepOf<"bonus">): string {
  const isLoss = op === "add" && typeof value === "number" && value < 0;
  const data = { name: effectKeyText(ruleset, key), amount: formulaText(ruleset, isLoss ? -value : value) };
  const remarks = [bonusType && term(ruleset, "bonusType", bonusType), ...durationPhrases(ruleset, duration)];
  return withRemarks(phrase(isLoss ? "op.subtract" : `op.${op}`, data), remarks);
}

function engineStepText(ruleset: string, step: EngineStep): string {
  switch (step.type) {
    case "add":
      return addText(ruleset, step);
    case "damage":
      return damageText(ruleset, step);
    case "cure":
      return cureText(ruleset, step);
    case "track":
      return trackText(ruleset, step);
    case "bonus":
      return bonusText(ruleset, step);
    case "text":
      return phrase("step.text", { text: step.text });
    case "heal":
      return phrase("step.heal", { what: amountText(ruleset, step.amount, harmName(ruleset, step)) });
    case "regenerate": {
      const what = amountText(ruleset, step.amount, harmName(ruleset, step));
      return withRemarks(phrase("step.regenerate", { what }), durationPhrases(ruleset, step.duration));
    }
    case "increase": {
      const amount = formulaText(ruleset, step.amount ?? 1);
      return phrase("step.increase", { name: conditionName(ruleset, step.condition), amount });
    }
    case "remove": {
      const name = conditionName(ruleset, step.condition);
      return phrase("step.remove", { what: step.amount === undefined ? name : amountText(ruleset, step.amount, name) });
    }
  }
}

export function stepText(ruleset: string, step: ActionStep): string {
  const own = isEngineStep(step) ? engineStepText(ruleset, step) : term(ruleset, "action", step.type);
  const text = step.to === "user" ? phrase("onUser", { text: own }) : own;
  return step.if === undefined ? text : phrase("if", { text, test: testText(ruleset, step.if) });
}
