/** A condition as data. Built-in conditions and a GM's homebrew share this one schema. */
import * as v from "valibot";
import { count, decimal, duration, id, list, MOMENTS, name, names, roll, scalar, seconds, text } from "./schema";

/**
 * - `state`: on or off.
 * - `doses`: stacking points form one pool, each other dose its own, and the highest pool is in effect.
 * - `sum`: everything adds up.
 * - `separate`: each entry ticks and recovers by itself, and the highest is in effect.
 * - `highest`: the highest dose is in effect, and doses that end alike share one entry.
 */
export const COUNTINGS = ["state", "doses", "sum", "separate", "highest"] as const;

/** The last three act on what the dice gave, and so only on rolls. */
export const OPERATIONS = [
  ...["add", "multiply", "halve", "set", "atLeast", "atMost"],
  ...["fail", "result", "halveResult"],
] as const;
export type Operation = (typeof OPERATIONS)[number];

/** An entry's field of type `item` names an item of the bearer's, which does nothing while the entry lasts. */
export const FIELD_TYPES = [
  "number",
  "boolean",
  "text",
  "choice",
  "trait",
  "condition",
  "actor",
  "item",
  "seconds",
] as const;

/** When a clause holds: from one tier and below another, and by the facts that `facts.ts` lists. */
const scope = {
  from: v.optional(id),
  below: v.optional(id),
  any: v.optional(names),
  all: v.optional(names),
  none: v.optional(names),
};

/** `value` (1 if absent), times the points in effect, those past the threshold, or a trait. */
const amount = {
  value: v.optional(decimal),
  per: v.optional(v.picklist(["point", "excess", "trait"])),
  trait: v.optional(name),
  round: v.optional(v.picklist(["down", "up"])),
};

const trigger = {
  /** Seconds between two `clock` triggers. */
  every: v.optional(v.pipe(seconds, v.minValue(1))),
  /** A roll that comes first. The name `save` stands for the condition's own save. */
  check: v.optional(roll),
  /** The roll is against the TN that the entry's source gave. */
  usesTn: v.optional(v.boolean()),
  /** A routine of the ruleset that runs in place of the stated effect. */
  routine: v.optional(name),
  /** Names the button or the prompt. */
  label: v.optional(name),
  /** Names the clause in its open prompts, so that they outlast a reordering. By default it is the place, from 0. */
  id: v.optional(name),
};

const tier = v.strictObject({
  id,
  /** What a homebrew tier is called. Without it, the tier has the ruleset's word for its id. */
  name: v.optional(name),
  /** In multiples of the threshold, for a condition with `keys`; otherwise a plain value. */
  at: v.pipe(decimal, v.minValue(0)),
  /** Once reached, the tier holds until the value is 0. */
  latch: v.optional(v.boolean()),
});

/** Something that each entry of the condition records, or that a procedure asks for. */
const field = v.strictObject({
  /** It becomes a key of stored data, where Foundry would read a dot as nesting. */
  id: v.pipe(name, v.regex(/^(?!constructor$|prototype$)[a-z][a-zA-Z0-9-]*$/)),
  type: v.picklist(FIELD_TYPES),
  choices: v.optional(names),
  initial: v.optional(scalar),
  min: v.optional(decimal),
  required: v.optional(v.boolean()),
});

const implication = v.strictObject({
  condition: id,
  value: v.optional(count),
  /** Added once, on reaching the tier, and stays until it is cured. */
  lasting: v.optional(v.boolean()),
  /** Held against the same creature as its parent. */
  sameTarget: v.optional(v.boolean()),
  ...scope,
});

const modifier = v.strictObject({
  on: v.picklist(["roll", "trait", "stat"]),
  /** The trait or stat. `$name` reads it from the entry's field of that name. */
  key: v.optional(name),
  op: v.optional(v.picklist(OPERATIONS)),
  ...amount,
  /** Of several bonuses, or several penalties, of one type only the strongest counts. */
  type: v.optional(name),
  ...scope,
});

