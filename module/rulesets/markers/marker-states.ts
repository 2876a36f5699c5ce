/** The six states that stack. */
import { canRecover, type Definition, jsonCopy, type Ruleset, type Script } from "../../engine";
import { blocks, type Define, fixed, group, onRoll, recovers, tick, wayOut } from "../shared/clauses";
import { burning } from "./burning";
import { effectFields } from "./effects";
import { type Dialect, STEP } from "./dialect";
import { poison } from "./poison";

/** Initiative is no check, so nothing that says "all checks" reaches it. */
export const ALL_CHECKS = { none: ["initiative"] };

function definitions(dialect: Dialect): Definition[] {
  const { word } = dialect;
  const define = group("markers", { requires: dialect.requires, counting: "sum", pips: true });
  // The copy drops the properties that a dialect leaves undefined.
  const state: Define = (id, icon, ...clauses) => jsonCopy(define(dialect.condition(id), icon, ...clauses));

  return [
    state(
      "bleeding",
      "bleeding-wound",
      tick({ on: "turnStart", kind: dialect.hits, value: 0.5, per: "point", round: "up" }),
      recovers({ on: ["turnStart"], removes: "one" }),
    ),
    state(
      "blinded",
      "blindfold",
      { special: "blind" },
      onRoll({ ...ALL_CHECKS, value: -STEP, type: dialect.penaltyType }),
      recovers({ on: ["turnEnd"], removes: "one" }),
    ),
    state(
      "burning",
      "burning-round-shot",
      tick({ on: "turnStart", routine: word("burn") }),
      wayOut(word("putOut"), { removes: "one", cost: word("snap") }),
    ),
    state(
      "frozen",
      "ice-cube",
      fixed("speed", 0),
      blocks(word("hustle")),
      recovers({ on: ["turnEnd"], removes: "one" }),
    ),
    state(
      "poisoned",
      "poison-bottle",
      { categories: dialect.poisonCategories, fields: effectFields(dialect) },
      tick({ on: "turnStart", routine: word("toxins") }),
    ),
    state(
      "stunned",
      "star-swirl",
      { duration: { rounds: 1 } },
      // It has no type, and so goes past the one-step limit.
      onRoll({ ...ALL_CHECKS, value: -STEP, per: "point" }),
      recovers({ on: ["turnEnd"], routine: word("clearHead") }),
    ),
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
