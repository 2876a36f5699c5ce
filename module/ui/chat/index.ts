import { CardData } from "../../cards/card";
import { CardElement } from "./card-element";

function redraw(isStale: (card: CardElement) => boolean): void {
  for (const card of CardElement.live) if (isStale(card)) card.draw();
}

export function registerChat(): void {
  customElements.define(CardElement.tagName, CardElement);
  Hooks.once("setup", () => void CardElement.load());

  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (!(message.system instanceof CardData) || !message.isContentVisible) return;
    const card = new CardElement();
    card.className = "ordeal";
    card.dataset.message = message.id ?? "";
    html.querySelector(".message-content")?.replaceChildren(card);
  });

  Hooks.on("ordeal.refresh", (actors) => {
    const uuids = [...actors].map(({ uuid }) => uuid);
    redraw(({ follows }) => uuids.some((uuid) => follows.has(uuid)));
  });
  Hooks.on("updateChatMessage", ({ id }) => redraw(({ dataset }) => dataset.message === id));
  for (const hook of ["updateCombat", "deleteCombat"] as const) {
    Hooks.on(hook, (combat: Combat) =>
      redraw((card) => card.isBriefing || card.turn?.combatant === combat.combatant?.id),
    );
  }
  for (const hook of ["deleteActor", "deleteToken"] as const)
    Hooks.on(hook, () => redraw((card) => card.querySelector("button") !== null));
}
