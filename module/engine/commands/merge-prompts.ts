/** Keeps the list of open prompts short, however long nobody answers them. */
import type { Prompt } from "../model/state";
import type { Draft } from "./draft";

/** So many alike prompts stay apart. The last of them then carries all the further rolls in its `times`. */
const MOST_ALIKE = 40;

/** In a list that is this long already, alike prompts merge at once. */
const LONG_LIST = 120;

/** Past this many prompts that all differ, the oldest lapse. It leaves room for one on each of a creature's entries. */
const MOST_PROMPTS = 600;

const likenesses = new WeakMap<Prompt, string>();

/** Two prompts are alike if they differ only in their ids and in how often they are owed. */
function likenessOf(prompt: Prompt): string {
  const likeness = likenesses.get(prompt) ?? JSON.stringify({ ...prompt, id: undefined, times: undefined });
  likenesses.set(prompt, likeness);
  return likeness;
}

export function mergePrompts(draft: Draft): void {
  const { prompts } = draft.state;
  if (prompts.length <= MOST_ALIKE) return;

  const kept: Prompt[] = [];
  const latest = new Map<string, { count: number; place: number }>();
  for (const prompt of prompts) {
    const { count = 0, place = -1 } = latest.get(likenessOf(prompt)) ?? {};
    const last = kept[place];
    if (last && (count >= MOST_ALIKE || kept.length >= LONG_LIST)) {
      kept[place] = { ...last, times: (last.times ?? 1) + (prompt.times ?? 1) };
    } else {
      latest.set(likenessOf(prompt), { count: count + 1, place: kept.length });
      kept.push(prompt);
    }
  }

  if (kept.length > MOST_PROMPTS) draft.warn("tooManyPrompts", { limit: MOST_PROMPTS });
  else if (kept.length === prompts.length) return;
  draft.state = { ...draft.state, prompts: kept.slice(-MOST_PROMPTS) };
}
