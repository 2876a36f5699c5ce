/** Every difference between Foundry v13 and v14. The installed types describe v13, so v14's members are declared here. */
import type { Formula, Operation } from "./engine";

/** The members that v14 has and the installed types lack, by the object that has them. */
interface V14 {
  canvas: { level?: { id: string } | null };
  token: { level?: string | null };
  effectSystem: { changes: { key: string; type: string; value: unknown; priority?: number | null }[] };
  effect: {
    start: { time: number; round: number | null; turn: number | null } | null;
    duration: { value: number | null; units: string; expiry: string | null; expired: boolean };
  };
  effectClass: { getEffectStart(): object };
  data: { operators: { ForcedDeletion: new () => object } };
}

/** Reads one of Foundry's objects as v14 has it. */
function onV14<Name extends keyof V14>(object: unknown): V14[Name] {
  return object as V14[Name];
}

function isV14(): boolean {
  return game.release !== undefined && game.release.generation >= 14;
}

export function configureGeneration(): void {
  // v14 dropped the switch, and never copies an item's effects to its owner.
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** v13 draws the icon of any effect with a status; v14 only where `showIcon` says "always". */
export function alwaysShowIcon(): { showIcon?: number } {
  return isV14() ? { showIcon: 2 } : {};
}

/** On v14 a token stands on one level of its scene, and need not be drawn from another. */
export function viewedLevel(): { level?: string } {
  return isV14() ? { level: onV14<"canvas">(canvas).level?.id } : {};
}

export function levelOf(token: TokenDocument): string | undefined {
  return isV14() ? (onV14<"token">(token).level ?? undefined) : undefined;
}

/** On v14 a region holds only the tokens of its levels. */
export function regionLevels(level: string | undefined): { levels?: string[] } {
  return isV14() && level !== undefined ? { levels: [level] } : {};
}

export interface EffectChange {
  /** Its place among all the effect's changes. */
  index: number;
  key: string;
  op: Operation;
  amount: Formula;
  priority: number;
}

/** In this order, the default priorities are 0, 10, 20 and so on. */
const V13_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS: Readonly<Record<string, Operation>> = {
  add: "add",
  subtract: "add",
  multiply: "multiply",
  downgrade: "atMost",
  upgrade: "atLeast",
  override: "set",
};

function amountOf(type: string, value: unknown): Formula {
  const text = String(value).trim();
  const isNumber = text !== "" && Number.isFinite(Number(text));
  if (type === "subtract") return isNumber ? -Number(text) : `-(${text})`;
  return isNumber ? Number(text) : text;
}

/** An effect's changes. Custom ones are left to others. */
export function changesOf(effect: ActiveEffect): EffectChange[] {
  const changes = isV14()
    ? onV14<"effectSystem">(effect.system).changes
    : effect.changes.map((change) => ({ ...change, type: V13_MODES[change.mode ?? 0] ?? "" }));
  return changes.flatMap(({ key, type, value, priority }, index) => {
    const op = OPERATIONS[type];
    // v14's "subtract" is no mode of v13's, and has the priority of "add".
    const byDefault = 10 * V13_MODES.indexOf(op === "add" ? op : type);
    return op ? { index, key, op, amount: amountOf(type, value), priority: priority ?? byDefault } : [];
  });
}

/** All of an effect's changes, as they are stored. */
export function storedChanges(effect: ActiveEffect): object[] {
  const source = effect.toObject();
  return isV14() ? onV14<"effectSystem">(source.system).changes : source.changes;
}

/** One change in the shape that this generation stores. */
export function storedChange({ key, op, amount }: Pick<EffectChange, "key" | "op" | "amount">): object {
  const type = V13_MODES.find((mode) => OPERATIONS[mode] === op) ?? "add";
  return isV14() ? { key, type, value: amount } : { key, mode: V13_MODES.indexOf(type), value: String(amount) };
}

/** The data of an effect that has these stored changes. */
export function changesData(changes: readonly object[]): object {
  return isV14() ? { system: { changes } } : { changes };
}

/** The data of an effect that adds to keys. */
export function addingChanges(amounts: Readonly<Record<string, number>>): object {
  return changesData(Object.entries(amounts).map(([key, amount]) => storedChange({ key, op: "add", amount })));
}

/** An effect's duration and its start. What is not set is 0. */
export interface EffectTimer {
  seconds: number;
  rounds: number;
  turns: number;
  startTime: number;
  /** 0 if the effect began outside a fight. */
  startRound: number;
  startTurn: number;
}

const V14_SECONDS: Readonly<Record<string, number>> = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

/** Months and years depend on the calendar, and other events than the default on v14's own watch, so v14 keeps those. */
function v14Timer({ start, duration }: V14["effect"]): EffectTimer | undefined {
  const { value, units, expiry } = duration;
  if (!start || !value || (expiry ?? "turnStart") !== "turnStart") return undefined;
  return {
    seconds: value * (V14_SECONDS[units] ?? 0),
    rounds: units === "rounds" ? value : 0,
    turns: units === "turns" ? value : 0,
    startTime: start.time,
    startRound: start.round ?? 0,
    startTurn: start.turn ?? 0,
  };
}

/** Gives `undefined` for an effect that has no duration, or has not started. */
export function timerOf({ _source: source }: ActiveEffect): EffectTimer | undefined {
  if (isV14()) return v14Timer(onV14<"effect">(source));
  const { seconds, rounds, turns, startTime, startRound, startTurn } = source.duration;
  if (typeof startTime !== "number" || !(seconds || rounds || turns)) return undefined;
  return {
    seconds: seconds ?? 0,
    rounds: rounds ?? 0,
    turns: turns ?? 0,
    startTime,
    startRound: startRound ?? 0,
    startTurn: startTurn ?? 0,
  };
}

/** v14 writes this on an effect that it has seen run out. */
export function isMarkedExpired(effect: ActiveEffect): boolean {
  return isV14() && onV14<"effect">(effect._source).duration.expired;
}

/** An update that makes an effect's duration start now. */
export function effectRestart(): object {
  if (isV14()) return { start: onV14<"effectClass">(ActiveEffect).getEffectStart(), duration: { expired: false } };
  return { duration: { startRound: null, startTurn: null, ...ActiveEffect.getInitialDuration().duration } };
}

/** An update that takes one key out of a stored object. */
export function deletion(path: string, key: string): object {
  if (!isV14()) return { [`${path}.-=${key}`]: null };
  const { operators } = onV14<"data">(foundry.data);
  return { [`${path}.${key}`]: new operators.ForcedDeletion() };
}

/** Who sees a roll, by v14's names. */
export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** The mode that the user has chosen under the chat log. v14's in-character mode is public. */
export function chosenVisibility(): Visibility {
  const mode = game.settings.get("core", isV14() ? "messageMode" : "rollMode") ?? "public";
  return VISIBILITIES.find((visibility) => mode.startsWith(visibility)) ?? "public";
}
