/** The roll dialog, the dice bot's command, and bonuses. Expected numbers are worked out from the rules. */
import { describe, expect, it } from "vitest";
import { GENERATIONS, rigDice, selectTokens, targetTokens } from "./harness";
import { HOSTILE, seriousFaults } from "./surfaces";
import {
  add,
  cardCount,
  cards,
  giveItem,
  hero,
  inspect,
  known,
  monster,
  notices,
  startCombat,
  step,
  useTable,
} from "./table";

describe.each(GENERATIONS)("rolls on v%i", (generation) => {
  const table = useTable({ generation });
  /** For what does not differ between the generations. */
  const itOnce = it.runIf(generation === 14);
  const dialogOf = (page) => page.locator(".ordeal-roll");
  const pool = (page) => expect.poll(() => dialogOf(page).locator(".total strong").innerText());
  const lastCard = (page) => expect.poll(() => cards(page).last().innerText());
  const chat = (page, text) => page.evaluate((text) => void ui.chat.processMessage(text), text);

  async function openRoll(page, uuid, traits) {
    await known(page, uuid);
    await page.evaluate(
      ([uuid, traits]) => void game.system.api.roll(fromUuidSync(uuid), { traits }, { quick: false }),
      [uuid, traits],
    );
  }

  function update(uuid, changes) {
    return table.gm.evaluate(
      async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)),
      [uuid, changes],
    );
  }

  /** Makes an effect from changes in v13's shape, which v14 takes too, and gives its uuid. */
  function giveEffect(uuid, name, changes, more = {}) {
    return table.gm.evaluate(
      async ([uuid, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data]))[0].uuid,
      [uuid, { name, changes, ...more }],
    );
  }

  itOnce("opens once, takes the focus, and follows the creature while keeping what was entered", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { str: 4, brawl: 3, sta: 9 });
    const luck = await giveEffect(ada, "Luck", [{ key: "system.rolls.all", mode: 2, value: "1" }]);
    await giveEffect(ada, "Rage", [{ key: "system.rolls.all", mode: 2, value: "2" }]);
    await Promise.all([openRoll(player, ada, ["str", "brawl"]), openRoll(player, ada, ["str", "brawl"])]);
    await pool(player).toBe("10");
    expect(await dialogOf(player).count()).toBe(1);
    await expect.poll(() => player.evaluate(() => document.activeElement.textContent)).toBe("Roll");

    await dialogOf(player).getByRole("checkbox", { name: /Rage/ }).uncheck();
    await dialogOf(player).locator("[name=situation]").fill("4");
    await add(gm, ada, "nausea", 3);
    await update(luck, { disabled: true });
    await pool(player).toBe("8");
    await player.keyboard.press("Enter");
    await lastCard(gm).toMatch(/Nausea −3[^]*Rage \+2 switched off[^]*8d10/);
    expect(await gm.evaluate(() => game.messages.filter(({ rolls }) => rolls.length > 0).length)).toBe(1);
  });

  itOnce("rolls any Attribute with any Skill or sub-skill, and offers Specialties by name", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { str: 4, int: 3, weaponry: 2, "crafts:Forging": 1 });
    const specialties = ["Swords", HOSTILE].map((name) => ({ skill: "weaponry", name }));
    await update(ada, { "system.specialties": specialties });
    await openRoll(player, ada, ["str", "weaponry"]);
    const dialog = dialogOf(player);
    await dialog.getByRole("checkbox", { name: HOSTILE }).check();
    await dialog.getByRole("checkbox", { name: "Swords" }).check();
    await pool(player).toBe("7");
    await expect.poll(() => dialog.locator("[name=specialty]:checked").count()).toBe(1);
    expect(await seriousFaults(player, ".ordeal-roll")).toEqual([]);

    await dialog.locator("[name=trait]").selectOption("athletics");
    await pool(player).toBe("4");
    // A sub-skill is its own Specialty.
    await dialog.locator("[name=trait]").selectOption({ label: "Crafts (Forging)" });
    await pool(player).toBe("6");
    await dialog.locator("[name=trait]").selectOption("weaponry");
    await dialog.getByRole("radio", { name: "Intelligence" }).check();
    await pool(player).toBe("6");
    await dialog.getByRole("button", { name: "Roll", exact: true }).click();
    await lastCard(gm).toMatch(/Intelligence \+ Weaponry[^]*Specialty: Swords \+1[^]*6d10/);
  });

  itOnce("shows each target's Defense as it stands, and keeps a switch for all of them", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { str: 4, weaponry: 3 });
    await monster(gm, "Slug", { dex: 0 });
    await monster(gm, "Rat", { dex: 2, per: 2 });
    const cat = await monster(gm, "Cat", { dex: 4, per: 4 });
    const sword = await giveItem(gm, ada, { name: "Sword", type: "weapon", system: { damage: 3, mode: "weaponry" } });
    await targetTokens(gm, "Slug", "Rat", "Cat");
    await gm.evaluate((uuid) => void game.system.api.useItem(fromUuidSync(uuid)), `${ada}.Item.${sword}`);
    const dialog = dialogOf(gm);
    const targets = () => expect.poll(() => dialog.locator(".roll-targets").innerText());
    await targets().toMatch(/Slug\s+No Defense\s+Dice 10[^]*Rat[^]*Defense −2\s+Dice 8[^]*Cat[^]*Defense −4\s+Dice 6/);

    await giveEffect(cat, "Ward", [{ key: "system.stats.defense", mode: 2, value: "3" }]);
    await targets().toMatch(/Cat[^]*Defense −7\s+Dice 3/);
    await dialog.getByRole("radio", { name: /Cat/ }).check();
    await pool(gm).toBe("3");
    await dialog.getByRole("checkbox", { name: /Defense/ }).uncheck();
    await dialog.getByRole("radio", { name: /Slug/ }).check();
    await dialog.getByRole("button", { name: "Roll", exact: true }).click();
    const pools = () => gm.evaluate(() => game.messages.contents.at(-1)?.rolls.map(({ dice }) => dice[0].number));
    await expect.poll(pools).toEqual([10, 10, 10]);
  });

  it("rolls the dice bot's command as a real Roll on a card, and hands back a bad one", async () => {
    const { gm, player } = table;
    await rigDice(gm, [8, 3, 9, 2, 7]);
    await chat(gm, "。ww３ａ８＋２ <b>挥刀</b>");
    await lastCard(player).toMatch(/<b>挥刀<\/b>[^]*Gamemaster · 3a8\+2\s+4\s+Success[^]*Extra successes/);
    const roll = await player.evaluate(() => {
      const [roll] = game.messages.contents.at(-1).rolls;
      return [roll.formula, roll.dice[0].results.map(({ result }) => result)];
    });
    expect(roll).toEqual(["3d10x>=8cs>=8", [8, 3, 9, 2, 7]]);

    await hero(gm, "Ada");
    await selectTokens(player, "Ada");
    await rigDice(player, [7, 1, 9, 1]);
    await chat(player, "/ww 2a1");
    await expect.poll(() => notices(player)).toContain("for ever");
    expect(await cardCount(player)).toBe(1);
    await player.locator(".ordeal-command input").fill("2#2+3");
    await player.keyboard.press("Enter");
    await lastCard(gm).toMatch(/0\s+Failure[^]*4\s+Success/);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).system.heading.speaker.name)).toBe("Ada");
  });

  const trait = (page, uuid, id) => expect.poll(async () => (await inspect(page, uuid)).traits[id]);

  it("makes an item's bonus from lists, as an ordinary effect that counts while the item is equipped", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { str: 2, sta: 5 });
    const belt = `${ada}.Item.${await giveItem(gm, ada, { name: HOSTILE, type: "gear", system: { equipped: true } })}`;
    await known(player, belt);
    await player.evaluate((uuid) => void fromUuidSync(uuid).sheet.render({ force: true }), belt);
    const sheet = player.locator(".ordeal-sheet");
    const form = player.locator(".ordeal-form");
    const save = () => form.getByRole("button", { name: "Save changes" }).click();
    await sheet.getByRole("button", { name: "Add a bonus" }).click();
    await form.getByLabel("What it changes").selectOption({ label: "Strength" });
    await form.getByLabel("Number").fill("2");
    await form.getByLabel("Bonus type").selectOption({ label: "Enhancement" });
    await save();
    await trait(gm, ada, "str").toBe(4);
    const stored = await gm.evaluate((uuid) => fromUuidSync(uuid).effects.contents[0].toObject(), belt);
    const change = generation === 13 ? { mode: 2, value: "2" } : { type: "add", value: 2 };
    expect(stored.changes ?? stored.system.changes).toMatchObject([{ key: "system.traits.str", ...change }]);

    const flags = { ordeal: { bonusType: "enhancement" } };
    await giveEffect(ada, "Tonic", [{ key: "system.traits.str", mode: 2, value: "1" }], { flags });
    await sheet.getByRole("button", { name: "Strength +2" }).click();
    await form.getByLabel("Amount").selectOption({ label: "Formula" });
    await form.getByLabel("Formula").fill("@traits.stamina");
    await save();
    await expect.poll(() => form.getByRole("alert").innerText()).toContain("@traits.stamina means nothing");
    if (generation === 14) expect(await seriousFaults(player, ".ordeal-form, .ordeal-effect")).toEqual([]);
    await form.getByLabel("Amount").selectOption({ label: "Stamina" });
    await save();
    await trait(gm, ada, "str").toBe(2 + 5);

    await update(belt, { "system.equipped": false });
    await trait(player, ada, "str").toBe(2 + 1);
    await update(belt, { "system.equipped": true, "system.quantity": 0 });
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).appliedEffects.length, ada)).toBe(1);
    expect(await player.evaluate(() => globalThis.injected)).toBeUndefined();
    await player.evaluate((uuid) => void fromUuidSync(uuid).sheet.close(), belt);
  });

  it("applies effects by priority, works out their formulas, and says which it cannot", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { str: 2, dex: 2, sta: 3 });
    await giveEffect(ada, "Giant", [
      { key: "system.traits.sta", mode: 2, value: "2", priority: 20 },
      { key: "system.traits.sta", mode: 5, value: "6", priority: 10 },
      { key: "system.traits.str", mode: 2, value: "@traits.sta / 2 + @traits.str" },
      { key: "system.stats.speed", mode: 5, value: "@traits.str * 3" },
      { key: "system.traits.dex", mode: 2, value: "1d4" },
    ]);
    const { traits, stats } = await inspect(gm, ada);
    expect([traits.sta, traits.str, stats.speed, traits.dex]).toEqual([8, 2 + 4 + 2, 24, 2]);
    await expect.poll(() => notices(gm)).toMatch(/Giant.*"1d4" cannot be read/);
  });

  it("stops counting an effect once its duration is over, and counts it again on a step back", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { str: 2 });
    const bo = await hero(gm, "Bo");
    const stronger = (value) => [{ key: "system.traits.str", mode: 2, value }];
    await giveEffect(ada, "Tonic", stronger("1"), { duration: { seconds: 60 } });
    await gm.evaluate(() => game.system.api.passTime(59));
    await trait(player, ada, "str").toBe(3);
    await gm.evaluate(() => game.system.api.passTime(1));
    await expect.poll(() => player.evaluate((uuid) => fromUuidSync(uuid).system.traits.str, ada)).toBe(2);

    await startCombat(gm, ada, bo);
    await step(gm, "nextTurn");
    await giveEffect(ada, "Surge", stronger("4"), { duration: { rounds: 1 } });
    for (const [move, strength] of [
      ["nextTurn", 6],
      ["nextTurn", 2],
      ["previousTurn", 6],
      ["nextTurn", 2],
      ["delete", 2],
    ]) {
      await step(gm, move);
      await trait(gm, ada, "str").toBe(strength);
    }

    await gm.evaluate((uuid) => void fromUuidSync(uuid).sheet.render({ force: true }), ada);
    await gm.locator(".ordeal-sheet [data-action=tab][data-tab=effects]").click();
    await gm.locator(".ordeal-effect", { hasText: "Tonic" }).getByText("Ended").click();
    await trait(player, ada, "str").toBe(3);
  });
});
