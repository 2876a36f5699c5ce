import { OrdealError } from "../../engine";
import { FILE_LIMITS, type HomebrewFile, readHomebrew } from "../../formats/homebrew";

/** The decoder drops a byte-order mark, and refuses what is not UTF-8 where `Blob#text` would mangle it. */
export async function readFile(file: Blob): Promise<HomebrewFile> {
  if (file.size > FILE_LIMITS.megabytes * 1e6) throw new OrdealError("homebrewSize", { limit: FILE_LIMITS.megabytes });
  const bytes = await file.arrayBuffer();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new OrdealError("homebrewEncoding");
  }
  return readHomebrew(text);
}
