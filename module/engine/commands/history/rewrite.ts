/** Undo is replay: go back to before the first change that is undone or replaced, and run the others again. */
import type { Command } from "../../model/command";
import type { Context } from "../../model/context";
import type { State } from "../../model/state";
import type { Event } from "../events";
import type { Change } from "./change";
import { revert } from "./difference";
import { Replay } from "./replay";

/** A change, and what is to become of it. With no `edit`, it runs again. */
export interface Revision {
  change: Change;
  edit?: "undo" | Command;
}

export interface Rewritten {
  state: State;
  /** Each change as it now stands, in the order given; `undefined` for one that is undone. */
  changes: (Change | undefined)[];
  /** What the replacing commands reported. */
  reported: Event[];
}

/** The state before each of the changes that led to `state`, oldest first. */
export function statesBefore(state: State, changes: readonly Change[]): State[] {
  const states: State[] = [];
  for (const change of changes.toReversed()) states.unshift(revert(states[0] ?? state, change));
  return states;
}

/** `revisions` are all the changes that led to `state` since some point, oldest first. */
export function rewrite(state: State, context: Context, revisions: readonly Revision[]): Rewritten {
  const recorded = revisions.map(({ change }) => change);
  const originals = statesBefore(state, recorded);
  const replay = new Replay(originals[0] ?? state, context, recorded);
  const reported: Event[] = [];
  const changes = revisions.map(({ change, edit }, index) => {
    if (edit === undefined) return replay.repeat(change, originals[index] ?? state);
    if (edit === "undo") {
      replay.skip(change);
      return undefined;
    }
    const replaced = replay.replace(change, edit);
    reported.push(...replaced.reported);
    return replaced.change;
  });
  return { state: replay.state, changes, reported };
}
