/** Each turn every toxin acts, and a fortitude check may remove one marker. */
import { advise } from "./advice";
import { type Draft, drain, type Entry, LIMITS, type Script } from "../../engine";
import { askAnew, recoverable, revise } from "../shared/steps";
import type { Dialect } from "./dialect";
import { hasEffects, inheritedEffects, suffer } from "./effects";

/** Takes a marker from an entry that can spare one, if there is any, so that each toxin keeps its own entry. */
function removeMarker(draft: Draft, dialect: Dialect, entries: readonly Entry[]): void {
  const spare = entries.find((entry) => entry.value > 1 || !hasEffects(dialect, entry));
  drain(draft, spare ? [spare] : entries, 1);
}

/** A toxin acts for as long as any marker is left, so one that has lost its last marker hands its effects on. */
function handOn(draft: Draft, dialect: Dialect, spent: Entry): void {
  const others = draft.entries(spent.condition);
  const alike = others.filter(({ secret }) => secret === spent.secret);
  const candidates = alike.length > 0 ? alike : others;
  const heir = candidates.find(({ remaining, until }) => remaining === undefined && !until) ?? candidates.at(0);
  if (!heir) return;
  // An entry that takes on a secret toxin's effects would give them away, and so becomes secret itself.
  draft.patch(heir, { data: inheritedEffects(dialect, spent, heir), secret: spent.secret ?? heir.secret });
}

export function poison(dialect: Dialect): Script {
  const kind = dialect.word("resistPoison");
  return {
    drained(draft, entry) {
      if (entry.condition === dialect.condition("poisoned") && hasEffects(dialect, entry))
        handOn(draft, dialect, entry);
    },

    routines: {
      [dialect.word("toxins")](draft, { condition = "" }) {
        for (const entry of draft.entries(condition)) {
          if (!suffer(draft, dialect, entry)) advise(draft, dialect.word("toxins"), condition);
        }
        const resisting = [condition, ...(draft.definition(condition).categories ?? [])];
        askAnew(draft, { kind, condition, check: { ...dialect.fortitude, resisting } });
      },

      [kind](draft, { condition = "", value, verdict }) {
        if (verdict?.success && verdict.result >= value) removeMarker(draft, dialect, recoverable(draft, condition));
      },
    },

    /** The margin to meet is the number of markers when the check is rolled. */
    settle: (draft) =>
      revise(draft, kind, ({ condition = "", check }) => ({
        check: { ...check, tn: Math.min(draft.view.value(condition), LIMITS.amount) },
      })),
  };
}
