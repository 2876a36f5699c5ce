import { iconPath, templatePath } from "../../constants";
import { cardOf, type Heading, type Row, rowKey } from "../../cards/card";
import { attempt } from "../../text/notify";
import { spanText, t } from "../../text/terms";
import { actorOnTurn, briefingContext } from "./briefing";
import { BUTTONS, npcSaves, rollablePrompts } from "./buttons";
import { speaksTo } from "../../cards/post";
import { reportsContext } from "./reports";
import { mayApply, rowContext } from "./rows";

function titleOf({ key, data, text, span = 0, hidden }: Heading): string | undefined {
  if (hidden && !game.user.isGM) return t("ORDEAL.Card.round", data);
  return key && game.i18n.has(key) ? t(key, { ...data, span: spanText(span) }) : text;
}

/**
 * A card, wherever Foundry shows its message: the sidebar, a popped-out log or a notification. It owns its buttons,
 * and draws itself again when a creature on it changes, so its previews and prompts are never stale.
 */
export class CardElement extends HTMLElement {
  static readonly tagName = "ordeal-card";
  /** The cards that are on screen. */
  static readonly live = new Set<CardElement>();
  static #template?: Handlebars.TemplateDelegate;

  /** The uuids of the creatures whose changes this card follows. */
  follows = new Set<string | undefined>();
  /** The turn that it opens, and whether it is showing that turn's briefing. */
  turn: Heading["turn"];
  isBriefing = false;
  /** The buttons whose press is still under way. */
  readonly #busy = new Set<string>();

  constructor() {
    super();
    this.addEventListener("click", (event) => void this.#click(event));
    // Foundry takes Tab for the canvas when the focus is on a button outside a form.
    this.addEventListener("keydown", (event) => event.key === "Tab" && event.stopPropagation());
  }

  /** With the template at hand a card draws at once, so the log can scroll to its true end. */
  static async load(): Promise<void> {
    await foundry.applications.handlebars.loadTemplates([templatePath("chat/report")]);
    CardElement.#template = await foundry.applications.handlebars.getTemplate(templatePath("chat/card"));
    for (const card of CardElement.live) card.draw();
  }

  connectedCallback(): void {
    CardElement.live.add(this);
    this.draw();
  }

  disconnectedCallback(): void {
    CardElement.live.delete(this);
  }

  /** Firefox takes the prototype from an element that moves to another window, as v14's chat can. */
  adoptedCallback(): void {
    Object.setPrototypeOf(this, CardElement.prototype);
  }

  get #message(): ChatMessage | undefined {
    return game.messages.get(this.dataset.message ?? "");
  }

  get #rows(): Row[] {
    return cardOf(this.#message)?.rows.filter((row) => speaksTo(game.user, row)) ?? [];
  }

  draw(): void {
    const [message, template] = [this.#message, CardElement.#template];
    if (!message?.isContentVisible || !template) return;
    const card = cardOf(message);
    if (!card) return this.replaceChildren(t("ORDEAL.Error.noCard"));

    const [{ heading, reports }, rows] = [card, this.#rows];
    const briefing = briefingContext(heading);
    this.follows = new Set([actorOnTurn(heading)?.uuid, ...rows.map(({ actor }) => actor)]);
    [this.turn, this.isBriefing] = [heading.turn, briefing !== undefined];
    const focused = this.contains(this.ownerDocument.activeElement)
      ? [...this.querySelectorAll("button")].findIndex((button) => button.matches(":focus"))
      : -1;
    this.innerHTML = template({
      title: titleOf(heading),
      icon: heading.icon && iconPath(heading.icon),
      reports: reportsContext(reports, new Set(reports.map(({ actor }) => actor)).size > 1),
      rows: rows.map((row) => rowContext(row, message)),
      briefing,
      all: {
        save: rows.length > 1 && npcSaves(rows).length > 0,
        apply: rows.filter((row) => mayApply(row, message)).length > 1,
        roll: rows.length > 1 && rollablePrompts(rows).flatMap(({ ids }) => ids).length > 1,
      },
    });
    this.querySelectorAll("button")[focused]?.focus();
  }

  async #click(event: MouseEvent): Promise<void> {
    const button = (event.target as Element).closest<HTMLElement>("[data-press]");
    const [message, heading] = [this.#message, cardOf(this.#message)?.heading];
    // The second half of a double click would land on the Undo that has taken Apply's place.
    if (!button || !message || !heading || event.detail > 1) return;
    event.stopPropagation();
    const key = button.closest<HTMLElement>("[data-row]")?.dataset.row;
    const pressing = JSON.stringify([key, button.dataset]);
    if (this.#busy.has(pressing)) return;

    const rows = this.#rows.filter((row) => key === undefined || rowKey(row) === key);
    this.#busy.add(pressing);
    await attempt(() =>
      BUTTONS[button.dataset.press ?? ""]?.({ message, heading, rows, data: button.dataset, quick: event.shiftKey }),
    );
    this.#busy.delete(pressing);
  }
}
