import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { createToken, GENERATIONS, openHud, selectTokens, tokenPoint } from "./harness";
import { HOSTILE, seriousFaults } from "./surfaces";
import { add, hero, idle, inspect, monster, notices, statuses, useTable, valueOf } from "./table";

/** Nausea and pain turn severe at Stamina + Resolve, and stop at twice that. */
const TOUGH = { sta: 4, res: 3 };

async function openPalette(page: Page, name: string) {
  const hud = await openHud(page, name);
  await hud.locator("[data-action=togglePalette][data-palette=effects]").click();
  const palette = hud.locator(".ordeal-palette");
  return {
    hud,
    palette,
    search: palette.getByRole("searchbox"),
    tile: (id: string) => palette.locator(`.ordeal-tile[data-condition=${id}]`),
    button: (name: string) => palette.getByRole("button", { name }),
    listed: () => palette.locator(".ordeal-tile").evaluateAll((tiles) => tiles.map((tile) => tile.dataset.condition)),
  };
}

function badges(page: Page, name: string) {
  return page.evaluate((name) => {
    const token = canvas.tokens.placeables.find(({ document }) => document.name === name);
    const marks = token?.children.filter((child) => child.name === "ordeal-badges").flatMap(({ children }) => children);
    const colours = { "#e8c860": "mild", "#ffa060": "severe", "#c4a8ff": "secret" };
    return marks?.map(({ name, text, style }) => `${name} ${text} ${colours[style.fill]}`);
  }, name);
}

