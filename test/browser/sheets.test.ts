import { source as axeSource } from "axe-core";
import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { USERS } from "../../preview/shared/protocol";
import { createToken, GENERATIONS, openWorld, targetTokens, type World } from "./harness";
import { seriousFaults } from "./surfaces";

const HOSTILE = `<img src=x onerror="window.pwned=1">"'&amp;{{name}}`;

/** Creates an actor that player 1 owns, unless `ownership` says otherwise, and runs commands on it. */
function createActor(page: Page, { ownership = 3, commands = [], ...data }) {
  return page.evaluate(
    async ({ data, commands }) => {
      const actor = await Actor.implementation.create({ name: "Ada", type: "character", ...data });
      for (const command of commands) await game.system.api.apply(actor, command);
      return actor.uuid;
    },
    { data: { ...data, ownership: { default: 0, [USERS.player1._id]: ownership } }, commands },
  );
}

/** Opens a document's sheet, in place of any window of Ordeal's that is open. */
async function openSheet(page: Page, uuid: string) {
  await page.waitForFunction((uuid) => fromUuidSync(uuid), uuid, { polling: 25 });
  await page.evaluate(async (uuid) => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.element.matches(".ordeal-sheet, .ordeal-form")) await app.close();
    await fromUuidSync(uuid).sheet.render({ force: true });
  }, uuid);
  return page.locator(".ordeal-sheet").first();
}

const stored = (page: Page, uuid: string) => page.evaluate((uuid) => fromUuidSync(uuid).toObject().system, uuid);
const words = async (part: Locator) => (await part.allTextContents()).join(" ").replace(/\s+/g, " ").trim();
const named = (part: Locator, name: string) => part.getByRole("button", { name, exact: true });
const trackerOf = (sheet: Locator, id: string) => sheet.locator(`.ordeal-tracker[data-condition=${id}]`);
const soon = <T>(read: () => Promise<T>) => expect.poll(read, { interval: 25, timeout: 10_000 });

async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

