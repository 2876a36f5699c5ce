/** The six states that stack. */
import { canRecover, type Definition, type Modifier, jsonCopy, type Ruleset, type Script } from "../../engine";
import { blocks, button, define, fixed, type Particulars } from "../shared/clauses";
import { burning } from "./burning";
import { effectFields } from "./effects";
import { type Dialect, STEP } from "./dialect";
import { poison } from "./poison";

/** Initiative is no check, so nothing that says "all checks" reaches it. */
export const ALL_CHECKS = { on: "roll", none: ["initiative"] } satisfies Modifier;

function definitions(dialect: Dialect): Definition[] {
  const { word } = dialect;
  const state = (id: string, icon: string, clauses: Particulars): Definition =>
    jsonCopy(
      define(dialect.condition(id), icon, "markers", {
        requires: dialect.requires,
        counting: "sum",
        pips: true,
        ...clauses,
      }),
    );

  return [
    state("bleeding", "bleeding-wound", {
      ticks: [{ on: "turnStart", kind: dialect.hits, value: 0.5, per: "point", round: "up" }],
      recovery: [{ on: ["turnStart"], removes: "one" }],
    }),
    state("blinded", "blindfold", {
      special: "blind",
      modifiers: [{ ...ALL_CHECKS, value: -STEP, type: dialect.penaltyType }],
      recovery: [{ on: ["turnEnd"], removes: "one" }],
    }),
    state("burning", "burning-round-shot", {
      ticks: [{ on: "turnStart", routine: word("burn") }],
      recovery: [button(word("putOut"), { removes: "one", cost: word("snap") })],
    }),
    state("frozen", "ice-cube", {
      modifiers: [fixed("speed", 0)],
      blocks: blocks(word("hustle")),
      recovery: [{ on: ["turnEnd"], removes: "one" }],
    }),
    state("poisoned", "poison-bottle", {
      categories: dialect.poisonCategories,
      fields: effectFields(dialect),
      ticks: [{ on: "turnStart", routine: word("toxins") }],
    }),
    state("stunned", "star-swirl", {
      duration: { rounds: 1 },
      // It has no type, and so goes past the one-step limit.
      modifiers: [{ ...ALL_CHECKS, value: -STEP, per: "point" }],
      recovery: [{ on: ["turnEnd"], routine: word("clearHead") }],
    }),
  ];
}

/** The turn that ends the oldest stunned marker ends them all, even those gained during it. */
function stunned({ word }: Dialect): Script {
  return {
    routines: {
      [word("clearHead")](draft, { condition = "" }) {
        const isDue = (remaining = Infinity): boolean => remaining <= draft.ruleset.time.round;
        const entries = draft.entries(condition).filter((entry) => canRecover(entry) && isDue(entry.remaining));
        if (entries.some(({ begun }) => begun)) entries.forEach((entry) => draft.drop(entry));
      },
    },
  };
}

export function markerStates(dialect: Dialect): Pick<Ruleset, "conditions" | "scripts"> {
  return { conditions: definitions(dialect), scripts: [burning(dialect), poison(dialect), stunned(dialect)] };
}
