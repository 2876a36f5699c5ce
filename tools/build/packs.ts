import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { writeJson } from "../files";

export interface PackDocument {
  _id: string;
  /** Given only by a document outside the pack's own collection: `!folders!<id>`. */
  _key?: string;
  _stats?: object;
  [field: string]: unknown;
}

const COLLECTIONS: Record<string, string> = {
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  Scene: "scenes",
};

const EMBEDDED: Record<string, string[]> = {
  actors: ["items", "effects"],
  items: ["effects"],
  journal: ["pages", "categories"],
  scenes: ["tokens"],
  tables: ["results"],
};

/** Gives a document and those inside it their database keys, and the build of Foundry that they were written for. */
function stamp(document: PackDocument, collections: string[], parents: string[], coreVersion: string): PackDocument {
  if (!/^[A-Za-z0-9]{16}$/.test(document._id ?? "")) {
    throw new Error(`The id of "${document.name}" must be 16 letters or digits, not "${document._id}".`);
  }
  const ids = [...parents, document._id];
  const stamped: PackDocument = {
    ...document,
    _key: document._key ?? `!${collections.join(".")}!${ids.join(".")}`,
    _stats: { ...document._stats, coreVersion },
  };
  for (const field of EMBEDDED[collections.at(-1) ?? ""] ?? []) {
    const children = document[field] as PackDocument[] | undefined;
    stamped[field] = children?.map((child) => stamp(child, [...collections, field], ids, coreVersion));
  }
  // An unlinked token holds one more document: how its actor differs from the base actor.
  const delta = document.delta as PackDocument | undefined;
  if (delta) stamped.delta = { ...delta, _key: `!${collections.join(".")}.delta!${ids.join(".")}.${delta._id}` };
  return stamped;
}

/** Compiles documents of one type into the LevelDB folder that Foundry reads. */
export async function writePack(
  documents: PackDocument[],
  folder: string,
  { type, coreVersion }: { type: string; coreVersion: string },
): Promise<void> {
  const collection = COLLECTIONS[type];
  if (!collection) throw new Error(`A pack's type must be one of ${Object.keys(COLLECTIONS).join(", ")}, not ${type}.`);

  const source = mkdtempSync(path.join(tmpdir(), "ordeal-pack-"));
  try {
    // Files are numbered, so that a repeated id reaches the compiler, which refuses it.
    for (const [index, document] of documents.entries()) {
      writeJson(path.join(source, `${index}.json`), stamp(document, [collection], [], coreVersion));
    }
    await compilePack(source, folder);
  } finally {
    rmSync(source, { recursive: true });
  }
}