describe.for(GENERATIONS)("sheets in v%i", (generation) => {
  let world: World, gm: Page, player: Page;

  beforeAll(async () => {
    world = await openWorld({ generation, latency: 20 });
    [gm, player] = await Promise.all([world.join("gm"), world.join("player1")]);
  });
  afterEach(() => expect(world.errors.splice(0)).toEqual([]));
  afterAll(() => world.close());

  test.for(["points", "markers", "wounds", "ladders", "severity"])("word every condition of %s", async (ruleset) => {
    for (const type of ["character", "npc"]) {
      const uuid = await createActor(gm, { type, system: { ruleset } });
      const ids = await gm.evaluate(async (uuid) => {
        const actor = fromUuidSync(uuid);
        const ids = [...actor.system.view.context.definitions.keys()];
        await actor.update({ "system.entries": ids.map((id) => ({ id, condition: id, value: 1 })) });
        return ids;
      }, uuid);
      const sheet = await openSheet(gm, uuid);
      const shown = await sheet.locator(".ordeal-tracker").evaluateAll((all) => all.map((li) => li.dataset.condition));
      expect(shown.sort()).toEqual(ids.sort());
      expect(await sheet.locator(".ordeal-track").count()).toBeGreaterThan(0);
      expect(await sheet.innerHTML()).not.toMatch(/ORDEAL\.|undefined|NaN|\[object|\{\w+\}/);
    }
  });

  test("thresholds follow an effect, and the value that it gives is never saved", async () => {
    const commands = [{ type: "add", condition: "nausea", amount: 7 }];
    const uuid = await createActor(gm, { system: { traits: { sta: 4, res: 3 } }, commands });
    const sheet = await openSheet(gm, uuid);
    const nausea = trackerOf(sheet, "nausea");
    expect(await words(nausea.locator(".ordeal-bands"))).toBe("Mild 1–6 Severe 7–14");
    expect(await words(nausea.locator(".ordeal-costs"))).toContain("−7 on Attack, Skill");
    expect(await words(trackerOf(sheet, "nauseated"))).toContain("Held on by Nausea");
    expect(await trackerOf(sheet, "nauseated").locator("[data-action=remove]").count()).toBe(0);

    await gm.evaluate(
      (uuid) => game.system.api.apply(fromUuidSync(uuid), { type: "add", condition: "burn", amount: 2 }).then(() => {}),
      uuid,
    );
    await soon(() => words(trackerOf(sheet, "burn").locator(".ordeal-costs"))).toContain("2 damage (Lethal)");

    const changes = [{ key: "system.traits.sta", mode: 2, value: "2" }];
    await gm.evaluate(
      async ([uuid, changes]) =>
        void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Tonic", changes }])),
      [uuid, changes],
    );
    await soon(() => words(nausea.locator(".ordeal-bands"))).toBe("Mild 1–8 Severe 9–18");
    expect(await words(nausea.locator("header"))).toContain("2 more to Severe");
    expect(await words(sheet.locator("[data-trait=sta]"))).toBe("Stamina ★1 Tonic +2 → 6");

    await enter(sheet.getByLabel("Strength", { exact: true }), "5");
    await soon(async () => (await stored(gm, uuid)).traits).toEqual({ sta: 4, res: 3, str: 5 });

    await named(sheet, "Effects").click();
    expect(await sheet.locator("[data-effect-id]").count()).toBe(1);
    await named(sheet, "Tonic is on").click();
    await soon(() => words(nausea.locator(".ordeal-bands"))).toBe("Mild 1–6 Severe 7–14");
  });

  test("a player adds, steps, sets, clears and undoes, and a bad number changes nothing", async () => {
    const sheet = await openSheet(player, await createActor(gm, {}));
    const count = trackerOf(sheet, "pain").getByLabel("Pain", { exact: true });
    await enter(sheet.getByLabel("Add a condition…"), "剧痛");
    await named(sheet, "One more Pain").click();
    await soon(() => count.inputValue()).toBe("2");

    await enter(count, "1.5");
    await player.getByText("must be a whole number, not 1.5").waitFor();
    await soon(() => count.inputValue()).toBe("2");
    // Stamina 2 and Resolve 2 give a cap of 8.
    await enter(count, "50");
    await soon(() => count.inputValue()).toBe("8");

    await named(sheet, "Clear Pain").press("Enter");
    await count.waitFor({ state: "detached" });
    await named(sheet, "Undo").press("Enter");
    await soon(() => count.inputValue()).toBe("8");
  });

  test("damage fills lettered boxes, and prompts, rolls and rests are a click away", async () => {
    const expose = { type: "expose", condition: "pain", amount: 2 };
    const uuid = await createActor(gm, { commands: [expose, expose] });
    const sheet = await openSheet(gm, uuid);
    const form = gm.locator(".ordeal-form");
    await named(sheet, "Damage").dblclick();
    await soon(() => form.count()).toBe(1);
    await form.getByLabel("Kind").selectOption("aggravated");
    await enter(form.getByLabel("Amount"), "2");
    await soon(() => words(sheet.locator("[data-id=health] .ordeal-boxes"))).toBe("A A");

    expect(await words(sheet.locator("[data-prompts] .ordeal-grow"))).toBe("Pain: Save × 2");
    await named(sheet, "Roll all").click();
    await soon(async () => (await stored(gm, uuid)).prompts).toEqual([]);

    const rolled = () => gm.evaluate(() => game.messages.filter(({ rolls }) => rolls.length > 0).length);
    const before = await rolled();
    await sheet.getByLabel("Strength", { exact: true }).press("Shift+R");
    await soon(rolled).toBeGreaterThan(before);

    await named(sheet, "Short rest").click();
    await named(form, "Begin resting").click();
    await sheet.getByText("Taking a short rest: 15 min left").waitFor();
  });

  test("an NPC is filled in by keyboard while earlier fields are being saved", async () => {
    const uuid = await createToken(gm, { name: "Blank", type: "npc" });
    const sheet = await openSheet(gm, uuid);
    await sheet.getByLabel("Name", { exact: true }).selectText();
    for (const text of "Ghoul 11 12 13 14 15 16 17 18 19".split(" ")) {
      await gm.keyboard.type(text, { delay: 15 });
      await gm.keyboard.press("Tab");
    }
    await gm.keyboard.type("braw\n");
    await sheet.locator("[name='system.traits.brawl']:focus").waitFor();
    await gm.keyboard.type("3\n");
    const traits = { str: 11, dex: 12, sta: 13, int: 14, per: 15, res: 16, pre: 17, man: 18, com: 19, brawl: 3 };
    await soon(async () => (await stored(gm, uuid)).traits).toEqual(traits);
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).name, uuid)).toBe("Ghoul");
    expect(await sheet.locator(".ordeal-trait").count()).toBe(10);
  });

  test("a GM's own trait comes and goes", async () => {
    const uuid = await createActor(gm, { type: "npc", system: { ruleset: "wounds" } });
    const sheet = await openSheet(gm, uuid);
    await enter(sheet.getByLabel("Add a trait…"), "juggling");
    await soon(async () => (await stored(gm, uuid)).traits).toEqual({ Juggling: 0 });
    await named(sheet, "Remove Juggling").click();
    await soon(async () => (await stored(gm, uuid)).traits).toEqual({});
  });

  test("the form keeps bad input open, records details, and leaves what users type as text", async () => {
    const rival = await createToken(gm, { name: HOSTILE, type: "npc" });
    await targetTokens(gm, HOSTILE);
    const uuid = await createActor(gm, { name: HOSTILE, items: [{ name: HOSTILE, type: "weapon" }] });
    const sheet = await openSheet(gm, uuid);
    await named(sheet, "With details…").click();
    const form = gm.locator(".ordeal-form");
    await form.getByLabel("Condition").selectOption("fear");
    await form.getByLabel("Source").fill(HOSTILE);
    await form.getByLabel("Duration").selectOption("minutes");
    await form.getByLabel("Minutes", { exact: true }).fill("10");
    await form.getByText("More details").click();
    await form.getByLabel("Note").fill(HOSTILE);
    await form.locator("[name=tn]").fill("2");
    await enter(form.getByLabel("Amount"), "-2");
    await soon(() => words(form.getByRole("alert"))).toContain("Amount must be at least 1, not -2");
    await enter(form.getByLabel("Amount"), "3");
    await form.waitFor({ state: "detached" });
    const entry = {
      condition: "fear",
      value: 3,
      source: HOSTILE,
      note: HOSTILE,
      against: rival,
      remaining: 600,
      tn: 2,
    };
    expect((await stored(gm, uuid)).entries).toMatchObject([entry]);

    await soon(() => sheet.locator(".ordeal-source, .ordeal-note").allTextContents()).toEqual([HOSTILE, HOSTILE]);
    await named(sheet, "End source").hover();
    await gm.locator("#tooltip", { hasText: HOSTILE }).waitFor();
    await named(sheet, "Edit this entry of Fear").click();
    await form.getByText("More details").click();
    await form.locator("[name=tn]").fill("");
    await enter(form.getByLabel("Source"), "");
    await form.waitFor({ state: "detached" });
    const [{ source, tn, ...kept }] = (await stored(gm, uuid)).entries;
    expect([source, tn, kept]).toMatchObject([undefined, undefined, { note: HOSTILE, against: rival, remaining: 600 }]);
    expect(await gm.evaluate(() => [window.pwned, document.querySelector("img[src=x]")])).toEqual([undefined, null]);
  });

  test("a player sees a secret's penalty but not its name, until it is revealed", async () => {
    const commands = [{ type: "add", condition: "entangle", amount: 3, source: "Spider", secret: true }];
    const uuid = await createActor(gm, { commands });
    const theirs = await openSheet(player, uuid);
    const ours = await openSheet(gm, uuid);
    // Strength 2, Dexterity 2 and Size 5, less a metre for each point.
    await soon(() => words(theirs.locator("[data-stat=speed]"))).toBe("6 Speed (m) Base 9 Unknown cause −3");
    expect(await theirs.innerHTML()).not.toMatch(/entangle|spider/i);
    await named(ours, "Reveal").click();
    await soon(() => words(trackerOf(theirs, "entangle"))).toContain("Spider");
  });

  test("an observer can only look, and a limited user sees the name and the notes", async () => {
    const data = { system: { notes: "<p>Tall.</p>" }, commands: [{ type: "add", condition: "prone" }] };
    const observed = await openSheet(player, await createActor(gm, { ...data, ownership: 2 }));
    await trackerOf(observed, "prone").waitFor();
    expect(await observed.locator(".window-content :enabled:not([data-action=tab])").count()).toBe(0);
    await named(observed, "Notes").press("Enter");
    await observed.getByText("Tall.").waitFor();

    const items = [{ name: "Mend", type: "ability", system: { description: "<p>Knits flesh.</p>" } }];
    const withItem = await openSheet(player, await createActor(gm, { type: "npc", items, ownership: 2 }));
    await named(withItem, "Mend").click();
    await player.locator(".ordeal-item").getByText("Knits flesh.").waitFor();

    const limited = await openSheet(player, await createActor(gm, { ...data, ownership: 1 }));
    expect(await words(limited.locator(".window-content"))).toBe("Tall.");
  });

  test("unknown and damaged entries are flagged, and can be discarded", async () => {
    const sound = { id: "a", condition: "prone", value: 1 };
    const entries = [sound, { id: "b", condition: "moon-mad", value: 2 }, { value: "x" }];
    const uuid = await createActor(gm, { system: { entries } });
    const sheet = await openSheet(gm, uuid);
    for (const hasText of ["moon-mad", "cannot be read"]) {
      const flag = sheet.locator(".ordeal-flag", { hasText });
      await named(flag, "Discard").click();
      await flag.waitFor({ state: "detached" });
    }
    expect((await stored(gm, uuid)).entries).toEqual([sound]);
  });

  test("a dropped condition is applied, unless it is of another ruleset", async () => {
    const uuid = await createActor(gm, {});
    const sheet = await openSheet(gm, uuid);
    const drop = (system: object) =>
      sheet.evaluate(async (element, system) => {
        const item = await Item.implementation.create({ name: "Dropped", type: "condition", system });
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
        element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      }, system);
    await drop({ ruleset: "wounds", condition: "prone" });
    await gm.getByText("This is meant for the Wounds ruleset").waitFor();
    await drop({ ruleset: "points", condition: "pain" });
    await soon(async () => (await stored(gm, uuid)).entries).toMatchObject([{ condition: "pain", value: 1 }]);
    expect(await gm.evaluate((uuid) => fromUuidSync(uuid).items.size, uuid)).toBe(0);
  });

  // The rest of a Points sheet uses nothing that differs between the generations.
  describe.runIf(generation === 14)("a Points sheet", () => {
    const lastRoll = (page: Page) => page.evaluate(() => game.messages.contents.at(-1)?.rolls[0]?.formula);

    test("shows dice and extra successes, and rolls any Attribute with any Skill in two clicks", async () => {
      const traits = { str: 4, sta: 11, int: 3, weaponry: 5, survival: 2 };
      const items = [{ name: "Sabre", type: "weapon", system: { damage: 3 } }];
      const sheet = await openSheet(player, await createActor(gm, { system: { traits }, items }));
      // Stamina 11 is Legendary 2, and a Skill of 5 gives one extra success.
      expect(await words(sheet.locator("[data-trait=sta]"))).toBe("Stamina ★2");
      expect(await words(sheet.locator("[data-id=fortitude]"))).toBe("Fortitude 13 +2");
      expect(await words(sheet.locator("[data-item-id] .ordeal-figure"))).toBe("12 +1");

      await named(sheet, "Skills").click();
      const figure = sheet.locator("[data-trait=weaponry] .ordeal-figure");
      await named(sheet, "Roll the next Skill with Intelligence").click();
      await soon(() => words(figure)).toBe("8 +1");
      await named(sheet, "Roll Weaponry").click({ modifiers: ["Shift"] });
      await soon(() => lastRoll(player)).toMatch(/^8d10/);
      await soon(() => words(figure)).toBe("9 +1");

      await named(sheet, "Add a Specialty to Weaponry").click();
      await player.locator(".ordeal-form").waitFor();
      if (generation === 14) expect(await seriousFaults(player, ".ordeal-form")).toEqual([]);
      await enter(player.locator(".ordeal-form").getByLabel("Specialty"), `Knife、${HOSTILE.replace(";", "")}，Knife`);
      await soon(() => sheet.locator("[data-specialty]").count()).toBe(2);
      await named(sheet, "Roll Knife").click({ modifiers: ["Shift"] });
      await soon(() => lastRoll(player)).toMatch(/^10d10/);
      await named(sheet, "Remove Knife").click();
      await soon(() => words(sheet.locator("[data-specialty] .ordeal-trait-name"))).toBe(HOSTILE.replace(";", ""));
    });

    test("keeps an energy pool and a purse, and lists abilities with their Rank and cost", async () => {
      const uuid = await createToken(gm, { name: "Mage", type: "character", system: { traits: { int: 4, res: 3 } } });
      const sheet = await openSheet(gm, uuid);
      const form = gm.locator(".ordeal-form");
      await named(sheet, "Abilities").click();
      await named(sheet, "Add an energy pool").click();
      await form.getByLabel("Name").fill("魔力");
      await form.getByLabel("Maximum").selectOption("formula");
      await enter(form.getByLabel("Formula"), "@user.luck");
      await soon(() => words(form.getByRole("alert"))).toContain("@user.luck means nothing");
      await form.getByLabel("Maximum").selectOption("traits");
      await form.getByLabel("First Attribute").selectOption("int");
      await form.getByLabel("Second Attribute").selectOption("res");
      await form.getByLabel("Recovery").selectOption("shortRest");
      if (generation === 14) expect(await seriousFaults(gm, ".ordeal-form")).toEqual([]);
      await enter(form.getByLabel("Amount"), "2");
      await enter(sheet.getByRole("spinbutton", { name: "魔力" }), "-5");

      const bar = () =>
        gm.evaluate((uuid) => {
          const token = canvas.scene.tokens.find(({ actor }) => actor.uuid === uuid);
          const alternative = `energy.${token.actor.system.pools[0].id}`;
          const { value, max } = token.getBarAttribute("bar2", { alternative });
          return [value, max];
        }, uuid);
      await soon(bar).toEqual([2, 7]);
      const offered = (path) =>
        gm.evaluate(
          ([uuid, path]) => {
            const choices = CONFIG.Token.documentClass.getTrackedAttributeChoices({ bar: [path], value: [] });
            return foundry.utils.getProperty(
              fromUuidSync(uuid).system,
              choices.find(({ label }) => label === "魔力").value,
            );
          },
          [uuid, path],
        );
      // A token's settings ask for bars, and the combat tracker's for their values.
      expect([await offered(["health"]), await offered(["health", "value"])]).toEqual([{ value: 2, max: 7 }, 2]);
      await named(sheet, "Edit 魔力").click();
      await enter(form.getByLabel("Name"), "Mana");
      await named(sheet, "Edit Mana").waitFor();
      await gm.evaluate(async (uuid) => {
        const actor = fromUuidSync(uuid);
        await game.system.api.apply(actor, { type: "rest", length: "short" });
        const actions = [{ cost: [{ track: "魔力", amount: 3 }], does: [{ type: "heal", amount: 2 }] }];
        const description = "<p>Fast.</p><section class='secret'>Cursed.</section>";
        await actor.createEmbeddedDocuments("Item", [
          { name: "Mend", type: "ability", system: { group: "Light", rank: "C", actions } },
          { name: "Quick", type: "ability", system: { category: "feat", description } },
        ]);
      }, uuid);
      await soon(bar).toEqual([4, 7]);
      const light = sheet.locator("[data-heading=Light] li");
      await soon(() => words(light)).toBe("Mend Rank C 3 Mana Use ✎ × For 3 Mana: heals 2 damage.");
      expect(await words(sheet.locator("[data-category=feat] li"))).toBe("Quick ✎ × Fast.");

      await named(sheet, "Items").click();
      const points = sheet.getByLabel("Reward points");
      await enter(points, "25,000");
      await soon(() => points.inputValue()).toBe("25000");
      await enter(points, "－５００");
      await soon(() => points.inputValue()).toBe("24500");
      await enter(points, "lots");
      await soon(() => points.inputValue()).toBe("24500");

      await named(sheet, "Paste to import").click();
      await gm.locator(".ordeal-paste [data-action=close]").click();
    });

    test("takes a monster's own figures, shows none of them until then, and ends a grant", async () => {
      const uuid = await createToken(gm, { name: "Leech", type: "npc" });
      const sheet = await openSheet(gm, uuid);
      const health = sheet.locator("[data-id=health] .ordeal-of");
      expect(await sheet.locator("[data-list=innate], [data-list=printed], .ordeal-grants").count()).toBe(0);

      await sheet.locator(".ordeal-rest > summary").click();
      await enter(sheet.getByLabel("Set a printed figure…"), "health");
      await sheet.locator("[data-id=healthMax] input:focus").waitFor();
      await gm.keyboard.type("14\n");
      await soon(() => words(health)).toBe("/ 14");
      await enter(sheet.getByLabel("Add a protection or piercing…"), "natural");
      await enter(sheet.getByLabel("Natural Defense, by nature"), "3");
      // Base Defense 2, and the hide.
      await soon(() => words(sheet.locator("[data-stat=defense] strong"))).toBe("5");
      await enter(sheet.getByLabel("Mark an Attribute as absent…"), "intel");
      await soon(() => words(sheet.locator("[data-trait=int]"))).toBe("Intelligence —");
      await named(sheet, "Remove Full Health").click();
      await soon(() => words(health)).toBe("/ 7");

      await named(sheet, "Give temporary Health…").click();
      await enter(gm.locator(".ordeal-form").getByLabel("Amount"), "4");
      const healing = { type: "regenerate", amount: 2, source: "Salve", duration: { rounds: 3 } };
      await gm.evaluate(
        async ([uuid, healing]) => void (await game.system.api.apply(fromUuidSync(uuid), healing)),
        [uuid, healing],
      );
      await soon(() => words(sheet.locator(".ordeal-grants"))).toContain("Heals 2 each round Salve 3 rd left");
      await named(sheet, "End: Temporary Health 4").click();
      await sheet.locator("[data-id=temporaryHealth]").waitFor({ state: "detached" });
      expect((await stored(gm, uuid)).entries).toMatchObject([{ source: "Salve" }]);
      await named(sheet, "Undo").click();
      await named(sheet, "End: Temporary Health 4").waitFor();
    });
  });

  test("a sub-skill comes and goes, and a bad name is refused", async () => {
    const uuid = await createToken(gm, { name: "Smith", type: "npc" });
    const sheet = await openSheet(gm, uuid);
    const form = gm.locator(".ordeal-form");
    await sheet.locator(".ordeal-rest > summary").click();
    await named(sheet, "Add a Specialty or sub-skill…").click();
    await form.getByLabel("Skill", { exact: true }).selectOption("crafts");
    await enter(form.getByLabel("Sub-skill"), "a.b");
    await soon(() => words(form.getByRole("alert"))).toContain("starts with a letter");
    await enter(form.getByLabel("Sub-skill"), "锻造");
    await soon(async () => (await stored(gm, uuid)).traits).toEqual({ "crafts:锻造": 1 });
    await enter(sheet.getByLabel("Crafts (锻造)", { exact: true }), "0");
    await named(sheet, "Remove Crafts (锻造)").click();
    await soon(async () => (await stored(gm, uuid)).traits).toEqual({});
  });

  test.runIf(generation === 14)("axe-core finds nothing serious, in either theme", async () => {
    const commands = [
      { type: "add", condition: "pain", amount: 5, source: "Bite", secret: true },
      { type: "add", condition: "dazzle", amount: 1, note: "Flare" },
      { type: "damage", amount: 2 },
      { type: "expose", condition: "nausea" },
    ];
    const items = [{ name: "Fang", type: "weapon", system: { inflicts: [commands[1]] } }];
    const actions = [{ name: "Brace", cost: [{ track: "qi" }], roll: { mode: "brawl" } }, { fixed: 1 }];
    const stance = { name: "Stance", type: "ability", system: { group: "Fist", rank: "D", actions } };
    const system = {
      traits: { str: 6, brawl: 5, "crafts:Forging": 1 },
      specialties: [{ skill: "brawl", name: "Bite" }],
      pools: [{ id: "qi", name: "Qi", max: 3 }],
      innate: [{ id: "naturalDefense", value: 2 }],
      absent: ["int"],
    };
    const healing = { type: "regenerate", amount: 1, source: "Salve" };
    const character = await createActor(gm, { system, commands: [...commands, healing], items: [...items, stance] });
    const npc = await createActor(gm, { system, commands, type: "npc" });
    await named(await openSheet(gm, character), "With details…").click();
    await gm.getByLabel("Condition", { exact: true }).selectOption("fear");
    await gm.evaluate(axeSource);
    const faults = await gm.evaluate(
      async ([character, npc]) => {
        const sheets = [fromUuidSync(character), fromUuidSync(npc), fromUuidSync(character).items.contents[0]].map(
          ({ sheet }) => sheet,
        );
        const faults = [];
        const check = async (element) => {
          for (const theme of ["light", "dark"]) {
            document.body.className = document.body.className.replace(/theme-\w+/, `theme-${theme}`);
            const { violations } = await axe.run(element, { resultTypes: ["violations"] });
            for (const { id, impact, nodes } of violations)
              if (["serious", "critical"].includes(impact)) faults.push(`${theme} ${id}: ${nodes[0].html}`);
          }
        };
        await check(document.querySelector(".ordeal-form"));
        for (const sheet of sheets) await check((await sheet.render({ force: true })).element);
        await sheets[0].render({ force: true });
        for (const fold of sheets[0].element.querySelectorAll(".ordeal-rest")) fold.open = true;
        for (const page of ["skills", "stats", "abilities", "items"]) {
          sheets[0].changeTab(page, "primary");
          await check(sheets[0].element.querySelector(".tab.active"));
        }
        return faults;
      },
      [character, npc],
    );
    expect(faults).toEqual([]);
  });
});
