/** Damage, fatigue, bleeding and burning, and what healing and rest take back. */
import { type Blow, canRecover, type Draft, lowerHighest, type Portion, type Script } from "../../engine";
import { recoverable, tally } from "../shared/steps";
import { FATAL, setting } from "./settings";
import { wound } from "./slots";
import { testResolve } from "./staggered";

export const DAMAGE_KINDS = ["physical", "fire", "cold", "fatigue"];

const SUCCESSES_PER_STEP = 2;

function chill(draft: Draft, taken: number): void {
  for (const entry of recoverable(draft, "burning")) {
    if (taken >= (entry.tn ?? setting(draft.settings, "woundsDefaultTn")))
      draft.patch(entry, { value: entry.value - 1 });
  }
}

/** Armor comes off a blow once, and does nothing against fatigue. */
export function protect(draft: Draft, { portions, isUnavoidable }: Blow): Portion[] {
  let armor = isUnavoidable ? 0 : (draft.view.stats.armor ?? 0);
  return portions.map(({ amount, kind }) => {
    if (kind === "fatigue" || amount === 0) return { amount, kind };
    const stopped = Math.min(amount, armor);
    armor -= stopped;
    if (stopped === amount) draft.note("armorHolds");
    return { amount: amount - stopped, kind };
  });
}

export function damage(draft: Draft, amount: number, kind: string): boolean {
  if (amount === 0) return false;
  if (kind === "fatigue") {
    draft.bump("fatigue", amount);
    testResolve(draft);
    return true;
  }
  if (kind === "cold") chill(draft, amount);
  wound(draft, Math.min(FATAL, Math.ceil(amount / setting(draft.settings, "woundsDamagePerLevel"))));
  return true;
}

/** Each point takes one level off whichever wound is then the worst. */
export function heal(draft: Draft, amount: number, kind: string): void {
  if (kind === "fatigue") draft.bump("fatigue", -amount);
  else lowerHighest(draft, "wounded", recoverable(draft, "wounded"), amount);
}

export const harm: Script = {
  rested(draft, { length }) {
    // The long rest that ends exhaustion is still taken while exhausted.
    if (draft.before.has("exhausted")) return draft.note("restedExhausted", { condition: "exhausted" });
    draft.setCounter("fatigue", 0);
    if (length === "long") heal(draft, setting(draft.settings, "woundsRestLevels"), "physical");
  },
  routines: {
    resistBleeding(draft, { entry, value, verdict }) {
      if (!verdict?.success) return wound(draft, value);
      if (!entry || !canRecover(entry)) return;
      const successes = (tally(entry, "successes") + 1) % SUCCESSES_PER_STEP;
      draft.patch(entry, { value: successes === 0 ? value - 1 : value, data: { successes } });
      draft.note(successes === 0 ? "bleedingSlows" : "bleedingHeld", { condition: "bleeding" });
    },
  },
  procedures: {
    exert: {
      fields: [{ id: "amount", type: "number", initial: 1, min: 1 }],
      effort: "act",
      run: (draft, { amount }) => draft.run({ type: "damage", kind: "fatigue", amount: Number(amount) }),
    },
  },
};
