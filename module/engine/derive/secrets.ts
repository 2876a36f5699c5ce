/** What counts as a secret of a creature's, besides an entry or a prompt that is marked as one. */
import type { Prompt } from "../model/state";
import { View } from "./view";

function bears(view: View, condition: string): boolean {
  return view.has(condition) || view.state.entries.some((entry) => entry.condition === condition);
}

/** Whether the creature has a condition of which players see nothing. `View#isSecret` also holds if they see a part. */
export function isHidden(view: View, condition: string): boolean {
  return view.open !== view && bears(view, condition) && !bears(view.open, condition);
}

/** A prompt that was raised openly is a secret for as long as its cause is hidden. */
export function isSecretPrompt(view: View, prompt: Pick<Prompt, "secret" | "condition" | "entry">): boolean {
  if (prompt.secret) return true;
  if (view.state.entries.some(({ id, secret }) => secret && id === prompt.entry)) return true;
  return prompt.condition !== undefined && isHidden(view, prompt.condition);
}

const openViews = new WeakMap<View, View>();

/** The creature without its secret entries, and without the prompts that would give them away. */
export function openView(view: View): View {
  const { open } = view;
  if (open === view) return view;
  const known = openViews.get(view);
  if (known) return known;
  const prompts = open.state.prompts.filter((prompt) => !isSecretPrompt(view, prompt));
  const result =
    prompts.length === open.state.prompts.length ? open : View.of({ ...open.state, prompts }, view.context);
  openViews.set(view, result);
  return result;
}
