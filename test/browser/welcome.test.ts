import type { Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openWorld, rigDice, waitUntilReady } from "./harness";
import { seriousFaults } from "./surfaces";
import { cards, idle, notices } from "./table";

const welcome = (page: Page) => page.locator("#chat ordeal-card .welcome");
const press = (page: Page, name: string | RegExp) => welcome(page).getByRole("button", { name }).click();

function fight(page: Page) {
  return page.evaluate(() => ({
    scene: canvas.scene.name,
    rulesets: [...new Set(canvas.tokens.placeables.map(({ actor }) => actor.system.ruleset))],
    round: game.combat?.round,
    selected: canvas.tokens.controlled.map(({ document }) => document.name),
    targeted: [...game.user.targets].map(({ document }) => document.name),
  }));
}

const READY = {
  scene: "The last platform",
  rulesets: ["points"],
  round: 1,
  selected: ["Tomas Verrin"],
  targeted: ["Platform Shambler 1"],
};

describe("the demo", () => {
  let world, gm;
  const sizes = () => gm.evaluate(() => [game.actors.size, game.scenes.size, game.combats.size]);

  beforeAll(async () => {
    world = await openWorld({ generation: 14, demo: true });
    gm = await world.join("gm");
  });
  afterAll(() => world.close());

  test("opens on one fight of Points, whose first attack is on the welcome card", async () => {
    expect(await fight(gm)).toEqual(READY);
    await welcome(gm).waitFor();
    expect(await seriousFaults(gm, "#chat .welcome")).toEqual([]);

    await rigDice(gm, [8, 8, 8]);
    await welcome(gm)
      .getByRole("button", { name: "Make an attack" })
      .click({ modifiers: ["Shift"] });
    await cards(gm).getByRole("button", { name: "Apply", exact: true }).click();
    const freeze = () =>
      [...game.user.targets].map(({ actor }) => game.system.api.inspect(actor).conditions.freeze?.tier);
    await expect.poll(() => gm.evaluate(freeze)).toEqual(["mild"]);
  });

  test("has each other ruleset's fight one click away, and loads nothing twice", async () => {
    for (const ruleset of ["wounds", "ladders", "markers", "severity"]) {
      await welcome(gm).locator(`[data-ruleset=${ruleset}]`).click();
      await expect
        .poll(() => fight(gm))
        .toMatchObject({ rulesets: [ruleset], round: 1, targeted: [expect.any(String)] });
      const before = await cards(gm).count();
      await welcome(gm)
        .getByRole("button", { name: "Make an attack" })
        .click({ modifiers: ["Shift"] });
      await expect.poll(() => cards(gm).last().locator(".faces").count()).toBeGreaterThan(0);
      expect(await cards(gm).count()).toBeGreaterThan(before);
    }
    const before = await sizes();
    await gm.evaluate(async () => void (await Promise.all([1, 2].map(() => game.system.api.loadSampleFight()))));
    expect([await fight(gm), await sizes()]).toEqual([READY, before]);
    expect(await notices(gm)).toBe("");
  });

  test("gives a player a character, and neither the card nor the right to load a fight", async () => {
    const player = await world.join("player2");
    expect(await player.evaluate(() => [game.user.character.name, game.user.character.isOwner])).toEqual([
      "Tomas Verrin",
      true,
    ]);
    expect(await welcome(player).count()).toBe(0);
    const refusal = (ruleset) => game.system.api.loadSampleFight(ruleset).catch(({ code }) => code);
    expect(await player.evaluate(refusal, "points")).toBe("gmOnly");
    expect(await gm.evaluate(refusal, "chess")).toBe("unknownRuleset");
    expect(world.errors).toEqual([]);
  });
});

test("a new world greets its GM once, and in Chinese its buttons open the Chinese compendiums", async () => {
  const world = await openWorld({ generation: 13, ask: true });
  onTestFinished(world.close);
  const gm = await world.join("gm", { lang: "cn" });
  // The GM leaves before answering, and the world is still new on the next visit.
  await gm.waitForFunction(() => game.settings.get("ordeal", "format") > 0);
  await gm.reload();
  await gm.locator("dialog button[type=submit]").click();

  await press(gm, "阅读规则");
  await gm.getByRole("heading", { name: "固有不良状态" }).waitFor();
  await gm.keyboard.press("Escape");
  await press(gm, "发动一次攻击");
  await gm.locator(".window-title", { hasText: "凛冬之息" }).waitFor();
  expect(await fight(gm)).toMatchObject({ scene: "末班站台", round: 1, targeted: ["站台行尸 1"] });
  await press(gm, "打开状态总览");
  const board = gm.locator(".window-title", { hasText: "状态总览" });
  await board.waitFor();
  await press(gm, "打开状态总览");
  await press(gm, "粘贴你自己的资料");
  await gm
    .locator(".application", { hasText: "粘贴" })
    .filter({ has: gm.locator(".window-title") })
    .locator("textarea")
    .waitFor();
  expect(await board.count()).toBe(1);

  await gm.reload();
  await waitUntilReady(gm);
  // A command waits until the tab knows that it writes, as the greeting does.
  await gm.evaluate(() => game.system.api.apply(game.actors.getName("林乔"), { type: "add", condition: "prone" }));
  await idle(gm);
  expect(await welcome(gm).count()).toBe(1);
  expect(world.errors).toEqual([]);
});
