import { checkView } from "./check";
import type { CommandOf, Gain } from "../model/command";
import { definitionOf } from "../model/context";
import { verdictOf } from "./dice";
import type { CheckRequest } from "../model/request";
import type { View } from "../derive/view";

export function gainOf({ type: _, id: __, ...command }: CommandOf<"add"> | CommandOf<"expose">): Gain {
  return { ...command, amount: command.amount ?? 1, via: "add" };
}

function best(view: View, requests: readonly CheckRequest[]): CheckRequest | undefined {
  const worth = (request: CheckRequest): number => {
    const { autoFail, total } = checkView(view, request);
    return autoFail ? -Infinity : total;
  };
  return requests.length > 1 ? requests.reduce((a, b) => (worth(b) > worth(a) ? b : a)) : requests[0];
}

/** What the creature rolls to resist a gain, or `undefined` where no save is allowed. */
export function saveAgainst(view: View, gain: Gain): CheckRequest | undefined {
  if (gain.save === false) return undefined;
  const definition = definitionOf(view.context, gain.condition);
  const resisting = [
    gain.condition,
    ...(definition.categories ?? []),
    ...(gain.categories ?? []),
    ...(gain.route ? [gain.route] : []),
  ];
  const complete = (request: CheckRequest): CheckRequest => ({
    against: gain.against,
    ...request,
    tn: gain.save ? (gain.save.tn ?? gain.tn) : (gain.tn ?? request.tn),
    tags: [...new Set(["save", ...(request.tags ?? [])])],
    resisting: [...new Set(resisting)],
  });

  // A source may give only the TN or the opponent, and leave the roll to the condition.
  const isNamed = gain.save?.name !== undefined || Boolean(gain.save?.traits?.length);
  const options =
    gain.save && isNamed ? [gain.save] : (definition.saves ?? []).map((save) => ({ ...save, ...gain.save }));
  const own = best(view, options.map(complete));
  const request = view.ruleset.save ? view.ruleset.save(view, gain, own) : own;
  if (!request) return undefined;
  const save = complete({ ...gain.save, ...request });
  return { ...save, tn: save.tn ?? request.tn ?? view.ruleset.defaultTn?.(gain.amount, view.settings) };
}

/** What is left after a save: each success cancels a point of a dose, and anything else is avoided whole or not at all. */
export function afterSave(view: View, gain: Gain, result: number): number {
  const save = saveAgainst(view, gain);
  if (!save) return gain.amount;
  const verdict = verdictOf(view, checkView(view, save), { result });
  if (definitionOf(view.context, gain.condition).counting === "doses")
    return Math.max(0, gain.amount - verdict.successes);
  return verdict.success ? 0 : gain.amount;
}
