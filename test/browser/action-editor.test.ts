import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { USERS } from "../../preview/shared/protocol";
import samples from "../../packs/samples/points-actions";
import { openWorld, type World } from "./harness";
import { HOSTILE, seriousFaults } from "./surfaces";

let world: World, gm: Page;

beforeAll(async () => {
  world = await openWorld({ generation: 14 });
  gm = await world.join("gm");
});
afterEach(() => expect(world.errors.splice(0)).toEqual([]));
afterAll(() => world.close());

async function openSheet(page: Page, uuid: string) {
  await page.waitForFunction((uuid) => fromUuidSync(uuid), uuid, { polling: 25 });
  await page.evaluate(async (uuid) => {
    for (const app of [...foundry.applications.instances.values()])
      if (app.element.matches(".ordeal-sheet")) await app.close();
    await fromUuidSync(uuid).sheet.render({ force: true });
  }, uuid);
  return page.locator(".ordeal-item");
}

/** Gives a new character of player 1's an item, and opens its sheet. */
async function openItem(type: string, name: string, system = {}) {
  const uuid = await gm.evaluate(async (data) => (await Actor.implementation.create(data)).items.contents[0].uuid, {
    name: "Ada",
    type: "character",
    items: [{ type, name, system }],
    ownership: { [USERS.player1._id]: 3 },
  });
  const stored = () => gm.evaluate((uuid) => fromUuidSync(uuid).toObject().system, uuid);
  const soon = (field: string) => expect.poll(async () => (await stored())[field], { interval: 25, timeout: 10_000 });
  return { uuid, stored, soon, sheet: await openSheet(gm, uuid) };
}

function saveElsewhere(uuid: string, actions: object[]) {
  return gm.evaluate(
    async ([uuid, actions]) => void (await fromUuidSync(uuid).update({ "system.actions": actions })),
    [uuid, actions],
  );
}

const labelled = (sheet: Locator, label: string) => sheet.getByLabel(label, { exact: true }).last();
const choose = (sheet: Locator, label: string, choice: string) =>
  labelled(sheet, label).selectOption({ label: choice });
const press = (sheet: Locator, name: string | RegExp) => sheet.getByRole("button", { name }).last().click();

async function enter(sheet: Locator, label: string, text: string) {
  await labelled(sheet, label).fill(text);
  await labelled(sheet, label).press("Tab");
}

test("the manual's area spell is built from lists alone, and is the sample", async () => {
  const { sheet, soon } = await openItem("ability", "Rime Burst");
  await enter(sheet, "Power", "2");
  await press(sheet, "Add an action");
  await choose(sheet, "The user rolls", "Spell");
  await choose(sheet, "Each target resists with", "Reflex");
  await choose(sheet, "Reaches", "An area");
  await enter(sheet, "Radius: number", "4");
  await choose(sheet, "Centred on", "A chosen token");
  await press(sheet, "Add a step");
  await choose(sheet, "Step", "Deal damage");
  await choose(sheet, "Damage types", "Cold");
  await press(sheet, "Add a step");
  await choose(sheet, "Condition", "Freeze");
  await choose(sheet, "Amount: taken from", "the damage dealt");
  await choose(sheet, "Save", "Fortitude");
  await sheet.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  expect(await seriousFaults(gm, ".ordeal-item")).toEqual([]);
  await press(sheet, "Add a cost");

  const { actions } = samples.items.find(({ name }) => name === "Rime Burst");
  await soon("actions").toEqual([{ ...actions[0], cost: [{ track: "willpower" }] }]);
  await soon("power").toBe(2);
  expect(await sheet.locator(".ordeal-unfold").first().textContent()).toContain(
    "Spell roll, resisted by Reflex, on everyone within 4 m of a chosen token, for 1 Willpower: deals damage equal to " +
      "the margin (Cold); then inflicts Freeze equal to the damage dealt (Fortitude save).",
  );
});

test("an amount can be taken from the owner's energy pool, by the pool's name", async () => {
  const actions = [{ does: [{ type: "heal", amount: "@user.str" }] }];
  const { uuid, sheet } = await openItem("ability", "Mend", { actions });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).actor.update({ "system.pools": [{ id: "qi", name: "Breath", max: "5" }] });
    await fromUuidSync(uuid).sheet.render();
  }, uuid);
  await sheet.locator(".ordeal-unfold").click();
  await sheet.locator(".ordeal-form-row .ordeal-form-row .ordeal-unfold").click();
  const offered = labelled(sheet, "Amount: trait").locator("option[value^=qi]");
  await expect.poll(() => offered.allTextContents()).toEqual(["Breath", "Full Breath"]);
});