/** Harm. With a `check`, it falls only on a failure. */
const tick = v.strictObject({
  on: v.picklist([...MOMENTS, "clock"]),
  effect: v.optional(v.picklist(["damage", "traitDamage", "add"])),
  ...amount,
  kind: v.optional(name),
  traits: v.optional(names),
  condition: v.optional(id),
  ...trigger,
  ...scope,
});

/** A way out. With a `check`, it works only on a success; `action` makes it a button. */
const recovery = v.strictObject({
  on: v.pipe(list(v.picklist([...MOMENTS, "clock", "action"])), v.minLength(1)),
  removes: v.optional(v.picklist(["all", "one", "successes"])),
  /** Another creature acts, and rolls. */
  helper: v.optional(v.boolean()),
  /** The kind of action that it takes. */
  cost: v.optional(name),
  /** All shared recoveries of one moment are a single attempt: the bearer picks one. */
  shared: v.optional(v.boolean()),
  ...trigger,
  ...scope,
});

const block = v.strictObject({ action: name, ...scope });

/** What only a person can judge, and when to say it. Every reminder also shows on the sheet. */
const reminder = v.strictObject({
  text: v.pipe(v.string(), v.maxLength(1000)),
  on: v.picklist(["turn", "gain", "roll", "attacked", "sheet"]),
  ...scope,
});

/** Immunities and creature features that the bearer has meanwhile. */
const grant = v.strictObject({ immunities: v.optional(names), features: v.optional(names), ...scope });

export const definitionSchema = v.strictObject({
  id,
  /** Homebrew names its ruleset, and carries its own words; built-in conditions take theirs from the language files. */
  ruleset: v.optional(id),
  name: v.optional(name),
  description: v.optional(text),
  /** The name of a bundled icon, or the path of an image. */
  icon: v.optional(v.pipe(v.string(), v.maxLength(1000))),
  group: v.optional(name),
  /** A setting that must be on before anyone can gain the condition. */
  requires: v.optional(name),
  counting: v.picklist(COUNTINGS),
  /** Show the count as one pip for each point. */
  pips: v.optional(v.boolean()),
  /** The traits that give the threshold. */
  keys: v.optional(names),
  tiers: v.optional(list(tier)),
  /** In the same unit as a tier's `at`. */
  cap: v.optional(v.pipe(decimal, v.minValue(1))),
  /** Points past the cap damage these traits in turn. */
  overflow: v.optional(names),
  cancels: v.optional(id),
  categories: v.optional(names),
  /** The bearer rolls the best of these. */
  saves: v.optional(list(roll)),
  /** Held against one creature. */
  targeted: v.optional(v.boolean()),
  duration: v.optional(duration),
  /** The status of Foundry's own that follows this condition. */
  special: v.optional(v.picklist(["defeated", "blind"])),
  /** While it holds, nothing ticks and nothing recovers. */
  final: v.optional(v.boolean()),
  fields: v.optional(list(field)),
  implies: v.optional(list(implication)),
  modifiers: v.optional(list(modifier)),
  ticks: v.optional(list(tick)),
  recovery: v.optional(list(recovery)),
  blocks: v.optional(list(block)),
  reminders: v.optional(list(reminder)),
  grants: v.optional(list(grant)),
});

export type Definition = v.InferOutput<typeof definitionSchema>;
export type Counting = Definition["counting"];
export type Tier = v.InferOutput<typeof tier>;
export type Field = v.InferOutput<typeof field>;
export type Implication = v.InferOutput<typeof implication>;
export type Modifier = v.InferOutput<typeof modifier>;
export type Tick = v.InferOutput<typeof tick>;
export type Recovery = v.InferOutput<typeof recovery>;
export type Reminder = v.InferOutput<typeof reminder>;
export type Scope = Pick<Modifier, keyof typeof scope>;
export type Amount = Pick<Modifier, keyof typeof amount>;
