/** What becomes of points that a condition's cap keeps out. */
import { isAbsent } from "../derive/profile";
import { capOf, isState } from "../derive/tracker";
import type { Definition } from "../model/definition";
import { COUNTER } from "../model/state";
import type { Draft } from "./draft";
import { dealHarm } from "./harm";

export function capIn(draft: Draft, definition: Definition): number {
  return capOf(definition, draft.gainView.threshold(definition));
}

/** Damages the condition's overflow traits in turn, a point each, carrying on from where the last excess stopped. */
export function spreadOverflow(draft: Draft, { id, overflow = [] }: Definition, excess: number): void {
  const traits = overflow.filter((trait) => !isAbsent(draft.state, trait));
  if (excess <= 0 || traits.length === 0) return;
  const next = draft.counter(COUNTER.overflow(id)) % traits.length;
  const inTurn = [...traits.slice(next), ...traits.slice(0, next)];
  dealHarm(draft, () => {
    for (const [place, trait] of inTurn.entries()) {
      draft.bump(COUNTER.traitDamage(trait), Math.ceil((excess - place) / traits.length));
    }
    draft.setCounter(COUNTER.overflow(id), (next + excess) % traits.length);
    return true;
  });
}

/** Points past the cap are lost, or become trait damage. A note says which. */
export function overflow(draft: Draft, definition: Definition, excess: number): void {
  const damagesTraits = definition.overflow?.some((trait) => !isAbsent(draft.state, trait));
  if (excess <= 0 || (isState(definition) && !damagesTraits)) return;
  draft.note(damagesTraits ? "overflow" : "capped", { condition: definition.id, amount: excess });
  spreadOverflow(draft, definition, excess);
}
