/** `game.system.api`, for macros and modules. `OrdealApi` says what each member does. */
import * as v from "valibot";
import type { Applied, OrdealApi, RollOptions } from "./api-types";
import type { Receipt } from "./writer/jobs";
import { idle } from "./writer/queue";
import { send, sendUndo } from "./writer/send";
import { sendRound, sendTime } from "./flows/clock";
import { useOptions } from "./ui/use/options";
import { rollOptions } from "./ui/roll/dialog";
import { creatureOf, isCreature } from "./data/creature";
import { readerOf } from "./data/readers";
import { liveView } from "./data/scene";
import { importText } from "./flows/paste";
import { postOffer, rollIntoChat } from "./flows/check";
import { loadSampleFight } from "./flows/sample-fight";
import { useOnTargets } from "./flows/actions/use";
import {
  actionExtras,
  briefView,
  checkFor,
  checkRequest,
  checkView,
  inspectionFor,
  nameSchema,
  OrdealError,
  parse,
  requirePlainData,
  stateFor,
} from "./engine";
import { rulesets } from "./rulesets";
import { setting } from "./settings";
import { tellingErrors } from "./text/notify";

const rollOptionsSchema = v.optional(v.object({ quick: v.optional(v.unknown()) }), {});

const useOptionsSchema = v.optional(
  v.object({ action: v.optional(v.union([v.number(), v.string()])), boost: actionExtras.entries.boost }),
  {},
);

/** A macro may hand over anything, such as the actor of a token that has none. */
function requireActors(actors: readonly Actor[]): void {
  parse(v.array(v.unknown()), actors, "actors");
  for (const actor of actors) {
    if (!isCreature(actor)) throw new OrdealError("noActor");
  }
}

function isQuick(options: RollOptions | undefined, byDefault: boolean): boolean {
  const { quick = byDefault } = parse(rollOptionsSchema, options, "options");
  return Boolean(quick);
}

function appliedTo(actor: Actor, { results }: Receipt): Applied {
  const { view } = creatureOf(actor);
  const { id, events = [], prompts = [] } = results.find((result) => result.actor === actor.uuid) ?? {};
  return { id, state: stateFor(readerOf(game.user, actor), view), events, prompts };
}

export const api: OrdealApi<Actor, Item, Roll, ChatMessage> = {
  apply: async (actor, command) => appliedTo(actor, await send([actor], command)),
  applyAll: (actors, command) =>
    tellingErrors(async () => {
      requireActors(actors);
      const receipt = await send(actors, command);
      return actors.map((actor) => appliedTo(actor, receipt));
    }),
  undo: async (actor, change) =>
    appliedTo(actor, await sendUndo(actor, typeof change === "object" ? change?.id : change)),
  inspect(actor) {
    const { view } = creatureOf(actor);
    return inspectionFor(readerOf(game.user, actor), view);
  },
  check(actor, request) {
    const view = liveView(actor, { veiled: !game.user.isGM });
    return checkFor(readerOf(game.user, actor), checkView(view, parse(checkRequest, request, "request")), view);
  },
  brief: (actor) => briefView(creatureOf(actor).shown),
  roll: (actor, request, options) =>
    tellingErrors(() => rollIntoChat(actor, request, rollOptions(isQuick(options, true)))),
  useItem: (item, options) =>
    tellingErrors(() => {
      if (!(item instanceof Item)) throw new OrdealError("noItem");
      const { action, boost } = parse(useOptionsSchema, options, "options");
      const targets = options?.targets;
      if (targets !== undefined) requireActors(targets);
      return useOnTargets(item, { ...useOptions(isQuick(options, false)), action, boost, targets });
    }),
  offer: (ruleset, commands, targets, title) =>
    tellingErrors(() => {
      parse(nameSchema, ruleset, "ruleset");
      parse(v.nullish(v.string()), title, "title");
      requirePlainData("commands", commands);
      requireActors(targets);
      return postOffer(ruleset, commands, targets, title);
    }),
  importText: (text, options) =>
    tellingErrors(() => {
      parse(v.string(), text, "text");
      parse(v.optional(v.object({})), options, "options");
      const actor = options?.actor ?? undefined;
      if (actor !== undefined) requireActors([actor]);
      return importText(text, actor);
    }),
  passTime: sendTime,
  passRound: (actors) =>
    tellingErrors(() => {
      requireActors(actors);
      return sendRound(actors);
    }),
  loadSampleFight: (ruleset = setting("ruleset")) =>
    tellingErrors(async () => {
      await loadSampleFight(parse(nameSchema, ruleset, "ruleset"));
    }),
  idle,
  rulesets,
};
