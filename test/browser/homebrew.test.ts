import { readFile } from "node:fs/promises";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { GENERATIONS, openHud, openWorld, selectTokens } from "./harness";
import { HOSTILE, seriousFaults } from "./surfaces";
import { add, hero, inspect, notices, pressButton, startCombat, statOf, step, valueOf } from "./table";

const MANAGER = "#ordeal-homebrew";
const SHEET = ".ordeal-definition";

const press = (root, name) => root.getByRole("button", { name, exact: typeof name === "string" }).click();
const field = (root, label) => root.getByLabel(label, { exact: true });
const brew = (id, more = {}) => ({ id, ruleset: "points", name: id, counting: "sum", ...more });
const fileOf = (...conditions) => JSON.stringify({ format: "ordeal-homebrew", version: 1, conditions });
const itemOf = ({ id, ruleset, name, ...rest }) => ({
  name,
  type: "condition",
  system: { condition: id, ruleset, definition: JSON.stringify(rest) },
});
const defined = (page) => page.evaluate(() => game.items.map(({ system }) => system.homebrew));
const create = (page, ...definitions) =>
  page.evaluate(async (data) => (await Item.createDocuments(data)).length, definitions.map(itemOf));

async function openManager(page) {
  await page.evaluate(() => ui.items.activate());
  await press(page.locator("#items"), "Homebrew conditions");
  return page.locator(MANAGER);
}

async function exportAll(page) {
  const manager = await openManager(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(manager, "Export all")]);
  return readFile(await download.path(), "utf8");
}

async function preview(page, text) {
  const manager = await openManager(page);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(manager, "Import…")]);
  await chooser.setFiles({ name: "brew.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await manager.getByRole("heading", { name: "Import brew.json" }).waitFor();
  return manager;
}

async function importAll(page, text) {
  const manager = await preview(page, text);
  await press(manager, /^Import \d/);
  await manager.getByRole("button", { name: "Export all" }).waitFor();
}

const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
  });

