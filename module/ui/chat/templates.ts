/** With its templates at hand a card draws at once, so the log can scroll to its true end. */
import { templatePath } from "../../constants";

const PARTIALS = [
  "chat/report",
  "chat/row-name",
  "chat/events",
  "chat/saves",
  "chat/outcome",
  "chat/action/roll",
  "chat/action/number",
];

const loaded = new Map<string, Handlebars.TemplateDelegate>();

export async function loadCardTemplates(names: readonly string[]): Promise<void> {
  const { handlebars } = foundry.applications;
  await handlebars.loadTemplates(PARTIALS.map(templatePath));
  const load = async (name: string) => ({ name, template: await handlebars.getTemplate(templatePath(name)) });
  for (const { name, template } of await Promise.all(names.map(load))) loaded.set(name, template);
}

export function areTemplatesLoaded(): boolean {
  return loaded.size > 0;
}

export function renderNow(name: string, context: unknown): string {
  return loaded.get(name)?.(context) ?? "";
}
