import type { Page } from "playwright-core";
import { afterEach, describe, expect, it } from "vitest";
import { createToken, GENERATIONS, rigDice, targetTokens } from "./harness";
import { seriousFaults } from "./surfaces";
import { add, cardCount, cards, giveItem, idle, known, notices, pressButton, setSettings } from "./table";
import { startCombat, statOf, step, useTable } from "./table";

const STURDY = { sta: 10, int: 4, occult: 4, res: 3, com: 3 };
const hurt = (amount: string | number) => ({ type: "damage", amount, kind: "lethal" });
const ability = (name: string, action: object) => ({ type: "ability", name, system: { actions: [action] } });

const SHOCKWAVE = ability("Shockwave", { area: { radius: 3, affects: "enemies" }, does: [hurt("5 - @distance")] });
const SOUR_MIST = ability("Sour Mist", {
  roll: { mode: "spell" },
  area: { radius: 1, from: "token" },
  zone: { on: ["turnStart", "enter"], duration: { rounds: 2 } },
  does: [hurt("@successes")],
});
const CHILL = ability("Chill", {
  fixed: 1,
  area: { radius: 2, affects: "enemies" },
  aura: { duration: { scene: true } },
  does: [hurt("@successes")],
});

describe.each(GENERATIONS)("areas, zones and auras, v%i", (generation) => {
  const table = useTable({ generation });
  afterEach(() =>
    table.gm.evaluate(async () => {
      for (const region of canvas.scene.regions.contents) await region.delete();
      for (const item of game.items.contents) await item.delete();
    }),
  );

  /** Characters are friendly and belong to the player. A grid space is 1 m. */
  function place(name: string, type: "character" | "npc", x: number, y = 1) {
    const owner = type === "character" ? "player1" : undefined;
    return createToken(table.gm, { name, type, owner, x, y, system: { ruleset: "points", traits: STURDY } });
  }

  async function updateToken(page: Page, name: string, changes: object) {
    await page.evaluate(
      async ([name, changes]) => void (await canvas.scene.tokens.find((token) => token.name === name).update(changes)),
      [name, changes],
    );
    await idle(table.gm);
  }

  async function use(page: Page, uuid: string, item: object, quick = true) {
    const itemUuid = `${uuid}.Item.${await giveItem(table.gm, uuid, item)}`;
    await known(page, itemUuid);
    await page.evaluate(([uuid, quick]) => game.system.api.useItem(fromUuidSync(uuid), { quick }), [itemUuid, quick]);
  }

  const moveTo = (name: string, x: number, page = table.gm) => updateToken(page, name, { x: x * 100 });
  const wounds = (...uuids: string[]) =>
    expect.poll(() => Promise.all(uuids.map((uuid) => statOf(table.gm, uuid, "lethal"))));
  const regions = (page = table.gm) =>
    expect.poll(() => page.evaluate(() => canvas.scene.regions.map(({ name }) => name)));
  const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

  it("offers a player the enemies that they see, and leaves a hidden one to the GM", async () => {
    const { gm, player } = table;
    const ada = await place("Ada", "character", 1);
    const bo = await place("Bo", "character", 2);
    const foes = [await place("Near", "npc", 3), await place("Edge", "npc", 4), await place("Far", "npc", 5)];
    const lurker = await place("Lurker", "npc", 1, 2);
    await updateToken(gm, "Lurker", { hidden: true });

    const used = use(player, ada, SHOCKWAVE, false);
    const form = player.locator(".ordeal-form");
    await form.waitFor();
    const ticks = () => form.getByRole("checkbox").evaluateAll((boxes) => boxes.map(({ checked }) => checked));
    // Ada, Bo, Near and Edge.
    expect(await ticks()).toEqual([false, false, true, true]);
    await form.getByLabel("Pick").selectOption("allies");
    await expect.poll(ticks).toEqual([false, true, false, false]);
    await form.getByLabel("Pick").selectOption("enemies");
    await expect.poll(ticks).toEqual([false, false, true, true]);
    if (generation === 14) expect(await seriousFaults(player, ".ordeal-form")).toEqual([]);
    await button(player, "Target these").click();
    await used;

    expect(await cards(player).last().innerText()).not.toContain("Also within");
    await button(gm, "Add Lurker (hidden) · 1 m").waitFor();
    if (generation === 14) expect(await seriousFaults(gm, "#chat ordeal-card")).toEqual([]);
    await button(gm, "Add Lurker (hidden) · 1 m").click();
    await cards(gm).getByRole("group", { name: "Lurker", exact: true }).waitFor();
    await pressButton(gm, "Apply to all");
    await wounds(ada, bo, ...foes, lurker).toEqual([0, 0, 3, 2, 0, 4]);
    expect(await cards(player).last().innerHTML()).not.toContain(lurker);
    expect(await cards(player).last().getByRole("group").and(player.locator("[aria-label]")).count()).toBe(2);
    expect(await cardCount(gm)).toBe(1);
  });

  it("keeps to targets that were picked by hand, and offers the rest on the card", async () => {
    const { gm } = table;
    const ada = await place("Ada", "character", 1);
    const foes = [await place("Near", "npc", 2), await place("Edge", "npc", 4), await place("Far", "npc", 5)];
    await targetTokens(gm, "Far");
    await use(gm, ada, SHOCKWAVE, false);
    await pressButton(gm, "Apply");
    await wounds(...foes).toEqual([0, 0, 1]);
    await pressButton(gm, "Add all");
    await pressButton(gm, "Apply to all");
    await wounds(...foes).toEqual([4, 2, 1]);
  });

  it("repeats a player's zone with its first result, until it runs out, and rewinds it", async () => {
    const { gm, player } = table;
    const ada = await place("Ada", "character", 1);
    const ghoul = await place("Ghoul", "npc", 6);
    const bo = await place("Bo", "character", 2);
    await startCombat(gm, ada, ghoul);
    await targetTokens(player, "Ghoul");
    await rigDice(player, [8, 8]);
    await use(player, ada, SOUR_MIST);
    await pressButton(gm, "Apply to all");
    await regions(player).toEqual(["Sour Mist"]);
    await wounds(ghoul).toEqual([2]);

    await step(gm, "nextTurn");
    await wounds(ada, ghoul).toEqual([0, 4]);
    const posted = await cardCount(gm);
    await step(gm, "previousTurn");
    await wounds(ghoul).toEqual([2]);
    expect(await cardCount(gm)).toBeLessThan(posted);

    // One step over the ghoul's two turns, and on to the turn of Ada's with which the zone ends.
    await step(gm, "nextRound");
    await gm.evaluate(async () => void (await game.combat.update({ round: 3, turn: 1 }, { direction: 1 })));
    await wounds(ghoul).toEqual([6]);
    await regions().toEqual([]);

    await step(gm, "previousTurn", "previousTurn");
    await regions(player).toEqual(["Sour Mist"]);

    // Moving in counts once, moving on inside does not, and the user is spared.
    await moveTo("Ada", 5, player);
    await moveTo("Bo", 5, player);
    await wounds(bo).toEqual([2]);
    await moveTo("Bo", 7, player);
    await wounds(ada, bo, ghoul).toEqual([0, 2, 6]);
  });

  it("ends a zone with the card's Undo, and with the deletion of its region", async () => {
    const { gm } = table;
    const witch = await place("Witch", "npc", 1);
    await place("Ada", "character", 6);
    await targetTokens(gm, "Ada");
    await rigDice(gm, [8]);
    await use(gm, witch, SOUR_MIST);
    const own = cards(gm).getByRole("group", { name: "Witch", exact: true });
    for (const [press, left] of [
      ["Apply", 1],
      ["Undo", 0],
      ["Apply", 1],
    ] as const) {
      await own.getByRole("button", { name: press, exact: true }).click();
      await regions().toHaveLength(left);
    }
    await gm.evaluate(async () => void (await canvas.scene.regions.contents[0].delete()));
    await idle(gm);
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.view.state.entries, witch)).toEqual([]);
    await regions().toEqual([]);
  });

  it("keeps a hidden creature in a zone, and a zone around it, from players, and ends by the clock", async () => {
    const { gm, player } = table;
    const witch = await place("Witch", "npc", 1);
    const lurker = await place("Lurker", "npc", 6);
    await targetTokens(gm, "Lurker");
    await updateToken(gm, "Lurker", { hidden: true });
    await rigDice(gm, [8]);
    await use(gm, witch, SOUR_MIST);
    await pressButton(gm, "Apply to all");
    await regions().toHaveLength(1);
    const isForGMs = () => canvas.scene.regions.contents[0].visibility === CONST.REGION_VISIBILITY.GAMEMASTER;
    expect(await gm.evaluate(isForGMs)).toBe(true);

    await moveTo("Lurker", 9);
    await moveTo("Lurker", 6);
    await wounds(lurker).toEqual([2]);
    await expect.poll(() => cardCount(player)).toBe(2);
    expect(await cards(player).count()).toBe(1);
    expect(await player.locator("#chat").innerHTML()).not.toContain("Lurker");

    await gm.evaluate(async () => void (await game.time.advance(12)));
    await regions().toEqual([]);
  });

  it("draws a secret zone for GMs alone, around the creature that a macro names", async () => {
    const { gm } = table;
    const witch = await place("Witch", "npc", 1);
    const ada = await place("Ada", "character", 6);
    const does = [{ type: "add", condition: "nausea", amount: 2, secret: true, save: false }];
    const id = await giveItem(gm, witch, ability("Miasma", { area: { radius: 1, from: "token" }, zone: {}, does }));
    await gm.evaluate(
      ([item, target]) => game.system.api.useItem(fromUuidSync(item), { quick: true, targets: [fromUuidSync(target)] }),
      [`${witch}.Item.${id}`, ada],
    );
    await pressButton(gm, "Apply to all");
    await regions().toEqual(["Miasma"]);
    const found = await gm.evaluate(() => {
      const [region] = canvas.scene.regions.contents;
      const inside = canvas.scene.tokens.filter((token) => token.testInsideRegion(region)).map(({ name }) => name);
      return { inside, isForGMs: region.visibility === CONST.REGION_VISIBILITY.GAMEMASTER };
    });
    expect(found).toEqual({ inside: ["Ada"], isForGMs: true });
  });

  it("lets a GM's own region repeat an item, and waits for a save or for Apply", async () => {
    const { gm } = table;
    const ada = await place("Ada", "character", 1);
    const ghoul = await place("Ghoul", "npc", 6);
    const lava = ability("Lava", { roll: { mode: "spell" }, resist: { name: "reflex" }, does: [hurt("@margin")] });
    await gm.evaluate(async (lava) => {
      const system = { item: (await Item.create(lava)).uuid, successes: 3 };
      const shapes = [{ type: "polygon", points: [500, 0, 800, 0, 800, 300, 500, 300] }];
      await canvas.scene.createEmbeddedDocuments("Region", [
        { name: "Pit", shapes, behaviors: [{ type: "zone", system }] },
      ]);
    }, lava);
    await startCombat(gm, ada, ghoul);
    await step(gm, "nextTurn");
    await rigDice(gm, [8]);
    await pressButton(gm, "Roll");
    await expect.poll(() => cards(gm).last().getByRole("button", { name: "Roll", exact: true }).count()).toBe(0);
    await pressButton(gm, "Apply");
    await wounds(ada, ghoul).toEqual([0, 2]);

    await setSettings(gm, { saves: "auto" });
    await step(gm, "nextTurn", "nextTurn");
    await wounds(ghoul).toEqual([5]);

    await gm.evaluate(async () => void (await game.items.contents[0].delete()));
    await step(gm, "nextTurn", "nextTurn");
    expect(await notices(gm)).toContain("Pit cannot act");
  });

  it("measures an aura from where its bearer now stands, and ends it with its bearer", async () => {
    const { gm } = table;
    const wraith = await place("Wraith", "npc", 1);
    const ada = await place("Ada", "character", 6);
    const ghoul = await place("Ghoul", "npc", 5);
    await startCombat(gm, wraith, ada, ghoul);
    await use(gm, wraith, CHILL);
    await pressButton(gm, "Apply");
    await idle(gm);
    await step(gm, "nextRound");
    await wounds(ada).toEqual([0]);

    await moveTo("Wraith", 4);
    await step(gm, "nextRound");
    await wounds(wraith, ada, ghoul).toEqual([0, 1, 0]);
    await regions().toEqual([]);

    await add(gm, wraith, "dead");
    await step(gm, "nextRound");
    await wounds(ada).toEqual([1]);
  });
});
