/** Migrates the world when its GM arrives, and each older document that is imported later. */
import { FORMAT, SYSTEM_ID } from "../constants";
import { saveSetting, setting } from "../settings";
import { attempt } from "../text/notify";
import { runsTheWorld } from "../writer/tabs";
import { isCurrent, migrate, partsOf, type Stored, type Tally, worldParts } from "./runner";
import { STEPS } from "./steps";

const plan = { steps: STEPS, format: FORMAT };

/** Every document is judged by its own stamp, so what failed or was added in the meantime is caught as well. */
async function migrateWorld(): Promise<Tally> {
  const tally = await migrate(worldParts(), plan);
  if (tally.failed === 0 && setting("format") < FORMAT) await saveSetting("format", FORMAT);
  return tally;
}

async function migrateImport(document: Stored | Scene): Promise<void> {
  if (!game.ready || document.pack) return;
  const parts = partsOf(document).filter((part) => !isCurrent(part, plan));
  if (parts.length > 0 && (await runsTheWorld())) await migrate(parts, plan);
}

function onCreate(document: Stored | Scene): void {
  void attempt(() => migrateImport(document));
}

/** "Import Data" overwrites a document that exists. */
function onUpdate(document: Stored, changes: object): void {
  const format = foundry.utils.getProperty(changes, "system.format") ?? FORMAT;
  if (format !== FORMAT) onCreate(document);
}

function stampNewToken(token: TokenDocument): void {
  if (token.flags.ordeal?.format === undefined) token.updateSource({ flags: { [SYSTEM_ID]: { format: FORMAT } } });
}

export function registerMigrations(): void {
  Object.assign(game.system, { migrations: { steps: STEPS, run: migrateWorld } });
  Hooks.once("ready", async () => {
    if (await runsTheWorld()) await migrateWorld();
  });
  for (const name of ["Actor", "Item", "Scene", "Token", "ChatMessage"] as const) Hooks.on(`create${name}`, onCreate);
  for (const name of ["Actor", "Item"] as const) Hooks.on(`update${name}`, onUpdate);
  Hooks.on("preCreateToken", stampNewToken);
}
