/**
 * The ids of new entries and prompts. A replay gives each the id that its like had the first time, so that later
 * commands and chat cards which name it still find it.
 */
import fnv1a from "@sindresorhus/fnv1a";
import type { Command } from "../../model/command";
import type { Entry, Prompt, State } from "../../model/state";

/** An id, and a text that describes what it was given to. */
export type IssuedId = [id: string, likeness: string];

export function entryLikeness({ condition, source, against, stacking }: Omit<Entry, "id">): string {
  return [condition, source, against, stacking].join("|");
}

export function promptLikeness({ kind, condition, label, entry }: Omit<Prompt, "id">): string {
  return ["?", kind, condition, label, entry].join("|");
}

/** What a replay knows of the ids that were given out the first time. */
export interface EarlierIds {
  /** The ids to use again, in order of preference. */
  reusable: readonly IssuedId[];
  /** A later command may name these, so nothing else may get one. */
  reserved: ReadonlySet<string>;
}

/** Gives out the ids of one command. */
export class IdSource {
  readonly issued: IssuedId[] = [];
  #prefix?: string;
  #count = 0;

  constructor(
    private readonly command: Command,
    private readonly start: State,
    private readonly earlier?: EarlierIds,
  ) {}

  next(likeness: string, state: State): string {
    const id = this.#reused(likeness, state) ?? this.#fresh(state);
    this.issued.push([id, likeness]);
    return id;
  }

  #reused(likeness: string, state: State): string | undefined {
    const isUnused = (id: string): boolean => !this.issued.some(([used]) => used === id) && isFree(id, state);
    return this.earlier?.reusable.find(([id, like]) => like === likeness && isUnused(id))?.[0];
  }

  /** Ids follow from the command, so the same command on the same state gives the same result. */
  #fresh(state: State): string {
    this.#prefix ??= fnv1a(this.command.id ?? JSON.stringify([this.start, this.command]), { size: 64 }).toString(36);
    for (;;) {
      const id = `${this.#prefix}-${this.#count}`;
      this.#count += 1;
      if (isFree(id, state) && !this.earlier?.reserved.has(id)) return id;
    }
  }
}

function isFree(id: string, { entries, prompts }: State): boolean {
  return !entries.some((entry) => entry.id === id) && !prompts.some((prompt) => prompt.id === id);
}
