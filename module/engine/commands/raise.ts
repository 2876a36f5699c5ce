/** Every way in which a condition goes up, or is set to a number. */
import { dequal } from "dequal/lite";
import type { CommandOf, Gain } from "../model/command";
import { isAvailable } from "../model/context";
import type { Definition } from "../model/definition";
import { type Draft, jsonCopy } from "./draft";
import { OrdealError } from "../model/errors";
import { isImmune } from "../derive/immunity";
import { afterSave, gainOf, saveAgainst } from "../rolls/saves";
import { COUNTER, type Entry } from "../model/state";
import { capOf, pointsIn, highestPool, isState, pools, total } from "../derive/tracker";
import { checkDetails, recordedAnew, recordedOver } from "./details";
import { cutTo, explainHold, lowerEach } from "./lower";
import { interruptRest } from "./rest";

function capIn(draft: Draft, definition: Definition): number {
  return capOf(definition, draft.view.threshold(definition));
}

function isBarred(draft: Draft, gain: Gain): boolean {
  const definition = draft.definition(gain.condition);
  if (!isAvailable(draft.context, definition)) throw new OrdealError("conditionOff", { condition: gain.condition });
  checkDetails(draft, definition, gain);
  if (!isImmune(draft.view, gain)) return false;
  draft.warn("immune", { condition: gain.condition });
  return true;
}

/** The gate through which all points come: immunity, the ruleset's scripts, `place`, and the scripts again. */
function receive(draft: Draft, offered: Gain, place: (gain: Gain) => void): void {
  draft.because(draft.cause, offered.secret ?? false, () => {
    if (isBarred(draft, offered) || offered.amount === 0) return;
    const { scripts } = draft.ruleset;
    const gain = scripts.reduce<Gain | undefined>(
      (next, script) => (next && script.admit ? script.admit(draft, next) : next),
      offered,
    );
    if (!gain || gain.amount === 0) return;
    place(gain);
    interruptRest(draft);
    for (const script of scripts) script.gained?.(draft, gain);
  });
}

/** A dose whose source gave no TN brings the ruleset's default to the comparison. */
function higherTn({ ruleset, settings }: Draft, doses: Pick<Entry, "tn" | "value">[]): number | undefined {
  if (doses.every(({ tn }) => tn === undefined)) return undefined;
  return Math.max(...doses.flatMap(({ tn, value }) => tn ?? ruleset.defaultTn?.(value, settings) ?? []));
}

/** Records points: in the entry that they belong with, or else in a new one. */
function store(draft: Draft, definition: Definition, gain: Gain, value: number): void {
  const { condition } = gain;
  const stacking = (definition.counting === "doses" && gain.stacking) || undefined;
  const fields = jsonCopy({ condition, stacking, ...recordedAnew(draft, definition, gain) });
  const entries = draft.entries(condition);

  if (definition.counting === "highest") {
    const merged = entries.find((entry) => entry.secret === fields.secret);
    if (merged) {
      const tn = higherTn(draft, [merged, { tn: gain.tn, value }]);
      return draft.patch(merged, value > merged.value ? { ...fields, value, tn } : { tn });
    }
  }
  const twin = entries.find(({ id: _, value: __, age: ___, ...others }: Entry) => dequal(others, fields));
  if (twin && (stacking || definition.counting === "sum")) draft.patch(twin, { value: twin.value + value });
  else if (!twin || definition.counting !== "state") draft.insert({ ...fields, value });
}

/** Points past the cap are lost, or damage the condition's traits in turn. */
function overflow(draft: Draft, definition: Definition, excess: number): void {
  const { id, overflow: traits = [] } = definition;
  if (excess <= 0 || (isState(definition) && traits.length === 0)) return;
  draft.note(traits.length > 0 ? "overflow" : "capped", { condition: id, amount: excess });
  traits.forEach((trait, index) => draft.bump(COUNTER.traitDamage(trait), Math.ceil((excess - index) / traits.length)));
}

/** Spends points on the opposite condition, and returns those that are left. */
function cancel(draft: Draft, { id, cancels }: Definition, amount: number): number {
  const opposite = cancels === undefined ? undefined : draft.context.definitions.get(cancels);
  const entries = opposite ? draft.entries(opposite.id).filter(({ boundTo }) => boundTo === undefined) : [];
  const cancelled = opposite ? Math.min(amount, pointsIn(opposite, entries)) : 0;
  if (!opposite || cancelled === 0) return amount;
  lowerEach(draft, opposite.id, entries, cancelled);
  draft.note("cancelled", { condition: opposite.id, parent: id, amount: cancelled });
  return amount - cancelled;
}

