/** The user's roll before it is made: its dialog, and one throw for all targets or one against each. */
import type { UserRoll } from "../../cards/parts/use";
import { creatureOf } from "../../data/creature";
import { liveView } from "../../data/scene";
import type { Thrown } from "../../dice/throw";
import { actionRequest, type ActionTarget, type ActionUse, declarableBy, type Declared } from "../../engine";
import { isAttack, jsonCopy, type Numbers, type View } from "../../engine";
import { actorName, pairText, t } from "../../text/terms";
import { choose, type RollOptions, throwPlan } from "../roll";
import { type AskedAmount, type Choices, chosenCheck, type Preset, type RequestBuilder } from "../roll-plan";

export interface Aim {
  actor: Actor;
  distance?: number;
  declared?: Declared;
  /** The target as an earlier roll found it. */
  pastView?: View;
}

/** A use that is about to be rolled. */
export interface Shot {
  user: Actor;
  /** Reads the user anew, with the amounts that were typed in the dialog. It throws if they cannot be paid. */
  useWith(amounts?: Numbers): ActionUse;
  aims: readonly Aim[];
  /** Tells one dialog from another. */
  key: string;
  /** What the dialog asks for, besides what targets declare. */
  amounts?: AskedAmount[];
  /** The user as it was at first, for a roll that is made again. */
  pastView?: View;
  preset?: Preset;
}

/** "Spear", or "Spear: Throw". */
export function useTitle({ item, action }: Pick<ActionUse, "item" | "action">): string {
  const first = item?.name ?? "";
  return action.name && action.name !== first ? pairText(first, action.name) : first;
}

function declaredId({ aims }: Shot, aim: Aim): string {
  return `declared${aims.indexOf(aim)}`;
}

export function declaredBy(shot: Shot, aim: Aim, amounts: Numbers = {}): Declared | undefined {
  const successes = amounts[declaredId(shot, aim)];
  return successes ? { successes } : aim.declared;
}

/** A target of another ruleset has no defence that this one could read. Its row on the card says so. */
function targetOf(use: ActionUse, { actor, distance, pastView }: Aim, declared?: Declared): ActionTarget | undefined {
  if (creatureOf(actor).ruleset !== use.user.ruleset.id) return undefined;
  return { view: pastView ?? liveView(actor), distance, declared };
}

/** The roller is asked only about targets of their own that have successes to declare. Others declare on the card. */
function declarations(shot: Shot, use: ActionUse): AskedAmount[] {
  return shot.aims.flatMap((aim) => {
    const target = aim.actor.isOwner && !aim.pastView ? targetOf(use, aim) : undefined;
    const max = target && declarableBy(use, target).successes;
    const label = t("ORDEAL.Use.declaredBy", { name: actorName(aim.actor) });
    return max ? [{ id: declaredId(shot, aim), label, max }] : [];
  });
}

function requestBuilder(shot: Shot): RequestBuilder {
  return (tags, actor, amounts) => {
    const use = shot.useWith(amounts);
    const aim = shot.aims.find((each) => each.actor === actor);
    return actionRequest(use, aim && targetOf(use, aim, declaredBy(shot, aim, amounts)), tags) ?? {};
  };
}

/** Gives nothing if the roll is called off. */
export function chooseRoll(shot: Shot, options: RollOptions): Promise<Choices | undefined> {
  const { user, key, pastView, preset, amounts = [] } = shot;
  const use = shot.useWith();
  const targets = isAttack(use.action) ? shot.aims.map(({ actor }) => actor) : [];
  const [only] = targets.length === 1 ? targets : [];
  const item = useTitle(use);
  const plan = {
    title: only ? t("ORDEAL.Roll.against", { item, target: actorName(only) }) : item,
    key,
    rollers: [user] as const,
    request: requestBuilder(shot),
    targets,
    amounts: [...amounts, ...declarations(shot, use)],
    pastView,
    preset,
  };
  return choose(plan, options);
}

export async function throwAt(shot: Shot, choices: Choices, aim?: Aim): Promise<{ roll: UserRoll; thrown: Thrown }> {
  const build = requestBuilder(shot);
  const request: RequestBuilder = (tags) => build(tags, aim?.actor, choices.amounts);
  const { facts } = chosenCheck(request, choices).check;
  const thrown = await throwPlan({ request }, choices);
  const declared = aim && declaredBy(shot, aim, choices.amounts);
  const { tags, off, specialty, situation, tn } = choices;
  const chosen = { tags, off, specialty, situation, tn };
  return { roll: jsonCopy({ report: thrown.report, facts, declared, chosen }), thrown };
}
