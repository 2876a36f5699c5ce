/** Drives a world through Ordeal's public API, so that a test reads like play. */
import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { createToken, openWorld, type World, type WorldOptions } from "./harness";

/** One world for a suite, with a GM and a player. Each test must leave no error in any tab. */
export function useTable(options: WorldOptions) {
  const table = {} as { world: World; gm: Page; player: Page };
  beforeAll(async () => {
    table.world = await openWorld(options);
    table.gm = await table.world.join("gm");
    table.player = await table.world.join("player1");
  });
  afterEach(async () => {
    await idle(table.gm);
    await table.gm.evaluate(async () => {
      for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
      for (const combat of game.combats.contents) await combat.delete();
      await game.system.api.idle();
      await canvas.scene.deleteEmbeddedDocuments(
        "Token",
        canvas.scene.tokens.map(({ id }) => id),
      );
      await Actor.deleteDocuments(game.actors.map(({ id }) => id));
      // Deleting a grappler frees whom it held, which can post a card.
      await game.system.api.idle();
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    });
    await setSettings(table.gm, { ticks: "auto", saves: "ask", trustPlayers: false });
    expect(table.world.errors.splice(0)).toEqual([]);
  });
  afterAll(() => table.world.close());
  return table;
}

export function setSettings(gm: Page, settings: object) {
  return gm.evaluate(async (settings) => {
    for (const [key, value] of Object.entries(settings)) {
      if (game.settings.get("ordeal", key) !== value) await game.settings.set("ordeal", key, value);
    }
  }, settings);
}

export function hero(gm: Page, name: string, traits = {}, ruleset = "points") {
  return createToken(gm, { name, type: "character", owner: "player1", system: { ruleset, traits } });
}

export function monster(gm: Page, name: string, traits = {}, ruleset = "points") {
  return createToken(gm, { name, type: "npc", system: { ruleset, traits } });
}

/** Waits until a page has heard of an actor. */
export function known(page: Page, uuid: string) {
  return page.waitForFunction((uuid) => Boolean(fromUuidSync(uuid)), uuid, { polling: 20 });
}

export async function apply(page: Page, uuid: string, command: object) {
  await known(page, uuid);
  return page.evaluate(([uuid, command]) => game.system.api.apply(fromUuidSync(uuid), command), [uuid, command]);
}

export function add(page: Page, uuid: string, condition: string, amount = 1, fields = {}) {
  return apply(page, uuid, { type: "add", condition, amount, ...fields });
}

/** The code of the refusal that a command meets. */
export async function refusal(page: Page, uuid: string, command: object) {
  await known(page, uuid);
  return page.evaluate(
    ([uuid, command]) =>
      game.system.api.apply(fromUuidSync(uuid), command).then(
        () => "accepted",
        ({ code }) => code,
      ),
    [uuid, command],
  );
}

export async function inspect(page: Page, uuid: string) {
  await known(page, uuid);
  return page.evaluate((uuid) => game.system.api.inspect(fromUuidSync(uuid)), uuid);
}

export async function valueOf(page: Page, uuid: string, condition: string) {
  return (await inspect(page, uuid)).conditions[condition]?.value ?? 0;
}

export async function statOf(page: Page, uuid: string, stat: string) {
  return (await inspect(page, uuid)).stats[stat];
}

export function stateOf(page: Page, uuid: string) {
  return page.evaluate((uuid) => fromUuidSync(uuid).system.view.state, uuid);
}

export function statuses(page: Page, uuid: string) {
  return page.evaluate((uuid) => [...fromUuidSync(uuid).statuses].sort(), uuid);
}

export function idle(page: Page) {
  return page.evaluate(async () => {
    await game.system.api.idle();
    await new Promise((resolve) => setTimeout(resolve));
    await game.system.api.idle();
  });
}

/** Starts a combat in which the actors' tokens act in this order. */
export async function startCombat(gm: Page, ...uuids: string[]) {
  await gm.evaluate(async (uuids) => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const tokens = uuids.map((uuid) => canvas.scene.tokens.find(({ actor }) => actor?.uuid === uuid));
    const data = tokens.map(({ id, actorId }, index) => ({
      tokenId: id,
      sceneId: canvas.scene.id,
      actorId,
      initiative: 20 - index,
    }));
    await combat.createEmbeddedDocuments("Combatant", data);
    await combat.startCombat();
  }, uuids);
  await idle(gm);
}

export async function step(gm: Page, ...methods: string[]) {
  for (const method of methods) {
    await gm.evaluate(async (method) => void (await game.combat[method]()), method);
    await idle(gm);
  }
}

export function offer(page: Page, commands: object[], uuids: string[], ruleset = "points") {
  return page.evaluate(
    async ([commands, uuids, ruleset]) =>
      void (await game.system.api.offer(ruleset, commands, uuids.map(fromUuidSync), "A test")),
    [commands, uuids, ruleset],
  );
}

export function giveItem(gm: Page, uuid: string, item: object) {
  return gm.evaluate(
    async ([uuid, item]) => (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [item]))[0].id,
    [uuid, item],
  );
}

export function cards(page: Page) {
  return page.locator("#chat ordeal-card");
}

export function cardCount(page: Page) {
  return page.evaluate(() => game.messages.size);
}

/** Presses a button on the latest card that has it. */
export function pressButton(page: Page, name: string | RegExp, modifiers: "Shift"[] = []) {
  return cards(page).getByRole("button", { name, exact: true }).last().click({ modifiers });
}

/** Types what real dice gave into the open roll dialog. */
export async function typeResult(page: Page, result: number | string) {
  const dialog = page.locator(".ordeal-roll");
  await dialog.locator("[name=result], [name=faces]").fill(String(result));
  await dialog.getByRole("button", { name: "Roll", exact: true }).click();
  await dialog.waitFor({ state: "detached" });
}

export function notices(page: Page) {
  return page.locator("#notifications").innerText();
}
