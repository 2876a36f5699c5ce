/** What a ruleset says about attacks and other actions. */
import type { ActionStep, StepOf } from "../actions/step-schema";
import type { Event } from "../commands/events";
import type { View } from "../derive/view";
import type { Command, CommandOf } from "./command";
import type { CheckRequest, ExtraLine } from "./request";

/** A weapon or an ability in use. */
export interface Strike {
  label: string;
  /** One of the ruleset's attack modes, or blank for a roll that is not made by one. */
  mode: string;
  bonus: number;
  damage: number;
  /** Who attacks. */
  by?: string;
}

/** What a target spends on its defence against one attack. */
export interface Declared {
  successes?: number;
  willpower?: boolean;
}

export interface Piercing {
  speed?: number;
  armor?: number;
  magic?: number;
}

/** What an action adds to its strike. */
export interface AttackDetails {
  /** The action was read from an item's simple fields. */
  isSimple: boolean;
  /** It is rolled against this target's defence. */
  isAttack: boolean;
  power?: number;
  strength?: number;
  rank?: string;
  pierce: Piercing;
  /** The first damage that the action deals, if it deals any. */
  damage?: { types: readonly string[] };
  /** The tags that the action gives its roll. */
  tags: readonly string[];
  distance?: number;
  declared?: Declared;
}

export interface AttackContext {
  strike: Strike;
  attacker: View;
  target?: View;
  details?: AttackDetails;
}

/** The simple fields of an item that attacks. */
export interface SimpleAttack {
  mode: string;
  tags: readonly string[];
  damage: number;
  kind: string;
  inflicts: readonly (StepOf<"add"> | StepOf<"increase">)[];
  /** Who attacks. */
  by?: string;
}

export interface AttackRules {
  modes: readonly { id: string; roll: CheckRequest }[];
  /** Completes the mode's roll with the weapon and the target's present defence. */
  aim(context: AttackContext, roll: CheckRequest): CheckRequest;
  /** What a hit does, for an item that has only the simple fields. */
  steps(attack: SimpleAttack): ActionStep[];
  /** The most successes that count. `resist` is the target's roll, if the action has one. */
  cap?(context: AttackContext, roll: CheckRequest, resist?: Pick<CheckRequest, "name">): number | undefined;
  /** Completes a target's roll to resist. */
  resist?(context: AttackContext, roll: CheckRequest): CheckRequest;
  /** The most that the target could declare in its defence. */
  declarable?(context: AttackContext): Declared;
  /** The line that declared successes bring to the attack's result. */
  declaredLine?(successes: number): ExtraLine;
  /** Pays for what the target has declared in its defence. */
  declaredCost?(context: AttackContext): Command[];
  /** Fills in what a step cannot know until it reaches a target. `successes` is absent if the user has no result. */
  completeAdd?(context: AttackContext, command: CommandOf<"add">, successes?: number): CommandOf<"add">;
  completeDamage?(context: AttackContext, command: CommandOf<"damage">): CommandOf<"damage"> | undefined;
  /** Whether damage that did not get through was stopped in a way that also keeps off the conditions after it. */
  stopsRiders?(events: readonly Event[]): boolean;
}
