/** A double click on a button acts once. */

/** These count every click, since pressing one fast is the way to go up or down by several. */
const STEPPERS = "[data-action=step], [data-edit=more], [data-edit=less]";

const BUTTONS = ".window-content :is(button, [data-action])";

/** The browser counts clicks that come quickly in one place, even if the first has redrawn what lies there. */
export function isRepeatedClick(event: MouseEvent): boolean {
  return event.detail > 1;
}

function swallowRepeat(event: MouseEvent): void {
  const { target } = event;
  if (!isRepeatedClick(event) || !(target instanceof Element)) return;
  if (!target.closest(BUTTONS) || target.closest(STEPPERS)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreDoubleClicks(windowElement: HTMLElement): void {
  windowElement.addEventListener("click", swallowRepeat, { capture: true });
}
