/** What a click on a trait, a prompt, an action or an item does. A failure is told to the user, and gives `undefined`. */
import { requireOwner } from "../writer/rights";
import { offerPart } from "../cards/parts/offer";
import { rollPart } from "../cards/parts/roll";
import { postCard, speaksToPlayers } from "../cards/post";
import type { PromptSource } from "../cards/thread";
import { chosenVisibility } from "../compat";
import type { RollReport } from "../dice/report";
import { creatureOf, isCreature } from "../data/creature";
import { readerOf } from "../data/readers";
import { contextOf } from "../data/world-rules";
import {
  type RecoveryAction,
  applyTo,
  type CheckRequest,
  checkRequest,
  type Command,
  COMMANDS,
  createState,
  linesFor,
  OrdealError,
  parse,
  type Prompt,
  View,
} from "../engine";
import { rulesetOf } from "../rulesets";
import { attempt } from "../text/notify";
import { gainName } from "../text/terms";
import { useOnTargets, type UseOptions } from "./actions/use";
import { act, answer } from "./prompts";
import { type RollOptions, rollPlan } from "./roll";
import { checkTitle } from "./roll-plan";

export type PostedRoll = RollReport & { roll?: Roll; message?: ChatMessage };

/** A macro is told of a roll no more than its user reads on the card. */
function readableReport(report: RollReport, actor: Actor): RollReport {
  if (!report.check) return report;
  const lines = linesFor(readerOf(game.user, actor), report.check.lines, creatureOf(actor).view);
  return { ...report, check: { ...report.check, lines } };
}

/** Rolls a check into chat. It rejects on a bad request, and gives nothing if the dialog is closed. */
export async function rollIntoChat(
  actor: Actor,
  input: CheckRequest,
  options: RollOptions,
): Promise<PostedRoll | undefined> {
  if (!isCreature(actor)) throw new OrdealError("noActor");
  const request = parse(checkRequest, input);
  requireOwner(game.user, actor);
  const title = checkTitle(actor, request);
  const against = request.against ?? [...game.user.targets][0]?.actor?.uuid;
  const { specialty } = options;
  const rolled = await rollPlan(
    { title, rollers: [actor], request: () => ({ ...request, against }), hasFreeTraits: true, specialty },
    options,
  );
  if (!rolled) return undefined;
  const { thrown, choices } = rolled;
  const message = await postCard(
    { parts: [rollPart(thrown.report, actor)] },
    { speaker: actor, visibility: choices.visibility, rolls: [thrown] },
  );
  return { ...readableReport(thrown.report, actor), roll: thrown.roll, message };
}

export function rollCheck(
  actor: Actor,
  request: CheckRequest,
  options: RollOptions = {},
): Promise<PostedRoll | undefined> {
  return attempt(() => rollIntoChat(actor, request, options));
}

export function answerPrompt(
  actor: Actor,
  prompt: Prompt,
  options: RollOptions = {},
  source?: PromptSource,
): Promise<void> {
  return attempt(() => answer(actor, prompt, options, source));
}

export function takeAction(actor: Actor, action: RecoveryAction, options: RollOptions = {}): Promise<void> {
  return attempt(() => act(actor, action, options));
}

export function useItem(item: Item, options: UseOptions = {}): Promise<void> {
  return attempt(() => useOnTargets(item, options));
}

/** A card of one open condition says what it offers, since its rows say only what would change. */
function titleOf(ruleset: string, [only, ...others]: Command[]): string | undefined {
  if (only?.type !== "add" || only.secret || others.length > 0) return undefined;
  const gain = parse(COMMANDS.add, only);
  return [gainName(ruleset, gain), gain.source].filter(Boolean).join(" · ");
}

/** Posts a card that offers commands of one ruleset to each target, with Save, Apply and Undo. It rejects on bad ones. */
export async function postOffer(
  ruleset: string,
  commands: Command[],
  targets: readonly Actor[],
  title?: string,
): Promise<ChatMessage | undefined> {
  if (targets.length === 0) throw new OrdealError("noTarget");
  // Trying them on a blank creature refuses bad commands before there is a card.
  const blank = createState(rulesetOf(ruleset), {});
  applyTo(View.of(blank, contextOf(ruleset)), { type: "batch", commands });
  const rows = targets.map((target) => offerPart(target, commands, { ruleset }));
  const isSecret = game.user.isGM && !rows.some(speaksToPlayers);
  const heading = { text: title ?? titleOf(ruleset, commands) };
  return postCard({ heading, parts: rows }, { visibility: isSecret ? "gm" : chosenVisibility() });
}

export function offer(...args: Parameters<typeof postOffer>): Promise<ChatMessage | undefined> {
  return attempt(() => postOffer(...args));
}
