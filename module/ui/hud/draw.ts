import { templatePath } from "../../constants";
import { morphContent } from "../morph";

/** Redraws an element's content from a template, in place. If the focused control goes, the element takes the focus. */
export async function draw<Context extends object>(
  element: HTMLElement,
  template: string,
  context: Context,
): Promise<void> {
  const data = Object.fromEntries(Object.entries(context));
  const html = await foundry.applications.handlebars.renderTemplate(templatePath(template), data);
  const hadFocus = element.matches(":focus-within");
  morphContent(element, html);
  if (hadFocus && !element.matches(":focus-within")) element.focus({ preventScroll: true });
}
