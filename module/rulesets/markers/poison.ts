/** Each turn every toxin acts, and a fortitude check may remove one marker. */
import { type Draft, type Entry, LIMITS, type Script } from "../../engine";
import { askAnew, recoverable, revise } from "../shared/steps";
import { effectFields, hasEffects, suffer } from "./effects";
import type { Dialect } from "./dialect";

/** A toxin acts for as long as any marker is left, so one that loses its last marker hands its effects on. */
function removeMarker(draft: Draft, dialect: Dialect, entries: readonly Entry[]): void {
  const spare = entries.find((entry) => entry.value > 1 || !hasEffects(dialect, entry));
  if (spare) return draft.patch(spare, { value: spare.value - 1 });
  const [spent, heir] = entries;
  if (spent) draft.drop(spent);
  if (!spent || !heir) return;
  for (const { id, type } of effectFields(dialect)) {
    const [given, own] = [spent.data?.[id], heir.data?.[id]];
    if (!given) continue;
    const value = type === "number" ? Math.min(LIMITS.amount, Number(given) + Number(own ?? 0)) : own || given;
    draft.patch(heir, { data: { [id]: value } });
  }
}

export function poison(dialect: Dialect): Script {
  const kind = dialect.word("resistPoison");
  return {
    routines: {
      [dialect.word("toxins")](draft, { condition = "" }) {
        for (const entry of draft.entries(condition)) {
          if (!suffer(draft, dialect, entry)) draft.warn(dialect.word("toxins"), { condition });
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