export function add(draft: Draft, command: CommandOf<"add">): void {
  const offered = gainOf(command);
  const amount = command.saved === undefined ? offered.amount : afterSave(draft.view, offered, command.saved);
  if (amount === 0 && offered.amount > 0) {
    draft.because(draft.cause, offered.secret ?? false, () => draft.note("resisted", { condition: offered.condition }));
  }
  receive(draft, { ...offered, amount }, (gain) => {
    const definition = draft.definition(gain.condition);
    const left = cancel(draft, definition, gain.amount);
    const adds = definition.counting === "sum" || (definition.counting === "doses" && gain.stacking);
    const pool = adds
      ? draft.entries(gain.condition).filter((entry) => definition.counting === "sum" || entry.stacking)
      : [];
    const taken = Math.min(left, Math.max(0, capIn(draft, definition) - total(pool)));
    if (taken > 0) store(draft, definition, gain, taken);
    overflow(draft, definition, left - taken);
  });
}

export function expose(draft: Draft, command: CommandOf<"expose">): void {
  const { type: _, id: __, ...fields } = command;
  const gain = gainOf(command);
  draft.because(draft.cause, gain.secret ?? false, () => {
    if (isBarred(draft, gain)) return;
    const check = saveAgainst(draft.view, gain);
    if (check) draft.ask({ kind: "save", condition: gain.condition, check, data: { gain: fields } });
    else draft.run({ ...fields, type: "add" });
  });
}

/** Raises every pool that the creature already has. The excess counts once, for the pool in effect. */
export function increase(draft: Draft, { condition, amount = 1 }: CommandOf<"increase">): void {
  const definition = draft.definition(condition);
  if (draft.entries(condition).length === 0) return draft.note("nothingToIncrease", { condition });
  receive(draft, { condition, amount, via: "increase" }, (gain) => {
    const cap = capIn(draft, definition);
    let excess = 0;
    for (const pool of pools(definition, draft.entries(condition))) {
      const taken = Math.min(gain.amount, Math.max(0, cap - total(pool)));
      const last = pool.at(-1);
      if (last) draft.patch(last, { value: last.value + taken });
      excess = Math.max(excess, gain.amount - taken);
    }
    overflow(draft, definition, excess);
  });
}

export function set(draft: Draft, { type: _, id: __, condition, value, ...details }: CommandOf<"set">): void {
  const definition = draft.definition(condition);
  const current = pointsIn(definition, draft.entries(condition));
  const endured = draft.counter(COUNTER.endured(condition));
  const wanted = value === 0 ? 0 : value + endured;
  if (wanted <= current) {
    cutTo(draft, condition, wanted);
    return explainHold(draft, condition, value);
  }
  if (value <= draft.view.value(condition)) return explainHold(draft, condition, value);

  const target = Math.min(wanted, Math.max(current, capIn(draft, definition)));
  if (target < wanted && !isState(definition)) draft.warn("atCap", { condition, cap: target });
  receive(draft, { ...details, condition, amount: target - current, stacking: true, via: "set" }, (gain) => {
    cancel(draft, definition, Infinity);
    const pool = highestPool(definition, draft.entries(condition)) ?? [];
    const last = pool.at(-1);
    const { secret = last?.secret, against = last?.against, amount } = gain;
    // A pool that adds up keeps its sources apart, so points added by hand can be told from a card's.
    if (!last || last.stacking || definition.counting === "sum") {
      store(draft, definition, { ...gain, secret, against }, amount);
    } else if (secret && !last.secret && definition.counting !== "separate") {
      // A secret rise must not show in an open entry, so a higher and secret one stands over it.
      const { id: ___, ...fields } = last;
      draft.insert({ ...fields, secret, value: last.value + amount });
    } else draft.patch(last, { value: last.value + amount, ...(secret && { secret }) });
  });
}

export function step(draft: Draft, { type: _, by, ...command }: CommandOf<"step">): void {
  const definition = draft.definition(command.condition);
  const isOpen = by > 0 && !isImmune(draft.view, command);
  const left = isOpen ? cancel(draft, definition, by) : by;
  if (left !== 0)
    set(draft, { ...command, type: "set", value: Math.max(0, draft.view.value(command.condition) + left) });
}

export function edit(draft: Draft, { condition, entry: id, clear = [], ...details }: CommandOf<"edit">): void {
  const definition = draft.definition(condition);
  checkDetails(draft, definition, details);
  const changes = recordedOver(draft, definition, details, clear);
  const entries = draft.entries(condition).filter((entry) => id === undefined || entry.id === id);
  if (entries.length === 0) draft.warn("noEntry", { condition });
  for (const entry of entries) draft.patch(entry, changes);
}
