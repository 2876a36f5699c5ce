/** A condition in a few words, as the palette, the board, the combat tracker and a token's badge show it. */
import { type Definition, isState, tierOf, type Tracker, type View } from "../../engine";
import { conditionIcon, conditionName, listOf, t, term, tierName } from "../../text/terms";
import { bandOf } from "../../text/tiers";

export interface Summary {
  id: string;
  name: string;
  icon: string;
  value: number;
  /** False for a simple state, whose 1 is not worth showing. */
  isCounted: boolean;
  tier?: string;
  band?: number;
  /** A list of what keeps it on, whatever is taken off by hand. It is empty if nothing does. */
  causes: string;
  /** The same as a phrase. */
  keptOnBy: string;
  hasEntries: boolean;
  /** Whether any part of it is hidden from players. */
  isSecret: boolean;
  /** All of the above as one line, for a tooltip or a screen reader. */
  label: string;
}

function causesOf(shown: View, { holds, entries }: Tracker): string {
  const ruleset = shown.ruleset.id;
  const names = new Set<string>();
  for (const { by, reason = "" } of holds) {
    names.add(by ? conditionName(ruleset, by) : term(ruleset, "reason", reason));
  }
  for (const { boundTo } of entries) {
    // The condition that brought this one may be a secret.
    if (boundTo && shown.has(boundTo)) names.add(conditionName(ruleset, boundTo));
  }
  return names.size > 0 ? listOf([...names]) : "";
}

export function summarize(shown: View, definition: Definition): Summary {
  const { id } = definition;
  const ruleset = shown.ruleset.id;
  const tracker = shown.conditions.get(id);
  const { value = 0, entries = [] } = tracker ?? {};
  const name = conditionName(ruleset, id);
  const isCounted = !isState(definition);
  const tierId = tracker && tierOf(tracker);
  const tier = tierId ? tierName(ruleset, id, tierId) : undefined;
  const causes = tracker ? causesOf(shown, tracker) : "";
  const keptOnBy = causes === "" ? "" : t("ORDEAL.Hud.held", { causes });
  const isSecret = shown.isSecret(id) || entries.some(({ secret }) => secret);
  const title = isCounted && value > 0 ? `${name} ${value}` : name;
  const words = [title, tier, keptOnBy, isSecret ? t("ORDEAL.Hud.secret") : ""];
  return {
    id,
    name,
    value,
    isCounted,
    tier,
    causes,
    keptOnBy,
    isSecret,
    icon: conditionIcon(ruleset, id),
    band: tierId ? bandOf(definition, tierId) : undefined,
    hasEntries: entries.length > 0,
    label: words.filter(Boolean).join(" · "),
  };
}
