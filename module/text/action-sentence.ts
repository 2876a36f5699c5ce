/** An action as one sentence. It is plain text, which whoever shows it must escape. */
import { type Action, type ActionCost, type ActionRoll, type ActionStep, isAttack, isStep } from "../engine";
import { amountText, durationPhrases, formulaText, phrase } from "./formula-words";
import { joined, opposingRemarks, type Phrases, stepText, withRemarks } from "./step-words";
import { checkName, listOf, term } from "./terms";

function rollRemarks(ruleset: string, { mode, traits = [], tn, bonus, cap, pierce }: ActionRoll): Phrases {
  const numbers = Object.entries({ bonus: bonus || undefined, tn, cap, ...pierce }).map(([key, formula]) => {
    if (formula === false) return phrase("noCap");
    return formula !== undefined && phrase(key, { amount: formulaText(ruleset, formula) });
  });
  return [mode !== undefined && checkName(ruleset, { traits }), ...numbers];
}

function resultText(ruleset: string, action: Action): string | undefined {
  const { roll, fixed } = action;
  if (fixed !== undefined) return phrase("fixed", { amount: formulaText(ruleset, fixed) });
  if (!roll) return undefined;
  const name = roll.mode === undefined ? checkName(ruleset, roll) : term(ruleset, "mode", roll.mode);
  return withRemarks(phrase(isAttack(action) ? "attack" : "roll", { name }), rollRemarks(ruleset, roll));
}

function resistText(ruleset: string, { resist }: Action): string | undefined {
  if (!resist) return undefined;
  return withRemarks(phrase("resist", { check: checkName(ruleset, resist) }), opposingRemarks(ruleset, resist));
}

function areaPhrases(ruleset: string, { area, zone, aura }: Action): Phrases {
  if (!area) return [];
  const { radius, from = "user", affects = "all" } = area;
  const distance = phrase(typeof radius === "number" ? "metres" : "radius", { amount: formulaText(ruleset, radius) });
  const reach = phrase(`area.${from}`, { who: phrase(`area.${affects}`), distance });
  const triggers = (zone?.on ?? ["turnStart"]).map((trigger) => phrase(`trigger.${trigger}`));
  return [
    withRemarks(reach, [area.includesUser && phrase("area.includesUser")]),
    zone && withRemarks(phrase("zone"), [...triggers, ...durationPhrases(ruleset, zone.duration)]),
    aura && withRemarks(phrase("aura"), durationPhrases(ruleset, aura.duration)),
  ];
}

function oneCostText(ruleset: string, { track, item, of, amount = 1 }: ActionCost): string {
  if (track !== undefined) return amountText(ruleset, amount, term(ruleset, "track", track));
  if (item === "quantity")
    return phrase("spent", { amount: formulaText(ruleset, amount), name: of ?? phrase("thisItem") });
  const charges = amountText(ruleset, amount, phrase(amount === 1 ? "charge" : "charges"));
  return withRemarks(charges, [of]);
}

/** "2 Willpower and 1 charge". It is blank for an action that costs nothing. */
export function costText(ruleset: string, { cost = [] }: Action): string {
  return listOf(cost.filter(({ amount }) => amount !== 0).map((each) => oneCostText(ruleset, each)));
}

function boostText(ruleset: string, { boost }: Action): string | undefined {
  if (!boost) return undefined;
  return boost.max === undefined ? phrase("boost") : phrase("boostUpTo", { amount: formulaText(ruleset, boost.max) });
}

/** Only a GM is told of a step that inflicts a secret condition. */
function isStepShown(step: ActionStep): boolean {
  return game.user.isGM || !(isStep(step, "add") && step.secret);
}

/** Starts with a capital. Chinese takes a space on each side of a number, and none between its own characters. */
export function tidied(text: string): string {
  const spaced = text
    .replace(/(\p{Script=Han}) (?=\p{Script=Han})/gu, "$1")
    .replace(/(\p{Script=Han})(?=\d)/gu, "$1 ")
    .replace(/(\d)(?=\p{Script=Han})/gu, "$1 ");
  const shown = game.i18n.lang === "cn" ? spaced : text;
  return shown.charAt(0).toUpperCase() + shown.slice(1);
}

/** "Spell roll, resisted by Reflex, for 2 Willpower: deals Lethal damage equal to the margin." */
export function actionSentence(ruleset: string, action: Action): string {
  const cost = costText(ruleset, action);
  const how = joined([
    resultText(ruleset, action),
    resistText(ruleset, action),
    ...areaPhrases(ruleset, action),
    cost && phrase("cost", { cost }),
    boostText(ruleset, action),
  ]);
  const steps = (action.does ?? []).filter(isStepShown).map((step) => stepText(ruleset, step));
  const text = joined([how, joined(steps, "then")], "colon") || phrase("nothing");
  return phrase("whole", { text: tidied(text) });
}
