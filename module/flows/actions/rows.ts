/** The parts of a new action card. */
import type { ActionRow, Part } from "../../cards/parts";
import type { Answers } from "../../cards/parts/answers";
import { offerPart } from "../../cards/parts/offer";
import { SHARED_ROLL, type UsePart, type UserRoll } from "../../cards/parts/use";
import { subjectOf } from "../../cards/subject";
import type { Thrown } from "../../dice/throw";
import { type Action, type ActionUse, isAttack, isStep, jsonCopy, snapshotOf } from "../../engine";
import type { Choices } from "../roll-plan";
import { type Aim, declaredBy, type Shot, throwAt } from "./aim";
import { withCostId } from "./attack-cost";
import { ActionCard } from "./work-out";

export function headOf(use: ActionUse, user: Actor | null, fields: Partial<UsePart> = {}): UsePart {
  const { action, index = 0, boost, centre } = use;
  const { others: _, ...item } = use.item ?? {};
  const subject = user ? subjectOf(user) : { actor: "", name: "" };
  const used = { action, item, index, boost, centre, user: snapshotOf(use.user) };
  return jsonCopy({ type: "use", id: "use", subject, ruleset: use.user.ruleset.id, rolls: {}, ...used, ...fields });
}

/** An action that only inflicts secrets. Players are not told that it was used on anyone. */
export function isSecretAction({ roll, resist, does = [] }: Action): boolean {
  return !roll && !resist && does.length > 0 && does.every((step) => isStep(step, "add") && step.secret);
}

export function rowOf({ ruleset, action, turn }: UsePart, actor: Actor, answers: Answers): ActionRow {
  const privateTo = isSecretAction(action) ? [] : undefined;
  return { ...offerPart(actor, [], { ruleset, turn, privateTo }), answers: jsonCopy(answers) };
}

/** An item that is only text, or that works only on its user, has no use for targets. */
export function reachesOthers({ roll, resist, area, does = [] }: Action): boolean {
  return Boolean(roll ?? resist ?? area) || does.some(({ to }) => to !== "user");
}

export function reachesUser({ does = [], zone, aura }: Action): boolean {
  return zone !== undefined || aura !== undefined || does.some(({ to }) => to === "user");
}

/** Rows for new targets, and the user's rolls that go with them. */
export interface Volley {
  rows: ActionRow[];
  rolls: Record<string, UserRoll>;
  thrown: Thrown[];
}

export function unrolledVolley(head: UsePart, aims: readonly Aim[]): Volley {
  return { rows: aims.map(({ actor, distance }) => rowOf(head, actor, { distance })), rolls: {}, thrown: [] };
}

/** An attack is rolled against each target. Any other roll, and an attack on nobody, is made once. */
export async function rolledVolley(head: UsePart, shot: Shot, choices: Choices): Promise<Volley> {
  if (!isAttack(head.action) || shot.aims.length === 0) {
    const { roll, thrown } = await throwAt(shot, choices);
    return { ...unrolledVolley(head, shot.aims), rolls: { [SHARED_ROLL]: roll }, thrown: [thrown] };
  }
  const volley: Volley = { rows: [], rolls: {}, thrown: [] };
  for (const aim of shot.aims) {
    const { roll, thrown } = await throwAt(shot, choices, aim);
    const row = rowOf(head, aim.actor, { distance: aim.distance, declared: declaredBy(shot, aim, choices.amounts) });
    volley.rows.push(withCostId(row, aim.actor));
    volley.rolls[row.id] = roll;
    volley.thrown.push(thrown);
  }
  return volley;
}

/** Throws if a formula fails for any of these rows. */
export function requireWorkable(parts: readonly Part[], rows: readonly ActionRow[], user: User = game.user): void {
  const card = new ActionCard(parts, user);
  for (const row of rows) card.workOut(row);
}
