import { copyFileSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { rulesets } from "../../module/rulesets";
import { listFiles, readJson, write, writeJson } from "../files";
import type { Manifest } from "../manifest";
import { mentionedIcons, writeIcons } from "./icons";
import { mergeLanguage } from "./languages";
import { writeMaps } from "./maps";
import { type PackDocument, writePack } from "./packs";
import { writePortraits } from "./portraits";
import { writeHomebrewSchema } from "./schema";
import { buildScript, scriptSize } from "./script";
import { compileStyles } from "./styles";

const out = (...file: string[]): string => path.join("dist/ordeal", ...file);

/** Compiles the manifest's packs, and returns their documents. */
async function buildPacks({ packs = [], compatibility }: Manifest): Promise<PackDocument[]> {
  const all: PackDocument[] = [];
  for (const { name, path: folder, type } of packs) {
    const source = `packs/${name}.ts`;
    const { default: documents } = (await import(pathToFileURL(source).href)) as { default: PackDocument[] };
    if (!Array.isArray(documents)) throw new Error(`The default export of ${source} must be an array of documents.`);
    // A host refuses documents from a newer build, so they claim the oldest one supported.
    await writePack(documents, out(folder), { type, coreVersion: compatibility.minimum });
    all.push(...documents);
  }
  return all;
}

function usedIcons(documents: PackDocument[]): string[] {
  const defined = Object.values(rulesets).flatMap((ruleset) => [ruleset, ...ruleset.conditions]);
  const sources = ["module", "templates", "styles", "packs"].flatMap((folder) =>
    listFiles(folder).map((file) => readFileSync(path.join(folder, file), "utf8")),
  );
  return [
    ...defined.flatMap(({ icon }) => icon ?? []),
    ...[...sources, JSON.stringify(documents)].flatMap(mentionedIcons),
  ];
}

/** Writes the folder that Foundry loads. */
export async function buildSystem(): Promise<string> {
  rmSync(out(), { recursive: true, force: true });
  const { version } = readJson<{ version: string }>("package.json");
  const manifest = { ...readJson<Manifest>("system.json"), version };

  writeJson(out("system.json"), manifest);
  copyFileSync("LICENSE", out("LICENSE"));
  for (const file of listFiles("templates")) write(out("templates", file), readFileSync(path.join("templates", file)));
  for (const { lang, path: file } of manifest.languages) writeJson(out(file), mergeLanguage(path.join("lang", lang)));
  write(out("ordeal.css"), compileStyles("styles"));
  const documents = await buildPacks(manifest);
  writeIcons(usedIcons(documents), out("icons"));
  writePortraits(JSON.stringify(documents), out("portraits"));
  writeMaps(JSON.stringify(documents), out("maps"));
  await writeHomebrewSchema("module/formats/homebrew/file.ts", out("homebrew.schema.json"));
  await buildScript("module/ordeal.ts", out());
  return `${scriptSize(out())} kB of script`;
}
