import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { FORMAT } from "../../module/constants";
import { GENERATIONS, openWorld, waitUntilReady } from "./harness";

const SAVED = readFileSync("test/fixtures/format-1/world.json", "utf8");

async function open(generation, text) {
  const data = mkdtempSync(path.join(tmpdir(), "ordeal-saved-"));
  writeFileSync(path.join(data, "world.json"), text);
  const world = await openWorld({ generation, data });
  const onDisk = (type, name) =>
    JSON.parse(readFileSync(path.join(data, "world.json"), "utf8")).tables[type].find((each) => each.name === name);
  return { ...world, onDisk, close: () => world.close().then(() => rmSync(data, { recursive: true })) };
}

function noteTokenWrites() {
  window.tokenKeys = new Set();
  const timer = setInterval(() => {
    if (!globalThis.Hooks) return;
    clearInterval(timer);
    Hooks.on("preUpdateToken", (_token, changes) => Object.keys(changes).forEach((key) => window.tokenKeys.add(key)));
  });
}

describe.each(GENERATIONS)("a world saved in format 1, under v%i", (generation) => {
  let world, gm;
  const creatures = () =>
    gm.evaluate(() => {
      const tokens = game.scenes.getName("Crypt").tokens.filter(({ actor }) => actor);
      const read = (actor) => {
        const { conditions } = game.system.api.inspect(actor);
        const held = Object.entries(conditions).flatMap(([id, { value, entries }]) =>
          entries[0] ? [[id, value]] : [],
        );
        return [actor.system.ruleset, Object.fromEntries(held), ...actor.items.map(({ name }) => name)];
      };
      return Object.fromEntries([...game.actors, ...tokens].map((each) => [each.name, read(each.actor ?? each)]));
    });

  beforeAll(async () => {
    world = await open(generation, SAVED);
    gm = await world.join("player1");
    await gm.addInitScript(noteTokenWrites);
    await gm.goto(`${world.url}/?user=gm`);
    await waitUntilReady(gm);
    await gm.evaluate(() => game.system.migrations.run());
  });
  afterAll(() => world.close());

  test("stamps its tokens and their own items without replacing any delta", async () => {
    const { written, stamps, items } = await gm.evaluate(() => {
      const { tokens } = game.scenes.getName("Crypt");
      return {
        written: [...window.tokenKeys].sort(),
        stamps: [...new Set(tokens.map(({ flags }) => flags.ordeal.format))],
        items: tokens.getName("Ghoul 1").toObject().delta.items,
      };
    });
    expect([written, stamps]).toEqual([["_id", "flags"], [FORMAT]]);
    expect(items).toMatchObject([{ name: "Thighbone", system: { format: FORMAT } }]);
  });

  test("is not greeted as a new one", async () => {
    expect(await gm.evaluate(() => game.settings.get("ordeal", "greeted"))).toBe(false);
  });

  test("has every creature as it was left", async () => {
    expect(await creatures()).toEqual({
      Ada: ["points", { nausea: 5, paralysis: 1, "grave-rot": 3 }, "Knife"],
      Bo: ["markers", { bleeding: 2 }],
      Cy: ["wounds", { wounded: 2 }],
      Di: ["ladders", { "physical-trauma": 1 }],
      Ed: ["severity", { poison: 2 }],
      Ghoul: ["points", {}, "Claws"],
      "Ghoul 1": ["points", { "grave-rot": 3 }, "Claws", "Thighbone"],
      "Ghoul 2": ["points", {}, "Claws"],
    });
  });

  test("has its homebrew, its secret, its items, and the token whose actor is gone", async () => {
    const found = await gm.evaluate(() => {
      const ada = game.actors.getName("Ada");
      const { tokens } = game.scenes.getName("Crypt");
      const { modifiers } = game.system.api.check(ada, { traits: ["str"] });
      return {
        tier: game.system.api.inspect(ada).conditions["grave-rot"].tier,
        penalty: modifiers.find(({ source }) => source === "grave-rot").value,
        isSecret: ada.system.view.isSecret("paralysis"),
        strength: tokens.getName("Ghoul 1").actor.system.toObject().traits.str,
        nail: game.items.getName("Rusty Nail").system.inflictions,
        orphan: tokens.getName("Wight").toObject().delta.system.entries,
      };
    });
    expect(found).toMatchObject({
      ...{ tier: "severe", penalty: -3, isSecret: true, strength: 4 },
      nail: [{ condition: "pain", amount: 2 }],
      orphan: [{ condition: "pain", value: 1 }],
    });
  });

  test("has cards that still undo and apply", async () => {
    const cards = gm.locator("#chat [data-message-id].message");
    await cards.nth(3).getByRole("button", { name: /^Undo/ }).click();
    await cards
      .nth(4)
      .getByRole("button", { name: /^Apply/ })
      .click();
    await expect.poll(async () => (await creatures()).Ada[1]).toEqual({ nausea: 5, paralysis: 1, pain: 2 });
    expect([await cards.count(), await cards.getByText("gone or damaged").count()]).toEqual([6, 0]);
    expect(world.errors).toEqual([]);
  });
});

