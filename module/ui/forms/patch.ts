/**
 * Brings a rendered window up to date in place. Replacing its parts would take the field away from someone who is
 * typing, and the button from under a click whose mouse-down saved that field.
 */

export type FormControl = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export function isControl(target: unknown): target is FormControl {
  return (target as Element | null)?.matches("input, select, textarea") ?? false;
}

/** What the template last put in a control. */
function renderedValue(control: FormControl): string {
  if ("options" in control) {
    const options = [...control.options];
    return (options.find(({ defaultSelected }) => defaultSelected) ?? options[0])?.value ?? "";
  }
  return control.type === "checkbox" ? String(control.hasAttribute("checked")) : control.defaultValue;
}

/** Drops what the user entered. */
export function restore(control: FormControl): void {
  const value = renderedValue(control);
  if (control.type === "checkbox") Object.assign(control, { checked: value === "true" });
  else if (control.value !== value) control.value = value;
}

function keyOf(element: Element): string {
  return [element.tagName, element.classList[0], element.getAttribute("data-key"), element.getAttribute("name")].join();
}

export function patch(old: Element, fresh: Element): void {
  // Such an element has a life of its own, and stays as it is until its key changes.
  if (fresh.hasAttribute("data-keep")) return;
  const was = isControl(old) && renderedValue(old);
  const isTyping = isControl(old) && old.matches("input:focus:not([type=checkbox])") && old.value !== was;

  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }

  const spare = new Map<string, Element[]>();
  for (const child of old.children) spare.set(keyOf(child), [...(spare.get(keyOf(child)) ?? []), child]);
  const wanted = [...fresh.childNodes].map((node) => {
    const kept = node.nodeType === Node.ELEMENT_NODE && spare.get(keyOf(node as Element))?.shift();
    if (kept) patch(kept, node as Element);
    return kept || node;
  });
  for (const node of [...old.childNodes]) if (!wanted.includes(node)) node.remove();
  wanted.forEach((node, index) => {
    if (old.childNodes[index] !== node) old.insertBefore(node, old.childNodes[index] ?? null);
  });

  if (isControl(old) && !isTyping && renderedValue(old) !== was) restore(old);
}

/** Patches the parts that are on show, and returns the others for Foundry to insert. */
export function patchParts(parts: unknown, content: HTMLElement): Record<string, HTMLElement> {
  const unseen = Object.entries(parts as Record<string, HTMLElement>).filter(([id, fresh]) => {
    const old = content.querySelector(`[data-application-part="${id}"]`);
    if (old) patch(old, fresh);
    return !old;
  });
  return Object.fromEntries(unseen);
}
