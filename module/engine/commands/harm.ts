import type { CommandOf } from "../model/command";
import type { Draft } from "./draft";
import { OrdealError } from "../model/errors";
import { requireChoice, requireTrait } from "../model/fields";
import { COUNTER } from "../model/state";
import { fire } from "./moments";
import { interruptRest } from "./rest";

function kindOf({ ruleset: { damageKinds } }: Draft, kind = damageKinds[0] ?? ""): string {
  requireChoice("kind", kind, damageKinds);
  return kind;
}

function isInReach(draft: Draft): boolean {
  return draft.ruleset.scripts.every((script) => script.inReach?.(draft) ?? true);
}

export function damage(draft: Draft, command: CommandOf<"damage">): void {
  const { amount, trait } = command;
  if (trait !== undefined) {
    requireTrait(draft.view, trait);
    if (!isInReach(draft)) return;
    draft.bump(COUNTER.traitDamage(trait), amount);
  } else {
    const kind = kindOf(draft, command.kind);
    if (!isInReach(draft) || !draft.ruleset.damage(draft, amount, kind)) return;
    draft.report({ type: "damage", amount, kind, condition: draft.cause });
  }
  if (amount === 0) return;
  interruptRest(draft);
  fire(draft, "damaged");
}

export function heal(draft: Draft, { amount, trait, ...command }: CommandOf<"heal">): void {
  if (trait === undefined) {
    const kind = kindOf(draft, command.kind);
    if (isInReach(draft)) draft.ruleset.heal(draft, amount, kind);
  } else {
    requireTrait(draft.view, trait);
    if (isInReach(draft)) draft.bump(COUNTER.traitDamage(trait), -amount);
  }
}

/** Sets a gauge, within its bounds. */
export function track(draft: Draft, { track: id, value, by }: CommandOf<"track">): void {
  const { tracks } = draft.ruleset;
  const definition = tracks.find((each) => each.id === id);
  if (!definition)
    return requireChoice(
      "track",
      id,
      tracks.map((each) => each.id),
    );
  if (value === undefined && by === undefined) throw new OrdealError("fieldMissing", { field: "value" });
  const [current = 0, max = 0] = [draft.view.stats[definition.value], draft.view.stats[definition.max]];
  const wanted = Math.max(0, Math.min(max, (value ?? current) + (by ?? 0)));
  if (definition.set) definition.set(draft, wanted);
  else draft.setCounter(COUNTER.spent(id), max - wanted);
}