test.for(GENERATIONS)("a world saved in format 2 opens whole under v%i, and its card works", async (generation) => {
  const world = await open(generation, readFileSync("test/fixtures/format-2/world.json", "utf8"));
  onTestFinished(world.close);
  const gm = await world.join("gm");
  const found = () =>
    gm.evaluate(() => {
      const inspect = (name) => game.system.api.inspect(canvas.scene.tokens.getName(name).actor);
      const { stats, traits } = inspect("Mage");
      return {
        mana: stats[game.actors.getName("Mage").system.pools[0].id],
        temporaryHealth: stats.temporaryHealth,
        carpentry: traits["crafts:木工"],
        zones: canvas.scene.regions.map(({ name }) => name),
        freeze: ["Ghoul A", "Ghoul B"].map((name) => inspect(name).conditions.freeze?.value ?? 0),
      };
    });
  // Frost cost 2 of 8 mana. It deals 4 damage and half as much freeze, and was applied to the first ghoul alone.
  expect(await found()).toEqual({ mana: 6, temporaryHealth: 3, carpentry: 2, zones: ["Mist"], freeze: [2, 0] });

  const card = gm.locator("#chat ordeal-card").last();
  for (const name of ["Apply", "Refund"]) await card.getByRole("button", { name, exact: true }).click();
  await card.getByRole("button", { name: "Undo", exact: true }).first().click();
  await expect.poll(found).toMatchObject({ mana: 8, freeze: [0, 2] });
  expect(world.errors).toEqual([]);
});

/** There is no format before 1, so the saved world is relabelled 0, and the page is given a step that leads to 1. */
function addStep() {
  const timer = setInterval(() => {
    if (!globalThis.game?.system?.migrations) return;
    clearInterval(timer);
    game.system.migrations.steps.push({
      format: 1,
      actor(system) {
        for (const entry of system.entries ?? []) entry.value += 1;
        delete system.traits?.str;
      },
      item(system, type) {
        if (system.inflicts?.length && !window.isMended) throw new Error("Not this one.");
        if (type === "weapon") system.damage += 10;
      },
      card: (system) => void (system.heading.text = `${system.heading.text ?? ""}!`),
    });
  });
}

