import { templatePath } from "../../constants";
import { actorsOf, creatureOf } from "../../data/creature";
import { isState } from "../../engine";
import { prepareSearch } from "../../text/search";
import { isRepeatedClick } from "../double-click";
import { draw } from "./draw";
import { clearAll, type Edit, onEdit, playingBy, runEdit, STEPPER } from "./edits";
import { dataOf, keepKeys, within } from "./events";
import { type PaletteContext, tileGroups, type TypedNumber } from "./palette-context";
import { summarize } from "./summary";

const TILE = ".ordeal-tile";

const KEY_EDITS: Partial<Record<string, Edit>> = { "+": "more", "-": "less", Delete: 0, Backspace: 0 };

/** How long a digit waits for a second one, in milliseconds. Setting 1 on the way to 12 would cut entries for good. */
const DIGIT_WAIT = 500;

/** Its actors are fixed at the first digit, since the HUD may have closed by the time that the number is whole. */
interface PendingNumber extends TypedNumber {
  actors: Actor[];
}

/** Whether a key belongs to a text field or to a shortcut. A digit in the search box still goes to a hovered tile. */
function isMeantElsewhere(event: KeyboardEvent, isDigit: boolean): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return true;
  const field = within(event, "input, textarea, [contenteditable]");
  if (!field) return false;
  return !isDigit || !field.matches(".ordeal-palette [type=search]");
}

/** One actor's conditions in the token HUD. It lives as long as the HUD stays on that actor, through core's renders. */
export class Palette {
  readonly element = document.createElement("section");
  query = "";
  /** The condition that was last edited. */
  #touched?: string;
  /** Keys go to the hovered tile, unless Tab or Enter was pressed after the pointer last moved. */
  #followsFocus = false;
  #pending?: PendingNumber;
  #secret?: true;

  constructor(
    readonly actor: Actor,
    private readonly onSearch: () => void,
  ) {
    const { element } = this;
    element.className = "ordeal ordeal-palette";
    element.tabIndex = -1;
    keepKeys(element);
    onEdit(element, (condition, edit) => this.#edit(condition, edit));
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("contextmenu", (event) => this.#onRightClick(event));
    element.addEventListener("input", (event) => this.#onInput(event));
    element.addEventListener("keydown", (event) => this.#onEnter(event));
    element.addEventListener("pointermove", () => {
      this.#followsFocus = false;
    });
    // The HUD is a form, which would submit these fields to the token.
    element.addEventListener("change", (event) => event.stopPropagation());
  }

  async draw(): Promise<void> {
    await foundry.applications.handlebars.loadTemplates([templatePath(STEPPER)]);
    const { shown } = creatureOf(this.actor);
    const touched = shown.context.definitions.get(this.#touched ?? "");
    await draw<PaletteContext>(this.element, "hud/palette", {
      groups: tileGroups(shown, this.query, this.#pending),
      touched: touched && summarize(shown, touched),
      count: this.#selected().length,
      isGM: game.user.isGM,
      secret: this.#secret,
    });
  }

  /** Takes a key from anywhere on the page, since a hovered tile need not have the focus. */
  onKey(event: KeyboardEvent): void {
    if (event.key === "Tab" || event.key === "Enter") this.#followsFocus = true;
    const hovered = this.#followsFocus ? null : this.element.querySelector<HTMLElement>(`${TILE}:hover`);
    const condition = (hovered ?? within(event, TILE))?.dataset.condition;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const edit = KEY_EDITS[event.key];
    if (!condition || isMeantElsewhere(event, digit !== undefined)) return;
    if (edit === undefined && digit === undefined) return;

    // Otherwise a digit would run a hotbar macro, and Delete would delete the token.
    event.preventDefault();
    event.stopImmediatePropagation();
    if (edit !== undefined) this.#edit(condition, edit);
    else if (digit !== undefined && !event.repeat) this.#typeDigit(condition, digit);
  }

  #selected(): Actor[] {
    return actorsOf([{ actor: this.actor }, ...(canvas?.tokens?.controlled ?? [])]);
  }

  /** The actors that the next edit reaches. A number that is still being typed is sent first, to keep the order. */
  #beginEdit(): Actor[] {
    this.#sendPending();
    return playingBy(creatureOf(this.actor).ruleset, this.#selected());
  }

  #edit(condition: string, edit: Edit, actors = this.#beginEdit()): void {
    this.#touched = condition;
    runEdit(actors, condition, edit, this.#secret);
    void this.draw();
  }

  #typeDigit(condition: string, digit: string): void {
    if (this.#pending?.condition === condition) {
      this.#pending.digits += digit;
      this.#sendPending();
      return;
    }
    const pending = { condition, digits: digit, actors: this.#beginEdit() };
    this.#pending = pending;
    setTimeout(() => {
      if (this.#pending === pending) this.#sendPending();
    }, DIGIT_WAIT);
    void this.draw();
  }

  #sendPending(): void {
    const pending = this.#pending;
    if (!pending) return;
    this.#pending = undefined;
    this.#edit(pending.condition, Number(pending.digits), pending.actors);
  }

  #onClick(event: MouseEvent): void {
    const condition = within(event, TILE)?.dataset.condition;
    if (condition) this.#clickTile(condition, event);
    else if (!isRepeatedClick(event)) this.#useTool(dataOf(event, "tool"));
  }

  /** Each click adds one to a counted condition. A state is switched, and a double click switches it only once. */
  #clickTile(condition: string, event: MouseEvent): void {
    event.preventDefault();
    const { shown } = creatureOf(this.actor);
    const definition = shown.context.definitions.get(condition);
    const isSwitch = definition !== undefined && isState(definition);
    if (isSwitch && isRepeatedClick(event)) return;
    if (event.shiftKey) this.#edit(condition, "details");
    else if (isSwitch && shown.conditions.has(condition)) this.#edit(condition, 0);
    else this.#edit(condition, "more");
  }

  #useTool(tool: string): void {
    if (tool === "clearAll") {
      clearAll(this.#beginEdit());
    } else if (tool) {
      this.#secret = this.#secret ? undefined : true;
      void this.draw();
    }
  }

  #onRightClick(event: MouseEvent): void {
    const condition = within(event, TILE)?.dataset.condition;
    if (!condition) return;
    event.preventDefault();
    this.#edit(condition, "less");
  }

  async #onInput(event: Event): Promise<void> {
    const search = within<HTMLInputElement>(event, "[type=search]");
    if (!search) return;
    this.query = search.value;
    this.onSearch();
    await prepareSearch();
    await this.draw();
  }

  /** Enter sends the stepper's number, or moves from the search box to the first tile. */
  #onEnter(event: KeyboardEvent): void {
    const input = within(event, "input");
    if (!input || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    if (input.dataset.edit) input.dispatchEvent(new Event("change", { bubbles: true }));
    else this.element.querySelector<HTMLElement>(TILE)?.focus();
  }
}
