/** Taking the result of a roll, and the actions that a condition offers. */
import { checkView } from "../rolls/check";
import { type CommandOf, type Outcome, runtimeCommand } from "../model/command";
import { requireFaces, sum, type Verdict, verdictOf } from "../rolls/dice";
import type { Draft } from "./draft";
import { canAnswer } from "./gate";
import { OrdealError } from "../model/errors";
import type { Routine } from "../model/ruleset";
import type { Prompt } from "../model/state";
import type { View } from "../derive/view";
import {
  inflict,
  isPromptOf,
  labelOf,
  recoveriesOf,
  relieve,
  routineOf,
  runRecovery,
  triggerOfPrompt,
} from "./triggers";

/** The prompts that data alone gives rise to. */
const ROUTINES: Readonly<Record<string, Routine>> = {
  save(draft, { prompt, verdict }) {
    draft.run(runtimeCommand({ ...(prompt?.data?.gain as object), type: "add", saved: verdict?.result }));
  },
  harm(draft, { prompt, verdict, condition = "" }) {
    if (!prompt || verdict?.success) return;
    const tick = draft.definition(condition).ticks?.find((clause, index) => isPromptOf(prompt, { clause, index }));
    if (tick) inflict(draft, tick, Number(prompt.data?.amount));
  },
  recover(draft, cause) {
    const found = cause.prompt && triggerOfPrompt(recoveriesOf(draft.view), cause.prompt);
    if (found) relieve(draft, found, cause);
  },
};

/** Whether what called for a roll is still there. A save is against what has yet to come. */
export function isLive(view: View, prompt: Prompt): boolean {
  const { kind, condition, entry } = prompt;
  if (view.isFinal || !canAnswer(view, prompt)) return false;
  if (entry !== undefined) return view.state.entries.some(({ id }) => id === entry);
  if (condition === undefined || kind === "save") return true;
  return view.has(condition) || view.state.entries.some((each) => each.condition === condition);
}

function judge(view: View, { check, dice, helper }: Prompt, outcome: Outcome): Verdict {
  if (check) {
    // Faces mean nothing without the pool that they came from, which is the helper's.
    if (helper && outcome.result === undefined) throw new OrdealError("helperResult");
    return verdictOf(view, checkView(view, check), outcome);
  }
  if (dice && outcome.faces) requireFaces(outcome.faces, dice.sides, dice.count);
  const result = outcome.result ?? (outcome.faces && sum(outcome.faces));
  if (result === undefined && dice) throw new OrdealError("noOutcome");
  return { result: result ?? 0, success: true, successes: result ?? 0, label: "total" };
}

/** Uses one attempt, and asks again for those that are left. */
function spend(draft: Draft, prompt: Prompt): void {
  const { group, uses = 1, times = 1 } = prompt;
  const shared = group === undefined ? [] : draft.state.prompts.filter((other) => other.group === group);
  draft.withdraw((other) => other.id === prompt.id || shared.includes(other));
  if (times > 1) draft.ask({ ...prompt, times: times - 1 });
  if (uses > 1) for (const other of shared) draft.ask({ ...other, uses: uses - 1 });
}

function promptOf(draft: Draft, reference: CommandOf<"resolve">["prompt"]): Prompt | undefined {
  const id = typeof reference === "string" ? reference : reference.id;
  return draft.state.prompts.find((prompt) => prompt.id === id);
}

export function resolve(draft: Draft, command: CommandOf<"resolve">): void {
  const prompt = promptOf(draft, command.prompt);
  if (!prompt || !isLive(draft.view, prompt)) return draft.warn("lapsed");
  const { condition, kind } = prompt;
  const verdict = judge(draft.view, prompt, command);
  const entry = draft.state.entries.find(({ id }) => id === (prompt.entry ?? command.entry));
  const value = (prompt.entry === undefined ? undefined : entry?.value) ?? draft.view.value(condition ?? "");
  spend(draft, prompt);
  draft.because(condition, prompt.secret ?? false, () => {
    const builtIn = Object.hasOwn(ROUTINES, kind) ? ROUTINES[kind] : undefined;
    const routine = builtIn ?? routineOf(draft, kind);
    routine(draft, { condition, entry, value, times: 1, prompt, verdict, faces: command.faces });
  });
}

export function dismiss(draft: Draft, command: CommandOf<"dismiss">): void {
  const prompt = promptOf(draft, command.prompt);
  if (prompt) draft.withdraw(({ id }) => id === prompt.id);
  else draft.warn("lapsed");
}

export function act(draft: Draft, { condition, action, entry, result, faces }: CommandOf<"act">): void {
  const offered = draft.definition(condition).recovery?.some((clause) => labelOf({ clause }, "recover") === action);
  if (!offered) throw new OrdealError("unknownAction", { condition, action });
  const found = recoveriesOf(draft.view).find(
    (each) =>
      each.tracker.id === condition &&
      each.clause.on.includes("action") &&
      labelOf(each, "recover") === action &&
      (entry === undefined || each.entry === undefined || each.entry.id === entry),
  );
  if (!found) return draft.warn("lapsed");

  const earlier = draft.state.prompts;
  runRecovery(draft, found, 1, "action");
  const prompt = draft.state.prompts.find((each) => !earlier.includes(each));
  if (prompt && (result !== undefined || faces)) resolve(draft, { type: "resolve", prompt, result, faces, entry });
}
