import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createToken, GENERATIONS, openWorld, selectTokens, targetTokens, tokenPoint } from "./harness";

const HOSTILE = "'); window.hacked = true; // <img src=x onerror=window.hacked=true>";
const TEXT = [
  "[[/condition pain 3]]",
  `[[/condition Nausea 2 stacking rounds=2 source="${HOSTILE.replace("<", "&lt;")}"]]{A &lt;b&gt;foul&lt;/b&gt; smell}`,
  "[[/condition paralysis 4 secret]]{Paralysis in the wine}",
  "[[/condition bleeding 1 tn=3 ruleset=wounds]]{A cut}",
  "[[/condition pian 3]]",
  "[[/condition paralysys secret]]",
  '[[/condition paralysis source="a]b secret, tn=3]]{Paralysis}',
  "[[/condition paralysis 2 secret]",
  "[[/condition 耳鸣２]]",
  "[[/condition Tinnitus 3 save=Will]]",
];

describe.each(GENERATIONS)("links under v%i", (generation) => {
  let world, gm, player, ada, ghoul;
  const entries = (uuid) => gm.evaluate((uuid) => fromUuidSync(uuid).system.toObject().entries, uuid);
  const clear = (uuid) => gm.evaluate((uuid) => game.system.api.undo(fromUuidSync(uuid)), uuid);
  const lastCard = () =>
    gm.evaluate(() => game.messages.contents.at(-1)?.system.parts.map((row) => ({ ...row, actor: row.subject.actor })));
  const cardCount = () => gm.evaluate(() => game.messages.size);
  const journal = (page) => page.locator(".journal-page-content");
  const link = (name, page = gm) => journal(page).getByRole("button", { name });
  async function told(text) {
    await gm.locator("#notifications").getByText(text).waitFor();
    await gm.evaluate(() => ui.notifications.clear());
  }
  const chat = (text, page = gm) => page.evaluate((text) => void ui.chat.processMessage(text), text);

  /** Drops an item on a point of the window. */
  const dropItem = (uuid, { x, y }) =>
    gm.evaluate(
      ([uuid, clientX, clientY]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
        const drop = new DragEvent("drop", { dataTransfer, clientX, clientY, bubbles: true, cancelable: true });
        document.elementFromPoint(clientX, clientY).dispatchEvent(drop);
      },
      [uuid, x, y],
    );
  const slot = (number) => gm.locator(`#hotbar [data-slot="${number}"]`);
  const slotPoint = async (number) =>
    slot(number)
      .boundingBox()
      .then(({ x, y }) => ({ x: x + 9, y: y + 9 }));
  const inPack = (pack, name) =>
    gm.evaluate(([pack, name]) => game.packs.get(`ordeal.${pack}`).index.getName(name).uuid, [pack, name]);

  beforeAll(async () => {
    world = await openWorld({ generation });
    gm = await world.join("gm");
    player = await world.join("player1", { lang: "cn" });
    ada = await createToken(gm, { name: "Ada", type: "character", owner: "player1", x: 1, y: 1 });
    ghoul = await createToken(gm, { name: "Ghoul", type: "npc", x: 1, y: 3 });
    await gm.evaluate(async (lines) => {
      const pages = [{ name: "Trap", text: { content: lines.map((line) => `<p>${line}</p>`).join("") } }];
      await JournalEntry.create({ name: "Notes", pages, ownership: { default: 2 } });
    }, TEXT);
    for (const page of [gm, player]) {
      await page.waitForFunction(() => game.journal.size > 0);
      const position = { left: 660, top: 60, width: 400, height: 400 };
      await page.evaluate((position) => game.journal.contents[0].sheet.render({ force: true, position }), position);
    }
  });
  afterAll(() => world.close());

  test("a click offers a card to the targets, or else to the selected", async () => {
    await link("Pain 3").click();
    await told("Select or target a token first.");
    await selectTokens(gm, "Ada");
    await link("Pain 3").press("Enter");
    const commands = [{ type: "add", condition: "pain", amount: 3 }];
    await expect.poll(lastCard).toMatchObject([{ actor: ada, status: "offered", commands }]);
    await targetTokens(gm, "Ghoul");
    await link("Pain 3").click();
    await expect.poll(lastCard).toMatchObject([{ actor: ghoul, status: "offered", commands }]);
    expect(await entries(ghoul)).toEqual([]);
  });

  test("Shift applies it at once with its options, unless it is meant for another ruleset", async () => {
    await link("A <b>foul</b> smell").click({ modifiers: ["Shift"] });
    const entry = { condition: "nausea", value: 2, stacking: true, source: HOSTILE, remaining: expect.any(Number) };
    await expect.poll(() => entries(ghoul)).toMatchObject([entry]);
    await clear(ghoul);
    await link("A cut").click({ modifiers: ["Shift"] });
    await told("This is meant for the");
    expect(await entries(ghoul)).toEqual([]);
  });

  test("a tooltip keeps a user's words as text, and a broken link says why", async () => {
    await link("foul").hover();
    await gm.locator("#tooltip").getByText(HOSTILE).waitFor();
    const broken = journal(gm).locator(".broken").first();
    expect(await broken.getAttribute("data-tooltip-text")).toBe('No condition is called "pian".');
  });

  test("a player reads links in their language, and nothing of a secret one", async () => {
    await link("剧痛", player).waitFor();
    await link("耳鸣 3", player).waitFor();
    await link("Tinnitus 2").waitFor();
    expect(await journal(player).innerHTML()).not.toMatch(/paralys|麻痹/i);
    await link("Paralysis in the wine").click({ modifiers: ["Shift"] });
    await expect.poll(() => entries(ghoul)).toMatchObject([{ condition: "paralysis", value: 4, secret: true }]);
    await clear(ghoul);
  });

  test("a player's Shift-click on another's creature only offers it", async () => {
    const before = await cardCount();
    await targetTokens(player, "Ghoul");
    await link("剧痛", player).click({ modifiers: ["Shift"] });
    await expect.poll(cardCount).toBe(before + 1);
    expect(await entries(ghoul)).toEqual([]);
    await chat("/condition 恶心 5", player);
    await expect.poll(lastCard).toMatchObject([{ commands: [{ condition: "nausea", amount: 5 }] }]);
  });

  test("the chat command takes plain text and v14's paragraphs", async () => {
    await chat("/condition Flat-footed hours=2");
    await expect
      .poll(lastCard)
      .toMatchObject([{ commands: [{ condition: "flat-footed", duration: { seconds: 7200 } }] }]);
    await chat("<p>/condition&nbsp;pain 2 source=“Salt &amp; iron”</p>");
    await expect.poll(lastCard).toMatchObject([{ commands: [{ amount: 2, source: "Salt & iron" }] }]);
  });

  test.for([
    ["", "Name a condition"],
    ["pian 3", 'No condition is called "pian"'],
    ["pain -3", "amount must be at least"],
    ["pain 0", "amount must be at least 1"],
    ["pain 1.5", "must be a whole number"],
    ["pain 2 colour=red", 'no field "colour"'],
    ["pain ruleset=chess", 'no ruleset "chess"'],
  ])("/condition %s is refused, and handed back", async ([words, error]) => {
    const before = await cardCount();
    await chat(`/condition ${words}`);
    await told(error);
    const input = gm.getByLabel("/condition");
    expect([await input.inputValue(), await cardCount()]).toEqual([words, before]);
    await input.fill("pain 1");
    await input.press("Enter");
    await expect.poll(cardCount).toBe(before + 1);
    await input.waitFor({ state: "detached" });
  });

  test("a card is titled with what it offers", async () => {
    await chat('/condition pain 3 source="Rusty nail"');
    await expect.poll(() => gm.locator("#chat .card-title").last().textContent()).toBe("Pain 3 · Rusty nail");
  });

  test("a link or an item of the compendium, dropped on a token, applies to it", async () => {
    const { x, y } = await tokenPoint(gm, "Ada");
    await link("Pain 3").dragTo(gm.locator("body"), { targetPosition: { x, y }, force: true });
    await expect.poll(() => entries(ada)).toMatchObject([{ condition: "pain", value: 3 }]);
    await clear(ada);
    await dropItem(await inPack("conditions", "Nausea"), { x, y });
    await expect.poll(() => entries(ada)).toMatchObject([{ condition: "nausea", value: 1 }]);
    await dropItem(await inPack("conditions", "Nausea"), { x, y });
    await told("Ada already has Nausea");
    await clear(ada);
  });

  test("a link, a condition and an ability each make a macro", async () => {
    const ability = await gm.evaluate(
      async ([uuid, name]) => {
        const data = { name, type: "ability", system: { inflicts: [{ type: "add", condition: "stun", amount: 2 }] } };
        return (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0].uuid;
      },
      [ada, `"${HOSTILE}`],
    );
    await link("foul").dragTo(slot(1));
    await slot(1).locator("img").waitFor();
    await dropItem(await inPack("conditions", "Tinnitus"), await slotPoint(2));
    await slot(2).locator("img").waitFor();
    await dropItem(ability, await slotPoint(3));
    for (const [index, condition] of ["nausea", "tinnitus"].entries()) {
      await slot(index + 1)
        .locator("img")
        .click();
      await expect.poll(lastCard).toMatchObject([{ actor: ghoul, commands: [{ condition }] }]);
    }
    await slot(3).locator("img").click();
    await expect.poll(lastCard).toMatchObject([
      { actor: ada, action: { does: [{ condition: "stun", amount: 2 }] } },
      { actor: ghoul, type: "offer" },
    ]);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), ability);
    await slot(3).click();
    await told("The item that this macro uses is gone.");
  });

  test("the compendium's macros do what they say", async () => {
    const run = async (name) =>
      gm.evaluate(
        async (uuid) => {
          await (await fromUuid(uuid)).execute();
          return game.time.worldTime;
        },
        await inPack("macros", name),
      );
    await selectTokens(gm, "Ada");
    await run("Clear the conditions of the selected");
    expect(await entries(ada)).toEqual([]);
    await run("Undo the latest change to the selected");
    expect(await entries(ada)).toMatchObject([{ condition: "nausea" }]);
    const { round, short, long } = await gm.evaluate(() => game.system.api.rulesets.points.time);
    expect(await run("Pass an hour")).toBe(3600);
    expect(await run("Pass a round for the selected")).toBe(3600 + round);
    expect(await run("Short rest for the party")).toBe(3600 + round + short);
    expect(await run("Long rest for the party")).toBe(3600 + round + short + long);
    expect(await lastCard()).toMatchObject([{ actor: ada }]);
  });

  test("no link in the rules is broken, no text ran as code, and nothing went wrong", async () => {
    const html = await gm.evaluate(async () => {
      const pages = (await game.packs.get("ordeal.rules").getDocuments()).flatMap(({ pages }) => pages.contents);
      return foundry.applications.ux.TextEditor.enrichHTML(pages.map(({ text }) => text.content).join(""));
    });
    expect(html).toContain("data-words");
    expect(html).not.toContain("ordeal-link broken");
    expect(await gm.evaluate(() => window.hacked)).toBeUndefined();
    expect(world.errors).toEqual([]);
  });
});
