/** The prompts of a result: those that still wait for a roll, and those that are over. */
import type { ResultPart } from "../../cards/parts/result";
import type { Reading } from "../../cards/readable";
import { openPrompts } from "../../cards/thread";
import { findActor } from "../../data/creature";
import { type Prompt, promptsFor } from "../../engine";
import { checkName, promptName, t } from "../../text/terms";
import type { ShownCard } from "./part-view";

export interface PromptLine {
  id: string;
  label: string;
  detail: string;
  /** How many rolls the line stands for, if more than one. */
  times?: number;
  mayRoll: boolean;
  mayRollAll: boolean;
  mayDismiss: boolean;
}

export type AlikePrompts = [Prompt, ...Prompt[]];

/** Prompts that are alike, such as a month of hunger, share one line. */
export function promptGroups(row: ResultPart, card: ShownCard): AlikePrompts[] {
  const groups = new Map<string, AlikePrompts>();
  for (const prompt of openPrompts(row, card, game.user)) {
    const key = [prompt.kind, prompt.label, prompt.condition, prompt.entry].join();
    const group = groups.get(key);
    if (group) group.push(prompt);
    else groups.set(key, [prompt]);
  }
  return [...groups.values()];
}

export function promptLines(row: ResultPart, card: ShownCard): PromptLine[] {
  const isOwner = findActor(row.subject.actor)?.isOwner ?? false;
  return promptGroups(row, card).map((group) => {
    const [prompt] = group;
    const { id, check, uses, helper = false } = prompt;
    const times = group.reduce((sum, each) => sum + (each.times ?? 1), 0);
    const details = [
      check && checkName(row.ruleset, check),
      check?.tn !== undefined && t("ORDEAL.Card.tn", { tn: check.tn }),
      uses && t("ORDEAL.Card.uses", { uses }),
    ];
    return {
      id,
      label: promptName(row.ruleset, prompt),
      detail: details.filter(Boolean).join(" · "),
      times: times > 1 ? times : undefined,
      mayRoll: isOwner || helper,
      mayRollAll: isOwner && !helper && times > 1,
      mayDismiss: isOwner,
    };
  });
}

/** The names of the rolls that a row called for. They keep a row from going blank once none is open. */
export function closedPrompts(row: ResultPart, { reader, view }: Reading): string[] {
  const names = promptsFor(reader, row.prompts, view).map((prompt) => promptName(row.ruleset, prompt));
  return [...new Set(names)];
}
