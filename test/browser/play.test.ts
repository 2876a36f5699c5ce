/** Each ruleset played from the HUD, through a turn, to recovery. Expected numbers are worked out from the rules. */
import { describe, expect, it } from "vitest";
import { GENERATIONS, openHud, rigDice, targetTokens, waitUntilReady } from "./harness";
import { cards, giveItem, hero, inspect, monster, offer, pressButton, startCombat, stateOf, statOf } from "./table";
import { statuses, step, typeResult, useTable, valueOf } from "./table";

describe.each(GENERATIONS)("play on v%i", (generation) => {
  const table = useTable({ generation });
  const value = (uuid, condition, page = table.gm) => expect.poll(() => valueOf(page, uuid, condition));

  async function clickHud(name, condition, clickCount) {
    const hud = await openHud(table.gm, name);
    await hud.locator("[data-action=togglePalette][data-palette=effects]").click();
    await hud.locator(`.ordeal-tile[data-condition=${condition}]`).click({ clickCount, delay: 15 });
    await table.gm.evaluate(() => canvas.hud.token.close().then(() => undefined));
  }

  function rest(actor, length) {
    return table.gm.evaluate(
      ([actor, length]) => game.system.api.passTime(0, { length, actors: [{ actor }] }),
      [actor, length],
    );
  }

  async function answer(result, page = table.player) {
    await pressButton(page, "Roll");
    await typeResult(page, result);
  }

  it("points: the HUD, a tier, a penalised roll, a save, an undo and a reload", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { str: 6, brawl: 4, sta: 4, res: 3, survival: 1 });
    await clickHud("Ada", "nausea", 7);
    for (const page of [gm, player]) await expect.poll(() => statuses(page, ada)).toEqual(["nausea", "nauseated"]);
    await expect.poll(() => cards(player).allInnerTexts()).toEqual([expect.stringContaining("Nausea 6 → 7, Severe")]);

    await player.evaluate(
      (uuid) => void game.system.api.roll(fromUuidSync(uuid), { traits: ["str", "brawl"] }, { quick: false }),
      ada,
    );
    const dialog = player.locator(".ordeal-roll");
    expect(await dialog.locator(".lines").innerText()).toMatch(/Nausea\s+−7/);
    await rigDice(player, [8, 1, 2]);
    await dialog.getByRole("button", { name: "Roll" }).click();
    // 6 + 4 − 7 dice; one succeeds, and Strength 6 adds one more.
    await expect.poll(() => cards(gm).last().innerText()).toMatch(/2\s+Success[^]*Nausea −7[^]*3d10/);

    await offer(gm, [{ type: "add", condition: "nausea", amount: 4, stacking: true }], [ada]);
    await rigDice(player, [9, 3, 3, 3, 3]);
    await pressButton(player, "Save", ["Shift"]);
    await expect.poll(() => player.locator("#chat").innerText()).toContain("Nausea 7 → 10");
    const before = await stateOf(gm, ada);
    await pressButton(player, "Apply");
    await value(ada, "nausea").toBe(10);
    await pressButton(player, "Undo");
    await value(ada, "nausea", player).toBe(7);

    for (const page of [gm, player]) {
      await page.reload().then(() => waitUntilReady(page));
      expect([await stateOf(page, ada), await statuses(page, ada)]).toEqual([before, ["nausea", "nauseated"]]);
      await expect.poll(() => page.locator("#chat").innerText()).toContain("undone");
    }
  });

  it("markers: bleeding ticks away, and burning waits for its dice", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { strength: 10, heart: 9 }, "markers");
    const rat = await monster(gm, "Rat", {}, "markers");
    await clickHud("Ada", "bleeding", 3);
    await clickHud("Ada", "burning", 1);
    await value(ada, "burning").toBe(1);
    await startCombat(gm, ada, rat);
    expect([await statOf(gm, ada, "hits"), await valueOf(gm, ada, "bleeding")]).toEqual([8, 2]);
    await answer("4 6");
    await value(ada, "burning").toBe(0);
    expect([await statOf(gm, ada, "hits"), await statOf(gm, ada, "grit")]).toEqual([7, 8]);
    await step(gm, "nextRound", "nextRound");
    expect([await statOf(gm, ada, "hits"), await valueOf(gm, ada, "bleeding")]).toEqual([5, 0]);
    await rest(ada, "long");
    expect([await statOf(gm, ada, "hits"), await statOf(gm, ada, "grit")]).toEqual([10, 9]);
  });

  it("wounds: a bleed wounds, two successes stop it, and a long rest heals", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", {}, "wounds");
    const rat = await monster(gm, "Rat", {}, "wounds");
    await clickHud("Ada", "bleeding", 1);
    await value(ada, "bleeding").toBe(1);
    await startCombat(gm, ada, rat);
    for (const margin of [-1, 0, 2]) {
      await step(gm, "nextRound");
      await answer(margin);
      await expect.poll(async () => (await stateOf(gm, ada)).prompts).toEqual([]);
    }
    expect((await inspect(gm, ada)).conditions).toEqual({
      wounded: expect.objectContaining({ value: 1, tier: "light" }),
    });
    await rest(ada, "long");
    expect((await inspect(gm, ada)).conditions).toEqual({});
  });

  it("wounds: a player's grapple waits for the GM, and holds both", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", {}, "wounds");
    const rat = await monster(gm, "Rat", {}, "wounds");
    await value(rat, "grappling", player).toBe(0);
    await player.evaluate(
      ([uuid, target]) => game.system.api.apply(fromUuidSync(uuid), { type: "grapple", target }),
      [ada, rat],
    );
    await pressButton(gm, "Apply");
    await value(rat, "grappling").toBe(1);
    expect((await stateOf(gm, ada)).entries).toMatchObject([{ condition: "grappling", against: rat }]);
  });

  it("ladders: a rung recovers at the turn, and a hit is a chain of buttons", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", {}, "ladders");
    const ogre = await monster(gm, "Ogre", {}, "ladders");
    await clickHud("Ada", "physical-trauma", 3);
    await value(ada, "physical-trauma").toBe(3);
    await startCombat(gm, ada, ogre);
    await answer(3);
    await value(ada, "physical-trauma").toBe(0);

    const club = await giveItem(gm, ogre, { type: "weapon", name: "Club", system: { ruleset: "ladders", damage: 2 } });
    await targetTokens(gm, "Ada");
    await rigDice(gm, [12], 20);
    await gm.evaluate(
      ([uuid, id]) => game.system.api.useItem(fromUuidSync(uuid).items.get(id), { quick: true }),
      [ogre, club],
    );
    await pressButton(gm, "Apply");
    await answer(-3);
    await expect.poll(() => cards(table.player).last().innerText()).toMatch(/Trauma/);
    await answer(-2);
    await value(ada, "physical-trauma").toBe(2);
    expect(await valueOf(gm, ada, "physical-wound")).toBe(2);
  });

  it("severity: an escape each turn, and a save after a long rest", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { body: 4, speed: 3 }, "severity");
    const rat = await monster(gm, "Rat", {}, "severity");
    await clickHud("Ada", "entanglement", 2);
    await clickHud("Ada", "disease", 1);
    await value(ada, "disease").toBe(1);
    expect(await inspect(gm, ada)).toMatchObject({
      traits: { body: 3, speed: 1 },
      stats: { healthMax: 18, defense: 1 },
    });
    await startCombat(gm, ada, rat);
    await answer(3);
    await value(ada, "entanglement").toBe(0);
    await rest(ada, "long");
    await cards(table.player)
      .last()
      .locator(".ask", { hasText: "Disease" })
      .getByRole("button", { name: "Roll", exact: true })
      .click();
    await typeResult(table.player, 2);
    await expect.poll(() => statOf(gm, ada, "healthMax")).toBe(24);
  });
});
