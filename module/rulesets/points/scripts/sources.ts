/** What a source's category means: transformations override one another, and some sources can be dispelled. */
import {
  type Draft,
  type Effect,
  entriesEndingWith,
  type Entry,
  isInReach,
  reaches,
  type Script,
  type View,
} from "../../../engine";
import { OUTRANKING } from "../ranks";

const DISPELLABLE = ["magic", "possession", "illusion", "mind-affecting"];

function isTransformation({ context }: Draft, { condition, categories = [] }: Effect): boolean {
  const nature = context.definitions.get(condition)?.categories ?? [];
  return [...nature, ...categories].includes("transformation");
}

function entriesOf(view: View, wanted: readonly string[]): Entry[] {
  return view.state.entries.filter(({ condition, categories = [], lasting }) => {
    const own = condition === "possessed" ? ["possession"] : categories;
    return !lasting && own.some((category) => wanted.includes(category));
  });
}

function isReachable(view: View, entry: Entry): boolean {
  return isInReach(view, entriesEndingWith(view, entry));
}

/** The entry of one of the categories that a procedure's fields point to. A player cannot point to a secret. */
function find(
  draft: Draft,
  wanted: readonly string[],
  { condition, source }: Record<string, unknown>,
): Entry | undefined {
  const known = draft.context.options.veiled ? draft.view.open : draft.view;
  const named = entriesOf(known, wanted).filter(
    (each) => (!condition || each.condition === condition) && (!source || each.source === source),
  );
  if (named.length === 0) {
    draft.warn("noSuchEffect");
    return undefined;
  }
  const reachable = named.find((entry) => isReachable(draft.view, entry));
  return reachable ?? (reaches(draft) ? named[0] : undefined);
}

function end(draft: Draft, entry: Entry): void {
  if (entry.source) draft.run({ type: "endSource", source: entry.source });
  else draft.drop(entry);
}

function askDispeller(draft: Draft, { id, condition, secret }: Entry, traits: string[], tn: number): void {
  draft.ask({ kind: "dispel", condition, entry: id, secret, helper: true, check: { traits, tn } });
}

const WHICH = [
  { id: "condition", type: "condition" },
  { id: "source", type: "text" },
] as const;

export const sources: Script = {
  /** Immunity does not stop a creature from transforming itself, nor a source that outranks what its sheet lists. */
  waives({ data }, { immunities }) {
    const outranked = data?.[OUTRANKING] ? immunities : [];
    return data?.own ? ["transformation", ...outranked] : [...outranked];
  },

  admit(draft, gain) {
    if (!isTransformation(draft, gain)) return gain;
    const { condition, source } = gain;
    const isOwn = Boolean(gain.data?.own);
    // One source may bring several conditions, and more of the same points are no new transformation.
    const isSame = (entry: Entry): boolean =>
      entry.source === source &&
      (source !== undefined || (entry.condition === condition && condition !== "transformed"));
    const earlier = draft.state.entries.filter((entry) => isTransformation(draft, entry) && !isSame(entry));

    if (isOwn && earlier.some(({ data }) => !data?.own)) {
      draft.warn("cannotTransform");
      return undefined;
    }
    for (const entry of earlier.filter(({ lasting }) => !lasting)) {
      draft.drop(entry);
      draft.note("overridden", { condition: entry.condition });
    }
    return gain;
  },

  routines: {
    /** The caster's Will stands in for a roll that the source never made. */
    opposeDispel(draft, { entry, prompt, verdict }) {
      if (entry) askDispeller(draft, entry, prompt?.data?.traits as string[], verdict?.successes ?? 0);
    },
    dispel(draft, { entry, condition = "", verdict }) {
      if (entry && verdict?.success) end(draft, entry);
      draft.note(verdict?.success ? "dispelled" : "notDispelled", { condition });
    },
  },

  procedures: {
    dispel: {
      inCombat: true,
      fields: [
        ...WHICH,
        { id: "attribute", type: "trait", initial: "int" },
        { id: "skill", type: "trait", initial: "occult" },
      ],
      offered: (view) => entriesOf(view, DISPELLABLE).some((entry) => isReachable(view, entry)),
      run(draft, args) {
        const entry = find(draft, DISPELLABLE, args);
        if (!entry) return;
        const { id, condition, secret, tn } = entry;
        const traits = [args.attribute, args.skill].filter(Boolean).map(String);
        if (tn !== undefined) return askDispeller(draft, entry, traits, tn);
        const check = { name: "will" };
        draft.ask({ kind: "opposeDispel", condition, entry: id, secret, helper: true, check, data: { traits } });
      },
    },
    seeThrough: {
      fields: WHICH,
      effort: "act",
      offered: (view) => entriesOf(view, ["illusion"]).length > 0,
      run(draft, args) {
        const entry = find(draft, ["illusion"], args);
        if (entry) end(draft, entry);
      },
    },
  },
};
