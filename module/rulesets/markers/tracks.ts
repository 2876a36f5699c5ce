/** Hits, wits and grit, and the way from a failed check to being out. */
import { advise } from "./advice";
import { COUNTER, type Draft, type Gain, type Script } from "../../engine";
import { blocker } from "./blocks";
import { OWN } from "./dialect";
import { haveSameEffects } from "./effects";

/** Each track with the trait that it starts at, and the check that damage past its end forces. */
export const TRACKS = [
  { id: "hits", score: "strength", check: "hits" },
  { id: "wits", score: "sense", check: "wits" },
  { id: "grit", score: "heart", check: "resolve" },
] as const;

/** The state that failing each check gives. */
const FAILURES: Readonly<Record<string, string>> = {
  hits: "injured",
  wits: "flustered",
  resolve: "shaken",
  fortitude: "exhausted",
  buy: "strapped",
};

function callFor(draft: Draft, name: string, tn: number): void {
  draft.ask({ kind: "trial", label: `${name}Check`, check: { name, tn } });
}

export function damage(draft: Draft, amount: number, kind: string): boolean {
  const taken = Math.min(amount, draft.view.stats[kind] ?? 0);
  const check = TRACKS.find(({ id }) => id === kind)?.check;
  draft.bump(COUNTER.spent(kind), taken);
  if (check && amount > taken && !draft.view.has("out")) callFor(draft, check, amount - taken);
  return amount > 0;
}

export function heal(draft: Draft, amount: number, kind: string): void {
  if (draft.counter(COUNTER.spent(kind)) === 0) return;
  const condition = kind === "grit" ? blocker(draft.view, "recoverGrit") : undefined;
  if (condition) draft.warn("noGrit", { condition });
  else draft.bump(COUNTER.spent(kind), -amount);
}

export const trials: Script = {
  routines: {
    trial(draft, { prompt, verdict }) {
      const name = prompt?.check?.name ?? "";
      const condition = FAILURES[name];
      if (!condition || verdict?.success) return;
      const isSecond = draft.view.has(condition);
      if (isSecond && name === "buy") draft.warn("thrownOut");
      const isOut = isSecond && TRACKS.some(({ check }) => check === name);
      draft.run({ type: "add", condition: isOut ? "out" : condition });
    },
    narrate: (draft, { condition = "" }) => advise(draft, "narrate", condition),
  },
  procedures: {
    callCheck: {
      fields: [
        { id: "check", type: "choice", choices: Object.keys(FAILURES), initial: "resolve" },
        { id: "margin", type: "number", initial: 0 },
      ],
      run: (draft, { check, margin }) => callFor(draft, String(check), Number(margin)),
    },
  },
};

/** Whether a gain is a sickness that the creature already has, whoever passed it on and however far recovery has come. */
function isCaughtAgain(draft: Draft, gain: Gain): boolean {
  if (gain.condition !== "sick") return false;
  return draft.entries("sick").some((entry) => {
    const hasSameCourse = ["needsCure", "noRest"].every((id) => Boolean(entry.data?.[id]) === Boolean(gain.data?.[id]));
    return hasSameCourse && haveSameEffects(OWN, entry, gain);
  });
}

/** A state that takes no markers costs 1 grit when it would be gained again. */
export const repeats: Script = {
  admit(draft, gain) {
    const { condition, via } = gain;
    const isRepeat = via !== "set" && draft.definition(condition).counting === "state" && draft.view.has(condition);
    if (isRepeat && !draft.view.isFinal) {
      draft.note("repeated", { condition });
      draft.because(condition, false, () => draft.run({ type: "damage", amount: 1, kind: "grit" }));
    }
    return isRepeat && isCaughtAgain(draft, gain) ? undefined : gain;
  },
};
