/** From a plan to thrown dice: with the roller's choices, or with the defaults. */
import { send } from "../writer/send";
import { creatureOf } from "../data/creature";
import { type Choices, chosenCheck, defaultChoices, type RollPlan } from "./roll-plan";
import { throwCheck, type Thrown, throwPlain } from "../dice/throw";

export interface RollOptions {
  /** Lets a person adjust the roll, and gives nothing if they call it off. Without it, the roll is made as it stands. */
  ask?: (plan: RollPlan) => Promise<Choices | undefined>;
}

export async function choose(plan: RollPlan, { ask }: RollOptions): Promise<Choices | undefined> {
  return ask ? ask(plan) : defaultChoices(plan);
}

export function throwPlan({ request, dice }: Pick<RollPlan, "request" | "dice">, choices: Choices): Promise<Thrown> {
  const { roller, typed } = choices;
  if (!request) return throwPlain(roller, creatureOf(roller).view, { dice }, typed);
  const { view, check } = chosenCheck(request, choices);
  return throwCheck(roller, view, check, typed);
}

/** Pays for circumstances such as spent Willpower, once the dice are down. */
export async function payCosts(roller: Actor, facts: readonly string[]): Promise<void> {
  for (const { id, cost } of creatureOf(roller).view.ruleset.tags ?? [])
    if (cost && facts.includes(id)) await send([roller], cost);
}

export async function rollPlan(
  plan: RollPlan,
  options: RollOptions,
): Promise<{ thrown: Thrown; choices: Choices } | undefined> {
  const choices = await choose(plan, options);
  if (!choices) return undefined;
  const thrown = await throwPlan(plan, choices);
  await payCosts(choices.roller, [...choices.tags, ...(plan.request?.([]).tags ?? [])]);
  return { thrown, choices };
}
