/** What more cold does to the frozen, and how an ability's ice thaws when the ability gives it no end. */
import { canRecover, type Draft, isImmune, type Script } from "../../../engine";

const condition = "freeze";

/** Such ice turns into the freeze points that would have caused it, and their rules take over. */
function melt(draft: Draft): void {
  for (const entry of draft.entries("frozen")) {
    const { source, secret, categories, remaining, until, data } = entry;
    if (!source || remaining || until || data?.unthawing || !canRecover(entry)) continue;
    draft.drop(entry);
    if (isImmune(draft.view, { condition })) continue;
    draft.insert({ condition, value: draft.view.threshold(draft.definition(condition)), source, secret, categories });
  }
}

function warm(draft: Draft): void {
  if (!draft.context.options.situation?.includes("cold")) melt(draft);
}

export const freezing: Script = {
  admit(draft, gain) {
    // `set` is the GM naming a number, and neither more cold nor more fire.
    if (gain.via === "set") return gain;
    if (gain.condition === "burn") melt(draft);
    if (gain.condition !== condition || !draft.view.has("frozen")) return gain;
    draft.because("frozen", false, () => draft.run({ type: "damage", amount: gain.amount, kind: "lethal" }));
    return undefined;
  },

  before(draft, moment) {
    if (moment === "roundEnd") warm(draft);
  },

  // The points that it melts into lose their first one a round later, as they do in combat.
  beforeTime: warm,
};
