/**
 * Draws controls for a draft inside any window, and turns the user's input into new drafts. The window must:
 *
 * 1. list `FORM_TEMPLATES` among its part's `templates`, and include `forms/controls.hbs` with `controls=builder.views()`;
 * 2. call `builder.listen()` in `_onFirstRender`;
 * 3. update itself with `morphParts`, since it is drawn again after every change.
 */
import { templatePath } from "../../constants";
import { attempt } from "../../text/notify";
import { type FormControl, isControl, restore } from "../morph";
import type { Controls, InputControl, Values } from "./controls";
import { enteredValue, everySlot, listIn, type Path, type Slot, slotsOf } from "./draft";
import { type ControlView, type FormState, viewOf } from "./view";

export const FORM_TEMPLATES = ["controls", "control", "input", "list", "options"].map((name) =>
  templatePath(`forms/${name}`),
);

export interface FormSource {
  /** Starts each input's name. It keeps two forms in one window apart, and a field `id` from hiding `form.id`. */
  prefix?: string;
  /** Called for every drawing, so one value can decide which other controls there are. */
  controls(draft: Values): Controls;
  read(): Values;
  /** Receives a changed copy of the draft, which `read` must return from then on. */
  write(draft: Values): void;
}

export interface FormWindow {
  id: string;
  element: HTMLElement;
  render(): Promise<unknown>;
}

export class FormBuilder {
  /** One row is unfolded at a time, along with the rows that contain it. */
  #openName = "";
  readonly #units = new Map<string, number>();

  constructor(
    private readonly app: FormWindow,
    private readonly source: FormSource,
  ) {}

  /** The template's context. The controls at the paths of `faults` are marked as invalid. */
  views(faults: readonly Path[] = []): ControlView[] {
    const state: FormState = {
      rootId: this.app.id,
      nameOf: (path) => this.#nameOf(path),
      isOpen: (row) => `${this.#openName}.`.startsWith(`${row}.`),
      units: this.#units,
      faults: new Set(faults.map((path) => this.#nameOf(withoutLastIndex(path)))),
    };
    return this.#slots().map((slot) => viewOf(slot, state));
  }

  listen(): void {
    const { element } = this.app;
    // Capturing keeps these changes from the window's own handler, which on a sheet would save them to the document.
    element.addEventListener("change", (event) => this.#onChange(event), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("keydown", (event) => this.#onKeyDown(event));
  }

  /** From the next drawing on, the rows around a value are unfolded. */
  unfold(path: Path): void {
    this.#openName = this.#nameOf(path);
  }

  /** Unfolds the rows around a value, and gives its control the focus. */
  async reveal(path: Path): Promise<void> {
    this.unfold(path);
    await this.#redraw(withoutLastIndex(path));
  }

  #nameOf(path: Path): string {
    const { prefix } = this.source;
    return (prefix ? [prefix, ...path] : path).join(".");
  }

  #slots(): Slot[] {
    const draft = this.source.read();
    return slotsOf(this.source.controls(draft), draft);
  }

  /** The control that an element belongs to, if it is one of this form's. */
  #slotAround(element: Element): Slot | undefined {
    const name = element.closest<HTMLElement>("[data-control]")?.dataset.control;
    if (name === undefined) return undefined;
    const isAround = (row: Path): boolean => name.startsWith(`${this.#nameOf(row)}.`);
    return everySlot(this.#slots(), isAround).find(({ path }) => this.#nameOf(path) === name);
  }

  #set(slot: Slot, value: unknown): void {
    this.source.write(structuredClone(slot.draftWith(value)));
  }

  async #redraw(focus?: Path): Promise<void> {
    await this.app.render();
    if (!focus) return;
    // The window may have closed meanwhile.
    const id = `${this.app.id}-${this.#nameOf(focus)}`;
    const found = this.app.element?.querySelector<HTMLElement>(`#${CSS.escape(id)}`);
    for (const fold of this.app.element?.querySelectorAll("details") ?? []) {
      if (found && fold.contains(found)) fold.open = true;
    }
    const firstInput = found?.querySelector<HTMLElement>("input, select");
    (firstInput ?? found)?.focus();
  }

  #onChange(event: Event): void {
    const input = event.target as FormControl;
    const slot = this.#slotAround(input);
    if (!slot || slot.control.type === "group" || slot.control.type === "list") return;
    event.stopPropagation();
    this.#set(slot, this.#read(input, slot.control, slot));
    if (slot.control.type === "tags") restore(input);
    void attempt(() => this.#redraw());
  }

  #read(input: FormControl, control: InputControl, { path, value }: Slot): unknown {
    if (control.type === "boolean") return enteredValue(control, value, input.matches(":checked"));
    if (control.type !== "seconds") return enteredValue(control, value, input.value);

    const count = input.parentElement?.querySelector("input")?.value;
    const unit = Number(input.parentElement?.querySelector("select")?.value);
    this.#units.set(this.#nameOf(path), unit);
    return count ? Number(count) * unit : undefined;
  }

  /** Enter adds a tag that was typed, and does not submit the form. */
  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing || !isControl(event.target)) return;
    if (!event.target.matches(".ordeal-tags input")) return;
    event.preventDefault();
    this.#onChange(event);
  }

  #onClick(event: MouseEvent): void {
    const button = (event.target as Element).closest<HTMLElement>("[data-form-action]");
    const slot = button && this.#slotAround(button);
    if (slot) void attempt(() => this.#redraw(this.#press(slot, button.dataset)));
  }

  /** Does what a button asks, and returns the path of what should have the focus next. */
  #press(slot: Slot, { formAction, index: place, choice }: DOMStringMap): Path | undefined {
    const { control, path, value } = slot;
    const items = listIn(value);
    const index = Number(place);
    switch (formAction) {
      case "add":
        if (control.type === "list") this.#set(slot, [...items, structuredClone(control.newRow)]);
        this.#openName = this.#nameOf([...path, items.length]);
        return [...path, items.length];
      case "remove":
        this.#set(slot, items.toSpliced(index, 1));
        this.#openName = this.#nameOf(path);
        return path;
      case "moveUp":
        this.#set(slot, items.toSpliced(index - 1, 2, items[index], items[index - 1]));
        this.#openName = this.#nameOf(path);
        return [...path, index - 1];
      case "unfold":
        this.#openName = this.#nameOf([...path, index]);
        return undefined;
      case "fold":
        this.#openName = this.#nameOf(path);
        return undefined;
      default:
        this.#set(slot, choice);
        return undefined;
    }
  }
}

/** A fault in one item of a list of words is shown on the control for the whole list. */
function withoutLastIndex(path: Path): Path {
  return typeof path.at(-1) === "number" ? path.slice(0, -1) : path;
}
