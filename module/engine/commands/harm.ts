/** Damage and healing, and all that damage sets off. */
import type { CommandOf } from "../model/command";
import type { Draft } from "./draft";
import { OrdealError } from "../model/errors";
import { requireChoice, requireTrait } from "../model/fields";
import type { Blow, TrackDefinition } from "../model/ruleset";
import { COUNTER } from "../model/state";
import { reaches } from "./gate";
import { fire } from "./moments";
import { interruptRest } from "./rest";
import { tracksOf } from "../derive/energy";
import { isAbsent } from "../derive/profile";
import { LIMITS } from "../model/schema";
import { sum } from "../rolls/dice";
import { setTemporary } from "./grant";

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
  if (isAbsent(draft.state, trait)) return draft.note("absentTrait", { trait });
  dealHarm(draft, () => {
    draft.bump(COUNTER.traitDamage(trait), amount);
    return amount > 0;
  });
}

function blowOf(draft: Draft, command: CommandOf<"damage">, kind: string): Blow {
  const {
    amount,
    portion,
    types = [],
    qualities = [],
    unavoidable = false,
    pierce = 0,
    piercesArmor = false,
  } = command;
  for (const type of types) requireChoice("types", type, draft.ruleset.damageTypes);
  for (const quality of qualities) requireChoice("qualities", quality, draft.ruleset.damageQualities);
  const other = { amount: Math.min(amount, portion?.amount ?? 0), kind: kindOf(draft, portion?.kind) };
  const main = { amount: amount - other.amount, kind };
  const portions = other.amount > 0 ? [main, other].filter((each) => each.amount > 0) : [main];
  return { portions, types, qualities, isUnavoidable: unavoidable, pierce, piercesArmor };
}

export function damage(draft: Draft, command: CommandOf<"damage">): void {
  const { amount, trait } = command;
  if (trait !== undefined) return damageTrait(draft, trait, amount);
  const kind = kindOf(draft, command.kind);
  const blow = blowOf(draft, command, kind);
  dealHarm(draft, () => {
    const { ruleset } = draft;
    const through = ruleset.protect?.(draft, blow) ?? blow.portions;
    const landed = through.filter((portion) => ruleset.damage(draft, portion.amount, portion.kind));
    if (landed.length === 0) return false;
    const taken = sum(landed.map((portion) => portion.amount));
    draft.report({ type: "damage", amount, kind, taken, condition: draft.cause });
    return taken > 0;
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

function trackOf({ view }: Draft, id: string): TrackDefinition | undefined {
  const tracks = tracksOf(view);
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
  const max = definition.temporary ? LIMITS.amount : (draft.view.stats[definition.max] ?? 0);
  const wanted = Math.max(0, Math.min(max, (value ?? current) + (by ?? 0)));
  if (definition.temporary) {
    if (reaches(draft)) setTemporary(draft, id, wanted);
    return;
  }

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
