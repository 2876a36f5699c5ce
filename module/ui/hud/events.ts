/** Reading the events of the palette and the board. */

/** The keys that Foundry gives to the canvas unless a text field has the focus. */
const CANVAS_KEYS = /^(?:Tab| |Enter|Delete|Backspace|Arrow\w+)$/;

/** The event's target, or its nearest ancestor, that matches a selector. */
export function within<Found extends HTMLElement = HTMLElement>({ target }: Event, selector: string): Found | null {
  // A window that was popped out has its own `Element`, so `instanceof` would not know its elements.
  const element = target as Partial<Element> | null;
  return element?.closest?.<Found>(selector) ?? null;
}

/** The value of the nearest `data-` attribute of this name, on the event's target or above it. */
export function dataOf(event: Event, name: string): string {
  return within(event, `[data-${name}]`)?.dataset[name] ?? "";
}

/** Keeps the keys that work a window's controls from also reaching the canvas. */
export function keepKeys(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    if (CANVAS_KEYS.test(event.key)) event.stopPropagation();
  });
}
