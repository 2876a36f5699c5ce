/** Reads an item's simple fields (`mode`, `damage`, `inflicts` and the rest) as an action. */
import { jsonCopy } from "../commands/draft";
import type { CommandOf } from "../model/command";
import type { Ruleset } from "../model/ruleset";
import type { Action } from "./schema";
import type { StepOf } from "./step-schema";

type Infliction = CommandOf<"add"> | CommandOf<"increase">;

export interface SimpleItem {
  /** A weapon always attacks, by the ruleset's first mode if it names none. */
  isWeapon?: boolean;
  mode?: string;
  traits?: string[];
  tags?: string[];
  bonus?: number;
  damage?: number;
  kind?: string;
  inflicts?: readonly Infliction[];
  /** The id of the item's user. */
  by?: string;
}

function stepOf(command: Infliction): StepOf<"add"> | StepOf<"increase"> {
  if (command.type === "increase") return { type: "increase", condition: command.condition, amount: command.amount };
  const { id: _, saved: __, ...step } = command;
  return step;
}

/** The action is used with the item's `damage` among its figures. Its `does` is empty if the item does nothing. */
export function simpleAction({ attack, damageKinds }: Ruleset, item: SimpleItem): Action {
  const { traits, tags = [], bonus, damage = 0, by } = item;
  const kind = item.kind || (damageKinds[0] ?? "");
  const inflicts = (item.inflicts ?? []).map(stepOf);
  const mode = item.mode || (item.isWeapon ? attack.modes[0]?.id : undefined);
  if (mode === undefined) {
    const harm = damage > 0 ? [{ type: "damage" as const, amount: damage, kind }] : [];
    return jsonCopy({ simple: true, does: [...harm, ...inflicts] });
  }
  const modeTags = attack.modes.find(({ id }) => id === mode)?.roll.tags ?? [];
  const does = attack.steps({ mode, tags: [...modeTags, ...tags], damage, kind, inflicts, by });
  return jsonCopy({ simple: true, roll: { mode, traits, tags, bonus }, does });
}
