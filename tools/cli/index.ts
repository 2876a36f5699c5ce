#!/usr/bin/env node
import path from "node:path";
import { parseArgs } from "node:util";
import { readJson } from "../files";
import { main } from "../main";
import type { Manifest } from "../manifest";
import { defaultDataFolder } from "./data-folder";
import { install } from "./install";
import { preview } from "./preview";

const USAGE = `Usage: ordeal <command>

  install [folder]      Put the system in Foundry's user-data folder (default: the usual one)

  preview               Play Ordeal in a stand-in for Foundry, on this computer only
    --port N            Port to serve on; 0 takes a free one (default: 30001)
    --generation 13|14  Version of Foundry to behave as (default: 14)
    --data DIR          Where the world is kept (default: .preview)
    --empty             Start a new world without the sample fight
    --no-open           Do not open a browser

  --help, --version`;

// This file runs as dist/cli.js, beside the other things that the build writes.
const system = path.join(import.meta.dirname, "ordeal");
const client = path.join(import.meta.dirname, "preview/client");

async function run([command, ...args]: string[]): Promise<void> {
  if (command === undefined || [command, ...args].some((arg) => arg === "--help" || arg === "-h")) {
    console.log(USAGE);
  } else if (command === "--version") {
    console.log(readJson<Manifest>(path.join(system, "system.json")).version);
  } else if (command === "install") {
    const [folder, ...extra] = parseArgs({ args, allowPositionals: true }).positionals;
    if (extra.length > 0) throw new Error("Give one folder. Put a path that has spaces in quotes.");
    console.log(install(system, folder ?? defaultDataFolder()).join("\n"));
  } else if (command === "preview") {
    await preview(args, { system, client });
  } else {
    throw new Error(`There is no command "${command}".\n\n${USAGE}`);
  }
}

await main("ordeal", () => run(process.argv.slice(2)));
// A server that failed to start may have left something open.
if (process.exitCode) process.exit();
