import { statSync } from "node:fs";
import path from "node:path";
import { build } from "vite";
import { listFiles, readJson } from "../files";
import type { Manifest } from "../manifest";

/** For what every client downloads and parses before a world opens. */
export const BUDGET_KB = 500;

/** Bundles an entry as `ordeal.js` in a folder, with its chunks under `scripts/`. */
export async function buildScript(entry: string, outDir: string): Promise<void> {
  await build({ configFile: "vite.config.ts", logLevel: "warn", build: { outDir, lib: { entry } } });
}

/** In kB: the scripts that a built system's manifest loads, and those that are fetched when a window needs them. */
export function scriptSizes(folder: string): { atStart: number; onDemand: number } {
  const { esmodules } = readJson<Manifest>(path.join(folder, "system.json"));
  const size = (files: string[]): number =>
    files.reduce((sum, file) => sum + statSync(path.join(folder, file)).size, 0) / 1000;
  const others = listFiles(folder).filter((file) => file.endsWith(".js") && !esmodules.includes(file));
  return { atStart: size(esmodules), onDemand: size(others) };
}
