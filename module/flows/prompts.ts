/** Answering what the rules ask of a creature: a prompt, or an action against a condition. */
import { offerPart } from "../cards/parts/offer";
import { rollPart } from "../cards/parts/roll";
import { postCard } from "../cards/post";
import { subjectOf } from "../cards/subject";
import { cardOfPrompt, type PromptSource } from "../cards/thread";
import { actorsOf, creatureOf, isCreature } from "../data/creature";
import { isUnseen } from "../data/scene";
import { outcomeOf, withPurpose } from "../dice/throw";
import { type CommandOf, isSecretPrompt, OrdealError, pools, type Prompt, type RecoveryAction, total } from "../engine";
import { actorName, pairText, promptName, t } from "../text/terms";
import { requireOwner, writerOf } from "../writer/rights";
import { send } from "../writer/send";
import { pressAnswer } from "./answers";
import { applyRows } from "./offers";
import { rollOntoCard, type RollOptions, rollPlan } from "./roll";
import type { RollPlan } from "./roll-plan";

/** An answer given from a sheet lands on the card that raised its prompt, unless more messages than this have followed. */
const RECENT_MESSAGES = 5;

type Question = Omit<Prompt, "id">;

/** Those of the user's creatures who could help a patient: the selected ones first. */
function helpersOf(patient: Actor): RollPlan["rollers"] {
  const { ruleset } = creatureOf(patient);
  const near = [
    ...actorsOf(canvas.tokens?.controlled ?? []),
    game.user.character,
    ...actorsOf(canvas.scene?.tokens ?? []),
  ];
  const [first, ...others] = [...new Set(near)]
    .filter(isCreature)
    .filter(
      (actor) =>
        actor !== patient && actor.isOwner && creatureOf(actor).ruleset === ruleset && !creatureOf(actor).view.isFinal,
    );
  if (!first) throw new OrdealError("noHelper", { name: actorName(patient) });
  return [first, ...others];
}

/** A creature with several doses chooses which of them its successes come off. */
function dosesOf(actor: Actor, { condition = "", kind, entry }: Question): RollPlan["entries"] {
  const tracker =
    kind === "recover" && entry === undefined ? creatureOf(actor).shown.conditions.get(condition) : undefined;
  if (tracker?.definition.counting !== "doses") return undefined;
  return pools(tracker.definition, tracker.entries).flatMap((pool) =>
    pool.slice(0, 1).map(({ id, stacking, source }) => {
      const first = stacking ? t("ORDEAL.Roll.stacking") : (source ?? t("ORDEAL.Roll.dose"));
      return { id, label: pairText(first, total(pool)) };
    }),
  );
}

/** The roll that a question calls for, if any. It refuses a user who may not make it. */
function planFor(actor: Actor, question: Question): RollPlan | undefined {
  const { check, dice, helper } = question;
  const { ruleset, view } = creatureOf(actor);
  if (!helper) requireOwner(game.user, actor);
  if (!check && !dice) return undefined;
  return {
    title: pairText(actorName(actor), promptName(ruleset, question)),
    rollers: helper && check ? helpersOf(actor) : [actor],
    request: check && (() => check),
    dice,
    entries: dosesOf(actor, question),
    isSecret: isSecretPrompt(view, question) || isUnseen(actor),
  };
}

/** Posts one card with the roll and its command, and presses Apply: so it lands, or waits for the GM, like any card. */
async function answerOnNewCard(
  actor: Actor,
  question: Question,
  command: CommandOf<"resolve"> | CommandOf<"act">,
  options: RollOptions,
): Promise<void> {
  const plan = planFor(actor, question);
  if (!plan && actor.isOwner) {
    await send([actor], command);
    return;
  }
  const rolled = plan && (await rollPlan(plan, options));
  if (plan && !rolled) return;

  const thrown = rolled && withPurpose(rolled.thrown, question);
  const entry = rolled?.choices.entry;
  const row = offerPart(actor, [{ ...command, ...(thrown && outcomeOf(thrown.report)), ...(entry && { entry }) }]);
  const speaker = rolled?.choices.roller;
  const parts = thrown && speaker ? [rollPart(thrown.report, speaker), row] : [row];
  const visibility = rolled?.choices.visibility ?? (options.isPrivate ? "gm" : "public");
  const message = await postCard({ parts }, { speaker, visibility, rolls: thrown && [thrown] });
  if (message) await applyRows(message, [row]);
}

async function answerOnCard(actor: Actor, prompt: Prompt, source: PromptSource, options: RollOptions): Promise<void> {
  const { message, row } = source;
  const plan = planFor(actor, prompt);
  if (!plan) return pressAnswer(message, [{ row, data: { prompt: prompt.id } }]);
  const rolled = await rollOntoCard(message, plan, options);
  if (!rolled) return undefined;

  const { roller, entry } = rolled.choices;
  const { report } = withPurpose(rolled.thrown, prompt);
  const helper = roller === actor ? undefined : subjectOf(roller);
  const data = { prompt: prompt.id, answer: { report, helper }, entry, privateTo: rolled.privateTo };
  return pressAnswer(message, [{ row, data }]);
}

/** `source` is the card that raised the prompt. It is looked for if it is not given. */
export function answer(
  actor: Actor,
  prompt: Prompt,
  options: RollOptions,
  source = cardOfPrompt(actor, prompt),
): Promise<void> {
  // With nobody online who can write to the creature, a helper's roll waits on a card of its own.
  if (source && source.age <= RECENT_MESSAGES && writerOf([actor])) return answerOnCard(actor, prompt, source, options);
  const isPrivate = source !== undefined && source.message.whisper.length > 0;
  return answerOnNewCard(actor, prompt, { type: "resolve", prompt: prompt.id }, { ...options, isPrivate });
}

export function act(actor: Actor, recovery: RecoveryAction, options: RollOptions): Promise<void> {
  const { condition, action, entry, check, helper } = recovery;
  const secret = isSecretPrompt(creatureOf(actor).view, { condition, entry });
  const question = { kind: "recover", label: action, condition, entry, check, helper, secret };
  return answerOnNewCard(actor, question, { type: "act", condition, action, entry }, options);
}
