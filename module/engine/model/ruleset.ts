/**
 * What a ruleset tells the engine. Its ids are worded under `ORDEAL.<ruleset>.<kind>.<id>` in the language files;
 * `docs/architecture.md` lists the kinds.
 */
import type { RollContext } from "../rolls/check";
import type { AttackRules } from "./attack";
import type { Command, Gain, ProcedureFields, ProcedureType, RestCommand } from "./command";
import type { Definition, Field } from "./definition";
import type { Dice, Verdict } from "../rolls/dice";
import type { Draft } from "../commands/draft";
import type { Effect } from "../derive/immunity";
import type { Line } from "../derive/lines";
import type { CheckRequest } from "./request";
import type { Moment, Scalar } from "./schema";
import type { Entry, Numbers, Prompt, State } from "./state";
import type { StatSheet } from "../derive/stats";
import type { View } from "../derive/view";

export type Settings = Readonly<Record<string, Scalar>>;

export interface SettingDefinition {
  /** Unique among all rulesets: it is also the id of the world setting. */
  id: string;
  initial: Scalar;
  choices?: readonly string[];
  range?: { min: number; max: number };
}

export interface TraitDefinition {
  id: string;
  /** The sheet lists the traits of a group together. */
  group: string;
  initial: number;
  /** No damage or penalty takes the trait below this. */
  floor?: number;
  /** What a click on the trait rolls: the trait alone if absent, and nothing if `false`. */
  roll?: CheckRequest | false;
  /** An Attribute: shown large, and always on the compact sheet. */
  primary?: boolean;
}

/** What a creature of the ruleset may have of its own, beside its traits. Its Attributes may also be absent. */
export interface ProfileRules {
  /** The traits that take Specialties. */
  skills: readonly string[];
  /** The Skills that divide into sub-skills, each with a rank of its own. */
  subSkills: readonly string[];
  /** The stats and checks for which a stat block may print a figure. */
  printed: readonly string[];
  /** The stats that a creature can add to by nature, by group. */
  innate: Readonly<Record<string, readonly string[]>>;
}

/** What a ruleset with named types of bonus says of them, beside which types stack. */
export interface BonusRules {
  /** The types of which only the best bonus and the worst penalty count. */
  competingTypes: readonly string[];
  /** Bonuses from one item or effect add up, although they have one type. */
  stackWithinSource: boolean;
  /** The kinds of roll that a bonus is usually for. */
  rolls: readonly string[];
  /** For a stat that is a sum: the part that takes each type of bonus, then any stats that can stand in for the part. */
  parts: Readonly<Record<string, Readonly<Record<string, readonly [string, ...string[]]>>>>;
}

export interface CheckDefinition {
  id: string;
  group?: string;
  traits?: readonly string[];
  stat?: string;
  tags?: readonly string[];
  /** A number that others roll against, such as Defense: the stat as it stands against one attacker. */
  passive?: boolean;
  dice?: Dice;
}

/** A circumstance that the roll dialog offers. */
export interface TagDefinition {
  id: string;
  /** Paid when the roll is made. */
  cost?: Command;
}

/** A gauge such as Health. `value`, `max` and `parts` name stats. */
export interface TrackDefinition {
  id: string;
  value: string;
  max: string;
  /** The kinds of box that fill what is lost, mildest first. */
  parts?: readonly string[];
  /** The token bar that shows it. */
  bar?: "health" | "willpower";
  /** It is paid out by choice, as Willpower is, so lowering it is not damage. */
  spendable?: boolean;
  /** It is empty until something fills it for a while, and has no maximum of its own. */
  temporary?: boolean;
  /** The name of a creature's own pool. A ruleset's tracks are worded by the language files. */
  label?: string;
  /** Makes `value` that number. By default the shortfall goes to the counter `COUNTER.spent(id)`. */
  set?(draft: Draft, value: number): void;
}

/** Damage of one kind. */
export interface Portion {
  amount: number;
  kind: string;
}

/** Damage on its way to a creature. */
export interface Blow {
  portions: readonly Portion[];
  types: readonly string[];
  qualities: readonly string[];
  isUnavoidable: boolean;
  /** The armor-piercing that the creature's armor did not use up. */
  pierce: number;
  piercesArmor: boolean;
}

