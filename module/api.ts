/** `game.system.api`, for macros and modules. `OrdealApi` says what each member does. */
import type { Applied, OrdealApi } from "./api-types";
import type { Receipt } from "./writer/jobs";
import { idle } from "./writer/queue";
import { send, sendUndo } from "./writer/send";
import { sendRound, sendTime } from "./flows/clock";
import { rollOptions } from "./ui/roll/dialog";
import { creatureOf } from "./data/creature";
import { liveView } from "./data/scene";
import { offer, rollIntoChat, useItem } from "./flows/check";
import { briefView, checkRequest, checkView, inspectView, parse } from "./engine";
import { rulesets } from "./rulesets";

function appliedTo(actor: Actor, { results }: Receipt): Applied {
  const { id, events = [], prompts = [] } = results.find((result) => result.actor === actor.uuid) ?? {};
  return { id, state: creatureOf(actor).view.state, events, prompts };
}

export const api: OrdealApi<Actor, Item> = {
  apply: async (actor, command) => appliedTo(actor, await send([actor], command)),
  async applyAll(actors, command) {
    const receipt = await send(actors, command);
    return actors.map((actor) => appliedTo(actor, receipt));
  },
  undo: async (actor, change) =>
    appliedTo(actor, await sendUndo(actor, typeof change === "object" ? change.id : change)),
  inspect(actor) {
    const { view, shown } = creatureOf(actor);
    return { ...inspectView(view), conditions: inspectView(shown).conditions };
  },
  check: (actor, request) => checkView(liveView(actor), parse(checkRequest, request)),
  brief: (actor) => briefView(creatureOf(actor).shown),
  roll: (actor, request, { quick = true } = {}) => rollIntoChat(actor, request, rollOptions(quick)),
  useItem: (item, { quick = false } = {}) => useItem(item, rollOptions(quick)),
  offer,
  passTime: sendTime,
  passRound: sendRound,
  idle,
  rulesets,
};
