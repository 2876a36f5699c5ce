/** The commands that every ruleset takes. A ruleset adds its own as procedures. */
import * as v from "valibot";
import { checkRequest } from "./request";
import { commandDuration, count, integer, LIMITS, list, MOMENTS, name, names, scalar, seconds, text } from "./schema";

function command<const T extends string, const E extends v.ObjectEntries>(
  type: T,
  entries: E,
): v.StrictObjectSchema<{ type: v.LiteralSchema<T, undefined>; id: typeof commandId } & E, undefined> {
  return v.strictObject({ type: v.literal(type), id: commandId, ...entries });
}

export const BONUS_OPERATIONS = ["add", "multiply", "set", "atLeast", "atMost"] as const;
export const AREA_SIDES = ["all", "enemies", "allies"] as const;

export const ZONE_TRIGGERS = ["turnStart", "enter"] as const;

const coordinate = v.pipe(v.number(), v.finite());

/** Where an area lies on the table. The rules only keep it, and never measure from it. */
export const areaCentre = v.object({
  scene: name,
  level: v.optional(name),
  x: coordinate,
  y: coordinate,
  elevation: coordinate,
  /** A token that players cannot see stands there. */
  isHidden: v.optional(v.boolean()),
});
export type AreaCentre = v.InferOutput<typeof areaCentre>;

/** What a zone or an aura repeats: the action at `index` of an item, with the result that was first rolled. */
export const repeatedAction = {
  item: v.optional(name),
  index: v.optional(count),
  boost: v.optional(count),
  successes: count,
  radius: count,
};

const commandId = v.optional(name);
const flag = v.optional(v.boolean());
const length = v.picklist(["short", "long"]);

/** What a new entry records about its cause. */
const details = {
  source: v.optional(name),
  against: v.optional(name),
  tn: v.optional(integer),
  duration: v.optional(commandDuration),
  /** The points fall by this many each round, in place of the condition's own fading. */
  fades: v.optional(count),
  categories: v.optional(names),
  route: v.optional(name),
  secret: flag,
  lasting: flag,
  boundTo: v.optional(name),
  note: v.optional(text),
  data: v.optional(v.record(name, scalar)),
};

const gain = {
  condition: name,
  amount: v.optional(count),
  stacking: flag,
  ...details,
  /** The save that this source calls for, in place of the condition's own; `false` allows none. */
  save: v.optional(v.union([checkRequest, v.literal(false)])),
};

/** What every grant records. With no duration it lasts until it is removed. */
const granted = { source: details.source, duration: details.duration };

/** Narrows a command to some of a condition's entries. */
const pick = { stacking: flag, source: v.optional(name), against: v.optional(name), entry: v.optional(name) };

/** What the dice gave. A `result` is final; `faces` alone are scored by the ruleset. */
const outcome = { result: v.optional(integer), faces: v.optional(v.pipe(v.array(count), v.maxLength(2000))) };

const promptId = v.union([name, v.object({ id: name })]);

