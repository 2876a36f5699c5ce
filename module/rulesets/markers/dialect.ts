/** The six marker states serve two rulesets. This is all that differs between them. */
import type { CheckRequest, Command } from "../../engine";

export interface Dialect {
  /** The id of a condition. */
  condition(id: string): string;
  /** The id of a routine, a field, a note or any other word. */
  word(id: string): string;
  /** The setting that switches the states on. */
  requires?: string;
  /** The kind of damage that hits are. */
  hits: string;
  /** What a toxin can wear down, each with the command that does it. */
  losses: Readonly<Record<"hits" | "grit", (amount: number) => Command>> &
    Readonly<Record<string, (amount: number) => Command>>;
  /** The type of modifier that an ordinary penalty is. */
  penaltyType?: string;
  fortitude: CheckRequest;
  poisonCategories?: string[];
}

/** The type of a bonus or a penalty, which cancel each other and come to one step at most. */
export const STEP_TYPE = "step";
export const STEP = 2;

const damage =
  (kind: string) =>
  (amount: number): Command => ({ type: "damage", amount, kind });

export const OWN: Dialect = {
  condition: (id) => id,
  word: (id) => id,
  hits: "hits",
  losses: { hits: damage("hits"), wits: damage("wits"), grit: damage("grit") },
  penaltyType: STEP_TYPE,
  fortitude: { name: "fortitude" },
};

export const LENT: Dialect = {
  condition: (id) => `marker-${id}`,
  word: (id) => `marker${id.charAt(0).toUpperCase()}${id.slice(1)}`,
  requires: "markers",
  hits: "lethal",
  losses: { hits: damage("lethal"), grit: (amount) => ({ type: "track", track: "willpower", by: -amount }) },
  fortitude: { name: "fortitude", tags: ["save"] },
  poisonCategories: ["poison"],
};
