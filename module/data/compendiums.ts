/** Ordeal's compendiums. Foundry cannot translate a pack's documents, so each pack has a Chinese twin. */
import { SYSTEM_ID } from "../constants";

interface PackTypes {
  rules: JournalEntry.Stored;
  characters: Actor.Stored;
  monsters: Actor.Stored;
  scenes: Scene.Stored;
}

/** All the documents of a pack, in the user's language. */
export async function packDocuments<Name extends keyof PackTypes>(name: Name): Promise<PackTypes[Name][]> {
  const suffix = game.i18n.lang === "cn" ? "-cn" : "";
  const pack = game.packs.get(`${SYSTEM_ID}.${name}${suffix}`);
  return ((await pack?.getDocuments()) ?? []) as PackTypes[Name][];
}
