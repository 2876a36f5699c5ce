/** The roll dialog, the dice bot's command, and bonuses. Expected numbers are worked out from the rules. */
import { describe, expect, it } from "vitest";
import { GENERATIONS, rigDice, selectTokens } from "./harness";
import { HOSTILE, seriousFaults } from "./surfaces";
import { add, cardCount, cards, hero, known, notices, useTable } from "./table";

describe.each(GENERATIONS)("rolls on v%i", (generation) => {
  const table = useTable({ generation });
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
    return table.gm.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)), [uuid, changes]);
  }

  /** Makes an effect from changes in v13's shape, which v14 takes too, and gives its uuid. */
  function giveEffect(uuid, name, changes, more = {}) {
    return table.gm.evaluate(
      async ([uuid, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data]))[0].uuid,
      [uuid, { name, changes, ...more }],
    );
  }

  it("opens once, takes the focus, and follows the creature while keeping what was entered", async () => {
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

  it("rolls any Attribute with any Skill or sub-skill, and offers Specialties by name", async () => {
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
    expect(await gm.evaluate(() => game.messages.contents.at(-1).speaker.alias)).toBe("Ada");
  });
});
