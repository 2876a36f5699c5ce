import { describe, expect, it } from "vitest";
import { GENERATIONS, rigDice, selectTokens, waitUntilReady } from "./harness";
import { seriousFaults } from "./surfaces";
import {
  add,
  apply,
  cardCount,
  cards,
  hero,
  idle,
  known,
  monster,
  notices,
  offer,
  pressButton,
  setSettings,
} from "./table";
import { startCombat, stateOf, statOf, step, typeResult, useTable, valueOf } from "./table";

const nausea = (amount, fields = {}) => ({ type: "add", condition: "nausea", amount, stacking: true, ...fields });

describe.each(GENERATIONS)("cards and rolls, v%i", (generation) => {
  const table = useTable({ generation });
  const lastCard = (page) => cards(page).last().innerText();
  const openRoll = (page, uuid, request) =>
    page.evaluate(
      ([uuid, request]) => void game.system.api.roll(fromUuidSync(uuid), request, { quick: false }),
      [uuid, request],
    );

  it("previews each target, rolls all NPC saves in one click, applies and undoes", async () => {
    const { gm } = table;
    const targets = [await hero(gm, "Ada", { sta: 4, res: 3 }), await monster(gm, "Rat"), await monster(gm, "Bat")];
    await apply(gm, targets[0], nausea(5));
    await offer(gm, [nausea(4)], targets);
    await expect.poll(() => lastCard(gm)).toContain("Nausea 5 → 9, Severe");

    // Fortitude is 2 dice, unskilled or not: the rat has two successes and the bat none.
    await rigDice(gm, [8, 9, 1, 2]);
    await pressButton(gm, "Roll NPC saves");
    await expect.poll(() => cards(gm).first().innerText()).toContain("Nausea 0 → 2");
    await pressButton(gm, "Apply to all");
    const values = () => Promise.all(targets.map((uuid) => valueOf(gm, uuid, "nausea")));
    await expect.poll(values).toEqual([9, 2, 4]);
    await cards(gm).getByRole("group", { name: "Ada" }).getByRole("button", { name: "Undo" }).click();
    await expect.poll(values).toEqual([5, 2, 4]);
    expect(await cardCount(gm)).toBe(1);
  });

  it("has cards and a roll dialog in which axe-core finds nothing serious, in either theme", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { sta: 4, res: 3 });
    const rat = await monster(gm, "Rat");
    await apply(gm, ada, nausea(8));
    await add(gm, ada, "burn", 2);
    await offer(gm, [nausea(4)], [ada, rat]);
    await pressButton(gm, "Roll NPC saves");
    await startCombat(gm, ada, rat);
    await openRoll(gm, ada, { traits: ["dex", "athletics"] });
    await gm.locator(".ordeal-roll").waitFor();
    expect(await cardCount(gm)).toBeGreaterThan(1);
    expect(await seriousFaults(gm, "#chat ordeal-card, .ordeal-roll")).toEqual([]);
  });

  it("applies once through a double click, a reload and a second client, and again only after an undo", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { sta: 9 });
    await offer(gm, [nausea(2)], [ada]);
    const buttons = [gm, player].map((page) => cards(page).getByRole("button", { name: "Apply" }));
    for (const button of buttons) await button.waitFor();
    // The player's click is on a copy of the card that has not yet heard of the GM's.
    await player.evaluate(() => {
      const { emit } = game.socket;
      game.socket.emit = (...message) => {
        game.socket.emit = emit;
        globalThis.sendStalePress = () => game.socket.emit(...message);
      };
    });
    await buttons[1].click();
    await player.waitForFunction(() => globalThis.sendStalePress);
    await buttons[0].dblclick({ delay: 60 });
    await player.evaluate(() => void globalThis.sendStalePress());
    await player.reload().then(() => waitUntilReady(player));
    await expect.poll(() => lastCard(player)).toContain("applied");
    expect([await valueOf(gm, ada, "nausea"), await buttons[1].count()]).toEqual([2, 0]);
    await pressButton(player, "Undo");
    await pressButton(player, "Apply");
    await expect.poll(() => lastCard(gm)).toContain("applied");
    expect(await valueOf(gm, ada, "nausea")).toBe(2);
  });

  it("can undo from a card when the actor's history has moved on", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { sta: 40 });
    await offer(gm, [nausea(2)], [ada]);
    await pressButton(gm, "Apply");
    await gm.evaluate(
      (uuid) =>
        Promise.all(
          Array.from({ length: 35 }, () =>
            game.system.api.apply(fromUuidSync(uuid), { type: "step", condition: "pain", by: 1 }),
          ),
        ),
      ada,
    );
    await pressButton(gm, "Undo");
    await expect.poll(async () => [await valueOf(gm, ada, "nausea"), await valueOf(gm, ada, "pain")]).toEqual([0, 35]);
  });

  it("works in a notification and a popped-out log, and says so when the target is gone", async () => {
    const { gm } = table;
    const rat = await monster(gm, "Rat");
    await gm.evaluate(() => ui.sidebar.changeTab("combat", "primary"));
    await offer(gm, [nausea(1)], [rat]);
    await gm.locator("#chat-notifications").getByRole("button", { name: "Apply" }).click();
    await expect.poll(() => valueOf(gm, rat, "nausea")).toBe(1);
    await gm.evaluate(async () => {
      ui.sidebar.changeTab("chat", "primary");
      await ui.chat.renderPopout();
    });
    await gm.locator("#chat-popout").getByRole("button", { name: "Undo" }).click();
    await expect.poll(() => valueOf(gm, rat, "nausea")).toBe(0);
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).token.delete()), rat);
    await expect.poll(() => lastCard(gm)).toContain("That creature is gone");
  });

  it("makes a player's card on an enemy wait for the GM, unless players are trusted", async () => {
    const { gm, player } = table;
    const rat = await monster(gm, "Rat");
    await known(player, rat);
    await offer(player, [nausea(1)], [rat]);
    await pressButton(player, "Apply");
    await expect.poll(() => lastCard(player)).toContain("waits for the GM");
    expect(await valueOf(gm, rat, "nausea")).toBe(0);
    await setSettings(gm, { trustPlayers: true });
    await offer(player, [nausea(2)], [rat]);
    await pressButton(player, "Apply");
    await expect.poll(() => valueOf(gm, rat, "nausea")).toBe(2);
  });

  it("says so when a card is aimed at another ruleset", async () => {
    const { gm } = table;
    await offer(gm, [nausea(1)], [await monster(gm, "Knight", {}, "wounds")]);
    await expect.poll(() => lastCard(gm)).toMatch(/meant for the .* ruleset, and Knight plays by/);
    expect(await cards(gm).getByRole("button").count()).toBe(0);
  });

  it("rolls saves by itself under automatic", async () => {
    const { gm } = table;
    const rat = await monster(gm, "Rat");
    await setSettings(gm, { saves: "auto" });
    await offer(gm, [nausea(3)], [rat]);
    await rigDice(gm, [8, 2]);
    await pressButton(gm, "Apply");
    await expect.poll(() => valueOf(gm, rat, "nausea")).toBe(2);
  });

  it("rolls the pool that the dialog shows, with any minimum only at the end", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { str: 4, brawl: 3, sta: 9 });
    await apply(gm, ada, nausea(2));
    await expect.poll(() => valueOf(player, ada, "nausea")).toBe(2);
    const dialog = player.locator(".ordeal-roll");
    const total = () => dialog.locator(".total strong").innerText();
    const dice = () => player.evaluate(() => game.messages.contents.at(-1)?.rolls[0]?.dice[0].number);
    await openRoll(player, ada, { traits: ["str", "brawl"] });
    for (const expected of ["7", "5", "7", "5", "7"]) {
      await dialog.getByRole("checkbox", { name: /Nausea/ }).click();
      await expect.poll(total).toBe(expected);
    }
    // Each die fails 7 times in 10.
    expect(await dialog.locator(".chance strong").innerText()).toBe(`${((1 - 0.7 ** 7) * 100).toFixed(1)}%`);
    await dialog.getByRole("button", { name: "Roll" }).click();
    await expect.poll(dice).toBe(7);
    expect(await lastCard(player)).toContain("Nausea −2 switched off");

    await openRoll(player, ada, {
      traits: ["str"],
      extra: [
        { id: "a", label: "Fog", value: -7 },
        { id: "b", label: "Aid", value: 5 },
      ],
    });
    await expect.poll(total).toBe("2");
    await dialog.getByRole("checkbox", { name: /Willpower/ }).check();
    await expect.poll(total).toBe("5");
    await dialog.getByRole("button", { name: "Roll" }).click();
    await expect.poll(dice).toBe(5);
    expect(await statOf(gm, ada, "willpower")).toBe(3);
  });

  it("obeys the roll mode", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    await known(player, ada);
    const [key, blind, open] =
      generation === 13 ? ["rollMode", "blindroll", "publicroll"] : ["messageMode", "blind", "public"];
    await player.evaluate(
      async ([uuid, key, blind, open]) => {
        await game.settings.set("core", key, blind);
        await game.system.api.roll(fromUuidSync(uuid), { name: "will" });
        await game.settings.set("core", key, open);
      },
      [ada, key, blind, open],
    );
    await expect.poll(() => lastCard(gm)).toContain("Will");
    expect(await cards(player).count()).toBe(0);
  });

  it("lets one creature give first aid to another, with its own pool", async () => {
    const { gm } = table;
    const rat = await monster(gm, "Rat");
    const medic = await monster(gm, "Medic", { dex: 3, medicine: 4 });
    await add(gm, rat, "bleed", 3);
    await startCombat(gm, rat, medic);
    await selectTokens(gm, "Medic");
    await pressButton(gm, /first aid/i);
    expect(await gm.locator(".ordeal-roll .total strong").innerText()).toBe("7");
    await typeResult(gm, 2);
    await expect.poll(() => valueOf(gm, rat, "bleed")).toBe(1);
  });

  it("answers a prompt once, and says so when its cause has ended", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    await apply(gm, ada, nausea(3));
    const {
      prompts: [prompt],
    } = await apply(gm, ada, { type: "rest", length: "short" });
    await apply(gm, ada, { type: "remove", condition: "nausea" });
    await apply(gm, ada, nausea(2));
    const before = await stateOf(gm, ada);
    await apply(gm, ada, { type: "resolve", prompt, result: 2 });
    expect([await stateOf(gm, ada), await notices(gm)]).toEqual([before, expect.stringContaining("no longer needed")]);
  });

  it("names a secret on none of a player's cards, dialogs or floating texts, while it still counts", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", { str: 5, athletics: 3, sta: 5 });
    const rat = await monster(gm, "Rat");
    await offer(
      gm,
      [
        { type: "damage", amount: 1 },
        { type: "add", condition: "paralysis", amount: 2, secret: true },
      ],
      [ada],
    );
    await pressButton(gm, "Apply");
    await add(gm, ada, "bleed", 1, { secret: true });
    await startCombat(gm, ada, rat);
    await step(gm, "nextTurn", "nextTurn");
    await apply(gm, ada, { type: "rest", length: "short" });
    await apply(player, ada, { type: "set", condition: "paralysis", value: 0 });
    await player.evaluate((uuid) => game.system.api.roll(fromUuidSync(uuid), { traits: ["str", "athletics"] }), ada);
    await openRoll(player, ada, { traits: ["str", "athletics"] });
    expect(await player.locator(".ordeal-roll .total strong").innerText()).toBe("6");
    await idle(gm);

    expect(await gm.locator("#chat").innerText()).toMatch(/Paralysis[^]*Bleed/);
    expect(
      await player.evaluate(
        () => document.body.innerHTML + canvas.interface._scrolled.slice(-3).map((each) => JSON.stringify(each)),
      ),
    ).not.toMatch(/paralysis|Bleed 0|Bleed:/i);
    expect(await player.locator("#chat").innerText()).not.toMatch(/bleed/i);
    await player.locator(".ordeal-roll").getByRole("button", { name: "Roll" }).click();
    await expect.poll(() => lastCard(player)).toContain("Unknown cause");
  });

  it("shows users' text as text", async () => {
    const { gm } = table;
    const hostile = `<img src=x onerror="globalThis.pwned=1">`;
    const rat = await monster(gm, hostile);
    await gm.evaluate(
      ([uuid, title, command]) =>
        game.system.api.offer("points", [command], [fromUuidSync(uuid)], title).then(() => undefined),
      [rat, hostile, nausea(1, { source: hostile })],
    );
    await pressButton(gm, "Save");
    await typeResult(gm, 0);
    await expect.poll(() => lastCard(gm)).toContain("Save against Nausea: 0");
    expect(await cards(gm).first().innerText()).toContain(hostile);
    expect(await gm.evaluate(() => [globalThis.pwned, document.querySelectorAll("img[src=x]").length])).toEqual([
      undefined,
      0,
    ]);
  });
});

describe("with no GM online", () => {
  const table = useTable({ generation: 13 });

  it("refuses a player's Apply on an enemy clearly, and still runs their own cards", async () => {
    const { gm, player, world } = table;
    const ada = await hero(gm, "Ada");
    const rat = await monster(gm, "Rat");
    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await offer(player, [nausea(1)], [ada, rat]);
    await pressButton(player, "Apply to all");
    await expect.poll(() => notices(player)).toContain("needs a GM online");
    expect([await valueOf(player, ada, "nausea"), await valueOf(player, rat, "nausea")]).toEqual([0, 0]);
    await cards(player).getByRole("group", { name: "Ada" }).getByRole("button", { name: "Apply" }).click();
    await expect.poll(() => valueOf(player, ada, "nausea")).toBe(1);
    table.gm = await world.join("gm");
  });
});
