import type { Page } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { SAMPLES } from "../formats/text/samples";
import { openWorld, rigDice, selectTokens, tokenPoint } from "./harness";
import { HOSTILE, seriousFaults } from "./surfaces";
import { hero, idle, inspect, known, monster, useTable } from "./table";

const SPELL = SAMPLES.cards.split("\n=")[0];
const ARMOR = "藤甲\n价格：100分\n盔甲基本属性：盔甲防御2";
const MILD = "#e8c860";
const pasteWindow = (page: Page) => page.locator(".ordeal-paste");

async function say(page: Page, text: string) {
  await page.locator("#chat-message").fill(text);
  await page.locator("#chat-message").press("Enter");
}

/** Each document that the API gives, or the code of its refusal. */
async function importText(page: Page, text: string, uuid?: string) {
  if (uuid) await known(page, uuid);
  return page.evaluate(
    ([text, uuid]) =>
      game.system.api.importText(text, uuid && { actor: fromUuidSync(uuid) }).then(
        (documents) => documents.map((each) => ({ uuid: each.uuid, ...each.toObject() })),
        ({ code }) => code,
      ),
    [text, uuid],
  );
}

it("takes a Chinese GM from an empty world to a tier on a token, in at most 25 inputs", async () => {
  const world = await openWorld({ generation: 13, ask: true, paint: true });
  onTestFinished(() => world.close());
  const gm = await world.join("gm", { lang: "cn" });
  const window = pasteWindow(gm);
  const entry = (name: string) => gm.locator(".directory-item", { hasText: name });
  const place = (name: string, x: number) =>
    entry(name).dragTo(gm.locator("#board"), { targetPosition: { x, y: 420 } });

  const inputs = [
    () => gm.locator(".dialog button[type=submit]").first().click(),
    () => gm.locator("#sidebar-tabs [data-tab=actors]").click(),
    () => gm.locator("#actors").getByRole("button", { name: "粘贴导入" }).click(),
    () => window.getByRole("textbox").fill([SAMPLES.sheet, SAMPLES.monster, ARMOR].join("\n")),
    () => window.getByRole("button", { name: "读取", exact: true }).click(),
    () => window.getByRole("button", { name: "藤甲" }).click(),
    () => window.getByLabel("导入到").selectOption({ label: "林晚" }),
    () => window.getByRole("button", { name: "导入", exact: true }).click(),
    () => place("林晚", 500),
    () => place("井底蟾", 700),
    async () => {
      const { x, y } = await tokenPoint(gm, "井底蟾");
      await gm.mouse.dblclick(x, y, { button: "right" });
    },
    () => entry("林晚").getByText("林晚").click(),
    () => gm.locator(".ordeal-sheet [data-action=tab][data-tab=abilities]").click(),
    () => gm.locator(".ordeal-sheet").getByRole("button", { name: "粘贴导入" }).click(),
    () => window.getByRole("textbox").fill(SPELL),
    () => window.getByRole("button", { name: "读取", exact: true }).click(),
    () => window.getByRole("button", { name: "导入", exact: true }).click(),
    () => gm.locator(".ordeal-sheet [data-action=useItem]").click(),
    () => gm.locator(".ordeal-roll button[type=submit]").first().click(),
    () => gm.locator("#sidebar-tabs [data-tab=chat]").click(),
    () => gm.locator("#chat .action-row").getByRole("button", { name: "掷骰" }).click(),
    () => gm.locator("#chat .action-row [data-press=apply]").click(),
  ];
  // Intelligence 4 + Occult 3 + power 2 are nine dice, of which three succeed. Every die of the save shows 1.
  await rigDice(gm, [8, 8, 9]);
  for (const input of inputs) {
    await input();
    await idle(gm);
  }
  expect(inputs.length).toBeLessThanOrEqual(25);

  const [mage, toad] = await gm.evaluate(() => canvas.tokens.placeables.map(({ actor }) => actor.uuid));
  expect((await inspect(gm, toad)).conditions.freeze).toMatchObject({ value: 3, tier: "mild" });
  expect(await gm.evaluate((uuid) => Object.values(fromUuidSync(uuid).system.energy), mage)).toEqual([
    { value: 7, max: 8 },
  ]);
  expect((await inspect(gm, mage)).stats.armor).toBe(2);
  const badges = (): Promise<string[]> =>
    gm.evaluate(() => {
      const marks = canvas.tokens.placeables[1].getChildByName("ordeal-badges")?.children ?? [];
      return marks.map(({ name, text, style }) => `${name} ${text} ${style.fill}`);
    });
  await expect.poll(badges).toEqual([`freeze 3 ${MILD}`]);
  expect(world.errors).toEqual([]);
});

