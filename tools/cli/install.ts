import fs from "node:fs";
import path from "node:path";
import { listFiles, messageOf, readJson } from "../files";
import type { Manifest } from "../manifest";
import { HINT } from "./data-folder";

const STAGING_PREFIX = ".ordeal-";

/** The user-data folder that a path lies inside, if it does. `Data` is a common name, so Foundry's own must be in it. */
function enclosingDataFolder(folder: string): string | undefined {
  for (let inner = folder; inner !== path.dirname(inner); inner = path.dirname(inner)) {
    if (path.basename(inner) !== "Data") continue;
    const [first = ""] = path.relative(inner, folder).split(path.sep);
    const isFoundrys = (name: string): boolean => name === first || fs.existsSync(path.join(inner, name));
    if (first === "" || ["systems", "modules", "worlds"].some(isFoundrys)) return path.dirname(inner);
  }
  return undefined;
}

function assertDataFolder(folder: string): void {
  const root = path.resolve(folder);
  if (folder === "" || (fs.existsSync(root) && !fs.statSync(root).isDirectory())) {
    throw new Error(`"${folder}" is not a folder.\n${HINT}`);
  }
  const enclosing = enclosingDataFolder(root);
  if (enclosing && !fs.existsSync(path.join(root, "Data", "worlds"))) {
    throw new Error(`${root} lies inside the user-data folder. Give the folder that holds "Data": ${enclosing}`);
  }
}

/** Only an empty folder or an earlier copy of this system is ours to replace. */
function assertReplaceable(target: string, id: string): void {
  if (fs.statSync(target).isDirectory() && fs.readdirSync(target).length === 0) return;
  const manifest = path.join(target, "system.json");
  if (!fs.existsSync(manifest) || readJson<Partial<Manifest>>(manifest).id !== id) {
    throw new Error(`${target} holds something other than Ordeal. Move it away and try again.`);
  }
  if (fs.existsSync(path.join(target, ".git"))) {
    throw new Error(`${target} is a git checkout, which installing would delete. Move it away and try again.`);
  }
}

/** A GM may have saved art in the system's folder, or edited one of its compendiums. */
function holdsOtherWork(target: string, system: string): boolean {
  const read = (folder: string, file: string): Buffer => fs.readFileSync(path.join(folder, file));
  const shipped = new Set(listFiles(system));
  // LevelDB's LOG holds the time of the build, and no documents.
  const files = listFiles(target).filter((file) => path.basename(file) !== "LOG");
  return files.some((file) => !shipped.has(file) || !read(target, file).equals(read(system, file)));
}

/** Copies an install to beside `Data`, where Foundry will not take it for a second system. */
function backUp(target: string, root: string): string {
  const backups = path.join(root, "ordeal-backups");
  fs.mkdirSync(backups, { recursive: true });
  const backup = fs.mkdtempSync(path.join(backups, `${new Date().toISOString().slice(0, 10)}-`));
  fs.cpSync(fs.realpathSync(target), backup, { recursive: true });
  return backup;
}

/** Deletes a staging folder. If the swap stopped halfway, the earlier copy is put back first. */
function clearStaging(staging: string, target: string): void {
  const previous = path.join(staging, "old");
  if (fs.existsSync(previous) && !fs.existsSync(target)) fs.renameSync(previous, target);
  fs.rmSync(staging, { recursive: true });
}

/** Clears what installs left behind that were killed before they could do so. */
function clearInterrupted(target: string): void {
  const systems = path.dirname(target);
  if (!fs.existsSync(systems)) return;
  for (const entry of fs.readdirSync(systems, { withFileTypes: true })) {
    if (!entry.isDirectory() || !entry.name.startsWith(STAGING_PREFIX)) continue;
    const staging = path.join(systems, entry.name);
    const isOurs = fs.readdirSync(staging).every((name) => name === "new" || name === "old");
    if (isOurs) clearStaging(staging, target);
  }
}

/** Stages the copy on the same disk, so that the target stays whole until two renames swap it. */
function replace(system: string, target: string): void {
  fs.mkdirSync(path.dirname(target), { recursive: true });
  const staging = fs.mkdtempSync(path.join(path.dirname(target), STAGING_PREFIX));
  const fresh = path.join(staging, "new");
  try {
    fs.cpSync(system, fresh, { recursive: true });
    if (fs.existsSync(target)) fs.renameSync(target, path.join(staging, "old"));
    fs.renameSync(fresh, target);
  } finally {
    clearStaging(staging, target);
  }
}

/** Puts the built system in a user-data folder, and returns the lines to tell the user. */
export function install(system: string, dataFolder: string): string[] {
  const { id, version } = readJson<Manifest>(path.join(system, "system.json"));
  assertDataFolder(dataFolder);
  const root = path.resolve(dataFolder);
  const target = path.join(root, "Data", "systems", id);
  clearInterrupted(target);
  const replacing = fs.existsSync(target);
  if (replacing) assertReplaceable(target, id);

  const lines = [`Installed Ordeal ${version} in ${target}`];
  if (!fs.existsSync(path.join(root, "Data"))) {
    lines.push(`${root} had no "Data" folder. Check that it is the "User Data Path" in Foundry's configuration.`);
  }
  try {
    if (replacing && holdsOtherWork(target, system)) lines.push(`The earlier copy is kept in ${backUp(target, root)}`);
    replace(system, target);
  } catch (cause) {
    const advice = "Close Foundry, check that you may write there, and try again.";
    throw new Error(`Could not write ${target}. ${advice}\n${messageOf(cause)}`, { cause });
  }
  return [...lines, "Restart Foundry, and choose Ordeal as a world's system."];
}
