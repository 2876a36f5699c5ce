import path from "node:path";
import { write } from "../files";
import { drawIcon } from "./icons";

/** In pixels. A portrait is also a token's art, which may be drawn large. */
const PORTRAIT_SIZE = 512;

/**
 * Draws each `portraits/<rrggbb>/<icon>.svg` that a text mentions: the icon on a disc of that colour. A bare icon is
 * white on nothing, which is lost on a light sheet or a pale map.
 */
export function writePortraits(text: string, folder: string): void {
  for (const file of new Set(text.match(/(?<=\bportraits\/)[\da-f]{6}\/[\w-]+(?=\.svg)/g))) {
    const [colour, name = ""] = file.split("/");
    const disc = `<circle cx="256" cy="256" r="244" fill="#${colour}" stroke="#e9e1d0" stroke-width="14"/>`;
    const svg = drawIcon(
      name,
      PORTRAIT_SIZE,
      (glyph) => `${disc}<g transform="translate(92 92) scale(.64)">${glyph}</g>`,
    );
    if (!svg) throw new Error(`@iconify-json/game-icons has no icon named ${name}.`);
    write(path.join(folder, `${file}.svg`), svg);
  }
}
