import { templatePath } from "../../constants";
import { patch } from "../forms/patch";

/** Makes an element's content that of a template, in place. If the focused control goes, the element takes the focus. */
export async function draw(element: HTMLElement, template: string, context: object): Promise<void> {
  const innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath(template), context as never);
  const hadFocus = element.matches(":focus-within");
  patch(element, Object.assign(element.cloneNode() as Element, { innerHTML }));
  if (hadFocus && !element.matches(":focus-within")) element.focus({ preventScroll: true });
}
