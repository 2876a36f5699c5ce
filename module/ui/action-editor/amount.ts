/** Controls for a formula. The usual ones are picked from lists, and any other is typed. */
import type { Formula } from "../../engine";
import { type Amount, NAMED_SOURCES, readAmount, SCALES, typedFormula, writeAmount } from "../../formats/amounts";
import { readTest, subjectOfTest, type Test, USUAL_TESTS, writeTest } from "../../formats/amounts";
import { phrase } from "../../text/formula-words";
import { pairText } from "../../text/terms";
import type { Choice } from "../forms/choices";
import type { Controls, GroupControl, InputControl, Values } from "../forms/controls";
import { valuesIn, withValue } from "../forms/draft";
import type { EditorChoices } from "./choices";
import { options, say } from "./fields";

type Source = Amount["from"];

const OF_ITEM: Source[] = ["item.damage", "item.power"];

/** What an amount can be taken from, by the stage of the action at which it is worked out. */
const SOURCES = {
  item: ["user", ...OF_ITEM],
  start: ["user", ...OF_ITEM, "boost"],
  roll: ["user", "target", ...OF_ITEM, "distance", "boost"],
  resist: ["successes", "user", "target", ...OF_ITEM, "distance", "boost"],
  lingering: ["successes", "user", ...OF_ITEM, "boost"],
  step: ["successes", "damage", "margin", "user", "target", ...OF_ITEM, "resisted", "distance", "boost"],
} satisfies Record<string, Source[]>;

export type Stage = keyof typeof SOURCES;

interface AmountOptions {
  label?: string;
  /** What a blank amount stands for. */
  blank?: string;
  /** It may be below 0. */
  isSigned?: boolean;
}

function formulaIn(value: unknown): Formula | undefined {
  return typeof value === "number" || typeof value === "string" ? value : undefined;
}

/** The text to go on typing from. The brackets keep it from being read back as one of the usual shapes. */
function asTyped(formula: Formula = 1): string {
  return typeof formula === "number" ? String(formula) : `(${formula})`;
}

function sourceChoices(stage: Stage): Choice[] {
  const sources: Source[] = ["number", ...SOURCES[stage], "formula"];
  return sources.map((id) => {
    const isNamed = NAMED_SOURCES.some((named) => named === id);
    return { id, label: isNamed ? phrase(`name.${id}`) : say(`from.${id}`) };
  });
}

/** Each part is named after the whole, since only a screen reader gives its label. */
function part(whole: string, id: string, type: InputControl["type"], more?: Partial<InputControl>): InputControl {
  return { id, type, label: pairText(whole, say(`part.${id}`)), ...more };
}

function formulaAfterEdit(choices: EditorChoices, old: Formula | undefined, edited: Values): Formula | undefined {
  // A form's values have no types, but these come from the controls below, which offer only what an `Amount` holds.
  const amount = { from: "number", trait: choices.traits[0], ...edited } as Amount;
  if (amount.from === "number") return amount.number ?? (typeof old === "string" ? 1 : undefined);
  if (amount.from !== "formula") return writeAmount(amount);
  const wasTyped = old !== undefined && readAmount(old).from === "formula";
  if (!wasTyped) return asTyped(old);
  return amount.formula && typedFormula(amount.formula);
}

export function amountControl(
  choices: EditorChoices,
  id: string,
  stage: Stage,
  { label = say(`field.${id}`), blank, isSigned }: AmountOptions = {},
): GroupControl {
  function controls({ from = "number" }: Values): Controls {
    const source = part(label, "from", "choice", { choices: sourceChoices(stage), required: true, read: () => from });
    if (from === "number") return [source, part(label, "number", "number", { blank })];
    if (from === "formula") return [source, part(label, "formula", "text", { hint: say("formulaHint") })];
    const { measures } = choices;
    const scales = SCALES.filter((scale) => isSigned || scale !== "negative");
    const hasTarget = SOURCES[stage].some((each) => each === "target");
    return [
      source,
      (from === "user" || from === "target") && part(label, "trait", "choice", { choices: measures, required: true }),
      part(label, "scale", "choice", { choices: options("scale", scales), blank: say("scale.whole") }),
      hasTarget && part(label, "less", "choice", { choices: choices.deductions, blank: say("noLess") }),
    ];
  }
  return {
    id,
    label,
    type: "group",
    isInline: true,
    controls,
    read(values) {
      const formula = formulaIn(values[id]);
      return formula === undefined ? undefined : readAmount(formula);
    },
    write: (values, edited) =>
      withValue(values, id, formulaAfterEdit(choices, formulaIn(values[id]), valuesIn(edited))),
  };
}

function testAfterEdit(choices: EditorChoices, old: Formula | undefined, edited: Values): Formula | undefined {
  if (edited.when === undefined) return undefined;
  const wasTyped = old !== undefined && readTest(old).when === "formula";
  if (edited.when === "formula" && !wasTyped) return asTyped(old);
  // A test that was just chosen starts with the first of each list.
  const defaults = {
    trait: choices.traits[0],
    condition: choices.conditions[0]?.id,
    feature: choices.ruleset.features?.[0]?.id,
  };
  return writeTest({ ...defaults, ...edited } as Test);
}

/** A step's `if`. */
export function testControl(choices: EditorChoices): GroupControl {
  const label = say("field.if");
  const lists = {
    trait: choices.measures,
    condition: choices.conditions,
    feature: choices.of("feature", choices.ruleset.features),
  };
  function controls({ when }: Values): Controls {
    const tests = USUAL_TESTS.filter((test) => subjectOfTest(test) !== "feature" || lists.feature.length > 0);
    const subject = subjectOfTest(when);
    return [
      part(label, "when", "choice", { choices: options("test", [...tests, "formula"]), blank: say("test.always") }),
      subject && part(label, subject, "choice", { choices: lists[subject], required: true }),
      when === "formula" && part(label, "formula", "text", { hint: say("formulaHint") }),
    ];
  }
  return {
    id: "if",
    label,
    type: "group",
    isInline: true,
    controls,
    read(values) {
      const formula = formulaIn(values.if);
      return formula === undefined ? undefined : readTest(formula);
    },
    write: (values, edited) => withValue(values, "if", testAfterEdit(choices, formulaIn(values.if), valuesIn(edited))),
  };
}