export const COMMANDS = {
  /** `saved` is the result of a save that was already rolled. */
  add: command("add", { ...gain, saved: v.optional(integer) }),
  /** As `add`, but prompts for the save first. */
  expose: command("expose", gain),
  /** `worstOf` takes only the highest entry that can be cured and has one of these categories, or any if it is empty. */
  remove: command("remove", { condition: name, amount: v.optional(count), ...pick, worstOf: v.optional(names) }),
  set: command("set", { condition: name, value: count, ...details }),
  /** `set`, relative to the value at the time that it runs. */
  step: command("step", { condition: name, by: integer, ...details }),
  increase: command("increase", { condition: name, amount: v.optional(count) }),
  /** Changes what entries record, and never their value. `clear` names `tn`, or fields of the condition's own. */
  edit: command("edit", { condition: name, entry: v.optional(name), clear: v.optional(names), ...details }),
  /** With `entry`, only that one of the source's entries ends. */
  endSource: command("endSource", { source: name, entry: v.optional(name) }),
  damage: command("damage", {
    amount: count,
    kind: v.optional(name),
    trait: v.optional(name),
    types: v.optional(names),
    qualities: v.optional(names),
    /** No protection works on it. */
    unavoidable: flag,
    /** This much of the amount is of another kind. */
    portion: v.optional(v.strictObject({ amount: count, kind: name })),
    /** The armor-piercing that the creature's armor did not use up, and whether it went right through that armor. */
    pierce: v.optional(count),
    piercesArmor: flag,
  }),
  heal: command("heal", { amount: count, kind: v.optional(name), trait: v.optional(name) }),
  track: command("track", { track: name, value: v.optional(integer), by: v.optional(integer) }),
  /** Fills a temporary track, for a scene unless it says otherwise. */
  bolster: command("bolster", { track: name, amount: count, ...granted }),
  /** Heals as each of the bearer's turns starts. */
  regenerate: command("regenerate", { amount: count, kind: v.optional(name), ...granted }),
  /** A bonus or a penalty to an effect key. */
  bonus: command("bonus", {
    key: name,
    value: v.pipe(v.number(), v.minValue(-LIMITS.amount), v.maxValue(LIMITS.amount)),
    op: v.optional(v.picklist(BONUS_OPERATIONS)),
    bonusType: v.optional(name),
    /** Tells apart several bonuses of one source to the same key, so that one does not renew another. */
    part: v.optional(count),
    ...granted,
  }),
  /** Records that an action repeats around the bearer. */
  aura: command("aura", { ...repeatedAction, affects: v.picklist(AREA_SIDES), includesUser: v.boolean(), ...granted }),
  /** Records that an action repeats in one place. Its user keeps the time. */
  zone: command("zone", { ...repeatedAction, centre: areaCentre, on: list(v.picklist(ZONE_TRIGGERS)), ...granted }),
  turnStart: command("turnStart", {}),
  turnEnd: command("turnEnd", {}),
  roundEnd: command("roundEnd", {}),
  combatEnd: command("combatEnd", {}),
  attacked: command("attacked", { by: v.optional(name) }),
  /** A moment of another creature's, which ends what lasts until then. */
  witness: command("witness", { moment: v.picklist(MOMENTS), of: name }),
  rest: command("rest", { length, mode: v.optional(name) }),
  /** Starts a rest that `time` completes, and that harm starts over. */
  beginRest: command("beginRest", { length, mode: v.optional(name) }),
  endRest: command("endRest", {}),
  time: command("time", { seconds }),
  /** Takes one of the actions that `brief` offers. Without an outcome, an action that needs a roll prompts for it. */
  act: command("act", { condition: name, action: name, entry: v.optional(name), ...outcome }),
  resolve: command("resolve", { prompt: promptId, ...outcome, entry: v.optional(name) }),
  dismiss: command("dismiss", { prompt: promptId }),
  batch: command("batch", { commands: list(v.looseObject({ type: v.pipe(name, v.notValue("batch")) })) }),
};

export type CommandType = keyof typeof COMMANDS;
export type CommandOf<T extends CommandType> = v.InferOutput<(typeof COMMANDS)[T]>;

/** The fields of each of the rulesets' own commands, by its type. `rulesets/commands.d.ts` fills this in. */
export interface ProcedureFields extends NoFields {}

export type NoFields = Record<never, never>;
export type ProcedureType = keyof ProcedureFields;

/** A command whose type and fields are only known at run time. */
export interface ProcedureCommand {
  type: string;
  id?: string;
  [field: string]: unknown;
}

type ListedCommand =
  | CommandOf<Exclude<CommandType, "batch">>
  | { [T in ProcedureType]: { type: T; id?: string } & ProcedureFields[T] }[ProcedureType]
  | { type: "batch"; id?: string; commands: ListedCommand[] };

/** Inside the project, every command is listed. The published types list no procedure, and so accept any. */
export type Command = [ProcedureType] extends [never] ? CommandOf<CommandType> | ProcedureCommand : ListedCommand;

/** Takes a command that was put together from a form or from stored data. The engine checks it when it runs. */
export function runtimeCommand(fields: ProcedureCommand): Command {
  return fields as Command;
}

export type Details = Omit<CommandOf<"edit">, "type" | "id" | "condition" | "entry" | "clear">;
export type EntryPick = Pick<CommandOf<"remove">, keyof typeof pick>;
export type Outcome = Pick<CommandOf<"resolve">, keyof typeof outcome>;
export type RestCommand = Pick<CommandOf<"rest">, "length" | "mode">;

/** Points on their way to a creature, by whichever command. */
export type Gain = Omit<CommandOf<"add">, "type" | "id" | "amount"> & {
  amount: number;
  via: "add" | "set" | "increase";
};
