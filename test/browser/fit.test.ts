import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Page } from "playwright-core";
import { describe, expect, it, onTestFinished } from "vitest";
import { createToken, openHud, openWorld } from "./harness";
import { add, hero, idle, monster, setSettings, startCombat, statOf, useTable, valueOf } from "./table";

const notices = (page: Page) => page.locator("#notifications").innerText();

async function openSheet(page: Page, uuid: string) {
  await page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .sheet.render({ force: true })
        .then(() => undefined),
    uuid,
  );
  return page.locator(".ordeal-sheet");
}

describe("v14", () => {
  const table = useTable({ generation: 14 });

  it("meets bad arguments to the API with an OrdealError", async () => {
    const ada = await hero(table.gm, "Ada");
    const faults = await table.gm.evaluate(async (uuid) => {
      const actor = fromUuidSync(uuid);
      const [item] = await actor.createEmbeddedDocuments("Item", [{ type: "weapon", name: "Club" }]);
      const pain = { type: "add", condition: "pain" };
      const request = { traits: ["str"] };
      const calls = {
        apply: [actor, pain],
        applyAll: [[actor], pain],
        undo: [actor, "none"],
        inspect: [actor],
        check: [actor, request],
        brief: [actor],
        roll: [actor, request, { quick: true }],
        useItem: [item, { quick: true }],
        offer: ["points", [pain], [actor], "Title"],
        passTime: [6, { length: "short", actors: [] }],
        passRound: [[actor]],
      };
      const faults = [];
      for (const [name, good] of Object.entries(calls)) {
        for (const index of good.keys()) {
          for (const junk of [null, -1.5, 1n, [null], Symbol("junk")]) {
            // A list passes for options, and the dialog would then wait for an answer.
            if (name === "useItem" && index === 1 && Array.isArray(junk)) continue;
            try {
              await game.system.api[name](...good.with(index, junk));
              if (index === 0) faults.push(`${name} took ${String(junk)}`);
            } catch (error) {
              if (error.name !== "OrdealError") faults.push(`${name} ${index} ${String(junk)}: ${error}`);
            }
          }
        }
      }
      return faults;
    }, ada);
    expect(faults).toEqual([]);
  });

  it("rejects a bad offer and an item that cannot be used, and gives a roll with its card", async () => {
    const ada = await hero(table.gm, "Ada");
    const seen = await table.gm.evaluate(async (uuid) => {
      const { api } = game.system;
      const actor = fromUuidSync(uuid);
      const [armor] = await actor.createEmbeddedDocuments("Item", [{ type: "armor", name: "Coat" }]);
      const codeOf = (call) => call.then(() => "accepted").catch(({ code }) => code);
      const { roll, message } = await api.roll(actor, { traits: ["str"] });
      return [
        await codeOf(api.offer("points", [{ type: "add", condition: "luck" }], [actor])),
        await codeOf(api.offer("chess", [{ type: "add", condition: "pain" }], [actor])),
        await codeOf(api.useItem(armor)),
        roll instanceof Roll && message instanceof ChatMessage,
      ];
    }, ada);
    expect(seen).toEqual(["unknownCondition", "unknownRuleset", "notUsable", true]);
  });

  it("refuses a negative Strength and a setting out of range, but opens what is stored", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { dex: -2 });
    const traits = await gm.evaluate(async (uuid) => {
      const actor = fromUuidSync(uuid);
      await actor.update({ "system.traits.str": -3 });
      await actor.update({ "system.traits": { dex: -2, sta: 4 } });
      return actor.toObject().system.traits;
    }, ada);
    expect(traits).toEqual({ dex: -2, sta: 4 });
    expect(await notices(gm)).toContain("The Strength must be at least 0, not -3.");

    await setSettings(gm, { markersDie: 0 });
    await setSettings(gm, { markersDie: 12 });
    await setSettings(gm, { markersDie: 7.5 });
    expect(await gm.evaluate(() => game.settings.get("ordeal", "markersDie"))).toBe(12);
    expect(await notices(gm)).toContain("must be at least 4, not 0.");
  });

  it("words a refusal wholly in Chinese", async () => {
    const page = await table.world.join("assistant", { lang: "cn" });
    const ada = await hero(page, "Ada");
    await page.evaluate(async (uuid) => {
      const commands = [{ type: "time", seconds: 4e9 }, { type: "damage", amount: null }, { type: "add" }];
      for (const command of commands) await game.system.api.apply(fromUuidSync(uuid), command).catch(() => undefined);
    }, ada);
    const text = await notices(page);
    await page.close();
    expect(text).toContain("时长至多为 100 年");
    expect(text).toContain("数量必须是数字。");
    expect(text).not.toMatch(/[a-z]/i);
  });

  it("takes a signed number in a gauge, acts once on a double click, and shows all of the notes", async () => {
    const { gm } = table;
    const notes = "<p>A line.</p>".repeat(40);
    const ghoul = await createToken(gm, { name: "Ghoul", type: "npc", system: { notes } });
    await add(gm, ghoul, "pain", 1);
    const sheet = await openSheet(gm, ghoul);
    const gauge = sheet.getByRole("spinbutton", { name: "Health", exact: true });
    for (const [typed, health] of Object.entries({ "-3": 4, "+1": 5, "=2": 2, "－１": 1, "07": 7 })) {
      await gauge.fill(typed);
      await gauge.press("Tab");
      await expect.poll(() => statOf(gm, ghoul, "health")).toBe(health);
      await expect.poll(() => gauge.inputValue()).toBe(String(health));
    }

    const hidden = await sheet.locator(".editor-content").evaluate((text) => text.scrollHeight - text.clientHeight);
    expect(hidden).toBe(0);

    await sheet.locator('[data-action=step][data-by="1"]').first().dblclick();
    await expect.poll(() => valueOf(gm, ghoul, "pain")).toBe(3);
    await sheet.locator("[data-action=addItem]").first().dblclick();
    await add(gm, ghoul, "pain", 1);
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.size, ghoul)).toBe(1);
  });

  it("opens the roll dialog for a pool too large for odds", async () => {
    const { gm } = table;
    const titan = await hero(gm, "Titan", { str: 10_000, brawl: 10_000 });
    await gm.evaluate((uuid) => {
      void game.system.api.roll(fromUuidSync(uuid), { traits: ["str", "brawl"] }, { quick: false });
    }, titan);
    await expect.poll(() => gm.locator(".ordeal-roll").innerText()).toContain("at most 10,000 dice");
  });

  it("gives characters vision, and passes over the status of another ruleset", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada");
    const ghoul = await monster(gm, "Ghoul");
    const sees = (uuid) => gm.evaluate((uuid) => fromUuidSync(uuid).prototypeToken.sight.enabled ?? false, uuid);
    expect([await sees(ada), await sees(ghoul)]).toEqual([true, false]);

    await gm.evaluate(() => document.querySelector("#notifications").replaceChildren());
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).toggleStatusEffect("physical-wound"), ada)).toBeUndefined();
    expect(await notices(gm)).toBe("");
  });

  it("sends a command to an actor in a compendium only once that is unlocked", async () => {
    const seen = await table.gm.evaluate(async () => {
      const pack = game.packs.get("ordeal.monsters");
      const [actor] = await pack.getDocuments();
      const command = { type: "damage", amount: 1 };
      const codeOf = () => game.system.api.apply(actor, command).catch(({ code }) => code);
      const whileLocked = await codeOf();
      // The preview cannot write to a pack, so the update is caught on its way.
      let written;
      actor.update = async (changes) => void (written = changes);
      pack.locked = false;
      await codeOf();
      pack.locked = true;
      return [whileLocked, written !== undefined];
    });
    expect(seen).toEqual(["lockedCompendium", true]);
  });

  it("keeps the tracked resource up with Health, and throws automatic rolls without asking", async () => {
    const { gm } = table;
    await gm.evaluate(() => game.settings.set("core", "combatTrackerConfig", { resource: "health.value" }));
    const ada = await hero(gm, "Ada");
    await startCombat(gm, ada);
    await gm.evaluate((uuid) => game.system.api.apply(fromUuidSync(uuid), { type: "damage", amount: 2 }), ada);
    await expect.poll(() => gm.locator(".combatant .token-resource").textContent()).toBe("5");

    await setSettings(gm, { saves: "auto" });
    const asked = await gm.evaluate(async (uuid) => {
      const { evaluate } = Roll.prototype;
      const asked = [];
      Roll.prototype.evaluate = function (options) {
        asked.push(options?.allowInteractive !== false);
        return evaluate.call(this, options);
      };
      await game.system.api.apply(fromUuidSync(uuid), { type: "expose", condition: "nausea", amount: 2 });
      await game.system.api.roll(fromUuidSync(uuid), { traits: ["str"] });
      Roll.prototype.evaluate = evaluate;
      return asked;
    }, ada);
    expect(asked).toEqual([false, true]);
  });

  it("keeps the palette clear of the hotbar, and in shape under a module's styles", async () => {
    const { gm } = table;
    await createToken(gm, { name: "Low", type: "npc", x: 3, y: 5 });
    const rules = "width: unset !important; grid-template-columns: repeat(4, 140px) !important;";
    await gm.addStyleTag({ content: `@layer modules { #token-hud .status-effects { ${rules} } }` });
    const hud = await openHud(gm, "Low");
    await hud.locator("[data-action=togglePalette]").click();
    const palette = await hud.locator(".status-effects").boundingBox();
    const hotbar = await gm.locator("#hotbar").boundingBox();
    expect(palette.x).toBeLessThan(hotbar.x + hotbar.width);
    expect(palette.x + palette.width).toBeGreaterThan(hotbar.x);
    expect(palette.y + palette.height).toBeLessThanOrEqual(hotbar.y);
    expect(palette.width).toBeCloseTo(440, 0);
  });
});

it("v14 opens a world with a malformed actor and a self-check that was cut short", async () => {
  const data = await mkdtemp(path.join(tmpdir(), "ordeal-world-"));
  onTestFinished(() => rm(data, { recursive: true }));
  await (await openWorld({ generation: 14, data })).close();
  const file = path.join(data, "world.json");
  const saved = JSON.parse(await readFile(file, "utf8"));
  saved.tables.Actor = [
    { _id: "malformedActor00", name: "Mangled", type: "dragon", system: 5 },
    { _id: "scratchActor0000", name: "Scratch", type: "npc", flags: { ordeal: { scratch: true } } },
    { _id: "soundActor000000", name: "Sound", type: "npc" },
  ];
  await writeFile(file, JSON.stringify(saved));

  const world = await openWorld({ generation: 14, data });
  try {
    const gm = await world.join("gm");
    expect(await notices(gm)).toContain('The Actor "Mangled" (malformedActor00) is malformed');
    await expect.poll(() => gm.evaluate(() => game.actors.map(({ name }) => name))).toEqual(["Sound"]);
    await idle(gm);
  } finally {
    await world.close();
  }
  expect(await readFile(file, "utf8")).toContain("Mangled");
});
