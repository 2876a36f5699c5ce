import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { startPreview } from "../../preview/server";

const OPTIONS = {
  port: { type: "string", default: "30001" },
  generation: { type: "string", default: "14" },
  data: { type: "string", default: ".preview" },
  empty: { type: "boolean", default: false },
  "no-open": { type: "boolean", default: false },
} as const;

/** Serves the preview until the process is told to stop. */
export async function preview(args: string[], folders: { system: string; client: string }): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${values.port}".`);
  }
  const generation = Number(values.generation);
  if (generation !== 13 && generation !== 14) {
    throw new Error(`--generation must be 13 or 14, not "${values.generation}".`);
  }
  if (values.data === "" || (existsSync(values.data) && !statSync(values.data).isDirectory())) {
    throw new Error(`--data must name a folder, not "${values.data}".`);
  }

  const data = path.resolve(values.data);
  const server = await startPreview({ ...folders, port, generation, data, demo: !values.empty }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Choose another with --port.`) : error;
    },
  );
  // A terminal that is closed sends SIGHUP, often twice, so the handler must stay in place.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, async () => {
      await server.close();
      process.exit();
    });
  }

  console.log(`Ordeal's preview is at ${server.url}\nIt behaves as Foundry v${generation} and saves to ${data}`);
  if (process.stdout.isTTY && !process.env.CI && !values["no-open"]) {
    await open(server.url).catch(() => console.log("No browser could be opened. Open the address in one."));
  }
}