describe("pasting", () => {
  const table = useTable({ generation: 14 });

  it("makes an NPC whose printed figures are kept only where they differ from the formulas", async () => {
    const [toad, ...others] = await importText(table.gm, SAMPLES.monster.replace("意志：9", "意志：5"));
    expect(others).toEqual([]);
    expect(toad).toMatchObject({ name: "井底蟾", type: "npc", system: { absent: ["int"], details: { rank: "C" } } });
    expect(toad.system.printed.map(({ id }) => id)).toEqual(["healthMax", "initiative", "speed", "swimSpeed"]);
    expect((await inspect(table.gm, toad.uuid)).stats).toMatchObject({
      ...{ healthMax: 21, willpowerMax: 5, speed: 12, swimSpeed: 30 },
      ...{ naturalDefense: 5, hardness: 3, reductionExceptHoly: 2 },
    });
    expect(toad.system.notes).toContain("<p>鼓噪：以一个标准动作，半径8米内的敌人获得不可豁免的2点耳鸣点数。</p>");
    expect(toad.items[1]).toMatchObject({ name: "利齿", system: { damage: 5, pierce: { armor: 2 } } });

    const [again] = await importText(table.gm, SAMPLES.monster, toad.uuid);
    expect([again.uuid, again.items.length]).toEqual([toad.uuid, toad.items.length]);
  });

  it("puts cards and changes on a player's own actor, and tells of the pool that it adds", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { str: 3, int: 3, per: 2 });
    const made = await importText(player, `.st 力量+1 生命-2\n${SAMPLES.cards}`, ada);
    expect(made.map(({ name, type }) => `${type} ${name}`)).toEqual([
      "character Ada",
      "ability 寒露咒",
      "weapon 蜂针剑",
      "armor 守桥甲",
      "ability 战嚎",
    ]);
    const { traits, stats } = await inspect(player, ada);
    expect([traits.str, stats.healthMax - stats.health, stats.armor]).toEqual([4, 2, 4]);
    expect(made[0].system.pools).toMatchObject([{ name: "魔力" }]);
    expect(made[1].system.description).toContain("To check: The actor has no pool “魔力”");
  });

  it("loses no change to an import that runs at the same time, and mixes no two characters", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { str: 3 });
    await gm.evaluate(async (uuid) => {
      const actor = fromUuidSync(uuid);
      await Promise.all([1, 2].map((by) => game.system.api.importText(`.st 力量+${by}`, { actor })));
    }, ada);
    const made = await importText(gm, ".st Bo-力量1\n.st Ada-敏捷4", ada);
    expect(made).toMatchObject([
      { name: "Bo", system: { traits: { str: 1 } } },
      { uuid: ada, name: "Ada", system: { traits: { str: 6, dex: 4 } } },
    ]);
  });

  it("makes nothing where any of it is refused", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    const ghoul = await monster(gm, "Ghoul");
    const other = await hero(gm, "Bo", {}, "wounds");
    const worldNow = () => gm.evaluate(() => JSON.stringify([game.actors.contents, game.items.contents]));
    const before = await worldNow();
    expect([
      await importText(gm, "今晚七点开团"),
      await importText(gm, `${SPELL}\n.st 魔力-1`, ada),
      await importText(gm, SPELL, other),
      await importText(player, SPELL, ghoul),
      await importText(player, `${SPELL}\n===\n${SAMPLES.monster}`, ada),
    ]).toEqual(["pasteUnreadable", "pasteNoPool", "pasteActor", "pasteActor", "pasteCannotCreate"]);
    expect(await importText(gm, `${SAMPLES.monster}\n.st 力量-9`, ada)).toEqual(expect.any(String));
    expect(await worldNow()).toEqual(before);
  });

  it("opens the review of a .st message for the speaker, where an unknown name can be mended", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    await selectTokens(player, "Ada");
    await say(player, "/st 力量4 蛮力3");
    const window = pasteWindow(player);
    await expect
      .poll(() => window.locator(".ordeal-paste-marks").innerText())
      .toContain("no such Attribute or Skill: “蛮力3”");
    await window.getByRole("button", { name: "蛮力 3" }).click();
    await window.getByLabel("Sets").selectOption({ label: "Brawl" });
    await window.getByRole("button", { name: "Import", exact: true }).dblclick();
    await window.waitFor({ state: "detached" });
    expect((await inspect(player, ada)).traits).toMatchObject({ str: 4, brawl: 3 });

    await say(player, "。st show");
    await expect.poll(() => window.getByRole("alert").innerText()).toContain('command "。st show"');
    expect(await window.getByRole("textbox").inputValue()).toBe("。st show");
    expect(await gm.evaluate(() => game.messages.size)).toBe(0);
  });

  it("suggests a player's only actor for a .st line, and tells of a card that the actor has already", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    await importText(player, ARMOR, ada);
    await player.evaluate(async () => {
      for (const app of [...foundry.applications.instances.values()]) if (app.hasFrame) await app.close();
    });
    await selectTokens(player);
    await say(player, `.st 力量4\n${ARMOR}`);
    const window = pasteWindow(player);
    expect(await window.getByLabel("Goes to").inputValue()).toBe(ada);
    await window.getByRole("button", { name: "藤甲" }).click();
    await window.getByLabel("Goes to").selectOption({ label: "Ada" });
    await window.getByText("The actor already has “藤甲”").waitFor();
  });

  it("shows pasted markup as text, keeps what was mended, and is accessible", async () => {
    const { gm } = table;
    const window = pasteWindow(gm);
    await gm.locator("#sidebar-tabs [data-tab=items]").click();
    await gm.locator("#items").getByRole("button", { name: "Paste to import" }).dblclick();
    await window
      .getByRole("textbox")
      .fill(`${SAMPLES.monster}\n===\n${HOSTILE}\n价格：D+500\n效果：目标获得1D6点流血。${HOSTILE}`);
    expect(await seriousFaults(gm, ".ordeal-paste")).toEqual([]);
    await window.getByRole("button", { name: "Read", exact: true }).click();
    await window.getByLabel("Strength", { exact: true }).fill("9");
    expect(await seriousFaults(gm, ".ordeal-paste")).toEqual([]);
    await window.getByRole("button", { name: "onerror" }).click();
    await expect.poll(() => window.locator(".ordeal-paste-source").innerText()).toContain(HOSTILE);
    expect(await seriousFaults(gm, ".ordeal-paste")).toEqual([]);

    for (const name of ["Edit the text", "Read", "Import"])
      await window.getByRole("button", { name, exact: true }).click();
    await window.waitFor({ state: "detached" });
    const saved = await gm.evaluate(() => {
      const [item] = game.items.contents;
      const text = new DOMParser().parseFromString(item.system.description, "text/html").body.textContent;
      return {
        str: game.actors.getName("井底蟾").system.traits.str,
        name: item.name,
        text,
        injected: globalThis.injected,
      };
    });
    expect(saved).toEqual({ str: 9, name: HOSTILE, text: expect.stringContaining(HOSTILE), injected: undefined });
  });
});
