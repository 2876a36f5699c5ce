/** Doing the same thing many times over, without taking as many steps. */
import { dequal } from "dequal/lite";
import type { State } from "../model/state";
import type { Draft } from "./draft";

/** After this many single runs that each changed the creature, the rest are done as one. */
const SINGLE_RUNS = 20;

export function differsOnlyInPrompts(before: State, after: State): boolean {
  return dequal(before.counters, after.counters) && dequal(before.entries, after.entries);
}

/**
 * Does `work` once at a time, because ten hits of 1 need not equal one hit of 10. As soon as a run only calls for
 * rolls, every later run would do the same, so those rolls are simply owed that much more often.
 */
export function repeat(draft: Draft, times: number, work: (times: number) => void): void {
  for (let done = 0; done < times && !draft.view.isFinal; done += 1) {
    if (done === SINGLE_RUNS) return work(times - done);
    const before = draft.state;
    work(1);
    const left = times - done - 1;
    if (left === 0 || !differsOnlyInPrompts(before, draft.state)) continue;

    const known = new Set(before.prompts.map(({ id }) => id));
    for (const prompt of draft.state.prompts.filter(({ id }) => !known.has(id))) {
      draft.ask({ ...prompt, times: (prompt.times ?? 1) * left });
    }
    return;
  }
}
