import type { Locator, Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { createToken, rigDice, targetTokens, tokenPoint } from "./harness";
import { seriousFaults } from "./surfaces";
import { add, apply, cardCount, cards, giveItem, hero, idle, known, monster, notices, pressButton } from "./table";
import { setSettings, statOf, typeResult, useTable, valueOf } from "./table";

const FORTITUDE = { name: "fortitude" };
const FIGHTER = { str: 4, weaponry: 3, int: 4, occult: 3, res: 3, com: 3, sta: 4 };
const TOUGH = { sta: 5, dex: 2, res: 3, survival: 2, athletics: 2 };

const RIME_AXE = {
  type: "weapon",
  name: "Rime Axe",
  system: {
    damage: 4,
    actions: [
      {
        roll: { mode: "weaponry" },
        does: [
          { type: "damage", amount: "@successes", kind: "lethal" },
          { type: "add", condition: "freeze", amount: "@damage", save: FORTITUDE },
        ],
      },
    ],
  },
};

function ability(name: string, action: object, system = {}) {
  return { type: "ability", name, system: { actions: [action], ...system } };
}

const HAILSTORM = ability("Hailstorm", {
  cost: [{ track: "willpower", amount: 2 }],
  roll: { mode: "spell" },
  resist: { name: "reflex" },
  does: [
    { type: "damage", amount: "@margin", kind: "lethal" },
    { type: "add", condition: "freeze", amount: "@damage / 2", save: FORTITUDE },
    { type: "add", condition: "fatigue", amount: "@damage / 4", to: "user", save: false },
  ],
});

describe("actions", () => {
  const table = useTable({ generation: 14 });

  /** Uses an item with no dialog, and gives "used" or the refusal's message. */
  async function use(page: Page, uuid: string, id: string, options = {}) {
    await known(page, `${uuid}.Item.${id}`);
    return page.evaluate(
      ([uuid, options]) =>
        game.system.api.useItem(fromUuidSync(uuid), { quick: true, ...options }).then(
          () => "used",
          ({ message }) => message,
        ),
      [`${uuid}.Item.${id}`, options],
    );
  }

  const successes = (page: Page, count: number) => rigDice(page, Array(count).fill(8));
  const row = (page: Page, name: string) => cards(page).last().getByRole("group", { name, exact: true });
  const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
  const text = (page: Page) => expect.poll(() => cards(page).last().innerText());
  const itemData = (uuid: string, id: string) =>
    table.gm.evaluate((uuid) => fromUuidSync(uuid).toObject().system, `${uuid}.Item.${id}`);
  const harm = (uuid: string, condition: string, page = table.gm) =>
    expect.poll(async () => [await statOf(page, uuid, "lethal"), await valueOf(page, uuid, condition)]);

  async function type(within: Locator, label: string, value: number | string) {
    const field = within.getByLabel(label, { exact: true });
    await field.fill(String(value));
    await field.press("Enter");
  }

  /** Opens a creature's sheet, and from then on counts every click and key press on the page. */
  async function countInputs(page: Page, uuid: string) {
    await page.evaluate(async (uuid) => {
      await fromUuidSync(uuid).sheet.render({ force: true });
      globalThis.inputs = 0;
      globalThis.countInput ??= () => (globalThis.inputs += 1);
      for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, globalThis.countInput, true);
    }, uuid);
    return () => page.evaluate(() => globalThis.inputs);
  }

  async function useFromSheet(page: Page, name: string) {
    await page.getByRole("button", { name: `Use ${name}` }).click();
    await button(page.locator(".ordeal-roll"), "Roll").click();
    await page.locator(".ordeal-roll").waitFor({ state: "detached" });
  }

  it("takes four inputs and one card for an attack with a rider on an NPC", async () => {
    const { gm } = table;
    const ogre = await monster(gm, "Ogre", FIGHTER);
    const ghoul = await monster(gm, "Ghoul", TOUGH);
    await giveItem(gm, ogre, RIME_AXE);
    await targetTokens(gm, "Ghoul");
    const inputs = await countInputs(gm, ogre);
    await successes(gm, 4);
    await useFromSheet(gm, "Rime Axe");
    await text(gm).toContain("Freeze 0 → 4");
    expect(await seriousFaults(gm, "#chat ordeal-card")).toEqual([]);
    await successes(gm, 1);
    await pressButton(gm, "Roll");
    await text(gm).toContain("Freeze 0 → 3");
    await pressButton(gm, "Apply");
    await harm(ghoul, "freeze").toEqual([4, 3]);
    expect([await inputs(), await cardCount(gm)]).toEqual([4, 1]);
  });

  it("takes four inputs and one card for an area with damage and points on four NPCs", async () => {
    const { gm } = table;
    const mage = await monster(gm, "Mage", FIGHTER);
    const names = ["Rat", "Bat", "Cat", "Gnat"];
    const targets = [];
    for (const name of names) targets.push(await monster(gm, name, TOUGH));
    await giveItem(gm, mage, HAILSTORM);
    await targetTokens(gm, names);
    const willpower = await statOf(gm, mage, "willpower");
    const inputs = await countInputs(gm, mage);
    await successes(gm, 5);
    await useFromSheet(gm, "Hailstorm");
    await text(gm).toContain("Reflex");
    // The first to roll gets one success, and all other dice fail.
    await successes(gm, 1);
    await pressButton(gm, "Roll for NPCs");
    await text(gm).not.toContain("Roll for NPCs");
    await pressButton(gm, "Apply to all");
    for (const [place, target] of targets.entries()) await harm(target, "freeze").toEqual([place === 0 ? 4 : 5, 2]);
    // A quarter of 19 damage.
    await harm(mage, "fatigue").toEqual([0, 4]);
    expect([await inputs(), await cardCount(gm), await statOf(gm, mage, "willpower")]).toEqual([4, 1, willpower - 2]);
    await pressButton(gm, "Undo all");
    for (const target of targets) await harm(target, "freeze").toEqual([0, 0]);
    await harm(mage, "fatigue").toEqual([0, 0]);
  });

  it("folds the rows of a crowd, and keeps a fold open as its numbers are typed", async () => {
    const { gm } = table;
    const mage = await monster(gm, "Mage", FIGHTER);
    const rat = await monster(gm, "Rat", TOUGH);
    await hero(gm, "Ada");
    await gm.evaluate(async (rat) => {
      const token = fromUuidSync(rat).token.toObject();
      await canvas.scene.createEmbeddedDocuments(
        "Token",
        [1, 2, 3].map((place) => ({ ...token, _id: null, y: 300 * place })),
      );
    }, rat);
    await targetTokens(gm, "Rat", "Ada");
    await successes(gm, 4);
    await use(gm, mage, await giveItem(gm, mage, HAILSTORM));
    await text(gm).toContain("waits for its player");
    expect(await cards(gm).last().getByLabel("Reflex").count()).toBe(1);

    await row(gm, "Rat (1)").locator("summary").click();
    await type(row(gm, "Rat (1)"), "Reflex", 2);
    await type(row(gm, "Rat (1)"), "Save against Freeze", 1);
    expect(await seriousFaults(gm, "#chat ordeal-card")).toEqual([]);
    await row(gm, "Rat (1)").getByLabel("Margin").fill("6");
    // The field is left for the button, whose click must count the new number.
    await button(row(gm, "Rat (1)"), "Apply").click();
    await harm(rat, "freeze").toEqual([6, 2]);
    await row(gm, "Rat (1)").getByRole("link").click();
    expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ actor }) => actor.uuid))).toEqual([rat]);
  });

  it("works a typed number through all that follows, after Apply too, and takes it all back", async () => {
    const { gm } = table;
    const mage = await monster(gm, "Mage", FIGHTER);
    const rat = await monster(gm, "Rat", TOUGH);
    const bat = await monster(gm, "Bat", TOUGH);
    const willpower = await statOf(gm, mage, "willpower");
    await targetTokens(gm, []);
    await successes(gm, 4);
    await use(gm, mage, await giveItem(gm, mage, HAILSTORM));
    await text(gm).toContain("No target yet");
    await targetTokens(gm, "Rat", "Bat");
    await pressButton(gm, "Add target");
    await pressButton(gm, "Apply to all");
    await harm(mage, "fatigue").toEqual([0, 2]);

    await type(cards(gm).last(), "Spell", 6);
    await harm(bat, "freeze").toEqual([6, 3]);
    await type(row(gm, "Rat"), "Reflex", 4);
    await harm(rat, "freeze").toEqual([2, 1]);
    await row(gm, "Bat").getByText("Adjust", { exact: true }).click();
    await type(row(gm, "Bat"), "Damage", 2);
    await harm(bat, "freeze").toEqual([2, 1]);
    await harm(mage, "fatigue").toEqual([0, 1]);
    await type(row(gm, "Bat"), "Freeze, after the save", 3);
    await harm(bat, "freeze").toEqual([2, 3]);
    await type(row(gm, "Bat"), "Damage", "");
    await harm(bat, "freeze").toEqual([6, 3]);
    await type(row(gm, "Rat"), "Reflex", -1);
    await expect.poll(() => notices(gm)).toContain("cannot be -1");

    await button(row(gm, "Bat"), "Drop target").click();
    await harm(bat, "freeze").toEqual([0, 0]);
    await harm(mage, "fatigue").toEqual([0, 0]);
    await button(row(gm, "Rat"), "Undo").click();
    await harm(rat, "freeze").toEqual([0, 0]);
    await type(cards(gm).last(), "Willpower", 3);
    await expect.poll(() => statOf(gm, mage, "willpower")).toBe(willpower - 3);
    await pressButton(gm, "Refund");
    await text(gm).toContain("Refunded");
    expect([await statOf(gm, mage, "willpower"), await cardCount(gm)]).toEqual([willpower, 1]);
  });

  it("refuses what cannot be paid before any die, and spends charges, ammunition, gear and a boost", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", FIGHTER);
    const rat = await monster(gm, "Rat", TOUGH);
    await targetTokens(gm, "Rat");
    const bow = await giveItem(gm, ada, {
      type: "weapon",
      name: "Bow",
      system: { mode: "archery", ammunition: "Arrow" },
    });
    const arrow = await giveItem(gm, ada, { type: "gear", name: "Arrow" });
    const inflicts = [{ type: "add", condition: "nausea", amount: 2 }];
    const vial = await giveItem(gm, ada, { type: "gear", name: "Vial", system: { inflicts } });
    const zap = { does: [{ type: "damage", amount: 1 }] };
    const wand = await giveItem(gm, ada, ability("Wand", zap, { charges: { value: 1, max: "3" } }));
    for (const item of [bow, vial, wand]) expect(await use(gm, ada, item)).toBe("used");
    await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => (globalThis.wasRolled = 0.5)));
    expect([await use(gm, ada, bow), await use(gm, ada, vial), await use(gm, ada, wand)]).toEqual([
      "Bow needs 1 of Arrow, and 0 are left.",
      "No Vial is left.",
      "Wand is short of charges: it has 0, and this takes 1.",
    ]);
    expect([await gm.evaluate(() => globalThis.wasRolled), await cardCount(gm)]).toEqual([undefined, 3]);
    for (const left of [2, 1, 0]) {
      await pressButton(gm, "Refund");
      await expect.poll(() => button(cards(gm), "Refund").count()).toBe(left);
    }
    expect([await itemData(ada, arrow), await itemData(ada, vial), await itemData(ada, wand)]).toMatchObject([
      { quantity: 1 },
      { quantity: 1 },
      { charges: { value: 1 } },
    ]);

    const push = {
      name: "Push",
      cost: [{ track: "willpower" }],
      boost: { max: 2 },
      does: [{ type: "damage", amount: "1 + @boost" }],
    };
    const mind = await giveItem(gm, ada, { type: "ability", name: "Mind", system: { actions: [zap, push] } });
    const willpower = await statOf(gm, ada, "willpower");
    expect(await use(gm, ada, mind, { action: "Push", boost: 3 })).toBe("Mind: Push can be boosted by at most 2.");
    const used = use(gm, ada, mind, { quick: false });
    await gm.locator(".ordeal-form").getByLabel("Action").selectOption({ label: "Push" });
    expect(await seriousFaults(gm, ".ordeal-form")).toEqual([]);
    await button(gm.locator(".ordeal-form"), "Use").click();
    await gm.locator(".ordeal-roll").getByLabel("Boost").fill("2");
    expect(await seriousFaults(gm, ".ordeal-roll")).toEqual([]);
    await gm.keyboard.press("Enter");
    await used;
    await button(row(gm, "Rat"), "Apply").click();
    await expect.poll(() => statOf(gm, rat, "lethal")).toBe(3);
    expect(await statOf(gm, ada, "willpower")).toBe(willpower - 3);

    await apply(gm, ada, { type: "track", track: "willpower", value: 1 });
    const hail = await giveItem(gm, ada, HAILSTORM);
    expect(await use(gm, ada, hail)).toBe("Hailstorm costs 2 Willpower, and there is only 1.");
  });

  it("pays from a pool once for a double press, with the Willpower that bought dice", async () => {
    const { gm } = table;
    const system = { traits: FIGHTER, pools: [{ id: "qi", name: "Qi", max: 3 }] };
    const ada = await createToken(gm, { name: "Ada", type: "character", system });
    const palm = await giveItem(
      gm,
      ada,
      ability("Palm", { cost: [{ track: "Qi", amount: 2 }], roll: { mode: "brawl" } }),
    );
    const left = () =>
      gm.evaluate(
        (uuid) => [fromUuidSync(uuid).system.energy.qi.value, fromUuidSync(uuid).system.willpower.value],
        ada,
      );
    const [, willpower] = await left();
    await targetTokens(gm, []);
    const outcomes = await Promise.all([use(gm, ada, palm), use(gm, ada, palm)]);
    expect([outcomes.sort(), await left()]).toEqual([
      ["Palm costs 2 Qi, and there is only 1.", "used"],
      [1, willpower],
    ]);
    await pressButton(gm, "Refund");
    await text(gm).toContain("Refunded");

    const used = use(gm, ada, palm, { quick: false });
    await gm.locator(".ordeal-roll [name=tag][value=willpower]").check();
    await button(gm.locator(".ordeal-roll"), "Roll").click();
    await used;
    expect([await left(), await cardCount(gm)]).toEqual([[1, willpower - 1], 2]);
    await pressButton(gm, "Refund");
    await expect.poll(left).toEqual([3, willpower]);

    // A new pool of a deleted one's name starts full, and a refund does not disturb it.
    await use(gm, ada, palm);
    await gm.evaluate((uuid) => void fromUuidSync(uuid).sheet.render({ force: true }), ada);
    await gm.locator("[data-action=deletePool]").dispatchEvent("click");
    await button(gm.locator(".ordeal-form"), "Delete").click();
    await gm.waitForFunction((uuid) => fromUuidSync(uuid).system.pools.length === 0, ada);
    await gm.evaluate(
      ([uuid, pools]) => fromUuidSync(uuid).update({ system: { pools } }).then(Boolean),
      [ada, system.pools],
    );
    expect(await left()).toEqual([3, willpower]);
    await pressButton(gm, "Refund");
    await text(gm).toContain("Refunded");
    expect(await left()).toEqual([3, willpower]);
  });

  it.each([
    // Markers deals the weapon's damage. Severity adds each success past the Threshold. Wounds adds the margin.
    ["markers", { strength: 10 }, 1, /3 damage/],
    ["severity", { speed: 3 }, 4, /5 damage/],
    ["wounds", {}, 2, /5 damage/],
  ])("uses a weapon with only simple fields in %s", async (ruleset, traits, result, dealt) => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", traits, ruleset);
    await monster(gm, "Rat", traits, ruleset);
    await targetTokens(gm, "Rat");
    await use(gm, ada, await giveItem(gm, ada, { type: "weapon", name: "Club", system: { ruleset, damage: 3 } }));
    const field = row(gm, "Rat").locator("[data-change=userRoll]");
    await field.fill(String(result));
    await field.press("Enter");
    await text(gm).toMatch(dealt);
    await pressButton(gm, "Apply");
    await text(gm).toMatch(/Hit\s+applied/);
  });

  it("names the item and the field of a formula that fails, and changes nothing", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", FIGHTER);
    const rat = await monster(gm, "Rat", TOUGH);
    const does = [{ type: "damage", amount: "6 / (@successes - 2)" }];
    const id = await giveItem(
      gm,
      ada,
      ability("Jinx", { cost: [{ track: "willpower" }], roll: { mode: "spell" }, does }),
    );
    const figures = async () => [
      await statOf(gm, ada, "willpower"),
      await statOf(gm, rat, "defense"),
      await cardCount(gm),
    ];
    const before = await figures();
    await targetTokens(gm, "Rat");
    await successes(gm, 2);
    expect(await use(gm, ada, id)).toMatch(/^Jinx, .*amount.*: the formula divides by zero/i);
    expect(await figures()).toEqual(before);

    await successes(gm, 4);
    await use(gm, ada, id);
    await pressButton(gm, "Apply");
    await type(row(gm, "Rat"), "Spell", 2);
    await idle(gm);
    await expect.poll(() => row(gm, "Rat").getByLabel("Spell").inputValue()).toBe("4");
    expect(await statOf(gm, rat, "lethal")).toBe(3);
  });

  it("lets a cure's condition be picked, and one save be shared out", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", FIGHTER);
    const ogre = await monster(gm, "Ogre", FIGHTER);
    await add(gm, ada, "pain", 3);
    await add(gm, ada, "nausea", 3);
    await add(gm, ada, "dazzle", 1, { secret: true });
    await targetTokens(player, "Ada");
    await use(player, ada, await giveItem(gm, ada, ability("Balm", { does: [{ type: "cure", amount: 2 }] })));
    const pick = row(player, "Ada").getByLabel("Pick what to cure");
    expect((await pick.locator("option").allInnerTexts()).slice(1).sort()).toEqual(["Nausea 3", "Pain 3"]);
    await pick.selectOption("nausea");
    await pressButton(player, "Apply");
    await harm(ada, "nausea").toEqual([0, 1]);

    const does = [
      { type: "add", condition: "stun", amount: 3, save: FORTITUDE },
      { type: "add", condition: "tinnitus", amount: 3, sharesSave: true },
    ];
    await targetTokens(gm, "Ada");
    await use(gm, ogre, await giveItem(gm, ogre, ability("Bellow", { does })));
    await text(gm).toContain("waits for its player");
    await text(player).toContain("Bellow");
    await button(row(player, "Ada"), "Roll").click();
    await typeResult(player, 4);
    await type(row(player, "Ada"), "Save spent on Tinnitus", 3);
    await text(player).toContain("Stun 0 → 2");
    await pressButton(player, "Apply");
    await expect.poll(async () => [await valueOf(gm, ada, "stun"), await valueOf(gm, ada, "tinnitus")]).toEqual([2, 0]);
  });

  it("fails an unconscious creature's attack and one short of its TN, and a miss can be undone", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", FIGHTER);
    const rat = await monster(gm, "Rat", { dex: 3, per: 3 });
    const axe = await giveItem(gm, ada, RIME_AXE);
    const defense = await statOf(gm, rat, "defense");
    await targetTokens(gm, "Rat");
    await successes(gm, 2);
    const used = use(gm, ada, axe, { quick: false });
    await gm.locator(".ordeal-roll [name=tn]").fill("3");
    await gm.keyboard.press("Enter");
    await used;
    await text(gm).toMatch(/Miss/);
    expect([await button(cards(gm), "Apply").count(), await statOf(gm, rat, "defense")]).toEqual([0, defense - 1]);
    await pressButton(gm, "Undo");
    await expect.poll(() => statOf(gm, rat, "defense")).toBe(defense);

    await add(gm, ada, "unconscious");
    await successes(gm, 5);
    await use(gm, ada, axe);
    await text(gm).toMatch(/Miss[^]*Unconscious fails/);
    await type(row(gm, "Rat"), "Melee weapon", 2);
    await text(gm).toMatch(/Hit[^]*switched off[^]*Freeze 0 → 2/);
  });

  it("counts a defender's declared successes against dice that have fallen", async () => {
    const { gm, player } = table;
    // Dexterity 6 and Perception 6 give a store of two.
    const ada = await hero(gm, "Ada", { dex: 6, per: 6, sta: 5 });
    const ogre = await monster(gm, "Ogre", { str: 5, weaponry: 4 });
    await targetTokens(gm, "Ada");
    await successes(gm, 3);
    await use(gm, ogre, await giveItem(gm, ogre, RIME_AXE));
    await type(row(player, "Ada"), "Defensive extra successes", 3);
    await expect.poll(() => notices(player)).toContain("At most 2");
    await type(row(player, "Ada"), "Defensive extra successes", 2);
    await text(player).toContain("Freeze 0 → 1");
    expect(await statOf(gm, ada, "defenseSuccesses")).toBe(0);

    // Willpower takes dice from the pool, so the attack is rolled again.
    const willpower = await statOf(gm, ada, "willpower");
    await row(player, "Ada").getByText("Adjust", { exact: true }).click();
    await button(row(player, "Ada"), "Spend Willpower on Defense").click();
    await rigDice(gm, [10, 10, 8, 8]);
    await text(gm).not.toContain("Freeze 0");
    await pressButton(gm, "Roll", ["Shift"]);
    await text(player).toMatch(/Target's Willpower −3[^]*Freeze 0 → 2/);
    expect(await statOf(gm, ada, "willpower")).toBe(willpower - 1);

    await pressButton(gm, "Apply");
    await text(player).toContain("applied");
    await apply(gm, ada, { type: "edit", condition: "freeze", secret: true });
    await text(player).not.toContain("Freeze");
  });

  it("leaves a player's attack for the GM, keeps secrets, and refuses what is not the player's to type", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", FIGHTER);
    const rat = await monster(gm, "Rat", { ...TOUGH, per: 3 });
    const inflicts = [{ type: "add", condition: "nausea", amount: 2, secret: true }];
    const knife = await giveItem(gm, ada, { type: "weapon", name: "Knife", system: { kind: "lethal", inflicts } });
    const defense = await statOf(gm, rat, "defense");
    await targetTokens(player, "Rat");
    await successes(player, 3);
    await use(player, ada, knife);
    await expect.poll(() => statOf(gm, rat, "defense")).toBe(defense - 1);
    await pressButton(player, "Apply");
    await text(gm).toContain("waits for the GM");
    await pressButton(gm, "Apply");
    await harm(rat, "nausea").toEqual([3, 2]);
    await text(player).toContain("applied");
    expect(await cards(player).last().innerHTML()).not.toMatch(/Nausea|typed\./i);

    // The player may correct their own roll, but what the GM applied stays until the GM updates it.
    await type(cards(player).last(), "Melee weapon", 5);
    await text(gm).toMatch(/was 3[^]*It now comes to/);
    await harm(rat, "nausea").toEqual([3, 2]);
    await pressButton(gm, "Update");
    await harm(rat, "nausea").toEqual([5, 2]);

    await text(player).not.toContain("It now comes to");
    await player.evaluate(() => {
      const row = [...document.querySelectorAll("#chat .action-row")].at(-1);
      row.insertAdjacentHTML(
        "beforeend",
        '<input aria-label="Forged" data-change="number" data-path="typed.finals.0">',
      );
    });
    await type(cards(player).last(), "Forged", 9);
    await expect.poll(() => notices(player)).toContain("You may not change");
    await harm(rat, "nausea").toEqual([5, 2]);
  });

  it("shows what a player's edited card would do, and calls one that makes no sense damaged", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", FIGHTER);
    const rat = await monster(gm, "Rat", TOUGH);
    await targetTokens(player, "Rat");
    await use(player, ada, await giveItem(gm, ada, ability("Prod", { does: [{ type: "damage", amount: 1 }] })));
    const edit = (path: string, value: unknown) =>
      player.evaluate(
        async ([path, value]) => {
          const message = game.messages.contents.at(-1);
          const { parts } = message.toObject().system;
          foundry.utils.setProperty(parts[0], path, value);
          await message.update({ system: { parts } });
        },
        [path, value],
      );
    await edit("action.does", [{ type: "add", condition: "pain", amount: 2, lasting: true, save: false }]);
    await text(gm).toMatch(/Pain 0 → 2[^]*also holds:[^]*lasting/);
    await pressButton(gm, "Apply");
    await harm(rat, "pain").toEqual([0, 2]);

    await edit("action.does", [{ type: "damage", amount: 5 }]);
    await text(gm).toMatch(/Pain 0 → 2[^]*It now comes to[^]*5 damage/);
    await harm(rat, "pain").toEqual([0, 2]);
    await edit("action.does", [{ type: "damage", amount: "@nothing" }]);
    await text(gm).toContain("@nothing means nothing");
    await edit("user.inputs.settings", { nothing: [] });
    await edit("user.entries", 5);
    await text(gm).toContain("damaged");
  });

  it("rolls what is due as Apply is pressed, where the world leaves saves to Ordeal", async () => {
    const { gm } = table;
    await setSettings(gm, { saves: "auto" });
    const mage = await monster(gm, "Mage", FIGHTER);
    const rat = await monster(gm, "Rat", TOUGH);
    await targetTokens(gm, "Rat");
    await successes(gm, 5);
    await use(gm, mage, await giveItem(gm, mage, HAILSTORM));
    await successes(gm, 2);
    await pressButton(gm, "Apply to all");
    await harm(rat, "freeze").toEqual([3, 1]);
    await harm(mage, "fatigue").toEqual([0, 0]);
  });

  it("posts an ability that is only text, and uses a poison that is dropped on a token", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada");
    const rat = await monster(gm, "Rat", TOUGH);
    await targetTokens(gm, "Rat");
    const description = '<p>Smells rain coming.</p><section class="secret">And blood.</section>';
    await use(gm, ada, await giveItem(gm, ada, { type: "ability", name: "Keen Nose", system: { description } }));
    await expect.poll(() => player.locator("#chat").innerText()).toMatch(/Keen Nose[^]*Smells rain coming/);
    expect(await player.evaluate(() => game.messages.contents.at(-1).content)).not.toContain("blood");
    expect(await cards(gm).getByRole("group").count()).toBe(0);
    expect(await use(gm, ada, await giveItem(gm, ada, { type: "gear", name: "Last Match" }))).toBe("used");
    await text(gm).toMatch(/Last Match[^]*Refund/);

    await targetTokens(gm, []);
    await tokenPoint(gm, "Rat");
    await gm.evaluate(async (rat) => {
      const inflicts = [{ type: "add", condition: "nausea", amount: 2 }];
      const { uuid } = await Item.create({ type: "gear", name: "Bad Milk", system: { inflicts } });
      Hooks.call("dropCanvasData", canvas, { type: "Item", uuid, ...fromUuidSync(rat).token.object.center });
    }, rat);
    await pressButton(gm, "Apply");
    await harm(rat, "nausea").toEqual([0, 2]);
  });

  it("applies a row again that was undone from the sheet, and keeps what a deleted target gave", async () => {
    const { gm } = table;
    const mage = await monster(gm, "Mage", FIGHTER);
    const rat = await monster(gm, "Rat", TOUGH);
    await targetTokens(gm, "Rat");
    await successes(gm, 5);
    await use(gm, mage, await giveItem(gm, mage, HAILSTORM));
    await pressButton(gm, "Apply to all");
    await harm(rat, "freeze").toEqual([5, 2]);
    await gm.evaluate((rat) => game.system.api.undo(fromUuidSync(rat)), rat);
    await type(row(gm, "Rat"), "Reflex", 1);
    await button(row(gm, "Rat"), "Apply").click();
    await harm(rat, "freeze").toEqual([4, 2]);

    await row(gm, "Rat").getByText("Adjust", { exact: true }).click();
    for (const bad of [-2, 1.5]) {
      await type(row(gm, "Rat"), "Damage", bad);
      await expect.poll(() => notices(gm)).toContain(`cannot be ${bad}`);
    }
    await gm.evaluate((rat) => fromUuidSync(rat).token.delete(), rat);
    await type(cards(gm).last(), "Spell", 6);
    await text(gm).toContain("was 5");
    await harm(mage, "fatigue").toEqual([0, 1]);
  });

  it("pays whole or not at all, and counts a later roll's Willpower once in the card's cost", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", FIGHTER);
    for (const name of ["Rat", "Bat"]) await monster(gm, name, TOUGH);
    const action = { cost: [{ item: "charges" }, { track: "willpower" }], roll: { mode: "spell" } };
    const wand = await giveItem(gm, ada, ability("Wand", action, { charges: { value: 2, max: "5" } }));
    const left = async () => [(await itemData(ada, wand)).charges.value, await statOf(gm, ada, "willpower")];
    await targetTokens(gm, "Rat");
    await successes(gm, 0);
    for (const hook of ["preCreateChatMessage", "preUpdateItem", "ordeal.preApply"]) {
      await gm.evaluate((hook) => void Hooks.once(hook, () => false), hook);
      await use(gm, ada, wand);
      expect([await left(), await cardCount(gm)]).toEqual([[2, 6], 0]);
    }

    await use(gm, ada, wand);
    await type(cards(gm).last(), "charges of Wand", 3);
    await expect.poll(() => notices(gm)).toContain("has only 1 left");
    const dialog = gm.locator(".ordeal-roll");
    const rollWithWillpower = async () => {
      await dialog.locator("[name=tag][value=willpower]").check();
      await dialog.locator("[name=situation]").fill("2");
      await button(dialog, "Roll").click();
    };
    await pressButton(gm, "Roll again");
    await rollWithWillpower();
    await text(gm).toContain("Willpower +3");
    await targetTokens(gm, "Bat");
    await pressButton(gm, "Add target");
    await button(dialog, "Roll").click();
    await expect.poll(() => row(gm, "Bat").textContent()).toMatch(/Willpower \+3/);
    expect(await row(gm, "Bat").textContent()).toMatch(/Situation \+2/);
    expect(await left()).toEqual([1, 4]);
    await pressButton(gm, "Refund");
    await expect.poll(left).toEqual([2, 6]);

    await apply(gm, ada, { type: "track", track: "willpower", value: 2 });
    const used = use(gm, ada, wand, { quick: false });
    await rollWithWillpower();
    await used;
    await pressButton(gm, "Roll again", ["Shift"]);
    await text(gm).toMatch(/was 0[^]*Willpower \+3/);
    expect(await left()).toEqual([1, 0]);

    await apply(gm, ada, { type: "track", track: "willpower", value: 2 });
    await use(gm, ada, wand);
    await apply(gm, ada, { type: "track", track: "willpower", value: 0 });
    await pressButton(gm, "Roll again");
    await rollWithWillpower();
    await expect.poll(() => notices(gm)).toContain("No Willpower is left");
    await text(gm).not.toContain("Willpower +3");
  });

  it("records a player's blind attack, and lets a player's Apply of the GM's card reach a secret", async () => {
    const { gm, player } = table;
    const ada = await hero(gm, "Ada", FIGHTER);
    const rat = await monster(gm, "Rat", { ...TOUGH, per: 3, occult: 1 });
    await targetTokens(player, "Rat");
    const used = use(player, ada, await giveItem(gm, ada, RIME_AXE), { quick: false });
    await player.locator(".ordeal-roll [name=visibility]").selectOption("blind");
    await button(player.locator(".ordeal-roll"), "Roll").click();
    expect([await used, await statOf(gm, rat, "defense")]).toEqual(["used", 1]);

    // Nothing waits for a player who cannot see the card.
    await targetTokens(gm, "Ada");
    const hidden = use(gm, rat, await giveItem(gm, rat, HAILSTORM), { quick: false });
    await gm.locator(".ordeal-roll [name=visibility]").selectOption("gm");
    await button(gm.locator(".ordeal-roll"), "Roll").click();
    await hidden;
    await text(gm).toMatch(/Hailstorm[^]*Ada[^]*Reflex/);
    await text(gm).not.toContain("waits for its player");

    await add(gm, ada, "nausea", 1, { secret: true });
    const does = [
      { type: "damage", amount: 1 },
      { type: "increase", condition: "nausea", amount: 2 },
      { type: "bonus", key: "system.stats.speed", value: -2 },
    ];
    await use(gm, rat, await giveItem(gm, rat, ability("Fester", { does })));
    await pressButton(player, "Apply");
    await harm(ada, "nausea").toEqual([1, 3]);
    await text(player).toMatch(/applied[^]*Speed \(m\) is modified by -2/);
    await text(player).not.toContain("Nausea");
  });

  it("drops the protection from a row once the change that gave it is undone", async () => {
    const { gm } = table;
    const ogre = await monster(gm, "Ogre", FIGHTER);
    const rat = await monster(gm, "Rat", TOUGH);
    const { id } = await apply(gm, rat, { type: "track", track: "temporaryHealth", value: 3 });
    await targetTokens(gm, "Rat");
    await use(gm, ogre, await giveItem(gm, ogre, ability("Stomp", { does: [{ type: "damage", amount: 5 }] })));
    await pressButton(gm, "Apply");
    await text(gm).toMatch(/applied[^]*Temporary Health takes 3/);
    await gm.evaluate(([rat, id]) => game.system.api.undo(fromUuidSync(rat), id), [rat, id]);
    await text(gm).toContain("Health 10 → 5");
    await text(gm).not.toContain("Temporary");
  });

  it("works for players with no GM online, and is filed when the GM is back", async () => {
    const ada = await hero(table.gm, "Ada", FIGHTER);
    const bo = await createToken(table.gm, {
      name: "Bo",
      type: "character",
      owner: "player2",
      system: { traits: TOUGH },
    });
    const hail = await giveItem(table.gm, ada, HAILSTORM);
    const axe = await giveItem(table.gm, ada, RIME_AXE);
    const { player, world } = table;
    const second = await world.join("player2");
    await table.gm.close();
    for (const page of [player, second]) await page.waitForFunction(() => !game.users.activeGM);

    await targetTokens(player, "Bo");
    await successes(player, 5);
    expect(await use(player, ada, hail)).toBe("used");
    await type(row(second, "Bo"), "Reflex", 1);
    await text(player).toContain("Freeze 0 → 2");
    await button(row(second, "Bo"), "Apply").click();
    await type(row(second, "Bo"), "Save against Freeze", 1);
    await harm(bo, "freeze", second).toEqual([4, 1]);
    await button(row(player, "Ada"), "Apply").click();
    await harm(ada, "fatigue", player).toEqual([0, 1]);

    await use(player, ada, axe);
    await expect.poll(() => statOf(second, bo, "defense")).toBe(0);
    await row(player, "Bo").getByText("Adjust", { exact: true }).click();
    await pressButton(player, "Drop target");
    await text(player).toContain("No target yet");
    expect(await statOf(second, bo, "defense")).toBe(1);

    await second.close();
    table.gm = await world.join("gm");
    await button(cards(table.gm).getByRole("group", { name: "Bo" }), "Undo").click();
    await harm(bo, "freeze").toEqual([0, 0]);
  });
});
