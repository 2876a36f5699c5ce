import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Browser, type BrowserContext, chromium, type Page } from "playwright-core";
import { startPreview } from "../../preview/server";
import { type Generation, type UserKey, USERS } from "../../preview/shared/protocol";
import { findChromium } from "../../tools/chromium";

export const GENERATIONS = [13, 14] as const;

export interface WorldOptions {
  generation: Generation;
  demo?: boolean;
  latency?: number;
  /** A world folder that outlives `close`. Without one, a temporary folder is used. */
  data?: string;
  system?: string;
  /** Leaves a new world's question about its ruleset open. Otherwise the first GM keeps the default, and is not greeted. */
  ask?: boolean;
  /** Paints the canvas. Without a graphics card, that takes longer than all else that a page does. */
  paint?: boolean;
}

export interface World {
  url: string;
  /** Opens a tab as that user, and resolves once `game.ready` is true. */
  join(user: UserKey, options?: { lang?: "en" | "cn"; theme?: "light" | "dark" }): Promise<Page>;
  /** Uncaught errors and console errors of all tabs. */
  errors: string[];
  close(): Promise<void>;
}

let browser: Promise<Browser> | undefined;

/** One browser serves a worker's worlds, and Playwright ends it with the worker. */
function sharedBrowser() {
  return (browser ??= chromium.launch({
    executablePath: findChromium(),
    // Only WebGL goes through the software GPU, which is far slower at compositing a page.
    args: ["--enable-unsafe-swiftshader", "--disable-gpu-compositing", "--disable-gpu-rasterization"],
  }));
}

export async function openWorld(world: WorldOptions): Promise<World> {
  const { ask, data, paint = false, system = "dist/ordeal", ...options } = world;
  const folder = data ?? (await mkdtemp(path.join(tmpdir(), "ordeal-world-")));
  const client = path.resolve("dist/preview/client");
  const server = await startPreview({ ...options, port: 0, data: folder, system: path.resolve(system), client });
  const errors: string[] = [];
  // A user's tabs share their storage, and different users' do not.
  const contexts = new Map<UserKey, Promise<BrowserContext>>();

  async function newContext() {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await (await sharedBrowser()).newContext({ viewport: { width: 1440, height: 900 }, permissions });
    context.setDefaultTimeout(20_000);
    return context;
  }

  return {
    url: server.url,
    errors,

    async join(user, { lang = "en", theme = "dark" } = {}) {
      if (!contexts.has(user)) contexts.set(user, newContext());
      const page = await (await contexts.get(user)!).newPage();
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        if (message.type() === "error") errors.push(`${user}: ${message.text()} (${message.location().url})`);
      });
      await page.goto(`${server.url}/?user=${user}&lang=${lang}&theme=${theme}&paint=${paint}`);
      await waitUntilReady(page).catch((cause) => {
        throw new Error(`${user} could not join.\n${errors.join("\n")}`, { cause });
      });
      if (!ask) await page.evaluate(keepDefaultRuleset);
      return page;
    },

    async close() {
      await Promise.all([...contexts.values()].map(async (context) => (await context).close()));
      await server.close();
      if (!data) await rm(folder, { recursive: true, force: true });
    },
  };
}

async function keepDefaultRuleset() {
  const isAsked = game.user.isGM && game.settings.settings.has("ordeal.rulesetChosen");
  if (!isAsked || game.settings.get("ordeal", "rulesetChosen")) return;
  await game.settings.set("ordeal", "greeted", true);
  await game.settings.set("ordeal", "rulesetChosen", true);
}

/** For use after `page.reload()`. */
export async function waitUntilReady(page: Page) {
  await page.waitForFunction(() => globalThis.game?.ready || document.querySelector("#join"), null, {
    polling: 25,
    timeout: 60_000,
  });
  const failure = await page.evaluate(() => document.querySelector("#join")?.textContent);
  if (failure) throw new Error(failure);
}

export interface TokenOptions {
  name: string;
  type: string;
  system?: object;
  /** By default, characters are linked and others are not. */
  linked?: boolean;
  owner?: UserKey;
  /** In grid cells. By default, tokens fill the scene in rows. */
  x?: number;
  y?: number;
}

/** Creates an actor and its token on a GM's page, and gives the uuid of the token's actor. */
export function createToken(page: Page, { owner, ...options }: TokenOptions): Promise<string> {
  return page.evaluate(
    async ({ name, type, system = {}, linked = type === "character", ownerId, x, y }) => {
      const ownership = ownerId ? { default: 0, [ownerId]: 3 } : { default: 0 };
      const actor = await Actor.implementation.create({ name, type, system, ownership });
      const count = canvas.scene.tokens.size;
      const place = { x: (x ?? 1 + (count % 4) * 2) * 100, y: (y ?? 1 + Math.floor(count / 4) * 2) * 100 };
      const data = await actor.getTokenDocument({ ...place, actorLink: linked });
      const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data.toObject()]);
      return token.actor.uuid;
    },
    { ...options, ownerId: owner && USERS[owner]._id },
  );
}

/** Where the middle of a token is in the window. It waits for the token to reach that page. */
export async function tokenPoint(page: Page, name: string): Promise<{ x: number; y: number }> {
  const point = await page.waitForFunction(
    (name) => {
      const token = canvas.tokens.placeables.find(({ document }) => document.name === name);
      if (!token) return null;
      const { x, y } = canvas.clientCoordinatesFromCanvas(token.center);
      return { x, y };
    },
    name,
    { polling: 25 },
  );
  return (await point.jsonValue())!;
}

/** Right-clicks a token, unless its HUD is open already, and gives the HUD. */
export async function openHud(page: Page, name: string) {
  const { x, y } = await tokenPoint(page, name);
  if (await page.evaluate((name) => canvas.hud.token.document?.name !== name, name))
    await page.mouse.click(x, y, { button: "right" });
  const hud = page.locator("#token-hud");
  await page.waitForFunction((name) => canvas.hud.token.rendered && canvas.hud.token.document?.name === name, name, {
    polling: 25,
  });
  return hud;
}

/** Controls exactly these tokens. */
export async function selectTokens(page: Page, ...names: (string | string[])[]) {
  for (const name of names.flat()) await tokenPoint(page, name);
  await page.evaluate((names) => {
    canvas.tokens.releaseAll();
    for (const token of canvas.tokens.placeables)
      if (names.includes(token.document.name)) token.control({ releaseOthers: false });
  }, names.flat());
}

/** Targets exactly these tokens. */
export async function targetTokens(page: Page, ...names: (string | string[])[]) {
  for (const name of names.flat()) await tokenPoint(page, name);
  await page.evaluate((names) => {
    for (const token of canvas.tokens.placeables)
      token.setTarget(names.includes(token.document.name), { releaseOthers: false });
  }, names.flat());
}

/** Makes the next dice rolled on that page show these faces. Any after them show 1. */
export async function rigDice(page: Page, faces: number[], sides = 10) {
  await page.evaluate(
    ({ faces, sides }) => {
      CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 1) - 0.5) / sides;
    },
    { faces, sides },
  );
}
