/** The rolls that a rest calls for, and the order in which one press takes them. */
import type { View } from "../derive/view";
import type { Prompt } from "../model/state";
import { recoveriesOf, triggerOfPrompt } from "./triggers";

/** Whether a rest called for this roll. Prompts from before rests marked them are known by their group. */
export function isRestPrompt({ data, group }: Prompt): boolean {
  return data?.rest === true || group === "shortRest" || group === "longRest";
}

/** An attempt is not spent on a condition that has nothing left that a roll could lower. */
function isWorthRolling(view: View, prompt: Prompt): boolean {
  return prompt.kind !== "recover" || triggerOfPrompt(recoveriesOf(view), prompt) !== undefined;
}

/** A condition is worse for its tier, and within a tier for how many thresholds its points come to. */
function severityOf(view: View, { condition = "" }: Prompt): { rank: number; share: number } {
  const tracker = view.conditions.get(condition);
  return tracker ? { rank: tracker.rank, share: tracker.value / tracker.threshold } : { rank: -1, share: 0 };
}

/**
 * The rest's roll to make next: the one against the worst condition. Ask again after each result, since that changes
 * which is the worst. There is none once the creature is clear or the rest's attempts are spent.
 */
export function nextRestSave(view: View, isAllowed: (prompt: Prompt) => boolean = () => true): Prompt | undefined {
  const open = view.state.prompts
    .filter((prompt) => isRestPrompt(prompt) && !prompt.helper && isAllowed(prompt) && isWorthRolling(view, prompt))
    .map((prompt) => ({ prompt, ...severityOf(view, prompt) }));
  return open.toSorted((a, b) => b.rank - a.rank || b.share - a.share)[0]?.prompt;
}