describe.each(GENERATIONS)("the token HUD on v%i", (generation) => {
  const table = useTable({ generation });
  const value = (uuid: string, condition: string) => expect.poll(() => valueOf(table.gm, uuid, condition));

  test("mouse and keys change a condition, and no key reaches Foundry", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", TOUGH);
    const { tile, button, search } = await openPalette(gm, "Ada");

    // The tenth click comes after the condition's mirror and the one that it implies were made.
    await tile("nausea").click({ clickCount: 10, delay: 15 });
    await value(ada, "nausea").toBe(10);
    await tile("nausea").click({ button: "right" });
    await expect.poll(() => tile("nausea").locator(".ordeal-unseen").textContent()).toBe("Nausea 9 · Severe");
    expect(await tile("nauseated").getAttribute("data-tooltip-text")).toContain("Held on by Nausea");
    await search.fill("us");
    await tile("pain").waitFor({ state: "detached" });
    expect(await seriousFaults(gm, ".ordeal-palette")).toEqual([]);
    await search.fill("");
    await gm.evaluate(() => addEventListener("keydown", ({ key }) => (window.leaked ??= []).push(key)));

    await tile("pain").hover();
    // Both keys are sent at once, so that a busy machine cannot part them by more than the palette waits.
    await Promise.all(["1", "2"].map((key) => gm.keyboard.press(key)));
    await value(ada, "pain").toBe(12);
    await gm.keyboard.press("3");
    await value(ada, "pain").toBe(3);
    // Stun follows Pain, on which the pointer still rests.
    await tile("pain").focus();
    await gm.keyboard.press("Tab");
    for (const key of ["Enter", "Space", "+", "-"]) await gm.keyboard.press(key);
    await value(ada, "stun").toBe(2);
    await gm.keyboard.press("Delete");
    await value(ada, "stun").toBe(0);
    expect(await gm.evaluate(() => window.leaked)).toBeUndefined();

    for (const expected of [1, 0]) {
      await tile("prone").click();
      await value(ada, "prone").toBe(expected);
      await expect.poll(() => tile("prone").getAttribute("aria-pressed")).toBe(String(expected === 1));
    }
    await tile("nauseated").click();
    await expect.poll(() => notices(gm)).toContain("Nauseated is held on by Nausea");
    await button("Clear all").click();
    await expect.poll(async () => (await inspect(gm, ada)).conditions).toEqual({});
  });

  test("a finger does the same through the strip", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", TOUGH);
    const { palette, tile, button } = await openPalette(player, "Ada");
    const device = await player.context().newCDPSession(player);
    const tap = async (target: ReturnType<typeof tile>) => {
      const { x, y, width, height } = (await target.boundingBox())!;
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    for (const [target, expected] of [
      [tile("nausea"), 1],
      [button("Add 1 to Nausea"), 2],
      [button("Take 1 from Nausea"), 1],
    ] as const) {
      await tap(target);
      await value(ada, "nausea").toBe(expected);
    }
    const number = palette.getByRole("spinbutton");
    await number.fill("99");
    await number.press("Enter");
    await expect.poll(() => number.inputValue()).toBe("14");
    await number.fill("-2");
    await number.press("Enter");
    await expect.poll(() => notices(player)).toContain("must be at least 0");
    expect(await number.inputValue()).toBe("14");
    await tap(button("Clear Nausea"));
    await value(ada, "nausea").toBe(0);
    expect(await button("Secretly").count()).toBe(0);
  });

  test("search knows both languages, and it, the focus and the scroll outlast updates", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", TOUGH);
    const { palette, search, listed, tile } = await openPalette(gm, "Ada");
    for (const query of ["精神束缚", "MENTAL b", "mental-bind"]) {
      await search.fill("no such thing");
      await expect.poll(listed).toEqual([]);
      await search.fill(query);
      await expect.poll(listed).toEqual(["mental-bind"]);
    }
    await search.fill("e");
    await tile("prone").waitFor();
    const list = palette.locator(".ordeal-groups");
    await list.evaluate((element) => (element.scrollTop = 120));
    await add(gm, ada, "freeze", 2);
    await gm.evaluate(async () => void (await canvas.hud.token.render()));
    await expect.poll(() => tile("freeze").getAttribute("aria-pressed")).toBe("true");
    expect(await search.evaluate((input) => [input.value, input === document.activeElement])).toEqual(["e", true]);
    expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(120);

    await tile("freeze").hover();
    await gm.mouse.down();
    await gm.evaluate(() => void canvas.hud.token.render());
    await gm.mouse.up();
    await value(ada, "freeze").toBe(3);
  });

  test("the palette keeps its size, and keeps clear of the sidebar and the window's edge", async () => {
    const { gm } = table;
    await createToken(gm, { name: "Ghoul", type: "npc", x: 8, y: 7 });
    await gm.evaluate(() => canvas.pan({ x: 400, y: 200, scale: 0.5 }));
    const { palette } = await openPalette(gm, "Ghoul");
    const { x, y, width, height } = (await palette.boundingBox())!;
    expect(width).toBeGreaterThan(400);
    expect(x + width).toBeLessThan((await tokenPoint(gm, "Ghoul")).x);
    expect(y + height).toBeLessThan(gm.viewportSize()!.height);
    await gm.evaluate(() => canvas.pan({ x: 590, y: 380, scale: 1 }));
  });

  test("all selected tokens change, and one of another ruleset is named", async () => {
    const { gm } = table;
    const uuids = [await monster(gm, "Ghoul"), await monster(gm, "Ghast"), await monster(gm, HOSTILE, {}, "wounds")];
    await add(gm, uuids[1], "pain", 1);
    await selectTokens(gm, "Ghoul", "Ghast", HOSTILE);
    const { tile } = await openPalette(gm, "Ghoul");
    await tile("pain").click();
    await expect.poll(() => Promise.all(uuids.map((uuid) => valueOf(gm, uuid, "pain")))).toEqual([1, 2, 0]);
    expect(await notices(gm)).toContain(HOSTILE);
    expect(await gm.evaluate(() => window.injected)).toBeUndefined();

    await tile("stun").click({ modifiers: ["Shift"] });
    await gm.locator(".ordeal-form [name=amount]").fill("3");
    await gm.keyboard.press("Enter");
    await expect.poll(() => Promise.all(uuids.map((uuid) => valueOf(gm, uuid, "stun")))).toEqual([3, 3, 0]);
  });

  test("copies of one NPC carry their own badges", async () => {
    const { gm, player } = table;
    const copies = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Rat", type: "npc", system: { traits: { sta: 2, res: 2 } } });
      const tokens = [0, 2, 5].map((n) => actor.getTokenDocument({ name: `Rat ${n}`, x: 100 + n * 100, y: 100 }));
      const data = (await Promise.all(tokens)).map((token) => token.toObject());
      return (await canvas.scene.createEmbeddedDocuments("Token", data)).map((token) => token.actor.uuid);
    });
    await add(gm, copies[1], "nausea", 2);
    await add(gm, copies[2], "nausea", 4);
    await add(gm, copies[2], "nausea", 5);
    for (const page of [gm, player]) {
      await expect
        .poll(() => Promise.all([0, 2, 5].map((n) => badges(page, `Rat ${n}`))))
        .toEqual([[], ["nausea 2 mild"], ["nausea 5 severe"]]);
    }
    await gm.evaluate(() => Promise.all(canvas.tokens.placeables.map(async (token) => void (await token.draw()))));
    expect(await badges(gm, "Rat 2")).toEqual(["nausea 2 mild"]);
  });

  test("eight counts are large, and clear of each other, of the face and of the bars", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", TOUGH);
    const conditions = ["nausea", "pain", "freeze", "stun", "fatigue", "bleed", "tinnitus", "dazzle"];
    const commands = conditions.map((condition) => ({ type: "add", condition, amount: condition === "pain" ? 12 : 1 }));
    await gm.evaluate(({ ada, commands }) => game.system.api.apply(fromUuidSync(ada), { type: "batch", commands }), {
      ada,
      commands,
    });
    await expect.poll(() => badges(gm, "Ada")).toHaveLength(8);
    const found = await gm.evaluate(() => {
      const token = canvas.tokens.placeables.find(({ document }) => document.name === "Ada");
      const texts = token.getChildByName("ordeal-badges").children;
      const icons = token.effects.children.filter((child) => child !== token.effects.bg);
      const boxes = icons.map(({ x, y, width, height }) => new PIXI.Rectangle(x, y, width, height));
      const face = new PIXI.Rectangle(25, 25, 50, 50);
      return {
        smallestFont: Math.min(...texts.map(({ style }) => style.fontSize)),
        crowded: boxes.filter((box) => [face, ...boxes].some((other) => other !== box && other.intersects(box))),
        bars: [token.bars.x, token.bars.scale.x],
      };
    });
    expect(found).toEqual({ smallestFont: 17, crowded: [], bars: [25, 0.5] });
  });

  test("a secret shows to the GM alone, until it is revealed", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", TOUGH);
    await add(gm, ada, "pain", 2);
    const { tile, button } = await openPalette(gm, "Ada");
    await button("Secretly").click();
    await tile("pain").click();
    await tile("nausea").click();
    await button("Details…").click();
    expect(await gm.locator(".ordeal-form [name=secret]").isChecked()).toBe(true);
    await gm.locator(".ordeal-form [data-action=close]").click();
    await button("Secretly").click();
    await tile("nausea").click();
    await value(ada, "nausea").toBe(2);
    await expect.poll(() => badges(gm, "Ada")).toEqual([":secret ?1 secret", "pain 3? secret"]);

    const theirs = await openPalette(player, "Ada");
    expect(await theirs.tile("nausea").locator(".ordeal-unseen").textContent()).toBe("Nausea");
    expect(await theirs.tile("pain").locator(".ordeal-unseen").textContent()).toBe("Pain 2 · Mild");
    expect(await badges(player, "Ada")).toEqual(["pain 2 mild"]);

    await button("Reveal").click();
    await expect.poll(() => badges(player, "Ada")).toContain("nausea 2 mild");
    await button("Hide").click();
    await expect.poll(() => badges(player, "Ada")).not.toContain("nausea 2 mild");
  });

  test("another module's status works through core, and its counter stays off our icons", async () => {
    const { gm } = table;
    await gm.evaluate(() => CONFIG.statusEffects.push({ id: "halo", name: "Halo", img: "icons/svg/aura.svg" }));
    const ada = await hero(gm, "Ada", TOUGH);
    await add(gm, ada, "pain", 2);
    const { hud, search } = await openPalette(gm, "Ada");
    const halo = hud.locator("[data-status-id=halo]");
    await halo.click();
    await expect.poll(() => statuses(gm, ada)).toEqual(["halo", "pain"]);
    await search.fill("pain");
    await halo.waitFor({ state: "hidden" });

    // Status Icon Counters draws a number on each effect whose flag `visible` is true.
    const counted = await gm.evaluate(async (uuid) => {
      const { effects } = fromUuidSync(uuid);
      for (const effect of effects) await effect.update({ "flags.statuscounter": { value: 7, visible: true } });
      return effects.filter(({ flags }) => flags.statuscounter.visible).map(({ name }) => name);
    }, ada);
    expect(counted).toEqual(["Halo"]);
    await idle(gm);
    expect(await badges(gm, "Ada")).toEqual(["pain 2 mild"]);
  });
});
