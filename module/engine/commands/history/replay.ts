/** Runs recorded changes again, one after another, on a state from which something has been taken out. */
import { dequal } from "dequal/lite";
import { View } from "../../derive/view";
import type { Command } from "../../model/command";
import type { Context } from "../../model/context";
import { OrdealError } from "../../model/errors";
import type { State } from "../../model/state";
import { applyTo } from "../apply";
import type { Event } from "../events";
import { type Change, isReported, type Run } from "./change";
import { type Difference, differenceBetween, isEmpty, promptsRaisedBy, redo } from "./difference";
import { type IssuedId, promptLikeness } from "./ids";
import { withInputs } from "./inputs";

/** What the commands of one change did when they ran again. */
interface Outcome {
  state: State;
  difference: Difference;
  runs: Run[];
  /** The events that the commands reported themselves. */
  reported: Event[];
  /** Why the first command was refused, if it was. */
  refusal?: OrdealError;
}

function idsOf({ runs = [] }: Pick<Change, "runs">): IssuedId[] {
  return runs.flatMap(({ ids = [] }) => ids);
}

/** Whether two differences do the same, wherever their items stand in the lists. */
function isSame(one: Difference, other: Difference): boolean {
  const essence = ({ counters, entries, prompts }: Difference): unknown => [
    Object.fromEntries(counters),
    [...entries, ...prompts].map(({ before, after }) => [before, after]),
  ];
  return dequal(essence(one), essence(other));
}

export class Replay {
  /** Ids whose entry or prompt no longer comes about, latest first. Its like takes the id over, if one turns up. */
  #vacant: IssuedId[] = [];
  /** For the rest of a prompt that was owed several times: the prompt that is open again in its place. */
  readonly #standIns = new Map<string, string>();
  readonly #reserved: ReadonlySet<string>;

  constructor(
    public state: State,
    private readonly context: Context,
    changes: readonly Change[],
  ) {
    this.#reserved = new Set(changes.flatMap(idsOf).map(([id]) => id));
  }

  /** Passes over a change that is undone. */
  skip(change: Change): void {
    this.#vacant.unshift(...idsOf(change));
    if (!change.runs?.some(({ command }) => command.type === "resolve")) return;
    const answered = change.prompts.flatMap(({ before, after }) => (before && !after ? before : []));
    for (const rest of promptsRaisedBy(change)) {
      const original = answered.find((prompt) => promptLikeness(prompt) === promptLikeness(rest));
      if (original) this.#standIns.set(rest.id, this.#standIns.get(original.id) ?? original.id);
    }
  }

  /** Runs a change again, and returns it as it now stands. `original` is the state that it first ran on. */
  repeat(change: Change, original: State): Change {
    if (!change.runs) return this.#keep(change);
    const outcome = this.#run(change, this.state, this.#vacant);
    // If the command does the same with and without what was undone, then only an edit of the rules can explain a new
    // result. It did not depend on what was undone, and so it stays as it was.
    const isNew = !isSame(outcome.difference, change);
    if (isNew && isSame(outcome.difference, this.#run(change, original, []).difference)) return this.#keep(change);
    return this.#accept(change, outcome, change.dropped === true || !isEmpty(change));
  }

  /** Runs another command in the place of a change's own. The rolls that followed it count if they still fit. */
  replace(change: Change, command: Command): { change: Change; reported: Event[] } {
    const [first, ...followers] = change.runs ?? [];
    if (!first) throw new OrdealError("cannotReplace");
    const runs = [{ ...first, command }, ...followers];
    const outcome = this.#run({ ...change, runs }, this.state, this.#vacant);
    if (outcome.refusal) throw outcome.refusal;
    return { change: this.#accept(change, outcome, false), reported: outcome.reported };
  }

  #keep(change: Change): Change {
    const before = this.state;
    this.state = redo(before, change);
    const difference = differenceBetween(before, this.state);
    const isDropped = isEmpty(difference) && !isEmpty(change);
    return isDropped ? { ...change, ...difference, dropped: true } : { ...change, ...difference };
  }

  #accept(change: Change, { state, difference, runs }: Outcome, hadEffect: boolean): Change {
    this.state = state;
    const present = new Set([...state.entries, ...state.prompts].map(({ id }) => id));
    this.#vacant = [...idsOf(change), ...this.#vacant].filter(([id]) => !present.has(id));
    const rewritten = { ...difference, runs, inputs: change.inputs ?? {} };
    return hadEffect && isEmpty(difference) ? { ...rewritten, dropped: true } : rewritten;
  }

  #run({ runs = [], inputs = {} }: Change, start: State, vacant: readonly IssuedId[]): Outcome {
    const then = withInputs(start, this.context, inputs);
    let view = View.of(then.state, then.context);
    let refusal: OrdealError | undefined;
    const reported: Event[] = [];
    const repeated = runs.map((run, index): Run => {
      if (refusal) return run;
      const earlier = { reusable: [...(run.ids ?? []), ...vacant], reserved: this.#reserved };
      try {
        const result = applyTo(view, this.#redirected(run.command, view.state), earlier);
        view = result.view;
        reported.push(...result.events.filter(isReported));
        return withEarlierIds(result.change.runs?.[0] ?? run, run);
      } catch (error) {
        if (!(error instanceof OrdealError)) throw error;
        if (index === 0) refusal = error;
        return run;
      }
    });
    const { counters, entries, prompts } = view.state;
    const state = { ...start, counters, entries, prompts };
    return { state, difference: differenceBetween(start, state), runs: repeated, reported, refusal };
  }

  #redirected(command: Command, state: State): Command {
    if (!("prompt" in command)) return command;
    const { prompt } = command;
    if (typeof prompt !== "string" || state.prompts.some(({ id }) => id === prompt)) return command;
    return { ...command, prompt: this.#standIns.get(prompt) ?? prompt };
  }
}

/** A run keeps the ids that it no longer needs, since another undo may bring back what they stood for. */
function withEarlierIds(run: Run, earlier: Run): Run {
  const used = new Set(run.ids?.map(([id]) => id));
  const ids = [...(run.ids ?? []), ...(earlier.ids ?? []).filter(([id]) => !used.has(id))];
  return ids.length > 0 ? { command: run.command, ids } : run;
}