describe.each(GENERATIONS)("an older world, under v%i", (generation) => {
  let world, gm;
  const older = JSON.parse(SAVED, (key, value) => (key === "format" ? 0 : value));
  const named = (type, name) => older.tables[type].find((each) => each.name === name);
  named("Actor", "Ed").system.format = 99;
  older.tables.Setting.find(({ key }) => key === "ordeal.format").value = "0";

  const stored = (collection, name) =>
    gm.evaluate(([collection, name]) => game[collection].getName(name).toObject(), [collection, name]);
  const token = (scene, name) =>
    gm.evaluate(([scene, name]) => game.scenes.getName(scene).tokens.getName(name).toObject(), [scene, name]);
  const format = () => gm.evaluate(() => game.settings.get("ordeal", "format"));
  const notices = () => gm.evaluate(() => window.notices);

  beforeAll(async () => {
    world = await open(generation, JSON.stringify(older));
    gm = await world.join("player1");
    await gm.addInitScript(addStep);
    await gm.addInitScript(() => {
      window.notices = [];
      const note = ({ addedNodes }) =>
        addedNodes.forEach((node) => node.matches?.(".notification") && window.notices.push(node.textContent));
      new MutationObserver((changes) => changes.forEach(note)).observe(document, { childList: true, subtree: true });
    });
    await gm.goto(`${world.url}/?user=gm`);
    await waitUntilReady(gm);
    await gm.getByText("Documents updated").waitFor();
  });
  afterAll(() => world.close());

  test("is migrated when its GM arrives: actors, items, cards and tokens", async () => {
    const ada = await stored("actors", "Ada");
    expect(ada.system).toMatchObject({ format: FORMAT, entries: [{ value: 6 }, { value: 2 }, { value: 4 }] });
    expect(ada.items).toMatchObject([{ system: { format: FORMAT, damage: 12 } }]);
    const cards = await gm.evaluate(() => game.messages.map(({ system }) => [system.format, system.heading.text]));
    expect(cards).toEqual(["!", "!", "!", "!", "Rusty Nail!", "!"].map((text) => [FORMAT, text]));

    const { delta, flags } = await token("Crypt", "Ghoul 1");
    expect(flags.ordeal.format).toBe(FORMAT);
    expect(delta.system.traits).toEqual({});
    expect(delta).toMatchObject({ system: { entries: [{ value: 4 }] }, items: [{ system: { damage: 12 } }] });
    expect((await token("Crypt", "Ghoul 2")).delta).toEqual({});
    expect((await token("Crypt", "Wight")).delta.system.entries).toMatchObject([{ value: 2 }]);
    expect(await notices()).toContainEqual(expect.stringContaining("is updating this world"));
  });

  test("leaves newer data, and a document that fails, as they were, and says so", async () => {
    // A client fills in the fields that a document lacks, so only the saved world tells what was written.
    await expect.poll(() => world.onDisk("Actor", "Ada").system.format).toBe(FORMAT);
    expect(world.onDisk("Actor", "Ed").system).toEqual(named("Actor", "Ed").system);
    expect(world.onDisk("Item", "Rusty Nail").system).toEqual(named("Item", "Rusty Nail").system);
    expect((await notices()).join()).toMatch(/newer release of Ordeal: 1\..*Not this one\..*error: 1\./);
    expect(await format()).toBe(0);
  });

  test("a second run takes up only what is left, and a third does nothing", async () => {
    const run = () => gm.evaluate(() => ((window.isMended = true), game.system.migrations.run()));
    const ada = await stored("actors", "Ada");
    expect(await run()).toEqual({ migrated: 1, newer: 1, failed: 0 });
    expect(await run()).toEqual({ migrated: 0, newer: 1, failed: 0 });
    expect((await stored("items", "Rusty Nail")).system).toMatchObject({ format: FORMAT, damage: 11 });
    expect([await stored("actors", "Ada"), await format()]).toEqual([ada, FORMAT]);
  });

  test("what is imported later is migrated too, and a new token is not", async () => {
    await gm.evaluate(
      async ([actor, scene]) => {
        await Actor.implementation.create({ ...actor, name: "Old Ada", effects: [] });
        const vault = await Scene.create({ ...scene, name: "Vault" });
        const delta = { system: { entries: [{ id: "a", condition: "pain", value: 1 }] } };
        await vault.createEmbeddedDocuments("Token", [{ name: "New", actorId: scene.tokens[0].actorId, delta }]);
      },
      [named("Actor", "Ada"), named("Scene", "Crypt")],
    );
    await expect
      .poll(() => stored("actors", "Old Ada"))
      .toMatchObject({ system: { format: FORMAT }, items: [{ system: { damage: 12 } }] });
    await expect.poll(async () => (await token("Vault", "Wight")).delta.system.entries[0].value).toBe(2);
    expect(await token("Vault", "New")).toMatchObject({
      flags: { ordeal: { format: FORMAT } },
      delta: { system: { entries: [{ value: 1 }] } },
    });

    await gm.evaluate((system) => game.actors.getName("Bo").update({ system }), named("Actor", "Bo").system);
    await expect
      .poll(() => stored("actors", "Bo"))
      .toMatchObject({ system: { format: FORMAT, entries: [{ value: 3 }] } });
    expect(world.errors).toEqual([]);
  });
});
