import { isNewerCard } from "../../cards/card";
import { presentCard } from "../../cards/standing";
import { subjectName } from "../../cards/subject";
import { OrdealError } from "../../engine";
import { attempt } from "../../text/notify";
import { t } from "../../text/terms";
import { isControl, morphContent, restore } from "../morph";
import { cardContext, footerButtons } from "./card-context";
import { carryOver, type Earlier, earlierDrawing } from "./carry-over";
import type { ShownCard } from "./part-view";
import { viewOfPart } from "./parts";
import { areTemplatesLoaded, renderNow } from "./templates";
import { type Watch, watchesOf } from "./watch";

/** Where on a card a button or a field is, and its `data-` attributes. */
interface Place {
  partId?: string;
  data: DOMStringMap;
}

/** `undefined` for a card that cannot be worked out. A player may have edited theirs into anything. */
function htmlOf(card: ShownCard): string | undefined {
  try {
    return renderNow("chat/card", cardContext(card));
  } catch (error) {
    if (error instanceof OrdealError || !card.message.author?.isGM) return undefined;
    throw error;
  }
}

function partIdOf(control: Element): string | undefined {
  return control.closest<HTMLElement>("[data-part]")?.dataset.part;
}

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
  /** A button of the footer is changing many creatures. The card is drawn once that is done, and not for each. */
  #isPressingAll = false;
  /** What it last drew. */
  #html?: string;
  /** The buttons whose press is still under way. */
  readonly #busy = new Set<string>();
  /** The element that this one is about to replace. */
  #earlier?: Earlier;
  /** Resolves once the mouse has let go of a button. */
  #release?: Promise<unknown>;
  /** Resolves once the last thing that was typed is on the card. */
  #typing?: Promise<unknown>;

  constructor() {
    super();
    this.addEventListener("pointerdown", (event) => this.#onPointerDown(event));
    this.addEventListener("click", (event) => void this.#onClick(event));
    this.addEventListener("change", (event) => this.#onChange(event));
    this.addEventListener("toggle", (event) => this.#onToggle(event), { capture: true });
    this.addEventListener("keydown", (event) => this.#onKeyDown(event));
  }

  connectedCallback(): void {
    CardElement.live.add(this);
    CardElement.#sight.observe(this);
    this.draw();
    if (this.#earlier) carryOver(this.#earlier, this);
    this.#earlier = undefined;
  }

  /** Foundry draws a message anew when it changes. What the user had unfolded, or was typing, should outlast that. */
  followEarlierDrawing(): void {
    const twins = [...CardElement.live].filter(({ dataset }) => dataset.message === this.dataset.message);
    this.#earlier = earlierDrawing(twins);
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
    const folds = (this.#earlier?.card ?? this).querySelectorAll(".workings[open]");
    return message && card && { ...card, message, unfolded: new Set([...folds].map(partIdOf)) };
  }

  /** Draws now if the card can be seen, and otherwise when it next can. The observer cannot see into another window. */
  drawWhenInSight(): void {
    if (this.#isInSight || this.ownerDocument !== document) this.draw();
    else this.#isStale = true;
  }

  draw(): void {
    if (!this.#message?.isContentVisible || !areTemplatesLoaded()) return;
    this.#isStale = this.#isPressingAll;
    if (this.#isPressingAll) return;
    const card = this.#card;
    const html = card && htmlOf(card);
    if (!card || html === undefined) {
      this.#html = undefined;
      this.replaceChildren(t(isNewerCard(this.#message) ? "ORDEAL.Error.newerCard" : "ORDEAL.Error.noCard"));
      return;
    }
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

  #onToggle({ target }: Event): void {
    if ((target as Element).matches(".workings[open]")) this.draw();
  }

  #onPointerDown(event: PointerEvent): void {
    if (!(event.target as Element).closest("[data-press], summary")) return;
    this.#release = new Promise((resolve) => {
      for (const type of ["pointerup", "pointercancel"])
        this.ownerDocument.addEventListener(type, resolve, { once: true });
    });
  }

  async #onClick(event: MouseEvent): Promise<void> {
    const button = (event.target as Element).closest<HTMLElement>("[data-press]");
    // The second half of a double click would land on the Undo that has taken Apply's place.
    if (!button || event.detail > 1) return;
    event.stopPropagation();
    const place = { partId: partIdOf(button), data: { ...button.dataset } };
    if (this.#typing) await this.#typing;
    await this.#press(place, place.data.press ?? "", { isQuick: event.shiftKey });
  }

  /** A field that is left for a button waits for that click, since its change would redraw the button from under it. */
  #onChange(event: Event): void {
    const field = event.target;
    if (!isControl(field) || field.dataset.change === undefined) return;
    const { dataset, value } = field;
    const place = { partId: partIdOf(field), data: dataset };
    const enter = async (): Promise<void> => {
      await this.#press(place, dataset.change ?? "", { isQuick: true, value });
      // The field shows what the card holds, also if what was typed was refused.
      if (field.value === value) restore(field);
    };
    this.#typing = Promise.all([this.#typing, this.#release]).then(enter);
  }

  #onKeyDown(event: KeyboardEvent): void {
    // Foundry takes Tab for the canvas when the focus is on a button outside a form.
    if (event.key === "Tab") event.stopPropagation();
    const link = (event.target as Element).closest<HTMLElement>("a[data-press]");
    if (event.key === "Enter") link?.click();
  }

  async #press({ partId, data }: Place, name: string, how: { isQuick: boolean; value?: string }): Promise<void> {
    const card = this.#card;
    const key = JSON.stringify([partId, data, how.value]);
    if (!card || this.#busy.has(key)) return;

    this.#busy.add(key);
    const part = card.parts.find(({ id }) => id === partId);
    if (part) await attempt(() => viewOfPart(part).buttons[name]?.(part, { ...how, card, data }));
    else await this.#pressFooter(card, name);
    this.#busy.delete(key);
  }

  async #pressFooter(card: ShownCard, name: string): Promise<void> {
    this.#isPressingAll = true;
    await attempt(() => {
      const button = footerButtons(card).find(({ id }) => id === name);
      return button?.press();
    });
    this.#isPressingAll = false;
    // Foundry has mostly replaced the element by the next task, and then there is nothing to draw.
    setTimeout(() => {
      if (this.isConnected && this.#isStale) this.draw();
    });
  }
}
