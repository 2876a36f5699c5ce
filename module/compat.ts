/** Every difference between Foundry v13 and v14. The installed types describe v13, so v14's members are declared here. */
import type { Operation } from "./engine";

/** The members that v14 has and the installed types lack, by the object that has them. */
interface V14 {
  canvas: { level?: { id: string } | null };
  token: { level?: string | null };
  effectSystem: { changes: { key: string; type: string; value: unknown }[] };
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
  key: string;
  op: Operation;
  value: number;
}

const V13_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS: Readonly<Record<string, Operation>> = {
  add: "add",
  subtract: "add",
  multiply: "multiply",
  downgrade: "atMost",
  upgrade: "atLeast",
  override: "set",
};

/** An effect's numeric changes. Custom ones, and values that are no number, are left to others. */
export function changesOf(effect: ActiveEffect): EffectChange[] {
  const changes = isV14()
    ? onV14<"effectSystem">(effect.system).changes
    : effect.changes.map(({ key, mode, value }) => ({ key, type: V13_MODES[mode ?? 0] ?? "", value }));
  return changes.flatMap(({ key, type, value: given }) => {
    const op = OPERATIONS[type];
    const value = given === "" ? NaN : Number(given);
    return op && Number.isFinite(value) ? { key, op, value: type === "subtract" ? -value : value } : [];
  });
}

/** The data of an effect that adds to keys, in the shape that this generation stores. */
export function addingChanges(amounts: Readonly<Record<string, number>>): object {
  const entries = Object.entries(amounts);
  return isV14()
    ? { system: { changes: entries.map(([key, value]) => ({ key, type: "add", value })) } }
    : { changes: entries.map(([key, value]) => ({ key, mode: V13_MODES.indexOf("add"), value: String(value) })) };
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
