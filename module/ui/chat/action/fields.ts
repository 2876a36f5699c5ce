/** The numbers and choices of a row on an action's card, as fields that can be typed over. */
import type { ActionRow } from "../../../cards/parts";
import { findActor } from "../../../data/creature";
import { userMayRead } from "../../../data/readers";
import { type ActionStep, declarableBy, isAttack, isStep, type StepOutcome } from "../../../engine";
import { mayEnter } from "../../../flows/actions/edits";
import { isSecretStep } from "../../../flows/actions/own-rolls";
import type { ActionCard, Worked } from "../../../flows/actions/work-out";
import { conditionName, gainName, t, term } from "../../../text/terms";

export interface NumberField {
  /** Its place among the row's answers. */
  path: string;
  label: string;
  value?: number;
  isTyped: boolean;
}

export interface PickField {
  path: string;
  /** What is picked, for a user who may not change it. */
  text?: string;
  choices?: { id: string; label: string; isPicked: boolean }[];
}

/** A button that sets one answer. */
export interface Switch {
  path: string;
  label: string;
  /** Absent where the button clears the answer. */
  value?: boolean;
}

function field(row: ActionRow, path: string, label: string, worked?: number): NumberField {
  const typed: unknown = foundry.utils.getProperty(row.answers, path);
  const isTyped = typeof typed === "number";
  return { path, label, value: isTyped ? typed : worked, isTyped };
}

function stepName(ruleset: string, step: ActionStep): string {
  if ("condition" in step) return conditionName(ruleset, String(step.condition));
  if (isStep(step, "track")) return term(ruleset, "track", step.track);
  const key = `ORDEAL.Use.step.${step.type}`;
  return game.i18n.has(key) ? t(key) : term(ruleset, "action", step.type);
}

/** The steps of a row that this user may know of, each with its name. */
function namedSteps({ head }: ActionCard, row: ActionRow, { outcome }: Worked): (StepOutcome & { name: string })[] {
  return outcome.steps.flatMap((each) => {
    const step = head.action.does?.[each.place];
    return step && (game.user.isGM || !isSecretStep(row, step))
      ? [{ ...each, name: stepName(head.ruleset, step) }]
      : [];
  });
}

function stepFields(
  row: ActionRow,
  { place, type, name, amount, final, skipped }: StepOutcome & { name: string },
): NumberField[] {
  // A step that was left out runs once it is given a number.
  if (type === "text" || skipped === "miss" || (!skipped && amount === undefined)) return [];
  const before = field(row, `typed.amounts.${place}`, name, amount);
  if (type !== "damage" && type !== "add") return [before];
  return [before, field(row, `typed.finals.${place}`, t(`ORDEAL.Use.final.${type}`, { name }), final)];
}

/** Every number that a row is worked out from, in the order in which they follow from each other. */
export function numberFields(card: ActionCard, row: ActionRow, worked: Worked): NumberField[] {
  const { action } = card.head;
  const { successes, margin } = worked.outcome;
  const own = (path: string, name: string, value?: number): NumberField =>
    field(row, path, t(`ORDEAL.Use.${name}`), value);
  const contest = [
    JSON.stringify(action).includes("@distance") && { ...own("distance", "distance"), isTyped: false },
    (action.roll !== undefined || action.fixed !== undefined) && own("typed.successes", "successes", successes),
    action.resist !== undefined && own("typed.margin", "margin", margin),
  ].filter((each) => each !== false);
  const steps = namedSteps(card, row, worked).flatMap((step) => stepFields(row, step));
  return row.answers.isUser ? steps : [...contest, ...steps];
}

/** What the row's creature decides for itself: the successes that it declares, and how it shares out one save. */
export function ownFields(card: ActionCard, row: ActionRow, worked: Worked): NumberField[] {
  if (!findActor(row.subject.actor)?.isOwner) return [];
  const shares = namedSteps(card, row, worked).flatMap(({ place, name, save }) => {
    if (save?.share === undefined) return [];
    // The share is shown as it came out, since more may have been asked for than there is.
    return [{ ...field(row, `shares.${place}`, t("ORDEAL.Use.share", { name })), value: save.share }];
  });
  const { declared, isUser } = row.answers;
  const isDeclaring = !isUser && (declared?.successes || declarableBy(card.use, { view: worked.view }).successes);
  return isDeclaring ? [field(row, "declared.successes", t("ORDEAL.Use.declared"), 0), ...shares] : shares;
}

export function pickFields(card: ActionCard, row: ActionRow, worked: Worked): PickField[] {
  return namedSteps(card, row, worked).flatMap(({ place, choices: all, command }): PickField[] => {
    if (!all) return [];
    const path = `picked.${place}`;
    const known = all.filter(({ condition, isSecret }) => {
      return userMayRead(game.user, findActor(row.subject.actor), { about: "roll", secret: isSecret, condition });
    });
    const picked = command && "condition" in command ? command.condition : undefined;
    if (known.length === 0) return [{ path, text: t("ORDEAL.Use.nothingToCure") }];
    if (known.length === 1 && picked === known[0]?.condition) return [];
    if (!mayEnter(game.user, card, row, path)) return picked ? [] : [{ path, text: t("ORDEAL.Use.awaitsPick") }];
    const choices = known.map(({ condition, value }) => {
      return {
        id: condition,
        label: gainName(row.ruleset, { condition, amount: value }),
        isPicked: condition === picked,
      };
    });
    return [{ path, choices }];
  });
}

export function switches(card: ActionCard, row: ActionRow, { outcome, view }: Worked): Switch[] {
  if (row.answers.isUser) return [];
  const all: Switch[] = [];
  if (game.user.isGM && row.answers.hit !== undefined) {
    all.push({ path: "hit", label: t("ORDEAL.Use.byRoll") });
  } else if (game.user.isGM && card.head.action.roll) {
    all.push({ path: "hit", value: !outcome.isHit, label: t(`ORDEAL.Use.${outcome.isHit ? "makeMiss" : "makeHit"}`) });
  }
  const hasSpent = Boolean(row.answers.declared?.willpower);
  const isOwn = isAttack(card.head.action) && !card.head.isRepeat && findActor(row.subject.actor)?.isOwner;
  if (isOwn && (hasSpent || declarableBy(card.use, { view }).willpower)) {
    all.push({
      path: "declared.willpower",
      value: !hasSpent,
      label: t(`ORDEAL.Use.${hasSpent ? "keepWill" : "spendWill"}`),
    });
  }
  return all;
}

/** What every reader is told besides the events: a cap, a rider that did not apply, a person's ruling, a line of text. */
export function remarks(card: ActionCard, row: ActionRow, worked: Worked, result?: number): string[] {
  const { cap, isHit } = worked.outcome;
  const { hit, typed, isUser } = row.answers;
  const isCapped = isHit && !isUser && cap !== undefined && (result ?? 0) > cap && typed?.successes === undefined;
  // A digit anywhere in `typed` means that some number was typed. Lists that were emptied again hold none.
  const isTyped = hit !== undefined || /\d/.test(JSON.stringify(typed ?? {}));
  const steps = namedSteps(card, row, worked).map(({ name, skipped, text }) => {
    return skipped === "absorbed" ? t("ORDEAL.Use.absorbed", { name }) : text;
  });
  const all = [isCapped && t("ORDEAL.Use.capped", { cap }), ...steps, isTyped && t("ORDEAL.Use.typedOver")];
  if (isUser && card.targets.some((target) => !card.facing(target))) all.push(t("ORDEAL.Use.targetGone"));
  return all.filter((text) => typeof text === "string");
}
