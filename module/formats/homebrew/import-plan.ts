/** What importing a file of homebrew would change in a world. */
import { dequal } from "dequal/lite";
import { problemsOf, type Rulesets } from "./check";
import { freeId, redirected, renamed } from "./ids";
import { type Data, idsOf } from "./names";
import { type Homebrew, keyOf, type Problem } from "./shape";

export interface Step {
  homebrew: Homebrew;
  status: "new" | "changed" | "unchanged";
  /** The fields in which the file differs from the world. */
  fields: string[];
  /** The name of the condition that this one replaces, if that is another name. */
  replaces?: string;
}

export interface Plan {
  steps: Step[];
  /** With any of these, nothing may be written. */
  problems: Problem[];
}

/** Release 0.1 gave these ids to every name without a Latin letter, so they do not say which condition is meant. */
const NAMELESS_ID = /^condition(?:-\d+)?$/;

/** Gives an entry an id of its own where it shares a nameless id with an unrelated condition of the world. */
function withoutClashes(world: readonly Homebrew[], file: readonly Homebrew[]): readonly Homebrew[] {
  let entries = file;
  for (const { id, ruleset, name } of file) {
    const others = world.filter((other) => other.ruleset === ruleset && other.name !== name);
    if (!NAMELESS_ID.test(id) || !idsOf(others).includes(id)) continue;
    const newId = freeId(name, idsOf([...others, ...entries]));
    entries = entries.map((entry) => {
      if (entry.ruleset !== ruleset) return entry;
      return entry.id === id ? renamed(entry, newId) : redirected(entry, id, newId);
    });
  }
  return entries;
}

function differingFields(before: Data, after: Data): string[] {
  return Object.keys({ ...after, ...before }).filter((field) => !dequal(before[field], after[field]));
}

function stepFor(homebrew: Homebrew, before?: Homebrew): Step {
  if (!before) return { homebrew, status: "new", fields: [] };
  const fields = differingFields(before, homebrew);
  const replaces = before.name === homebrew.name ? undefined : before.name;
  return { homebrew, status: fields.length > 0 ? "changed" : "unchanged", fields, replaces };
}

/** An entry replaces the world's condition of the same ruleset and id. An import deletes nothing. */
export function planImport(world: readonly Homebrew[], file: readonly Homebrew[], rulesets: Rulesets): Plan {
  const entries = withoutClashes(world, file);
  const present = new Map(world.map((homebrew) => [keyOf(homebrew), homebrew]));
  const steps = entries.map((homebrew) => stepFor(homebrew, present.get(keyOf(homebrew))));

  const incoming = new Set(entries.map(keyOf));
  const kept = world.filter((homebrew) => !incoming.has(keyOf(homebrew)));
  const problems = steps.flatMap(({ homebrew, status }, index) => {
    if (status === "unchanged") return [];
    return problemsOf(homebrew, [...kept, ...entries.toSpliced(index, 1)], rulesets);
  });
  return { steps, problems };
}
