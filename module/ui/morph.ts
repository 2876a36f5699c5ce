/**
 * Updates a rendered window in place, with idiomorph. Replacing its HTML would take a field away from someone who is
 * typing in it, and a button from under a click whose mouse-down saved that field.
 *
 * Templates mark an item of a list with `data-key`. An element with `data-keep` holds something that keeps its own DOM
 * state, such as an editor, and is left alone until its `data-key` changes.
 */
import { Idiomorph } from "idiomorph";

export type FormControl = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function isControl(target: EventTarget | null): target is FormControl {
  return isElement(target) && target.matches("input, select, textarea");
}

/** `instanceof` would fail for a window that v14 has detached into a browser window of its own. */
function isElement(target: EventTarget | null): target is Element {
  return target !== null && "tagName" in target;
}

function isCheckbox(control: FormControl): control is HTMLInputElement {
  return control.type === "checkbox";
}

/** The value that the template gave a control, whatever the user has entered since. */
function renderedValue(control: FormControl): string {
  if ("options" in control) {
    const options = [...control.options];
    const selected = options.find((option) => option.defaultSelected) ?? options[0];
    return selected?.value ?? "";
  }
  if (control.type === "checkbox") return String(control.hasAttribute("checked"));
  return control.defaultValue;
}

/** Drops what the user entered, and shows the template's value again. */
export function restore(control: FormControl): void {
  const value = renderedValue(control);
  if (isCheckbox(control)) control.checked = value === "true";
  else if (control.value !== value) control.value = value;
}

/** What the user entered stays while they are typing, and for as long as the template gives the same value. */
function keepsEntry(old: FormControl, fresh: FormControl): boolean {
  const isTyping = !("options" in old) && old.type !== "checkbox" && old.value !== old.defaultValue;
  return (isTyping && old.matches(":focus")) || renderedValue(old) === renderedValue(fresh);
}

const IDENTIFIED = "[data-key], [data-keep], input, select, textarea, button, details";
const idsByRoot = new WeakMap<Element, Map<string, string>>();
let lastId = 0;

/** Idiomorph recognises elements only by `id`. This gives an element the id that it had in the last drawing of `root`. */
function identify(root: Element, fresh: Element): void {
  const earlier = idsByRoot.get(root);
  const ids = new Map<string, string>();
  const counts = new Map<string, number>();
  for (const element of fresh.querySelectorAll<HTMLElement>(IDENTIFIED)) {
    if (element.id || element.matches("[data-keep] *")) continue;
    const owner = element.parentElement?.closest("[data-key]");
    const { key, action } = element.dataset;
    const kind = [owner?.id, element.tagName, key, action, element.getAttribute("name")].join();
    const count = counts.get(kind) ?? 0;
    counts.set(kind, count + 1);

    const identity = `${kind},${count}`;
    element.id = earlier?.get(identity) ?? `ordeal-element-${++lastId}`;
    ids.set(identity, element.id);
  }
  idsByRoot.set(root, ids);
}

function morph(root: Element, fresh: Element, morphStyle: "innerHTML" | "outerHTML"): void {
  identify(root, fresh);

  // Idiomorph inserts clones, and one of Foundry's custom elements may not survive cloning. So kept content is set aside.
  const newContent = new Map<string, ChildNode[]>();
  for (const kept of fresh.querySelectorAll("[data-keep]")) {
    if (!root.querySelector(`#${CSS.escape(kept.id)}`)) newContent.set(kept.id, [...kept.childNodes]);
    kept.replaceChildren();
  }

  const keepingText = new Set<Element>();
  function beforeNodeMorphed(old: Element, next: Node): boolean {
    if (old.isEqualNode(next) || (isElement(old) && old.hasAttribute("data-keep"))) return false;
    if (!isControl(old) || !isControl(next) || !keepsEntry(old, next)) return true;
    if ("options" in old || "options" in next) {
      const isOffered = [...next.querySelectorAll("option")].some((option) => option.value === old.value);
      if (isOffered) next.value = old.value;
    } else if (isCheckbox(old) && isCheckbox(next)) {
      next.checked = old.checked;
    } else {
      if (old.defaultValue !== next.defaultValue) old.defaultValue = next.defaultValue;
      keepingText.add(old);
    }
    return true;
  }
  function beforeAttributeUpdated(name: string, element: Element): boolean {
    if (name === "value") return !keepingText.has(element);
    // The user decides whether a `<details>` is open.
    return name !== "open";
  }

  const content = morphStyle === "innerHTML" ? [...fresh.childNodes] : fresh;
  Idiomorph.morph(root, content, { morphStyle, callbacks: { beforeNodeMorphed, beforeAttributeUpdated } });
  for (const [id, nodes] of newContent) root.querySelector(`#${CSS.escape(id)}`)?.append(...nodes);
}

/** Makes an element's content the given HTML. */
export function morphContent(element: Element, html: string): void {
  const fresh = document.createElement("div");
  fresh.innerHTML = html;
  if (element.hasChildNodes()) return morph(element, fresh, "innerHTML");
  identify(element, fresh);
  element.append(...fresh.childNodes);
}

/** For a window's `_replaceHTML`: updates the parts that are on show, and returns the others for Foundry to insert. */
export function morphParts(rendered: unknown, content: HTMLElement): Record<string, HTMLElement> {
  const newParts: Record<string, HTMLElement> = {};
  for (const [id, fresh] of Object.entries(rendered as Record<string, HTMLElement>)) {
    const old = content.querySelector(`[data-application-part="${id}"]`);
    if (old) {
      morph(old, fresh, "outerHTML");
    } else {
      identify(fresh, fresh);
      newParts[id] = fresh;
    }
  }
  return newParts;
}
