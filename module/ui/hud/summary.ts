/** A condition in a few words, as the palette, the board, the combat tracker and a token's badge show it. */
import { type Definition, isState, tierOf, type View } from "../../engine";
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
  /** What keeps it on, whatever is taken off by hand: as a list, and as a phrase. */
  causes: string;
  held: string;
  hasEntries: boolean;
  /** Players see less of it than there is. */
  isSecret: boolean;
  /** All of the above as one line, for a tooltip or a screen reader. */
  label: string;
}

export function summarize(shown: View, definition: Definition): Summary {
  const [{ id }, ruleset] = [definition, shown.ruleset.id];
  const tracker = shown.conditions.get(id);
  const { value = 0, holds = [], entries = [] } = tracker ?? {};
  const name = conditionName(ruleset, id);
  const isCounted = !isState(definition);
  const tierId = tracker && tierOf(tracker);
  const tier = tierId ? tierName(ruleset, id, tierId) : undefined;
  const parents = [
    ...holds.map(({ by, reason = "" }) => (by ? conditionName(ruleset, by) : term(ruleset, "reason", reason))),
    ...entries.flatMap(({ boundTo }) => (boundTo ? conditionName(ruleset, boundTo) : [])),
  ];
  const causes = parents.length > 0 ? listOf([...new Set(parents)]) : "";
  const held = causes && t("ORDEAL.Hud.held", { causes });
  const isSecret = shown.isSecret(id) || entries.some(({ secret }) => secret);
  const words = [isCounted && value > 0 ? `${name} ${value}` : name, tier, held, isSecret && t("ORDEAL.Hud.secret")];
  return {
    ...{ id, name, value, isCounted, tier, causes, held, isSecret },
    icon: conditionIcon(ruleset, id),
    band: tierId ? bandOf(definition, tierId) : undefined,
    hasEntries: entries.length > 0,
    label: words.filter(Boolean).join(" · "),
  };
}
