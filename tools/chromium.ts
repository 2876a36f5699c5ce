import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { chromium } from "playwright-core";

/** The headless shell comes first, since the tests take about a third less time in it than in the whole browser. */
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

function candidates({ PATH = "", PROGRAMFILES, LOCALAPPDATA, ...env }: NodeJS.ProcessEnv): string[] {
  const windows = [PROGRAMFILES, env["ProgramFiles(x86)"], LOCALAPPDATA].filter((folder) => folder !== undefined);
  return [
    ...COMMANDS.flatMap((name) => PATH.split(path.delimiter).map((folder) => path.resolve(folder, name))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...windows.map((folder) => path.join(folder, "Google/Chrome/Application/chrome.exe")),
    ...windows.map((folder) => path.join(folder, "Microsoft/Edge/Application/msedge.exe")),
    chromium.executablePath(),
  ];
}

/** The browser that `CHROMIUM_PATH` names, or else the first one on `PATH` or in a usual place. */
export function findChromium(env: NodeJS.ProcessEnv = process.env): string | undefined {
  if (!env.CHROMIUM_PATH) return candidates(env).find((file) => existsSync(file));
  if (!existsSync(env.CHROMIUM_PATH)) throw new Error(`CHROMIUM_PATH names ${env.CHROMIUM_PATH}, which is not there.`);
  return env.CHROMIUM_PATH;
}

function run(command: string, ...args: string[]): void {
  spawnSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

export function findOrInstallChromium(): string {
  if (!findChromium() && process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    console.log("Installing Chromium with apt.");
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation");
  }
  if (!findChromium()) {
    console.log("Installing Chromium with Playwright.");
    const playwright = path.dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, path.join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
  const found = findChromium();
  if (!found) throw new Error("Could not install Chromium. Install it or Chrome, or set CHROMIUM_PATH to one.");
  return found;
}
