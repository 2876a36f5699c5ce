export const SYSTEM_ID = "ordeal";

/** The version of all that Ordeal stores: in actors, in items and in chat cards. */
export const FORMAT = 2;

export function templatePath(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** A bundled icon by its name; the path of any other image is kept. */
export function iconPath(icon = "icons/perspective-dice-six-faces-random.svg"): string {
  const name = /^(?:icons\/)?([\w-]+)(?:\.svg)?$/.exec(icon)?.[1];
  return name ? `systems/${SYSTEM_ID}/icons/${name}.svg` : icon;
}
