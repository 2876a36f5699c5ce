/** What a condition costs right now, in words: "−5 on Attack, Skill rolls", "Speed −5". */
import type { Tracker, Upcoming, View } from "../../engine";
import { conditionName, lineEffect, signedNumber, spanText, t, term } from "../../text/terms";
import { type Penalty, penaltiesOf } from "./penalties";
import { say } from "./shared";
import { firstTerm, threatName } from "./words";

type UpcomingTick = Extract<Upcoming, { kind: "tick" }>;

function factName(ruleset: string, fact: string): string {
  const [, threat] = fact.split("resisting:");
  if (threat) return say("cost.resisting", { name: threatName(ruleset, threat) });
  return firstTerm(ruleset, ["fact", "tag", "trait", "check"], fact);
}

/** Adds facts to a text, in the wording of `cost.<wording>`. With no facts, the text stays as it is. */
function qualified(ruleset: string, text: string, wording: string, facts: readonly string[]): string {
  if (facts.length === 0) return text;
  const names = facts.map((fact) => factName(ruleset, fact));
  return say(`cost.${wording}`, { text, facts: names.join(say("comma")) });
}

function rollText(ruleset: string, penalty: Penalty): string {
  const { op, any, all } = penalty;
  const rolls = say(all.length > 0 ? "cost.someRolls" : "cost.allRolls");
  const name = qualified(ruleset, rolls, "rolls", any);
  const wording = op === "add" || op === "fail" ? op : "other";
  return qualified(ruleset, say(`cost.${wording}`, { effect: lineEffect(penalty), name }), "when", all);
}

function numberText(ruleset: string, penalty: Penalty): string {
  const { on, op, value, keys, any, all } = penalty;
  const name = keys.map((key) => firstTerm(ruleset, ["fact", on], key)).join(say("comma"));
  const text =
    op === "set"
      ? say("cost.other", { name, effect: value })
      : say("cost.number", { name, effect: lineEffect(penalty) });
  return qualified(ruleset, text, "when", [...any, ...all]);
}

function penaltyText(ruleset: string, penalty: Penalty): string {
  const text = penalty.on === "roll" ? rollText(ruleset, penalty) : numberText(ruleset, penalty);
  return qualified(ruleset, text, "except", penalty.none);
}

function tickEffect({ ruleset: { id: ruleset, damageKinds } }: View, next: UpcomingTick): string {
  const { tick, label = "", amount } = next;
  if (tick.routine) return term(ruleset, "action", label);
  if (tick.effect === "add") {
    const name = conditionName(ruleset, tick.condition ?? next.condition);
    return say("cost.number", { name, effect: signedNumber(amount) });
  }
  if (tick.traits) {
    const name = tick.traits.map((id) => term(ruleset, "trait", id)).join(say("comma"));
    return say("cost.number", { name, effect: signedNumber(-amount) });
  }
  return t("ORDEAL.Text.damage", { amount, kind: term(ruleset, "damage", tick.kind ?? damageKinds[0] ?? "") });
}

function tickText(view: View, next: UpcomingTick): string {
  const { every, on } = next;
  const when = every ? say("cost.every", { span: spanText(every) }) : term(view.ruleset.id, "moment", on);
  return say("cost.tick", { what: tickEffect(view, next), when });
}

/** The modifiers come first, and then those of the ticks in `upcoming` that are the condition's. */
export function costsOf(view: View, tracker: Tracker, upcoming: Upcoming[]): string[] {
  const penalties = penaltiesOf(view, tracker).map((penalty) => penaltyText(view.ruleset.id, penalty));
  const ticks = upcoming.flatMap((next) =>
    next.kind === "tick" && next.condition === tracker.id ? tickText(view, next) : [],
  );
  return [...new Set([...penalties, ...ticks])];
}
