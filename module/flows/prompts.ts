/** Answering what the rules ask of a creature: a prompt, or an action against a condition. */
import { requireOwner } from "../writer/rights";
import { send } from "../writer/send";
import { postCard } from "../cards/post";
import { offerRow, pressButton } from "./press";
import { actorsOf, creatureOf, isCreature } from "../data/creature";
import { type RecoveryAction, type Command, OrdealError, pools, type Prompt, total } from "../engine";
import { actorName, promptName, t } from "../text/terms";
import type { RollPlan } from "./roll-plan";
import { type RollOptions, rollPlan } from "./roll";
import { outcomeOf, withPurpose } from "../dice/throw";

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
function dosesOf(actor: Actor, { condition = "", kind, entry }: Omit<Prompt, "id">): RollPlan["entries"] {
  const tracker =
    kind === "recover" && entry === undefined ? creatureOf(actor).shown.conditions.get(condition) : undefined;
  if (tracker?.definition.counting !== "doses") return undefined;
  return pools(tracker.definition, tracker.entries).flatMap((pool) =>
    pool.slice(0, 1).map(({ id, stacking, source }) => {
      const first = stacking ? t("ORDEAL.Roll.stacking") : (source ?? t("ORDEAL.Roll.dose"));
      return { id, label: t("ORDEAL.Text.pair", { first, second: total(pool) }) };
    }),
  );
}

/** Posts one card with the roll and its command, and presses Apply: so it lands, or waits for the GM, like any card. */
async function settle(actor: Actor, prompt: Omit<Prompt, "id">, command: Command, options: RollOptions): Promise<void> {
  const { check, dice, helper, secret: isSecret } = prompt;
  if (!helper) requireOwner(game.user, actor);
  const title = t("ORDEAL.Text.pair", {
    first: actorName(actor),
    second: promptName(creatureOf(actor).ruleset, prompt),
  });
  const rollers = helper && check ? helpersOf(actor) : ([actor] as const);
  const plan = { title, rollers, request: check && (() => check), dice, entries: dosesOf(actor, prompt), isSecret };
  const rolled = check || dice ? await rollPlan(plan, options) : undefined;
  if ((check || dice) && !rolled) return;
  if (!rolled && actor.isOwner) return void (await send([actor], command));

  const thrown = rolled && withPurpose(rolled.thrown, prompt);
  const entry = rolled?.choices.entry;
  const row = offerRow(actor, [{ ...command, ...(thrown && outcomeOf(thrown.report)), ...(entry && { entry }) }]);
  const rolls = thrown ? [thrown] : [];
  const posting = { speaker: rolled?.choices.roller, visibility: rolled?.choices.visibility, rolls };
  const message = await postCard({ reports: rolls.map(({ report }) => report), rows: [row] }, posting);
  if (message) await pressButton(message, "apply", [{ row }]);
}

export function answer(actor: Actor, prompt: Prompt, options: RollOptions): Promise<void> {
  return settle(actor, prompt, { type: "resolve", prompt: prompt.id }, options);
}

export function act(
  actor: Actor,
  { condition, action, entry, check, helper }: RecoveryAction,
  options: RollOptions,
): Promise<void> {
  const secret = !creatureOf(actor).view.open.has(condition);
  const prompt = { kind: "recover", label: action, condition, entry, check, helper, secret };
  return settle(actor, prompt, { type: "act", condition, action, entry }, options);
}
