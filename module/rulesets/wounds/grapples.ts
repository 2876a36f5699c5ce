/** A grapple has two sides. Each holds an entry against the other, whose TN is the other's Power defense. */
import { type Command, type Draft, OrdealError, ruleLine, type Script, type State } from "../../engine";

const PER_EXTRA_OPPONENT = -2;

function opponents({ entries }: State): string[] {
  return entries.flatMap(({ condition, against }) => (condition === "grappling" && against ? against : []));
}

function relay(draft: Draft, to: string, command: Command): void {
  draft.report({ type: "relay", to, command });
}

export const grapples: Script = {
  admit(draft, gain) {
    if (gain.condition !== "grappling" || gain.via !== "add") return gain;
    const known = draft
      .entries("grappling")
      .find((entry) => (entry.against ?? entry.source) === (gain.against ?? gain.source));
    if (!known) return { ...gain, amount: 1 };
    // The other side's answer brings only its TN, which ends the exchange.
    draft.patch(known, { tn: gain.tn ?? known.tn });
    return undefined;
  },
  settle(draft) {
    const { self } = draft.context.options;
    if (self === undefined) return;
    const before = opponents(draft.before.state);
    const now = opponents(draft.state);
    const side = { condition: "grappling", against: self };
    for (const other of now.filter((each) => !before.includes(each))) {
      relay(draft, other, { type: "add", ...side, tn: draft.view.stats.powerDefense });
    }
    for (const other of before.filter((each) => !now.includes(each))) relay(draft, other, { type: "remove", ...side });
  },
  lines({ view, facts }) {
    const extra = (view.conditions.get("grappling")?.entries.length ?? 0) - 1;
    return facts.has("escape") && extra > 0 ? [ruleLine("extraOpponents", extra * PER_EXTRA_OPPONENT)] : [];
  },
  procedures: {
    grapple: {
      fields: [{ id: "target", type: "actor", required: true }],
      effort: "exert",
      inCombat: true,
      run(draft, { target }) {
        if (!target) throw new OrdealError("fieldMissing", { field: "target" });
        if (target === draft.context.options.self) draft.warn("grappleSelf");
        else draft.run({ type: "add", condition: "grappling", against: String(target) });
      },
    },
  },
};
