/** The rules that several conditions of Points have in common. */
import type { Definition, Implication, Recovery } from "../../../engine";
import {
  blocks,
  type Clause,
  EACH_POINT,
  fixed,
  group,
  halved,
  implies,
  join,
  onRoll,
  onStat,
  wayOut,
} from "../../shared/clauses";

/** One die for each point, on a roll with any of the facts. */
export function loseDice(...any: string[]): Clause {
  return onRoll({ ...EACH_POINT, any });
}

export function halfSuccesses(...any: string[]): Clause {
  return onRoll({ op: "halveResult", any });
}

export const SLOWED = onStat("speed", EACH_POINT);
export const HALF_SPEED = halved("speed");
export const NO_SPEED = fixed("speed", 0);

/** Each point comes off Base Defense, then Dodge, then Parry. */
export const DRAINED = onStat("defenseDrain", EACH_POINT);

export function loseDefense(...parts: ("base" | "dodge" | "insight" | "parry")[]): Clause {
  return join(...parts.map((part) => fixed(`${part}Defense`, 0)));
}

export const DEFENSELESS = loseDefense("base", "dodge", "insight", "parry");
export const IMMOBILE = join(NO_SPEED, blocks("movement"));
export const NO_ACTIONS = blocks("all");

export const MIND: Clause = { categories: ["mind-affecting"] };
export const FORTITUDE: Clause = { saves: [{ name: "fortitude" }] };
export const REFLEX: Clause = { saves: [{ name: "reflex" }] };
export const WILL: Clause = { saves: [{ name: "will" }] };

/** A roll whose every success removes a point. */
export function rolling(check: Recovery["check"], more?: Partial<Recovery>): Partial<Recovery> {
  return { check, removes: "successes", ...more };
}

/** Damage wakes a sleeper, and so does another creature's action. */
export const WAKING: Partial<Recovery> = { on: ["damaged", "action"], helper: true, cost: "standard" };

/** An imprisoned or banished creature hangs in the air. */
export const ABLE_TO_FALL = { none: ["has:imprisoned", "has:banished"] };

export const OWN_SAVE = { name: "save" };
export const MANIC = "has:manic";

/** A short rest's one save, unless one of the facts denies it. */
export function restSave(...none: string[]): Clause {
  return wayOut("restSave", rolling(OWN_SAVE, { on: ["shortRest"], shared: true, none }));
}

/** The condition that the severe tier brings with it. */
export function severe(condition: string, more?: Partial<Implication>): Clause {
  return implies(condition, { from: "severe", ...more });
}

export const DEVASTATING = { id: "devastating", at: 2 };

/** The condition that the devastating tier leaves behind for good. */
export function permanent(condition: string): Clause {
  return join({ tiers: [DEVASTATING] }, implies(condition, { from: DEVASTATING.id, lasting: true }));
}

/** The severe condition becomes permanent at the devastating tier. */
export function ruins(condition: string): Clause {
  return join(severe(condition), permanent(condition));
}

type DefinePoints = (id: string, icon: string, keys: string[], ...clauses: Clause[]) => Definition;

/**
 * Returns the function that defines the kinds of points in one group. Each gets a short rest's save, which mania
 * denies, unless it states a `restSave` of its own.
 */
export function pointsOf(name: string, ...shared: Clause[]): DefinePoints {
  const tiers = [
    { id: "mild", at: 0 },
    { id: "severe", at: 1 },
  ];
  const define = group(name, { counting: "doses", tiers, cap: 2 }, ...shared);
  return (id, icon, keys, ...clauses) => {
    const hasRestSave = clauses.some(({ recovery }) => recovery?.[0]?.shared);
    return define(id, icon, { keys }, hasRestSave ? {} : restSave(MANIC), ...clauses);
  };
}
