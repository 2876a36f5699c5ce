/** Using a weapon, an ability or a piece of gear: choose, aim, roll, pay, and post the one card. */
import type { Part } from "../../cards/parts";
import { postCard } from "../../cards/post";
import { chosenVisibility } from "../../compat";
import { figuresOf, type ItemAction, userViewOf, usableOf } from "../../data/item-actions";
import { liveView } from "../../data/scene";
import { type ActionUse, OrdealError, takesBoost } from "../../engine";
import { enqueue } from "../../writer/queue";
import { type AskArea, chooseTargets, givenTargets, type Targeting } from "../areas/targets";
import { choose, type RollOptions } from "../roll";
import type { Choices } from "../roll-plan";
import { chooseRoll, type Shot, useTitle } from "./aim";
import { recordAttacks } from "./attack-cost";
import { billFor } from "./bill";
import { type AskAction, BOOST, boostQuestion, chooseAction, requireUsable } from "./choice";
import { pay, payBack } from "./costs";
import {
  headOf,
  isSecretAction,
  reachesOthers,
  reachesUser,
  requireWorkable,
  rolledVolley,
  rowOf,
  unrolledVolley,
} from "./rows";

/** Each question that has no function to ask it gets its default answer. */
export interface UseOptions extends RollOptions {
  /** The place or the name of one of the item's actions. */
  action?: number | string;
  boost?: number;
  /** In place of the user's targets. */
  targets?: readonly Actor[];
  askAction?: AskAction;
  askArea?: AskArea;
}

/** One action of an item, as its owner would use it now. */
export function useOfItem(item: Item, { action, index }: ItemAction, ruleset: string, boost?: number): ActionUse {
  const user = item.actor ? liveView(item.actor) : userViewOf(item, ruleset);
  return { action, index, boost: boost || undefined, item: figuresOf(item), user };
}

/** It throws if the item can no longer be used, or if this use cannot be paid. */
function payableUse(item: Item, chosen: ItemAction, boost?: number): ActionUse {
  const use = useOfItem(item, chosen, requireUsable(item).ruleset, boost);
  billFor(item, use);
  return use;
}

/** An item's own words, for a card that would otherwise say nothing. What is marked secret stays on the item. */
function descriptionOf(item: Item, { written }: ItemAction): string | undefined {
  if (written.does?.length) return undefined;
  const { body } = new DOMParser().parseFromString(usableOf(item)?.description ?? "", "text/html");
  for (const secret of body.querySelectorAll("section.secret")) secret.remove();
  return body.innerHTML || undefined;
}

/** All that was decided before the dice. `rolling` is absent for an action with no roll. */
interface Decided {
  chosen: ItemAction;
  boost?: number;
  targeting: Targeting;
  rolling?: { shot: Shot; choices: Choices };
}

async function carryOut(item: Item, { chosen, boost, targeting, rolling }: Decided): Promise<void> {
  const user = item.actor;
  const isSecret = game.user.isGM && isSecretAction(chosen.action);
  const visibility = isSecret ? "gm" : (rolling?.choices.visibility ?? chosenVisibility());
  // A zone on the map would give away what the GM has used in private.
  const isPrivate = game.user.isGM && visibility !== "public";
  const centre = targeting.centre && { ...targeting.centre, isHidden: targeting.centre.isHidden || isPrivate };
  const use = { ...payableUse(item, chosen, boost), centre };
  const bill = billFor(item, use, rolling?.choices.tags);
  const paidUse = { ...use, user: bill.paidUser };
  const unrolled = headOf(paidUse, user);
  const volley = rolling
    ? await rolledVolley(unrolled, rolling.shot, rolling.choices)
    : unrolledVolley(unrolled, targeting.targets);

  const head = { ...unrolled, rolls: volley.rolls };
  const rows = user && reachesUser(use.action) ? [...volley.rows, rowOf(head, user, { isUser: true })] : volley.rows;
  requireWorkable([head, ...rows], rows);

  const heading = { text: useTitle(use), icon: item.img ?? undefined };
  const description = descriptionOf(item, chosen);
  const paid = await pay(user, bill);
  const parts: Part[] = [{ ...head, paid }, ...(targeting.area ? [targeting.area] : []), ...rows];
  let message: ChatMessage | undefined;
  try {
    const options = { speaker: user ?? undefined, visibility, rolls: volley.thrown, description };
    message = await postCard({ heading, parts }, options);
  } finally {
    // A module can veto the card, which was to hold the Refund.
    if (!message && user && paid) await payBack(user, paid);
  }
  if (message) await recordAttacks(message, parts, volley.rows);
}

/** The roll's dialog asks for the boost, unless there is no roll, or the area and so the targets depend on it. */
function asksBoostFirst({ action }: ActionUse): boolean {
  return !action.roll || String(action.area?.radius).includes("@boost");
}

async function targetingOf(use: ActionUse, user: Actor | null, options: UseOptions): Promise<Targeting | undefined> {
  const { action } = use;
  // A step on the user may read a target, such as to copy one of its traits.
  if (!reachesOthers(action) && !JSON.stringify(action).includes("@target")) return { targets: [] };
  return options.targets ? givenTargets(use, user, options.targets) : chooseTargets(use, user, options.askArea);
}

export async function useOnTargets(item: Item, options: UseOptions): Promise<void> {
  const chosen = await chooseAction(item, options.action, options.askAction);
  if (!chosen) return;
  const user = item.actor;
  if (chosen.action.roll && !user) throw new OrdealError("noWielder", { name: item.name });

  let { boost } = options;
  const plain = payableUse(item, chosen, boost);
  const key = `${item.uuid}.${chosen.index}`;
  const question = boost === undefined && takesBoost(plain.action) ? boostQuestion(plain) : undefined;
  let amounts = question?.max ? [question] : [];
  if (user && amounts.length > 0 && asksBoostFirst(plain)) {
    const answer = await choose({ title: useTitle(plain), key, rollers: [user], amounts }, options);
    if (!answer) return;
    boost = answer.amounts?.[BOOST];
    amounts = [];
  }

  const targeting = await targetingOf(payableUse(item, chosen, boost), user, options);
  if (!targeting) return;

  const decided: Decided = { chosen, boost, targeting };
  if (user && chosen.action.roll) {
    const useWith: Shot["useWith"] = (typed) => payableUse(item, chosen, typed?.[BOOST] ?? boost);
    const shot = { user, useWith, aims: targeting.targets, key, amounts };
    const choices = await chooseRoll(shot, options);
    if (!choices) return;
    decided.boost = choices.amounts?.[BOOST] ?? boost;
    decided.rolling = { shot, choices };
  }
  // A second use waits for the first, and so finds what that one has spent.
  await enqueue(`use:${user?.uuid}`, () => carryOut(item, decided));
}
