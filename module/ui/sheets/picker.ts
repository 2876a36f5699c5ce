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

/** Names that start with the text come first. */
function matches(choices: Choice[], text: string): Choice[] {
  const isFirst = ({ label }: Choice): number => Number(label.toLowerCase().startsWith(text.toLowerCase()));
  return choices
    .filter(({ label, isFoundBy }) => isFoundBy?.(text) ?? matchesText(label, text))
    .sort((a, b) => isFirst(b) - isFirst(a));
}

function optionOf({ id, label, icon }: Choice): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button", value: id, tabIndex: -1 });
  if (icon) button.append(Object.assign(new Image(), { src: icon, alt: "", className: "ordeal-icon" }));
  button.append(label);
  return button;
}

export function listenToPickers(root: HTMLElement, pickerOf: (name: string) => Picker): void {
  void prepareSearch();
  function handle(event: Event): void {
    const target = event.target as HTMLButtonElement;
    const box = target.closest<HTMLElement>("[data-picker]");
    const [input, list] = [box?.querySelector("input"), box?.lastElementChild];
    const picker = box && pickerOf(box.dataset.picker ?? "");
    if (!picker || !input || !list) return;
    const { type, key, isComposing, relatedTarget } = event as KeyboardEvent & FocusEvent;
    const text = input.value.trim();
    const isInInput = input.contains(target);

    const take = (id?: string): void => {
      input.value = "";
      input.focus();
      list.replaceChildren();
      void attempt(() => (id === undefined ? picker.create?.(text) : picker.pick(id)));
    };

    if (type === "focusout") {
      if (!box.contains(relatedTarget as Node | null)) list.replaceChildren();
    } else if (key === "ArrowDown" || key === "ArrowUp" || (type !== "keydown" && isInInput)) {
      if (isInInput) list.replaceChildren(...matches(picker.choices, text).map(optionOf));
      if (!key) return;
      event.preventDefault();
      const down = isInInput ? list.firstElementChild : target.nextElementSibling;
      (((key === "ArrowDown" ? down : target.previousElementSibling) ?? input) as HTMLElement).focus();
    } else if (type === "click") {
      const id = target.closest("button")?.value;
      if (id) take(id);
    } else if (key === "Enter" && isInInput && !isComposing) {
      event.preventDefault();
      const [first] = matches(picker.choices, text);
      if (text && (first || picker.create)) take(first?.id);
    } else if (key === "Escape" && list.firstChild) {
      event.stopPropagation();
      input.focus();
      list.replaceChildren();
    }
  }
  for (const type of ["input", "click", "keydown", "focusout"]) root.addEventListener(type, handle);
}
