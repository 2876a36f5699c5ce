/** The commands that give a creature more of a condition. */
import { pointsIn, pools, total } from "../derive/tracker";
import type { CommandOf, Gain } from "../model/command";
import type { Definition } from "../model/definition";
import { afterSave, gainOf, saveAgainst } from "../rolls/saves";
import type { Draft } from "./draft";
import { cancelOpposite } from "./lower";
import { capIn, overflow } from "./overflow";
import { isBarred, receive } from "./receive";
import { store } from "./store";

/** The points that the creature has, and that a gain would add to. */
function pointsUnder(draft: Draft, { id, counting }: Definition, { stacking }: Gain): number {
  if (counting === "sum") return total(draft.entries(id));
  if (counting === "doses" && stacking) return total(draft.entries(id).filter((entry) => entry.stacking));
  return 0;
}

/** Whether a non-stacking dose is no higher than one that the creature has, and so takes no effect for now. */
function isOutdone(draft: Draft, definition: Definition, { stacking }: Gain, amount: number): boolean {
  if (definition.counting !== "doses" || stacking) return false;
  const doses = draft.entries(definition.id).filter((entry) => !entry.stacking);
  return amount <= pointsIn(definition, doses);
}

function placeAdded(draft: Draft, gain: Gain): void {
  const definition = draft.definition(gain.condition);
  const amount = cancelOpposite(draft, definition, gain.amount);
  const room = Math.max(0, capIn(draft, definition) - pointsUnder(draft, definition, gain));
  const taken = Math.min(amount, room);
  const excess = isOutdone(draft, definition, gain, amount) ? 0 : amount - taken;
  if (taken > 0) store(draft, definition, gain, taken);
  overflow(draft, definition, excess);
}

export function add(draft: Draft, command: CommandOf<"add">): void {
  const offered = gainOf(command);
  const amount = command.saved === undefined ? offered.amount : afterSave(draft.view, offered, command.saved);
  if (amount === 0 && offered.amount > 0) {
    draft.because(draft.cause, offered.secret ?? false, () => draft.note("resisted", { condition: offered.condition }));
  }
  receive(draft, { ...offered, amount }, (gain) => placeAdded(draft, gain));
}

/** Prompts for the save against a gain, or adds it at once where no save is allowed. */
export function expose(draft: Draft, command: CommandOf<"expose">): void {
  const { type: _type, id: _id, ...fields } = command;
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
      const newest = pool.at(-1);
      if (newest) draft.patch(newest, { value: newest.value + taken });
      excess = Math.max(excess, gain.amount - taken);
    }
    overflow(draft, definition, excess);
  });
}
