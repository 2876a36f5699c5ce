import { describe, expect, it } from "vitest";
import { rigDice } from "./harness";
import { add, apply, cardCount, cards, giveItem, hero, idle, known, monster, notices, offer } from "./table";
import { pressButton, startCombat, statOf, statuses, step, typeResult, useTable, valueOf } from "./table";

const nausea = (amount, fields = {}) => ({ type: "add", condition: "nausea", amount, stacking: true, ...fields });
const lastCard = (page) => cards(page).last().innerText();
const log = (page) => page.locator("#chat").innerText();
const button = (page, name) => cards(page).getByRole("button", { name, exact: true });

function updateToken(gm, uuid, changes) {
  return gm.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid).token.update(changes)), [uuid, changes]);
}

function roll(page, uuid, request = { name: "will" }) {
  return page.evaluate(
    async ([uuid, request]) => void (await game.system.api.roll(fromUuidSync(uuid), request)),
    [uuid, request],
  );
}

/** Runs `edit` on the parts of the latest card, as its author could from the console. */
async function editLastCard(page, edit, argument = undefined) {
  const parts = await page.evaluate(() => game.messages.contents.at(-1).toObject().system.parts);
  edit(parts, argument);
  await page.evaluate(async (parts) => void (await game.messages.contents.at(-1).update({ system: { parts } })), parts);
}

async function withMode(page, mode, work) {
  await page.evaluate((mode) => game.settings.set("core", "messageMode", mode), mode);
  await work();
  await page.evaluate(() => game.settings.set("core", "messageMode", "public"));
}