/** Why a routine runs: a tick, a recovery or an answered prompt. */
export interface Cause {
  condition?: string;
  /** The entry, for a condition whose entries are counted separately, or the one that the roller picked. */
  entry?: Entry;
  /** The value in effect, or that entry's. */
  value: number;
  /** How many times over, where a span of time or several rests pass at once. */
  times: number;
  prompt?: Prompt;
  verdict?: Verdict;
  faces?: readonly number[];
}

export type Routine = (draft: Draft, cause: Cause) => void;

/** A command of the ruleset's own. The sheet offers it as a button, and asks for its fields. */
export interface Procedure<FieldId = string> {
  fields?: readonly (Field & { id: FieldId })[];
  /** Whether the sheet offers it now; always, if absent. */
  offered?(view: View): boolean;
  /** The creature does it itself, so it is neither offered nor accepted while this effort is ruled out. */
  effort?: string;
  /** The conditions that the procedure fights. They do not rule its effort out, and nor does what they imply. */
  fights?: (definition: Definition) => boolean;
  /** Also offered on the turn card. */
  inCombat?: boolean;
  run(draft: Draft, args: Readonly<Record<string, Scalar | undefined>>): void;
}

/** Procedures by their type, each with only the fields that are listed for it. */
type ListedProcedures = { readonly [T in ProcedureType]?: Procedure<keyof ProcedureFields[T]> };

/** A condition that follows from the numbers, as being unconscious does from an empty Health track. */
export interface Derived {
  condition: string;
  reason: string;
  value?: number;
}

/** A small piece of code for what data cannot say well. A ruleset's scripts run in their order. */
export interface Script {
  derive?(view: View): Derived[];
  /** May change what is about to be gained, or stop it by returning nothing. */
  admit?(draft: Draft, gain: Gain): Gain | undefined;
  gained?(draft: Draft, gain: Gain): void;
  /** An entry has just lost its last point to a reduction. This is not called for one that is ended whole. */
  drained?(draft: Draft, entry: Entry): void;
  /** Around the ticks and recoveries of a moment. */
  before?(draft: Draft, moment: Moment, times: number): void;
  after?(draft: Draft, moment: Moment, times: number): void;
  /** The seconds until this script next changes more than a count of time. The clock stops at that moment. */
  nextDue?(view: View): number | undefined;
  /** Outside combat, time is about to pass: at the start of a span, and again after each stop. */
  beforeTime?(draft: Draft): void;
  /**
   * The clock moves: to its next stop in `time`, or by one round at `roundEnd`. `draft.before` is the creature as it
   * was during those seconds.
   */
  clock?(draft: Draft, seconds: number, inCombat: boolean): void;
  /** A whole `time` command has passed, from the view `start`. This is for warnings, and must change nothing. */
  afterTime?(draft: Draft, start: View, seconds: number): void;
  /** The immunities that do not count against an effect. */
  waives?(effect: Effect, state: State): string[];
  /** Returns `false` to refuse a rest, after saying why. */
  mayRest?(draft: Draft, rest: RestCommand): boolean;
  rested?(draft: Draft, rest: RestCommand): void;
  /** After each command; `draft.before` is the view from before it. */
  settle?(draft: Draft): void;
  /** More facts about a roll, such as its being Physical. */
  facts?(view: View, facts: ReadonlySet<string>, traits: readonly string[]): string[];
  lines?(roll: RollContext): Line[];
  /** The last word on which lines count, after some were switched off. It may add lines of its own. */
  limit?(roll: RollContext, lines: Line[]): Line[];
  routines?: Readonly<Record<string, Routine>>;
  procedures?: [ProcedureType] extends [never] ? Readonly<Record<string, Procedure>> : ListedProcedures;
}

/** One kind of thing that a creature does, and what rules it out. */
export interface Effort {
  /** It is ruled out by any condition that `blocks` one of these actions. */
  lost?: readonly string[];
  /** It is also ruled out by these conditions. */
  conditions?: readonly string[];
  /** A roll with any of these facts takes the effort, and fails while it is ruled out. */
  rolls?: readonly string[];
}

export interface Ruleset {
  id: string;
  icon: string;
  traits: readonly TraitDefinition[];
  /** The group to which a GM may add traits. */
  customTraits?: string;
  profile?: ProfileRules;
  conditions: readonly Definition[];
  /** Replaces those built-in conditions whose numbers come from settings. */
  tune?(settings: Settings): readonly Definition[];
  settings?: readonly SettingDefinition[];

