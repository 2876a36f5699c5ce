import { type ConditionEvent, type Event, isState } from "../engine";
import { effectKeyText } from "./formula-words";
import { conditionName, pairText, t, term, tierName } from "./terms";
import { contextOf } from "../data/world-rules";

/** "Nausea 5 → 9, severe". */
function conditionChange(ruleset: string, { condition, from, to, fromTier, toTier }: ConditionEvent): string {
  const name = conditionName(ruleset, condition);
  const definition = contextOf(ruleset).definitions.get(condition);
  if (definition && isState(definition)) {
    return t(to > 0 ? "ORDEAL.Text.gained" : "ORDEAL.Text.ended", { name });
  }
  const change = t("ORDEAL.Text.change", { name, from, to });
  return toTier && toTier !== fromTier
    ? t("ORDEAL.Text.withTier", { change, tier: tierName(ruleset, condition, toTier) })
    : change;
}

function noteText(ruleset: string, { key, condition, data = {} }: Extract<Event, { type: "note" }>): string {
  const worded = Object.entries({ ...data, condition }).map(([field, value]) => {
    if (typeof value !== "string") return [field, value];
    if (field === "condition" || field === "parent") return [field, conditionName(ruleset, value)];
    if (field === "tier" && condition) return [field, tierName(ruleset, condition, value)];
    if (field === "effectKey") return [field, effectKeyText(ruleset, value)];
    return [field, ["trait", "tier", "reason", "track"].includes(field) ? term(ruleset, field, value) : value];
  });
  return term(ruleset, "note", key, Object.fromEntries(worded));
}

/** One line of plain text, or nothing for an event that is only plumbing. */
export function eventText(ruleset: string, event: Event): string | undefined {
  switch (event.type) {
    case "condition":
      return conditionChange(ruleset, event);
    case "track": {
      const name = event.label ?? term(ruleset, "track", event.track);
      return t("ORDEAL.Text.change", { name, from: event.from, to: event.to });
    }
    case "trait":
      return t("ORDEAL.Text.change", { name: term(ruleset, "trait", event.trait), from: event.from, to: event.to });
    case "damage": {
      const second = t("ORDEAL.Text.damage", { amount: event.amount, kind: term(ruleset, "damage", event.kind) });
      return event.condition ? pairText(conditionName(ruleset, event.condition), second) : second;
    }
    case "reminder":
      return pairText(conditionName(ruleset, event.condition), term(ruleset, "reminder", event.text));
    case "note":
      return noteText(ruleset, event);
    case "relay":
      return undefined;
  }
}