describe.each(GENERATIONS)("homebrew, v%i", (generation) => {
  let world, gm;
  beforeAll(async () => {
    world = await openWorld({ generation });
    gm = await world.join("gm");
  });
  afterEach(async () => {
    await closeWindows(gm);
    await gm.evaluate(async () => {
      await Item.deleteDocuments(game.items.map(({ id }) => id));
      ui.notifications.clear();
    });
    expect(world.errors.splice(0)).toEqual([]);
  });
  afterAll(() => world.close());

  it("has a button in the Items directory that leaves room for every label there", async () => {
    await gm.evaluate(() => ui.items.activate());
    const fits = await gm
      .locator("#items .header-actions button")
      .evaluateAll((buttons) => buttons.map((button) => button.scrollHeight <= button.clientHeight));
    expect(fits).toEqual([true, true, true]);
  });

  it("goes from the editor, through a file, into a new world's journal, fight and board", async () => {
    await press(await openManager(gm), "New condition");
    const sheet = gm.locator(SHEET);
    await press(sheet, "Start from nothing");
    await field(sheet, "Name").fill("Grave Rot");
    await press(sheet, "Thresholds");
    await press(sheet, "Add a tier");
    await field(sheet, "Tier").fill("severe");
    await field(sheet, "Starts at").fill("3");
    await press(sheet, "Implied conditions");
    await press(sheet, "Add an implied condition");
    await field(sheet, "Condition").selectOption("prone");
    await field(sheet, "From tier").selectOption("severe");
    await press(sheet, "Ticks");
    await press(sheet, "Add a tick");
    await field(sheet, "When").selectOption("clock");
    await field(sheet, "For each").selectOption("point");

    await press(sheet, "Basics");
    await press(sheet, "Save");
    await expect.poll(() => sheet.getByRole("alert").innerText()).toContain("Ticks › 1 › Every so many seconds");
    expect(await defined(gm)).toEqual([undefined]);
    expect(await seriousFaults(gm, SHEET)).toEqual([]);
    await field(sheet, "When").selectOption("turnEnd");
    await press(sheet, "Save");
    await sheet.getByText("Saved, and in play.").waitFor();
    await closeWindows(gm);

    const file = await exportAll(gm);
    expect(JSON.parse(file).conditions).toEqual([
      brew("grave-rot", {
        name: "Grave Rot",
        icon: expect.stringMatching(/\.svg$/),
        tiers: [{ id: "severe", at: 3 }],
        implies: [{ condition: "prone", from: "severe" }],
        ticks: [{ on: "turnEnd", per: "point" }],
      }),
    ]);

    const other = await openWorld({ generation });
    try {
      const page = await other.join("gm");
      const ada = await hero(page, "Ada", { sta: 5 });
      const health = await statOf(page, ada, "health");
      await importAll(page, file);
      await closeWindows(page);
      await selectTokens(page, "Ada");
      await page.evaluate(async () => {
        const pages = [{ name: "Crypt", type: "text", text: { content: "<p>[[/condition grave-rot 3]]</p>" } }];
        await (await JournalEntry.create({ name: "Crypt", pages })).sheet.render({ force: true });
      });
      await press(page, "Grave Rot 3");
      await closeWindows(page);
      await page.evaluate(() => ui.chat.activate());
      await pressButton(page, /^Apply/);
      await expect
        .poll(async () => (await inspect(page, ada)).conditions)
        .toMatchObject({ "grave-rot": { value: 3, tier: "severe" }, prone: { value: 1 } });

      await startCombat(page, ada);
      await step(page, "nextTurn");
      expect(await statOf(page, ada, "health")).toBe(health - 3);
      await page.evaluate(() => document.activeElement.blur());
      await page.keyboard.press("b");
      const onBoard = await page.locator('#ordeal-board [data-condition="grave-rot"]').innerText();
      expect(onBoard).toMatch(/Grave Rot[^]*severe[^]*end of turn/i);
      expect(other.errors).toEqual([]);
    } finally {
      await other.close();
    }
  });

  it("imports an edited export twice, with no duplicates", async () => {
    await create(gm, brew("rot"), brew("mould"));
    const { conditions } = JSON.parse(await exportAll(gm));
    const pair = [brew("heat", { cancels: "chill" }), brew("chill", { cancels: "heat", icon: "flame" })];
    const edited = `\uFEFF${fileOf({ ...conditions[0], cap: 5 }, conditions[1], ...pair)}\r\n`;

    const manager = await preview(gm, edited);
    expect(await manager.locator("[data-status]").allInnerTexts()).toEqual(["Changed", "Unchanged", "New", "New"]);
    expect(await seriousFaults(gm, MANAGER)).toEqual([]);
    await manager.getByRole("button", { name: "Import 3" }).dblclick();
    await manager.getByText("A file may hold").waitFor();
    await preview(gm, edited);
    expect(await manager.innerText()).toContain("This file would change nothing.");
    expect(await defined(gm)).toMatchObject([{ id: "rot", cap: 5 }, { id: "mould" }, { id: "heat" }, { id: "chill" }]);
  });

  it("keeps its buttons in reach of a long list", async () => {
    await importAll(gm, fileOf(...Array.from({ length: 30 }, (_, index) => brew(`rot-${index}`))));
    expect(JSON.parse(await exportAll(gm)).conditions).toHaveLength(30);
  });

  it("changes nothing for a file that is cut short, is wrong, or is refused midway", async () => {
    await create(gm, brew("rot"), brew("mould"));
    const before = await defined(gm);
    const good = fileOf(brew("fresh"), brew("rot", { cap: 2 }), brew("mould", { cap: 2 }));
    const expectRefusal = async (text) => {
      await expect.poll(() => gm.locator(MANAGER).getByRole("alert").innerText()).toContain(text);
      expect(await defined(gm)).toEqual(before);
      await press(gm.locator(MANAGER), "Back");
    };

    await preview(gm, good.slice(0, -20));
    await expectRefusal("not valid JSON");
    await preview(gm, fileOf(brew("fresh"), brew("odd", { keys: ["luck"] })));
    await expectRefusal('odd: The field "keys.0" names "luck"');
    const veto = await gm.evaluate(() => Hooks.on("preUpdateItem", ({ name }) => name !== "mould"));
    await press(await preview(gm, good), "Import 3");
    await expectRefusal("was undone");
    await gm.evaluate((veto) => Hooks.off("preUpdateItem", veto), veto);
  });

  it("refuses a bad definition from a macro, and gives a duplicate its own id", async () => {
    const implying = (id, condition) => brew(id, { implies: [{ condition }] });
    expect(await create(gm, brew("pain"), brew("bad", { counting: "twice" }))).toBe(0);
    expect(await create(gm, implying("a", "b"), implying("b", "a"), brew("b"))).toBe(2);
    expect(await notices(gm)).toContain("b → a → b");
    await gm.evaluate(
      async ({ system }) => {
        await game.items.getName("b").update({ system });
        await game.items.getName("b").update({ "system.definition": "{" });
        await game.items.getName("a").clone({ name: "twin" }, { save: true });
      },
      itemOf(implying("b", "a")),
    );
    expect(await defined(gm)).toMatchObject([implying("a", "b"), brew("b"), { id: "a-2", name: "twin" }]);
    expect((await defined(gm))[1].implies).toBeUndefined();
  });

  it("keeps the points of a deleted or renamed condition, and shows a hostile name as text", async () => {
    const rot = brew("rot", { name: HOSTILE, description: HOSTILE, reminders: [{ on: "turn", text: HOSTILE }] });
    await create(gm, rot);
    const bo = await hero(gm, `Bo ${HOSTILE}`);
    await add(gm, bo, "rot", 4);
    const hud = await openHud(gm, `Bo ${HOSTILE}`);
    await hud.locator('[data-action="togglePalette"][data-palette="effects"]').click();
    expect(await hud.locator('.ordeal-tile[data-condition="rot"]').innerText()).toContain(HOSTILE);
    await gm.evaluate(() => canvas.hud.token.close());

    const manager = await openManager(gm);
    await press(manager, `Edit ${HOSTILE}`);
    const sheet = gm.locator(SHEET);
    expect(await field(sheet, "Description").inputValue()).toBe(HOSTILE);
    expect(await seriousFaults(gm, SHEET)).toEqual([]);
    await field(sheet, "Id").fill("decay");
    await press(sheet, "Reminders 1");
    expect(await sheet.locator(".ordeal-unfold").innerText()).toContain(HOSTILE);
    await press(sheet, "Save");
    await expect.poll(() => notices(gm)).toContain(`"rot" has no definition, but is still on Bo ${HOSTILE}`);
    await press(sheet, "Basics");
    await field(sheet, "Id").fill("rot");
    await press(sheet, "Save");
    await expect.poll(() => valueOf(gm, bo, "rot")).toBe(4);
    await closeWindows(gm);

    await gm.evaluate(() => ui.notifications.clear());
    await press(await openManager(gm), `Delete ${HOSTILE}`);
    await press(gm.getByRole("dialog"), "Yes");
    await expect.poll(() => notices(gm)).toContain("The points are kept");
    await manager.getByText("The points are kept").waitFor();
    expect(await valueOf(gm, bo, "rot")).toBe(0);
    await importAll(gm, fileOf(rot));
    expect(await valueOf(gm, bo, "rot")).toBe(4);
    expect(await seriousFaults(gm, MANAGER)).toEqual([]);
    expect(await gm.evaluate(() => window.injected ?? document.querySelector('img[src="x"]'))).toBeNull();
  });

  it("reaches a player with no reload, who can read it but not define one", async () => {
    const player = await world.join("player1");
    const cy = await hero(gm, "Cy", { str: 3 });
    await create(gm, brew("rot", { description: "It spreads.", modifiers: [{ on: "roll", value: -1, per: "point" }] }));
    await gm.evaluate(() => game.items.getName("rot").update({ "ownership.default": 3 }).then(Boolean));
    await add(gm, cy, "rot", 2);
    await expect.poll(() => valueOf(player, cy, "rot")).toBe(2);
    expect(await player.evaluate((cy) => game.system.api.check(fromUuidSync(cy), { traits: ["str"] }).total, cy)).toBe(
      1,
    );

    await player.evaluate(async () => {
      await game.items.getName("rot").update({ "system.definition": "" });
      await game.items.getName("rot").sheet.render({ force: true });
    });
    expect(await notices(player)).toContain("Only a GM");
    expect(await player.locator(SHEET).innerText()).toContain("It spreads.");
    expect(await player.locator(`${SHEET} [data-control], .ordeal-open-homebrew`).count()).toBe(0);
    await player.close();
  });

  it("asks before a draft replaces an import, and carries a new id and a tier's name into play", async () => {
    await create(gm, brew("rot"), brew("spores", { implies: [{ condition: "rot" }] }));
    await press(await openManager(gm), "Edit rot");
    const sheet = gm.locator(SHEET);
    await field(sheet, "Id").fill("decay");
    await press(sheet, "Thresholds");
    await press(sheet, "Add a tier");
    await field(sheet, "Tier").fill("晚期");
    await field(sheet, "Starts at").fill("2");
    await gm.evaluate(
      ({ system }) => game.items.getName("rot").update({ system }).then(Boolean),
      itemOf(brew("rot", { cap: 9 })),
    );
    await sheet.getByText("was changed after you began").waitFor();
    expect(await field(sheet, "Starts at").inputValue()).toBe("2");
    expect(await sheet.getByRole("button", { name: "Save", exact: true }).isDisabled()).toBe(true);

    await press(sheet, "Save mine over it");
    await expect
      .poll(() => defined(gm))
      .toMatchObject([{ id: "decay", tiers: [{ name: "晚期", at: 2 }] }, { implies: [{ condition: "decay" }] }]);
    await press(sheet, "Basics");
    await gm.waitForTimeout(300);
    await closeWindows(gm);
    const di = await hero(gm, "Di");
    await add(gm, di, "decay", 2);
    await gm.evaluate((di) => fromUuidSync(di).sheet.render({ force: true }).then(Boolean), di);
    const tier = gm.locator('.ordeal-sheet [data-condition="decay"] .ordeal-tier');
    expect(await tier.textContent()).toBe("晚期");
    await gm.evaluate(() =>
      document.querySelector(".ordeal-sheet [data-condition=decay] [data-action=editEntry]")?.click(),
    );
    await gm.waitForTimeout(400);
    await gm
      .getByText("More details")
      .click({ timeout: 1500 })
      .catch(() => 0);
  });

  it("finishes a save whose window closes before the server answers", async () => {
    await create(gm, brew("itch"));
    await press(await openManager(gm), "Edit itch");
    await field(gm.locator(SHEET), "Name").fill("Rash");
    await gm.evaluate(() => Hooks.once("preUpdateItem", (item) => void item.sheet.close({ animate: false })));
    await press(gm.locator(SHEET), "Save");
    await expect.poll(() => defined(gm)).toMatchObject([{ name: "Rash" }]);
    expect(world.errors).toEqual([]);
  });

  it("makes an editable copy of a built-in, and keeps its draft when the window closes", async () => {
    await gm.evaluate(() => {
      const system = { ruleset: "points", condition: "bleed" };
      return void Item.create({ name: "Bleed", type: "condition", system }, { renderSheet: true });
    });
    await press(gm.locator(SHEET), "Make an editable copy");
    const sheet = gm.locator(SHEET).filter({ hasText: "Bleed (copy)" });
    await press(sheet, "Recovery 3");
    await press(sheet, "Recovery: remove number 1");
    await sheet.getByRole("button", { name: "Recovery 2" }).waitFor();
    await closeWindows(gm);

    await press(await openManager(gm), "Edit Bleed (copy)");
    await sheet.getByText("Unsaved changes").waitFor();
    await press(sheet, "Save");
    await expect
      .poll(async () => (await defined(gm))[1])
      .toMatchObject({
        id: "bleed-copy",
        keys: ["str", "sta"],
        recovery: [{ label: "staunch" }, { label: "firstAid" }],
      });
  });
});
