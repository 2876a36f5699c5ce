import type { Command } from "../model/command";
import { type Context, definitionOf } from "../model/context";
import type { Definition } from "../model/definition";
import { OrdealError } from "../model/errors";
import type { Event } from "./events";
import { entryLikeness, type IdSource, promptLikeness } from "./history/ids";
import type { Ruleset, Settings } from "../model/ruleset";
import { LIMITS, type Scalar } from "../model/schema";
import type { Entry, Prompt, State } from "../model/state";
import { View } from "../derive/view";

/** A span of time owes at most this many separate prompts of one kind; the last of them carries the rest. */
const SEPARATE_PROMPTS = 40;

/** Ticks can cause moments that cause ticks. Past this depth the definitions must be chasing each other. */
const MAX_DEPTH = 24;

type NoteData = Readonly<Record<string, Scalar>>;

/** Drops what is `undefined`, so that a state is the same after a trip through JSON. */
export function jsonCopy<T extends object>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** One command at work. Each change makes a new state, and `view` always follows it. */
export class Draft {
  readonly ruleset: Ruleset;
  readonly settings: Settings;
  readonly context: Context;
  readonly events: Event[] = [];
  state: State;
  /** The condition whose tick is running, which damage is then put down to. */
  cause?: string;
  /** What is being done must stay secret, and so must all that it brings. */
  isSecret = false;
  #view: View;
  #gainView?: View;
  #depth = 0;

  constructor(
    /** The view from before the command, or from before this step of a batch. */
    public before: View,
    private readonly ids: IdSource,
    private readonly dispatch: (draft: Draft, command: Command) => void,
  ) {
    this.ruleset = before.ruleset;
    this.settings = before.settings;
    this.context = before.context;
    this.state = before.state;
    this.#view = before;
  }

  get view(): View {
    if (this.#view.state !== this.state) this.#view = View.of(this.state, this.context);
    return this.#view;
  }

  /** The view by which points are sized, let in and capped. It is the present one, except within `withGainView`. */
  get gainView(): View {
    return this.#gainView ?? this.view;
  }

  /** Does `work` with gains judged by an earlier view, or by the present one if none is given. */
  withGainView(view: View | undefined, work: () => void): void {
    const outer = this.#gainView;
    this.#gainView = view;
    work();
    this.#gainView = outer;
  }

  /** Runs another command as a step of this one. */
  run(command: Command): void {
    this.#depth += 1;
    if (this.#depth > MAX_DEPTH) throw new OrdealError("endlessTicks", { condition: this.cause ?? command.type });
    this.dispatch(this, command);
    this.#depth -= 1;
  }

  /** Does `work` on behalf of a condition, secretly if `isSecret`. */
  because(condition: string | undefined, isSecret: boolean, work: () => void): void {
    const outer = { cause: this.cause, isSecret: this.isSecret };
    this.cause = condition;
    this.isSecret = outer.isSecret || isSecret;
    work();
    this.cause = outer.cause;
    this.isSecret = outer.isSecret;
  }

  definition(condition: string): Definition {
    return definitionOf(this.context, condition);
  }

  counter(id: string): number {
    return this.state.counters[id] ?? 0;
  }

  setCounter(id: string, value: number): void {
    this.setCounters([[id, value]]);
  }

  /** Sets several counters in one new state. One that comes to 0 or less is removed. */
  setCounters(values: readonly (readonly [id: string, value: number])[]): void {
    const changed = values.filter(([id, value]) => Math.max(0, value) !== this.counter(id));
    if (changed.length === 0) return;
    const counters = { ...this.state.counters };
    for (const [id, value] of changed) {
      if (value > 0) counters[id] = value;
      else Reflect.deleteProperty(counters, id);
    }
    this.state = { ...this.state, counters };
  }

  bump(id: string, by: number): void {
    this.setCounter(id, this.counter(id) + by);
  }

  entries(condition: string): Entry[] {
    return this.state.entries.filter((entry) => entry.condition === condition);
  }

  insert(fields: Omit<Entry, "id">): Entry {
    if (this.state.entries.length >= LIMITS.entries) throw new OrdealError("tooManyEntries", { limit: LIMITS.entries });
    const entry = jsonCopy({ id: this.ids.next(entryLikeness(fields), this.state), ...fields });
    this.state = { ...this.state, entries: [...this.state.entries, entry] };
    return entry;
  }

  /** Changes an entry. `data` is merged, and a value of 0 or less removes the entry. */
  patch({ id }: Entry, changes: Partial<Omit<Entry, "id">>): void {
    const { entries } = this.state;
    const index = entries.findIndex((each) => each.id === id);
    const entry = entries[index];
    if (!entry) return;
    const data = changes.data ? { ...entry.data, ...changes.data } : entry.data;
    const patched = (changes.value ?? entry.value) > 0 ? [jsonCopy({ ...entry, ...changes, data })] : [];
    this.state = { ...this.state, entries: entries.toSpliced(index, 1, ...patched) };
  }

  drop(entry: Entry): void {
    this.patch(entry, { value: 0 });
  }

  /** Calls for a roll, `times` over. */
  ask({ times = 1, ...fields }: Omit<Prompt, "id">): void {
    const isSecret = this.isSecret || (fields.condition !== undefined && this.view.isSecret(fields.condition));
    const separate = Math.min(times, SEPARATE_PROMPTS);
    const prompts = Array.from({ length: separate }, (_, index) => {
      const owed = index === separate - 1 ? times - index : 1;
      return jsonCopy({
        ...fields,
        id: this.ids.next(promptLikeness(fields), this.state),
        times: owed > 1 ? owed : undefined,
        secret: fields.secret || isSecret || undefined,
      });
    });
    this.state = { ...this.state, prompts: [...this.state.prompts, ...prompts] };
  }

  /** Takes back the prompts that are no longer wanted. */
  withdraw(isUnwanted: (prompt: Prompt) => boolean): void {
    if (!this.state.prompts.some(isUnwanted)) return;
    this.state = { ...this.state, prompts: this.state.prompts.filter((prompt) => !isUnwanted(prompt)) };
  }

  report(event: Event): void {
    this.events.push(jsonCopy(this.isSecret ? { ...event, only: "gm" } : event));
  }

  /** Says what happened. `data.condition` and `data.trait` are worded as names. */
  note(key: string, data: NoteData = {}, warning = false): void {
    const { condition, ...others } = data;
    this.report({ type: "note", key, warning, condition: condition?.toString(), data: others });
  }

  /** Says why something did not happen. */
  warn(key: string, data: NoteData = {}): void {
    this.note(key, data, true);
  }
}
