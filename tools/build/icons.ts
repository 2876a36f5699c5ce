import { createRequire } from "node:module";
import path from "node:path";
import { readJson, write } from "../files";

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

const CREDIT = `These icons are by the artists of game-icons.net (https://game-icons.net), under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/). They are drawn here in white on a transparent ground.
`;

/** The names in each `icons/<name>.svg` of a text. Foundry's own icons lie a folder deeper, and do not match. */
export function mentionedIcons(text: string): string[] {
  return text.match(/(?<=\bicons\/)[\w-]+(?=\.svg)/g) ?? [];
}

/** In pixels. Foundry makes a texture of each status icon at its stated size, and draws it far smaller. */
const ICON_SIZE = 128;

let iconSet: IconSet | undefined;

/** An icon as a file's text, or `undefined` if there is none of that name. */
export function drawIcon(name: string, size = ICON_SIZE, frame = (glyph: string): string => glyph): string | undefined {
  iconSet ??= readJson<IconSet>(createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json"));
  const glyph = iconSet.icons[iconSet.aliases[name]?.parent ?? name]?.body?.replaceAll("currentColor", "#fff");
  // A texture cannot be sized from a viewBox alone, hence the width and height.
  const open = `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 512 512">`;
  return glyph && `${open}${frame(glyph)}</svg>`;
}

export function writeIcons(names: Iterable<string>, folder: string): void {
  const unknown: string[] = [];
  for (const name of new Set(names)) {
    const svg = drawIcon(name);
    if (svg) write(path.join(folder, `${name}.svg`), svg);
    else unknown.push(name);
  }
  if (unknown.length > 0) throw new Error(`@iconify-json/game-icons has no icon named ${unknown.join(", ")}.`);
  write(path.join(folder, "CREDITS.txt"), CREDIT);
}