test("a bad formula is named, is not saved, and is not lost", async () => {
  const actions = [{ does: [{ type: "add", condition: "pain", amount: 2 }] }];
  const { sheet, soon, stored, uuid } = await openItem("gear", HOSTILE, { actions });
  await press(sheet, /Inflicts 2 Pain/);
  await sheet.locator(".ordeal-form-row .ordeal-form-row .ordeal-unfold").click();
  await choose(sheet, "Amount: taken from", "a formula");
  await enter(sheet, "Amount: formula", "@user.luck + 1");
  await enter(sheet, "Quantity", "4");
  await soon("quantity").toBe(4);
  expect(await sheet.locator(".ordeal-fault").textContent()).toBe(
    `${HOSTILE}, amount (in steps no. 1): the name @user.luck means nothing here.`,
  );
  expect(String((await stored()).actions[0].does[0].amount)).toBe("2");
  expect(await seriousFaults(gm, ".ordeal-item")).toEqual([]);

  await openSheet(gm, uuid);
  await sheet.locator(".ordeal-fault").click();
  expect(await labelled(sheet, "Amount: formula").inputValue()).toBe("@user.luck + 1");
  // What someone else saves meanwhile stays too.
  await saveElsewhere(uuid, [{ ...actions[0], name: "Sting" }]);
  await enter(sheet, "Amount: formula", "@user.str + 1");
  const mended = { type: "add", condition: "pain", amount: "@user.str + 1" };
  await soon("actions").toEqual([{ name: "Sting", does: [mended] }]);

  await enter(sheet, "Quantity", "-1");
  await sheet.getByRole("button", { name: /quantity must be at least 0/ }).waitFor();
  await press(sheet, "Discard these changes");
  await expect.poll(() => labelled(sheet, "Quantity").inputValue()).toBe("4");
  expect(await gm.evaluate(() => window.injected)).toBeUndefined();
});

test("a player's edit of a simple weapon keeps its rules and its secret, once each, and can be undone", async () => {
  const secret = { type: "add", condition: "nausea", amount: 4, secret: true };
  const inflicts = [secret, { type: "add", condition: "pain", amount: 3 }];
  const { uuid, soon, stored } = await openItem("weapon", "Fang", { mode: "brawl", damage: 2, inflicts });
  const sheet = await openSheet(await world.join("player1"), uuid);
  await press(sheet, /Unarmed attack/);
  await press(sheet, /Inflicts 3 Pain/);
  expect(await sheet.locator(".ordeal-unfold").allTextContents()).not.toContainEqual(expect.stringContaining("Nausea"));
  await enter(sheet, "Amount: number", "5");

  const action = (amount: number) => ({
    simple: true,
    roll: { mode: "brawl" },
    does: [
      { type: "damage", amount: "@successes", kind: "lethal" },
      secret,
      { type: "add", condition: "pain", amount },
    ],
  });
  await soon("actions").toEqual([action(5)]);
  expect((await stored()).inflicts).toEqual([]);
  await saveElsewhere(uuid, [{ ...action(5), name: "Bite" }]);
  await sheet.locator(".ordeal-unfold", { hasText: "Bite" }).waitFor();
  await press(sheet, "Undo the last edit");
  await soon("actions").toEqual([{ ...action(3), name: "Bite" }]);
});

test("a new weapon needs only its damage, and follows the full rules", async () => {
  const { sheet, soon } = await openItem("weapon", "Sword");
  await enter(sheet, "Damage", "3");
  await soon("actions").toEqual([
    { roll: { mode: "weaponry" }, does: [{ type: "damage", amount: "@successes", kind: "lethal" }] },
  ]);
  await soon("damage").toBe(3);
});

test("charges come back at their moment or a longer one, and go again if that is undone", async () => {
  const charged = (name: string, recovery: string) => ({
    type: "ability",
    name,
    system: { charges: { value: 1, max: "@user.sta + 1", recovery } },
  });
  const items = [
    charged("Turn", "turnStart"),
    charged("Fight", "combatEnd"),
    charged("Day", "longRest"),
    charged("Hand", ""),
  ];
  const counts = await gm.evaluate(async (items) => {
    const actor = await Actor.implementation.create({ name: "Bo", type: "npc", items, system: { traits: { sta: 3 } } });
    const { apply, undo } = game.system.api;
    const counts = [];
    const count = () => counts.push(actor.items.map(({ system }) => system.charges.value));
    await apply(actor, { type: "damage", amount: 1, kind: "bashing" });
    await apply(actor, { type: "turnStart" });
    count();
    await apply(actor, { type: "rest", length: "short" });
    count();
    await undo(actor);
    count();
    await apply(actor, { type: "beginRest", length: "long" });
    await game.time.advance(9 * 3600);
    return [...counts, actor.uuid];
  }, items);
  const uuid = counts.pop();
  expect(counts).toEqual([
    [4, 1, 1, 1],
    [4, 4, 1, 1],
    [4, 1, 1, 1],
  ]);
  const later = () => gm.evaluate((uuid) => fromUuidSync(uuid).items.map(({ system }) => system.charges.value), uuid);
  await expect.poll(later, { timeout: 10_000 }).toEqual([4, 4, 4, 1]);
});
