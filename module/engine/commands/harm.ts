/** Damage and healing, and all that damage sets off. */
import type { CommandOf } from "../model/command";
import type { Draft } from "./draft";
import { OrdealError } from "../model/errors";
import { requireChoice, requireTrait } from "../model/fields";
import type { TrackDefinition } from "../model/ruleset";
import { COUNTER } from "../model/state";
import { reaches } from "./gate";
import { fire } from "./moments";
import { interruptRest } from "./rest";

/** The drafts in which harm is being dealt right now. */
const beingHarmed = new WeakSet<Draft>();

/**
 * The one way by which a creature comes to harm. `deal` changes its numbers, and returns whether it was hurt. If so, a
 * rest starts over and the `damaged` moment comes. Harm that is dealt as a part of other harm counts with it, once.
 */
export function dealHarm(draft: Draft, deal: () => boolean): void {
  if (!reaches(draft)) return;
  if (beingHarmed.has(draft)) {
    deal();
    return;
  }
  beingHarmed.add(draft);
  const isHurt = deal();
  beingHarmed.delete(draft);
  if (!isHurt) return;
  interruptRest(draft);
  fire(draft, "damaged");
}

function kindOf({ ruleset: { damageKinds } }: Draft, kind = damageKinds[0] ?? ""): string {
  requireChoice("kind", kind, damageKinds);
  return kind;
}

function damageTrait(draft: Draft, trait: string, amount: number): void {
  requireTrait(draft.view, trait);
  dealHarm(draft, () => {
    draft.bump(COUNTER.traitDamage(trait), amount);
    return amount > 0;
  });
}

export function damage(draft: Draft, command: CommandOf<"damage">): void {
  const { amount, trait } = command;
  if (trait !== undefined) return damageTrait(draft, trait, amount);
  const kind = kindOf(draft, command.kind);
  dealHarm(draft, () => {
    if (!draft.ruleset.damage(draft, amount, kind)) return false;
    draft.report({ type: "damage", amount, kind, condition: draft.cause });
    return amount > 0;
  });
}

function healTrait(draft: Draft, trait: string, amount: number): void {
  requireTrait(draft.view, trait);
  if (!reaches(draft) || amount === 0) return;
  if (draft.counter(COUNTER.traitDamage(trait)) === 0) draft.warn("noTraitDamage", { trait });
  else draft.bump(COUNTER.traitDamage(trait), -amount);
}

/** Healing that changes nothing says so, unless the ruleset has given a reason of its own. */
export function heal(draft: Draft, command: CommandOf<"heal">): void {
  const { amount, trait } = command;
  if (trait !== undefined) return healTrait(draft, trait, amount);
  const kind = kindOf(draft, command.kind);
  if (!reaches(draft)) return;
  const { state } = draft;
  const reported = draft.events.length;
  draft.ruleset.heal(draft, amount, kind);
  if (amount > 0 && draft.state === state && draft.events.length === reported) draft.warn("nothingToHeal");
}

function trackOf({ ruleset: { tracks } }: Draft, id: string): TrackDefinition | undefined {
  const ids = tracks.map((each) => each.id);
  requireChoice("track", id, ids);
  return tracks.find((each) => each.id === id);
}

function moveTrack(draft: Draft, definition: TrackDefinition, wanted: number): void {
  if (definition.set) return definition.set(draft, wanted);
  const current = draft.view.stats[definition.value] ?? 0;
  const max = draft.view.stats[definition.max] ?? 0;
  const spent = COUNTER.spent(definition.id);
  // A loss is added to what is stored, so that any earlier loss that a shorter track hides is kept.
  if (wanted < current) draft.bump(spent, current - wanted);
  else if (wanted > current) draft.setCounter(spent, max - wanted);
}

/** Sets a gauge, within its bounds. Lowering it is damage and raising it is healing, unless it is there to be spent. */
export function track(draft: Draft, { track: id, value, by }: CommandOf<"track">): void {
  const definition = trackOf(draft, id);
  if (!definition) return;
  if (value === undefined && by === undefined) throw new OrdealError("fieldMissing", { field: "value" });
  const current = draft.view.stats[definition.value] ?? 0;
  const max = draft.view.stats[definition.max] ?? 0;
  const wanted = Math.max(0, Math.min(max, (value ?? current) + (by ?? 0)));

  const isSpentByChoice = definition.spendable && draft.cause === undefined;
  if (wanted < current && !definition.spendable) {
    dealHarm(draft, () => {
      moveTrack(draft, definition, wanted);
      return (draft.view.stats[definition.value] ?? 0) < current;
    });
  } else if (isSpentByChoice || wanted === current || reaches(draft)) {
    moveTrack(draft, definition, wanted);
  }
}
