/** An action's formulas, tests and durations in words. */
import { contextOf } from "../data/world-rules";
import { type ActionDuration, type Formula, parentTrait } from "../engine";
import { readAmount, readTest } from "../formats/amounts";
import { conditionName, spanText, t, term, termKey, type TextData } from "./terms";

/** A name in a formula, such as `@user.str` or `@target.points.mental-bind`. */
const NAME = /@([\p{L}\w.:]+(?:-\p{L}[\p{L}\w]*)*)/gu;

export function phrase(key: string, data?: TextData): string {
  return t(`ORDEAL.Sentence.${key}`, data);
}

function isTrait(ruleset: string, id: string): boolean {
  return termKey(ruleset, "trait", parentTrait(id)) !== undefined;
}

/** What follows `@user.` or `@target.`: a trait, a stat, or a name such as `points.freeze`. */
export function measureName(ruleset: string, path: string): string {
  const [family = "", id] = path.split(".");
  if (id === undefined) return term(ruleset, isTrait(ruleset, family) ? "trait" : "stat", family);
  if (family === "points" || family === "threshold") return phrase(family, { condition: conditionName(ruleset, id) });
  if (family === "is") return term(ruleset, "feature", id);
  return phrase("measure", { measure: term(ruleset, "measure", family), trait: term(ruleset, "trait", id) });
}

function nameText(ruleset: string, name: string): string {
  const [owner, ...path] = name.split(".");
  if (owner === "user" || owner === "target") return phrase(owner, { name: measureName(ruleset, path.join(".")) });
  return game.i18n.has(`ORDEAL.Sentence.name.${name}`) ? phrase(`name.${name}`) : `@${name}`;
}

function arithmeticText(ruleset: string, formula: string): string {
  const worded = formula.normalize("NFKC").replace(NAME, (_, name: string) => nameText(ruleset, name));
  return worded
    .replaceAll("*", "×")
    .replaceAll(" - ", " − ")
    .replaceAll(">=", "≥")
    .replaceAll("<=", "≤")
    .replaceAll("!=", "≠")
    .replaceAll("==", "=")
    .replaceAll("&&", phrase("and"))
    .replaceAll("||", phrase("or"));
}

/** "3", "half the damage dealt", or any other formula with its names in words. */
export function formulaText(ruleset: string, formula: Formula): string {
  const { from, number, trait, scale, less } = readAmount(formula);
  if (from === "number") return String(number);
  if (from === "formula") return arithmeticText(ruleset, String(formula));
  const whole = nameText(ruleset, trait === undefined ? from : `${from}.${trait}`);
  const amount = scale ? phrase(`scale.${scale}`, { amount: whole }) : whole;
  return less ? phrase("less", { amount, less: nameText(ruleset, `target.${less}`) }) : amount;
}

/** "3 Freeze", or "Freeze equal to the margin". */
export function amountText(ruleset: string, formula: Formula, thing: string): string {
  return phrase(typeof formula === "number" ? "counted" : "equalTo", { amount: formulaText(ruleset, formula), thing });
}

/** What comes after "if". */
export function testText(ruleset: string, formula: Formula): string {
  const { when, trait, condition, feature } = readTest(formula);
  if (when === "formula") return arithmeticText(ruleset, String(formula));
  return phrase(`test.${when}`, {
    trait: trait && measureName(ruleset, trait),
    condition: condition && conditionName(ruleset, condition),
    feature: feature && term(ruleset, "feature", feature),
  });
}

function spanPhrase(ruleset: string, amount: Formula, unit: "rounds" | "seconds"): string {
  if (typeof amount === "string") {
    return phrase("duration.span", {
      span: phrase(`duration.${unit}EqualTo`, { amount: formulaText(ruleset, amount) }),
    });
  }
  if (unit === "seconds") return phrase("duration.span", { span: spanText(amount) });
  return amount === 1
    ? phrase("duration.round")
    : phrase("duration.span", { span: phrase("duration.rounds", { amount }) });
}

/** One phrase for each thing that ends it. */
export function durationPhrases(ruleset: string, duration: ActionDuration = {}): string[] {
  const { rounds, seconds, scene, until, of } = duration;
  if (scene) return [phrase("duration.scene")];
  const phrases: string[] = [];
  if (rounds !== undefined) phrases.push(spanPhrase(ruleset, rounds, "rounds"));
  if (seconds !== undefined) phrases.push(spanPhrase(ruleset, seconds, "seconds"));
  if (until) {
    const moment = term(ruleset, "moment", until);
    phrases.push(phrase(of === "user" ? "duration.untilUser" : "duration.until", { moment }));
  }
  return phrases;
}

/** What an effect key such as `system.stats.speed` aims at. */
export function effectKeyText(ruleset: string, path: string): string {
  const [key = "", group] = path.split(".").toReversed();
  if (group !== "rolls") return measureName(ruleset, key);
  if (key === "all") return phrase("allRolls");
  const isCheck = contextOf(ruleset).ruleset.checks.some(({ id }) => id === key);
  if (isCheck || isTrait(ruleset, key))
    return phrase("rolls", { name: term(ruleset, isCheck ? "check" : "trait", key) });
  // A circumstance is worded as a phrase, such as "Needs hands", which cannot stand before a noun.
  return phrase("taggedRolls", { name: term(ruleset, "tag", key) });
}
