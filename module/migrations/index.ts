import { runsTheWorld } from "../writer/tabs";
import { FORMAT } from "../constants";
import { saveSetting, setting } from "../settings";
import { isCurrent, migrate, partsOf, type Stored, type Tally, TOKEN_STAMP, worldParts } from "./runner";
import { STEPS } from "./steps";

const plan = { steps: STEPS, format: FORMAT };

/** Every document is judged by its own stamp, so what failed or was added in the meantime is caught as well. */
async function migrateWorld(): Promise<Tally> {
  const tally = await migrate(worldParts(), plan);
  if (tally.failed === 0 && setting("format") < FORMAT) await saveSetting("format", FORMAT);
  return tally;
}

async function migrateImport(document: Stored | Scene): Promise<void> {
  const parts = game.ready && !document.pack ? partsOf(document).filter((part) => !isCurrent(part, plan)) : [];
  if (parts.length > 0 && (await runsTheWorld())) await migrate(parts, plan);
}

export function registerMigrations(): void {
  Object.assign(game.system, { migrations: { steps: STEPS, run: migrateWorld } });
  Hooks.once("ready", async () => {
    if (await runsTheWorld()) await migrateWorld();
  });
  for (const name of ["Actor", "Item", "Scene", "Token", "ChatMessage"] as const)
    Hooks.on(`create${name}`, (document: Stored | Scene) => void migrateImport(document));
  // "Import Data" overwrites a document that exists.
  for (const name of ["Actor", "Item"] as const) {
    Hooks.on(`update${name}`, (document: Stored, changes: object) => {
      if ((foundry.utils.getProperty(changes, "system.format") ?? FORMAT) !== FORMAT) void migrateImport(document);
    });
  }
  Hooks.on("preCreateToken", (token) => {
    if (foundry.utils.getProperty(token, TOKEN_STAMP) === undefined)
      token.updateSource({ [TOKEN_STAMP]: FORMAT } as never);
  });
}
