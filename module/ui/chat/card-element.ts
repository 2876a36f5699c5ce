import { presentCard } from "../../cards/standing";
import { subjectName } from "../../cards/subject";
import { attempt } from "../../text/notify";
import { t } from "../../text/terms";
import { morphContent } from "../morph";
import { cardContext } from "./card-context";
import type { ShownCard } from "./part-view";
import { viewOfPart } from "./parts";
import { areTemplatesLoaded, renderNow } from "./templates";
import { type Watch, watchesOf } from "./watch";

/**
 * A card, wherever Foundry shows its message: the sidebar, a popped-out log or a notification. It passes each click to
 * the part that it is in. A card that is out of sight waits until it is in sight to show what has changed.
 */
export class CardElement extends HTMLElement {
  static readonly tagName = "ordeal-card";
  /** The cards that are in a page. */
  static readonly live = new Set<CardElement>();

  static readonly #sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!(#isInSight in target)) continue;
      target.#isInSight = isIntersecting;
      if (isIntersecting && target.#isStale) target.draw();
    }
  });

  /** What it has shown of each creature, by the actor's uuid. */
  watches = new Map<string, Watch>();
  /** The combatant whose turn it opens, and whether it is showing that turn's briefing. */
  combatant?: string;
  isBriefing = false;
  #isInSight = true;
  #isStale = false;
  /** What it last drew. */
  #html?: string;
  /** The buttons whose press is still under way. */
  readonly #busy = new Set<string>();

  constructor() {
    super();
    this.addEventListener("click", (event) => this.#onClick(event));
    this.addEventListener("change", (event) => this.#onChange(event));
    this.addEventListener("keydown", (event) => this.#onKeyDown(event));
  }

  connectedCallback(): void {
    CardElement.live.add(this);
    CardElement.#sight.observe(this);
    this.draw();
  }

  disconnectedCallback(): void {
    CardElement.live.delete(this);
    CardElement.#sight.unobserve(this);
  }

  /** Firefox takes the prototype from an element that moves to another window, as v14's chat can. */
  adoptedCallback(): void {
    Object.setPrototypeOf(this, CardElement.prototype);
  }

  get #message(): ChatMessage | undefined {
    return game.messages.get(this.dataset.message ?? "");
  }

  get #card(): ShownCard | undefined {
    const message = this.#message;
    const card = presentCard(message);
    return message && card && { ...card, message };
  }

  /** Draws now if the card can be seen, and otherwise when it next can. The observer cannot see into another window. */
  drawWhenInSight(): void {
    if (this.#isInSight || this.ownerDocument !== document) this.draw();
    else this.#isStale = true;
  }

  draw(): void {
    if (!this.#message?.isContentVisible || !areTemplatesLoaded()) return;
    this.#isStale = false;
    const card = this.#card;
    if (!card) {
      this.#html = undefined;
      this.replaceChildren(t("ORDEAL.Error.noCard"));
      return;
    }
    const html = renderNow("chat/card", cardContext(card));
    if (html !== this.#html) morphContent(this, html);
    this.#html = html;
    this.watches = watchesOf(card);
    this.combatant = card.heading.turn?.combatant;
    this.isBriefing = this.querySelector(".briefing") !== null;
    this.#nameSpeaker(card);
  }

  /** The message's header holds only what everyone may read. Format 1 named the speaker in its first roll. */
  #nameSpeaker({ heading, parts, message }: ShownCard): void {
    const roller = message.speaker.actor ? parts.find((part) => part.type === "roll")?.roller : undefined;
    const speaker = heading.speaker ?? roller;
    const sender = this.closest("[data-message-id]")?.querySelector(".message-sender");
    if (speaker && sender && sender.childElementCount === 0) sender.textContent = subjectName(speaker);
  }

  #onClick(event: MouseEvent): void {
    const button = (event.target as Element).closest<HTMLElement>("[data-press]");
    // The second half of a double click would land on the Undo that has taken Apply's place.
    if (!button || event.detail > 1) return;
    event.stopPropagation();
    void this.#press(button, button.dataset.press ?? "", { isQuick: event.shiftKey });
  }

  #onChange(event: Event): void {
    const field = (event.target as Element).closest<HTMLInputElement>("[data-change]");
    if (field) void this.#press(field, field.dataset.change ?? "", { isQuick: true, value: field.value });
  }

  #onKeyDown(event: KeyboardEvent): void {
    // Foundry takes Tab for the canvas when the focus is on a button outside a form.
    if (event.key === "Tab") event.stopPropagation();
    const link = (event.target as Element).closest<HTMLElement>("a[data-press]");
    if (event.key === "Enter") link?.click();
  }

  async #press(control: HTMLElement, name: string, how: { isQuick: boolean; value?: string }): Promise<void> {
    const card = this.#card;
    const partId = control.closest<HTMLElement>("[data-part]")?.dataset.part;
    const key = JSON.stringify([partId, control.dataset, how.value]);
    if (!card || this.#busy.has(key)) return;

    this.#busy.add(key);
    await attempt(() => {
      const part = card.parts.find(({ id }) => id === partId);
      if (part) return viewOfPart(part).buttons[name]?.(part, { ...how, card, data: control.dataset });
      return cardContext(card)
        .footer.find(({ id }) => id === name)
        ?.press();
    });
    this.#busy.delete(key);
  }
}
