/** A zone or an aura acts again. It gets the same card as any use, with no cost and no roll of the user's. */
import { postCard } from "../../cards/post";
import type { TurnMark } from "../../data/history";
import { actionsOf, usableOf } from "../../data/item-actions";
import { OrdealError } from "../../engine";
import type { Target } from "../areas/targets";
import { useTitle } from "./aim";
import { headOf, isSecretAction, requireWorkable, unrolledVolley } from "./rows";
import { useOfItem } from "./use";

export interface Repeat {
  item: Item;
  /** The action's place among those of the item. */
  index: number;
  /** The user's result, as it was first rolled. */
  successes: number;
  boost?: number;
  targets: readonly Target[];
  /** The moment of a combat that sets it off. A rewind past it takes the card and its changes back. */
  turn?: TurnMark;
  /** Comes from the cause. The changes take their ids from it, so a second card for one cause applies nothing. */
  id: string;
}

export function postRepeat({
  item,
  index,
  successes,
  boost,
  targets,
  turn,
  id,
}: Repeat): Promise<ChatMessage | undefined> {
  const { actions, unreadable } = actionsOf(item);
  const chosen = actions.find((each) => each.index === index);
  const system = usableOf(item);
  if (!chosen || !system) {
    const broken = unreadable.find((each) => each.index === index);
    throw broken?.error ?? new OrdealError("noSuchAction", { name: item.name, action: index });
  }
  const use = useOfItem(item, chosen, system.ruleset, boost);
  const head = headOf(use, item.actor, { isRepeat: true, turn, result: use.action.roll ? successes : undefined });
  const rows = unrolledVolley(head, targets).rows.map((row) => ({ ...row, changeId: id }));
  const parts = [head, ...rows];
  requireWorkable(parts, rows);

  const isSecret = isSecretAction(use.action) || rows.every(({ subject }) => subject.hidden);
  return postCard(
    { heading: { text: useTitle(use), icon: item.img ?? undefined, turn }, parts },
    { speaker: item.actor ?? undefined, visibility: isSecret ? "gm" : "public" },
  );
}
