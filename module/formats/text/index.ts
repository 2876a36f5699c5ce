/** Reads the text that Infinite Horror groups keep: stat blocks, ability and item cards, and a dice bot's `.st` lines. */
import { jsonCopy, OrdealError } from "../../engine";
import { readCard, splitBareTraits } from "./card";
import { fold } from "./fold";
import type { Passage } from "./passage";
import { type Reading, TEXT_LIMITS, type Thing } from "./reading";
import { BOT_LINE, readSheetLines } from "./sheet-line";
import { splitThings } from "./split";
import { isStatBlock, readStatBlock } from "./stat-block";

export { foldCharacters } from "./fold";
export { GAME } from "./game";
export * from "./reading";
export * from "./values";

function readPiece(piece: Passage): Thing[] {
  if (piece.has(BOT_LINE)) return readSheetLines(piece);
  if (isStatBlock(piece)) return [readStatBlock(piece)];
  const card = readCard(piece);
  return card ? [card] : [];
}

/** Throws an `OrdealError` that says why, if the text is past a limit or holds nothing that can be read. */
export function readText(text: string): Reading {
  if (text.length > TEXT_LIMITS.characters) throw new OrdealError("pasteTooLong", { limit: TEXT_LIMITS.characters });
  const folded = fold(text);
  if (folded.text === "") throw new OrdealError("pasteEmpty");

  const reading: Reading = { things: [], skipped: [] };
  for (const piece of splitThings(folded).flatMap(splitBareTraits)) {
    const things = readPiece(piece);
    if (things.length === 0) reading.skipped.push(piece.span);
    reading.things.push(...things);
    if (reading.things.length > TEXT_LIMITS.things)
      throw new OrdealError("pasteTooMany", { limit: TEXT_LIMITS.things });
  }
  if (reading.things.length === 0) throw new OrdealError(folded.has(BOT_LINE) ? "pasteNoPairs" : "pasteUnreadable");
  // This drops the keys that hold nothing.
  return jsonCopy(reading);
}
