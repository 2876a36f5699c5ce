import { CardData } from "../../cards/card";
import { DESCRIPTION_CLASS } from "../../cards/post";
import { fileKeptRows } from "../../flows/card-press";
import { attempt } from "../../text/notify";
import { runsTheWorld } from "../../writer/tabs";
import { CardElement } from "./card-element";
import { PART_TEMPLATES } from "./parts";
import { loadCardTemplates } from "./templates";
import { glanceAt, isOutOfDate } from "./watch";

/** The fields of a token that decide who reads its name. */
const NAMING_FIELDS = ["name", "displayName", "disposition", "hidden"];

function redraw(isStale: (card: CardElement) => boolean): void {
  for (const card of CardElement.live) {
    if (isStale(card)) card.draw();
  }
}

/** A long log names an actor on hundreds of cards, so most of them only note that they are stale. */
function followActors(actors: ReadonlySet<Actor>): void {
  const glances = new Map([...actors].map((actor) => [actor.uuid, glanceAt(actor)]));
  for (const card of CardElement.live) {
    let isFollowing = false;
    let isUrgent = false;
    for (const [uuid, watch] of card.watches) {
      const glance = glances.get(uuid);
      if (!glance) continue;
      isFollowing = true;
      if (isOutOfDate(watch, glance)) isUrgent = true;
    }
    if (isUrgent) card.draw();
    else if (isFollowing) card.drawWhenInSight();
  }
}

async function loadTemplates(): Promise<void> {
  await loadCardTemplates(["chat/card", ...PART_TEMPLATES]);
  redraw(() => true);
}

export function registerChat(): void {
  customElements.define(CardElement.tagName, CardElement);
  Hooks.once("setup", loadTemplates);
  Hooks.once("ready", async () => {
    if (await runsTheWorld()) await attempt(fileKeptRows);
  });

  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (!(message.system instanceof CardData) || !message.isContentVisible) return;
    const card = new CardElement();
    card.className = "ordeal";
    card.dataset.message = message.id ?? "";
    card.followEarlierDrawing();
    const content = html.querySelector(".message-content");
    content?.replaceChildren(card, ...content.querySelectorAll(`:scope > .${DESCRIPTION_CLASS}`));
  });

  Hooks.on("ordeal.refresh", followActors);
  Hooks.on("updateChatMessage", ({ id }) => redraw(({ dataset }) => dataset.message === id));
  Hooks.on("updateToken", ({ actor }, changes) => {
    if (actor && NAMING_FIELDS.some((field) => field in changes)) redraw(({ watches }) => watches.has(actor.uuid));
  });
  for (const hook of ["updateCombat", "deleteCombat"] as const) {
    Hooks.on(hook, (combat: Combat) => {
      for (const card of CardElement.live) {
        if (card.isBriefing) card.draw();
        else if (card.combatant !== undefined && card.combatant === combat.combatant?.id) card.drawWhenInSight();
      }
    });
  }
  // The uuid of an unlinked token's actor holds the token's id, and its base actor's.
  for (const hook of ["deleteActor", "deleteToken"] as const) {
    Hooks.on(hook, ({ id }: Actor | TokenDocument) => {
      redraw(({ watches }) => [...watches.keys()].some((uuid) => uuid.includes(`.${id}`)));
    });
  }
}
