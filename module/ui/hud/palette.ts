import { templatePath } from "../../constants";
import { actorsOf, creatureOf } from "../../data/creature";
import { isAvailable, isState } from "../../engine";
import { matchesCondition, prepareSearch } from "../../text/search";
import { conditionText, term } from "../../text/terms";
import { clearAll, dataOf, type Edit, keepKeys, onEdit, playingBy, runEdit, STEPPER, within } from "./edits";
import { draw } from "./draw";
import { summarize } from "./summary";

const TILE = ".ordeal-tile";

const KEYS: Partial<Record<string, Edit>> = { "+": "more", "-": "less", Delete: 0, Backspace: 0 };

/** How long a digit waits for a second, in milliseconds. Setting 1 on the way to 12 would cut entries for good. */
const DIGIT_WAIT = 500;

/** One actor's conditions in the token HUD. It lives as long as the HUD stays on that actor, through core's renders. */
export class Palette {
  readonly element = Object.assign(document.createElement("section"), { className: "ordeal ordeal-palette" });
  query = "";
  /** The condition that the strip shows. */
  #touched?: string;
  /** Tab or Enter came after the pointer last moved, so the keys go to the focused condition and not the hovered one. */
  #followsFocus = false;
  #typed?: { condition: string; digits: string; send: () => void };
  #secret?: true;

  constructor(
    readonly actor: Actor,
    onSearch: () => void,
  ) {
    const { element } = this;
    element.tabIndex = -1;
    keepKeys(element);
    onEdit(element, (condition, edit) => this.#edit(condition, edit));
    for (const type of ["click", "contextmenu"] as const) element.addEventListener(type, (event) => this.#press(event));
    element.addEventListener("pointermove", () => (this.#followsFocus = false));
    element.addEventListener("input", async (event) => {
      const search = within(event, "[type=search]") as HTMLInputElement | null;
      if (!search) return;
      this.query = search.value;
      onSearch();
      await prepareSearch();
      await this.draw();
    });
    // The HUD is a form, which would submit these fields to the token.
    element.addEventListener("change", (event) => event.stopPropagation());
    element.addEventListener("keydown", (event) => {
      const input = within(event, "input");
      if (!input || event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (input.dataset.edit) input.dispatchEvent(new Event("change", { bubbles: true }));
      else element.querySelector<HTMLElement>(TILE)?.focus();
    });
  }

  async draw(): Promise<void> {
    await foundry.applications.handlebars.loadTemplates([templatePath(STEPPER)]);
    const { shown, ruleset } = creatureOf(this.actor);
    const groups = new Map<string, object[]>();
    for (const definition of shown.context.definitions.values()) {
      const { id, name, group = name ? "homebrew" : "custom" } = definition;
      if (!(isAvailable(shown.context, definition) || shown.has(id)) || !matchesCondition(ruleset, id, this.query))
        continue;
      const typed = this.#typed?.condition === id && this.#typed.digits;
      const tile = { ...summarize(shown, definition), typed, text: conditionText(ruleset, id) };
      groups.set(group, [...(groups.get(group) ?? []), tile]);
    }
    const touched = shown.context.definitions.get(this.#touched ?? "");
    await draw(this.element, "hud/palette", {
      groups: [...groups].map(([id, tiles]) => ({ id, name: term(ruleset, "group", id), tiles })),
      touched: touched && summarize(shown, touched),
      count: this.#selected().length,
      isGM: game.user.isGM,
      secret: this.#secret,
    });
  }

  /** Takes a key from anywhere on the page, since a hovered condition need not have the focus. */
  onKey(event: KeyboardEvent): void {
    if (event.key === "Tab" || event.key === "Enter") this.#followsFocus = true;
    const hovered = this.#followsFocus ? null : this.element.querySelector<HTMLElement>(`${TILE}:hover`);
    const condition = (hovered ?? within(event, TILE))?.dataset.condition;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    const field = within(event, "input, textarea, [contenteditable]");
    const isElsewhere = field && !(digit && field.matches(".ordeal-palette [type=search]"));
    if (!condition || isElsewhere || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;

    const edit = KEYS[event.key];
    if (edit !== undefined) this.#edit(condition, edit);
    else if (!digit) return;
    else if (!event.repeat) this.#type(condition, digit);
    // Otherwise a digit would run a hotbar macro, and Delete would delete the token.
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  #selected(): Actor[] {
    return actorsOf([this, ...(canvas?.tokens?.controlled ?? [])]);
  }

  #targets(): Actor[] {
    this.#typed?.send();
    return playingBy(creatureOf(this.actor).ruleset, this.#selected());
  }

  #edit(condition: string, edit: Edit, actors = this.#targets()): void {
    this.#touched = condition;
    runEdit(actors, condition, edit, this.#secret);
    void this.draw();
  }

  #type(condition: string, digit: string): void {
    if (this.#typed?.condition === condition) {
      this.#typed.digits += digit;
      return this.#typed.send();
    }
    // The targets are fixed now, as the HUD may have closed by the time that the number is whole.
    const actors = this.#targets();
    const send = (): void => {
      if (this.#typed !== typed) return;
      this.#typed = undefined;
      this.#edit(condition, Number(typed.digits), actors);
    };
    const typed = (this.#typed = { condition, digits: digit, send });
    setTimeout(send, DIGIT_WAIT);
    void this.draw();
  }

  #press(event: MouseEvent): void {
    const [condition, isLeft] = [within(event, TILE)?.dataset.condition, event.type === "click"];
    const tool = isLeft && dataOf(event, "tool");
    if (tool === "clearAll") clearAll(this.#targets());
    else if (tool) {
      this.#secret = this.#secret ? undefined : true;
      void this.draw();
    } else if (condition) {
      event.preventDefault();
      const tracker = creatureOf(this.actor).shown.conditions.get(condition);
      const isOn = tracker && isState(tracker.definition);
      const left = event.shiftKey ? "details" : isOn ? 0 : "more";
      this.#edit(condition, isLeft ? left : "less");
    }
  }
}
