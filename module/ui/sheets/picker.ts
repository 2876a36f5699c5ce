/** A search box that lists its matches while it has the focus. Enter takes the first. */
import { attempt } from "../../text/notify";
import { matchesText, prepareSearch } from "../../text/search";
import type { Choice } from "../forms/choices";

export interface Picker {
  choices: Choice[];
  pick(id: string): unknown;
  /** Takes text that matches nothing. */
  create?(text: string): unknown;
}

/** One picker as it is drawn by `picker.hbs`. */
interface SearchBox {
  element: HTMLElement;
  input: HTMLInputElement;
  list: HTMLElement;
  picker: Picker;
}

/** Names that start with the text come first. */
function matchesIn({ picker, input }: SearchBox): Choice[] {
  const text = input.value.trim();
  const found = picker.choices.filter(({ label, isFoundBy }) => isFoundBy?.(text) ?? matchesText(label, text));
  const starting = found.filter(({ label }) => label.toLowerCase().startsWith(text.toLowerCase()));
  return [...new Set([...starting, ...found])];
}

function optionOf({ id, label, icon }: Choice): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button", value: id, tabIndex: -1 });
  if (icon) button.append(Object.assign(new Image(), { src: icon, alt: "", className: "ordeal-icon" }));
  button.append(label);
  return button;
}

function showMatches(box: SearchBox): void {
  box.list.replaceChildren(...matchesIn(box).map(optionOf));
  box.list.scrollIntoView({ block: "nearest" });
}

function closeList({ input, list }: SearchBox): void {
  input.focus();
  list.replaceChildren();
}

function take(box: SearchBox, work: () => unknown): void {
  box.input.value = "";
  closeList(box);
  void attempt(work);
}

function takeTyped(box: SearchBox): void {
  const { picker, input } = box;
  const text = input.value.trim();
  if (text === "") return;
  const [first] = matchesIn(box);
  if (first) take(box, () => picker.pick(first.id));
  else if (picker.create) take(box, () => picker.create?.(text));
}

/** Past either end of the list, the focus returns to the input. */
function moveFocus(box: SearchBox, step: 1 | -1): void {
  if (box.input.matches(":focus")) showMatches(box);
  const options = [...box.list.querySelectorAll("button")];
  const present = options.findIndex((option) => option.matches(":focus"));
  const next = options[present + step] ?? box.input;
  next.focus();
}

function onKeyDown(box: SearchBox, event: KeyboardEvent): void {
  const { key, target, isComposing } = event;
  if (isComposing) return;
  if (key === "ArrowDown" || key === "ArrowUp") {
    event.preventDefault();
    moveFocus(box, key === "ArrowDown" ? 1 : -1);
  } else if (key === "Enter" && target === box.input) {
    event.preventDefault();
    takeTyped(box);
  } else if (key === "Escape" && box.list.hasChildNodes()) {
    event.stopPropagation();
    closeList(box);
  }
}

function onClick(box: SearchBox, { target }: MouseEvent): void {
  const option = (target as Element).closest("button");
  if (option) take(box, () => box.picker.pick(option.value));
  else if (target === box.input) showMatches(box);
}

function onFocusOut({ element, list }: SearchBox, { relatedTarget }: FocusEvent): void {
  if (!element.contains(relatedTarget as Node | null)) list.replaceChildren();
}

export function listenToPickers(root: HTMLElement, pickerOf: (name: string) => Picker): void {
  function withBox<T extends Event>(handle: (box: SearchBox, event: T) => void): (event: T) => void {
    return (event) => {
      const element = (event.target as Element).closest<HTMLElement>("[data-picker]");
      const input = element?.querySelector("input");
      const list = element?.querySelector<HTMLElement>(".ordeal-options");
      if (!element || !input || !list) return;
      handle({ element, input, list, picker: pickerOf(element.dataset.picker ?? "") }, event);
    };
  }
  void prepareSearch();
  root.addEventListener("input", withBox(showMatches));
  root.addEventListener("click", withBox(onClick));
  root.addEventListener("keydown", withBox(onKeyDown));
  root.addEventListener("focusout", withBox(onFocusOut));
}
