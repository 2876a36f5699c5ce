/**
 * How every ruleset writes its conditions. A clause is a piece of a definition, and a condition is the sum of its
 * clauses. What has no helper here is written as a plain object, such as `{ counting: "sum" }`.
 */
import type { Definition, Field, Implication, Modifier, Recovery, Reminder, Scope, Tick } from "../../engine";

export type Clause = Partial<Omit<Definition, "id" | "icon">>;

/** Adds up clauses. Lists are joined in order, and for any other property the last clause wins. */
export function join(...clauses: Clause[]): Clause {
  const sum: Record<string, unknown> = {};
  for (const clause of clauses) {
    for (const [key, value] of Object.entries(clause)) {
      const earlier = sum[key];
      sum[key] = Array.isArray(earlier) ? earlier.concat(value) : value;
    }
  }
  return sum;
}

export type Define = (id: string, icon: string, ...clauses: Clause[]) => Definition;

/**
 * Returns the function that defines the conditions of one group, which all begin with the `shared` clauses. A condition
 * is on or off, unless a clause counts it in another way.
 */
export function group(name: string, ...shared: Clause[]): Define {
  return (id, icon, ...clauses) => ({ id, icon, group: name, counting: "state", ...join(...shared, ...clauses) });
}

export const TARGETED: Clause = { targeted: true };

/** Every ruleset has this condition, in one of its own groups. */
export function dead(define: Define, ...clauses: Clause[]): Definition {
  return define("dead", "death-skull", { special: "defeated", final: true }, ...clauses);
}

/** One tier for each point, and no points past the last. */
export function scale(tiers: readonly string[]): Clause {
  return { tiers: tiers.map((id, index) => ({ id, at: index + 1 })), cap: tiers.length };
}

export function field(id: string, type: Field["type"], more?: Partial<Field>): Clause {
  return { fields: [{ id, type, ...more }] };
}

export function implies(condition: string, more?: Partial<Implication>): Clause {
  return { implies: [{ condition, ...more }] };
}

export function onRoll(modifier: Omit<Modifier, "on">): Clause {
  return { modifiers: [{ on: "roll", ...modifier }] };
}

export function onStat(key: string, modifier: Omit<Modifier, "on">): Clause {
  return { modifiers: [{ on: "stat", key, ...modifier }] };
}

export function onTrait(key: string, modifier: Omit<Modifier, "on">): Clause {
  return { modifiers: [{ on: "trait", key, ...modifier }] };
}

/** The amount of a modifier that takes 1 away for each point of the condition. */
export const EACH_POINT = { value: -1, per: "point" } as const;

/** A roll with any of these facts fails. */
export function fails(...any: string[]): Clause {
  return onRoll({ op: "fail", any });
}

export function fixed(stat: string, value: number): Clause {
  return onStat(stat, { op: "set", value });
}

export function halved(stat: string): Clause {
  return onStat(stat, { op: "halve" });
}

/** The kinds of action that the bearer loses. */
export function blocks(...actions: string[]): Clause {
  return { blocks: actions.map((action) => ({ action })) };
}

/** Narrows the modifiers and the lost actions of some clauses to a scope. */
export function when(scope: Scope, ...clauses: Clause[]): Clause {
  const narrowed = join(...clauses);
  if (narrowed.modifiers) narrowed.modifiers = narrowed.modifiers.map((modifier) => ({ ...modifier, ...scope }));
  if (narrowed.blocks) narrowed.blocks = narrowed.blocks.map((block) => ({ ...block, ...scope }));
  return narrowed;
}

/** The scope of a way out or an urging that the bearer must be able to carry out. */
export function ifAble(effort: string, ...otherFacts: string[]): Scope {
  return { all: [`can:${effort}`, ...otherFacts] };
}

export function tick(harm: Tick): Clause {
  return { ticks: [harm] };
}

/** A way out that comes by itself, at the moments that it names. */
export function recovers(recovery: Recovery): Clause {
  return { recovery: [recovery] };
}

/** A way out with a name. It is a button on the sheet and the turn card, unless `more.on` names other moments. */
export function wayOut(label: string, more?: Partial<Recovery>): Clause {
  return recovers({ on: ["action"], label, ...more });
}

export function remind(on: Reminder["on"], text: string, scope?: Scope): Clause {
  return { reminders: [{ on, text, ...scope }] };
}
