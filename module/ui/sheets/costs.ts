/** What a condition costs right now, in words: "−5 on Attack, Skill rolls", "Speed −5". */
import { amountOf, match, type Modifier, type Tracker, type Upcoming, type View } from "../../engine";
import { conditionName, lineEffect, signedNumber, spanText, t, term } from "../../text/terms";
import { say } from "./shared";
import { firstTerm, threatName } from "./words";

/** These are known now. Any other fact depends on the roll, and so is put into words. */
const KNOWN_FACT = /^(?:has|is|setting|scene|entry|category):/;

function split(facts: readonly string[] = []): [known: string[], open: string[]] {
  return [facts.filter((fact) => KNOWN_FACT.test(fact)), facts.filter((fact) => !KNOWN_FACT.test(fact))];
}

function factName(ruleset: string, fact: string): string {
  const [, threat] = fact.split("resisting:");
  if (threat) return say("cost.resisting", { name: threatName(ruleset, threat) });
  return firstTerm(ruleset, ["fact", "tag", "trait", "check"], fact);
}

function costOf(view: View, tracker: Tracker, modifier: Modifier): string[] {
  const { on, op = "add", key = "" } = modifier;
  const [any, openAny] = split(modifier.any);
  const [all, openAll] = split(modifier.all);
  const [none, openNone] = split(modifier.none);
  const part = match(view, tracker, { ...modifier, all, none, any: openAny.length > 0 ? [] : any });
  if (!part) return [];
  const value = amountOf(modifier, part.value, tracker.threshold, view.traits);
  if (value === 0 && (op === "add" || op === "result")) return [];

  const ruleset = view.ruleset.id;
  const effect = lineEffect({ op, value });
  const wanted = any.length > 0 && match(view, tracker, { any }) ? [] : openAny;
  const qualify = (text: string, how: string, facts: string[]): string => {
    const names = facts.map((fact) => factName(ruleset, fact));
    return names.length > 0 ? say(`cost.${how}`, { text, facts: names.join(say("comma")) }) : text;
  };
  const finish = (how: string, name: string, facts: string[]): string =>
    qualify(qualify(say(`cost.${how}`, { effect, name }), "when", facts), "except", openNone);

  if (on === "roll") {
    const rolls = qualify(say(openAll.length > 0 ? "cost.someRolls" : "cost.allRolls"), "rolls", wanted);
    return [finish(op === "add" || op === "fail" ? op : "other", rolls, openAll)];
  }
  const keys = key.startsWith("$") ? part.entries.flatMap(({ data }) => data?.[key.slice(1)] ?? []) : [key];
  return keys.map((id) => finish("number", firstTerm(ruleset, ["fact", on], String(id)), [...wanted, ...openAll]));
}

function tickText({ ruleset: { id: ruleset, damageKinds } }: View, next: Extract<Upcoming, { kind: "tick" }>): string {
  const { tick, label = "", amount, every, on } = next;
  const { routine, effect, traits, kind = damageKinds[0] ?? "", condition = next.condition } = tick;
  const moved = (name: string, value: number): string => say("cost.number", { name, effect: signedNumber(value) });
  const when = every ? say("cost.every", { span: spanText(every) }) : term(ruleset, "moment", on);
  let what = t("ORDEAL.Text.damage", { amount, kind: term(ruleset, "damage", kind) });
  if (routine) what = term(ruleset, "action", label);
  else if (effect === "add") what = moved(conditionName(ruleset, condition), amount);
  else if (traits) what = moved(traits.map((id) => term(ruleset, "trait", id)).join(say("comma")), -amount);
  return say("cost.tick", { what, when });
}

/** The modifiers come first, and then those of the ticks in `upcoming` that are the condition's. */
export function costsOf(view: View, tracker: Tracker, upcoming: Upcoming[]): string[] {
  const modifiers = tracker.definition.modifiers?.flatMap((modifier) => costOf(view, tracker, modifier)) ?? [];
  const ticks = upcoming.flatMap((next) =>
    next.kind === "tick" && next.condition === tracker.id ? tickText(view, next) : [],
  );
  return [...new Set([...modifiers, ...ticks])];
}
