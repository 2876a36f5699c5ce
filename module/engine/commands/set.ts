/** The commands by which a person names a condition's number, or changes what its entries record. */
import { highestPool, isState, pointsIn } from "../derive/tracker";
import type { CommandOf, Gain } from "../model/command";
import type { Definition } from "../model/definition";
import { checkDetails, recordedOver } from "./details";
import type { Draft } from "./draft";
import { canGain } from "./gate";
import { cancelOpposite, cutTo, explainHold } from "./lower";
import { capIn } from "./overflow";
import { receive } from "./receive";
import { store } from "./store";

/** Raises the pool that is in effect by the gain's amount. */
function placeRise(draft: Draft, definition: Definition, gain: Gain): void {
  const { counting } = definition;
  const newest = highestPool(definition, draft.entries(definition.id))?.at(-1);
  const { secret = newest?.secret, against = newest?.against, amount } = gain;
  // A pool that adds up keeps its sources apart, so points added by hand can be told from a card's.
  if (!newest || newest.stacking || counting === "sum") {
    return store(draft, definition, { ...gain, secret, against }, amount);
  }

  const value = newest.value + amount;
  const isOwnDose = counting === "highest" && (gain.duration !== undefined || Boolean(gain.categories?.length));
  if (isOwnDose) {
    store(draft, definition, { ...gain, secret, against }, value);
  } else if (secret && !newest.secret && counting !== "separate") {
    // A secret rise must not show in an open entry, so a higher and secret one stands over it.
    const { id: _id, ...fields } = newest;
    draft.insert({ ...fields, secret, value });
  } else {
    draft.patch(newest, secret ? { value, secret } : { value });
  }
}

export function set(draft: Draft, command: CommandOf<"set">): void {
  const { type: _type, id: _id, condition, value, ...details } = command;
  const definition = draft.definition(condition);
  const current = pointsIn(definition, draft.entries(condition));
  // The number that is named is the value in effect, which leaves suppressed points out.
  const wanted = value === 0 ? 0 : value + draft.view.suppressed(condition);
  if (wanted <= current) {
    cutTo(draft, condition, wanted);
    return explainHold(draft, condition, value);
  }
  if (value <= draft.view.value(condition)) return explainHold(draft, condition, value);

  const target = Math.min(wanted, Math.max(current, capIn(draft, definition)));
  if (target < wanted && !isState(definition)) draft.warn("atCap", { condition, cap: target });
  receive(draft, { ...details, condition, amount: target - current, stacking: true, via: "set" }, (gain) => {
    cancelOpposite(draft, definition, Infinity);
    placeRise(draft, definition, gain);
  });
}

export function step(draft: Draft, { type: _type, by, ...command }: CommandOf<"step">): void {
  const definition = draft.definition(command.condition);
  const cancels = by > 0 && canGain(draft.view, command);
  const left = cancels ? cancelOpposite(draft, definition, by) : by;
  if (left === 0) return;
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