describe("cards", () => {
  const table = useTable({ generation: 14 });

  describe("who reads what", () => {
    it("names a creature only if its token showed its name and could be seen when the card was posted", async () => {
      const { gm, player } = table;
      const lurker = await monster(gm, "Lurker");
      const stranger = await monster(gm, "Stranger");
      const rat = await monster(gm, "Rat");
      await updateToken(gm, lurker, { hidden: true });
      await updateToken(gm, stranger, { displayName: 40 });
      for (const uuid of [lurker, stranger, rat]) await roll(gm, uuid);
      await updateToken(gm, lurker, { hidden: false });
      await offer(gm, [nausea(1)], [stranger]);
      const senders = (page) => page.locator("#chat .message-sender").allInnerTexts();
      await expect.poll(() => senders(player)).toEqual(["A creature", "A creature", "Rat", "Ordeal"]);
      expect(await player.locator("#chat").innerHTML()).not.toMatch(/Lurker|Stranger/);
      expect(await senders(gm)).toEqual(["Lurker", "Stranger", "Rat", "Ordeal"]);

      await updateToken(gm, stranger, { displayName: 50 });
      await expect.poll(() => lastCard(player)).toContain("Stranger");
    });

    it("takes a condition off earlier cards and API results when it is hidden", async () => {
      const { gm, player } = table;
      const ada = await hero(gm, "Ada", { sta: 4, res: 3 });
      await gm.evaluate(
        ([uuid, command]) => game.system.api.offer("points", [command], [fromUuidSync(uuid)]).then(() => 0),
        [ada, nausea(7)],
      );
      await pressButton(gm, "Apply");
      await expect.poll(() => log(player)).toContain("applied");
      await roll(gm, ada, { traits: ["str"], tags: ["attack"] });
      await apply(gm, ada, { type: "edit", condition: "nausea", secret: true });
      await expect.poll(() => player.locator("#chat").innerHTML()).not.toMatch(/nausea/i);
      expect(await log(gm)).toContain("Nausea 0 → 7");
      await expect.poll(() => statuses(player, ada)).toEqual([]);
      expect(await player.evaluate(() => JSON.stringify(canvas.interface._scrolled))).not.toMatch(/[-−]\(?Nausea/);

      const results = await player.evaluate(async (uuid) => {
        const { api } = game.system;
        const actor = fromUuidSync(uuid);
        const request = { traits: ["str"], tags: ["attack"] };
        const { check } = await api.roll(actor, request);
        return [
          await api.apply(actor, { type: "damage", amount: 1 }),
          api.check(actor, request),
          api.inspect(actor),
          check,
        ];
      }, ada);
      expect(JSON.stringify(results)).not.toContain("nausea");
      expect(results[1].total).toBe(2 - 7);
    });

    it("keeps a save on a private card private, and shows the GM a card that waits for them", async () => {
      const { gm, player } = table;
      const ada = await hero(gm, "Ada");
      const rat = await monster(gm, "Rat");
      await withMode(gm, "gm", () => offer(gm, [nausea(3)], [ada]));
      await pressButton(gm, "Save", ["Shift"]);
      await expect.poll(() => lastCard(gm)).toContain("Save against Nausea");
      await known(player, rat);
      expect([await cardCount(gm), await player.locator("#chat .message").count()]).toEqual([1, 0]);

      await withMode(player, "self", () => offer(player, [nausea(1)], [rat]));
      await pressButton(player, "Apply");
      await expect.poll(() => lastCard(gm)).toContain("waits for the GM");
    });
  });

  describe("that a player has edited", () => {
    it("show the creature that Apply will reach, and any command that a preview cannot show", async () => {
      const { gm, player } = table;
      const rat = await monster(gm, "Rat");
      const king = await monster(gm, "King");
      await known(player, king);
      await offer(player, [nausea(1)], [rat]);
      await editLastCard(
        player,
        ([row], king) => {
          row.subject.actor = king;
          row.commands[0].lasting = true;
        },
        king,
      );
      await expect.poll(() => lastCard(gm)).toMatch(/King[^]*"lasting":true/);
      expect(await lastCard(gm)).not.toContain("Rat");
    });

    it("offer no Undo for a made-up change, or for another's", async () => {
      const { gm, player } = table;
      const rat = await monster(gm, "Rat");
      const { id } = await add(gm, rat, "prone");
      await known(player, rat);
      await offer(player, [nausea(1)], [rat]);
      await editLastCard(player, ([row]) => {
        const change = {
          counters: [],
          prompts: [],
          entries: [{ index: 0, before: { id: "x", condition: "dead", value: 1 } }],
        };
        Object.assign(row, { type: "result", events: [], prompts: [], rolls: [], wasOffered: true, change });
      });
      await expect.poll(() => lastCard(gm)).toContain("out of reach");
      expect(await button(gm, "Undo").count()).toBe(0);

      await editLastCard(player, ([row], id) => void (row.changeId = id), id);
      await expect.poll(() => lastCard(gm)).toContain("Prone");
      expect(await button(gm, "Undo").count()).toBe(0);
    });

    it("say that they are damaged, however deep the damage lies", async () => {
      const { gm, player } = table;
      const ada = await hero(gm, "Ada");
      await known(player, ada);
      await roll(player, ada);
      await editLastCard(player, ([part]) => void (part.report.check.lines = 5));
      await expect.poll(() => lastCard(gm)).toContain("damaged");
    });
  });

  it("says that a card is from a newer release, when it is pressed or cannot be read", async () => {
    const { gm } = table;
    const update = (system) =>
      gm.evaluate(async (system) => void (await game.messages.contents.at(-1).update({ system })), system);
    await offer(gm, [nausea(1)], [await hero(gm, "Ada")]);
    await update({ format: 99 });
    await pressButton(gm, "Apply");
    await expect.poll(() => notices(gm)).toContain("That card was posted by a newer release");
    await update({ parts: [{ type: "unheardOf" }] });
    await expect.poll(() => lastCard(gm)).toContain("That card was posted by a newer release");
  });

  describe("whether a change stands", () => {
    it("shows an undo made elsewhere, and a change that a replay has dropped", async () => {
      const { gm } = table;
      const ada = await hero(gm, "Ada", { sta: 9 });
      const hit = await apply(gm, ada, { type: "damage", amount: 3 });
      await apply(gm, ada, { type: "heal", amount: 2 });
      await gm.evaluate(([uuid, id]) => game.system.api.undo(fromUuidSync(uuid), id).then(() => 0), [ada, hit.id]);
      await expect.poll(() => cards(gm).locator(".status").allInnerTexts()).toEqual(["undone", "dropped"]);
    });

    it("says what Undo will do once the history no longer reaches the change", async () => {
      const { gm } = table;
      const ada = await hero(gm, "Ada", { sta: 90 });
      await offer(gm, [nausea(2)], [ada]);
      await pressButton(gm, "Apply");
      await gm.evaluate(async (uuid) => {
        const step = () => game.system.api.apply(fromUuidSync(uuid), { type: "step", condition: "pain", by: 1 });
        await Promise.all(Array.from({ length: 61 }, step));
      }, ada);
      await expect.poll(() => lastCard(gm)).toContain("out of reach");
      await pressButton(gm, "Undo");
      const question = gm.locator(".ordeal-form");
      await expect.poll(() => question.innerText()).toContain("Nausea 2 → 0");
      await question.getByRole("button", { name: "Undo" }).click();
      await expect.poll(() => lastCard(gm)).toContain("undone");
      expect([await valueOf(gm, ada, "nausea"), await valueOf(gm, ada, "pain")]).toEqual([0, 61]);
    });

    it("offers a player no Undo of the GM's tick", async () => {
      const { gm, player } = table;
      const ada = await hero(gm, "Ada", { sta: 9 });
      const rat = await monster(gm, "Rat");
      await add(gm, ada, "bleed", 1);
      await startCombat(gm, ada, rat);
      await step(gm, "nextTurn", "nextTurn");
      await expect.poll(() => log(player)).toContain("applied");
      expect([await button(player, "Undo").count(), (await button(gm, "Undo").count()) > 0]).toEqual([0, true]);
    });

    it("takes back the Defense that an attack cost, with the attack", async () => {
      const { gm } = table;
      const ada = await hero(gm, "Ada", { str: 5, brawl: 3 });
      const rat = await monster(gm, "Rat", { dex: 3, wit: 3 });
      const item = await giveItem(gm, ada, { name: "Club", type: "weapon", system: { ruleset: "points" } });
      const before = [await statOf(gm, rat, "defense"), await statOf(gm, rat, "health")];
      await rigDice(gm, Array(20).fill(8));
      await gm.evaluate(
        async ([ada, item, rat]) => {
          fromUuidSync(rat).token.object.setTarget(true);
          await game.system.api.useItem(fromUuidSync(ada).items.get(item), { quick: true });
        },
        [ada, item, rat],
      );
      await rigDice(gm, []);
      expect(await statOf(gm, rat, "defense")).toBe(before[0] - 1);
      await pressButton(gm, "Apply");
      await pressButton(gm, "Undo");
      await expect
        .poll(async () => [await statOf(gm, rat, "defense"), await statOf(gm, rat, "health")])
        .toEqual(before);
    });
  });

  describe("saves and answers", () => {
    it("take a save after Apply, a correction and no negative result, all on the one card", async () => {
      const { gm, player } = table;
      const ada = await hero(gm, "Ada", { sta: 4, res: 3 });
      await offer(gm, [nausea(5)], [ada]);
      await pressButton(gm, "Apply");
      await expect.poll(() => lastCard(player)).toContain("applied");
      await pressButton(player, "Save");
      const dialog = player.locator(".ordeal-roll");
      await dialog.locator("[name=result]").fill("-2");
      await dialog.getByRole("button", { name: "Roll", exact: true }).click();
      await expect.poll(() => notices(player)).toContain("cannot be -2");
      await typeResult(player, 4);
      await expect.poll(() => valueOf(gm, ada, "nausea")).toBe(1);

      await pressButton(player, "Change");
      await typeResult(player, 1);
      await expect.poll(() => lastCard(gm)).toMatch(/Nausea 0 → 4[^]*Save against Nausea: 1 \(was 4\)/);
      expect([await valueOf(gm, ada, "nausea"), await cardCount(gm)]).toEqual([4, 1]);
    });

    it("put a rest's rolls on the rest's card, after those who rest and before those who stood by", async () => {
      const { gm, player } = table;
      const rat = await monster(gm, "Rat", { sta: 9 });
      const ada = await hero(gm, "Ada", { sta: 9, res: 5 });
      await add(gm, rat, "blinded", 1, { duration: { seconds: 60 } });
      await add(gm, ada, "nausea", 3);
      await add(gm, ada, "pain", 2);
      await gm.evaluate(async (actor) => {
        await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
        await game.system.api.passTime(8 * 3600, { length: "long", actors: [{ actor }] });
      }, ada);
      await expect.poll(() => lastCard(gm)).toMatch(/Ada[^]*Others: Rat/);
      expect(await lastCard(gm)).not.toContain("Blinded");

      await button(player, "Roll").first().click();
      await typeResult(player, 1);
      await expect.poll(() => cards(gm).locator(".answer").count()).toBe(1);
      await rigDice(gm, Array(200).fill(8));
      await pressButton(player, "Roll all");
      await expect.poll(async () => [await valueOf(gm, ada, "nausea"), await valueOf(gm, ada, "pain")]).toEqual([0, 0]);
      await idle(gm);
      await rigDice(gm, []);
      expect([await cardCount(gm), await cards(gm).locator(".answer").count()]).toEqual([1, 2]);
    });

    it("keep a player's save on the GM's card while no GM is online", async () => {
      const { gm, player, world } = table;
      const ada = await hero(gm, "Ada", { sta: 4, res: 3 });
      await offer(gm, [nausea(5)], [ada]);
      await button(player, "Save").waitFor();
      await gm.close();
      await player.waitForFunction(() => !game.users.activeGM);
      await pressButton(player, "Save");
      await typeResult(player, 2);
      await expect.poll(() => lastCard(player)).toContain("Nausea 0 → 3");
      await pressButton(player, "Apply");
      await expect.poll(() => lastCard(player)).toContain("applied");

      table.gm = await world.join("gm");
      const stored = () => table.gm.evaluate(() => game.messages.map(({ system }) => system.parts[0].saves[0]?.result));
      await expect.poll(stored).toEqual([2]);
      expect([await valueOf(table.gm, ada, "nausea"), await button(table.gm, "Undo").count()]).toEqual([3, 1]);
    });
  });

  it("name a chance die and a penalty that was switched off", async () => {
    const { gm } = table;
    const ada = await hero(gm, "Ada", { sta: 9 });
    await apply(gm, ada, nausea(2));
    const extra = [{ id: "fog", label: "Fog", value: -9 }];
    await roll(gm, ada, { traits: ["str"], tags: ["attack"], extra, off: ["condition:nausea"] });
    await expect.poll(() => lastCard(gm)).toMatch(/Nausea −2 switched off[^]*Chance die/);
  });

  it("tell copies of a monster apart, and lead to each one's token", async () => {
    const { gm } = table;
    const ghouls = [await monster(gm, "Ghoul"), await monster(gm, "Ghoul")];
    await offer(gm, [nausea(1)], ghouls);
    await cards(gm).getByRole("link", { name: "Ghoul (2)" }).click();
    expect(await gm.evaluate(() => canvas.tokens.controlled.map(({ actor }) => actor.uuid))).toEqual([ghouls[1]]);
  });
});