  /** Works out every stat. */
  stats(sheet: StatSheet): void;
  /** The stats that the sheet shows, by group. The first group is also on the compact sheet. */
  statGroups: Readonly<Record<string, readonly string[]>>;
  /** The stats that a creature has only while something aims at them, by group. A missing one counts as 0. */
  optionalStats?: Readonly<Record<string, readonly string[]>>;
  /** The stats that a creature simply has or lacks, such as an immunity. Any number above 0 means that it has. */
  flagStats?: readonly string[];
  /** Numbers that follow from any trait, which a formula reads as `@user.<id>.<trait>`. */
  traitMeasures?: readonly { id: string; of(value: number): number }[];
  /** The stats that only count entries, such as wound slots. Players read them without the secret entries. */
  entryCounts?: readonly string[];
  tracks: readonly TrackDefinition[];
  /** The stats, or traits, to which worn armor, a shield and bulky gear add. */
  equipment: { armor?: string; rangedArmor?: string; shield?: string; bulk?: string };
  /** What the ruleset's items have, beside what the items of every ruleset have. */
  items?: {
    figures: readonly ("power" | "strength" | "pierce")[];
    /** The stats that worn armor can give, by group. */
    protections: Readonly<Record<string, readonly string[]>>;
    /** Lowest first. */
    ranks: readonly string[];
  };

  dice: Dice;
  /** Includes `initiative`. */
  checks: readonly CheckDefinition[];
  tags?: readonly TagDefinition[];
  /** Types of bonus that add up all the same. */
  stackingTypes?: readonly string[];
  /** Types whose penalties add up, although their bonuses do not. */
  stackingPenalties?: readonly string[];
  bonuses?: BonusRules;
  attack: AttackRules;

  /** The threshold from the values of a condition's key traits; their sum by default. */
  threshold?(keys: number[], settings: Settings): number;
  /** The conditions whose changes to traits also move thresholds. None of them may have key traits. */
  movesThresholds?: readonly string[];
  /**
   * How many of a condition's points are left out of its value for now. Of the counters, it may read only the
   * condition's own, which are named `<kind>:<condition>`.
   */
  suppressed?(definition: Definition, counters: Numbers, keyTraits: Numbers): number;
  /** The conditions by which one creature holds another. They end when the holder dies or is deleted. */
  holds?: readonly string[];
  /** The save against a condition that names none, or `undefined` where none is allowed. */
  save?(view: View, gain: Gain, own: CheckRequest | undefined): CheckRequest | undefined;
  /** The TN of an entry whose source gave none. */
  defaultTn?(value: number, settings: Settings): number;

  /** The first kind is the default. */
  damageKinds: readonly string[];
  /** What damage can be made of, and what else about it a protection may care about. */
  damageTypes?: readonly string[];
  damageQualities?: readonly string[];
  /** What gets through the creature's protections. All of it does, if this is absent. */
  protect?(draft: Draft, blow: Blow): readonly Portion[];
  /** Healing each round: the stats that give it, and what one source of that strength heals now. */
  regeneration?: { stats: readonly string[]; plan(view: View, amount: number): Portion[] };
  /** Returns whether the creature was hurt. */
  damage(draft: Draft, amount: number, kind: string): boolean;
  heal(draft: Draft, amount: number, kind: string): void;

  /** Lengths in seconds. A long rest may be spent in one of several `modes`, the first by default. */
  time: { round: number; short: number; long: number; modes?: readonly string[] };

  categories?: readonly string[];
  routes?: readonly string[];
  /** What a creature can be, with the immunities that follow and the kinds of action that it never has. */
  features?: readonly { id: string; immunities?: readonly string[]; blocks?: readonly string[] }[];
  /** By the name that a recovery's `cost`, a procedure or a `can:` fact uses. What rules out `act` rules out all. */
  efforts?: Readonly<Record<string, Effort>>;
  /** The conditions that put a creature out of everyone else's reach. */
  isolating?: readonly string[];
  /** The category of a type of modifier. Such a modifier does not reach a creature that is immune to the category. */
  typeCategories?: Readonly<Record<string, string>>;
  /** The tier that a condition without points counts as, where a clause asks for `has:<condition>=<tier>`. */
  inherentTier?: string;
  /** What a scene can be marked as. */
  situations?: readonly string[];
  scripts: readonly Script[];
}
