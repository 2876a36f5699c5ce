/** A Mystic's healing, and the breaking of what is magical. Both go by a definition's data, so they serve homebrew too. */
import type { Draft, Entry, Script, View } from "../../engine";
import { askAnew } from "../shared/steps";
import { ATTRIBUTES, MAGICAL, thresholdFor } from "./terms";

export function isMagical({ context }: View, { condition, categories = [] }: Entry): boolean {
  return [...categories, ...(context.definitions.get(condition)?.categories ?? [])].includes(MAGICAL);
}

/** The worst entry first. A player's command does not see what is secret, and death is past all this. */
function curable({ view, context }: Draft, condition: string): Entry[] {
  const tracker = (context.options.veiled ? view.open : view).conditions.get(condition);
  if (!tracker || view.isFinal) return [];
  return tracker.entries.filter(({ boundTo }) => boundTo === undefined).toSorted((a, b) => b.value - a.value);
}

export const mysticHealing: Script = {
  procedures: {
    /** One roll either removes the condition that it names or, naming none, restores Health. */
    mysticHealing: {
      fields: [
        { id: "cures", type: "condition" },
        { id: "attribute", type: "choice", choices: [...ATTRIBUTES], initial: "wit" },
      ],
      offered: (view) => !view.isFinal && (view.conditions.size > 0 || view.stats.health !== view.stats.healthMax),
      run(draft, { cures, attribute }) {
        const traits = [String(attribute), "odd"];
        const condition = cures ? String(cures) : undefined;
        const entries = condition ? curable(draft, condition) : [];
        const entry = entries.find((each) => !isMagical(draft.view, each));
        if (condition && !entry) return draft.warn(entries.length > 0 ? "beyondHealing" : "absent", { condition });

        const kind = entry ? "mysticCure" : "mysticMend";
        const check = { traits, tn: entry ? thresholdFor(entry.value) : 1 };
        draft.withdraw((old) => old.kind === "mysticCure" || old.kind === "mysticMend");
        draft.ask({ kind, condition, entry: entry?.id, helper: true, check });
      },
    },
  },
  routines: {
    mysticCure(draft, { condition = "", entry, verdict }) {
      if (entry && verdict?.success) draft.drop(entry);
      else draft.note("persists", { condition });
    },
    mysticMend: (draft, { verdict }) => draft.run({ type: "heal", amount: verdict?.successes ?? 0 }),
  },
};

export const counterMagic: Script = {
  procedures: {
    counterMagic: {
      fields: [
        { id: "breaks", type: "condition" },
        { id: "magic", type: "number", initial: 0 },
      ],
      offered: (view) => !view.isFinal && view.state.entries.some((entry) => isMagical(view, entry)),
      run(draft, { breaks, magic }) {
        const entries = (breaks ? [String(breaks)] : [...draft.view.conditions.keys()])
          .flatMap((condition) => curable(draft, condition))
          .filter((entry) => isMagical(draft.view, entry));
        const entry = entries.find(({ data }) => !data?.tried);
        if (!entry) return draft.warn(entries.length > 0 ? "restFirst" : "nothingMagical");

        const { id, condition, value, tn = thresholdFor(value), secret } = entry;
        const extra = [{ id: "casterMagic", value: Number(magic) }];
        const check = { name: "wit-save", tn, extra, resisting: [condition, MAGICAL] };
        askAnew(draft, { kind: "breakMagic", condition, entry: id, check, secret });
      },
    },
  },
  routines: {
    breakMagic(draft, { condition = "", entry, verdict }) {
      if (!entry) return;
      if (verdict?.success) return draft.drop(entry);
      draft.patch(entry, { data: { tried: true } });
      draft.note("unbroken", { condition });
    },
  },
  rested(draft, { length }) {
    if (length !== "long") return;
    for (const entry of draft.state.entries) if (entry.data?.tried) draft.patch(entry, { data: { tried: false } });
  },
};
