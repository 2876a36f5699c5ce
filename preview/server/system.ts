import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { asData, asList, type Data, fail } from "../shared/data";
import { BUILDS, type Generation, type Manifest } from "../shared/protocol";
import { EMBEDDED } from "../shared/store";

interface PackContents {
  documents: Data[];
  folders: Data[];
}

export interface System {
  manifest: Manifest;
  packs: Map<string, PackContents>;
}

const extracted = new Map<string, Promise<PackContents>>();

/** What a scene holds in Foundry and not here. Foundry's CLI gives each scene an empty list of each. */
const LACKING = ["drawings", "levels", "lights", "notes", "sounds", "templates", "tiles", "walls"];

function withoutEmptyLacking(entry: Data): Data {
  const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;
  return Object.fromEntries(
    Object.entries(entry).filter(([key, value]) => !(LACKING.includes(key) && isEmptyList(value))),
  );
}

/** Opening a LevelDB locks and rewrites it, so a copy is read. */
async function extract(folder: string): Promise<PackContents> {
  const scratch = await mkdtemp(path.join(tmpdir(), "ordeal-pack-"));
  const contents: PackContents = { documents: [], folders: [] };
  try {
    await cp(folder, path.join(scratch, "db"), { recursive: true });
    await extractPack(path.join(scratch, "db"), path.join(scratch, "out"), {
      transformEntry: async (entry: Data) => {
        contents[String(entry._key).startsWith("!folders!") ? "folders" : "documents"].push(withoutEmptyLacking(entry));
        return false;
      },
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  return JSON.parse(JSON.stringify(contents, (key, value: unknown) => (key === "_key" ? undefined : value)));
}

async function readPack(folder: string): Promise<PackContents> {
  const stamps = await Promise.all((await readdir(folder)).map((file) => stat(path.join(folder, file))));
  const key = [folder, ...stamps.map((stamp) => stamp.mtimeMs)].join();
  const contents = extracted.get(key) ?? extract(folder);
  extracted.set(key, contents);
  return contents;
}

function checkVersion(document: Data, host: string): void {
  const version = String(asData(document._stats).coreVersion ?? "0");
  if (version.localeCompare(host, "en", { numeric: true }) > 0) {
    fail(`"${document.name}" is stamped ${version}, which Foundry ${host} cannot migrate.`);
  }
  for (const child of Object.values(EMBEDDED).flatMap((key) => asList(document[key]))) checkVersion(child, host);
}

/** Reads a built system, and refuses one whose manifest promises what is not there. */
export async function readSystem(folder: string, generation: Generation): Promise<System> {
  const file = path.join(folder, "system.json");
  if (!existsSync(file)) fail(`There is no built system in ${folder}. Run "npm run build".`);
  const manifest: Manifest = JSON.parse(await readFile(file, "utf8"));
  const { esmodules = [], styles = [], languages = [], packs = [] } = manifest;
  const files = [
    ...esmodules,
    ...styles.map((style) => (typeof style === "string" ? style : style.src)),
    ...[...languages, ...packs].map((entry) => entry.path),
  ];
  for (const name of files) {
    if (!existsSync(path.join(folder, name))) fail(`system.json names ${name}, which is missing.`);
  }

  const contents = packs.map(async (pack) => {
    if (pack.type === "ActiveEffect" && generation < 14) fail(`v13 has no ActiveEffect packs, as "${pack.name}" is.`);
    const { documents, folders } = await readPack(path.join(folder, pack.path));
    if (documents.length === 0) fail(`The pack "${pack.name}" is empty.`);
    for (const document of documents) checkVersion(document, `${generation}.${BUILDS[generation]}`);
    return [pack.name, { documents, folders }] as const;
  });
  return { manifest, packs: new Map(await Promise.all(contents)) };
}
