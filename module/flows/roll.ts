/** From a plan to thrown dice: with the roller's choices, or with the defaults. */
import { recipientsOf } from "../cards/post";
import type { Visibility } from "../compat";
import { creatureOf } from "../data/creature";
import { liveView } from "../data/scene";
import { animateRoll } from "../dice/animate";
import { throwCheck, type Thrown, throwPlain } from "../dice/throw";
import { send } from "../writer/send";
import { billForTags } from "./actions/bill";
import { type Choices, chosenCheck, defaultChoices, type RollPlan } from "./roll-plan";

export interface RollOptions {
  /** Lets a person adjust the roll, and gives nothing if they call it off. Without it, the roll is made as it stands. */
  ask?: (plan: RollPlan) => Promise<Choices | undefined>;
  /** The roll answers a private card, and so is private too. */
  isPrivate?: boolean;
  /** For a check: the name of a Specialty that is chosen from the start. */
  specialty?: string;
}

export interface Rolled {
  thrown: Thrown;
  choices: Choices;
}

export async function choose(plan: RollPlan, { ask, isPrivate }: RollOptions): Promise<Choices | undefined> {
  const offered = isPrivate ? { ...plan, isSecret: true } : plan;
  return ask ? ask(offered) : defaultChoices(offered);
}

export async function throwPlan(plan: Pick<RollPlan, "request" | "dice">, choices: Choices): Promise<Thrown> {
  const { roller, typed, off } = choices;
  if (!plan.request) return throwPlain(roller, creatureOf(roller).view, plan, typed);
  const { view, check } = chosenCheck(plan.request, choices);
  const { roll, report } = await throwCheck(roller, view, check, typed);
  const linesOff = check.ignored.filter(({ id }) => off.includes(id) || plan.request?.([]).off?.includes(id));
  if (!report.check || linesOff.length === 0) return { roll, report };
  return { roll, report: { ...report, check: { ...report.check, off: linesOff } } };
}

/** Pays for circumstances such as spent Willpower, once the dice are down. */
async function payCosts(roller: Actor, facts: readonly string[]): Promise<void> {
  for (const { id, cost } of creatureOf(roller).view.ruleset.tags ?? []) {
    if (cost && facts.includes(id)) await send([roller], cost);
  }
}

export async function rollPlan(plan: RollPlan, options: RollOptions): Promise<Rolled | undefined> {
  const choices = await choose(plan, options);
  if (!choices) return undefined;
  // What cannot be paid is refused before the dice.
  billForTags(liveView(choices.roller), choices.tags, plan.title);
  const thrown = await throwPlan(plan, choices);
  await payCosts(choices.roller, [...choices.tags, ...(plan.request?.([]).tags ?? [])]);
  return { thrown, choices };
}

/** The players who may read a roll that this user makes. GMs read all that lands on a card, since they apply it. */
function readersOf(visibility: Visibility): string[] | undefined {
  if (visibility === "public") return undefined;
  return visibility === "blind" ? [] : [game.user.id];
}

/** Makes a roll that will land on a card already posted. `privateTo` lists the players who may read it, if not all may. */
export async function rollOntoCard(
  message: ChatMessage,
  plan: RollPlan,
  options: RollOptions,
): Promise<(Rolled & { privateTo?: string[] }) | undefined> {
  const isPrivate = message.whisper.length > 0;
  const rolled = await rollPlan(plan, { ...options, isPrivate });
  if (!rolled) return undefined;
  const { visibility } = rolled.choices;
  if (rolled.thrown.roll) animateRoll(rolled.thrown.roll, recipientsOf(visibility));
  return { ...rolled, privateTo: readersOf(visibility) };
}
