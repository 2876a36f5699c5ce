import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { GENERATIONS } from "./harness";
import { HOSTILE, seriousFaults } from "./surfaces";
import { add, apply, hero, idle, monster, notices, startCombat, stateOf, useTable, valueOf } from "./table";

/** Nausea and pain turn severe at Stamina + Resolve, and bleeding at Strength + Stamina. */
const TOUGH = { str: 2, sta: 4, res: 3 };

async function openRoster(page: Page) {
  await page.locator("[data-tool=ordealBoard]").click();
  const app = page.locator(".ordeal-roster");
  await app.locator("[data-actor] .ordeal-name").first().waitFor();
  return {
    app,
    row: (uuid: string) => app.locator(`[data-actor="${uuid}"]`),
    names: () => app.locator("[data-actor]:visible .ordeal-name").allTextContents(),
    bulk: (name: string) => app.locator("[data-bulk]").getByRole("button", { name }),
  };
}

describe.each(GENERATIONS)("the board on v%i", (generation) => {
  const table = useTable({ generation });
  const values = (uuids: string[], condition: string) =>
    expect.poll(() => Promise.all(uuids.map((uuid) => valueOf(table.gm, uuid, condition))));

  test("it follows changes, draws only what changed, and is edited in place", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", TOUGH);
    const ghoul = await monster(gm, HOSTILE, TOUGH);
    await add(gm, ghoul, "pain", 1);
    const { app, row, names } = await openRoster(gm);
    expect(await names()).toEqual([HOSTILE, "Ada"]);

    const pain = row(ghoul).getByRole("spinbutton");
    await pain.fill("4");
    await row(ghoul).evaluate((element) => {
      window.mutations = 0;
      const options = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver(({ length }) => (window.mutations += length)).observe(element, options);
    });
    await add(player, ada, "bleed", 2);
    await expect.poll(() => row(ada).innerText()).toMatch(/Bleed\s+Mild\s+4 more to Severe/);
    expect(await row(ada).innerText()).toMatch(/2 damage \(lethal\) · end of turn/i);
    expect(await gm.evaluate(() => window.mutations)).toBe(0);
    await add(gm, ghoul, "nausea", 7);
    await expect.poll(() => row(ghoul).innerText()).toContain("Held on by Nausea");
    expect(await gm.evaluate(() => [document.activeElement.ariaLabel, document.activeElement.value])).toEqual([
      "Value of Pain",
      "4",
    ]);
    await gm.keyboard.press("Enter");
    await values([ghoul], "pain").toEqual([4]);

    await row(ada).getByRole("button", { name: "Add 1 to Bleed" }).click({ clickCount: 3 });
    await row(ada).getByRole("button", { name: "Take 1 from Bleed" }).click();
    await values([ada], "bleed").toEqual([4]);
    await row(ada).getByRole("button", { name: "Hide" }).click();
    await expect.poll(() => valueOf(player, ada, "bleed")).toBe(0);
    expect(await seriousFaults(gm, "#ordeal-board")).toEqual([]);
    await row(ada).getByRole("button", { name: "Clear Bleed" }).click();
    await expect.poll(() => row(ada).innerText()).toContain("No conditions");

    await row(ada).getByRole("button", { name: "Go to Ada" }).click();
    expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ document }) => document.name))).toEqual(["Ada"]);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.update({ name: "Zed" })), ghoul);
    await expect.poll(names).toEqual(["Ada", "Zed"]);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.delete()), ghoul);
    await expect.poll(names).toEqual(["Ada"]);
    expect(await gm.evaluate(() => window.injected)).toBeUndefined();
    await gm.keyboard.press("b");
    await app.waitFor({ state: "detached" });
  });

  test("it filters, and acts on those who are selected and in sight", async () => {
    const { gm } = table;
    const all = [await monster(gm, "Ghast", TOUGH), await monster(gm, "Ghoul", TOUGH), await monster(gm, "Rat", TOUGH)];
    await monster(gm, "Wolf", {}, "wounds");
    await add(gm, all[2], "nausea", 1);
    await startCombat(gm, all[2], all[0]);
    const { app, names, bulk, row } = await openRoster(gm);
    const filter = app.getByRole("searchbox");
    const afflicted = app.getByLabel("Only the afflicted");

    await app.getByLabel("Who is listed").selectOption("combat");
    await expect.poll(names).toEqual(["Rat", "Ghast"]);
    await app.getByLabel("Who is listed").selectOption("scene");
    await afflicted.check();
    await expect.poll(names).toEqual(["Rat"]);
    await afflicted.uncheck();
    await filter.fill("恶心");
    await expect.poll(names).toEqual(["Rat"]);
    await filter.fill("");
    await expect.poll(names).toHaveLength(4);

    await app.getByLabel("All", { exact: true }).check();
    await app.getByLabel("Condition", { exact: true }).selectOption("points:pain");
    await app.getByLabel("Value to set").fill("3");
    await bulk("Set to").click();
    await values(all, "pain").toEqual([3, 3, 3]);
    expect(await notices(gm)).toContain("Wolf");
    await filter.fill("gh");
    await expect.poll(names).toEqual(["Ghast", "Ghoul"]);
    await bulk("Remove").click();
    await values(all, "pain").toEqual([0, 0, 3]);

    await bulk("Add…").click();
    await gm.locator(".ordeal-form [name=amount]").fill("2");
    await gm.keyboard.press("Enter");
    await values(all, "pain").toEqual([2, 2, 3]);

    for (const uuid of all) await apply(gm, uuid, { type: "expose", condition: "nausea", amount: 3 });
    await row(all[0]).getByRole("button", { name: "Nausea: Save" }).waitFor();
    await bulk("Roll open prompts").click();
    await expect
      .poll(() => Promise.all(all.map(async (uuid) => (await stateOf(gm, uuid)).prompts.length)))
      .toEqual([0, 0, 1]);
  });

  test("a player's panel and the combat tracker show counts, and no secret", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", TOUGH);
    const ghoul = await monster(gm, "Ghoul", TOUGH);
    await startCombat(gm, ghoul, ada);
    await add(gm, ada, "nausea", 7);
    await add(gm, ada, "burn", 2);
    await add(gm, ada, "bleed", 3, { secret: true });
    await apply(gm, ada, { type: "expose", condition: "fear", amount: 3, secret: true });
    await idle(gm);
    const { app, names } = await openRoster(player);
    expect(await names()).toEqual(["Ada"]);
    await expect.poll(() => app.innerText()).toMatch(/Nausea 7\s+Severe.*−7.*Burn 2.*Lost: /s);
    expect(await app.innerHTML()).not.toMatch(/bleed|fear/i);
    expect(await seriousFaults(player, "#ordeal-panel")).toEqual([]);

    const counts = (page: Page) => () =>
      page.locator(".ordeal-counts [data-condition]").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    await expect.poll(counts(gm)).toEqual(["Nausea 7 · Severe", "Burn 2 · Mild", "Bleed 3 · Mild · Secret"]);
    await expect.poll(counts(player)).toEqual(["Nausea 7 · Severe", "Burn 2 · Mild"]);

    await app.locator("[data-action=act][data-key*=douse]").click();
    await expect.poll(counts(player)).toEqual(["Nausea 7 · Severe"]);
  });
});
