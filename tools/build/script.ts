import { statSync } from "node:fs";
import path from "node:path";
import { build } from "vite";
import { listFiles } from "../files";

/** What all of the minified scripts should weigh together, at most. They weigh more, and the benchmark says so. */
export const BUDGET_KB = 500;

/** Just over their present weight. A test holds them to this, so that the excess cannot grow unnoticed. */
export const CEILING_KB = 700;

/** Bundles an entry as `ordeal.js` in a folder. */
export async function buildScript(entry: string, outDir: string): Promise<void> {
  await build({ configFile: "vite.config.ts", logLevel: "warn", build: { outDir, lib: { entry } } });
}

/** The size in kB of all the scripts in a built system. */
export function scriptSize(folder: string): number {
  const scripts = listFiles(folder).filter((file) => file.endsWith(".js"));
  const bytes = scripts.reduce((sum, script) => sum + statSync(path.join(folder, script)).size, 0);
  return bytes / 1000;
}
