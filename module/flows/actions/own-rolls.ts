/** Throws the dice with which a creature on an action's card resists and saves. Nothing is stored here. */
import type { ActionRow, Part } from "../../cards/parts";
import type { EnteredRoll } from "../../cards/parts/answers";
import { anyPlayerReading, mayReadCommand } from "../../cards/readable";
import { subjectName } from "../../cards/subject";
import { requireActor } from "../../data/creature";
import { AUTOMATIC, requirePossible, throwCheck } from "../../dice/throw";
import { type Action, type ActionStep, checkView, isStep, type StepOf } from "../../engine";
import { checkName, conditionName, listOf, pairText, t } from "../../text/terms";
import { rollOntoCard, type RollOptions } from "../roll";
import { requireWhole } from "./typed-number";
import { ActionCard, dueRolls, type OwnRoll, type Worked } from "./work-out";

function stepsCovered({ does = [] }: Action, { places }: Pick<OwnRoll, "places">): StepOf<"add">[] {
  return places.map((place) => does[place]).filter((step) => isStep(step, "add"));
}

/** A step is kept from players if it inflicts a secret, or if what it inflicted has been hidden since. */
export function isSecretStep(row: ActionRow, step: ActionStep | undefined): boolean {
  if (!step || !("condition" in step)) return false;
  const command = {
    type: "add",
    condition: String(step.condition),
    secret: isStep(step, "add") && step.secret,
  } as const;
  return !mayReadCommand(anyPlayerReading(row.subject.actor), row, command);
}

/** A save against a secret condition is the GM's to roll. */
export function isSecretRoll(action: Action, row: ActionRow, roll: Pick<OwnRoll, "places">): boolean {
  return stepsCovered(action, roll).some((step) => isSecretStep(row, step));
}

/** "Reflex", or "Save against Freeze". */
export function ownRollName({ head }: ActionCard, roll: OwnRoll): string {
  const names = stepsCovered(head.action, roll).map(({ condition }) => conditionName(head.ruleset, condition));
  return names.length > 0
    ? t("ORDEAL.Use.saveAgainst", { names: listOf(names) })
    : checkName(head.ruleset, roll.request);
}

/** Throws the dice for one roll, and gives nothing if that is called off. */
export type Thrower = (
  card: ActionCard,
  row: ActionRow,
  worked: Worked,
  roll: OwnRoll,
) => Promise<EnteredRoll | undefined>;

export function throwerFor(message: ChatMessage, options: RollOptions): Thrower {
  return async (card, row, { view }, roll) => {
    const plan = {
      title: pairText(subjectName(row.subject), ownRollName(card, roll)),
      key: [message.id, row.id, roll.key].join(),
      rollers: [requireActor(row.subject.actor)] as const,
      request: () => roll.request,
      isSecret: isSecretRoll(card.head.action, row, roll) || row.subject.hidden,
      pastView: row.type === "result" ? view : undefined,
    };
    const rolled = await rollOntoCard(message, plan, options);
    return rolled && { report: rolled.thrown.report, privateTo: rolled.privateTo };
  };
}

/** A roll whose result comes from real dice, or corrects an earlier one. It is as private as that one was. */
export async function typedRoll(row: ActionRow, { view }: Worked, roll: OwnRoll, result: number): Promise<EnteredRoll> {
  requirePossible(view, roll.request, result);
  requireWhole(result, true);
  const { report } = await throwCheck(requireActor(row.subject.actor), view, checkView(view, roll.request), { result });
  return { report, privateTo: row.answers.rolls?.[roll.key]?.privateTo };
}

/** Makes a row's due rolls one after another, since each may change what the next is against. Gives those made. */
export async function throwDueRolls(
  card: ActionCard,
  start: ActionRow,
  user: User,
  thrower: Thrower,
): Promise<Record<string, EnteredRoll>> {
  const made: Record<string, EnteredRoll> = {};
  for (;;) {
    const row = { ...start, answers: { ...start.answers, rolls: { ...start.answers.rolls, ...made } } };
    const worked = card.workOut(row);
    const roll =
      worked && dueRolls(row, worked).find((each) => user.isGM || !isSecretRoll(card.head.action, row, each));
    const entered = worked && roll && (await thrower(card, row, worked, roll));
    if (!roll || !entered) return made;
    made[roll.key] = entered;
  }
}

const throwUnasked: Thrower = async (_card, row, { view }, { request }) => {
  const actor = requireActor(row.subject.actor);
  const { report } = await throwCheck(actor, view, checkView(view, request), undefined, AUTOMATIC);
  return { report };
};

/** Makes the rolls of a row that nobody has, for a world that leaves them to Ordeal. */
export async function withAutomaticRolls(parts: Part[], row: ActionRow): Promise<Part[]> {
  const made = await throwDueRolls(new ActionCard(parts, game.user), row, game.user, throwUnasked);
  const rolled = { ...row, answers: { ...row.answers, rolls: { ...row.answers.rolls, ...made } } };
  return parts.map((part) => (part.id === row.id ? rolled : part));
}
