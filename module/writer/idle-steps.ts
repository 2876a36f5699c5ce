/**
 * A command that did nothing may do something once an earlier change is undone: a heal after a heal, or a turn's end
 * after a cure. So it is recorded too, at the cost of a write.
 */
import { type HistoryRecord, isLive } from "../data/history";
import { applyTo, type Command, isEmpty, type State, statesBefore, unlessRefused, View } from "../engine";
import type { Step } from "./write";

function wouldAct(command: Command, state: State, { context }: View): boolean {
  const result = unlessRefused(() => applyTo(View.of(state, context), command));
  return result !== undefined && !isEmpty(result.change);
}

export function isWorthRecording(
  { command, turn, origin }: Step,
  view: View,
  records: readonly HistoryRecord[],
): boolean {
  if (origin === "clock") return false;
  // The numbers on a card can be typed over, and that needs a change to replace.
  if (origin === "card" && !turn) return true;
  const changes = records
    .filter(isLive)
    .map(({ change }) => change)
    .filter((change) => !isEmpty(change));
  if (changes.length === 0) return false;
  if (!turn && command.type !== "combatEnd") return true;

  // Most ticks do nothing to most creatures. One is recorded only if it would have acted on an earlier state, or on a
  // present condition with no other to keep it still.
  const { state } = view;
  const alone = state.entries.length > 1 ? state.entries.map((entry) => ({ ...state, entries: [entry] })) : [];
  return [...statesBefore(state, changes), ...alone].some((other) => wouldAct(command, other, view));
}
